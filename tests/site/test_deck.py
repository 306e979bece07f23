"""The sprite has every part that a page may ask for, and stays small and safe to inline."""

import gzip
from collections import Counter
from importlib.resources import files
from xml.etree import ElementTree

import pytest

from demilune.site.deck import sprite

SUITS = "CDHS"
CARDS = [rank + suit for rank in "A23456789TJQK" for suit in SUITS]
ROOT = ElementTree.fromstring(sprite())
PARTS = {node.get("id"): node for node in ROOT.iter() if node.get("id")}


def expanded(node):
    """Yield every node that a browser builds for this one, following each <use>."""
    for each in node.iter():
        yield each
        if each.tag == "use":
            yield from expanded(PARTS[each.get("href").removeprefix("#")])


def drawn(name):
    return Counter(node.get("id") for node in expanded(PARTS[name]))


def test_the_sprite_is_hidden():
    assert ROOT.attrib == {"class": "sprite", "aria-hidden": "true", "width": "0", "height": "0"}


def test_the_public_parts_are_the_faces_backs_and_suits():
    assert {name for name in PARTS if not name.startswith("art-")} == {
        *(f"{size}-{card}" for size in ("card", "small", "large", "edge") for card in CARDS),
        *(f"suit-{suit}" for suit in SUITS),
        *("back", "back-lattice", "back-stars"),
    }


def test_ids_are_unique():
    assert sum("id" in node.attrib for node in ROOT.iter()) == len(PARTS)


def test_all_the_art_is_used_and_none_is_missing():
    private = {name for name in PARTS if name.startswith("art-")}
    assert {use.get("href").removeprefix("#") for use in ROOT.iter("use")} == private


@pytest.mark.parametrize("size", ["card", "small", "large", "edge"])
def test_a_face_shows_its_own_rank_and_suit_and_no_other(size):
    for rank, suit in CARDS:
        art = drawn(f"{size}-{rank}{suit}")
        assert {mark for mark in "A23456789TJQKCDHS" if art[f"art-{mark}"]} == {rank, suit}


@pytest.mark.parametrize(("rank", "count"), list(zip("23456789T", range(2, 11), strict=True)))
def test_a_number_card_has_that_many_pips_and_one_in_its_corner(rank, count):
    for suit in SUITS:
        assert drawn(f"card-{rank}{suit}")[f"art-{suit}"] == count + 1


def test_it_needs_no_styles_scripts_or_fonts():
    tags = {node.tag for node in ROOT.iter()}
    assert tags <= {"svg", "defs", "symbol", "g", "use", "path", "circle", "rect"}
    assert not any("style" in node.attrib for node in ROOT.iter())


def test_it_is_small_to_send_and_to_draw():
    assert len(sprite()) <= 54_000
    assert len(gzip.compress(sprite().encode())) <= 7_000
    assert max(drawn(name).total() for name in PARTS) <= 100


def test_the_icon_is_square():
    icon = files("demilune.site").joinpath("static/icon.svg").read_text(encoding="utf-8")
    assert ElementTree.fromstring(icon).get("viewBox") == "0 0 100 100"
