"""The review of any game, a step at a time. Each step hands its graph on to the next."""

from typing import NamedTuple

from demilune.coach.allowance import DEEP, Abandoned, search_once
from demilune.coach.chances import chances, is_exact, meaning
from demilune.coach.coaching import Saving
from demilune.coach.habits import HABITS
from demilune.coach.history import History
from demilune.coach.judge import Player
from demilune.coach.last_win import Bounds, last_win
from demilune.coach.registry import coaching_of
from demilune.coach.review import summary
from demilune.coach.review.graph import CLIFF, Graph, falls, measure_more
from demilune.coach.review.mistakes import Fault, Investigation, worth
from demilune.coach.review.summary import Moment
from demilune.coach.review.twins import told_apart
from demilune.rules.line import Line
from demilune.rules.message import Message, passage
from demilune.rules.position import Move
from demilune.solver.search import UNWINNABLE

MOST_MISTAKES = 3


class NamedMistake(NamedTuple):
    number: int
    move: Move
    better: Line
    habit: str
    title: str
    advice: str
    why: Message
    instead: Message
    far: bool
    lead: float
    warning: Message | None  # If the deal is known to be lost even after the better play.


class ReviewStep(NamedTuple):
    chances: Graph
    exact: list[int]  # The counts at which the chances are a plain yes or no.
    meaning: Message | None
    summary: Message | None = None  # It comes with the last step, as the rest does.
    mistakes: tuple[NamedMistake, ...] = ()
    moments: tuple[Moment, ...] = ()
    last_chance: Moment | None = None
    lost_from: int | None = None  # The least count of moves after which no win is left, by proof.
    saving: Saving | None = None


def review_step(history: History, graph: Graph, effort: float, abandoned: Abandoned) -> ReviewStep:
    """`effort` is the hint's, so that the review knows what the hint would have said."""
    if not (player := coaching_of(history.rules).player):
        return _summed_up(history, ReviewStep(graph, [], None), last_win(history, abandoned), abandoned)
    if measure_more(player, history, graph, abandoned):
        return _graphed(player, history, graph)
    investigation, bounds = Investigation(player, history, effort, abandoned), last_win(history, abandoned)
    won = history.rules.won(history.now)
    faults = [] if won else investigation.faults(graph, bounds)[:MOST_MISTAKES]
    blamed = [fault.number for fault in faults]
    for count in *blamed, *(number - 1 for number in blamed):
        graph[count] = chances(player, history.until(count))
    report = _graphed(player, history, graph)
    worst = [fall for fall in falls(graph)[:1] if fall.size >= CLIFF and fall.end not in blamed]
    moments = [summary.cliff(investigation, graph, fall, report.exact) for fall in worst]
    if won and not player.perfect and not history.until(0).has_secrets:  # Otherwise a rise may be luck.
        moments[:0] = summary.high_points(graph)
    mistakes = tuple(_named(investigation, fault, bounds) for fault in faults)
    report = _summed_up(
        history, report._replace(mistakes=mistakes, moments=tuple(moments)), bounds, abandoned
    )
    if won or faults or not history.moves:
        return report
    no_mistake = Message("The coach found no single move to blame.") if bounds.lost else None
    return report._replace(
        summary=passage(report.summary, coaching_of(history.rules).acquittal(history) or no_mistake)
    )


def _graphed(player: Player, history: History, graph: Graph) -> ReviewStep:
    measured = (count for count, value in enumerate(graph) if value is not None)
    return ReviewStep(
        graph,
        [count for count in measured if is_exact(player, history.until(count))],
        meaning(player, history.until(0)),
    )


def _summed_up(history: History, report: ReviewStep, bounds: Bounds, abandoned: Abandoned) -> ReviewStep:
    coaching = coaching_of(history.rules)
    remark = coaching.remark(history, abandoned)
    if history.rules.won(history.now):
        return report._replace(
            summary=passage(Message("You won on move {number}.", number=len(history.moves)), remark),
            saving=coaching.saving(history, abandoned),
        )
    # Where no card is hidden, the last win would give a mistake's answer away.
    asked = any(mistake.number == bounds.winnable + 1 for mistake in report.mistakes)
    given_away = asked and not history.until(bounds.winnable).has_secrets
    return report._replace(
        summary=passage(coaching.progress(history), summary.outcome(history, bounds), remark),
        last_chance=None if given_away else summary.last_chance(history, bounds),
        lost_from=bounds.lost if bounds.lost < len(history.positions) else None,
    )


def _named(investigation: Investigation, fault: Fault, bounds: Bounds) -> NamedMistake:
    (number, cause, comparison), history = fault, investigation.history
    before, move = history.until(number - 1), history.moves[number - 1]
    instead = passage(cause.instead, worth(investigation.player, before, (move,), cause.better, comparison))
    why, instead = told_apart(history.step(number - 1), cause.why, instead)
    if bounds.lost == 0:
        warning = Message("Nobody could have won this deal, so this is only practice.")
    elif bounds.lost < number:
        warning = Message(
            "No win was left after move {number}, so this is only practice.", number=bounds.lost
        )
    elif search_once(history.rules, before.then(cause.better).now, DEEP) == UNWINNABLE:
        warning = Message("As the cards lay, even the better play loses this deal.")
    else:
        warning = None
    title, advice = map(str, HABITS[cause.habit])
    return NamedMistake(
        number,
        move,
        cause.better,
        cause.habit,
        title,
        advice,
        why,
        instead,
        cause.far,
        comparison.lead,
        warning,
    )
