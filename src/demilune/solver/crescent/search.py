"""Crescent's solver: tries for a win, in turn with the search for a proof of loss."""

from collections.abc import Generator

from demilune.games import find_game
from demilune.rules.game import Game
from demilune.rules.position import Position
from demilune.solver.crescent.planner import planned_wins
from demilune.solver.crescent.proof import prove
from demilune.solver.crescent.restarts import tries
from demilune.solver.crescent.state import decode_move, encode
from demilune.solver.search import UNKNOWN, UNWINNABLE, Budget, Finding


def search(rules: Game, position: Position, budget: Budget) -> Finding:
    root, transfers = encode(position), bool(rules.options["transfers"])
    proof: Generator[int, None, bool] | None = prove(root, transfers)
    for turn, line in enumerate(tries(root, transfers, budget)):
        if line is not None:
            return Finding("winnable", tuple(map(decode_move, line)))
        # Proofs seldom come while a shuffle is left, so the finder then has most of the time.
        for _ in range(turn % 8 == 0 if position.shuffles else 3):
            try:
                if proof and not budget.spend(next(proof)):
                    return UNKNOWN
            except StopIteration as end:
                if end.value:
                    return UNWINNABLE
                proof = None
    return UNKNOWN


def warm_up() -> None:
    """Compile the kernel, or load it from the cache."""
    rules = find_game("crescent", {"shuffles": 9})
    position = rules.deal(1)
    search(rules, position, Budget())
    next(prove(encode(position._replace(shuffles=0)), False))
    planned_wins(rules, position, range(1))
