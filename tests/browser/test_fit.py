"""The board fits every window. The geometry itself is tested under Node, in tests/scripts."""

from dataclasses import replace

import pytest

from demilune import Record
from demilune.games import GAMES
from demilune.rules.cards import pack
from tests.support.looks import check_fit, check_labels
from tests.support.player import UPRIGHT, saved
from tests.support.wins import WINS


@pytest.mark.parametrize("game", GAMES)
def test_every_board_fits_with_cards_big_enough_to_tap(visit, game, subtests):
    player = visit(f"/{game}?deal=1", UPRIGHT)
    for size in player.each_size():
        with subtests.test(size=size):
            check_labels(player)
            seen = check_fit(player, size)
            # Spider keeps its ten columns in one row, as its players expect.
            least = 36 if (game, size) == ("spider", UPRIGHT) else 44
            assert min(card["width"] for card in seen["cards"]) >= least


def test_captions_fit_beside_a_review(visit):
    won = WINS["spider"]
    player = visit("/spider", UPRIGHT, before=saved(replace(won, moves=won.moves[:-1])))
    player.press("Coach")
    player.press("Review this game")
    player.page.wait_for_selector("[data-review]")
    for _ in player.each_size():
        check_labels(player)


def with_a_pile_of(length):
    cards = pack("CDHS") + [card for card in pack("CDHS") if card[0] not in "AK"]
    others = [f"p{n}" for n in range(1, 17) if n != 5]
    layout = {"p5": cards[:length]} | {pile: cards[length + i :: 15] for i, pile in enumerate(others)}
    return saved(Record.from_dict({"game": "crescent", "layout": layout}))


def test_a_long_pile_stays_readable(visit):
    player = visit("/crescent", UPRIGHT, before=with_a_pile_of(11))
    for size in player.each_size():
        cards = player.page.locator("[data-in=p5]")
        first, last = cards.first.bounding_box(), cards.last.bounding_box()
        assert (last["y"] - first["y"]) / 10 >= 0.3 * first["width"], size


def test_the_longest_pile_fits(visit):
    player = visit("/crescent", UPRIGHT, before=with_a_pile_of(30))
    for size in player.each_size():
        assert len(check_fit(player, size)["cards"]) == 104


def test_the_site_sets_no_cookie_and_calls_nobody_else(over_http):
    player = over_http("/")
    asked = []
    player.page.on("request", lambda request: asked.append(request.url))
    player.open("/criss-cross").make("deal")
    assert asked
    assert all(url.startswith(player.url) for url in asked)
    assert player.page.context.cookies() == []
