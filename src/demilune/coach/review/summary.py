"""What a review says apart from mistakes: how the game went, its worst fall, and its last win."""

from collections.abc import Iterator
from typing import NamedTuple

from demilune.coach.chances import fitted
from demilune.coach.history import History
from demilune.coach.judge import was_unlucky, wins
from demilune.coach.last_win import Bounds
from demilune.coach.review.graph import Fall, Graph, falls
from demilune.coach.review.mistakes import Investigation
from demilune.rules.line import Line
from demilune.rules.message import Message, counted, passage
from demilune.rules.position import DEAL

GOOD_PLAY = 0.1  # The least rise that is praised.
NEVER_CLOSE = 0.9


class Moment(NamedTuple):
    moves_made: int
    says: Message
    win: Line = ()  # From there.


def outcome(history: History, bounds: Bounds) -> Message:
    if bounds.winnable == len(history.moves):
        if history.has_secrets:
            return Message("With hindsight, a win was still there when you stopped.")
        return Message("A win was still there when you stopped.")
    if bounds.lost == 0:
        return Message("Nobody could have won this one.")
    if bounds.lost > len(history.moves):
        return Message("No win was found from where you stopped, though one may exist.")
    if 0 <= bounds.winnable < bounds.lost - 1:
        number = bounds.winnable + 1
        if history.until(bounds.winnable).has_secrets:
            return Message("With hindsight, a win was still there before move {number}.", number=number)
        return Message("A win was still there before move {number}.", number=number)
    if history.until(bounds.lost).has_secrets:
        return Message("With hindsight, no win was left after move {number}.", number=bounds.lost)
    return Message("No win was left after move {number}.", number=bounds.lost)


def last_chance(history: History, bounds: Bounds) -> Moment | None:
    if (count := bounds.winnable) < 0:
        return None
    if count == len(history.moves):
        says = Message("Here is a way to win from where you stopped.")
    elif bounds.lost == count + 1:
        says = Message("The last chance of a win was before move {number}.", number=count + 1)
    else:
        says = Message("The latest win that the coach found starts before move {number}.", number=count + 1)
    hindsight = Message("This is hindsight: it uses cards that you had not seen.")
    return Moment(count, passage(says, hindsight if history.until(count).has_secrets else None), bounds.line)


def cliff(investigation: Investigation, graph: Graph, fall: Fall, exact: list[int]) -> Moment:
    """A fall for which no mistake is named."""
    history, player, (_, start, end) = investigation.history, investigation.player, fall
    moves, before = history.moves[start:end], history.until(start)
    slots = {"first": start + 1, "number": end, "high": graph[start], "low": graph[end]}
    if end in exact:
        fell = Message("After move {number}, the game could not be won.", **slots)
    elif len(moves) > 1:
        fell = Message(
            "Moves {first} to {number} cut your chances from {high:percent} to {low:percent}.", **slots
        )
    else:
        fell = Message("Move {number} cut your chances from {high:percent} to {low:percent}.", **slots)
    if history.seen[start] != history.seen[end] and (len(moves) == 1 or set(moves) == {DEAL}):
        expected = fitted(player, before, wins(player, before, moves))
        if expected - (graph[end] or 0) >= fall.size / 2 and was_unlucky(player, before, moves):
            return Moment(end, passage(fell, Message("That was bad luck in what turned up.")))
    if history.seen[start] != history.seen[end]:
        return Moment(end, passage(fell, Message("A new card showed, so luck may have had a part.")))
    if len(moves) == 1 and investigation.was_advised(start):
        return Moment(end, passage(fell, Message("It was the coach’s own advice.")))
    if len(moves) == 1 and history.step(start).way_back:
        return Moment(end, passage(fell, Message("It could be undone by other moves, so it lost no win.")))
    return Moment(end, fell)


def high_points(graph: Graph) -> Iterator[Moment]:
    """A win's best play, and its closest call."""
    if rises := [fall for fall in falls(graph) if -fall.size >= GOOD_PLAY]:
        _, start, end = min(rises, key=lambda rise: rise.size / (rise.end - rise.start) ** 0.5)
        says = counted(
            "Your best move was move {last}: from {low:percent} to {high:percent}.",
            "Your best play was moves {first} to {last}: from {low:percent} to {high:percent}.",
            end - start,
            first=start + 1,
            last=end,
            low=graph[start],
            high=graph[end],
        )
        yield Moment(end, says)
    lowest, count = min((value, count) for count, value in enumerate(graph) if value is not None)
    if lowest >= NEVER_CLOSE:
        yield Moment(
            count, Message("It was never close: the graph falls no lower than {low:percent}.", low=lowest)
        )
    elif count:  # A hard deal is no close call.
        yield Moment(count, Message("The graph is lowest here, with chances of {low:percent}.", low=lowest))
