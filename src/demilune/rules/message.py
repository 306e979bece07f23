"""A whole sentence with slots, which is put into the current language when it is made into text."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, reduce
from string import Formatter
from typing import TypeVar

from demilune.languages import catalogue, current_language

T = TypeVar("T")


class Message:
    """A slot holds a card, a pile, a number, plain text, another message, or a tuple of messages.

    The cards and piles in the slots tell the page what to light, and the coach what is secret.

    >>> str(Message("Look {depth:words} cards down.", depth=2))
    'Look two cards down.'
    """

    context = ""  # It tells apart English words that are spelt alike.
    plural: tuple[str, str, int] | None = None  # The template for one, that for many, and the count.

    def __init__(self, template: str, /, **slots: object) -> None:
        self.template, self._given = template, slots
        self._texts: dict[tuple[str, str], str] = {}  # By language and form. Names are asked for often.

    @property
    def slots(self) -> dict[str, object]:
        return {name: self._given[name] for _, name, _ in _parsed(self.template) if name}

    def __str__(self) -> str:
        return self.worded("")

    def __repr__(self) -> str:
        return f"Message({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.template, self.slots) == (other.template, other.slots)

    def __hash__(self) -> int:
        return hash((self.template, *self.slots.values()))

    def worded(self, form: str) -> str:
        """In one of the forms that its translation lists, or else in the first."""
        if (key := (current_language(), form)) not in self._texts:
            forms = _forms(self._translation())
            parts = _parsed(forms.get(form, forms[""]))
            self._texts[key] = "".join(
                text + _filled(self._given[name], spec) if name else text for text, name, spec in parts
            )
        return self._texts[key]

    def forms(self) -> dict[str, str]:
        return {form: self.worded(form) for form in _forms(self._translation())}

    def naming(self, kind: type[T]) -> Iterator[T]:
        """Each value of this kind, in its own slots or in those of a message inside it."""
        for value in self.slots.values():
            if isinstance(value, kind):
                yield value
            for inner in value if isinstance(value, tuple) else [value]:
                if isinstance(inner, Message):
                    yield from inner.naming(kind)

    def with_each(self, kind: type[T], change: Callable[[T, "Message"], T]) -> "Message":
        """A copy with each value of this kind changed. `change` is also given the message that has it."""

        def changed(value: object) -> object:
            if isinstance(value, Message):
                return value.with_each(kind, change)
            if type(value) is tuple:
                return tuple(map(changed, value))
            return change(value, self) if isinstance(value, kind) else value

        copy = Message(self.template, **{name: changed(value) for name, value in self.slots.items()})
        copy.context, copy.plural = self.context, self.plural
        copy._given = self._given | copy._given
        return copy

    def _translation(self) -> str:
        words = catalogue(current_language())
        if self.plural:
            return words.ngettext(*self.plural)
        return words.pgettext(self.context, self.template) if self.context else words.gettext(self.template)


def counted(one: str, many: str, /, count: int, **slots: object) -> Message:
    message = Message(one if count == 1 else many, count=count, **slots)
    message.plural = one, many, count
    return message


def term(context: str, template: str, /, **slots: object) -> Message:
    message = Message(template, **slots)
    message.context = context
    return message


def passage(*sentences: Message | None) -> Message:
    return Message("{sentences:passage}", sentences=tuple(filter(None, sentences)))


def listed(items: Iterable[object]) -> Message:
    return Message("{items:list}", items=tuple(items))


def percent(chances: float) -> str:
    """To the nearest five, since a few dozen games can tell no more.

    >>> percent(0.47), percent(0), percent(1)
    ('45%', 'under 5%', 'over 95%')
    """
    rounded = 5 * round(20 * chances)
    if 5 <= rounded <= 95:
        return str(Message("{number}%", number=rounded))
    return str(Message("under 5%") if rounded < 5 else Message("over 95%"))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


NUMBERS = {
    count: term("number", word)
    for count, word in enumerate(["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"], 2)
}


@cache
def _parsed(template: str) -> list[tuple[str, str | None, str]]:
    return [(text, name, spec or "") for text, name, spec, _ in Formatter().parse(template)]


@cache
def _forms(translation: str) -> dict[str, str]:
    """
    >>> _forms("Talon | acc: den Talon")
    {'': 'Talon', 'acc': 'den Talon'}
    """
    first, *others = translation.split(" | ")
    return {"": first} | dict(form.split(": ", 1) for form in others)


def _filled(value: object, spec: str) -> str:
    if spec[:1].isupper():
        return capitalised(_filled(value, spec.lower()))
    if worded := getattr(value, "worded", None):
        return str(worded(spec))
    match value, spec:
        case int(count), "words":
            return str(NUMBERS.get(count, count))
        case int(count), ",":
            return f"{count:,}".replace(",", str(term("thousands separator", ",")))
        case int(chances) | float(chances), "percent":
            return percent(chances)
        case tuple(sentences), "passage":
            return " ".join(map(str, sentences))
        case tuple(items), "list":
            return ", ".join(_filled(item, "name") for item in items)
        case tuple(steps), "steps":
            told = reduce(lambda first, last: Message("{first}, then {last}", first=first, last=last), steps)
            return capitalised(str(told))
    return str(value)
