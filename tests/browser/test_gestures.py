"""Real taps, drags and clicks reach the table. What each one means is tested under Node, in taps.test.js."""

import random
import re
from itertools import count

import pytest
from playwright.sync_api import expect

from demilune import Record, deal, replay
from demilune.records.links import position_link
from demilune.rules.cards import RANKS
from tests.support.asking import cut
from tests.support.looks import choose
from tests.support.player import DESKTOP, PACE, UPRIGHT, WAIT, link, saved, settings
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
def test_random_moves_are_made_by_tapping_both_ends_at_any_pace_and_so_is_a_win(visit, game):
    chance, record = random.Random(1), cut(WINS[game], 0)
    player = visit(link(record), UPRIGHT, before=settings({f"taps-{game}": "choose"}))

    def tap_out(move):
        if "+" in move:
            move = "+".join(chance.sample(move.split("+"), 2))
        player.make(move, "tap", pace=chance.choice([60, 250, 900, 1700, 5000]))

    while len(record.moves) < (60 if game == "crescent" else 15) and (legal := replay(record).legal):
        tap_out(move := chance.choice(legal))
        record = record.play(move)
    assert player.sees(record)
    player.open(position_link(cut(WINS[game], -6)))
    for move in WINS[game].moves[-6:]:
        tap_out(move)
    expect(player.page.get_by_role("heading", name="You won")).to_be_visible()


def test_a_pair_is_chosen_first_and_a_covered_card_plays_nothing(visit):
    start = deal("nestor", 1)
    player, tops = visit(link(start)), {cards[-1]: name for name, cards in replay(start).layout.items()}
    player.tap(tops["7C"])
    assert tops["7D"] in lit(player)
    player.tap(tops["7D"], depth=2, after=PACE)
    assert player.kept_moves() == []
    assert lit(player) == []
    player.make(f"{tops['7D']}+{tops['7C']}", "tap")
    assert player.sees(start.play(f"{tops['7C']}+{tops['7D']}"))


def test_the_stock_asks_before_it_buries_its_own_partner(visit):
    start = deal("criss-cross", 4).play("deal", "deal")
    player = visit("/criss-cross", UPRIGHT, before=saved(start))
    player.tap("stock")
    assert lit(player) == ["waste"]
    expect(player.notice).to_contain_text("tap the stock again to deal")
    player.tap("waste", after=PACE)
    assert player.sees(start.play("stock+waste"))
    player.press("Undo")
    player.wait_for(2)
    player.tap("stock")
    player.tap("stock", after=PACE)
    assert player.sees(start.play("deal"))


def test_each_game_has_its_own_way_of_playing_which_settings_changes_and_the_lesson_tells(visit):
    start = crescent(p1="9H 2H", p2="9H AH")
    player = visit("/crescent", before=saved(start))
    player.tap("p1")
    assert (player.kept_moves(), lit(player)) == ([], ["p2", "uH"])
    player.page.mouse.click(700, 500)
    assert lit(player) == []
    choose(player, "One tap it makes the obvious move")
    player.tap("p1")
    assert player.sees(start.play("p1-uH"))

    start = next(start for n in count(1) if "p1-fC" in replay(start := deal("klondike", n)).legal)
    player.open(link(start))
    how = player.page.locator("#lesson .tapping")
    expect(how).to_have_text("One tap moves a card.")
    player.tap("p1")
    assert player.sees(start.play("p1-fC"))
    choose(player, "Choose, then place the card, then its place")
    expect(how).to_have_text("Tap a card, then where it goes.")


def test_a_long_press_on_a_lit_target_makes_the_move(visit):
    start = crescent(p1="9H 5H", p2="9H 6H")
    player = visit("/crescent", UPRIGHT, before=saved(start)).ready()
    player.tap("p1")
    x, y = player.spot("p2")
    player.devtools.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    )
    # Timers ring in order, so the hold's has rung before this one.
    player.meets(".pressed").page.evaluate("new Promise(ring => setTimeout(ring, 550))")
    player.page.evaluate(WAIT, 550)
    player.devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert player.sees(start.play("p1-p2"))
    expect(player.page.locator(".dimmed, .twin")).to_have_count(0)


