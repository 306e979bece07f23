"""What the site tells search engines."""

from collections.abc import Iterable
from xml.sax.saxutils import escape


def sitemap(base: str, paths: Iterable[str]) -> bytes:
    entries = "".join(f"<url><loc>{escape(base + path)}</loc></url>\n" for path in paths)
    namespace = "http://www.sitemaps.org/schemas/sitemap/0.9"
    return (
        f'<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="{namespace}">\n{entries}</urlset>\n'.encode()
    )


def robots(base: str, root: str) -> bytes:
    """With no `base`, there is no sitemap."""
    return (f"User-agent: *\nDisallow: {root}/api/\n" + (base and f"Sitemap: {base}/sitemap.xml\n")).encode()
