"""Each gesture has one meaning, though people tap both ends of a move whether or not they need to."""

import random
from itertools import count

import pytest
from playwright.sync_api import expect

from demilune import Record, deal, replay
from demilune.rules.cards import RANKS
from tests.support.player import DESKTOP, PACE, UPRIGHT, WAIT, link, saved
from tests.support.wins import WINS


def crescent(**piles):
    """The named hearts, with all the other cards heaped on pile 16."""
    layout = {name: cards.split() for name, cards in piles.items()}
    rest = [rank + suit for suit in "HCDS" for rank in RANKS[1:] + RANKS[:-1]]
    for name, cards in layout.items():
        for card in cards[name[0] != "p" :]:
            rest.remove(card)
    return Record.from_dict({"game": "crescent", "layout": layout | {"p16": rest}})


def lit(player):
    return player.page.eval_on_selector_all(".target", "piles => piles.map(pile => pile.dataset.pile)")


@pytest.mark.parametrize("game", WINS)
def test_a_game_is_won_by_tapping_both_ends_of_every_move(visit, game):
    player, chance = visit(link(WINS[game]), UPRIGHT), random.Random(1)
    for move in WINS[game].moves:
        player.make("+".join(chance.sample(move.split("+"), 2)) if "+" in move else move, "tap")
    assert player.status == "won"
    expect(player.page.get_by_role("heading", name="You won")).to_be_visible()


def test_a_pair_is_chosen_first_and_a_covered_card_plays_nothing(visit):
    start = deal("nestor", 1)
    player, tops = visit(link(start)), {cards[-1]: name for name, cards in replay(start).layout.items()}
    player.tap(tops["7C"])
    assert tops["7D"] in lit(player)
    player.tap(tops["7D"], depth=2, after=PACE)
    assert player.kept_moves() == []
    player.page.keyboard.press("Escape")
    player.page.mouse.click(0, 899)
    player.make(f"{tops['7D']}+{tops['7C']}", "tap")
    assert player.sees(start.play(f"{tops['7C']}+{tops['7D']}"))


def test_the_stock_asks_before_it_buries_its_own_partner(visit):
    start = deal("criss-cross", 4).play("deal", "deal")
    player = visit("/criss-cross", UPRIGHT, before=saved(start))
    player.tap("stock")
    assert lit(player) == ["waste"]
    player.tap("waste", after=PACE)
    assert player.sees(start.play("stock+waste"))
    player.press("Undo")
    player.wait_for(2)
    player.tap("stock")
    player.tap("stock", after=PACE)
    assert player.sees(start.play("deal"))


def test_a_dealt_card_stays_in_hand_for_its_partner(visit):
    start = deal("criss-cross", 1).play("deal", "deal", "deal")
    player = visit("/criss-cross", before=saved(start))
    player.tap("stock")
    player.wait_for(4)
    assert lit(player) == ["p2"]
    player.tap("p2", after=PACE)
    player.tap("waste", after=PACE)
    assert player.sees(start.play("deal", "p2+waste"))
    assert lit(player) == []


def test_a_tap_sends_a_card_home_and_the_next_tap_may_say_otherwise(visit):
    start = crescent(p1="9H 2H", p2="9H AH")
    player = visit("/crescent", before=saved(start))
    player.tap("p1")
    assert player.sees(start.play("p1-uH"))
    player.tap("uH", after=PACE)
    assert (player.kept_moves(), lit(player)) == (["p1-uH"], [])
    player.tap("uH")
    player.tap("p2", after=PACE)
    assert player.sees(start.play("p1-uH", "uH-p2"))
    player.press("Restart")
    player.wait_for(0)
    player.tap("p1")
    player.tap("p2", after=PACE)
    expect(player.page.locator("[data-in=p2]")).to_have_count(3)
    assert player.kept_moves() == ["p1-p2"]


def test_two_taps_that_make_no_move_name_the_rule(visit):
    player = visit("/crescent", before=saved(crescent(uH="AH 2H")))
    player.tap("uH")
    player.tap("dH", after=PACE)
    expect(player.notice).to_contain_text("traditional")


def test_a_run_of_neighbours_moves_in_one_gesture_and_is_undone_in_one(visit):
    start = crescent(p1="JH 4H 3H 2H", p2="TH 6H 7H 8H", p3="9H")
    player = visit("/crescent", before=saved(start))
    player.tap("p1", depth=3)
    home = start.play(*["p1-uH"] * 3)
    assert player.sees(home)
    player.drag("p2", "p3", depth=3)
    assert player.sees(home.play(*["p2-p3"] * 3))
    player.reload()
    for button, moves in ("Undo", 3), ("Undo", 0), ("Redo", 3):
        player.press(button)
        player.wait_for(moves)
    assert player.sees(home)


@pytest.mark.parametrize("size", [DESKTOP, UPRIGHT])
def test_a_double_tap_makes_one_move(visit, size):
    start = crescent(p1="3H 2H")
    for record, pile, move in (start, "p1", "p1-uH"), (deal("spider", 1), "stock", "deal"):
        player = visit(f"/{record.game}", size, before=saved(record))
        spot = player.spot(pile)
        if player.touch:
            player.tap(pile)
            player.page.evaluate(WAIT, 120)
            player.page.touchscreen.tap(*spot)
        else:
            player.page.mouse.dblclick(*spot)
        assert player.sees(record.play(move))
        assert player.kept_moves() == [move]


def test_a_finger_of_no_width_drops_an_ace_on_any_empty_foundation(visit):
    start = next(start for n in count(1) if "p1-fC" in replay(start := deal("klondike", n)).legal)
    player = visit(link(start), UPRIGHT)
    (x, y), (far_x, far_y) = player.spot("p1"), player.spot("fS")
    flat = {"radiusX": 0, "radiusY": 0, "force": 0}
    player.page.evaluate("""() => {
        for (const name of ["width", "pressure"])
            Object.defineProperty(PointerEvent.prototype, name, {value: 0});
    }""")
    strokes = [
        ("touchStart", [{"x": x, "y": y}]),
        ("touchMove", [{"x": far_x, "y": far_y}]),
        ("touchEnd", []),
    ]
    for kind, points in strokes:
        player.devtools.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [p | flat for p in points]}
        )
    assert player.sees(start.play("p1-fC"))
