"""Reasons, and the chances along hinted lines: `python -m benchmarks.hint_quality [DEALS]`."""

import sys
from collections.abc import Iterator
from statistics import mean

from demilune import Record, deal, solve
from demilune.coach.crescent.player import CAREFUL
from demilune.coach.hints import reason_for
from demilune.coach.history import History
from demilune.coach.judge import scores
from demilune.games import GAMES
from players.coached import ask

# Reasons that tell no more than the move's own name does.
RESTATING = {
    "moves the {card} out of the way",
    "readies {pile} for the shuffle",
    "readies {pile} for the deal",
    "empties {pile}",
    "brings up the bottom card of each pile",
    "brings a new row",
    "shows more of the stock",
}
SHARES = (0.1, 0.2, 0.35, 0.5, 0.65)
FRESH = range(224, 256)  # Seeds that have no part in the choice of a line.


def reasons(start: Record) -> Iterator[str]:
    history = History.of(start.play(*ask("verdict", start)["win"]))
    steps = list(map(history.step, range(len(history.moves))))
    return (reason_for(steps[at:]).template for at in range(len(steps)))


def chances_along(start: Record, moves: list[str]) -> list[float]:
    history = History.of(start.play(*moves))
    return [mean(scores(CAREFUL, history.until(int(len(moves) * share)), (), FRESH)) for share in SHARES]


def main(deals: int = 10) -> None:
    for game in GAMES:
        told = [reason for number in range(1, deals + 1) for reason in reasons(deal(game, number))]
        print(
            f"{game}: {sum(each in RESTATING for each in told)} of {len(told)} restate their move", flush=True
        )

    hard = [deal("crescent", number, shuffles=3) for number in range(101, 101 + deals)]
    lines = {
        "solver's": [list(solve(start, states=10**7).moves) for start in hard],
        "hinted": [ask("hint", start)["win"] for start in hard],
    }
    for name, found in lines.items():
        along = list(map(chances_along, hard, found))
        columns = [round(mean(column), 2) for column in zip(*along, strict=True)]
        print(f"Chances along the {name} lines, at {SHARES}: {columns}, mean {mean(columns):.2f}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
