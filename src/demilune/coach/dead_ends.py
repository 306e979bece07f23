"""Whether only pointless moves remain: nothing new to shuffle or deal, and no way to get a card home."""

from collections import deque

from demilune.coach.history import History
from demilune.coach.simple.lookahead import stuck
from demilune.games.building import BuildingGame
from demilune.rules.game import Game
from demilune.rules.position import Position, Role
from demilune.solver.crescent import dead_ends as crescent_dead_ends
from demilune.solver.search import Budget


def dead_end(history: History, budget: Budget) -> bool:
    """True is a proof, and so also proves the game lost. False may only mean that the budget ran out."""
    rules, position = history.rules, history.now
    if rules.won(position):
        return False
    if isinstance(rules, BuildingGame):
        return stuck(history)
    if any(not rules.objection(position, action) for action in rules.actions):
        return False
    return _PROVERS.get(rules.name, exhausted)(rules, position, budget)


def exhausted(rules: Game, position: Position, budget: Budget) -> bool:
    """Try every move, for any game."""
    homes = rules.piles_of(Role.FOUNDATION)

    def left(position: Position) -> int:
        return sum(len(cards) for pile, cards in enumerate(position.piles) if pile not in homes)

    now, seen, waiting = left(position), {position}, deque([position])
    while waiting:
        before = waiting.popleft()
        if left(before) < now or not budget.spend(1):
            return False
        fresh = {rules.apply(before, move) for move in rules.legal(before)} - seen
        seen |= fresh
        waiting += fresh
    return True


_PROVERS = {"crescent": crescent_dead_ends.exhausted}
