"""axe-core finds nothing on any page that the site links to, or in any dialog."""

from pathlib import Path
from urllib.parse import urlsplit

from tests.support.player import saved
from tests.support.wins import WINS

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"

COLOUR_RULES = ["color-contrast", "link-in-text-block"]
RUN = """async ([within, options]) => {
    const {violations} = await axe.run(within, {...options, resultTypes: ["violations"]});
    return violations.flatMap(({id, nodes}) => nodes.map(({target}) => `${id}: ${target}`));
}"""
# Colours cost axe the most, and pages repeat them. So each kind of text is judged where first met.
NEW_TEXT = """([within, judged]) => {
    const own = e => [e.tagName, e.matches("h2, h3") ? "" : e.id, e.classList, e.getAttributeNames()];
    const kindOf = e => (e ? `${kindOf(e.parentElement)} ${own(e)}` : "");
    const hasText = e => e.matches("input, select, textarea") ||
        [...e.childNodes].some(node => node.nodeType === Node.TEXT_NODE && node.data.trim());
    const all = [...document.querySelectorAll(`${within} *`)];
    const shown = all.filter(e => hasText(e) && e.checkVisibility());
    // Axe passes over very short text, so that cannot stand for the rest of its kind.
    const sortOf = e => `${kindOf(e)} ${e.textContent.trim().length > 3}`;
    const elements = shown.filter(e => !judged.includes(sortOf(e)));
    return {kinds: [...new Set(elements.map(sortOf))], elements};
}"""
LINKS = """() => [...document.links]
    .filter(link => link.origin === location.origin && !link.download && !link.hreflang)
    .map(link => link.pathname).filter(path => !path.endsWith(".txt"))"""
REMOVE = "parts => document.querySelectorAll(parts).forEach(part => part.remove())"
# Guides differ only in these parts, so one page can show them all without loading axe again.
TURN_TO = """async path => {
    const guide = new DOMParser().parseFromString(await (await fetch(path)).text(), "text/html");
    document.title = guide.title;
    document.querySelector("main").replaceWith(guide.querySelector("main"));
}"""

# A dialog is filled and opened by the command of its own name, or by one of these, or else shown as it is.
OPENERS = {"new-game": "new", "entry": "enter"}


def faults(page, where, judged, within="html"):
    """`judged` holds the kinds of text whose colours have been looked at, and gains those that are here."""
    if not page.evaluate("'axe' in window"):
        # Axe has to see the colours, though not the cards' art, which screen readers pass over.
        page.evaluate("document.documentElement.classList.add('shown')")
        page.evaluate(AXE.read_text(encoding="utf-8"))
    no_colours = {"rules": {rule: {"enabled": False} for rule in COLOUR_RULES}}
    found = [f"{where}: {fault}" for fault in page.evaluate(RUN, [within, no_colours])]
    new = page.evaluate_handle(NEW_TEXT, [within, judged])
    if kinds := new.evaluate("({kinds}) => kinds"):
        judged += kinds
        for scheme in "light", "dark":
            page.emulate_media(color_scheme=scheme)
            colours = page.evaluate(RUN, [new.get_property("elements"), {"runOnly": COLOUR_RULES}])
            found += [f"{where}, {scheme}: {fault}" for fault in colours]
    return found


def dialog_faults(page, path, judged, seen):
    found = []
    for id in page.eval_on_selector_all("dialog", "all => all.map(dialog => dialog.id)"):
        if id in seen:
            continue
        seen.add(id)
        dialog, opener = page.locator(f"dialog#{id}"), page.locator(f"[data-do={OPENERS.get(id, id)}]")
        if opener.count():
            opener.first.dispatch_event("click")
        else:
            dialog.evaluate("dialog => dialog.showModal()")
        dialog.wait_for()
        found += faults(page, f"{path} #{id}", judged, f"#{id}")
        dialog.evaluate("dialog => dialog.close()")
    return found


def is_guide(path):
    return path.count("/") == 2


def test_every_page_and_dialog(visit):
    player = visit("/")
    paths, judged, dialogs, found = ["/", "/no-such-page"], [], set(), []
    page = player.page
    for path in paths:
        if is_guide(path) and is_guide(urlsplit(page.url).path):
            page.evaluate(TURN_TO, path)
        else:
            player.open(path)
        if page.evaluate("!!document.querySelector('.table')"):
            player.ready()
        paths += sorted(set(page.evaluate(LINKS)) - set(paths), key=lambda path: (is_guide(path), path))
        if path != "/":  # Every page has the same footer.
            page.evaluate(REMOVE, ["footer.colophon"])
        # Each run of axe reads the whole page, so what it has judged already is taken out.
        page.evaluate(REMOVE, [".card > svg", *(f"dialog#{id}" for id in dialogs - {"menu"})])
        found += faults(page, path, judged)
        if page.evaluate("!!document.querySelector('.table')"):
            page.evaluate(REMOVE, ["#about", "footer.colophon", ".board .card"])
            found += dialog_faults(page, path, judged, dialogs)
    assert {"/crescent", "/criss-cross/rules"} <= set(paths)
    assert {"menu", "new-game", "keys"} <= dialogs
    assert not found, "\n".join(found)


def test_the_ending_and_the_dock(visit):
    player = visit("/criss-cross", before=saved(WINS["criss-cross"]))
    player.button("Review").wait_for()
    assert faults(player.page, "ending", [], ".table") == []
    player.press("Review")
    player.button("Done").wait_for()
    assert faults(player.page, "dock", [], ".table") == []


def test_plan(visit):
    player = visit("/crescent?deal=1").ready()
    for name in "Plan", "Mark", "Hearts":
        player.press(name)
    assert faults(player.page, "plan", [], ".strip") == []


def test_text_that_is_unreadable_in_the_dark_alone_is_found(visit):
    """Colours are not judged twice, and that must not hide what is new."""
    player, judged = visit("/crescent/rules"), []
    assert faults(player.page, "sound", judged) == []
    player.page.evaluate("""() => {
        const sheet = new CSSStyleSheet();
        sheet.replaceSync("@media (prefers-color-scheme: dark) { .dim { color: #333 !important } }");
        document.adoptedStyleSheets.push(sheet);
        for (const cell of document.querySelectorAll("main td")) cell.classList.add("dim");
    }""")
    found = faults(player.page, "spoiled", judged)
    assert found and all(fault.startswith("spoiled, dark: color-contrast") for fault in found)
