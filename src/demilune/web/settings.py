"""What an owner can choose about the site. `demilune serve` has a flag and a variable for each field."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from demilune.errors import DemiluneError, quote
from demilune.feedback.inbox import data_folder

_CONTACT = re.compile(r"mailto:[^\s@]+@\S.*|https://[^\s/?#]+([/?#].*)?", re.IGNORECASE)


@dataclass(frozen=True)
class Settings:
    workers: int | None = None  # The coach's processes. None suits the machine.
    data: Path = field(default_factory=data_folder)
    contact: str | None = None  # A link that takes the place of the contact form.

    def __post_init__(self) -> None:
        if self.contact is not None and not (_CONTACT.fullmatch(self.contact) and self.contact.isprintable()):
            raise DemiluneError(
                "A contact link is like mailto:owner@example.org or https://example.org/contact, "
                f"not {quote(self.contact)}."
            )
