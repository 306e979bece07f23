"""Bring each language's messages.po up to date, compile it, and list its faults. See docs/languages.md."""

import argparse
import gettext
import hashlib
import io
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from demilune.languages import CATALOGUE, FOLDER, SCRIPT_WORDS
from demilune.site.texts import PAGES, split_page
from tools.catalogue import FOR_SCRIPTS, english

SOURCE = "messages.po"
MOST_LISTED = 40
# What a slot of each name holds. It may take any form that every entry in that context lists.
_CARD_SLOTS = ("card", "host", "mover", "partner", "other", "under", "base")
_PILE_SLOTS = ("pile", "source", "target", "home")
_SLOT = re.compile(r"\{(\w+)(?::([^{}]*))?\}")
_LINK = re.compile(r"\]\((.*?)\)")


def folders() -> list[Path]:
    return sorted(path.parent for path in FOLDER.glob(f"*/{SOURCE}"))


def read(folder: Path) -> Catalog:
    with (folder / SOURCE).open("rb") as file:
        return read_po(file, abort_invalid=True)


def update(folder: Path, source: Catalog) -> None:
    """A changed sentence keeps its old translation, marked fuzzy until somebody has read it again."""
    catalogue = (
        read(folder)
        if (folder / SOURCE).exists()
        else Catalog(Locale.parse(folder.name, sep="-"), header_comment="")
    )
    catalogue.update(source, update_creation_date=False)
    catalogue.fuzzy, catalogue.project = False, "Demilune"
    catalogue.last_translator = catalogue.language_team = catalogue.msgid_bugs_address = ""
    for message in catalogue:
        message.flags &= {"fuzzy"}
    folder.mkdir(exist_ok=True)
    with (folder / SOURCE).open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    for name, body in compiled(read(folder), source).items():
        (folder / name).write_bytes(body)


def compiled(catalogue: Catalog, source: Catalog) -> dict[str, bytes]:
    write_mo(for_python := io.BytesIO(), catalogue)
    messages = {}
    for wanted in source:
        own = catalogue.get(wanted.id, wanted.context)
        if own and all(_texts(own.string)) and any(at.startswith(FOR_SCRIPTS) for at, _ in wanted.locations):
            messages[": ".join(filter(None, [own.context, _texts(own.id)[0]]))] = _texts(own.string)
    language = str(catalogue.locale).replace("_", "-")
    for_scripts = {"language": language, "plurals": _plurals(catalogue), "messages": messages}
    text = json.dumps(for_scripts, ensure_ascii=False, separators=(",", ":"))
    return {CATALOGUE: for_python.getvalue(), SCRIPT_WORDS: f"{text}\n".encode()}


def _plurals(catalogue: Catalog) -> dict[str, int]:
    """For each category that a browser's Intl.PluralRules can name, which translation it takes."""
    category, translation = Locale.parse(catalogue.locale).plural_form, gettext.c2py(catalogue.plural_expr)
    # Gettext knows only whole numbers, so a category that has only fractions goes as two does.
    found = dict.fromkeys(sorted({"other", *category.tags}), translation(2))
    return found | {category(count): translation(count) for count in (1_000_000, *range(200))}


def faults(folder: Path, source: Catalog) -> Iterator[str]:
    catalogue = read(folder)
    cards = _shared_forms(catalogue, "printed card") & _shared_forms(catalogue, "spoken card")
    forms = dict.fromkeys(_CARD_SLOTS, cards) | dict.fromkeys(_PILE_SLOTS, _shared_forms(catalogue, "pile"))
    for wanted in list(source)[1:]:
        own = catalogue.get(wanted.id, wanted.context)
        if not own or own.id != wanted.id or not all(_texts(own.string)):
            yield f"No translation: {wanted.id!r}"
        elif own.fuzzy:
            yield f"Stale: {wanted.id!r}"
        else:
            yield from (f"{fault}: {own.string!r}" for fault in _slot_faults(own, forms))
    for own in list(catalogue)[1:]:
        if not source.get(own.id, own.context):
            yield f"No longer used: {own.id!r}"
    for name, body in compiled(catalogue, source).items():
        if not (folder / name).exists() or (folder / name).read_bytes() != body:
            yield f"{name} is out of date. Run: python -m tools.translations"
    for page in sorted(PAGES.glob("*/*.md")):
        name = page.relative_to(PAGES).as_posix()
        yield from (f"pages/{name}: {fault}" for fault in _page_faults(page, folder / "pages" / name))


