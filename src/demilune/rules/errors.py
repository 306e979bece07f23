"""What can be wrong with a record. Every message is one line, fit to show to a player."""

from collections.abc import Callable

LONGEST_QUOTE = 40


class DemiluneError(ValueError):
    """Input that Demilune refuses. The message names the cause."""


class UnreadableRecord(DemiluneError):
    """Text or data that does not spell a record."""


class ImpossibleLayout(DemiluneError):
    """A layout that the game's cards cannot form. The sentence has a slot for each pile and card it names."""

    def __init__(self, sentence: str = "", **slots: object) -> None:
        self.sentence, self.slots = sentence, slots
        super().__init__(self.worded(str))

    def worded(self, name: Callable[[object], str]) -> str:
        """The sentence, with whatever `name` calls each pile and card."""
        lists = {slot: value if isinstance(value, list) else [value] for slot, value in self.slots.items()}
        names = {slot: ", ".join(map(name, values)) for slot, values in lists.items()}
        return self.sentence.format_map(names) if names else self.sentence


class IllegalMove(DemiluneError):
    """A move that reads well but breaks a rule. `number` counts from 1."""

    def __init__(self, number: int, move: str, rule: str) -> None:
        super().__init__(number, move, rule)
        self.number, self.move, self.rule = number, move, rule

    def __str__(self) -> str:
        return f"Move {self.number} ({self.move}) is illegal. {self.rule}"


def quote(value: object) -> str:
    """Somebody's input, made short and inert enough to repeat in a message."""
    if isinstance(value, list | tuple | dict):
        return "an object" if isinstance(value, dict) else "a list"
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    if isinstance(value, int) and abs(value) >= 10**LONGEST_QUOTE:
        return "a huge number"
    if isinstance(value, str) and len(value) > LONGEST_QUOTE:
        value = value[:LONGEST_QUOTE] + "…"
    return repr(value)
