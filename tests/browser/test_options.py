"""A game's options at the table: those newer than what a player has stored, and those that a link names."""

from dataclasses import replace

from playwright.sync_api import expect

from demilune import deal
from demilune.games import GAMES
from demilune.records.links import position_link
from demilune.site.pages import levels_of
from demilune.site.texts import read_kinds
from tests.support.stores import figures, holding, open_statistics, play, won

BEGUN = deal("crescent", 1).play("shuffle")
BEFORE_OPTIONS = replace(BEGUN, options={})
OLD_SAVE = (
    holding([play(1, BEFORE_OPTIONS)])
    + 'if (location.host) localStorage["demilune.current.crescent"] ??= "p1";'
)


def test_a_save_that_lacks_an_option_has_its_default(visit):
    player = visit("/crescent", before=OLD_SAVE)
    expect(player.page.locator("#deal")).to_have_text("Medium · Deal 1")
    for link in "/crescent?deal=1&shuffles=6", "/crescent?hidden=false", position_link(BEGUN):
        player.page.goto("about:blank")
        assert player.open(link).sees(BEGUN)
        assert list(player.games()) == ["p1"]
    player.press("New game")
    expect(player.page.locator("#new-game [name=shuffles]")).to_have_value("6")
    player.press("Deal")
    player.wait_for(0)
    dealt = player.game()
    assert dealt["record"]["options"] == BEGUN.options


def test_a_choice_that_lacks_an_option_has_its_default(visit):
    choices = {"demilune.choices.crescent": {"format": 1, "options": {"hidden": True}}}
    daily = play(1, deal("crescent", 1, shuffles=3), daily="2026-01-01")
    player = visit("/crescent?daily=2026-01-01", before=holding([daily], choices))
    player.press("New game")
    expect(player.page.locator("#new-game [name=shuffles]")).to_have_value("6")
    expect(player.page.locator("#new-game [name=hidden]")).to_be_checked()
    expect(player.page.locator("#custom-gist")).to_have_text(
        "Kind of deal: Winnable · Only the top card of each pile is face up"
    )
    player.page.locator("#new-game summary").click()
    player.page.locator("#new-game [name=transfers]").check()
    player.press("Deal")
    expect(player.page.locator("#deal")).to_contain_text("Medium · Deal")
    [dealt] = (each for each in player.games().values() if "daily" not in each)
    assert dealt["record"]["options"] == {"shuffles": 6, "transfers": True, "hidden": True}


def test_a_deal_won_before_an_option_came_is_the_same_deal(visit):
    wins = [won(1, BEFORE_OPTIONS), won(2, BEGUN), won(3, deal("crescent", 1, shuffles=3).play("shuffle"))]
    player = open_statistics(visit("/crescent", before=holding(wins)))
    figures(player, {"Won": 2, "Won again": 1})
    expect(player.page.locator("#level option")).to_have_text(["All", "Hard", "Medium"])


def test_a_link_s_options_are_dealt_though_they_have_no_deal_of_the_chosen_kind(visit):
    choices = {"demilune.choices.crescent": {"format": 1, "options": {"shuffles": 9}, "kind": "habits"}}
    player = visit("/crescent?shuffles=3", before=holding([], choices))
    assert [each["record"]["options"]["shuffles"] for each in player.games().values()] == [3]


def test_new_game_offers_no_kind_that_it_would_refuse(visit):
    player = visit("/crescent")
    player.press("New game")
    player.page.locator("#new-game summary").click()
    easy, hard = (player.page.get_by_role("radio", name=name) for name in ("Easy", "Hard"))
    gentle = player.page.get_by_role("radio", name="Gentle")
    easy.check()
    gentle.check()
    player.page.locator("#fresh-deal [name=shuffles]").select_option("2")
    expect(gentle).to_be_disabled()
    easy.check()
    expect(gentle).to_be_checked()
    hard.check()
    player.press("Deal")
    expect(player.page.locator("#deal")).to_contain_text("Hard")


def test_new_game_offers_nothing_twice():
    assert [(str(name), options) for name, _, options in levels_of(GAMES["klondike"])] == [
        ("Draw one", {"draw": 1, "passes": 0}),
        ("Draw three", {"draw": 3, "passes": 0}),
        ("Vegas one", {"draw": 1, "passes": 1}),
        ("Vegas three", {"draw": 3, "passes": 3}),
    ]
    for game in GAMES:
        names = [kind["name"] for kind in read_kinds(game).values()]
        assert len(set(names)) == len(names)
