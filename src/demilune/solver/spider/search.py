"""Spider's solver: ever wider tries for a win, in turn with the search for a proof of loss."""

from demilune.rules.game import Game
from demilune.rules.position import Position
from demilune.solver.kernel import Kernel
from demilune.solver.kernel_layout import LOST, UNSETTLED, WON
from demilune.solver.plain.trimming import trimmed
from demilune.solver.search import UNKNOWN, UNWINNABLE, Budget, Finding
from demilune.solver.spider.blind import plan, wins
from demilune.solver.spider.encoding import KERNEL, STOCK, encode
from demilune.solver.spider.lines import line_of
from demilune.solver.spider.weights import SEEING, learned_style

__all__ = ["plan", "search", "wins"]

_WIDTHS = (*(32 << doublings for doublings in range(9)), *[16_384] * 12)  # The widest bounds the memory.


def search(rules: Game, position: Position, budget: Budget) -> Finding:
    root, proof = encode(rules, position), UNSETTLED
    # Proofs seldom come while a deal is left, so the finder then has nearly all the time.
    share = 8 if position.piles[STOCK] else 128
    with Kernel(KERNEL) as prover:
        for seed, width in enumerate(_WIDTHS):
            with Kernel(KERNEL) as finder:
                outcome, steps = finder.search(
                    "find", root, learned_style(SEEING, seed), width, budget=budget
                )
            if outcome != WON and proof == UNSETTLED:
                proof, steps = prover.search("prove", root, budget=budget, most=share * width)
            if WON in (outcome, proof):
                return Finding("winnable", trimmed(rules, position, line_of(rules, position, steps), budget))
            if proof == LOST or not budget.spend(0):
                break
    return UNWINNABLE if proof == LOST else UNKNOWN
