"""Hidden Crescent's review. Each move is judged on random deals of the cards that were unseen at the time."""

from collections import Counter
from itertools import pairwise

from demilune.coach.history import reversible
from demilune.coach.knowledge import samples, unseen
from demilune.coach.review.causes import Cause, cause_of, needed_for
from demilune.coach.review.crescent import COST, FALL
from demilune.coach.review.hindsight import HindsightReviewer
from demilune.coach.review.reviewer import Chances, Findings, Lapse
from demilune.rules.line import Line, along, end_of
from demilune.rules.position import SHUFFLE, Position
from demilune.solver.registry import warm_up

GRAPH, CHECK = range(20), range(20, 44)  # Seeds. A fall is checked afresh, since it was picked as extreme.
MOST_FALLS, MOST_LINES = 2, 10


class HiddenCrescentReviewer(HindsightReviewer):
    meaning = (
        "Your chances are how often a careful player wins from here, if the cards that you had not seen are "
        "dealt at random and every card is then turned face up. Playing blind is harder."
    )
    most_measured = 14
    effort = 0.3

    def chances(self, count: int) -> float:
        return self._share(count, (), GRAPH)

    def findings(self, chances: Chances) -> Findings:
        found = super().findings(chances)
        if self.rules.won(self.history.now):
            return found
        steps = enumerate(pairwise(chances))
        falls = [
            (a - b, count) for count, (a, b) in steps if a is not None and b is not None and a - b >= FALL
        ]
        counts = [count for _, count in sorted(falls, reverse=True)[:MOST_FALLS]]
        found.lapses = [lapse for count in counts if (lapse := self.lapse(count))]
        if not found.lapses and self.history.moves:
            found.summary.append("On what you knew, we found no one move that cost you much.")
        return found

    def lapse(self, count: int) -> Lapse | None:
        """Both moves are tried on the same deals, so what the player's move turned up does not count."""
        played = self.history.moves[count]
        if self.abandoned() or reversible(self.rules, self.history.positions[count], played):
            return None
        if (after := self._share(count, (played,), CHECK)) > 1 - COST:
            return None
        told = self._causes(count)
        # What most of the wins agree on is likeliest to be the real cause.
        votes = Counter(cause.why for cause in told.values())
        for better in sorted(told, key=lambda line: (-votes[told[line].why], len(line)))[:2]:
            if (instead := self._share(count, better, CHECK)) - after >= COST:
                cause = told[better]
                words, ids = (cause.habit, cause.why, cause.instead), tuple(card.id for card in cause.cards)
                return Lapse(count + 1, count + 1, better, *words, after, instead, ids, cause.piles)
        return None

    def _causes(self, count: int) -> dict[Line, Cause]:
        """Better plays that the player could have foreseen, each with what the real move spoiled in it."""
        from demilune.solver.crescent.planner import tidied  # Only now, since it loads Numba.

        played, told = self.history.moves[count], {}
        hidden = {card.id for card in unseen(self.history, count)}
        for sample, line in self._wins(count, (), GRAPH)[:MOST_LINES]:
            line = tidied(self.rules, sample, line)
            if not (cause := cause_of(self.rules, sample, played, line)):
                continue
            better = needed_for(line, cause.key)
            steps = zip(better, along(self.rules, sample, better), strict=False)
            used = [at.piles[pile][-1] for move, at in steps if move != SHUFFLE for pile in move[1:3]]
            if better[0] == played or any(card.id in hidden for card in (*used, *cause.cards)):
                continue
            if cause.freed and cause.freed.id in hidden:  # The last sentence would name it.
                cause = cause._replace(instead=cause.instead.rpartition(". ")[0] + ".")
            told[better] = cause
        return told

    def _share(self, count: int, first: Line, seeds: range) -> float:
        half = len(seeds) // 2
        if (wins := len(self._wins(count, first, seeds[:half]))) in (0, half):
            return wins / half  # The other half would say much the same.
        return (wins + len(self._wins(count, first, seeds[half:]))) / len(seeds)

    def _wins(self, count: int, first: Line, seeds: range) -> list[tuple[Position, Line]]:
        """One game of the careful player on each deal, after these first moves. Those won, and how."""
        warm_up(self.rules.name)
        from demilune.solver.crescent.planner import planned_wins  # Only now, since it loads Numba.

        starts = (end_of(self.rules, sample, first) for sample in samples(self.history, count, seeds))
        return [
            (start, line)
            for seed, start in zip(seeds, starts, strict=True)
            for line in (
                [()] if self.rules.won(start) else planned_wins(self.rules, start, range(seed, seed + 1))
            )
        ]
