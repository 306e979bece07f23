"""How promising a state is: the sum of a learned weight for each of its features.

A feature is a cell in one of the tables below, and each number of shuffles left has its own set of them.

- A card's *distance* is how many moves its nearer foundation is from taking it.
- A *break* is a card that lies on no neighbour, and a card's *cover* is the number of breaks above it.
- A card *surfaces* if one of the shuffles left will bring it to the top.
- A card's *access* is its cover together with the shuffle at which it surfaces.
- A card is *knotted* if it lies under one that its foundation takes later.
"""

import math
from itertools import accumulate, product

import numpy as np
from numpy import uint64 as index  # Numba checks a signed index for a minus, which is slow.

from demilune.solver.crescent.state import LEFT, PILES, SHUFFLES, STARTS, TOPS, Array, neighbours, signed
from demilune.solver.kernel import kernel, leaf

TABLES = {
    "card": (32, 6, 4),  # kind, cover, when it surfaces
    "buried": (8, 9, 3, 2, 2),  # distance, the greatest above it, knot, under a break, surfaces
    "pile": (10, 7),  # cards, breaks
    "foundations": (13, 13),  # the cards on a suit's longer and shorter foundation
    "wanted": (4, 24, 3),  # distance, the better twin's access, the worst cover on the way to it
    "escape": (
        3,
        3,
        2,
        24,
    ),  # a break: how much later than the card under it, cover, surfaces, access
    "spread": (8, 4, 4),  # the piles that hold a suit, its sure knots, its other knots
}
CARD, BURIED, PILE, FOUNDATIONS, WANTED, ESCAPE, SPREAD, PHASE = accumulate(
    map(math.prod, TABLES.values()), initial=0
)
PHASES = 3  # The tables are repeated for a suit's opening, middle and end.
BANK = PHASES * PHASE
BANKS = 5  # More than four shuffles score as four.
MOST_FEATURES = 384


def _traits(low: int, high: int, rank: int) -> int:
    """Given its foundations' top ranks: a card's distance, kind, and the ranks that may or must follow it."""

    def way(rank: int) -> int:
        """Up, down, or 0 for twins that are equally far from both."""
        up, down = (rank - low if rank > low else 99), (high - rank if rank < high else 99)
        return (up < down) - (down < up)

    distances = [distance for distance in (rank - low, high - rank) if distance > 0] or [1]
    near, far = min(distances), max(distances)
    single = len(distances) == 1
    kind = min(near, 12) - 1 if single else 12 + 4 * (min(near, 5) - 1) + (far - 1) // 3
    later = [other for other in range(13) if way(other) == way(rank) and (other - rank) * way(rank) > 0]
    may = sum(1 << other for other in later)
    must = sum(1 << other for other in later if single and not low < other < high)
    return min(near, 8) - 1 | kind << 8 | may << 16 | must << 32


def _access(sightings: int) -> int:
    """The best cover and the first surfacing, from a bit for each one that was seen."""
    cover = next((bit for bit in range(5) if sightings >> bit & 1), 5)
    return 4 * cover + next((bit for bit in range(3) if sightings >> 5 + bit & 1), 3)


_TRAITS = np.array([_traits(*ranks) for ranks in product(range(13), range(13), range(16))], np.int64)
_ACCESS = np.array([_access(sightings) for sightings in range(256)], np.uint8)
_SIGHTINGS = np.array(
    [(cover < 5) << cover | (turn < 3) << 5 + turn for cover in range(6) for turn in range(4)], np.uint8
)
_ABOVE = np.array([card + (1 if card % 16 < 12 else -12) for card in range(64)], np.uint8)
_BELOW = np.array([card - (1 if card % 16 else -12) for card in range(64)], np.uint8)
_BREAKS = np.array([not neighbours.py_func(*cards) for cards in product(range(64), repeat=2)], np.uint8)  # type: ignore[attr-defined]


