"""Cards and whole tables as still SVG pictures, made from the deck's sprite. A card is 100 units wide."""

from collections.abc import Iterator

from markupsafe import Markup

from demilune.records.record import deal, final_position, rules_of
from demilune.rules.arrangement import CARD_HEIGHT, Spot
from demilune.rules.cards import Card
from demilune.rules.game import Game
from demilune.rules.message import Message

WIDTH, HEIGHT = 100, round(100 * CARD_HEIGHT)
FAN = 33  # Enough of a covered card to show its rank and suit.
_MARGIN = 10
_ROOM_FOR_FULL_FACES = 8  # In card widths. On a wider table, cards come out too small for pips.
_PAPER = f'width="{WIDTH}" height="{HEIGHT}" rx="8"'

Placed = tuple[Card | None, float, float, str]  # A card or a back, where it lies, and its kind of face.


def draw_card(card: Card | None, x: float, y: float, face: str = "card") -> str:
    """One card, or the back of one for None."""
    ink, part = (card.suit, f"{face}-{card}") if card else ("back", "back")
    return (
        f'<g class="ink-{ink}" transform="translate({x:.0f} {y:.0f})">'
        f'<rect class="paper" {_PAPER}/><use href="#{part}"/></g>'
    )


def draw_gap(x: float, y: float) -> str:
    return f'<rect class="gap" x="{x:.0f}" y="{y:.0f}" {_PAPER}/>'


def picture(shapes: str, width: float, height: float, label: str, scale: float = 1) -> Markup:
    """`label` says in words what the shapes show. `scale` is the natural size, in pixels to a unit."""
    width, height = width + 2 * _MARGIN, height + 2 * _MARGIN
    return Markup(
        '<svg class="picture" role="img" aria-label="{}" viewBox="{}" width="{}" height="{}">{}</svg>'
    ).format(
        label,
        f"{-_MARGIN} {-_MARGIN} {width:.0f} {height:.0f}",
        round(width * scale),
        round(height * scale),
        Markup(shapes),
    )


def fan_picture(cards: str) -> Markup:
    """A few cards, held as in a hand. It is only an ornament."""
    faces = cards.split()
    leans = (at - (len(faces) - 1) / 2 for at in range(len(faces)))
    shapes = (
        f'<g transform="rotate({9 * lean} 50 260)">{draw_card(Card(face), 14 * lean, 0, "small")}</g>'
        for face, lean in zip(faces, leans, strict=True)
    )
    return Markup('<svg class="picture" viewBox="-60 -6 220 162" aria-hidden="true">{}</svg>').format(
        Markup("".join(shapes))
    )


def table_picture(game: type[Game], play: str) -> Markup:
    """The game's desktop table after `play`: a deal number, then any moves."""
    number, *moves = play.split()
    record = deal(game.name, int(number)).play(*moves)
    rules, position = rules_of(record), final_position(record)
    width, height, planned, *_ = rules.arrangements[0]
    # The picture has no bar and no note above its cards.
    top = min(spot.y for spot in planned if spot)
    spots = [spot._replace(y=spot.y - top) for spot in planned if spot]
    placed: list[Placed] = []
    shapes = []
    for pile, cards in enumerate(position.piles):
        spot, down = spots[pile], rules.face_down(position, pile)
        seen = [card if place >= down else None for place, card in enumerate(cards)]
        placed += _place_pile(spot, seen[-rules.fanned(pile) :], width, height - top)
        if not cards:
            shapes.append(draw_gap(spot.x * WIDTH, spot.y * WIDTH))
    shapes += [draw_card(*each) for each in placed]
    corners = [(x, y) for _, x, y, _ in placed]
    corners += [(spot.x * WIDTH, spot.y * WIDTH) for spot in spots]
    # An arrangement leaves room for its fans to grow, which a still picture can do without.
    right, foot = max(x for x, _ in corners) + WIDTH, max(y for _, y in corners) + HEIGHT
    return picture(
        "".join(shapes),
        right,
        foot,
        str(Message("The {game} table in deal {number}", game=game.title, number=number)),
    )


def _place_pile(spot: Spot, cards: list[Card | None], width: float, height: float) -> Iterator[Placed]:
    x, y = spot.x * WIDTH, spot.y * WIDTH
    face = "card" if width <= _ROOM_FOR_FULL_FACES else "small"
    if spot.fan == "none":
        # A few edges beneath the top card give a stock its thickness.
        for depth in range(min(len(cards) // 12, 3), 0, -1):
            yield None, x - 2 * depth, y + 2 * depth, face
        yield from ((card, x, y, face) for card in cards[-1:])
    else:
        if spot.fan == "left":
            cards = cards[-1 - int(x // FAN) :]
            x -= FAN * (len(cards) - 1)
        across = spot.fan != "down"
        room = width * WIDTH - x - WIDTH if across else height * WIDTH - y - HEIGHT
        step = min(FAN, room / max(len(cards) - 1, 1))
        for place, card in enumerate(cards):
            shown = "edge" if across and place < len(cards) - 1 else face
            yield card, x + place * step * across, y + place * step * (not across), shown
