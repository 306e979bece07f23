"""Play by keys, and what a screen reader is told."""

import re
from dataclasses import replace
from functools import cached_property

import pytest
from playwright.sync_api import expect

from demilune import Record, deal, replay
from demilune.engine.view import view
from demilune.rules.cards import Card
from tests.support.player import link, saved
from tests.support.wins import WINS

HARD = deal("crescent", 1, shuffles=3)
PAIRS = deal("criss-cross", 1).play("deal", "deal", "deal")

# Keeps all that the log is given, as a screen reader would hear it.
LISTEN = """() => {
    window.heard = [];
    const hear = ({addedNodes}) => addedNodes.forEach(line => heard.push(line.textContent));
    new MutationObserver(changes => changes.forEach(hear))
        .observe(document.querySelector("#spoken"), {childList: true});
}"""


class Typist:
    def __init__(self, player):
        self.player, self.page = player, player.page
        player.ready()
        self.page.evaluate(LISTEN)
        self.keys("ArrowRight")

    @cached_property
    def names(self):
        """The piles, in the order that the arrows visit them. It goes round once to see."""
        names = []
        while (pile := self.pile) not in names:
            names.append(pile)
            self.keys("ArrowRight")
        return names

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def hears(self, *keys):
        """Press keys, and give the one thing that is said."""
        self.page.evaluate("heard.length = 0")
        self.keys(*keys)
        self.player.until("() => heard.length")
        [line] = self.page.evaluate("heard")
        return line

    @property
    def pile(self):
        return self.page.evaluate("document.activeElement.dataset.pile")

    def go(self, pile):
        half = len(self.names) // 2  # The arrows go round, so take the shorter way.
        steps = (self.names.index(pile) - self.names.index(self.pile) + half) % len(self.names) - half
        self.keys(*["ArrowRight" if steps > 0 else "ArrowLeft"] * abs(steps))

    def make(self, move):
        before = self.player.moves
        if move in ("deal", "shuffle"):
            self.keys(move[0])
        else:
            source, target = sorted(re.split("[-+]", move), key=lambda pile: pile == "stock")
            self.go(source)
            self.keys("Enter")
            while self.pile != target:
                self.keys("n")
            self.keys("Enter")
        self.player.wait_for(before + 1)

    def focused_name(self):
        """The name of whatever has the focus, from the browser's accessibility tree."""
        send = self.player.devtools.send
        focus = send("Runtime.evaluate", {"expression": "document.activeElement"})["result"]["objectId"]
        tree = send("Accessibility.getPartialAXTree", {"objectId": focus, "fetchRelatives": False})
        return tree["nodes"][0]["name"]["value"]


@pytest.fixture
def sit(visit):
    return lambda record, **how: Typist(visit(f"/{record.game}", before=saved(record), **how))


def test_crescent_is_won_by_keys(visit):
    typist = Typist(visit(link(WINS["crescent"])))
    for move in WINS["crescent"].moves:
        typist.make(move)
    assert typist.player.status == "won"


def test_criss_cross_is_won_by_keys_and_the_accessibility_tree(visit):
    """The player knows no line: it asks for the moves, and takes every pair, the waste's first."""
    typist = Typist(visit("/criss-cross?deal=33"))
    said = ""
    while not re.search("You won|No moves left", said):
        pairs = re.findall(r"Pair [^,]+, ([^,]+), with [^,]+, ([^.]+)\.", typist.hears("m"))
        if not pairs:
            said = typist.hears("d")
            continue
        pair = max(pairs, key=lambda pair: "waste" in pair)
        for label in sorted(pair, key=lambda label: label == "stock"):
            while not typist.focused_name().startswith(f"{label},"):
                typist.keys("ArrowRight")
            said = typist.hears("Enter")
    assert said.endswith("You won.")
    expect(typist.player.button("New deal")).to_be_focused()
    typist.page.wait_for_function("() => !document.querySelector('#ending').getAnimations().length")
    assert typist.hears("Enter").startswith("New deal.")
    assert re.fullmatch(r"(pile \d|stock|waste), .*", typist.focused_name())


@pytest.mark.parametrize("start", [HARD.play("p13-uD", "p1-dD"), PAIRS], ids=lambda record: record.game)
def test_every_legal_move_can_be_made(sit, start):
    typist = sit(start)
    for move in replay(start).legal:
        typist.make(move)
        assert typist.player.sees(start.play(move))
        typist.keys("Control+z")
        typist.player.wait_for(len(start.moves))


def test_arrows_follow_the_piles_as_they_lie(sit):
    typist = sit(HARD)
    assert typist.names[16:] == [way + suit for suit in "CDHS" for way in "ud"]
    for _ in typist.player.each_size():
        typist.go("p8")
        for key, axis, way in ("ArrowLeft", 0, -1), ("ArrowDown", 1, 1), ("ArrowUp", 1, -1):
            before = typist.player.spot(typist.pile)
            typist.keys(key)
            assert (typist.player.spot(typist.pile)[axis] - before[axis]) * way > 0
    typist.keys("End", "ArrowRight")
    assert typist.pile == "p1"


