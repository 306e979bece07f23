"""The web manifest, which lets a browser install the site as an app."""

import json
from collections.abc import Callable

from demilune.games import GAMES
from demilune.languages import current_language, prefix_of
from demilune.rules.message import Message


def manifest(root: str, asset: Callable[[str], str]) -> bytes:
    """In the current language."""
    first, second, *_ = GAMES.values()
    home = root + prefix_of(current_language())
    icons = [
        {"src": asset(f"icon-{size}.png"), "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    return json.dumps(
        {
            "name": "Demilune",
            "description": str(
                Message(
                    "{first}, {second} and other solitaires, free and with no signup.",
                    first=first.title,
                    second=second.title,
                )
            ),
            "lang": current_language(),
            "id": f"{root}/",
            "start_url": f"{home}/",
            "scope": f"{root}/",
            "display": "standalone",
            "background_color": "#0b3328",
            "theme_color": "#0b3328",
            "icons": icons,
            "shortcuts": [{"name": game.title, "url": f"{home}/{name}"} for name, game in GAMES.items()],
        }
    ).encode()
