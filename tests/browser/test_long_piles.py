"""Every card of a long pile can be read on a phone. How piles fold is tested under Node."""

import json
from itertools import pairwise
from pathlib import Path

import pytest
from playwright.sync_api import expect

from demilune import Record, deal
from tests.support.looks import check_fit, inside
from tests.support.player import SIDEWAYS, UPRIGHT, saved

LINES = (Path(__file__).parents[1] / "support/faults.jsonl").read_text(encoding="utf-8").splitlines()
FAULTS = {case["name"]: case["record"] for case in map(json.loads, LINES)}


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


@pytest.mark.parametrize("size", [UPRIGHT, SIDEWAYS])
def test_a_long_crescent_pile_uses_the_room_beside_it(visit, size):
    player = visit("/crescent", size, before=saved(Record.from_dict(FAULTS["crescent-long-pile"])))
    check_fit(player, size)
    assert readable(player, "[data-in=p16]") == player.piles()["p16"]


def test_a_long_spider_column_spreads_until_the_next_touch_or_key(visit):
    player = visit("/spider", SIDEWAYS, before=saved(Record.from_dict(FAULTS["spider-long-column"])))
    page, spread = player.page, player.page.locator(".spread")
    page.get_by_role("application").wait_for()
    page.locator("[data-pile=p1]").focus()
    page.keyboard.press("c")
    assert readable(player, ".spread .card") == player.piles()["p1"]
    page.keyboard.press("Escape")
    expect(spread).to_have_count(0)
    page.keyboard.press("c")
    player.tap("p2")  # It lies under the spread cards.
    expect(spread).to_have_count(0)
    expect(page.locator(".chosen")).to_have_count(0)
    assert player.moves == 0


@pytest.mark.parametrize("size", [UPRIGHT, SIDEWAYS])
def test_a_long_waste_can_be_read_in_criss_cross(visit, size):
    player = visit("/criss-cross", size, before=saved(deal("criss-cross", 1).play(*["deal"] * 22)))
    assert readable(player, "[data-in=waste]") == player.piles()["waste"]
