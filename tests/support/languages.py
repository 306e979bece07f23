"""Translated words for tests to expect, and a made-up language."""

import re
import shutil

from babel.messages import Catalog

from demilune.languages import speaking
from demilune.rules.message import Message
from demilune.site.assets import PACKAGE
from demilune.site.texts import PAGES, split_page
from tools.catalogue import english
from tools.translations import compiled

MADE_UP = "uk-UA"  # Only for its region, its three plurals, and its dates, which have no Latin letters.


def german(words):
    with speaking("de"):
        return str(Message(words))


def garbled(words):
    return re.sub(r"(\{.*?\}|\]\(.*?\))|[A-Za-z]", lambda found: found[1] or "ж", words)


def package_with_a_made_up_language(folder):
    """A copy of the package that differs by one folder. Any Latin word in it has missed the catalogue."""
    language = shutil.copytree(PACKAGE, folder / "demilune") / "languages" / MADE_UP
    source, catalogue = english(), Catalog(MADE_UP.replace("-", "_"), fuzzy=False)
    for each in list(source)[1:]:
        words = (garbled(each.id[1]),) * 3 if each.pluralizable else garbled(each.id)
        kept = each.context in ("typed suits", "rank letter", "printed card")
        catalogue.add(each.id, each.id if kept else words, context=each.context)
    for page in PAGES.glob("*/*.md"):
        fields, body = split_page(page)
        head = "".join(f"{name}: ж\n" for name in fields.keys() - {"related", "hand", "picture"})
        figures = [re.sub(r"\(.*?\)|[^|]*$", "", line) for line in re.findall(r"^\w+ +\| .*", body, re.M)]
        (copy := language / "pages" / page.relative_to(PAGES)).parent.mkdir(parents=True, exist_ok=True)
        copy.write_text("\n".join([f"---\n{head}---", "## ж", "```cards", *figures, "```"]), "utf-8")
    for name, body in compiled(catalogue, source).items():
        (language / name).write_bytes(body)
    return folder
