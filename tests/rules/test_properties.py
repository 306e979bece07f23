"""What holds in every game, at any point of random play. A game in GAMES is covered by being there."""

import json
import random
import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from demilune import IllegalMove, Record, deal, read_records, replay
from demilune.engine.entry import check_entry
from demilune.engine.view import view
from demilune.games import GAMES
from demilune.records.record import final_position, positions, rules_of
from demilune.rules.notation import read_move, write_move
from demilune.rules.position import PAIR, Role
from demilune.rules.shuffle import LAST_DEAL

pytestmark = pytest.mark.parametrize("game", GAMES)


def seeded(examples):
    quick = settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=[HealthCheck.too_slow],
    )
    return lambda test: quick(given(data=st.data())(test))


def played(data, game):
    """A record of some deal, under some options, after some random legal moves."""
    options = {option.name: data.draw(st.sampled_from(option.values)) for option in GAMES[game].offered}
    record = deal(game, data.draw(st.integers(1, LAST_DEAL)), **options)
    rules, position, moves = rules_of(record), final_position(record), []
    chance = random.Random(data.draw(st.integers(0, 2**32)))
    for _ in range(data.draw(st.integers(0, 100))):
        if legal := rules.legal(position):
            move = chance.choice(legal)
            position = rules.apply(position, move)
            moves.append(write_move(rules, move))
    return replace(record, moves=tuple(moves))


def cards_in(position):
    return Counter((card.id, str(card)) for pile in position.piles for card in pile)


def spellable(rules, position):
    """Every move that can be written, with runs of up to one card more than the pile holds."""
    yield from (action.kind for action in rules.actions)
    for source, cards in zip(rules.piles, position.piles, strict=True):
        sizes = ["", *(f":{size}" for size in range(2, len(cards) + 2) if rules.moves_runs)]
        yield from (
            source.name + rules.joiner + target.name + size for target in rules.piles for size in sizes
        )


def accepts(record, move):
    try:
        record.play(move)
    except IllegalMove as error:
        assert error.number == len(record.moves) + 1
        return False
    return True


@seeded(30)
def test_cards_are_conserved(game, data):
    record = played(data, game)
    rules, tables = rules_of(record), list(map(cards_in, positions(record)))
    assert sorted(card for _, card in tables[0]) == sorted(rules.pack())
    for move, (before, after) in zip(record.moves, pairwise(tables), strict=True):
        assert not after - before
        gone = [card[0] for _, card in before - after]
        assert gone == ([gone[0]] * 2 if read_move(rules, move).kind == PAIR else [])


@seeded(30)
def test_a_record_survives_being_written_and_read(game, data):
    record = played(data, game)
    assert read_records(record.to_json()) == [record]
    assert read_records(record.to_json().upper().replace("TRUE", "true").replace("FALSE", "false")) == [
        record
    ]


@seeded(30)
def test_a_position_survives_being_typed_in(game, data):
    record = played(data, game)
    layout = replay(record).layout
    typed = Record.from_dict({"game": game, "options": record.options, "layout": layout})
    assert replay(typed).layout == layout
    assert read_records(typed.to_json()) == [typed]


@seeded(15)
def test_a_position_can_be_entered_at_the_table(game, data):
    record = played(data, game)
    rules, board = rules_of(record), replay(record)
    piles = {name: " ".join(cards) for name, cards in board.layout.items()}
    for foundation in rules.piles_of(Role.FOUNDATION):
        name = rules.piles[foundation].name
        if name != "done":  # Spider's holds several runs.
            piles[name] = " ".join(board.layout[name][-1:])
    shown = check_entry({"game": game, "options": record.options, "piles": piles})["view"]
    assert (shown and shown["record"]["layout"]) == (None if board.status == "won" else board.layout)


@seeded(15)
def test_a_muddled_entry_is_either_playable_or_explained(game, data):
    layout = replay(played(data, game)).layout
    piles = dict(zip(data.draw(st.permutations(list(layout))), map(" ".join, layout.values()), strict=True))
    for typed in piles, dict(list(piles.items())[:2]), {}:
        findings = check_entry({"game": game, "piles": typed})
        assert bool(findings["view"]) != bool(findings["mistakes"] or findings["lack"])


@seeded(15)
def test_a_move_is_accepted_exactly_when_it_is_listed(game, data):
    record = played(data, game)
    rules, board = rules_of(record), replay(record)
    position = final_position(record)
    moves = {write_move(rules, read_move(rules, text)) for text in spellable(rules, position)}
    allowed = {move for move in moves if not rules.objection(position, read_move(rules, move))}
    assert sorted(() if board.status == "won" else allowed) == sorted(board.legal)
    # Each try replays the whole game, so only a sample of the rest goes through a record.
    tried = {*board.legal, *sorted(moves)[:: len(moves) // 20 + 1]}
    assert {move for move in tried if accepts(record, move)} == set(board.legal)
    assert (board.status == "playing") == bool(board.legal)


@seeded(30)
def test_the_view_shows_every_face_up_card_and_no_other(game, data):
    record = played(data, game)
    rules, position, shown = rules_of(record), final_position(record), view(record)
    face_up = set()
    for index, (cards, pile) in enumerate(zip(position.piles, shown["piles"], strict=True)):
        down = rules.face_down(position, index)
        assert [card for _, card in pile["cards"]] == [None] * down + list(cards[down:])
        face_up.update(cards[down:])
    assert set(re.findall(r'"([A2-9TJQK][CDHS])"', json.dumps(shown | {"paired": None}))) == face_up
    labels = " ".join(move["label"] for move in shown["legal"])
    assert set(re.findall(r"\w+ of (?:clubs|diamonds|hearts|spades)", labels)) <= {
        str(c.spoken) for c in face_up
    }
    assert [move["move"] for move in shown["legal"]] == replay(record).legal


@seeded(15)
def test_cards_land_ahead_of_the_view_where_the_move_will_put_them(game, data):
    record = played(data, game)
    rules, position = rules_of(record), final_position(record)
    for legal in view(record)["legal"]:
        after = rules.apply(position, read_move(rules, legal["move"]))
        piles = zip(rules.piles, after.piles, strict=True)
        places = {card.id: pile.name for pile, cards in piles for card in cards}
        assert {grip["card"] for grip in legal["grips"]} <= {id for id, _ in legal["landings"]}
        # A run that Spider's move completes goes on from where it lands.
        assert all(places.get(id) in (pile, "done") for id, pile in legal["landings"])
