"""Demilune's deck of cards, as one SVG sprite to inline in a page.

Show a part with ``<svg viewBox="0 0 100 140"><use href="#card-TH"/></svg>``:

- ``card-XX``: a face for cards 70 px wide or more
- ``small-XX``: a bolder face for narrower cards
- ``large-XX``: a face for large print, with the tallest rank
- ``edge-XX``: a face that can be read from its left edge
- ``back``, ``back-lattice``, ``back-stars``
- ``suit-C``, ``suit-D``, ``suit-H``, ``suit-S``: these fill any box

The page draws the paper, and sets ``color`` for the suit or the back.
Ids that start with ``art-`` are private.
"""

import re
from functools import cache
from pathlib import Path

from demilune.languages import ENGLISH, FOLDER
from demilune.site.deck.faces import faces

__all__ = ["sprite"]

_DRAWINGS = ("ranks.svg", "suits.svg", "courts.svg", "backs.svg")


@cache
def sprite(language: str = ENGLISH) -> str:
    """The whole deck as one invisible ``<svg>`` element, with the language's own letters if it has any."""
    parts = "".join([*(_drawing(Path(__file__).with_name(name)) for name in _DRAWINGS), *faces()])
    if (letters := FOLDER / language / "letters.svg").is_file():
        for letter, name in re.findall(r'(<path id="(art-\w)".*?/>)', _drawing(letters)):
            parts = re.sub(f'<path id="{name}".*?/>', letter, parts)
    return f'<svg class="sprite" aria-hidden="true" width="0" height="0"><defs>{parts}</defs></svg>'


def _drawing(path: Path) -> str:
    """Read a drawing's shapes, without its root element, comments or indentation."""
    source = path.read_text(encoding="utf-8")
    shapes = re.sub(r"<!--.*?-->|</?svg[^>]*>", "", source, flags=re.DOTALL)
    return re.sub(r">\s+<", "><", shapes).strip()
