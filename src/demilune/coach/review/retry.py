"""The ruling on a second try at a mistake, by the comparison that named it."""

from typing import Literal, NamedTuple

from demilune.coach.allowance import DEEP, ONE_ANSWER, Abandoned, search_once
from demilune.coach.hints import find_plan
from demilune.coach.history import History
from demilune.coach.judge import Player, compare, solves
from demilune.coach.registry import coaching_of
from demilune.coach.review.mistakes import worth
from demilune.coach.steps import Played
from demilune.rules.line import Line
from demilune.rules.message import Message, passage
from demilune.rules.position import Move
from demilune.solver.search import UNWINNABLE


class Ruling(NamedTuple):
    result: Literal["found", "open", "missed"]
    says: Message
    lost: bool = False  # Whether the game is proven lost after the try, whatever the try's merit.


def rule_on(
    player: Player, history: History, count: int, old: Move, better: Line, abandoned: Abandoned
) -> Ruling:
    """`history` has the try in place of the `old` move, which was made after `count` others."""
    result, says, _ = _ruling(player, history, count, old, better, abandoned)
    lost = search_once(history.rules, history.now, DEEP, abandoned) == UNWINNABLE
    if lost and result != "missed":
        says = passage(says, Message("But this deal cannot be won from here."))
    return Ruling(result, says, lost)


def _ruling(
    player: Player, history: History, count: int, old: Move, better: Line, abandoned: Abandoned
) -> Ruling:
    rules, before = history.rules, history.until(count)
    # Moves after a new card has shown could not be made on other deals of the unseen cards.
    end = next((at for at in range(count, len(history.seen)) if history.seen[at] != before.seen[-1]), None)
    tried = history.moves[count:end]
    if rules.won(history.now):
        return Ruling("found", Message("That wins the game."))
    if history.followed(count, better) == count + len(better) or history.now == before.then(better).now:
        gain = worth(player, before, (old,), better, compare(player, before, (old,), better))
        return Ruling("found", passage(Message("That is the coach’s play too."), gain))
    on_course = history.followed(count, better) == len(history.moves)
    if set(tried) == {coaching_of(rules).voice.browsing} and (on_course or history.step(count).way_back):
        return Ruling("open", Message("So far you have only dealt. Which card will you play?"))
    if tried == (old,):
        return Ruling("missed", Message("That is what you played before."))

    good_start = Ruling("open", Message("A good start. What comes next?"))
    behind, ahead = compare(player, before, tried, better), compare(player, before, (old,), tried)
    gain = worth(player, before, (old,), tried, ahead)
    # A try may lag further if it has gained more than that, but never by as much as a mistake does.
    if behind.lead <= max(ahead.lead, player.least / 2) and behind.lead < player.least:
        again = end is None and _still_open(Played.of(rules, before.now, old), history, tried)
        if again and compare(player, history, (again,), ()).clear:
            return good_start if on_course else Ruling("open", Message("That only puts the choice off."))
        return Ruling("found", passage(Message("That is about as good as the coach’s play."), gain))
    if on_course:
        return good_start
    if ahead.clear:
        return Ruling("open", passage(gain, Message("There is a better play still.")))
    hints = (
        find_plan(history.until(at), False, ONE_ANSWER, abandoned).line[:1]
        for at in range(count, count + len(tried))
    )
    if all(hint == (move,) for hint, move in zip(hints, tried, strict=True)):
        return Ruling("open", Message("The hint plays that too. Go on."))
    if solves(player, before) and search_once(rules, history.now, DEEP, abandoned) == UNWINNABLE:
        return Ruling("missed", Message("That leaves no way to win either."))
    return Ruling("missed", Message("That is not clearly better than your old move."))


def _still_open(old: Played, history: History, tried: Line) -> Move | None:
    """The old move, if it can still be made, wherever its card now lies."""
    rules = history.rules
    steps = (Played.of(rules, history.now, move) for move in rules.legal(history.now))
    if old.move.source < 0:
        return next((old.move for step in steps if step.move == old.move not in tried), None)
    alike = (step for step in steps if step.move.source >= 0 and step.move.target == old.move.target)
    return next((step.move for step in alike if step.card.id == old.card.id), None)
