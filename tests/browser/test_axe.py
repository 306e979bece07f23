"""axe-core finds nothing on any page that the site links to, or in any dialog."""

from pathlib import Path

from tests.support.player import saved
from tests.support.wins import WINS

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"

# Only colours differ between the schemes, so the dark one needs only their rules.
SCHEMES = {"light": {}, "dark": {"runOnly": ["color-contrast", "link-in-text-block"]}}
RUN = """async ([within, options]) => {
    const {violations} = await axe.run(within, {...options, resultTypes: ["violations"]});
    return violations.flatMap(({id, nodes}) => nodes.map(({target}) => `${id}: ${target}`));
}"""
LINKS = """() => [...document.links]
    .filter(link => link.origin === location.origin && !link.download).map(link => link.pathname)"""
OPENERS = """() => [...new Set([...document.querySelectorAll(
    ":is(.bar, .controls, #menu, footer) button[data-do]")].map(button => button.dataset.do))]"""


def faults(page, where, within="html"):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    found = []
    for scheme, options in SCHEMES.items():
        page.emulate_media(color_scheme=scheme)
        found += [f"{where}, {scheme}: {fault}" for fault in page.evaluate(RUN, [within, options])]
    return found


def dialog_faults(page, path, seen):
    """Open each new dialog by its button, which fills it. One that no button opens is shown as it stands."""
    found = []

    def check():
        for id in page.eval_on_selector_all("dialog[open]", "all => all.map(dialog => dialog.id)"):
            if id not in seen:
                seen.add(id)
                found.extend(faults(page, f"{path} #{id}", f"#{id}"))
            page.evaluate("id => document.getElementById(id).close()", id)

    def unseen():
        return set(page.eval_on_selector_all("dialog", "all => all.map(dialog => dialog.id)")) - seen

    for command in page.evaluate(OPENERS) if unseen() else []:
        page.locator(f"[data-do={command}]").first.dispatch_event("click")
        page.wait_for_timeout(150)
        check()
    for id in unseen():
        page.evaluate("id => document.getElementById(id).showModal()", id)
        check()
    return found


def test_every_page_and_dialog(visit):
    player = visit("/")
    paths, dialogs, found = ["/", "/no-such-page"], set(), []
    for path in paths:
        page = player.open(path).page
        if page.locator(".table").count():
            page.get_by_role("application").wait_for()
        paths += sorted(set(page.evaluate(LINKS)) - set(paths))
        found += faults(page, path) + dialog_faults(page, path, dialogs)
    assert {"/crescent", "/criss-cross/rules"} <= set(paths)
    assert {"menu", "new-game", "keys"} <= dialogs
    assert not found, "\n".join(found)


def test_the_ending_and_the_dock(visit):
    player = visit("/criss-cross", before=saved(WINS["criss-cross"]))
    player.button("Review").wait_for()
    assert faults(player.page, "ending", ".table") == []
    player.press("Review")
    player.button("Done").wait_for()
    assert faults(player.page, "dock", ".table") == []
