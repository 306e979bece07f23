"""What can be wrong with a record. Every message is one line, fit to show to a player."""

from demilune.rules.message import Message, listed

LONGEST_QUOTE = 40


class DemiluneError(ValueError):
    """Input that Demilune refuses. The message names the cause."""

    def __init__(self, *args: object) -> None:
        super().__init__(*(str(arg) if isinstance(arg, Message) else arg for arg in args))


class UnreadableRecord(DemiluneError):
    """Text or data that does not spell a record."""


class ImpossibleLayout(DemiluneError):
    """A layout that the game's cards cannot form. The sentence has a slot for each pile and card it names."""

    def __init__(self, sentence: str = "", **slots: object) -> None:
        self.slots = slots
        # A player reads the names on the table, and a program's user those in the record.
        self.for_players = Message(
            sentence, **{slot: listed(it) if isinstance(it, list) else it for slot, it in slots.items()}
        )
        names = {
            slot: ", ".join(map(str, it if isinstance(it, list) else [it])) for slot, it in slots.items()
        }
        super().__init__(Message(sentence, **names) if names else sentence)


class IllegalMove(DemiluneError):
    """A move that reads well but breaks a rule. `number` counts from 1."""

    def __init__(self, number: int, move: str, rule: str) -> None:
        super().__init__(number, move, rule)
        self.number, self.move, self.rule = number, move, rule

    def __str__(self) -> str:
        return str(
            Message(
                "Move {number} ({move}) is illegal. {rule}",
                number=self.number,
                move=self.move,
                rule=self.rule,
            )
        )


def quote(value: object) -> str:
    """Somebody's input, made short and inert enough to repeat in a message."""
    if isinstance(value, list | tuple | dict):
        return str(Message("an object") if isinstance(value, dict) else Message("a list"))
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    if isinstance(value, int) and abs(value) >= 10**LONGEST_QUOTE:
        return str(Message("a huge number"))
    if isinstance(value, str) and len(value) > LONGEST_QUOTE:
        value = value[:LONGEST_QUOTE] + "…"
    return repr(value)
