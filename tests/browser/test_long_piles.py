"""Every card of a long pile can be read on a phone. How piles fold is tested under Node."""

from collections import Counter
from itertools import pairwise

from playwright.sync_api import expect

from demilune import Record, deal
from demilune.rules.cards import pack
from tests.support.faults import FAULTS
from tests.support.looks import check_fit, inside
from tests.support.player import SIDEWAYS, UPRIGHT, saved


def readable(player, selector):
    """The faces of these cards, which must all be in the window with their rank and suit in sight."""
    cards = player.page.locator(selector).evaluate_all(
        """all => all.map(card => (
            {...card.getBoundingClientRect().toJSON(), art: card.querySelector("use").href.baseVal}))"""
    )
    assert all(inside(card, **player.page.viewport_size) for card in cards)
    for card, above in pairwise(cards):
        assert max(above["x"] - card["x"], above["y"] - card["y"]) >= int(0.28 * card["width"])
    return [card["art"][-2:] for card in cards]


def test_a_long_crescent_pile_uses_the_room_beside_it(visit):
    player = visit("/crescent", UPRIGHT, before=saved(FAULTS["crescent-long-pile"]))
    for size in player.each_size([UPRIGHT, SIDEWAYS]):
        check_fit(player, size)
        assert readable(player, "[data-in=p16]") == player.piles()["p16"]


def test_a_long_spider_column_spreads_until_the_next_touch_or_key(visit):
    player = visit("/spider", SIDEWAYS, before=saved(FAULTS["spider-long-column"]))
    page, spread = player.page, player.page.locator(".spread")
    player.ready()
    page.locator("[data-pile=p1]").focus()
    page.keyboard.press("c")
    assert readable(player, ".spread .card") == player.piles()["p1"]
    page.keyboard.press("Escape")
    expect(spread).to_have_count(0)
    player.tap("p1", depth=20)
    expect(spread).to_be_visible()
    player.tap_at(*player.spot("p2", depth=9))  # It lies under the spread cards.
    expect(spread).to_have_count(0)
    expect(page.locator(".chosen")).to_have_count(0)
    assert player.moves == 0


def test_a_folded_run_can_be_split_by_taps(visit):
    run = [rank + "S" for rank in "QJT98765432"]
    rest = sorted((Counter(pack("S" * 8)) - Counter([*run, "7S"])).elements())
    layout = {"p1": rest[:8] + run, "p2": ["7S"], "stock": rest[8:18]}  # With no stock it is a dead end.
    layout |= {f"p{n + 3}": rest[18 + n :: 8] for n in range(8)}
    player = visit("/spider", SIDEWAYS, before=saved(Record.from_dict({"game": "spider", "layout": layout})))
    expect(player.page.locator("[data-in=p1].folded")).to_have_count(9)
    player.tap("p1", depth=8)
    six = player.page.locator(".spread [data-face='6S']").bounding_box()
    player.tap_at(six["x"] + 20, six["y"] + 8)
    expect(player.page.locator(".chosen")).to_have_count(5)
    player.tap("p2")
    player.wait_for(1)
    assert player.piles()["p2"] == ["7S", *run[-5:]]


def test_a_long_waste_shows_its_last_cards_and_spreads_for_the_rest(visit):
    player = visit("/criss-cross", UPRIGHT, before=saved(deal("criss-cross", 1).play(*["deal"] * 22)))
    page, waste = player.ready().page, player.piles()["waste"]
    for size in player.each_size([UPRIGHT, SIDEWAYS]):
        assert readable(player, "[data-in=waste]:not(.buried)")[-3:] == waste[-3:], size
        box = page.locator("[data-pile=waste]").bounding_box()
        player.tap_at(box["x"] + 10, box["y"] + 40)
        expect(page.locator(".spread")).to_be_visible()
        assert readable(player, ".spread .card") == waste, size
        page.keyboard.press("Escape")
    page.locator("[data-pile=waste]").focus()
    page.keyboard.press("c")
    expect(page.locator(".spread .card")).to_have_count(22)
