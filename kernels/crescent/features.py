"""What is counted for and against a state. A feature is a cell in one of the tables below.

- A card's *distance* is how many moves its nearer foundation is from taking it.
- A *break* is a card that lies on no neighbour, and a card's *cover* is the number of breaks above it.
- A card *surfaces* if one of the shuffles left will bring it to the top.
- A card's *access* is its cover together with the shuffle at which it surfaces.
- A card is *knotted* if it lies under one that its foundation takes later.

Each pile has features of its own. The others follow from the sum of the piles' *summaries*.
"""

import math
from itertools import accumulate, product

import numpy as np
from numpy import uint64 as index  # Numba checks a signed index for a minus, which is slow.

from demilune.solver.crescent.encoding import SHUFFLES, STARTS, TOPS
from kernels.compiling import Array, compiled, inlined, signed
from kernels.crescent.state import neighbours
from kernels.memory import viewed

TABLES = {
    "card": (32, 6, 4),  # kind, cover, when it surfaces
    "buried": (8, 9, 3, 2, 2),  # distance, the greatest above it, knot, under a break, surfaces
    "pile": (10, 7),  # cards, breaks
    "foundations": (13, 13),  # the cards on a suit's longer and shorter foundation
    "wanted": (4, 24, 3),  # distance, the better twin's access, the worst cover on the way to it
    "escape": (3, 3, 2, 24),  # a break: how much later than the card under it, cover, surfaces, access
    "spread": (8, 4, 4),  # the piles that hold a suit, its sure knots, its other knots
}
CARD, BURIED, PILE, FOUNDATIONS, WANTED, ESCAPE, SPREAD, PHASE = accumulate(
    map(math.prod, TABLES.values()), initial=0
)
PHASES = 3  # The tables are repeated for a suit's opening, middle and end.
MOST_FEATURES = 384

# A summary is a row of 64-bit words. Its counts of piles and knots take 16 bits a suit. A card's
# sightings are a byte, with a bit for each cover and each surfacing that it or its twin has. Each break
# takes 16 bits.
_HOLDERS, _KNOTS, _COUNT, _SIGHTINGS, _BREAKS, SUMMARY = 0, 1, 2, 3, 11, 38


def _phase(low: int, high: int) -> int:
    """Where a suit's tables begin, given its foundations' top ranks."""
    return PHASE * ((high - low < 4) + (high - low < -3))


def _traits(low: int, high: int, rank: int) -> tuple[int, ...]:
    """A card's distance, its first cells in two tables, and the ranks that may and that must follow it."""

    def way(rank: int) -> int:
        """Which foundation is nearer: the rising, the falling, or 0 if they are equally far."""
        up, down = (rank - low if rank > low else 99), (high - rank if rank < high else 99)
        return (up < down) - (down < up)

    distances = [distance for distance in (rank - low, high - rank) if distance > 0] or [1]
    near, far = min(distances), max(distances)
    single = len(distances) == 1
    kind = min(near, 12) - 1 if single else 12 + 4 * (min(near, 5) - 1) + (far - 1) // 3
    later = [other for other in range(13) if way(other) == way(rank) and (other - rank) * way(rank) > 0]
    may = sum(1 << other for other in later)
    must = sum(1 << other for other in later if single and not low < other < high)
    distance, phase = min(near, 8) - 1, _phase(low, high)
    return distance, phase + CARD + kind * 24, phase + BURIED + distance * 9 * 12, may, must


def _access(sightings: int) -> int:
    """The least cover of a card or its twin, and the first shuffle that brings either to the top."""
    cover = next((bit for bit in range(5) if sightings >> bit & 1), 5)
    return 4 * cover + next((bit for bit in range(3) if sightings >> 5 + bit & 1), 3)


# Scoring takes most of a search's time, so whatever can be is looked up.
_TRAITS = np.array([_traits(*ranks) for ranks in product(range(13), repeat=3)], np.uint16)
_DISTANCE, _CARD, _BURIED, _MAY, _MUST = range(5)  # Its columns.
_PHASES = np.array([_phase(*ranks) for ranks in product(range(13), repeat=2)], np.uint16)
_ACCESS = np.array([_access(sightings) for sightings in range(256)], np.uint8)
_SIGHTING = np.array(
    [(cover < 5) << cover | (turn < 3) << 5 + turn for cover in range(6) for turn in range(4)], np.uint8
)
_ABOVE = np.array([card + (1 if card % 16 < 12 else -12) for card in range(64)], np.uint8)
_BELOW = np.array([card - (1 if card % 16 else -12) for card in range(64)], np.uint8)
_APART = np.array([not neighbours(*cards) for cards in product(range(64), repeat=2)], np.uint8)
_KNOT = np.array([0, 0, 1, 0, 256, 0])  # By knot (none, likely, sure), unless it surfaces: a byte for each.


