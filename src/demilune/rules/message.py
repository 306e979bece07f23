"""A whole sentence with slots. The slots tell the page what to light, and the coach what is secret."""

from collections.abc import Iterator
from string import Formatter

from demilune.rules.cards import RANK_NAMES, SUIT_NAMES, Card
from demilune.rules.position import Pile


class Message:
    """A slot holds a card, a pile, a number, another message, or a tuple of messages.

    >>> str(Message("The {card} is {depth:words} cards down.", card=Card("TH"), depth=2))
    'The 10♥ is two cards down.'
    """

    def __init__(self, template: str, /, **slots: object) -> None:
        self.template = template
        self.slots = {name: slots[name] for _, name, _, _ in Formatter().parse(template) if name}

    def __str__(self) -> str:
        return _Wording().format(self.template, **self.slots)

    def __repr__(self) -> str:
        return f"Message({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.template, self.slots) == (other.template, other.slots)

    def __hash__(self) -> int:
        return hash((self.template, *self.slots.values()))

    def parts(self) -> Iterator["Message"]:
        """This message, and every one inside it."""
        yield self
        for value in self.slots.values():
            for inner in value if isinstance(value, tuple) else [value]:
                if isinstance(inner, Message):
                    yield from inner.parts()

    @property
    def cards(self) -> list[Card]:
        return [value for part in self.parts() for value in part.slots.values() if isinstance(value, Card)]

    @property
    def piles(self) -> list[Pile]:
        return [value for part in self.parts() for value in part.slots.values() if isinstance(value, Pile)]


def counted(one: str, many: str, /, count: int, **slots: object) -> Message:
    return Message(one if count == 1 else many, count=count, **slots)


def passage(*sentences: Message | None) -> Message:
    return Message("{sentences:passage}", sentences=tuple(filter(None, sentences)))


def percent(chances: float) -> str:
    """To the nearest five, since a few dozen games can tell no more.

    >>> percent(0.47), percent(0), percent(1)
    ('45%', 'under 5%', 'over 95%')
    """
    rounded = 5 * round(20 * chances)
    return "under 5%" if rounded < 5 else "over 95%" if rounded > 95 else f"{rounded}%"


class _Wording(Formatter):
    def format_field(self, value: object, spec: str) -> str:
        match value, spec:
            case Card() as card, "ranks":
                return "sixes" if RANK_NAMES[card.rank] == "six" else f"{RANK_NAMES[card.rank]}s"
            case Card() as card, "suit":
                return SUIT_NAMES[card.suit]
            case Card() as card, _:
                return card.printed
            case Pile(label=label), _:
                return label if label[-1].isdigit() else f"the {label}"
            case int(count), "words" if count <= 10:
                return ("no", "one", *RANK_NAMES[1:10])[count]
            case int(chances) | float(chances), "percent":
                return percent(chances)
            case tuple(sentences), "passage":
                return " ".join(map(str, sentences))
            case tuple(steps), "steps":
                told = ", then ".join(map(str, steps))
                return told[0].upper() + told[1:]
        return str(value)
