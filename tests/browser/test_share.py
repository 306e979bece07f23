"""Sharing links and results, opening links, and entering a position."""

from dataclasses import replace

from playwright.sync_api import expect

from demilune import deal, replay
from demilune.records.links import position_link
from tests.support.player import UPRIGHT, link, saved
from tests.support.wins import WINS

BEGUN = deal("crescent", 1, shuffles=3).play("p13-uD")
SENT = deal("crescent", 1, shuffles=9).play("p13-uD", "p8-uD")
PLAIN_HTTP = "delete Navigator.prototype.clipboard; document.execCommand = () => false;"


def choose(player, entry):
    player.use_tool(entry)


def field(player, name):
    return player.page.get_by_role("textbox", name=name, exact=True)


def test_links_are_copied(over_http):
    player = over_http("/crescent", before=saved(SENT), permissions=["clipboard-read", "clipboard-write"])
    player.press("Undo")
    choose(player, "Share")
    links = {
        "deal": "/crescent?deal=1&shuffles=9&transfers=false&hidden=false",
        "position": position_link(replace(SENT, moves=SENT.moves[:1])),
    }
    for name, path in links.items():
        player.press(f"Copy: Link to this {name}")
        expect(player.page.locator(f"[data-shares={name}]")).to_contain_text("Copied.")
        assert player.page.evaluate("navigator.clipboard.readText()") == player.url + path


def test_a_daily_result_is_shared_with_no_clipboard(visit):
    won = WINS["criss-cross"]
    daily = saved(won).replace(r"\"cursor\"", r"\"daily\": \"2026-01-02\", \"cursor\"")
    sheet = "navigator.share = async (data) => { window.sent = data; };"
    player = visit("/criss-cross", UPRIGHT, before=PLAIN_HTTP + sheet + daily)
    player.press("Share")
    player.press("Copy: Result as a challenge")
    expect(player.page.locator("#share")).to_contain_text("copy it by hand")
    expect(field(player, "Result as a challenge")).to_be_focused()
    player.press("Send: Result as a challenge")
    assert player.page.evaluate("sent.text").splitlines() == [
        "Demilune · Criss Cross · 2026-01-02",
        f"🌕 Won in {len(won.moves)} moves",
        f"{player.url}/criss-cross?daily=2026-01-02#challenge=1.26.{len(won.moves)}.0.own",
    ]


def test_a_link_opens_with_a_way_back_and_survives_a_reload(visit):
    player = visit(position_link(SENT) + ").", before=saved(BEGUN))
    assert player.sees(SENT)
    expect(player.button("My last game")).to_be_visible()
    player.make("p1-dD")
    player.reload()
    assert player.sees(SENT.play("p1-dD"))
    player.open("/privacy").open(position_link(SENT))
    assert player.sees(SENT.play("p1-dD"))
    player.press("Start afresh")
    assert player.sees(SENT) and player.button("Redo").is_enabled()
    assert [game.get("shared") for game in player.games().values()] == [True, None]
    player.reload()
    expect(player.page.locator("#deal")).to_have_text("Shared position")
    player.take_up("Deal 1")
    assert player.sees(BEGUN)


def test_links_are_followed_from_an_open_table(visit):
    player = visit("/crescent", before=saved(BEGUN))
    player.open(position_link(SENT)[:-9])
    expect(player.notice).to_contain_text("cut short")
    assert player.sees(BEGUN)
    player.open(position_link(SENT))
    assert player.sees(SENT)
    player.press("My last game")
    assert player.sees(BEGUN)
    other = deal("criss-cross", 33).play("p2+stock")
    player.page.evaluate("hash => { location.hash = hash; }", position_link(other).partition("#")[2])
    player.page.wait_for_selector("[data-game=criss-cross] [data-status]", state="attached")
    assert player.sees(other)


def test_a_position_is_corrected_kept_and_put_to_the_coach(visit):
    player = visit("/criss-cross", UPRIGHT)
    choose(player, "Enter a position")
    field(player, "pile 1").fill("10h")
    field(player, "pile 2").fill("1x")
    expect(field(player, "pile 2")).to_have_accessible_description("'1x' is not a card.")
    player.press("Ask the coach")
    expect(field(player, "pile 2")).to_be_focused()
    player.reload()
    choose(player, "Enter a position")
    expect(field(player, "pile 1")).to_have_value("10h")
    field(player, "pile 2").fill("t♠")
    player.press("Ask the coach")
    expect(player.page.locator("#coach")).to_be_visible()
    assert {pile: cards for pile, cards in player.piles().items() if cards} == {"p1": ["TH"], "p2": ["TS"]}


def test_an_entry_starts_from_the_face_up_cards(visit):
    record = deal("crescent", 1, shuffles=3, hidden=True).play("shuffle")
    player = visit("/crescent", before=saved(record))
    choose(player, "Enter a position")
    field(player, "pile 1").fill("2c")
    player.press("Start from the table")
    expect(field(player, "pile 1")).to_have_value("? ? ? ? ? " + replay(record).layout["p1"][-1])
    expect(player.page.get_by_role("combobox", name="Shuffles left")).to_have_value("2")
    player.press("Bring back what I had")
    expect(field(player, "pile 1")).to_have_value("2c")


def test_columns_are_marked_face_down_and_never_assumed_face_up(visit):
    record = deal("klondike", 49)
    player = visit(link(record), UPRIGHT)
    choose(player, "Enter a position")
    player.press("Start from the table")
    expect(field(player, "column 3")).to_have_value("<?> <?> 5D")
    for name, cards in replay(record).layout.items():
        player.page.locator(f"#entry-{name}").fill(" ".join(cards))
    expect(player.page.locator("#entry-summary")).to_have_text("Ready, with every card face up in 6 columns.")
    player.press("One more face down in column 3")
    expect(field(player, "column 3")).to_have_value("<8D> JC 5D")
    player.press("Only top cards face up")
    expect(player.page.locator("#entry-summary")).to_have_text("Ready to play.")
    player.press("Play it")
    expect(player.page.locator("#deal")).to_contain_text("Your layout")
    assert player.sees(record)


def test_a_position_with_no_move_gets_an_answer_and_no_empty_coach(visit):
    player = visit("/simple-pairs")
    choose(player, "Enter a position")
    for pile, rank in enumerate("A23456789", 1):
        player.page.locator(f"#entry-p{pile}").fill(rank + "C")
    field(player, "stock").fill(" ".join(rank + "D" for rank in "A23456789"))
    player.press("Ask the coach")
    expect(player.notice).to_contain_text("no move")
    expect(player.page.locator("#coach")).to_be_hidden()
