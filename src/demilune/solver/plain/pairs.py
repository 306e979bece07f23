"""The searches of Nestor and Simple Pairs, which are small enough to finish every time."""

from demilune.rules.line import Step
from demilune.rules.position import Position
from demilune.solver.plain.best_first import Search


class NestorSearch(Search):
    exact = True

    def steps(self, position: Position) -> list[Step]:
        steps = list(super().steps(position))
        ranks = [card.rank for cards in position.piles for card in cards]
        tops = [cards[-1].rank for cards in position.piles if cards]
        for (move,), after in steps:
            # When all that is left of a rank is in play, there is no choice to get wrong.
            rank = position.piles[move.source][-1].rank
            if tops.count(rank) == ranks.count(rank):
                return [((move,), after)]
        return steps


class SimplePairsSearch(Search):
    exact = True

    def steps(self, position: Position) -> list[Step]:
        # A pair stays a pair until it is taken, and suits never matter, so any one is as good as another.
        return list(super().steps(position))[:1]
