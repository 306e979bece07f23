"""A lost game's mistakes: the moves, other than the hint's, that a better play clearly beats."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from demilune.coach.allowance import Abandoned
from demilune.coach.coaching import Cause
from demilune.coach.hints import find_plan
from demilune.coach.history import History
from demilune.coach.judge import Comparison, Player, chances, compare, scores
from demilune.coach.registry import coaching_of
from demilune.coach.review.graph import CLIFF, Graph, falls
from demilune.rules.line import Line
from demilune.rules.message import Message, counted
from demilune.rules.position import DEAL

MOST_CLIFFS, MOST_SIFTED = 3, 4  # Moves that get a full trial.
FRESH_SEEDS = 10_000  # The first for sifting. A suspect's trial must not use the games that picked it out.


class Fault(NamedTuple):
    number: int  # Of the move, from 1.
    cause: Cause
    comparison: Comparison


class Investigation:
    def __init__(self, player: Player, history: History, effort: float, abandoned: Abandoned) -> None:
        self.player, self.history, self.effort, self.abandoned = player, history, effort, abandoned

    def faults(self, graph: Graph) -> list[Fault]:
        """Those with a short cure first, and then the costliest. Luck can hide one from the graph."""
        cliffs = [start for size, start, end in falls(graph) if size >= CLIFF and end == start + 1]
        found = [fault for count in cliffs[:MOST_CLIFFS] if (fault := self._fault(count))]
        if all(fault.cause.far for fault in found):
            found += filter(None, map(self._fault, self._sifted(graph, cliffs[:MOST_CLIFFS])))
        found += islice(self._giving_up(), 1)
        return sorted(found, key=lambda fault: (fault.cause.far, -fault.comparison.lead))

    def hinted(self, count: int) -> Line:
        return find_plan(self.history.until(count), False, self.effort, self.abandoned).line

    def _causes(self, count: int) -> Iterator[Cause]:
        history = self.history
        if not self.abandoned() and (plan := self.hinted(count))[:1] != (move := history.moves[count],):
            causes = coaching_of(history.rules).causes(history, count, plan)
            yield from (cause for cause in causes if cause.better[0] != move)

    def _fault(self, count: int) -> Fault | None:
        before, step = self.history.until(count), self.history.step(count)
        for cause in () if step.way_back else self._causes(count):
            if (comparison := compare(self.player, before, (step.move,), cause.better)).clear:
                return Fault(count + 1, cause, comparison)
        return None

    def _sifted(self, graph: Graph, tried: list[int]) -> list[int]:
        """Suspect moves. Each is played out a few times, with and without it, and the worst get more."""
        history, player, rules = self.history, self.player, self.history.rules
        # Within the greatest falls first, and where there was most to lose, in case there are too many.
        spans = sorted(falls(graph), key=lambda fall: (fall.size < CLIFF, -(graph[fall.start] or 0)))
        counts = [
            count
            for fall in spans
            if graph[fall.start] or player.least < CLIFF / 2  # This judge also ranks lost games.
            for count in range(fall.start, fall.end)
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
        """A last round of the stock with nothing played, when the hint had a way on."""
        history, end = self.history, len(self.history.moves)
        start = end - len(history.rules.stock_round(history.now))
        if (
            start < history.last_new_card
            or set(history.moves[start:]) != {DEAL}
            or history.positions[start] != history.now
        ):
            return
        count = history.followed(start, self.hinted(start))
        for cause in self._causes(count) if count < end else ():
            before = history.until(count)
            if (wins := chances(self.player, before.then(cause.better))) >= self.player.least:
                why = Message("You dealt right through the stock and stopped, but there was still a way on.")
                yield Fault(count + 1, cause._replace(habit="last-look", why=why), Comparison(0, wins, False))


def worth(
    player: Player, before: History, first: Line, second: Line, comparison: Comparison
) -> Message | None:
    """What the second play gains on the first. A figure is given only if no new card had a part in it."""
    ends = before.then(first), before.then(second)
    if not comparison.clear:
        return None
    if player.perfect and not before.has_secrets:
        return Message("The game can still be won after that.")
    if all(end.seen[-1] == before.seen[-1] for end in ends):
        old, new = (chances(player, end) for end in ends)
        if new - old >= CLIFF:
            return Message(
                "That leaves chances of {new:percent}, where your move left {old:percent}.", new=new, old=old
            )
    if not (games := round(100 * comparison.wins)):
        return Message("On what you knew, that gets further on average than your move.")
    return counted(
        "On what you knew, that wins one more game in 100 than your move.",
        "On what you knew, that wins about {count} more games in 100 than your move.",
        games,
    )
