"""Export and import, newer data, and storage that is full or blocked.

How games are read and merged is tested under Node, in tests/scripts.
"""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

from demilune import deal
from tests.support.player import UPRIGHT, link
from tests.support.stores import PLAY, figures, holding, open_statistics, play, won
from tests.support.wins import WINS

# Never change this file: it stands for the exports that players hold.
GOLDEN = (Path(__file__).parents[1] / "support/stored/export-format-1.json").read_text(encoding="utf-8")
WIN = WINS["criss-cross"]
DEAL = deal("criss-cross", 33)
REFUSING = """() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function () { throw new DOMException("Full.", "QuotaExceededError"); };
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
    imports(player, GOLDEN.encode(), "4 games added")
    expect(player.page.locator("#keeping-news")).to_be_in_viewport(ratio=1)
    expect(player.button("Continue Your layout")).to_be_visible()
    figures(player, {"Played": 2, "Won": 1, "Best time": "1:35"})
    expect(player.page.locator("#timer")).to_be_visible()
    player.meets_judged("criss-cross")
    before = player.games()
    imports(player, GOLDEN.encode("utf-16"), "0 games added, 0 updated, 4 already here")
    assert player.games() == before
    again = json.loads(export(player))
    assert {game["id"] for game in again["games"]} == {"golden1", "golden3", "golden4", "golden5", "golden6"}
    expect(player.page.locator("#deal")).to_have_text("Your layout")
    assert golden["settings"].items() <= again["settings"].items()
    assert golden["choices"].items() <= again["choices"].items()


def test_a_bad_file_changes_nothing_and_says_why(visit):
    player = visit("/criss-cross#statistics")
    expect(player.button("Import")).to_be_visible()
    before = player.games()
    imports(player, file_of(won(1, WIN), play(2, WIN, cursor=99)), "game 2 has no sound “cursor”")
    player.page.evaluate(REFUSING)
    imports(player, file_of(won(1, WIN)), "too full for that file. Nothing was changed")
    assert player.games() == before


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


def test_while_saving_fails_the_page_says_so_and_export_has_everything(visit):
    player = visit(link(DEAL), UPRIGHT).ready()
    strip = player.page.locator("#unsaved")
    player.games()
    player.page.evaluate(REFUSING)
    player.play(["deal"] * 2)
    expect(strip).to_contain_text("Saving is failing")
    player.press("Hint")
    player.reach_the_move()
    expect(strip).to_be_visible()
    [kept] = json.loads(export(player))["games"]
    assert kept["lines"][0]["moves"] == "deal deal"
    player.page.evaluate("() => { IDBObjectStore.prototype.put = put; }")
    player.make("deal")
    expect(strip).to_be_hidden()
    assert player.kept_moves() == ["deal"] * 3


def test_with_all_storage_blocked_play_goes_on_and_can_be_exported(over_http):
    block = """for (const name of ["localStorage", "sessionStorage", "indexedDB"])
        Object.defineProperty(window, name, {get() { throw new DOMException("No") }});"""
    player = over_http(link(DEAL), before=block)
    player.play(["deal"] * 2)
    expect(player.page.locator("#unsaved")).to_be_visible()
    [kept] = json.loads(export(player))["games"]
    assert kept["lines"][0]["moves"] == "deal deal"


def test_a_move_just_before_the_tab_closes_is_kept(visit):
    first = visit("/privacy")
    player = first.another_tab(link(DEAL))
    player.games()
    player.page.evaluate("() => { IDBObjectStore.prototype.put = () => new Promise(() => {}); }")
    player.make("deal")
    player.page.close()
    assert first.open("/criss-cross").sees(DEAL.play("deal"))


def test_a_lost_connection_to_the_database_is_opened_again(visit):
    spy = """const begin = IDBDatabase.prototype.transaction;
        IDBDatabase.prototype.transaction = function (...given) {
            return begin.apply((window.connection ??= this, this), given);
        };"""
    player = visit(link(DEAL), before=spy)
    player.make("deal")
    player.games()
    player.page.evaluate("connection.close()")
    player.make("deal")
    assert player.kept_moves() == ["deal"] * 2
    expect(player.page.locator("#unsaved")).to_be_hidden()
