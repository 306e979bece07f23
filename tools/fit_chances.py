"""Fit the chances to what the hints win: `python -m tools.fit_chances [GAME ...] [-o NAME=VALUE]`.

Run it after any change to the hints or the simulated players, and then `benchmarks/chances.py`.
"""

import argparse
import json
from collections.abc import Sequence
from multiprocessing import Pool
from typing import NamedTuple

import numpy as np

from demilune import Record, deal
from demilune.coach.chances import signs
from demilune.coach.judge import solves, wins
from demilune.coach.registry import coaching_of
from demilune.records.record import rules_of
from players.hinted import trial
from scripts.environment import ROOT

FILE = ROOT / "src/demilune/coach/chances.json"
FIRST = 100_000  # The benchmark plays other deals.
CAUTION = 1.0  # Keeps a weight small where few games speak for it.


class Fit(NamedTuple):
    """A game takes the first whose options it has."""

    game: str
    options: dict[str, int]
    deals: int  # For each start.
    starts: Sequence[dict[str, int]] = ({},)  # Further options.


FITS = [
    *(Fit("klondike", {"draw": draw, "passes": passes}, 400) for draw in (1, 3) for passes in (0, 1, 2, 3)),
    Fit("canfield", {"strict": False}, 800),
    Fit("canfield", {"strict": True}, 400),
    *(Fit("spider", {"suits": suits}, deals) for suits, deals in ((1, 600), (2, 800), (4, 200))),
    Fit("crescent", {"hidden": True, "shuffles": 3}, 160),
    Fit("crescent", {"hidden": True}, 40, [{"shuffles": 3}, {"shuffles": 6}, {"shuffles": 9}]),
]


def rows_of(start: Record) -> list[tuple[float, ...]]:
    """For each position on the hints' way: whether they went on to win, and its signs."""
    positions, won = trial(start)
    player = coaching_of(rules_of(start)).player
    assert player
    return [(won, *signs(player, each, wins(player, each))) for each in positions if not solves(player, each)]


def weights_for(rows: list[tuple[float, ...]]) -> list[float]:
    """A logistic regression, by Newton's method."""
    table = np.array(rows, float)
    won, seen = table[:, 0], table[:, 1:]
    weights, caution = np.zeros(seen.shape[1]), CAUTION * np.eye(seen.shape[1])
    for _ in range(30):
        chance = 1 / (1 + np.exp(-seen @ weights))
        slope = seen.T @ (won - chance) - caution @ weights
        weights += np.linalg.solve(seen.T * (chance * (1 - chance)) @ seen + caution, slope)
    return [round(float(weight), 3) for weight in weights]


def write(fit: Fit, weights: list[float]) -> None:
    """The other levels keep their weights, and all are put in the order of FITS."""
    entries = [{"game": fit.game, "options": fit.options, "weights": weights}, *json.loads(FILE.read_bytes())]
    lines = (
        json.dumps(entry)
        for game, options, *_ in FITS
        for entry in [each for each in entries if (each["game"], each["options"]) == (game, options)][:1]
    )
    FILE.write_text("[\n" + ",\n".join(lines) + "\n]\n", "utf-8", newline="\n")


def chosen(games: Sequence[str], settings: Sequence[str]) -> list[Fit]:
    def has_settings(fit: Fit) -> bool:
        return {*settings} <= {f"{name}={json.dumps(value)}" for name, value in fit.options.items()}

    return [fit for fit in FITS if fit.game in (games or [fit.game]) and has_settings(fit)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help="all by default")
    parser.add_argument("-o", dest="settings", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument("--jobs", type=int, help="how many processes; one for each core by default")
    asked = parser.parse_args()
    if not (fits := chosen(asked.games, asked.settings)):
        parser.error("No fitted level has that game and those options.")
    with Pool(asked.jobs) as pool:
        for fit in fits:
            numbers = range(FIRST, FIRST + fit.deals)
            records = [deal(fit.game, n, **fit.options, **more) for more in fit.starts for n in numbers]
            weights = weights_for([row for rows in pool.map(rows_of, records) for row in rows])
            write(fit, weights)
            print(fit.game, fit.options, weights, flush=True)


if __name__ == "__main__":
    main()
