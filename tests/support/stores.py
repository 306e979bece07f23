"""Stored plays for a visitor to arrive with, and ways to read what became of them."""

import json

from playwright.sync_api import expect

PLAY = "demilune.play."


def play(number, record, **fields):
    """A play whose number gives its id and its place in time."""
    stamps = {"started": number, "updated": number, "cursor": len(record.moves)}
    return {"format": 1, "id": f"p{number}", "revision": 1, "record": record.to_dict()} | stamps | fields


def won(number, record, **win):
    return play(number, record, won={"at": number, "moves": len(record.moves), "seconds": 60} | win)


def holding(plays, others=None):
    """A script that stores these plays and other keys, once."""
    values = {PLAY + each["id"]: each for each in plays} | (others or {})
    texts = json.dumps({key: json.dumps(value) for key, value in values.items()})
    return f"if (location.host && !localStorage.length) Object.assign(localStorage, {texts});"


def open_statistics(player):
    player.press("Menu")
    player.page.locator("#menu").get_by_role("button", name="Statistics").click()
    expect(player.page.locator("#statistics")).to_be_visible()
    return player


def figures(player, expected):
    for name, figure in expected.items():
        expect(player.page.locator(f'.figures-grid dt:text-is("{name}") + dd')).to_have_text(str(figure))
