"""What earlier releases stored looks as it did on their own screens.

Branches, exports and interruptions are tested under Node, in tests/scripts/migration.test.js.
"""

import json
import re
from contextlib import suppress
from pathlib import Path

import pytest

from demilune import Record
from tests.support.player import CLOCK
from tests.support.stores import PLAY

EARLY, LATEST = ["eb23f8b", "d902c19"], "f29e1a0"
RELEASES = {
    commit: json.loads((Path(__file__).parents[1] / f"support/stored/release-{commit}.json").read_bytes())
    for commit in [*EARLY, LATEST]
}
# Some hours after the last move, so that no game's clock goes on.
THAT_DAY = f"""if (location.host) sessionStorage.now = "2026-12-31T09:00Z";
    {CLOCK} Date.now = () => new Date().getTime();"""

# The rows that differ on purpose, as changes to their text.
CHANGED = {
    # Undo leads out of a loss.
    r"Lost (Deal 79 .*)\| ": r"Unfinished \1| Continue ",
    # A Vegas game has one score.
    r"(Vegas −?\d+) · Score \d+": r"\1",
    # A row tells of one position, and not of the best in another line.
    r"(Deal 139 .*)11 pairs": r"\g<1>7 pairs",
    # A game that parted in two tabs has the longer time and the better score of the two.
    r"(Deal 51 .*)0:09": r"\g<1>0:10",
    r"(Deal 51 .*)0:06 · 2 pairs": r"\g<1>0:07 · 4 pairs",
    r"(Deal 51 .*)0:05 · 2 pairs": r"\g<1>0:06 · 4 pairs",
}
# A challenge is listed before its first move.
CHALLENGE = "In play Deal 9 31 Dec · Standard · your friend: 20 of 52 cards home | Continue Replay"
# The early releases left wins with help out of these figures, and did not show every score.
RENAMED = {"Won": "Unaided wins", "Streak": "Unaided streak", "Best streak": "Longest streak"}
SCORES = re.compile(r" · (\d+ pairs made|\d+ cards home|Score \d+)")
UNDONE = re.compile(r" · \d+ moves? undone")  # No release told of these.

FIGURES = """() => Object.fromEntries([...document.querySelectorAll("#statistics dt")].map(name =>
    [name.textContent, name.nextElementSibling.textContent]))"""
HISTORY = """() => {
    const older = document.querySelector("#older");
    while (document.querySelector("#history li") && !older.hidden) older.click();
    return [...document.querySelectorAll("#history li")].map(row =>
        [row.querySelector("p"), {textContent: "|"}, ...row.querySelectorAll("button")]
            .map(part => part.textContent).join(" "));
}"""
UNFINISHED = """() => {
    const more = document.querySelector("#unfinished > .button");
    while (document.querySelector("#unfinished li") && !more.hidden) more.click();
    return [...document.querySelectorAll("#continue, #unfinished li a")].map(link =>
        [...link.querySelectorAll("b, b ~ *")].map(part => part.textContent).join(" ")
            .replace(/^Continue /, ""));
}"""
MIGRATED = f"() => !Object.keys(localStorage).some(key => key.startsWith('{PLAY}'))"
# Copies under new ids, and then as much else as fits.
FILL = """plays => {
    let count = 0, rest = "";
    try {
        for (;; count++) {
            const play = {...plays[count % plays.length], id: `copy${count}`};
            localStorage.setItem(`demilune.play.${play.id}`, JSON.stringify(play));
        }
    } catch {}
    for (let size = 4096; size >= 1; size /= 2) {
        try { localStorage.setItem("rest", rest + "x".repeat(size)); rest = localStorage.rest; } catch {}
    }
    return count;
}"""
COUNT = """async () => {
    const done = request => new Promise(resolve => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("demilune"));
    const copies = IDBKeyRange.bound("copy", "copz");
    const count = await done(database.transaction("games").objectStore("games").count(copies));
    database.close();
    return count;
}"""


def plays_of(commit):
    return [json.loads(text) for key, text in RELEASES[commit]["storage"].items() if key.startswith(PLAY)]


@pytest.fixture
def returning(visit):
    """A visitor with all that a release stored, on the day and in the time zone that it was played."""
    players = []

    def returning(commit, path):
        storage = json.dumps(RELEASES[commit]["storage"])
        once = f"if (location.host && !localStorage.length) Object.assign(localStorage, {storage});"
        players.append(visit("/health", before=THAT_DAY + once))
        players[0].devtools.send("Emulation.setTimezoneOverride", {"timezoneId": "UTC"})
        return players[0].open(path)

    yield returning
    for player in players:
        player.devtools.send("Emulation.setTimezoneOverride", {"timezoneId": ""})


