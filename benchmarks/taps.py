"""How many taps the solver's Crescent wins take: `python -m benchmarks.taps`."""

from itertools import groupby

from demilune import Record, deal, solve
from demilune.engine.view import view


def taps(record: Record, line: tuple[str, ...]) -> int:
    """One for a gesture that a tap makes at once, two for a choice, and four to overrule a tap by Undo."""
    count = 0
    for move, same in groupby(line):
        left = len(list(same))
        while left:
            shown = view(record)
            options = [each for each in shown["legal"] + shown["runs"] if set(each["move"].split()) == {move}]
            gesture = max(
                (each for each in options if len(each["move"].split()) <= left), key=lambda e: e["move"]
            )
            eager = [shown["taps"].get(str(grip["card"])) for grip in gesture["grips"]]
            count += 1 if eager in ([], [gesture["move"]]) else 2 if eager == [None] else 4
            record = record.play(*gesture["move"].split())
            left -= len(gesture["move"].split())
    return count


if __name__ == "__main__":
    starts = [deal("crescent", number, shuffles=3) for number in range(1, 21)]
    wins = [(start, solve(start, states=3_000_000).moves) for start in starts]
    print(f"{sum(taps(*win) for win in wins)} taps for {sum(len(line) for _, line in wins)} moves")
