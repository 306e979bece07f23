"""The site's languages. English is in the source, and each other is a folder here."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

ENGLISH = "en"
FOLDER = Path(__file__).parent
# `python -m tools.translations` compiles these two from a folder's messages.po.
CATALOGUE, SCRIPT_WORDS = "messages.mo", "scripts.json"

_language = ContextVar("language", default=ENGLISH)


def languages() -> list[str]:
    return [ENGLISH, *sorted(path.parent.name for path in FOLDER.glob(f"*/{CATALOGUE}"))]


def prefix_of(language: str) -> str:
    """What comes before the path of each of its pages."""
    return "" if language == ENGLISH else f"/{language}"


def current_language() -> str:
    return _language.get()


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Within this, every message that is made into text is in this language."""
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


@cache
def catalogue(language: str) -> NullTranslations:
    if language == ENGLISH:
        return NullTranslations()
    with (FOLDER / language / CATALOGUE).open("rb") as file:
        return GNUTranslations(file)