def comes_to(player, look, expected):
    with suppress(AssertionError):  # The comparison below says what differs.
        player.eventually(lambda: look() == expected)
    assert look() == expected


def check_table(player, commit, solitaire):
    """Compare a solitaire's table and Statistics with the release's own."""
    shown, page = RELEASES[commit]["tables"][solitaire], player.page
    piles = (" ".join(card or "?" for card in cards) for cards in player.piles().values())
    assert " / ".join(piles) == shown["piles"]
    # The last release's Klondike is a Vegas game, which is now called so.
    name = shown["deal"].replace("Draw one", "Vegas one") if commit == LATEST else shown["deal"]
    assert player.until("() => document.querySelector('#deal').textContent") == name

    def plain(rows):
        rows = [UNDONE.sub("", row) for row in rows]
        return [SCORES.sub("", row) for row in rows] if commit in EARLY else rows

    player.meets_judged(solitaire)
    rows = shown["history"] + [CHALLENGE] * (solitaire == "canfield")
    for old, new in CHANGED.items():
        rows = [re.sub(old, new, row) for row in rows]
    comes_to(player, lambda: plain(page.evaluate(HISTORY)), plain(rows))

    figures = dict(shown["figures"])
    if commit in EARLY:
        won = int(figures["Won"]) + int(figures.pop("With help"))
        del figures["Win rate"]
        figures = {RENAMED.get(name, name): figure for name, figure in figures.items()} | {"Won": str(won)}
    comes_to(player, lambda: {name: page.evaluate(FIGURES).get(name) for name in figures}, figures)


@pytest.mark.parametrize("commit", EARLY)
def test_an_early_release_s_tables_figures_and_histories_are_kept(returning, commit):
    player = returning(commit, "/nestor#statistics")
    check_table(player, commit, "nestor")
    check_table(player.open("/simple-pairs#statistics"), commit, "simple-pairs")
    check_table(player.open("/klondike#statistics"), commit, "klondike")
    # These releases had no points. The next one worked them out from the moves.
    comes_to(player, lambda: player.page.evaluate(FIGURES).get("Best score"), "595")


def test_the_last_release_s_home_page_tables_figures_and_histories_are_kept(returning):
    release, player = RELEASES[LATEST], returning(LATEST, "/")
    # A game is listed once, and not at all if a branch of it was won. Deals 9 and 79 are as in the history.
    branches = {"Nestor Deal 51 · 4 moves", "Nestor Deal 60 · 2 moves", "Nestor Deal 40 · 1 move"}
    listed = ["Canfield Deal 9 · 0 moves", *(row for row in release["unfinished"] if row not in branches)]
    listed.insert(listed.index("Nestor Deal 139 · 7 moves") + 1, "Nestor Deal 79 · 7 moves")
    comes_to(player, lambda: player.page.evaluate(UNFINISHED), listed)
    for solitaire in release["tables"]:
        check_table(player.open(f"/{solitaire}#statistics"), LATEST, solitaire)
    others = {key: text for key, text in release["storage"].items() if not key.startswith(PLAY)}
    assert others.items() <= player.storage().items()


def test_an_open_table_takes_in_what_an_old_tab_saves(visit):
    player = visit("/criss-cross?deal=1")
    old_tab = player.another_tab("/health")
    branches = [play for play in plays_of(LATEST) if play["record"]["deal"] == 51]
    for play in branches:
        old_tab.page.evaluate(
            "([key, text]) => localStorage[key] = text", [PLAY + play["id"], json.dumps(play)]
        )
        old_tab.until(MIGRATED)
    [game] = [game for game in player.games().values() if game["record"]["deal"] == 51]
    assert [line["moves"].split() for line in game["lines"]] == [
        play["record"]["moves"] for play in reversed(branches)
    ]


def test_a_full_store_moves_whole_and_then_has_room(visit):
    long = [play for play in plays_of(LATEST) if play["cursor"] > 100]
    stuck = next(play for play in long if "won" not in play)
    player = visit("/health")
    count = player.page.evaluate(FILL, long)
    assert count > 3000
    player.open(f"/crescent#game=copy{long.index(stuck)}").sees(Record.from_dict(stuck["record"]))
    player.until(MIGRATED)
    assert player.page.evaluate(COUNT) == count
    player.until(
        "() => document.querySelector('#unsaved').hidden && localStorage['demilune.current.crescent']"
    )
    assert (
        player.page.evaluate("localStorage.setItem('rest', 'x'.repeat(5e6)) ?? localStorage.rest.length")
        == 5e6
    )
