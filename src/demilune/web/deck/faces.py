"""Compose the faces from the drawn ranks, suits and court figures."""

from collections.abc import Iterator

RANKS = "A23456789TJQK"
SUITS = "CDHS"

# Pips from the middle of the card: those that are repeated upside down, then those that are not.
_CORNERS = [(-18, -27), (18, -27)]
_SIDES = [(-18, 0), (18, 0)]
_COLUMNS = [(-19, -29), (19, -29), (-19, -10), (19, -10)]
_PIPS = {
    "2": ([(0, -27)], []),
    "3": ([(0, -27)], [(0, 0)]),
    "4": (_CORNERS, []),
    "5": (_CORNERS, [(0, 0)]),
    "6": (_CORNERS, _SIDES),
    "7": (_CORNERS, [*_SIDES, (0, -14)]),
    "8": ([*_CORNERS, (0, -14)], _SIDES),
    "9": (_COLUMNS, [(0, 0)]),
    "T": ([*_COLUMNS, (0, -20)], []),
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
    "QH": (_BROWN, "rose"),
    "QS": (_BROWN, "moon"),
    "KC": (_AUBURN, "moon"),
    "KD": (_FAIR, "axe"),
    "KH": (_SILVER, "sword"),
    "KS": (_SILVER, "sword"),
}

_INK = 'stroke="#1c2230" stroke-width=".8" stroke-linecap="round" stroke-linejoin="round"'
_PEN = 'fill="none" stroke="currentColor" stroke-miterlimit="2"'
_TURN = 'transform="rotate(180)"'


def faces() -> Iterator[str]:
    """Yield the suit symbols and both faces of every card."""
    for suit in SUITS:
        yield (f'<symbol id="suit-{suit}" viewBox="-11 -11 22 22" fill="currentColor">{_use(suit)}</symbol>')
    for rank in RANKS:
        yield _group(f'id="art-rank-{rank}" {_PEN} stroke-width="3.3"', _use(rank))
    for rank in RANKS:
        for suit in SUITS:
            yield _full_face(rank, suit)
    for rank in RANKS:
        for suit in SUITS:
            yield _small_face(rank, suit)


def _full_face(rank: str, suit: str) -> str:
    half = _place(f"rank-{rank}", "matrix(1.15 0 0 .95 -43 -62)") + _use(suit, 33, -53)
    behind = middle = ""
    if rank == "A":
        middle = _use("halo") + _place(suit, "scale(2.5)")
    elif rank in _PIPS:
        turned, upright = _PIPS[rank]
        half += "".join(_use(suit, *pip) for pip in turned)
        middle = "".join(_use(suit, *pip) for pip in upright)
    else:
        hair, held = _COURTS[rank + suit]
        behind = _group(_INK, _use("robe"))
        half += _place(suit, "matrix(.7 0 0 .7 -35 -31)") + _group(
            f'fill="{hair}" {_INK}',
            _use(f"dress-{rank}") + _use(f"head-{rank}") + _use("hand", 33, -14) + _use(held, 33, -14),
        )
        middle = _group(_INK, _use("sash"))
    return _group(
        f'id="card-{rank}{suit}" fill="currentColor" transform="translate(50 70)"',
        behind + f"<g>{half}</g>" + _group(_TURN, half) + middle,
    )


def _small_face(rank: str, suit: str) -> str:
    strip = _place(f"rank-{rank}", "matrix(1.6 0 0 1.12 7 6.4)") + _place(suit, "matrix(1.3 0 0 1.3 80 17.4)")
    if rank + suit in _COURTS:
        hair, _ = _COURTS[rank + suit]
        picture = _group(
            f'fill="{hair}" {_INK} transform="matrix(1.7 0 0 1.7 50 147)"',
            _use("bust") + _use(f"head-{rank}"),
        ) + _group('fill="#fdfaf2"', _use(suit, 24, 119))
    else:
        picture = _place(suit, "matrix(3.5 0 0 3.5 50 86)")
    return _group(f'id="small-{rank}{suit}" fill="currentColor"', strip + picture)


def _group(attributes: str, content: str) -> str:
    return f"<g {attributes}>{content}</g>"


def _use(name: str, x: int = 0, y: int = 0) -> str:
    offset = f' x="{x}" y="{y}"' if x or y else ""
    return f'<use href="#art-{name}"{offset}/>'


def _place(name: str, transform: str) -> str:
    return f'<use href="#art-{name}" transform="{transform}"/>'
