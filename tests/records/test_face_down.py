"""A typed position is the game on the player's table."""

import json

import pytest

from demilune import ImpossibleLayout, Record, deal, replay, solve
from demilune.engine.routes import answer
from demilune.engine.view import view
from demilune.records.links import position_link, read_link
from demilune.records.record import final_position, rules_of
from tests.support.asking import ask, cut, wandered
from tests.support.faults import FAULTS
from tests.support.layouts import face_down, laid
from tests.support.wins import WINS


def entered(game, options=None, **piles):
    return answer("entry", json.dumps({"game": game, "options": options, "piles": piles}))[1]


def typed_in(record):
    rules, position = rules_of(record), final_position(record)
    piles = {}
    for at, (pile, cards) in enumerate(zip(rules.piles, position.piles, strict=True)):
        down = rules.face_down(position, at)
        piles[pile.name] = f"<{' '.join(cards[:down])}> {' '.join(cards[down:])}"
    options = {**record.options, **({"shuffles": position.shuffles} if "shuffles" in record.options else {})}
    return Record.from_dict(entered(record.game, options, **piles)["view"]["record"])


@pytest.mark.parametrize("game", WINS)
def test_any_position_typed_with_its_marks_has_the_same_moves_and_verdict(game):
    won = WINS[game]
    for seed, count in enumerate(range(0, len(won.moves) - 6, len(won.moves) // 6)):
        record = wandered(cut(won, count), seed, seed)
        typed = typed_in(record)
        assert (replay(typed), face_down(typed)) == (replay(record), face_down(record))
        assert solve(typed, states=20_000).verdict == solve(record, states=20_000).verdict
        assert read_link(position_link(typed)) == typed


@pytest.mark.parametrize("name", ["klondike-typed", "klondike-walled-in", "spider-stalemate"])
def test_a_lost_position_is_not_called_winnable(name):
    assert solve(FAULTS[name], states=2_000_000).verdict == "unwinnable"


def test_the_typed_deal_is_the_numbered_one():
    assert view(FAULTS["klondike-typed"])["piles"] == view(deal("klondike", 49))["piles"]


def test_spider_with_too_few_cards_says_so():
    hint = ask("hint", FAULTS["spider-stalemate"])
    assert (hint["move"], hint["verdict"]) == (None, "unwinnable")
    assert ask("dead-end", FAULTS["spider-stalemate"])["dead_end"]


@pytest.mark.parametrize(
    "text", ["<9C> <7D> <9S> 8D", "[9c, 7d] (9♠) 8d", "＜9C 7D 9S＞8D", ["[9C]", "( 7D )", "<9S>", "8D"]]
)
def test_marks_are_read_as_people_write_them(text):
    walled = FAULTS["klondike-walled-in"]
    assert (
        Record.from_dict(walled.to_dict() | {"layout": walled.to_dict()["layout"] | {"p4": text}}) == walled
    )


@pytest.mark.parametrize(
    ("pile", "cards", "cause"),
    [
        ("p4", "<9C> <7D> <9S> <8D>", "8D cannot be face down: the top card of p4 is face up"),
        ("p4", "9C <7D> 9S 8D", "7D cannot be face down: it lies on a face-up card in p4"),
        ("fD", "<AD> 2D 3D 4D 5D 6D", "AD cannot be face down: fD shows that card"),
    ],
)
def test_a_mark_that_cannot_be_is_refused(pile, cards, cause):
    walled = FAULTS["klondike-walled-in"].to_dict()
    with pytest.raises(ImpossibleLayout, match=cause):
        Record.from_dict(walled | {"layout": walled["layout"] | {pile: cards}})
    assert "cannot be face down" in entered("klondike", **{pile: cards})["mistakes"][pile][0]


def test_a_run_that_is_partly_face_down_has_not_left_spider():
    run = "QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS"
    layout = laid("spider", "p2", p1=run, p3="KS").to_dict()["layout"]
    layout = {"p1": f"<KS> {run}", "p2": layout["p2"]}
    assert face_down(Record.from_dict({"game": "spider", "layout": layout})) == {"p1": 1}


def test_a_doubled_question_mark_is_one_card():
    findings = entered("klondike", p3="6D,??,??", p4="<? ?> 4c")
    assert findings["mistakes"]["p3"] == ["Replace each ? with the face-down card (2 to go)."]
    assert findings["columns"]["p4"] == {"words": ["?", "?", "4c"], "down": 2}
