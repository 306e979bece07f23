"""The hint: a winning line's first move where the coach may see every card, else a fair or simple one."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from demilune.coach.fair import fair_hint
from demilune.coach.history import History, places
from demilune.coach.knowledge import has_secrets, seen
from demilune.coach.plans import aim, aims, gains
from demilune.coach.reasons import Played, explain, played, run_of_deals
from demilune.coach.registry import coach_of
from demilune.coach.simple import Advice
from demilune.coach.thinker import Thinker
from demilune.coach.winning_line import winning_line
from demilune.records.record import Json, Record
from demilune.rules.notation import read_move, write_move
from demilune.rules.position import DEAL
from demilune.solver.registry import plays_blind
from demilune.solver.search import Verdict

PATIENCE = 6  # In efforts. A script would rather wait than lose its line.
LONGEST_PLAN = 6  # Moves of simple hints, not counting deals.
_UNPROVEN: Json = {"peeked": False, "verdict": "unknown", "line": []}


class Hint(NamedTuple):
    """`why` reads after the move's name. With no move, it is a sentence."""

    move: str | None
    why: str
    peeked: bool
    verdict: Verdict


def hint(record: Record, peek: bool = False) -> Hint:
    """The next move to make, and why. It uses face-down cards only with `peek`."""
    if not isinstance(record, Record):
        raise TypeError(f"A hint takes a Record, not {type(record).__name__}. See Record.from_dict.")
    answer = find_hint(History(record), peek, PATIENCE, lambda: False)
    return Hint(*(answer[field] for field in Hint._fields))


def find_verdict(history: History, effort: float, abandoned: Callable[[], bool]) -> Json:
    rules, position = history.rules, history.now
    verdict, line = winning_line(Thinker(history, effort, abandoned), coach_of(rules).careful)
    peeked = has_secrets(history) and rules.status(position) == "playing"
    steps = explain(rules, position, line, coach_of(rules).reasons)
    if not peeked:  # A peek goes straight to the move, since its goal may lie face down.
        for step, its_aim in zip(steps, aims(rules, played(rules, position, line)), strict=True):
            step["aim"] = its_aim
    return {"verdict": verdict, "peeked": peeked, "line": steps}


def find_hint(history: History, peek: bool, effort: float, abandoned: Callable[[], bool]) -> Json:
    if history.rules.status(history.now) != "playing":
        return advise(history)
    if has_secrets(history) and not peek:
        fair = plays_blind(history.rules.name) and fair_hint(history)
        return _UNPROVEN | fair if fair else simple_hint(history)
    answer = find_verdict(history, effort, abandoned)
    if answer["line"]:
        return {**answer["line"][0], **answer}
    if answer["verdict"] == "unwinnable":
        return {"move": None, "why": "This game can no longer be won."} | answer
    simple = simple_hint(history)
    if simple["verdict"] == "unwinnable":
        return simple
    if simple["move"]:
        return simple | answer | {"why": f"{simple['why']}, though no win was found from here"}
    return simple | answer | {"why": f"No win was found from here, but one may exist. {simple['why']}"}


def simple_hint(history: History) -> Json:
    return _with_aim(history, advise(history))


def advise(history: History) -> Json:
    """The first rule of thumb that leads somewhere new."""
    rules, status = history.rules, history.rules.status(history.now)
    hint = _UNPROVEN | {"move": None}
    if status == "won":
        return hint | {"why": "The game is won.", "verdict": "winnable"}
    if status == "lost":
        return hint | {"why": "No move is left.", "verdict": "unwinnable"}
    if advice := _first_advice(history):
        return hint | {"move": write_move(rules, advice[0]), "why": advice[1]}
    if coach_of(rules).dead_end(history):
        return hint | {"why": "The moves that are left get you no further.", "verdict": "unwinnable"}
    return hint | {"why": "No simple move makes progress."}


def _first_advice(history: History) -> Advice | None:
    for move, why in coach_of(history.rules).advice(history):
        # The stock may go round again, for a card that the player passed over.
        if move == DEAL or places(history.rules.apply(history.now, move)) not in history.visited:
            return move, why
    return None


def _with_aim(history: History, hint: Json) -> Json:
    """A simple hint's plan is the hints that would follow it. It ends before they could see a new card."""
    if not hint["move"]:
        return hint
    rules, move = history.rules, read_move(history.rules, hint["move"])
    known = seen(history, len(history.moves))
    plan: list[Played] = []
    while True:
        plan.append(Played(move, history.now, rules.apply(history.now, move)))
        if gains(rules, plan[-1], known) or sum(step.move != DEAL for step in plan) == LONGEST_PLAN:
            break
        history = History(replace(history.record, moves=(*history.record.moves, write_move(rules, move))))
        if not (advice := _first_advice(history)):
            break
        move = advice[0]
    return hint | run_of_deals(rules, plan) | {"aim": aim(rules, plan, known)}
