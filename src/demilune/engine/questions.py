"""What the table may ask the coach. Each question takes a parsed request, and a check for giving up."""

from contextlib import suppress
from dataclasses import replace

from demilune.coach.allowance import ONE_ANSWER, Abandoned
from demilune.coach.hints import advice_for, find_plan
from demilune.coach.history import History, ShownWin
from demilune.coach.last_win import as_dealt as finding_as_dealt
from demilune.coach.last_win import last_win as find_last_win
from demilune.coach.outlook import figure_of, outlook_of, standstill
from demilune.coach.par import against_par
from demilune.coach.puzzles import why_lost
from demilune.coach.registry import coaching_of
from demilune.coach.review.graph import Graph
from demilune.coach.review.report import review_step
from demilune.coach.review.retry import rule_on
from demilune.coach.review.summary import last_chance, outcome
from demilune.engine.answers import as_json
from demilune.records.record import MOST_MOVES, Json, Record
from demilune.rules.errors import DemiluneError, quote
from demilune.rules.line import Line, wins
from demilune.rules.notation import read_move
from demilune.solver.search import UNWINNABLE

MOST_SHOWN_WINS = 3


def hint(request: object, abandoned: Abandoned) -> Json:
    history, fields = _read(request)
    advice = advice_for(history, find_plan(history, _flag(fields, "peek"), ONE_ANSWER, abandoned))
    return {**as_json(history.rules, advice), "why": str(advice.reason)}


def verdict(request: object, abandoned: Abandoned) -> Json:
    history, _ = _read(request)
    return dict(as_json(history.rules, outlook_of(history, abandoned)))


def chances(request: object, abandoned: Abandoned) -> Json:
    history, _ = _read(request)
    return dict(as_json(history.rules, figure_of(history)))


def review(request: object, abandoned: Abandoned) -> Json:
    history, fields = _read(request)
    graph = _read_graph(fields.get("chances"), len(history.positions))
    return dict(as_json(history.rules, review_step(history, graph, ONE_ANSWER, abandoned)))


def retry(request: object, abandoned: Abandoned) -> Json:
    """The record has the try in place of the mistake. `number`, `move` and `better` are the review's."""
    history, fields = _read(request)
    number, better, player = fields.get("number"), fields.get("better"), coaching_of(history.rules).player
    if not player or type(number) is not int or not 0 < number <= len(history.moves) or not better:
        raise DemiluneError(
            'A retry has the "number", "move" and "better" of a mistake, and a move in its place.'
        )
    old, line = read_move(history.rules, fields.get("move")), _read_line(history, better)
    for play in (old,), line:
        history.until(number - 1).then(play)  # It refuses an illegal one.
    return dict(as_json(history.rules, rule_on(player, history, number - 1, old, line, abandoned)))


def last_win(request: object, abandoned: Abandoned) -> Json:
    history, _ = _read(request)
    bounds = find_last_win(history, abandoned)
    moment, says = last_chance(history, bounds), outcome(history, bounds)
    return {"last_chance": as_json(history.rules, moment), "says": as_json(history.rules, says)}


def attempt(request: object, abandoned: Abandoned) -> Json:
    history, _ = _read(request)
    return {"lost": as_json(history.rules, why_lost(history, abandoned))}


def dead_end(request: object, abandoned: Abandoned) -> Json:
    history, _ = _read(request)
    return standstill(history, abandoned)._asdict()


def as_dealt(request: object, abandoned: Abandoned) -> Json:
    """It may peek, so the page asks only about a game that is lost."""
    history, _ = _read(request)
    return {"never_winnable": finding_as_dealt(history, abandoned) == UNWINNABLE}


def par(request: object, abandoned: Abandoned) -> Json:
    history, _ = _read(request)
    return {"shuffles": as_json(history.rules, against_par(history, abandoned))}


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
                    shown += [ShownWin(start, line)] * wins(history.rules, history.positions[0], line)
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
