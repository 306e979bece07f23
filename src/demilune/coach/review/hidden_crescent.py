"""Hidden Crescent's review. Each move is judged on random deals of the cards that were unseen at the time."""

from collections import Counter
from itertools import islice

from demilune.coach.history import reversible
from demilune.coach.knowledge import samples, unseen
from demilune.coach.review.causes import Cause, cause_of, needed_for
from demilune.coach.review.crescent import COST
from demilune.coach.review.reviewer import Chances, Lapse
from demilune.coach.review.sampled import CHECK, GRAPH, SampledReviewer, falls
from demilune.rules.line import Line, along
from demilune.rules.position import SHUFFLE, Position
from demilune.solver.crescent.planner import planned_wins, tidied

MOST_FALLS, MOST_LINES = 2, 10


class HiddenCrescentReviewer(SampledReviewer):
    most_measured = 14

    def wins(self, sample: Position, seed: int) -> bool:
        return self.rules.won(sample) or bool(self._wins(sample, seed))

    def lapses(self, chances: Chances) -> list[Lapse]:
        counts = [start for start, end in falls(chances) if end == start + 1][:MOST_FALLS]
        return [lapse for count in counts if (lapse := self.lapse(count))]

    def lapse(self, count: int) -> Lapse | None:
        """Both moves are tried on the same deals, so what the player's move turned up does not count."""
        played = self.history.moves[count]
        if self.abandoned() or reversible(self.rules, self.history.positions[count], played):
            return None
        if (after := self.share(count, (played,), CHECK)) > 1 - COST:
            return None
        told = self._causes(count)
        # What most of the wins agree on is likeliest to be the real cause.
        votes = Counter(cause.why for cause in told.values())
        for better in sorted(told, key=lambda line: (-votes[told[line].why], len(line)))[:2]:
            if (instead := self.share(count, better, CHECK)) - after >= COST:
                cause = told[better]
                words, ids = (cause.habit, cause.why, cause.instead), tuple(card.id for card in cause.cards)
                return Lapse(count + 1, count + 1, better, *words, after, instead, ids, cause.piles)
        return None

    def _causes(self, count: int) -> dict[Line, Cause]:
        """Better plays that the player could have foreseen, each with what the real move spoiled in it."""
        played, told = self.history.moves[count], {}
        hidden = {card.id for card in unseen(self.history, count)}
        dealt = zip(GRAPH, samples(self.history, count, GRAPH), strict=True)
        won = ((sample, line) for seed, sample in dealt for line in self._wins(sample, seed))
        for sample, line in islice(won, MOST_LINES):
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

    def _wins(self, sample: Position, seed: int) -> list[Line]:
        """The line of the careful player's one game, if it was won."""
        return planned_wins(self.rules, sample, range(seed, seed + 1))
