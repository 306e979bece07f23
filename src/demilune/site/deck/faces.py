"""Compose the faces from the drawn ranks, suits and court figures."""

from collections.abc import Iterator

_RANKS = "A23456789TJQK"
_SUITS = "CDHS"

# The scale of each rank's pips, and their places about the middle of the panel before scaling.
_CORNERS = [(-19, -25), (19, -25), (-19, 25), (19, 25)]
_SIX = [(-23, -30), (23, -30), (-23, 0), (23, 0), (-23, 30), (23, 30)]
_COLUMNS = [(x, y) for y in (-36, -12, 12, 36) for x in (-25, 25)]
_PIPS = {
    "2": (1.5, [(0, -16), (0, 16)]),
    "3": (1.25, [(0, -25), (0, 0), (0, 25)]),
    "4": (1.2, _CORNERS),
    "5": (1.2, [*_CORNERS, (0, 0)]),
    "6": (1.05, _SIX),
    "7": (1.05, [*_SIX, (0, -15)]),
    "8": (1.05, [*_SIX, (0, -15), (0, 15)]),
    "9": (0.96, [*_COLUMNS, (0, 0)]),
    "T": (0.96, [*_COLUMNS, (0, -24), (0, 24)]),
}

_SILVER, _FAIR, _AUBURN, _BROWN = "#dfe3e8", "#f0cf7a", "#c4703a", "#8a5a3c"

# Each court figure's hair, and what it holds.
_COURTS = {
    "JC": (_FAIR, "leaf"),
    "JD": (_BROWN, "sword"),
    "JH": (_FAIR, "axe"),
    "JS": (_AUBURN, "axe"),
    "QC": (_AUBURN, "rose"),
    "QD": (_AUBURN, "leaf"),
    "QH": (_FAIR, "rose"),
    "QS": (_BROWN, "moon"),
    "KC": (_AUBURN, "moon"),
    "KD": (_FAIR, "axe"),
    "KH": (_BROWN, "sword"),
    "KS": (_SILVER, "sword"),
}

_INK = 'stroke="#1c2230" stroke-width=".8" stroke-linecap="round" stroke-linejoin="round"'
_PEN = 'fill="none" stroke="currentColor" stroke-miterlimit="2"'


def faces() -> Iterator[str]:
    """Yield the suit symbols, the corners that cards share, and each face of every card."""
    for suit in _SUITS:
        yield f'<symbol id="suit-{suit}" viewBox="-11 -11 22 22">{_use(suit)}</symbol>'
        yield _corner(f"big-{suit}", suit, 'transform="matrix(1.3 0 0 1.3 81 17)"')
        corner, middle = "matrix(1.6 0 0 1.6 80 22)", "matrix(3.2 0 0 3.2 50 96)"
        yield _group(f'id="art-huge-{suit}"', _place(suit, corner) + _place(suit, middle))
        yield _group(f'id="art-low-{suit}"', _use(suit, 16, 44) + _place(suit, "matrix(2.4 0 0 2.4 68 100)"))
    for rank in _RANKS:
        full = 'stroke-width="3.3" transform="matrix(1.2 0 0 .98 8 8)"'
        big = 'stroke-width="3.8" transform="matrix(1.5 0 0 1.08 7.5 6.2)"'
        yield _corner(f"rank-{rank}", rank, f"{_PEN} {full}")
        yield _corner(f"slim-{rank}", f"rank-{rank}", 'transform="scale(.86 1)"')
        yield _corner(f"big-{rank}", rank, f"{_PEN} {big}")
        yield _corner(f"huge-{rank}", f"big-{rank}", 'transform="matrix(1.22 0 0 1.42 -1.5 -2)"')
    for face in (_full_face, _small_face, _large_print_face, _edge_face):
        yield from (face(rank, suit) for rank in _RANKS for suit in _SUITS)


def _full_face(rank: str, suit: str) -> str:
    """Only the rank and suit lie above the panel, so a fanned card shows nothing else."""
    picture = _pips(rank, suit) if rank in _PIPS else _ace(suit) if rank == "A" else _court(rank, suit)
    strip = _use(f"rank-{rank}") + _use(suit, 83, 18)
    return _group(f'id="card-{rank}{suit}"', strip + _use("panel") + picture)


def _in_panel(scale: float, drawing: str) -> str:
    return _group(f'transform="translate(50 83.5)scale({scale})"', drawing)


def _ace(suit: str) -> str:
    return _in_panel(0.95, _use("halo") + _place(suit, "scale(2.6)"))


def _pips(rank: str, suit: str) -> str:
    scale, places = _PIPS[rank]
    upright = "".join(_use(suit, x, y) for x, y in places if y <= 0)
    turned = "".join(_use(suit, -x, -y) for x, y in places if y > 0)
    return _in_panel(scale, upright + _group('transform="scale(-1)"', turned))


def _court(rank: str, suit: str) -> str:
    hair, held = _COURTS[rank + suit]
    name = f"half-{rank}{suit}"
    half = _group(
        f'id="art-{name}"',
        _place(suit, "matrix(1 0 0 1 -42 -48)")
        + _use(f"dress-{rank}")
        + _head(rank, suit)
        + _use("hand", 33, -13)
        + _use(held, 33, -13),
    )
    figure = _use(f"robe-{rank}") + half + _place(name, "scale(-1)") + _use("sash")
    return _in_panel(0.73, _group(f'fill="{hair}" {_INK}', figure))


def _head(rank: str, suit: str) -> str:
    """Clubs and diamonds look one way, hearts and spades the other."""
    name = f"head-{rank}"
    return _place(name, "scale(-1 1)") if suit in "CD" else _use(name)


def _small_face(rank: str, suit: str) -> str:
    if rank + suit in _COURTS:
        hair, _ = _COURTS[rank + suit]
        picture = _group(
            f'fill="{hair}" {_INK} transform="matrix(1.4 0 0 1.4 50 147.5)"',
            _use("bust") + _head(rank, suit),
        ) + _group('color="#fdfaf2"', _use(suit, 26, 124))
    else:
        picture = _place(suit, "matrix(3.4 0 0 3.4 50 91)")
    return _group(f'id="small-{rank}{suit}"', _use(f"big-{rank}") + _use(f"big-{suit}") + picture)


def _large_print_face(rank: str, suit: str) -> str:
    return _group(f'id="large-{rank}{suit}"', _use(f"huge-{rank}") + _use(f"huge-{suit}"))


def _edge_face(rank: str, suit: str) -> str:
    """For a fan that runs sideways, where the suit has to lie under the rank."""
    return _group(f'id="edge-{rank}{suit}"', _use(f"slim-{rank}") + _use(f"low-{suit}"))


def _corner(name: str, shape: str, attributes: str) -> str:
    return f'<use id="art-{name}" href="#art-{shape}" {attributes}/>'


def _group(attributes: str, content: str) -> str:
    return f"<g {attributes}>{content}</g>"


def _use(name: str, x: int = 0, y: int = 0) -> str:
    offset = (f' x="{x}"' if x else "") + (f' y="{y}"' if y else "")
    return f'<use href="#art-{name}"{offset}/>'


def _place(name: str, transform: str) -> str:
    return f'<use href="#art-{name}" transform="{transform}"/>'
