"""Finds every English text that a player may meet, as a catalogue to be translated."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from babel.messages import Catalog
from babel.messages.extract import extract_from_file

from demilune.games import GAMES
from demilune.rules.cards import CARD_TERMS
from demilune.rules.message import NUMBERS
from demilune.site import texts
from scripts.environment import ROOT

FOR_SCRIPTS = "page/scripts"
# Each kind of source, with Babel's reader for it.
_READERS = {
    "src/demilune/**/*.py": "python",
    "src/demilune/site/templates/*": "jinja2.ext:babel_extract",
    f"{FOR_SCRIPTS}/**/*.js": "javascript",
}
# Which arguments of each call are its words, and which is their context.
_CALLS: dict[str, Any] = {
    **dict.fromkeys(["t", "Message", "ImpossibleLayout"]),
    "counted": (1, 2),
    "term": ((1, "c"), 2),
}
_OPTIONS = {"parse_template_string": True, "jsx": False, "silent": "false"}


class Source(NamedTuple):
    place: str
    words: str | tuple[str, ...]  # A plural has two.
    context: str | None = None


def english() -> Catalog:
    catalogue = Catalog()
    for place, words, context in (*_terms(), *_in_code(), *_in_content()):
        if not re.fullmatch(r"\{\w+:\w+\}\.?", str(words)):  # A lone slot has nothing to translate.
            catalogue.add(words, locations=[(place, 0)], context=context).flags.clear()
    return catalogue


def _terms() -> Iterator[Source]:
    """Both the engine and the scripts make these in loops, where no search of the source would find them."""
    for each in *CARD_TERMS, *NUMBERS.values():
        yield Source(FOR_SCRIPTS, each.template, each.context)


def _in_code() -> Iterator[Source]:
    for pattern, reader in _READERS.items():
        for path in sorted(ROOT.glob(pattern)):
            place = path.relative_to(ROOT).as_posix().removeprefix("src/demilune/")
            for _, words, _, context in extract_from_file(reader, path, _CALLS, options=_OPTIONS):
                yield Source(place, words, context)


def _in_content() -> Iterator[Source]:
    found: list[str] = []

    def note(words: str) -> str:
        found.append(words)
        return words

    texts.read_home(str, note)
    for game in GAMES:
        for read in texts.read_lesson, texts.read_kinds, texts.read_course:
            read(game, note)
        yield from (Source(f"site/content/{game}", words) for words in found)
        found.clear()
