"""Crescent's solver: tries for a win, in turn with the search for a proof of loss."""

from itertools import count

from demilune.rules.game import Game
from demilune.rules.position import Position
from demilune.solver.crescent.encoding import KERNEL, decode_move, encode
from demilune.solver.kernel import Kernel, run_job
from demilune.solver.kernel_layout import LOST, UNSETTLED, WON
from demilune.solver.search import UNKNOWN, UNWINNABLE, Budget, Finding

_NO_LIMIT = 2**62
# The states that the proof gets after each try. It seldom succeeds while a shuffle is left.
_PROOF_WITH_SHUFFLES, _PROOF_WITHOUT = 1500, 35_000


def search(rules: Game, position: Position, budget: Budget) -> Finding:
    root, transfers, proof = encode(position), rules.options["transfers"], UNSETTLED
    share = _PROOF_WITH_SHUFFLES if position.shuffles else _PROOF_WITHOUT
    with Kernel(KERNEL) as prover:
        for seed in count():
            allowance = int(min(budget.states - budget.used, _NO_LIMIT))
            outcome, work, *line = run_job(KERNEL, "find", allowance, root, transfers, seed)
            budget.used += work
            if outcome == WON:
                return Finding("winnable", tuple(map(decode_move, line)))
            if proof == UNSETTLED:
                proof, _ = prover.search("prove", root, transfers, budget=budget, most=share)
            if proof == LOST or not budget.spend(0):
                break
    return UNWINNABLE if proof == LOST else UNKNOWN
