"""The web manifest, which lets a browser install the site as an app."""

import json

from demilune.games import GAMES
from demilune.languages import current_language
from demilune.rules.message import Message
from demilune.site.pages import Site


def manifest(site: Site) -> bytes:
    """In the current language."""
    first, second, *_ = GAMES.values()
    icons = [
        {
            "src": site.asset(f"icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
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
            "id": f"{site.root}/",
            "start_url": site.link("/"),
            "scope": f"{site.root}/",
            "display": "standalone",
            "background_color": "#0b3328",
            "theme_color": "#0b3328",
            "icons": icons,
            "shortcuts": [{"name": game.title, "url": site.link(f"/{name}")} for name, game in GAMES.items()],
        }
    ).encode()
