"""Export and import, newer data, and storage that is full or blocked.

How a file is read and merged is tested under Node, in tests/scripts.
"""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from playwright.sync_api import expect

from demilune import deal
from tests.support.player import UPRIGHT, link
from tests.support.stores import PLAY, figures, holding, open_statistics, play, plays_in, won
from tests.support.wins import WINS

# Never change this file: it stands for the exports that players hold.
GOLDEN = (Path(__file__).parents[1] / "support/export-format-1.json").read_text(encoding="utf-8")
WIN = WINS["criss-cross"]
DEAL = deal("criss-cross", 33)
FILL = """spare => {
    let filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
        try { localStorage.filler = filler + "x".repeat(size); filler = localStorage.filler; } catch {}
    }
    localStorage.filler = filler.slice(spare);
}"""


def export(player):
    with player.page.expect_download() as download:
        player.press("Export")
    return download.value.path().read_bytes()


def imports(player, contents, says):
    with player.page.expect_file_chooser() as chooser:
        player.press("Import")
    with TemporaryDirectory() as folder:  # Playwright takes seconds to send a large file from memory.
        file = Path(folder, "games.json")
        file.write_bytes(contents)
        chooser.value.set_files(file)
        expect(player.page.locator("#statistics")).to_contain_text(says)


def file_of(*plays, **fields):
    return json.dumps({"kind": "demilune-export", "format": 1, "plays": plays} | fields).encode()


def test_format_1_imports_whole_and_again_changes_nothing(visit):
    player, golden = visit("/criss-cross#statistics", size=UPRIGHT), json.loads(GOLDEN)
    imports(player, GOLDEN.encode(), "6 games added")
    expect(player.page.locator("#keeping-news")).to_be_in_viewport(ratio=1)
    expect(player.button("Continue Your layout")).to_be_visible()
    figures(player, {"Played": 2, "Won": 1, "Best time": "1:35"})
    expect(player.page.locator("#timer")).to_be_visible()
    before = player.storage()
    imports(player, GOLDEN.encode(), "0 games added, 0 updated, 6 already here")
    assert player.storage() == before
    again = json.loads(export(player))
    plays = {each["id"]: each for each in again["plays"]}
    for each in golden["plays"]:
        # The one game in progress, begun from a link, is now on the table.
        opened = {"updated": each["updated"]} if each.get("shared") else {}
        assert plays[each["id"]] | opened == each
    expect(player.page.locator("#deal")).to_have_text("Your layout")
    assert golden["settings"].items() <= again["settings"].items()
    assert golden["choices"].items() <= again["choices"].items()


def test_a_bad_file_changes_nothing_and_says_why(visit):
    player = visit("/criss-cross#statistics")
    expect(player.button("Import")).to_be_visible()
    player.page.evaluate(FILL, 3000)
    before = player.storage()
    for contents, why in [
        (file_of(won(1, WIN), play(2, WIN, cursor=99)), "game 2 has no sound “cursor”"),
        (b" " * (20 * 2**20 + 1), "over 20 MB"),
        (file_of(*(won(n, WIN) for n in range(1, 20))), "too full for that file. Nothing was changed"),
    ]:
        imports(player, contents, why)
    assert player.storage() == before


def test_newer_data_is_left_untouched(visit):
    newer = {
        PLAY + "p1": won(1, WIN) | {"format": 2},
        PLAY + "p2": play(2, DEAL) | {"record": DEAL.to_dict() | {"format": 2}},
        "demilune.settings": {"format": 2},
        "demilune.choices.criss-cross": {"format": 2},
    }
    player = visit(link(DEAL), before=holding([], newer))
    player.press("New game")
    player.press("Deal")
    expect(player.page.locator("#new-game")).to_be_hidden()
    file = file_of(won(1, WIN), won(2, WIN), settings={"timer": True}, choices={"criss-cross": {}})
    imports(open_statistics(player), file, "2 games added")
    player.press("Reset")
    player.press("Erase them")
    figures(player, {"Played": 0})
    assert {key: json.loads(player.storage()[key]) for key in newer} == newer
    assert json.loads(export(player))["unread"].keys() == newer.keys()


@pytest.mark.parametrize("blocked", [True, False])
def test_without_storage_play_goes_on_and_can_be_exported(over_http, blocked):
    block = 'Object.defineProperty(window, "localStorage", {get() { throw new DOMException("No") }})'
    player = over_http(link(DEAL), before=block if blocked else "")
    if not blocked:
        player.page.evaluate(FILL, 0)
        player.make("deal")
        expect(player.notice).to_contain_text("full or blocked")
    else:
        expect(player.notice).to_contain_text("full or blocked")
        player.make("deal")
    player.make("deal")
    [kept] = json.loads(export(open_statistics(player)))["plays"]
    assert kept["record"]["moves"] == ["deal", "deal"]


def test_nearly_full_storage_is_announced_and_making_room_keeps_every_result(visit):
    history = [won(n, deal("criss-cross", n).play("deal")) for n in range(1, 211)]
    player = visit("/criss-cross", before=holding(history))
    player.page.evaluate(FILL, 5000)
    player.reload()
    player.press("Export or make room")
    player.press("Make room")
    player.press("Forget old moves")
    expect(player.page.locator("#keeping-news")).to_contain_text("10 old games")
    figures(player, {"Won": 210, "Best streak": 210})
    plays = plays_in(player)
    assert [n for n in range(1, 211) if not plays[f"p{n}"]["record"]["moves"]] == list(range(1, 11))