def test_a_right_click_sends_a_card_home_and_nowhere_else(visit):
    start = crescent(p1="9H 2H", p2="TH AH")
    player = visit("/crescent", before=saved(start))
    player.page.mouse.click(*player.spot("p1"), button="right")
    assert player.sees(start.play("p1-uH"))
    player.page.mouse.click(*player.spot("p2"), button="right")
    assert player.kept_moves() == ["p1-uH"]


# What each sends to the centre of the element that it presses.
SCREEN_READERS = {
    "TalkBack": {"pointerType": "mouse", "width": 1, "height": 1, "pressure": 0},
    "VoiceOver": {"pointerType": "touch", "width": 1 / 3, "height": 1 / 3, "pressure": 0},
    "a click alone": None,
}
PRESS = """(pile, pointer) => {
    const {x, y, width, height} = pile.getBoundingClientRect();
    const at = {bubbles: true, clientX: Math.round(x + width / 2), clientY: Math.round(y + height / 2)};
    for (const type of pointer ? ["pointerdown", "pointerup"] : [])
        pile.dispatchEvent(new PointerEvent(type, {...at, ...pointer, pointerId: 9, isPrimary: true}));
    pile.dispatchEvent(new MouseEvent("click", at));
}"""


def test_a_screen_readers_press_is_a_press_on_the_pile(visit, subtests):
    start = deal("nestor", 1)
    player, pair = visit(link(start), UPRIGHT), replay(start).legal[0]
    player.ready()
    first, second = (player.page.locator(f"[data-pile={pile}]") for pile in pair.split("+"))
    for name, pointer in SCREEN_READERS.items():
        with subtests.test(name):
            player.page.evaluate(WAIT, 2000)
            first.evaluate(PRESS, pointer)
            expect(first).to_have_accessible_name(re.compile(", picked up"))
            expect(second).to_have_accessible_name(re.compile(", target"))
            second.evaluate(PRESS, pointer)
            assert player.sees(start.play(pair))
            player.press("Undo")
            player.wait_for(0)


def test_a_mouse_with_no_pressure_still_points_at_one_card(visit):
    start = crescent(p1="JH 4H 3H 2H")
    player = visit("/crescent", before=saved(start))
    player.page.evaluate("""() => Object.defineProperty(PointerEvent.prototype, "pressure", {value: 0})""")
    player.tap("p1", depth=3)
    expect(player.page.locator(".chosen")).to_have_count(3)


def test_two_taps_that_make_no_move_name_the_rule(visit):
    player = visit("/crescent", before=saved(crescent(uH="AH 2H")))
    player.tap("uH")
    player.tap("dH", after=PACE)
    expect(player.notice).to_contain_text("traditional")


def test_a_run_of_neighbours_moves_in_one_gesture_and_is_undone_in_one(visit):
    start = crescent(p1="JH 4H 3H 2H", p2="TH 6H 7H 8H", p3="9H")
    player = visit("/crescent", before=saved(start))
    player.tap("p1", depth=3)
    player.tap("uH", after=PACE)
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
            player.tap_at(*spot)
        else:
            player.page.mouse.dblclick(*spot)
        assert player.sees(record.play(move))
        assert player.kept_moves() == [move]


def test_three_quick_taps_on_shuffle_spend_one(visit):
    player = visit(link(deal("crescent", 1, shuffles=3)), UPRIGHT).ready()
    box = player.button("Shuffle").bounding_box()
    for wait, spent in (2000, 1), (250, 1), (250, 1), (500, 2):
        player.page.evaluate(WAIT, wait)
        player.tap_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        player.wait_for(spent)
    assert player.kept_moves() == ["shuffle"] * 2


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
