"""Every sentence about many games, put to its checker: `python -m benchmarks.claims FIRST LAST`."""

import random
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import count, cycle, islice, product

from demilune import Record
from demilune.games import GAMES
from tests.claims.hearing import PLAYERS, STARTS, Hearing, game_of

# Of about every 50 games. One of Crescent takes as long to hear as ten of Klondike.
SHARES = dict.fromkeys(GAMES, 3) | {
    "klondike": 12,
    "canfield": 6,
    "criss-cross": 16,
    "nestor": 8,
    "simple-pairs": 2,
}


def line_up() -> Iterator[tuple[int, Record, str]]:
    """Each game's deals go round its options and the three players."""
    rounds = {game: cycle(product(PLAYERS, [s for s in STARTS if s.game == game])) for game in SHARES}
    for number, game in zip(count(1), cycle(Counter(SHARES).elements())):
        player, start = next(rounds[game])
        yield number, start, player


def main(first: int, last: int) -> None:
    heard, false = Counter[str](), 0
    for number, start, player in islice(line_up(), first - 1, last):
        hearing, chance = Hearing(game_of(start, player, number)), random.Random(number)
        hearing.all_but_the_review(chance)
        hearing.review(chance)
        heard, false = heard + hearing.heard, false + len(hearing.false)
        for claim in hearing.false:
            print(f"False, in game {number}: {claim[:300]}", flush=True)
    print(f"{last - first + 1:,} games, {heard.total():,} sentences of {len(heard)} kinds, {false} false")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:3]))
