"""What the site tells machines about itself: search engines, and browsers that install it."""

import json
from collections.abc import Callable, Iterable
from xml.sax.saxutils import escape

from demilune.games import GAMES


def sitemap(base: str, paths: Iterable[str]) -> bytes:
    entries = "".join(f"<url><loc>{escape(base + path)}</loc></url>\n" for path in paths)
    namespace = "http://www.sitemaps.org/schemas/sitemap/0.9"
    return (
        f'<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="{namespace}">\n{entries}</urlset>\n'.encode()
    )


def robots(base: str, root: str) -> bytes:
    return f"User-agent: *\nDisallow: {root}/api/\nSitemap: {base}/sitemap.xml\n".encode()


def manifest(root: str, asset: Callable[[str], str]) -> bytes:
    icons = [
        {"src": asset(f"icon-{size}.png"), "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    return json.dumps(
        {
            "name": "Demilune",
            "description": "Crescent, Criss Cross and other solitaires, free and with no signup.",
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