@compiled
def pile_features(state: Array, pile: int, summary: Array, features: Array) -> int:
    """Write the pile's summary and its features, and count those."""
    clear(summary)
    sightings, breaks = viewed(summary[_SIGHTINGS:], 64, np.uint8), viewed(summary[_BREAKS:], 96, np.uint16)
    start, end = signed(state[index(STARTS + pile)]), signed(state[index(STARTS + pile + 1)])
    cover = above = farthest = knots = over = over_distance = 0
    for height in range(end - start - 1, -1, -1):
        card = signed(state[index(start + height)])
        traits = _TRAITS[index(13 * _tops(state, card >> 4) + (card & 15))]
        distance, ranks = signed(traits[_DISTANCE]), above >> (card & 48)
        broken = _APART[index(64 * over + card)] & signed(farthest > 0)
        surfaces = signed(height < state[SHUFFLES])
        outlasts = signed(over_distance > distance) + signed(over_distance > distance + 2)
        breaks[index(cover)] = ((outlasts * 3 + min(cover, 2)) * 2 + surfaces) << 6 | over
        cover += broken
        access = min(cover, 5) * 4 + (min(height, 2) if surfaces else 3)
        sightings[index(card)] |= _SIGHTING[index(access)]
        knot = signed(ranks & traits[_MAY] != 0) + signed(ranks & traits[_MUST] != 0)
        knots += _KNOT[index(2 * knot + surfaces)] << (card & 48)
        features[index(2 * height)] = traits[_CARD] + access
        features[index(2 * height + 1)] = (
            traits[_BURIED] + ((farthest * 3 + knot) * 2 + broken) * 2 + surfaces
        )
        above, farthest = above | 1 << card, max(farthest, distance + 1)
        over, over_distance = card, distance
    summary[_HOLDERS] = above + 0x1FFF1FFF1FFF1FFF >> 13 & 0x1000100010001  # One for each suit with a card.
    summary[_KNOTS], summary[_COUNT] = knots, cover
    features[index(2 * (end - start))] = PILE + min(end - start, 9) * 7 + min(cover, 6)
    return 2 * (end - start) + 1


@inlined
def clear(summary: Array) -> None:
    for word in range(_BREAKS):
        summary[word] = 0


@inlined
def add(summary: Array, total: Array) -> None:
    # Each word holds four breaks. Copying two words every time is quicker than counting the breaks.
    breaks = viewed(viewed(total[_BREAKS:], 96, np.uint16)[index(total[_COUNT]) :], 24, np.int64)
    breaks[0], breaks[1] = summary[_BREAKS], summary[_BREAKS + 1]
    for word in range(2, summary[_COUNT] + 3 >> 2):
        breaks[word] = summary[_BREAKS + word]
    for word in range(_SIGHTINGS):
        total[word] += summary[word]
    for word in range(_SIGHTINGS, _BREAKS):
        total[word] |= summary[word]


@inlined
def table_features(state: Array, total: Array, features: Array) -> int:
    """Write the features that take the whole table into account, and count them."""
    sightings, breaks = viewed(total[_SIGHTINGS:], 64, np.uint8), viewed(total[_BREAKS:], 96, np.uint16)
    count, phases = total[_COUNT], 0
    for suit in range(4):
        shift, phase = 16 * suit, signed(_PHASES[index(_tops(state, suit))])
        phases |= phase << shift
        up, down = signed(state[TOPS + suit] & 15), 12 - (state[TOPS + 4 + suit] & 15)
        holders, knots = total[_HOLDERS] >> shift & 255, total[_KNOTS] >> shift
        spread = (min(holders, 7) * 4 + min(knots >> 8 & 255, 3)) * 4 + min(knots & 255, 3)
        features[index(count)] = FOUNDATIONS + max(up, down) * 13 + min(up, down)
        features[index(count + 1)] = phase + SPREAD + spread
        count += 2
        for top, step, room in (shift + up, 1, 12 - up), (shift + 12 - down, -1, 12 - down):
            worst = 0
            for ahead in range(min(room, 4)):
                access = _ACCESS[sightings[index(top + step * (ahead + 1))]]
                features[index(count)] = phase + WANTED + (ahead * 24 + access) * 3 + worst
                count += 1
                worst = min(max(worst, access >> 2), 2)
    for at in range(total[_COUNT]):
        card, kind = index(breaks[index(at)] & 63), signed(breaks[index(at)] >> 6)
        access = _ACCESS[index(sightings[_ABOVE[card]] | sightings[_BELOW[card]])]
        features[index(at)] = (phases >> (signed(card) & 48) & 0xFFFF) + ESCAPE + kind * 24 + access
    return signed(count)


@inlined
def _tops(state: Array, suit: int) -> int:
    """The ranks on a suit's two foundations, as one number."""
    return signed(13 * (state[index(TOPS + suit)] & 15) + (state[index(TOPS + 4 + suit)] & 15))