def test_each_change_is_announced_once(sit):
    layout = {"p1": "2C", "p2": "2D", "p3": "3D", "p4": "9C", "stock": "9D 4C 4D 3C"}
    typist = sit(Record.from_dict({"game": "criss-cross", "layout": layout}))
    assert typist.focused_name() == "pile 1, two of clubs on top, 1 card, can move"
    assert typist.hears("u") == "Nothing to undo."
    assert typist.hears("Enter") == "Picked up two of clubs. It pairs with pile 2."
    assert typist.hears("Escape") == "Put back."
    pair = "two of clubs, pile 1, with two of diamonds, pile 2."
    refill = "Pile 1 gets three of clubs. Pile 2 gets four of diamonds. Stock turns up four of clubs."
    assert typist.hears("Space") == "Picked up two of clubs. It pairs with pile 2."
    typist.keys("ArrowRight")
    assert typist.hears("Space") == f"Pair {pair} {refill}"
    assert typist.hears("u").startswith(f"Undone: pair {pair}")
    assert typist.hears("r") == f"Redone: pair {pair} {refill}"
    assert typist.hears("d") == "Deal. Stock turns up nine of diamonds. Waste gets four of clubs."


def test_nothing_face_down_is_spoken(sit):
    record = deal("crescent", 1, hidden=True)
    typist = sit(record)
    assert typist.hears("c") == "Pile 1, from the top: queen of diamonds (needed), 5 cards face down."
    said = typist.hears("s")
    assert said.startswith("Shuffle. 5 shuffles left. Pile 1 turns up three of diamonds.")
    typist.keys("w")
    expect(typist.page.locator("#words")).to_be_visible()
    said += typist.page.locator("#words").aria_snapshot()
    typist.keys("Escape")
    said += typist.page.locator(".table").aria_snapshot()
    tops = {str(Card(cards[-1]).spoken) for cards in replay(record.play("shuffle")).layout.values()}
    # What a foundation needs says nothing of where that card is.
    named = re.findall(r"(?<!needs )\b\w+ of (?:clubs|diamonds|hearts|spades)", said.lower())
    assert set(named) == tops


def test_part_of_a_run_goes_to_an_empty_pile(over_http):
    """The table knows no rules, so a doctored view stands for a game with runs."""
    shown = view(HARD)
    first, second = shown["piles"][:2]
    first["liftable"], second["cards"], second["liftable"] = 3, [], 0
    ids = [id for id, _ in first["cards"]]
    shown["taps"], shown["runs"] = {}, None
    shown["legal"] = [
        {
            "move": f"p1-p2:{size}",
            "label": "a run",
            "grips": [{"card": ids[-size], "to": "p2"}],
            "landings": [[id, "p2"] for id in ids[-size:]],
        }
        for size in (2, 3)
    ]
    player = over_http("/")
    player.page.route("**/api/v1/view", lambda route: route.fulfill(json=shown))
    typist = Typist(player.open(link(HARD)))
    assert typist.hears("Enter") == "Picked up queen of clubs, a run of 3. It goes to pile 2."
    assert typist.hears("Shift+ArrowUp") == "No more can be picked up."
    assert typist.hears("Shift+ArrowDown") == "Picked up six of clubs, a run of 2. It goes to pile 2."
    typist.keys("ArrowRight")
    assert typist.focused_name() == "pile 2, empty, target"
    with player.page.expect_request("**/api/v1/view") as asked:
        typist.keys("Enter")
    assert asked.value.post_data_json["moves"] == ["p1-p2:2"]


def test_a_screen_readers_click_and_the_list_of_moves_both_play(sit):
    player = sit(PAIRS).player
    for name in "pile 2,", "stock,":
        player.page.get_by_role("button", name=name).dispatch_event("click")
    assert player.sees(PAIRS.play("p2+stock"))
    player.use_tool("The table in words")
    player.press("Deal.")
    assert player.sees(PAIRS.play("p2+stock", "deal"))


def test_single_keys_rest_in_dialogs_and_can_be_switched_off(sit):
    typist = sit(PAIRS)
    player = typist.player
    typist.keys("?", "d", "u", "Control+z")
    player.page.get_by_label("Use single keys").uncheck()
    typist.keys("Escape")
    player.reload()
    Typist(player).keys("d", "d", "?", "Control+z")
    assert player.sees(replace(PAIRS, moves=PAIRS.moves[:-1]))


def test_the_focus_outlives_the_control_that_had_it(sit):
    typist = sit(deal("criss-cross", 1).play("deal"))
    player, pile = typist.player, typist.page.locator("[data-pile=p1]")
    player.button("Undo").press("Enter")
    expect(pile).to_be_focused()
    typist.keys("h")
    player.reach_the_move()
    player.button("Play it").press("Enter")
    player.wait_for(1)
    expect(pile).to_be_focused()
    typist.keys("h")
    player.reach_the_move()
    typist.keys("p")
    player.wait_for(2)
    typist.keys("?", "Escape")
    expect(pile).to_be_focused()
    player.button("Coach").press("Enter")
    player.button("Review this game").press("Enter")
    player.button("Done").press("Enter")
    expect(player.button("Coach")).to_be_focused()
