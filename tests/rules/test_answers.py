"""What the view tells a player unasked, and that it gives no face-down card away."""

import random
from collections import Counter

import pytest

from demilune import Record, deal, replay
from demilune.engine.view import view
from demilune.rules.cards import RANKS
from tests.support.layouts import laid, run
from tests.support.wins import WINS


def piles(record):
    return {pile["name"]: pile for pile in view(record)["piles"]}


def marked(pile, mark):
    return [face for id, face in pile["cards"] if pile["marks"].get(str(id)) == mark]


def wander(record, moves=60):
    """Each position of a game played at random."""
    chance = random.Random(record.deal)
    yield record
    while len(record.moves) < moves and (legal := replay(record).legal):
        yield (record := record.play(chance.choice(legal)))


def crescent(options=None, **named):
    bases = {way + suit: rank + suit for way, rank in ("uA", "dK") for suit in "CDHS"}
    return laid("crescent", "p16", options, **bases | named)


def test_a_foundation_names_the_card_that_it_needs_until_it_is_finished():
    record = crescent(uH=run("H", "A23456789"), dS=run("S", RANKS[::-1]), uD=run("D", RANKS[:-1]))
    said = {
        name: (p["caption"] + p["awaits"], p["remark"], p["finished"]) for name, p in piles(record).items()
    }
    assert said["uH"] == ("↑10♥", "needs ten of hearts", False)
    assert said["dH"] == ("↓Q♥", "needs queen of hearts", False)
    assert said["uD"] == ("↑K♦", "needs king of diamonds", False)
    assert said["dS"] == ("done", "done", True)
    assert said["p1"] == ("", "", False)
    assert view(record)["note"]["spoken"] == "39 of 104 cards home"


def test_a_won_game_has_every_card_home():
    assert view(WINS["crescent"])["note"]["spoken"] == "104 of 104 cards home"
    assert sum(pile["finished"] for pile in piles(WINS["crescent"]).values()) == 8


def test_needed_cards_are_marked_at_any_depth_but_never_face_down_or_at_home():
    named = {"p1": "2C 9D QH 3C", "p2": "5S 2C", "uS": run("S", "A23456"), "dS": run("S", "KQJT987")}
    shown, hidden = piles(crescent(**named)), piles(crescent({"hidden": True}, **named))
    assert [marked(shown[name], "needed") for name in ("p1", "p2", "dS")] == [["2C", "QH"], ["2C"], []]
    assert [marked(hidden[name], "needed") for name in ("p1", "p2")] == [[], ["2C"]]


def test_a_top_card_is_marked_exactly_when_it_can_go_home():
    for record in wander(deal("crescent", 3, hidden=True)):
        homing = {move.split("-")[0] for move in replay(record).legal if "-u" in move or "-d" in move}
        assert {name for name, pile in piles(record).items() if pile["marks"]} == homing


@pytest.mark.parametrize("number", [1, 4, 5])
def test_the_ranks_still_to_come_are_those_of_the_cards_not_yet_seen(number):
    seen = set()
    for record in wander(deal("criss-cross", number)):
        shown = view(record)
        seen |= {face for pile in shown["piles"] for _, face in pile["cards"] if face}
        gone = Counter(face[0] for face in seen)
        assert shown["note"]["counts"] == [(rank.replace("T", "10"), 4 - gone[rank]) for rank in RANKS]
    assert shown["note"]["spoken"] == "still to come: nothing"


def test_the_ranks_still_to_come_are_spoken_in_an_order_that_is_not_the_stock_s():
    layout = {"p1": ["AC"], "p2": ["2C"], "p3": ["3C"], "p4": ["3D"], "stock": ["6C", "2D", "6D", "AD"]}
    note = view(Record.from_dict({"game": "criss-cross", "layout": layout}))["note"]
    assert (note["about"], note["spoken"]) == ("stock", "still to come: 1 two, 2 sixes")


def test_spider_counts_its_deals_and_its_runs():
    start = deal("spider", 1)
    left = [piles(start.play(*["deal"] * count))["stock"]["remark"] for count in (0, 4, 5)]
    assert left == ["5 deals left", "1 deal left", "0 deals left"]
    done = [piles(record)["done"]["remark"] for record in (start, WINS["spider"])]
    assert done == ["0 of 8 runs done", "8 of 8 runs done"]


def test_spider_blocks_the_cards_under_a_column_s_last_run():
    shown = piles(laid("spider", "p10", {"suits": 2}, p1="9S 8S 7H 6H", p2="5S 4S"))
    assert [marked(shown[name], "blocked") for name in ("p1", "p2", "p3")] == [["9S", "8S"], [], []]
    assert not any(pile["marks"] for pile in piles(deal("spider", 1)).values())


def test_canfield_shows_its_base_rank_from_the_deal_to_the_win():
    win = WINS["canfield"]
    notes = [view(record)["note"] for record in (deal("canfield", win.deal), win)]
    assert notes[0] == notes[1]
    note = view(laid("canfield", "stock", fH="TH JH"))["note"]
    assert (note["printed"], note["spoken"]) == ("Base rank: 10", "the base rank is ten")
