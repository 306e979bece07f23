"""What can be wrong with a record. Every message is one line, fit to show to a player."""

LONGEST_QUOTE = 40


class DemiluneError(ValueError):
    """Input that Demilune refuses. The message names the cause."""


class UnreadableRecord(DemiluneError):
    """Text or data that does not spell a record."""


class ImpossibleLayout(DemiluneError):
    """A layout that the game's cards cannot form."""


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
