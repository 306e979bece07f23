"""What an owner can choose about the site."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from demilune.folders import data_folder
from demilune.rules.errors import DemiluneError, quote

_CONTACT = re.compile(r"mailto:[^\s@]+@\S.*|https://[^\s/?#]+([/?#].*)?", re.IGNORECASE)
_PREFIX = re.compile(r"(/[\w~-][\w.~-]*)*", re.ASCII)
_ORIGIN = re.compile(r"(https?://([\w.-]+|\[[\da-f:]+\])(:\d+)?)?", re.ASCII | re.IGNORECASE)
_END_OF_PAGE = re.compile(r"/?(?=[?#]|$)")


@dataclass(frozen=True)
class Settings:
    workers: int | None = None  # The coach's processes. None suits the machine.
    data: Path = field(default_factory=data_folder)
    contact: str | None = None  # A link that takes the place of the contact form.
    offline: bool = False  # Whether browsers get the engine, and keep the site.
    serverless: bool = False  # Whether the site is plain files, so that browsers have only their own engine.
    prefix: str = ""  # The path under which the site lives, such as /solitaire.
    origin: str = ""  # The public scheme and host, for the sitemap and link previews.

    @property
    def as_shown(self) -> str:
        """All that makes a difference to what a browser is sent."""
        return f"{self.prefix} {self.origin} {self.contact} {self.offline} {self.serverless}"

    def address(self, path: str) -> str:
        """Where a page is found with no redirect, since some hosts' redirects drop the query.

        >>> Settings(serverless=True, prefix="/cards").address("/crescent?deal=1")
        '/cards/crescent/?deal=1'
        """
        return self.prefix + (_END_OF_PAGE.sub("/", path, count=1) if self.serverless else path)

    def __post_init__(self) -> None:
        if not _PREFIX.fullmatch(self.prefix):
            raise DemiluneError(f"A prefix is a plain path like /solitaire, not {quote(self.prefix)}.")
        if not _ORIGIN.fullmatch(self.origin):
            raise DemiluneError(
                f"An origin is like https://example.org, not {quote(self.origin)}. A path goes in --prefix."
            )
        if self.contact is not None and not (_CONTACT.fullmatch(self.contact) and self.contact.isprintable()):
            raise DemiluneError(
                "A contact link is like mailto:owner@example.org or https://example.org/contact, "
                f"not {quote(self.contact)}."
            )
