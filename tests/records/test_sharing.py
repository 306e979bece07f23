"""Position links, and positions that are typed in."""

import json
from base64 import urlsafe_b64decode, urlsafe_b64encode
from urllib.parse import quote

import pytest

from demilune import Record, deal, replay
from demilune.engine.routes import answer
from demilune.records.links import LONGEST_LINK, position_link, read_link
from tests.support.wins import WINS

BEGUN = deal("crescent", 1, shuffles=3).play("p13-uD")


def holding(text):
    return "#record=" + urlsafe_b64encode(text.encode()).decode()


def entry(game, piles, **options):
    status, findings = answer("entry", json.dumps({"game": game, "options": options, "piles": piles}))
    assert status == 200
    return findings


def typed(record):
    return {pile: " ".join(cards) for pile, cards in replay(record).layout.items()}


def test_a_link_is_the_compact_record_without_padding():
    path, code = position_link(deal("criss-cross", 33)).split("#record=")
    assert (path, "=" in code) == ("/criss-cross", False)
    assert (
        urlsafe_b64decode(code + "==")
        == b'{"format":1,"game":"criss-cross","options":{"open":false},"deal":33,"moves":[]}'
    )


@pytest.mark.parametrize("number", [1, 12, 123])  # Each length of padding.
def test_a_link_survives_its_travels(number):
    record = deal("crescent", number)
    link = position_link(record)
    endings = ["", ".", ").", "_", "--", "==", "%3D", "&utm_source=chat", "?x=1", "%20Look!", "。"]
    worn = [quote(link), quote(quote(link)), f"{link[:50]}\r\n {link[50:]}", *(link + end for end in endings)]
    assert [read_link(each) for each in worn] == [record] * len(worn)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (position_link(BEGUN)[:-9], "cut short"),
        ("#record=", "damaged"),
        (holding("[" * 100_000), "damaged"),
        (holding('{"format":2}'), "newer"),
        (holding('{"game":"crescent","deal":1,"moves":["p1-p1"]}'), "Move 1 (p1-p1) is illegal"),
        ("#record=" + "A" * LONGEST_LINK, "too long"),
        (7, "is text"),
    ],
    ids=range(7),
)
def test_a_bad_link_is_refused_with_its_cause(link, cause):
    status, refusal = answer("link", json.dumps(link))
    assert status in (400, 422)
    assert cause in refusal["error"]


@pytest.mark.parametrize("game", WINS)
def test_positions_from_play_can_be_typed_in(game):
    won = WINS[game]
    for count in range(0, len(won.moves), 7):
        record = deal(game, won.deal, **won.options).play(*won.moves[:count])
        entered = Record.from_dict(entry(game, typed(record), **won.options)["view"]["record"])
        assert replay(entered).layout == replay(record).layout


def test_a_foundation_needs_only_its_top_card_or_nothing():
    piles = {pile: text for pile, text in typed(BEGUN).items() if pile[0] == "p"} | {"uD": "2♦"}
    assert entry("crescent", piles)["view"]["record"]["layout"] == replay(BEGUN).layout


@pytest.mark.parametrize("text", ["10h 10s", "10♥️,10♠", "th, ts,", "THts", "10 h; 10 s.", "１０Ｈ\nTS"])
def test_cards_are_read_as_people_type_them(text):
    assert entry("criss-cross", {"waste": text})["view"]["record"]["layout"]["waste"] == ["TH", "TS"]


def test_every_mistake_is_named_at_once_beside_its_pile():
    findings = entry(
        "crescent", {"p1": "5S 11H zz", "p2": "5S 5S", "p3": "? ? 4C", "uH": "7S", "dC": "KC JC"}
    )
    copies = "Too many 5♠ (the game has 2): pile 1, pile 2."
    assert findings["mistakes"] == {
        "p1": ["'11H' is not a card.", "'zz' is not a card.", copies],
        "p2": [copies],
        "p3": ["Replace each ? with the face-down card (2 to go)."],
        "uH": ["7♠ is out of place in the rising hearts, which runs A♥, 2♥, 3♥… from the bottom."],
        "dC": ["J♣ is out of place in the falling clubs, which runs K♣, Q♣, J♣… from the bottom."],
    }
    assert findings["view"] is None


def test_missing_cards_are_listed():
    findings = entry("crescent", typed(deal("crescent", 1)) | {"p1": "QC 2D QC 6C"})
    assert (findings["missing"], findings["mistakes"], findings["view"]) == (["3♦", "Q♦"], {}, None)


def test_a_pairing_game_blames_only_the_piles_at_fault():
    assert list(entry("criss-cross", {"p2": "2C 2D", "p4": "3C 3D"})["mistakes"]) == ["p2", "p4"]
    assert list(entry("criss-cross", {"p1": "2C", "p3": "2D", "stock": "3C 3D"})["mistakes"]) == ["p2", "p4"]
    assert "leave in pairs" in entry("criss-cross", {"p1": "2C"})["lack"]
    assert entry("criss-cross", {})["view"] is None


def test_an_unreadable_entry_is_refused():
    for request in [], {"game": "crescent"}, {"piles": {}}, {"game": "crescent", "piles": {"p99": ""}}:
        assert answer("entry", json.dumps(request))[0] == 400
    assert list(entry("crescent", {"p1": 7, "p2": "2C " * 400})["mistakes"]) == ["p1", "p2"]
