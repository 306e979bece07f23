"""Card figures for page text: a Markdown fence named `cards`, with one figure to a line.

    legal   | 7H > 8H                 | The caption.
    illegal | 9C(waste) + 9D,##       | The caption.
    example | 4S,9H,QD => 9H,QD,4S    | The caption.

A pile runs from bottom to top, with commas, and may have a name in brackets. `##` is a face-down card and
`__` an empty place. Between piles, `>` is a move, `+` a pair, and `=>` parts before from after.
The text alternative is made from the same line, so it cannot disagree with the picture.
"""

import re
from functools import reduce

from markupsafe import Markup, escape

from demilune.rules.cards import Card, read_card
from demilune.rules.message import Message, term
from demilune.site.pictures import FAN, HEIGHT, WIDTH, draw_card, draw_gap, picture

_VERDICTS = {"legal": Message("Allowed."), "illegal": Message("Not allowed."), "example": ""}
# How each sign is spoken, and its strokes.
_SIGNS = {
    ">": (term("figure", "onto"), "M4 0h36m-13-13 13 13-13 13"),
    "+": (term("figure", "paired with"), "M6 0h32m-16-16v32"),
    "=>": (term("figure", "becomes"), "M7-14 21 0 7 14m16-28L37 0 23 14"),
}
_TERM = re.compile(r"([^\s(]+)(?:\(([^)]*)\))?")
_SIGN_WIDTH, _SPACE, _NAME_HEIGHT = 44, 16, 32
_SCALE = 0.74


def figures(source: str) -> str:
    return f'<div class="figures">{"".join(map(_figure, source.strip().splitlines()))}</div>\n'


def _figure(line: str) -> Markup:
    kind, terms, caption = (part.strip() for part in line.split("|"))
    verdict = _VERDICTS[kind] and Markup("<strong>{}</strong> ").format(_VERDICTS[kind])
    return Markup(
        '<figure class="{}"><div class="baize">{}</div><figcaption>{}{}</figcaption></figure>'
    ).format(kind, _draw(_TERM.findall(terms)), verdict, caption)


def _draw(terms: list[tuple[str, str]]) -> Markup:
    height = HEIGHT + FAN * max(item.count(",") for item, _ in terms)
    shapes, words, x = [], [], 0
    for item, name in terms:
        if item in _SIGNS:
            spoken, strokes = _SIGNS[item]
            shapes.append(f'<path class="sign" transform="translate({x} {height // 2})" d="{strokes}"/>')
            words.append(str(spoken))
            x += _SIGN_WIDTH + _SPACE
            continue
        cards = _read_pile(item)
        shapes += [draw_card(card, x, FAN * at) for at, card in enumerate(cards)] or [draw_gap(x, 0)]
        if name:
            shapes.append(f'<text x="{x + WIDTH // 2}" y="{height + _NAME_HEIGHT - 4}">{escape(name)}</text>')
        words.append(_speak(cards) + (f" ({name})" if name else ""))
        x += WIDTH + _SPACE
    if any(name for _, name in terms):
        height += _NAME_HEIGHT
    return picture("".join(shapes), x - _SPACE, height, ", ".join(words), _SCALE)


def _read_pile(item: str) -> list[Card | None]:
    texts = [] if item == "__" else item.split(",")
    return [None if text == "##" else Card(read_card(text)) for text in texts]


def _speak(cards: list[Card | None]) -> str:
    names = [card.spoken if card else Message("a face-down card") for card in reversed(cards)]
    if not names:
        return str(Message("an empty place"))
    return str(reduce(lambda above, below: Message("{above} over {card}", above=above, card=below), names))
