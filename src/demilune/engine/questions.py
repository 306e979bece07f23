"""What the table may ask the coach. A question takes the game, its fields, and a check for giving up."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from demilune.coach.allowance import ONE_ANSWER, Abandoned
from demilune.coach.chances import Figure, figure_of
from demilune.coach.coaching import Par
from demilune.coach.hints import Advice, Plan, advice_for, find_plan
from demilune.coach.history import History, ShownWin
from demilune.coach.last_win import as_dealt as finding_as_dealt
from demilune.coach.last_win import last_win as find_last_win
from demilune.coach.outlook import Outlook, Standstill, outlook_of, standstill
from demilune.coach.puzzles import why_lost
from demilune.coach.registry import coaching_of
from demilune.coach.review.graph import Graph
from demilune.coach.review.report import ReviewStep, review_step
from demilune.coach.review.retry import Ruling, rule_on
from demilune.coach.review.summary import Moment, last_chance, outcome
from demilune.coach.winning_line import winning_line
from demilune.engine.answers import as_json
from demilune.records.record import MOST_MOVES, Json, Record
from demilune.rules.errors import DemiluneError, quote
from demilune.rules.line import Line, wins
from demilune.rules.message import Message
from demilune.rules.notation import read_move
from demilune.solver.search import UNWINNABLE, Verdict

MOST_SHOWN_WINS = 3


class WayBack(NamedTuple):
    last_chance: Moment | None
    says: Message
    hindsight: bool  # Whether cards were unseen at the last chance.


class Attempt(NamedTuple):
    lost: Message | None


class AsDealt(NamedTuple):
    verdict: Verdict


class AgainstPar(NamedTuple):
    shuffles: Par | None


def hint(history: History, fields: Json, abandoned: Abandoned) -> Advice:
    """`lost` counts the moves after which the player was told that no win is left. A hint keeps to that."""
    told = history.until(lost) if type(lost := fields.get("lost")) is int and lost >= 0 else None
    if told and winning_line(told, ONE_ANSWER, abandoned) == UNWINNABLE:
        return advice_for(history, Plan((), "unwinnable", told.has_secrets))
    return advice_for(history, find_plan(history, _flag(fields, "peek"), ONE_ANSWER, abandoned))


def explain(history: History, fields: Json, abandoned: Abandoned) -> Advice:
    """The first move of a `win` from here, with its reason."""
    if not wins(history.rules, history.now, win := _read_line(history, fields.get("win"))):
        raise DemiluneError('"win" is a line that wins from the record’s end.')
    return advice_for(history, Plan(win, "winnable", history.has_secrets))


def verdict(history: History, fields: Json, abandoned: Abandoned) -> Outlook:
    return outlook_of(history, abandoned)


def chances(history: History, fields: Json, abandoned: Abandoned) -> Figure:
    return figure_of(history)


def review(history: History, fields: Json, abandoned: Abandoned) -> ReviewStep:
    return review_step(
        history, _read_graph(fields.get("chances"), len(history.positions)), ONE_ANSWER, abandoned
    )


def retry(history: History, fields: Json, abandoned: Abandoned) -> Ruling:
    """The record has the try in place of the mistake. `number`, `move` and `better` are the review's."""
    number, better, player = fields.get("number"), fields.get("better"), coaching_of(history.rules).player
    if not player or type(number) is not int or not 0 < number <= len(history.moves) or not better:
        raise DemiluneError(
            'A retry has the "number", "move" and "better" of a mistake, and a move in its place.'
        )
    old, line = read_move(history.rules, fields.get("move")), _read_line(history, better)
    for play in (old,), line:
        history.until(number - 1).then(play)  # It refuses an illegal one.
    return rule_on(player, history, number - 1, old, line, abandoned)


def last_win(history: History, fields: Json, abandoned: Abandoned) -> WayBack:
    bounds = find_last_win(history, abandoned)
    hindsight = history.until(max(bounds.winnable, 0)).has_secrets
    return WayBack(last_chance(history, bounds), outcome(history, bounds), hindsight)


def attempt(history: History, fields: Json, abandoned: Abandoned) -> Attempt:
    return Attempt(why_lost(history, abandoned))


def dead_end(history: History, fields: Json, abandoned: Abandoned) -> Standstill:
    return standstill(history, abandoned)


def as_dealt(history: History, fields: Json, abandoned: Abandoned) -> AsDealt:
    """It may peek, so the page asks only about a game that is lost, or after a verdict."""
    return AsDealt(finding_as_dealt(history, abandoned).verdict)


def par(history: History, fields: Json, abandoned: Abandoned) -> AgainstPar:
    return AgainstPar(coaching_of(history.rules).par(history, abandoned))


QUESTIONS: dict[str, Callable[[History, Json, Abandoned], tuple[object, ...]]] = {
    question.__name__.replace("_", "-"): question
    for question in (
        hint,
        explain,
        verdict,
        chances,
        review,
        retry,
        last_win,
        attempt,
        dead_end,
        as_dealt,
        par,
    )
}


def ask(route: str, request: object, abandoned: Abandoned) -> Json:
    history, fields = _read(request)
    return dict(as_json(history.rules, QUESTIONS[route](history, fields, abandoned)))


def _flag(fields: Json, name: str) -> bool:
    if not isinstance(value := fields.get(name, False), bool):
        raise DemiluneError(f'"{name}" is true or false, not {quote(value)}.')
    return value


def read_question(request: object) -> tuple[Record, Json]:
    """A question's record, and those of its fields that have a value."""
    if not isinstance(request, dict) or "record" not in request:
        raise DemiluneError('A question for the coach is a JSON object with a "record".')
    fields = {name: value for name, value in request.items() if value is not None}
    return Record.from_dict(request["record"]), fields


def _read(request: object) -> tuple[History, Json]:
    record, fields = read_question(request)
    history, shown = History.of(record), []
    # They come from the player's storage, where a damaged one must not cost them their hints.
    for win in fields["wins"][:MOST_SHOWN_WINS] if isinstance(fields.get("wins"), list) else ():
        with suppress(DemiluneError):
            match win:
                case {"start": int(start), "moves": str(moves)}:
                    line = _read_line(history, moves.split())
                    shown += [ShownWin(max(start, 0), line)] * wins(history.rules, history.positions[0], line)
    return replace(history, shown_wins=tuple(shown)), fields


def _read_line(history: History, moves: object) -> Line:
    if not isinstance(moves, list) or len(moves) > MOST_MOVES:
        raise DemiluneError(f"A line is a list of at most {MOST_MOVES:,} moves.")
    return tuple(read_move(history.rules, move) for move in moves)


def _read_graph(known: object, count: int) -> Graph:
    known = [None] * count if known is None else known
    if isinstance(known, list) and len(known) == count:
        numbers = [value for value in known if value is not None]
        if all(type(value) in (int, float) and 0 <= value <= 1 for value in numbers):
            return list(known)
    raise DemiluneError('"chances" is the list from the last answer, with one entry for each position.')
