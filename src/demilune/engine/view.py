"""The view: all that the table needs to draw a position and take the next move, with no rules of its own."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import cast

from demilune.engine import shapes
from demilune.engine.gestures import describe_move, last_move, runs, taps
from demilune.records.record import Record, positions, rules_of
from demilune.rules.answers import Answers, Caption, Note
from demilune.rules.arrangement import Arrangement
from demilune.rules.cards import Card
from demilune.rules.errors import IllegalMove
from demilune.rules.game import Game
from demilune.rules.line import wins
from demilune.rules.notation import read_move, write_move
from demilune.rules.position import CARRY, DEAL, PAIR, SHUFFLE, Move, Position, Role

_TURNS = 4


def view(record: Record) -> shapes.View:
    rules = rules_of(record)
    passed, moves = list(positions(record)), [read_move(rules, text) for text in record.moves]
    position = passed[-1]
    legal = rules.legal(position)
    in_a_row = runs(rules, position, legal)
    ending = line if (line := rules.finish(position)) and wins(rules, position, line) else None
    answers = rules.answers(position)
    return {
        "record": cast(shapes.GameRecord, record.to_dict()),
        "status": "playing" if legal else rules.status(position),
        "shuffles": _shuffles(position, moves) if SHUFFLE in rules.actions else None,
        "deal": DEAL.kind if DEAL in legal else None,
        "mayBeStuck": bool(legal) and not ending and _nothing_to_come(rules, passed, legal),
        "optionsLeft": rules.options_left(position),
        "score": _score(rules, record, position),
        "points": rules.scores(passed, moves),
        "joiner": rules.joiner,
        "piles": [_pile(rules, position, index, answers) for index in range(len(rules.piles))],
        "note": _note(answers.note) if answers.note else None,
        "paired": [(card.id, card) for card in _paired(record)] if rules.joiner == PAIR else None,
        "arrangements": {
            "usual": _arrangements(rules, rules.arrangements),
            "large": _arrangements(rules, rules.large_print),
            "close": _arrangements(rules, rules.close_up(passed[0]) if record.layout else ()),
        },
        "legal": [describe_move(rules, position, move) for move in legal],
        "runs": None if rules.moves_runs else [describe_move(rules, position, run) for run in in_a_row],
        "taps": taps(rules, position, legal + in_a_row),
        "last": last_move(rules, passed[-2], moves[-1], position) if moves else None,
        "safe": _safe_move(rules, passed, moves, legal),
        "finish": [write_move(rules, move) for move in ending] if ending else None,
    }


def next_turns(record: Record) -> list[shapes.View]:
    """The views after each of the next few deals, for a table that is far from its engine."""
    views: list[shapes.View] = []
    with suppress(IllegalMove):
        while len(views) < _TURNS:
            views.append(view(record := replace(record, moves=(*record.moves, DEAL.kind))))
    return views


def _shuffles(position: Position, moves: list[Move]) -> shapes.Shuffles:
    made = [number for number, move in enumerate(moves, 1) if move == SHUFFLE]
    return {"move": SHUFFLE.kind, "left": position.shuffles, "made": made}


def _nothing_to_come(rules: Game, passed: list[Position], legal: list[Move]) -> bool:
    """Whether no shuffle or pair is left, and no deal can bring a card that the player has not seen."""
    position, stocks = passed[-1], rules.piles_of(Role.STOCK)
    seen = all(any(not rules.face_down(each, stock) for each in reversed(passed)) for stock in stocks)
    pairs = any(move.kind == PAIR for move in legal)
    return not (position.shuffles or pairs) and (seen or DEAL not in legal)


def _score(rules: Game, record: Record, position: Position) -> shapes.Progress:
    cards = sum(map(len, position.piles))
    if rules.joiner == PAIR:
        pairs = sum(PAIR in move for move in record.moves)
        return {"made": pairs, "of": pairs + cards // 2, "unit": "pairs made"}
    home = sum(len(position.piles[pile]) for pile in rules.piles_of(Role.FOUNDATION))
    return {"made": home, "of": cards, "unit": "cards home"}


def _note(note: Note) -> shapes.Note:
    counts = [(str(heading), count) for heading, count in note.counts]
    return shapes.Note(
        about=note.about,
        printed=str(note.printed),
        spoken=str(note.spoken),
        counts=counts,
        cards=[*note.cards],
    )


def _pile(rules: Game, position: Position, index: int, answers: Answers) -> shapes.Pile:
    pile, cards, down = rules.piles[index], position.piles[index], rules.face_down(position, index)
    wanted = rules.needs(position, index) if pile.role == Role.FOUNDATION else ()
    caption = answers.captions.get(index) or Caption(pile.caption or "", "")
    return {
        "name": pile.name,
        "role": pile.role,
        "label": str(pile.label),
        "forms": pile.label.forms(),
        "caption": str(caption.printed),
        "remark": str(caption.spoken),
        "finished": index in answers.finished,
        "marks": {str(card.id): answers.marks[card.id] for card in cards[down:] if card.id in answers.marks},
        "cards": [(card.id, card if place >= down else None) for place, card in enumerate(cards)],
        "liftable": min(rules.liftable(position, index), len(cards) - down),
        "awaits": Card(wanted[0]).printed if wanted else "",
        "tap": DEAL.kind if pile.role == Role.STOCK and DEAL in rules.actions else None,
    }


def _paired(record: Record) -> list[Card]:
    """The cards that have left the table, in the order in which they left."""
    rules = rules_of(record)
    played = zip(positions(record), (read_move(rules, text) for text in record.moves), strict=False)
    pairs = [(before, move) for before, move in played if move.kind == PAIR]
    return [before.piles[pile][-1] for before, move in pairs for pile in (move.source, move.target)]


def _arrangements(rules: Game, arrangements: Sequence[Arrangement]) -> list[shapes.Arrangement]:
    return [
        {
            "width": round(width, 3),
            "height": round(height, 3),
            "shortest": round(shortest or height, 3),
            "spots": [
                (round(spot.x, 3), round(spot.y, 3), spot.fan, rules.fanned(pile), spot.scale)
                if spot
                else None
                for pile, spot in enumerate(spots)
            ],
            "note": note,
            "bar": bar,
        }
        for width, height, spots, note, bar, shortest in arrangements
    ]


def _safe_move(rules: Game, passed: list[Position], moves: list[Move], legal: list[Move]) -> str | None:
    """A move that the table may make unasked. A card that the player took back stays where it was put."""
    position, homes = passed[-1], rules.piles_of(Role.FOUNDATION)
    safe = [move for move in legal if move.kind == CARRY and rules.safe(position, move)]
    played = zip(passed, moves, strict=False)
    taken_back = {before.piles[move.source][-1].id for before, move in played if move.source in homes}
    safe = [move for move in safe if position.piles[move.source][-1].id not in taken_back]
    return write_move(rules, safe[0]) if safe else None
