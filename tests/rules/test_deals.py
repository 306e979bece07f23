"""A deal number names the same cards for ever. If one of these fails, mend the code, not the test."""

import json
import zlib

import pytest

from demilune import deal, replay


@pytest.mark.parametrize(
    ("number", "first", "last"),
    [
        (1, "3D QC 2D QC 6C QD", "JS 4D QS 5C TS 6S"),
        (617, "KS JC TS 3S 9D 6D", "6C QS 5S 7D 8S 6S"),
        (31_999, "3D QS 3C JD 9H 5C", "4D 5H 8D 5D 9C 8C"),
        (32_000, "9H QD 8D 3D 3C JC", "9D AS 9S 4S 8S 5D"),
        (32_001, "8C 6H 8S 2H 9H 3C", "TD 7C 9S QS QC 5C"),
        (4_294_967_295, "2S 3H 2H JS 8D 8D", "9C 7D 2H KS QS 7D"),
    ],
)
def test_crescent(number, first, last):
    layout = replay(deal("crescent", number)).layout
    assert (layout["p1"], layout["p16"]) == (first.split(), last.split())


@pytest.mark.parametrize(
    ("number", "table", "stock_top", "stock_bottom"),
    [
        (1, "3D 6C 9H 2D", "AH 5S", "TS"),
        (617, "KS 2C 4S QC", "3H 7S", "2S"),
        (31_999, "3D 4D 2C 8D", "JS QD", "QC"),
        (32_000, "7S 4D JS 8D", "3H 6D", "AS"),
        (32_001, "4C AC JD 8H", "6S 5S", "7C"),
        (4_294_967_295, "8H JC 5H 2S", "5S 4S", "8S"),
    ],
)
def test_criss_cross(number, table, stock_top, stock_bottom):
    layout = replay(deal("criss-cross", number)).layout
    assert [layout[f"p{n}"] for n in range(1, 5)] == [[card] for card in table.split()]
    assert (layout["stock"][0], layout["stock"][-2:]) == (stock_bottom, stock_top.split())


@pytest.mark.parametrize(
    ("game", "options", "second_pile", "checksum"),
    [
        ("klondike", {}, "6C 6S", 0x88E6C5E9),
        ("spider", {"suits": 1}, "5S 8S 2S 9S 9S QS", 0x6EBD8537),
        ("spider", {"suits": 2}, "5S 8S 2S 9H 9S QS", 0x000337F2),
        ("spider", {"suits": 4}, "5H 8C 2H 9S 9C QC", 0x18FAC210),
        ("canfield", {}, "JC", 0x99F6D61A),
        ("nestor", {}, "QS 6S JD TD 7S 2C", 0x8888691B),
        ("simple-pairs", {}, "6C", 0xC4912D20),
    ],
)
def test_the_related_games(game, options, second_pile, checksum):
    layouts = [replay(deal(game, n, **options)).layout for n in (1, 617, 31_999, 32_000, 4_294_967_295)]
    assert layouts[0]["p2"] == second_pile.split()
    assert zlib.crc32(json.dumps(layouts, sort_keys=True).encode()) == checksum


def test_options_do_not_change_the_cards():
    varied = deal("crescent", 617, shuffles=0, transfers=True, hidden=True)
    assert replay(varied).layout == replay(deal("crescent", 617)).layout
    assert replay(deal("klondike", 617, draw=1)).layout == replay(deal("klondike", 617)).layout


def test_deals_without_a_number_differ():
    assert len({deal("crescent").deal for _ in range(5)}) > 1
