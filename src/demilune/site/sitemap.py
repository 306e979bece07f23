"""What the site tells search engines."""

from collections.abc import Iterable
from xml.sax.saxutils import escape


def sitemap(origin: str, addresses: Iterable[str]) -> bytes:
    entries = "".join(f"<url><loc>{escape(origin + address)}</loc></url>\n" for address in addresses)
    namespace = "http://www.sitemaps.org/schemas/sitemap/0.9"
    return (
        f'<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="{namespace}">\n{entries}</urlset>\n'.encode()
    )


def robots(origin: str, root: str) -> bytes:
    """With no `origin`, there is no sitemap."""
    return (
        f"User-agent: *\nDisallow: {root}/api/\n" + (origin and f"Sitemap: {origin}{root}/sitemap.xml\n")
    ).encode()
