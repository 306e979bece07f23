"""Page text: the Markdown files in content/GAME/.

`about.md` goes under the game's table, and any other NAME.md becomes /GAME/NAME. A file opens with
`name: value` lines between two `---` lines:

- `title`, `description`: for the browser's tab and for search engines
- `label`: in a guide, its name in links
- `summary`, `facts`, `related`: in about.md, the game in a sentence, and two lists with commas
- `hand`: in about.md, two or three cards for the game's tile under Today
- `picture`: in about.md, a deal number and any moves, for the home page's picture of the table

`lesson.txt` has the first visit's lesson, a step to a line as `what it points at: words`. `kinds.toml`
names the kinds of deal. For either, a game with none of its own gets the one in content/.
`course.toml` has the lessons of a game with puzzles.

A language has its own copy of each Markdown file. The short texts go through its catalogue.
"""

import re
import tomllib
from collections.abc import Callable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

from demilune.coach.habits import HABITS
from demilune.languages import FOLDER, current_language
from demilune.rules.message import Message
from demilune.site.figures import figures

PAGES = Path(__file__).parent / "content"
_ORDER = {"about": 0, "rules": 1, "strategy": 2}  # Others follow by name.
_MARKDOWN = MarkdownIt("commonmark", {"typographer": True}).enable(["table", "smartquotes"])

Say = Callable[[str], str]
Link = Callable[[str], str]  # From a page's path to its address.


class Text:
    """One page, in the language that was current when it was made."""

    def __init__(self, path: Path, link: Link) -> None:
        translation = translation_of(path, current_language())
        fields, self._english = split_page(path)
        own_fields, self._body = split_page(translation if translation.is_file() else path)
        self.fields, self._link = fields | own_fields, link
        self.title, self.description = self.fields["title"], self.fields["description"]
        self.href = link(f"/{path.parent.name}" + ("" if path.stem == "about" else f"/{path.stem}"))

    @property
    def html(self) -> Markup:
        return _render(self._tokens(), self._link)

    @property
    def sections(self) -> list[tuple[object, str]]:
        """The id and words of each main heading."""
        return [(it.attrs["id"], words) for it, words in _headings(self._tokens()) if it.tag == "h2"]

    @property
    def numbered_lines(self) -> Markup:
        """In about.md, these are the rules in short."""
        lines = re.findall(r"^\d+\. .*\n", self._body, re.MULTILINE)
        return _render(_MARKDOWN.parse("".join(lines)), self._link)

    @property
    def examples(self) -> Markup:
        """In a rulebook, the first figure of a move that is allowed, and of one that is not."""
        pair = re.search(r"^(legal .*\n)(?:.*\n)*?(illegal .*)", self._body, re.MULTILINE)
        return Markup(figures("".join(pair.groups())) if pair else "")

    def _tokens(self) -> list[Token]:
        """A heading keeps its English id, so that a link to it works in every language."""
        tokens, english = _MARKDOWN.parse(self._body), _MARKDOWN.parse(self._english)
        for (heading, _), (_, words) in zip(_headings(tokens), _headings(english), strict=False):
            heading.attrs["id"] = "-".join(re.findall(r"\w+", words.lower().replace("’", "")))
        return tokens

    @property
    def label(self) -> str:
        return self.fields.get("label", self.title)

    def listed(self, field: str) -> list[str]:
        return [item.strip() for item in self.fields.get(field, "").split(",") if item.strip()]


def read_texts(game: str, link: Link) -> dict[str, Text]:
    """A game's texts by file name, in the order in which they are linked."""
    if not (PAGES / game / "about.md").is_file():
        raise FileNotFoundError(f"The game {game} needs its text in {PAGES / game / 'about.md'}.")
    paths = sorted((PAGES / game).glob("*.md"), key=lambda path: (_ORDER.get(path.stem, len(_ORDER)), path))
    return {path.stem: Text(path, link) for path in paths}


def translation_of(path: Path, language: str) -> Path:
    return FOLDER / language / "pages" / path.relative_to(PAGES)


def split_page(path: Path) -> tuple[dict[str, str], str]:
    """Its fields, and its Markdown."""
    _, head, body = path.read_text(encoding="utf-8").split("---\n", 2)
    return dict(line.split(": ", 1) for line in head.splitlines()), body


def translated(words: str) -> str:
    return str(Message(words))


def read_lesson(game: str, say: Say = translated) -> list[tuple[str, str]]:
    """What each step points at, and its words."""
    lines = _own_or_general(game, "lesson.txt").splitlines()
    return [(about, say(words)) for about, words in (line.split(": ", 1) for line in lines if line.strip())]


def read_course(game: str, say: Say = translated) -> dict[str, dict[str, Any]]:
    """Each lesson by its name, in order. One that is named for a habit has the habit's title."""
    path = PAGES / game / "course.toml"
    lessons = tomllib.loads(path.read_text(encoding="utf-8")) if path.is_file() else {}
    for name, lesson in lessons.items():
        lesson |= {part: say(lesson[part]) for part in ("title", "words", "won") if part in lesson}
        for step in lesson.get("guide", ()):
            step[1] = say(step[1])
        lesson["title"] = lesson.get("title") or str(HABITS[name].title)
    return lessons


def read_kinds(game: str, say: Say = translated) -> dict[str, dict[str, str]]:
    kinds = tomllib.loads(_own_or_general(game, "kinds.toml"))
    return {name: {part: say(words) for part, words in kind.items()} for name, kind in kinds.items()}


def read_home(link: Link, say: Say = translated) -> dict[str, Any]:
    home = tomllib.loads((PAGES / "home.toml").read_text(encoding="utf-8"))
    promises = {say(title): inline(say(words), link) for title, words in home.pop("promises").items()}
    return {part: say(words) for part, words in home.items()} | {"promises": promises}


def inline(markdown: str, link: Link) -> Markup:
    """Bold words and links, with no paragraph around them."""
    return _render(_MARKDOWN.parseInline(markdown), link)


def _own_or_general(game: str, name: str) -> str:
    own = PAGES / game / name
    return (own if own.is_file() else PAGES / name).read_text(encoding="utf-8")


def _headings(tokens: list[Token]) -> Iterator[tuple[Token, str]]:
    for token, inner in pairwise(tokens):
        if token.type == "heading_open":
            yield token, "".join(child.content for child in inner.children or ())


def _render(tokens: list[Token], link: Link) -> Markup:
    for token in tokens:
        if token.type == "fence" and token.info == "cards":
            token.type, token.content = "html_block", figures(token.content)
        for child in token.children or ():
            if str(child.attrs.get("href")).startswith("/"):
                child.attrs["href"] = link(str(child.attrs["href"]))
    return Markup(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))
