"""A lost game's mistakes: the moves, other than the hint's, that a better play clearly beats."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from demilune.coach.allowance import Abandoned
from demilune.coach.chances import chances
from demilune.coach.coaching import Cause
from demilune.coach.hints import find_plan
from demilune.coach.history import History
from demilune.coach.judge import FRESH_SEEDS, Comparison, Player, compare, scores, solves
from demilune.coach.last_win import Bounds
from demilune.coach.registry import coaching_of
from demilune.coach.review.graph import CLIFF, MOST_CLIFFS, Graph, falls
from demilune.rules.line import Line
from demilune.rules.message import Message

MOST_SIFTED = 4  # Moves that get a full trial.
NO_HOPE = 0.1


class Fault(NamedTuple):
    number: int  # Of the move, from 1.
    cause: Cause
    comparison: Comparison


class Investigation:
    def __init__(self, player: Player, history: History, effort: float, abandoned: Abandoned) -> None:
        self.player, self.history, self.effort, self.abandoned = player, history, effort, abandoned

    def faults(self, graph: Graph, bounds: Bounds) -> list[Fault]:
        """The one that lost the game first, then those with a short cure, and then the costliest."""
        cliffs = [start for size, start, end in falls(graph) if size >= CLIFF and end == start + 1][
            :MOST_CLIFFS
        ]
        if (
            0 < bounds.lost == bounds.winnable + 1 <= len(self.history.moves)
            and bounds.winnable not in cliffs
        ):
            cliffs.append(bounds.winnable)
        found = list(filter(None, map(self._fault, cliffs)))
        if all(fault.cause.far for fault in found):  # Luck can hide one from the graph.
            found += filter(None, map(self._fault, self._sifted(graph, cliffs, bounds.winnable)))
        found += self._giving_up()

        def rank(fault: Fault) -> tuple[bool, bool, bool, float]:
            # A game is lost for good where a win is gone, or where the chances fall and never come back.
            after = [chances(self.player, self.history.until(fault.number)), *graph[fault.number :]]
            fatal = (
                bounds.winnable < fault.number <= bounds.lost
                and max(filter(None, after), default=0) < NO_HOPE
            )
            return not fatal, fault.number > bounds.lost, fault.cause.far, -fault.comparison.lead

        return sorted(found, key=rank)

    def hinted(self, count: int) -> Line:
        return find_plan(self.history.until(count), False, self.effort, self.abandoned).line

    def was_advised(self, count: int) -> bool:
        """By the hint, or as part of a win that was shown."""
        shown = self.history.until(count + 1).shown_win()
        return bool(shown and shown.start <= count) or self.hinted(count)[:1] == (self.history.moves[count],)

    def _causes(self, count: int) -> Iterator[Cause]:
        history = self.history
        if not self.abandoned() and not self.was_advised(count):
            causes = coaching_of(history.rules).causes(history, count, self.hinted(count))
            yield from (cause for cause in causes if cause.better[0] != history.moves[count])

    def _fault(self, count: int) -> Fault | None:
        before, step = self.history.until(count), self.history.step(count)
        for cause in () if step.way_back else self._causes(count):
            if (comparison := compare(self.player, before, (step.move,), cause.better)).clear:
                return Fault(count + 1, cause, comparison)
        return None

    def _sifted(self, graph: Graph, tried: list[int], winnable: int) -> list[int]:
        """Suspect moves. Each is played out a few times, with and without it, and the worst get more."""
        history, player, rules = self.history, self.player, self.history.rules
        in_plain_sight = -1 if history.until(0).has_secrets else winnable  # A win was there to be seen.
        # Within the greatest falls first, and where there was most to lose, in case there are too many.
        spans = sorted(falls(graph), key=lambda fall: (fall.size < CLIFF, -(graph[fall.start] or 0)))
        counts = [
            count
            for fall in spans
            for count in range(fall.start, fall.end)
            if (graph[fall.start] or 0) >= player.hope or count <= in_plain_sight
            if count not in tried and not (step := history.step(count)).way_back
            if not rules.safe(step.before, step.move) and len(rules.legal(step.before)) > 1
        ][: player.sifting_games // 5]
        lost, first = Counter[int](), FRESH_SEEDS
        while len(counts) > MOST_SIFTED and not self.abandoned():
            seeds = range(first, first := first + player.sifting_games // len(counts))
            for count in counts:
                before, move = history.until(count), history.moves[count]
                kept, made = (sum(scores(player, before, line, seeds)) for line in ((), (move,)))
                lost[count] += round(100 * (kept - made))
            counts = sorted(counts, key=lambda count: -lost[count])[: max(len(counts) // 2, MOST_SIFTED)]
            counts = [count for count in counts if lost[count] > 0 or len(counts) > MOST_SIFTED]
        return counts

    def _giving_up(self) -> Iterator[Fault]:
        if missed := coaching_of(self.history.rules).way_on(self.history, self.hinted):
            count, cause = missed
            if (
                wins := chances(self.player, self.history.until(count).then(cause.better))
            ) >= self.player.least:
                yield Fault(count + 1, cause, Comparison(0, wins, False))


def worth(
    player: Player, before: History, first: Line, second: Line, comparison: Comparison
) -> Message | None:
    """What the second play gains on the first. A figure is given only if no new card had a part in it."""
    ends = before.then(first), before.then(second)
    if not comparison.clear:
        return None
    if solves(player, before):
        return Message("The game can still be won after that.")
    if all(end.seen[-1] == before.seen[-1] for end in ends):
        old, new = (chances(player, end) for end in ends)
        if new - old >= CLIFF:
            return Message(
                "That leaves chances of {new:percent}, where your move left {old:percent}.", new=new, old=old
            )
    if comparison.wins < player.least:
        return Message("On what you knew, that does better on average than your move.")
    return Message("On what you knew, that wins more often than your move.")
