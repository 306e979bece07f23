"""The board fits every window. The geometry itself is tested under Node, in tests/scripts."""

import pytest

from demilune import Record
from demilune.games import GAMES
from demilune.rules.cards import pack
from tests.support.looks import check_fit, check_labels
from tests.support.player import SIZES, UPRIGHT, saved


@pytest.mark.parametrize("size", SIZES)
def test_every_board_fits_with_cards_big_enough_to_tap(visit, size, subtests):
    player = visit("/privacy", size)
    for game in GAMES:
        with subtests.test(game):
            seen = check_fit(player.open(f"/{game}?deal=1"), size)
            check_labels(player)
            # Spider keeps its ten columns in one row, as its players expect.
            least = 36 if (game, size) == ("spider", UPRIGHT) else 44
            assert min(card["width"] for card in seen["cards"]) >= least


def with_a_pile_of(length):
    cards = pack("CDHS") + [card for card in pack("CDHS") if card[0] not in "AK"]
    others = [f"p{n}" for n in range(1, 17) if n != 5]
    layout = {"p5": cards[:length]} | {pile: cards[length + i :: 15] for i, pile in enumerate(others)}
    return saved(Record.from_dict({"game": "crescent", "layout": layout}))


@pytest.mark.parametrize("size", SIZES)
def test_a_long_pile_stays_readable(visit, size):
    player = visit("/crescent", size, before=with_a_pile_of(11))
    cards = [card.bounding_box() for card in player.page.locator("[data-in=p5]").all()]
    assert (cards[-1]["y"] - cards[0]["y"]) / 10 >= 0.3 * cards[0]["width"]


@pytest.mark.parametrize("size", SIZES)
def test_the_longest_pile_fits(visit, size):
    assert len(check_fit(visit("/crescent", size, before=with_a_pile_of(30)), size)["cards"]) == 104


def test_the_board_follows_a_turned_phone(visit):
    player = visit("/crescent?deal=1", SIZES[1])
    player.page.set_viewport_size({"width": 844, "height": 340})
    player.page.wait_for_function("document.querySelector('[data-pile=p16]').offsetLeft > 700")
    check_fit(player, SIZES[2])


def test_the_site_sets_no_cookie_and_calls_nobody_else(visit):
    player = visit("/")
    asked = []
    player.page.on("request", lambda request: asked.append(request.url))
    player.open("/criss-cross").make("deal")
    assert asked
    assert all(url.startswith(player.url) for url in asked)
    assert player.page.context.cookies() == []
