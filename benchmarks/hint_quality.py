"""Reasons, and the chances along hinted lines: `python -m benchmarks.hint_quality [DEALS]`."""

import re
import sys
from collections.abc import Iterator
from dataclasses import replace
from statistics import mean

from benchmarks.coach import ask
from demilune import Record, deal, solve
from demilune.coach.chances import odds
from demilune.coach.hints import advise
from demilune.coach.history import History
from demilune.games import GAMES
from demilune.records.record import final_position, rules_of

# Reasons that tell no more than the move's own name does.
RESTATING = re.compile(
    r"moves the .* out of the way|moves on through|turns the piles|readies"
    r"|empties [\w ]+$|brings up the bottom"
)
SHARES = (0.1, 0.2, 0.35, 0.5, 0.65)
SITTING = 7  # Its seeds have no part in the choice of a line.


def simple_reasons(record: Record) -> Iterator[str]:
    while (hint := advise(History(record)))["move"]:
        yield hint["why"]
        record = replace(record, moves=(*record.moves, hint["move"]))


def restating(reasons: list[str]) -> str:
    return f"{sum(bool(RESTATING.match(why)) for why in reasons)} of {len(reasons)}"


def chances_along(start: Record, moves: list[str]) -> list[float]:
    places = (final_position(start.play(*moves[: int(len(moves) * share)])) for share in SHARES)
    return [odds(rules_of(start), place, SITTING).chances for place in places]


def main(deals: int = 10) -> None:
    for game in GAMES:
        starts = [deal(game, number) for number in range(1, deals + 1)]
        lined = [step["why"] for start in starts for step in ask("verdict", start)["line"]]
        simple = [why for start in starts for why in simple_reasons(start)]
        print(
            f"{game}: restating {restating(lined)} in lines, {restating(simple)} in simple hints", flush=True
        )

    hard = [deal("crescent", number, shuffles=3) for number in range(101, 101 + deals)]
    lines = {
        "solver's": [list(solve(start, states=10**7).moves) for start in hard],
        "hinted": [[step["move"] for step in ask("hint", start)["line"]] for start in hard],
    }
    for name, found in lines.items():
        along = list(map(chances_along, hard, found))
        columns = [round(mean(column), 2) for column in zip(*along, strict=True)]
        print(f"Chances along the {name} lines, at {SHARES}: {columns}, mean {mean(columns):.2f}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
