"""Random deals of the unseen cards, and how many of them a short search wins."""

from array import array
from collections.abc import Iterable, Sequence

from demilune.games.redealing import RedealingGame
from demilune.rules.position import Cards, Position, redealt
from demilune.solver.kernel import run_job
from demilune.solver.kernel_layout import WON
from demilune.solver.redealing.encoding import KERNEL, encode, variant_of


def samples_of(position: Position, hidden: Cards, seeds: range) -> list[Position]:
    return [redealt(position, hidden, seed) for seed in seeds]


def count_wins(
    rules: RedealingGame, samples: Iterable[Position], lines: Iterable[Sequence[int]]
) -> list[int]:
    """How many samples are won after each line. All are tried on the same ones, so that luck cancels out."""
    variant, numbers = variant_of(rules), array("q")
    for sample in samples:
        numbers.fromlist(encode(rules, sample))
    return [run_job(KERNEL, "play_out", variant, numbers, line).count(WON) for line in lines]
