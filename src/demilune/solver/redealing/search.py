"""The solver of Klondike and Canfield: short searches in new orders, with a larger table as they fail."""

from demilune.games.redealing import RedealingGame
from demilune.rules.position import Position
from demilune.solver.kernel import Kernel
from demilune.solver.kernel_layout import GAVE_UP, LOST, WON
from demilune.solver.redealing.blind import plan
from demilune.solver.redealing.encoding import KERNEL, Variant, encode, variant_of
from demilune.solver.redealing.real_moves import real_line
from demilune.solver.redealing.samples import count_wins
from demilune.solver.search import UNKNOWN, UNWINNABLE, Budget, Finding

__all__ = ["plan", "search", "wins"]

TABLES = 2**14, 2**18, 2**21, 2**24  # Entries, of eight bytes.


def search(rules: RedealingGame, position: Position, budget: Budget) -> Finding:
    variant, sample = variant_of(rules), encode(rules, position)

    def dives(variant: Variant, entries: int) -> tuple[int, list[int]]:
        with Kernel(KERNEL) as kernel:
            return kernel.search("search", variant, sample, entries, budget.used, budget=budget)

    # A loss in an easier game (no limit on passes, or a draw of one) is a loss here, and quicker to prove.
    unlimited = variant._replace(limited=False)
    easier = [each for each in dict.fromkeys([unlimited._replace(draw=1), unlimited]) if each != variant]
    for entries in TABLES:
        outcome, line = dives(variant, entries)
        if outcome == WON:
            real = real_line(rules, position, line)
            return Finding("winnable", real) if real else UNKNOWN
        while outcome == GAVE_UP and easier and (outcome := dives(easier[0], entries)[0]) == WON:
            easier, outcome = easier[1:], GAVE_UP
        if outcome == LOST:
            return UNWINNABLE
    return UNKNOWN


def wins(rules: RedealingGame, position: Position, seed: int) -> bool:
    return count_wins(rules, [position], [()]) == [1]
