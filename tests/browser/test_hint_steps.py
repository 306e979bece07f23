"""A hint's steps, and its keeping to a line that was shown."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from demilune import deal
from tests.support.asking import ask
from tests.support.layouts import laid, run
from tests.support.player import saved
from tests.support.wins import WINS


def helped(player):
    return "helped" in player.game()


def test_the_goal_is_free_and_a_plan_is_told_once(visit):
    start = deal("crescent", 2, shuffles=3)
    line = ask("hint", start)["win"]
    aims = ((at, ask("hint", start.play(*line[:at]))["aim"]) for at in range(len(line)))
    count, aim = next((at, aim) for at, aim in aims if len(aim["moves"]) == 2 and aim["sought"])
    lit = ".card.hinted"
    player = visit("/crescent", before=saved(start.play(*line[:count])))
    player.press("Hint")
    expect(player.notice).to_contain_text("You need the")
    expect(player.page.locator(lit)).to_have_count(1)
    assert not helped(player)

    player.press("Hint")
    expect(player.notice).to_contain_text(", then send")
    expect(player.page.locator(lit)).to_have_count(len(set(aim["cards"])))
    assert " from pile " in player.notice.aria_snapshot()
    assert helped(player)

    for made in 1, 2:
        player.press("Hint")
        player.press("Play it")
        player.wait_for(count + made)
    player.press("Hint")
    expect(player.notice).to_contain_text("You need the")


@pytest.mark.parametrize(
    "start", [deal("criss-cross", 221), deal("klondike", 123), deal("spider", 144, suits=1)]
)
def test_a_hint_keeps_to_a_line_that_peeked_and_says_so(visit, start):
    line = ask("verdict", start)["win"]
    player = visit(f"/{start.game}", before=saved(start))
    player.press("Coach")
    player.press("Can I still win?")
    expect(player.notice).to_contain_text("peeked")
    made = 0
    while made < 5:
        player.page.keyboard.press("h")
        expect(player.notice).to_contain_text("Coach peeked.")
        player.press("Play it")
        deals = ask("hint", start.play(*line[:made]), peek=True)["deals"]
        made += deals["times"] if deals else 1
        player.wait_for(made)
    assert player.sees(start.play(*line[:made]))


def test_a_pile_shows_its_number_while_a_hint_names_it(visit):
    won = WINS["criss-cross"]
    player = visit("/criss-cross", before=saved(replace(won, moves=won.moves[:-6])))
    numbered = player.page.locator("[data-called]")
    player.press("Hint")
    player.reach_the_move()
    [number] = re.findall(r"to pile (\d)", player.notice.text_content())
    expect(numbered).to_have_attribute("data-pile", f"p{number}")
    expect(numbered).to_have_attribute("data-called", f"pile {number}")
    player.press("Play it")
    expect(numbered).to_have_count(0)


def test_deals_in_a_row_are_one_hint_that_counts_down(visit):
    start = deal("klondike", 8).play(*["deal"] * 8)  # The whole stock has been seen.
    player = visit("/klondike", before=saved(start))
    player.press("Hint")
    expect(player.notice).to_contain_text("Deal five times:")
    expect(player.page.locator(".hinted")).to_have_attribute("data-pile", "stock")
    assert helped(player)
    player.make("deal")
    expect(player.notice).to_contain_text("Deal four times:")
    player.press("Play it")
    assert player.sees(start.play(*["deal"] * 5))
    expect(player.notice).to_be_empty()
    player.press("Undo")
    player.wait_for(9)


def test_a_hint_says_which_twin_moves(visit):
    rising, falling = "A23456789TJQK", "KQJT98765432A"
    homes = {f"u{suit}": run(suit, rising) for suit in "CDS"} | {
        f"d{suit}": run(suit, falling) for suit in "CDS"
    }
    homes |= {"uH": run("H", rising[:-2]), "dH": "KH"}
    player = visit("/crescent", before=saved(laid("crescent", "p3", p1="KH QH", p2="QH", **homes)))
    player.press("Hint")
    player.reach_the_move()
    expect(player.notice).to_contain_text(re.compile(r"Move the Q♥\S? \(pile [12]\)"))
