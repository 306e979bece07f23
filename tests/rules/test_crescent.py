from collections import Counter

import pytest

from demilune import IllegalMove, ImpossibleLayout, Record, deal, replay
from demilune.engine.view import view

RANKS = "A23456789TJQK"
COMPLETE = {f"u{s}": [r + s for r in RANKS] for s in "CDHS"} | {
    f"d{s}": [r + s for r in RANKS[::-1]] for s in "CDHS"
}


def crescent(layout, **options):
    return Record.from_dict({"game": "crescent", "options": options, "layout": layout})


def table(options=None, **piles):
    """These piles, with every other card in p16."""
    layout = {name: cards[:1] for name, cards in COMPLETE.items()} | {n: c.split() for n, c in piles.items()}
    rest = Counter(card for cards in COMPLETE.values() for card in cards)
    rest.subtract(card for cards in layout.values() for card in cards)
    return crescent(layout | {"p16": list(rest.elements())}, **options or {})


def ending(pile, **options):
    """Everything is home except the Queen and King of hearts."""
    return crescent(COMPLETE | {"uH": COMPLETE["uH"][:-2], "p1": pile}, **options)


def after(record, *moves):
    return replay(record.play(*moves)).layout


def refusal(record, *moves):
    with pytest.raises(IllegalMove) as caught:
        record.play(*moves)
    return caught.value.rule


def test_the_deal_is_sixteen_piles_of_six_and_eight_bases():
    layout = after(deal("crescent", 9))
    assert [len(layout[f"p{n}"]) for n in range(1, 17)] == [6] * 16
    assert all(layout[name] == cards[:1] for name, cards in COMPLETE.items())


def test_the_default_options():
    assert deal("crescent", 1).options == {"shuffles": 6, "transfers": False, "hidden": False}


def test_ace_foundations_rise_and_king_foundations_fall():
    layout = after(table(p1="3H 2H", p2="JH QH"), "p1-uH", "p1-uH", "p2-dH", "p2-dH")
    assert (layout["uH"], layout["dH"]) == (["AH", "2H", "3H"], ["KH", "QH", "JH"])


@pytest.mark.parametrize(
    ("card", "move", "rule"),
    [
        ("2D", "p1-uH", "own suit"),
        ("3H", "p1-uH", "rises"),
        ("KH", "p1-uH", "rises"),
        ("JH", "p1-dH", "falls"),
        ("AH", "p1-dH", "falls"),
    ],
)
def test_a_foundation_takes_only_its_next_card(card, move, rule):
    assert rule in refusal(table(p1=card), move)


def test_a_complete_foundation_does_not_wrap():
    assert "rises" in refusal(table(p1="AH", uH=" ".join(COMPLETE["uH"])), "p1-uH")
    assert "falls" in refusal(table(p1="KH", dH=" ".join(COMPLETE["dH"])), "p1-dH")


@pytest.mark.parametrize(("card", "top"), [("5S", "6S"), ("6S", "5S"), ("AS", "KS"), ("KS", "AS")])
def test_piles_build_both_ways_and_round_the_corner(card, top):
    layout = after(table(p1=f"9D {card}", p2=top), "p1-p2")
    assert (layout["p1"], layout["p2"]) == (["9D"], [top, card])


@pytest.mark.parametrize(("pile", "top"), [("5S", "6C"), ("5S", "7S"), ("5S", "5S"), ("5S 9D", "6S")])
def test_piles_take_only_a_top_card_that_is_a_neighbour_in_suit(pile, top):
    assert "in suit, one rank" in refusal(table(p1=pile, p2=top), "p1-p2")


def test_an_empty_pile_stays_empty_and_gives_nothing():
    assert "stays empty" in refusal(table(p1="KS"), "p1-p2")
    assert "no card" in refusal(table(p1="KS"), "p2-p1")


def test_a_foundation_gives_back_any_card_but_its_base():
    record = table(p1="3H", uH="AH 2H").play("uH-p1")
    assert after(record)["p1"] == ["3H", "2H"]
    assert "never moves" in refusal(record, "uH-p1")


def test_cards_cross_between_foundations_only_with_transfers():
    meeting = {"uH": "AH 2H 3H 4H 5H 6H 7H", "dH": "KH QH JH TH 9H 8H"}
    assert "traditional rules" in refusal(table(**meeting), "uH-dH")
    assert after(table({"transfers": True}, **meeting), "uH-dH")["dH"][-2:] == ["8H", "7H"]
    assert after(table({"transfers": True}, **meeting), "dH-uH")["uH"][-2:] == ["7H", "8H"]


def test_a_transfer_must_fit_and_is_never_of_a_base():
    assert "falls" in refusal(table({"transfers": True}, uH="AH 2H"), "uH-dH")
    assert "never moves" in refusal(table({"transfers": True}, dH=" ".join(COMPLETE["dH"][:-1])), "uH-dH")


def test_a_shuffle_brings_each_bottom_card_to_the_top():
    layout = after(table(p1="4C 9D 7S", p2="8H", uH="AH 2H 3H"), "shuffle")
    assert [layout[name] for name in ("p1", "p2", "p3")] == [["9D", "7S", "4C"], ["8H"], []]
    assert layout["uH"] == ["AH", "2H", "3H"]


@pytest.mark.parametrize("shuffles", [0, 3, 9])
def test_shuffles_run_out(shuffles):
    record = deal("crescent", 1, shuffles=shuffles).play(*["shuffle"] * shuffles)
    assert "No shuffles" in refusal(record, "shuffle")


def test_complete_foundations_win_and_end_the_game():
    record = ending("KH QH").play("p1-uH")
    assert replay(record).status == "playing"
    board = replay(record.play("p1-uH"))
    assert (board.status, board.legal) == ("won", [])
    assert "already won" in refusal(record, "p1-uH", "shuffle")


def test_the_game_is_lost_only_when_no_move_is_left():
    def stuck(shuffles):
        layout = COMPLETE | {"uH": COMPLETE["uH"][:-3], "p1": "JH KH QH"}
        return replay(crescent(layout, shuffles=shuffles))

    assert (stuck(0).status, stuck(0).legal) == ("lost", [])
    assert (stuck(1).status, stuck(1).legal) == ("playing", ["shuffle"])


@pytest.mark.parametrize(("hidden", "seen"), [(False, ["KH", "QH"]), (True, [None, "QH"])])
def test_hidden_shows_only_the_top_card(hidden, seen):
    assert [card for _, card in view(ending("KH QH", hidden=hidden))["piles"][0]["cards"]] == seen


@pytest.mark.parametrize(
    ("piles", "cause"),
    [
        ({"p1": "5S"}, "5S appears 3 times"),
        ({"uH": COMPLETE["uH"][:-1]}, "lacks KH"),
        ({"uH": "AH 3H", "p1": ["2H", *COMPLETE["uH"][3:]]}, "3H is out of place in uH"),
    ],
)
def test_an_impossible_layout_names_the_card(piles, cause):
    with pytest.raises(ImpossibleLayout, match=cause):
        crescent(COMPLETE | piles)


def test_a_foundation_left_out_holds_its_base():
    layout = {name: cards for name, cards in COMPLETE.items() if name != "dS"} | {"p1": COMPLETE["dS"][1:]}
    assert after(crescent(layout))["dS"] == ["KS"]