def digest(page: Path) -> str:
    return hashlib.sha256(page.read_text("utf-8").encode()).hexdigest()[:8]


def _texts(value: object) -> list[str]:
    return list(value) if isinstance(value, list | tuple) else [str(value or "")]


def _shared_forms(catalogue: Catalog, context: str) -> set[str]:
    entries = (str(each.string) for each in catalogue if each.context == context)
    return set.intersection(*({"name", *re.findall(r" \| (\w+): ", entry)} for entry in entries))


def _slot_faults(message: Message, forms: dict[str, set[str]]) -> Iterator[str]:
    original = _texts(message.id)
    given = {slot for text in original for slot in _SLOT.findall(text)}
    # The words for one may leave the count out, and the English for one may lack other slots too.
    needed = {name for name, _ in _SLOT.findall(original[0])} - ({"count"} if message.pluralizable else set())
    for at, translation in enumerate(_texts(message.string)):
        for text in translation.split(" | "):
            slots = _SLOT.findall(text)
            if re.search("[{}]", _SLOT.sub("", text)):
                yield "A stray brace"
            for name in ({name for name, _ in given} if at else needed) - {name for name, _ in slots}:
                yield f"No slot {{{name}}}"
            for name, spec in slots:
                plain = (name, "") in given and spec.lower() in {"", "name", *forms.get(name, ())}
                counts = name == "count" and (message.pluralizable or (name, "words") in given)
                if not (plain or (counts and spec in ("", "words")) or (name, spec.lower()) in given):
                    yield f"A wrong slot {{{name}:{spec}}}"
        if _LINK.findall(translation) != _LINK.findall(original[0]):
            yield "Other links"


def _page_faults(page: Path, translation: Path) -> Iterator[str]:
    if not translation.exists():
        yield "No translation."
        return
    (fields, body), (own_fields, own_body) = split_page(page), split_page(translation)
    if own_fields.get("source") != digest(page):
        yield f"Stale. Bring it up to date with its English, and then write `source: {digest(page)}`."
    if own_fields.keys() != fields.keys() - {"related", "hand", "picture"} | {"source"}:
        yield "It needs `source`, and each English field but `related`, `hand` and `picture`."
    shapes = {"headings": r"^#+ ", "links": _LINK.pattern, "figures": r"^(?:legal|illegal|example) *\|[^|]*"}
    for part, pattern in shapes.items():
        if _outline(pattern, body) != _outline(pattern, own_body):
            yield f"Its {part} are not those of its English."


def _outline(pattern: str, markdown: str) -> list[str]:
    """A figure's piles may have names in brackets, which are translated."""
    return sorted(re.sub(r"\(.*?\)|\s", "", found) for found in re.findall(pattern, markdown, re.MULTILINE))


def language_folder(code: str) -> Path:
    """Named as a browser writes the code, however it was typed."""
    try:
        return FOLDER / str(Locale.parse(code.replace("-", "_"))).replace("_", "-")
    except (UnknownLocaleError, ValueError):
        raise argparse.ArgumentTypeError(f"{code!r} is not a language's code") from None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "languages",
        nargs="*",
        type=language_folder,
        help="codes such as de or pt-BR. A new one starts a new language",
    )
    source, found = english(), []
    for folder in parser.parse_args().languages or folders():
        update(folder, source)
        found += [f"{folder.name}: {fault}" for fault in faults(folder, source)]
    if len(found) > MOST_LISTED:
        found[MOST_LISTED:] = [
            f"{len(found)} faults in all. Mend {SOURCE} and pages/ in {FOLDER}, and run this again."
        ]
    sys.exit("\n".join(found) or None)


if __name__ == "__main__":
    main()
