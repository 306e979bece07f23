"""Page text: the Markdown files in content/GAME/.

`about.md` goes under the game's table, and any other NAME.md becomes /GAME/NAME. A file opens with
`name: value` lines between two `---` lines:

- `title`, `description`: for the browser's tab and for search engines
- `label`: in a guide, its name in links
- `summary`, `facts`, `related`: in about.md, the game in a sentence, and two lists with commas
- `picture`: in about.md, a deal number and any moves, for the home page's picture of the table

`lesson.txt` has the first visit's lesson, a step to a line as `what it points at: words`. `kinds.toml`
names the kinds of deal. For either, a game with none of its own gets the one in content/.
`course.toml` has the lessons of a game with puzzles.
"""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt
from markupsafe import Markup

from demilune.coach.habits import HABITS
from demilune.site.figures import figures

PAGES = Path(__file__).parent / "content"
_ORDER = {"about": 0, "rules": 1, "strategy": 2}  # Others follow by name.
_MARKDOWN = MarkdownIt("commonmark", {"typographer": True}).enable(["table", "smartquotes"])


@dataclass(frozen=True)
class Text:
    title: str
    description: str
    href: str
    fields: Mapping[str, str]
    html: Markup
    sections: list[tuple[str, str]]  # The id and words of each main heading.

    @property
    def label(self) -> str:
        return self.fields.get("label", self.title)

    def listed(self, field: str) -> list[str]:
        return [item.strip() for item in self.fields.get(field, "").split(",") if item.strip()]


def read_texts(game: str, root: str) -> dict[str, Text]:
    """A game's texts by file name, in the order in which they are linked."""
    if not (PAGES / game / "about.md").is_file():
        raise FileNotFoundError(f"The game {game} needs its text in {PAGES / game / 'about.md'}.")
    paths = sorted((PAGES / game).glob("*.md"), key=lambda path: (_ORDER.get(path.stem, len(_ORDER)), path))
    return {path.stem: _read(path, root) for path in paths}


def read_lesson(game: str) -> list[tuple[str, str]]:
    """What each step points at, and its words."""
    lines = _own_or_general(game, "lesson.txt").splitlines()
    return [(about, words) for about, words in (line.split(": ", 1) for line in lines if line.strip())]


def read_course(game: str) -> dict[str, dict[str, Any]]:
    """Each lesson by its name, in order. One that is named for a habit has the habit's title."""
    path = PAGES / game / "course.toml"
    lessons = tomllib.loads(path.read_text(encoding="utf-8")) if path.is_file() else {}
    return {name: text | {"title": text.get("title") or HABITS[name].title} for name, text in lessons.items()}


def read_kinds(game: str) -> dict[str, dict[str, str]]:
    return tomllib.loads(_own_or_general(game, "kinds.toml"))


def read_home(root: str) -> dict[str, Any]:
    home = tomllib.loads((PAGES / "home.toml").read_text(encoding="utf-8"))
    return home | {"promises": {title: _render(words, root)[0] for title, words in home["promises"].items()}}


def _own_or_general(game: str, name: str) -> str:
    own = PAGES / game / name
    return (own if own.is_file() else PAGES / name).read_text(encoding="utf-8")


def _read(path: Path, root: str) -> Text:
    _, head, body = path.read_text(encoding="utf-8").split("---\n", 2)
    fields = dict(line.split(": ", 1) for line in head.splitlines())
    href = f"{root}/{path.parent.name}" + ("" if path.stem == "about" else f"/{path.stem}")
    return Text(fields["title"], fields["description"], href, fields, *_render(body, root))


def _render(markdown: str, root: str) -> tuple[Markup, list[tuple[str, str]]]:
    tokens, sections = _MARKDOWN.parse(markdown), []
    for at, token in enumerate(tokens):
        if token.type == "heading_open":
            words = "".join(child.content for child in tokens[at + 1].children or ())
            token.attrs["id"] = anchor = "-".join(re.findall(r"\w+", words.lower().replace("’", "")))
            if token.tag == "h2":
                sections.append((anchor, words))
        elif token.type == "fence" and token.info == "cards":
            token.type, token.content = "html_block", figures(token.content)
        for child in token.children or ():
            if str(child.attrs.get("href")).startswith("/"):
                child.attrs["href"] = f"{root}{child.attrs['href']}"
    return Markup(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {})), sections
