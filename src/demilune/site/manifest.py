"""The web manifest, which lets a browser install the site as an app."""

import json
from collections.abc import Callable

from demilune.games import GAMES


def manifest(root: str, asset: Callable[[str], str]) -> bytes:
    first, second, *_ = GAMES.values()
    icons = [
        {"src": asset(f"icon-{size}.png"), "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    return json.dumps(
        {
            "name": "Demilune",
            "description": f"{first.title}, {second.title} and other solitaires, free and with no signup.",
            "id": f"{root}/",
            "start_url": f"{root}/",
            "scope": f"{root}/",
            "display": "standalone",
            "background_color": "#0b3328",
            "theme_color": "#0b3328",
            "icons": icons,
            "shortcuts": [{"name": game.title, "url": f"{root}/{name}"} for name, game in GAMES.items()],
        }
    ).encode()
