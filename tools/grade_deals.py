"""List the gentlest and the toughest of a game's winnable deals: `python -m tools.grade_deals GAME`."""

import random
import sys
from collections.abc import Callable
from typing import NamedTuple

from demilune.coach.steps import at_home
from demilune.dealing import proven_deals
from demilune.dealing.lists import DealList, read_lists
from demilune.games import find_game
from demilune.rules.game import Game
from demilune.rules.position import Position
from players.klondike import Everyday
from players.playing import play
from players.reader import HABITS, Manner, having, played_by
from tools.prove_deals import store

GRADED, GRADERS, LISTED = 6000, 10, 1000
JITTER = 0.4
# By shuffles: the habits of a player who is at that level. Every grader with them all would win on Easy.
HABITS_AT = {3: len(HABITS), 6: 4, 9: 1}


def reader(rules: Game, number: int, grader: int) -> Position:
    """Each grader has its own habits and weights. It reads two moves ahead, and slips now and then."""
    chance = random.Random(grader)
    _, _, *weights, takes_back = having(chance.sample(sorted(HABITS), HABITS_AT[rules.options["shuffles"]]))
    jittered = (round(weight * chance.uniform(1 - JITTER, 1 + JITTER)) for weight in weights)
    return played_by(Manner._make([2, 1, *jittered, takes_back]), rules, number, grader)[0]


def everyday(rules: Game, number: int, grader: int) -> Position:
    return play(rules, number, Everyday(grader))[0]


class Panel(NamedTuple):
    ends: Callable[[Game, int, int], Position]  # Where a deal ends for one grader.
    levels: list[dict[str, int]]  # The hardest first, as the lists must be.


PANELS = {
    "crescent": Panel(reader, [{"shuffles": shuffles} for shuffles in HABITS_AT]),
    "klondike": Panel(everyday, [{"draw": 3}, {"draw": 1}]),
}


def grade(rules: Game, number: int) -> tuple[int, int]:
    """How many graders win the deal, and then how many cards they get home."""
    ends = [PANELS[rules.name].ends(rules, number, grader) for grader in range(GRADERS)]
    return sum(map(rules.won, ends)), sum(at_home(rules, end) for end in ends)


def main(game: str) -> None:
    lists = [found for found in read_lists("proven", game) if found.kind == "winnable"]
    for options in PANELS[game].levels:
        rules = find_game(game, options)
        graded = sorted((grade(rules, number), number) for number in proven_deals(rules)[:GRADED])
        for kind, part in (rules.first_deal.kind, graded[-LISTED:]), ("tough", graded[:LISTED]):
            lists.append(DealList(kind, options, tuple(sorted(number for _, number in part))))
            print(f"{options}, {kind}: won by {part[0][0][0]} to {part[-1][0][0]} of {GRADERS}.", flush=True)
    store("proven", game, lists)


if __name__ == "__main__":
    main(sys.argv[1])
