"""Tune one set of Spider's weights by playing with a narrow beam. See docs/solver.md."""

import argparse
import json
import time
from itertools import count

import numpy as np

from demilune.games import find_game
from demilune.rules.game import Game
from demilune.rules.line import end_of
from demilune.rules.position import Position
from demilune.solver.kernel import Kernel, run_job
from demilune.solver.search import Budget
from demilune.solver.spider.encoding import DONE, DOWN, KERNEL, STARTS, STOCK, encode
from demilune.solver.spider.lines import line_of
from demilune.solver.spider.weights import LEARNED, SEEING, Style, blind, learned, style_of

FIRST_DEAL = 1_000_001  # No reported figure uses a deal this high.
DEALS = 3  # How many deals each trial plays, and its opposite too.
SPREAD, SHARE = 7, 0.15  # A trial moves each weight by about this much, plus this share of it.
FIXED = {"break", "toll", "closing gap"}  # The unit of cost, and two that winning alone would set badly.


def ending(rules: Game, start: Position, style: Style, asked: argparse.Namespace) -> list[int]:
    """The state in which the player's game ends."""
    if asked.player == "blind":
        return run_job(KERNEL, "play_out", encode(rules, start), style, asked.width)
    with Kernel(KERNEL) as kernel:
        _, steps = kernel.search("find", encode(rules, start), style, asked.width, budget=Budget())
    return encode(rules, end_of(rules, start, line_of(rules, start, steps)))


def won(end: list[int]) -> bool:
    return not end[STARTS + DONE]


def merit(end: list[int]) -> float:
    """Mostly the win, but a near miss tells more than a bare loss would."""
    left, down = end[STARTS + DONE], sum(end[DOWN : DOWN + STOCK])
    return won(end) / 2 - (left / 104 + min(down / 25, 1)) / 4


def tune(name: str, asked: argparse.Namespace) -> dict[str, float]:
    """Step toward the better of each two opposite trials, by less as the time runs out."""
    rules, chance = find_game("spider", {"suits": asked.suits}), np.random.default_rng(asked.seed)
    start = learned(name)
    weights, free = np.array(list(start.values()), float), np.array([term not in FIXED for term in start])
    numbers = count(FIRST_DEAL + asked.seed * 100_000)
    wins: list[bool] = []
    while (left := 1 - time.process_time() / asked.seconds) > 0:
        deals = [rules.deal(next(numbers)) for _ in range(DEALS)]
        change = chance.normal(size=len(weights)) * free * (SPREAD + SHARE * abs(weights))
        styles = [style_of(dict(zip(start, weights + way * change, strict=True))) for way in (1, -1)]
        ahead, behind = ([ending(rules, deal, style, asked) for deal in deals] for style in styles)
        weights += asked.rate * left * change * (sum(map(merit, ahead)) - sum(map(merit, behind)))
        wins += map(won, ahead + behind)
        if len(wins) >= 3000:
            print(f"{time.process_time():.0f} s: the trials won {np.mean(wins):.1%}.", flush=True)
            wins = []
    return dict(zip(start, map(round, weights), strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("player", choices=["seeing", "blind"])
    parser.add_argument("suits", type=int, choices=[2, 4])
    parser.add_argument("--width", type=int, default=8)
    parser.add_argument("--seconds", type=float, default=180, help="of CPU time")
    parser.add_argument("--rate", type=float, default=0.05, help="the size of the first steps")
    parser.add_argument("--seed", type=int, default=0, help="change it to go on with other deals")
    asked = parser.parse_args()
    name = blind(asked.suits) if asked.player == "blind" else SEEING
    tuned = tune(name, asked)
    weights = json.loads(LEARNED.read_bytes()) | {name: tuned}
    LEARNED.write_text(json.dumps(weights, indent=2) + "\n", "utf-8", newline="\n")


if __name__ == "__main__":
    main()