@leaf
def list_features(state: Array, features: Array, notes: Array) -> int:
    """Write the state's features, and count them. `notes` is scratch space, as made by `new_notes`."""
    # These hold a 16-bit number for each suit, so that they stay in registers.
    rows = phases = holders = knots = 0
    for suit in range(4):
        low, high = state[TOPS + suit] & 15, state[TOPS + 4 + suit] & 15
        rows |= (low * 13 + high) * 16 << 16 * suit
        phases |= PHASE * (signed(high - low < 4) + signed(high - low < -3)) << 16 * suit
    for card in range(64):
        notes[card] = 0  # Its sightings. After them come the breaks.
    shuffles, count, noted = signed(state[SHUFFLES]), 0, 64
    for pile in range(PILES):
        start, end = signed(state[STARTS + pile]), signed(state[STARTS + pile + 1])
        cover = above = farthest = held = over = over_distance = 0
        for height in range(end - start - 1, -1, -1):
            card = signed(state[index(start + height)])
            shift = card & 48
            phase, traits = phases >> shift & 0xFFFF, _TRAITS[index((rows >> shift & 0xFFFF) + (card & 15))]
            distance, ranks = traits & 15, above >> shift & 0x1FFF
            broken = _BREAKS[index(64 * over + card)] & signed(farthest > 0)
            outlasts = signed(over_distance > distance) + signed(over_distance > distance + 2)
            surfacing = min(height, 2) if height < shuffles else 3
            surfaces = signed(surfacing < 3)
            notes[index(noted)] = ((outlasts * 3 + min(cover, 2)) * 2 + surfaces) << 6 | over
            noted += broken
            cover += broken
            access = min(cover, 5) * 4 + surfacing
            notes[index(card)] |= _SIGHTINGS[index(access)]
            may, must = signed(ranks & traits >> 16 != 0), signed(ranks & traits >> 32 != 0)
            knots += (1 - surfaces) * (may - must + (must << 8)) << shift
            features[index(count)] = phase + CARD + (traits >> 8 & 31) * 24 + access
            buried = (((distance * 9 + farthest) * 3 + may + must) * 2 + broken) * 2 + surfaces
            features[index(count + 1)] = phase + BURIED + buried
            count += 2
            above, held, farthest = above | 1 << card, held | 1 << shift, max(farthest, distance + 1)
            over, over_distance = card, distance
        holders += held
        features[index(count)] = PILE + min(end - start, 9) * 7 + min(cover, 6)
        count += 1
    for at in range(64, noted):
        card = notes[index(at)] & 63
        access = _ACCESS[index(notes[_ABOVE[card]] | notes[_BELOW[card]])]
        features[index(count)] = (
            (phases >> (card & 48) & 0xFFFF) + ESCAPE + (notes[index(at)] >> 6) * 24 + access
        )
        count += 1
    for suit in range(4):
        shift = 16 * suit
        phase, up, down = (
            phases >> shift & 0xFFFF,
            state[TOPS + suit] & 15,
            12 - (state[TOPS + 4 + suit] & 15),
        )
        spread = (min(holders >> shift & 255, 7) * 4 + min(knots >> shift + 8 & 255, 3)) * 4
        features[index(count)] = FOUNDATIONS + max(up, down) * 13 + min(up, down)
        features[index(count + 1)] = phase + SPREAD + spread + min(knots >> shift & 255, 3)
        count += 2
        for top, step, room in (shift + up, 1, 12 - up), (shift + 12 - down, -1, 12 - down):
            worst = 0
            for ahead in range(min(room, 4)):
                access = _ACCESS[notes[index(top + step * (ahead + 1))]]
                features[index(count)] = phase + WANTED + (ahead * 24 + access) * 3 + worst
                count += 1
                worst = min(max(worst, access >> 2), 2)
    return count


@kernel
def new_notes() -> Array:
    return np.zeros(64 + 97, np.uint16)


@leaf
def bank_of(state: Array) -> int:
    return min(signed(state[SHUFFLES]), BANKS - 1)


@leaf
def score(state: Array, weights: Array, features: Array, notes: Array) -> int:
    """Lower is better, and a win is best of all."""
    if not state[LEFT]:
        return -(10**6)
    bank, total = bank_of(state), 0
    for at in range(list_features(state, features, notes)):
        total += weights[index(bank), features[at]]
    return total
