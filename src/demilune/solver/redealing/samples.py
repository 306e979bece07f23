"""Random deals of the unseen cards, and how many of them a short search wins."""

import random
from array import array
from collections.abc import Iterable, Iterator, Sequence

from demilune.games.redealing import RedealingGame
from demilune.rules.position import Cards, Position
from demilune.solver.kernel import run_job
from demilune.solver.kernel_layout import WON
from demilune.solver.redealing.encoding import KERNEL, encode, variant_of


def redealt(position: Position, hidden: Cards, seeds: range) -> Iterator[Position]:
    for seed in seeds:
        dealt = dict(zip(hidden, random.Random(seed).sample(hidden, len(hidden)), strict=True))
        yield position._replace(piles=tuple(tuple(map(dealt.get, at, at)) for at in position.piles))


def count_wins(
    rules: RedealingGame, samples: Iterable[Position], lines: Iterable[Sequence[int]]
) -> list[int]:
    """How many samples are won after each line. All are tried on the same ones, so that luck cancels out."""
    variant, numbers = variant_of(rules), array("q")
    for sample in samples:
        numbers.fromlist(encode(rules, sample))
    return [run_job(KERNEL, "play_out", variant, numbers, line).count(WON) for line in lines]
