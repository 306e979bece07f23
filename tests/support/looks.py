"""How the page looks: its settings, its styles, and whether the board fits the window."""

from playwright.sync_api import expect

MEASURE = """() => {
    document.documentElement.classList.add("whole");  // The text beneath the table could widen the page.
    const boxes = css => [...document.querySelectorAll(css)]
        .map(e => e.getBoundingClientRect().toJSON());
    return {cards: boxes("[data-in]"), piles: boxes("[data-pile]"), felt: boxes(".felt")[0],
            controls: boxes(".controls button"), wide: document.documentElement.scrollWidth > innerWidth};
}"""


def inside(box, width, height):
    return (
        box["left"] >= 0 and box["top"] >= 0 and box["right"] <= width + 0.5 and box["bottom"] <= height + 0.5
    )


def overlap(a, b):
    return all(
        min(a[high], b[high]) > max(a[low], b[low]) for low, high in (("left", "right"), ("top", "bottom"))
    )


def check_fit(player, size):
    seen = player.page.evaluate(MEASURE)
    assert not seen["wide"]
    assert all(inside(box, *size) for box in seen["controls"])
    assert all(inside(box, seen["felt"]["right"], seen["felt"]["bottom"]) for box in seen["cards"])
    assert not any(overlap(a, b) for i, a in enumerate(seen["piles"]) for b in seen["piles"][:i])
    return seen


def check_labels(player):
    """Each caption, and the note, is in the window and clear of the piles and of the others."""
    player.ready()
    labels, piles = player.page.evaluate(
        """() => [".caption:not(:empty), .board-note", "[data-pile]"]
            .map(css => [...document.querySelectorAll(css)].map(e => e.getBoundingClientRect().toJSON()))"""
    )
    assert all(inside(box, **player.page.viewport_size) for box in labels)
    assert not any(overlap(a, b) for i, a in enumerate(labels) for b in labels[:i] + piles)


def open_settings(player):
    player.press("Menu")
    player.press("Settings")
    expect(player.page.locator("#settings")).to_be_visible()
    return player.page.locator("#settings")


def choose(player, *labels):
    dialog = open_settings(player)
    for label in labels:
        dialog.get_by_label(label, exact=label != "Four colours").click()
    player.press("Close")


def style(player, selector, name):
    return player.page.locator(selector).first.evaluate("(e, name) => getComputedStyle(e)[name]", name)
