"""Finds every English text that a player may meet, as a catalogue to be translated."""

import ast
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog

from demilune.games import GAMES
from demilune.rules.cards import CARD_TERMS
from demilune.rules.message import NUMBERS
from demilune.site import texts
from demilune.site.assets import PACKAGE

FOR_SCRIPTS = "site/static/js"
_PYTHON_CALLS = {"Message", "ImpossibleLayout", "counted", "term"}
_QUOTED = r'"(?:[^"\\\n]|\\.)*"'
_CALL = re.compile(rf"(?<![\w.])(t|term|counted)\(\s*({_QUOTED})(?:,\s*({_QUOTED}))?")


class Source(NamedTuple):
    place: str
    call: str
    strings: list[str]


def english() -> Catalog:
    catalogue = Catalog()
    for place, call, (first, *rest) in (*_terms(), *_in_python(), *_in_pages(), *_in_content()):
        context = first if call == "term" else None
        id = (first, rest[0]) if call == "counted" else rest[0] if context else first
        if not re.fullmatch(r"\{\w+:\w+\}\.?", str(id)):  # A lone slot has nothing to translate.
            catalogue.add(id, locations=[(place, 0)], context=context).flags.clear()
    return catalogue


def _terms() -> Iterator[Source]:
    """Both the engine and the scripts make these in loops, where no search of the source would find them."""
    for each in *CARD_TERMS, *NUMBERS.values():
        yield Source(FOR_SCRIPTS, "term", [each.context, each.template])


def _in_python() -> Iterator[Source]:
    for path in sorted(PACKAGE.rglob("*.py")):
        calls = (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call))
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            name = getattr(call.func, "id", getattr(call.func, "attr", ""))
            strings = [str(arg.value) for arg in call.args if isinstance(arg, ast.Constant)]
            if name in _PYTHON_CALLS and len(strings) > (name in ("term", "counted")):
                yield Source(_place(path), name, strings)


def _in_pages() -> Iterator[Source]:
    """Templates and scripts spell their calls alike."""
    for path in *sorted(PACKAGE.glob("site/templates/*")), *sorted((PACKAGE / FOR_SCRIPTS).rglob("*.js")):
        for call, *strings in _CALL.findall(path.read_text("utf-8")):
            yield Source(_place(path), call, [json.loads(string) for string in strings if string])


def _in_content() -> Iterator[Source]:
    found: list[str] = []

    def note(words: str) -> str:
        found.append(words)
        return words

    texts.read_home("", note)
    for game in GAMES:
        for read in texts.read_lesson, texts.read_kinds, texts.read_course:
            read(game, note)
        yield from (Source(f"site/content/{game}", "t", [words]) for words in found)
        found.clear()


def _place(path: Path) -> str:
    return path.relative_to(PACKAGE).as_posix()
