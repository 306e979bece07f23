"""What a fair player can see of a Klondike state, as a list of rows in a table of weights.

A state may show a card that is still unseen, since a plan is judged before its last card is turned. Only that
card's place counts then. No feature names a suit, so what is learned of one serves them all.
"""

from math import prod

import numpy as np

from demilune.solver.redealing.encoding import ALL, COVERED, KINGS, SOONER, WHOLE, State, Variant
from kernels.compiling import Array, compiled, inlined, signed
from kernels.redealing.card_sets import either, guests, hosts, lowest, previous_in_suit, size
from kernels.redealing.reach import called_for, in_reach, within_reach
from kernels.redealing.state import bare, buried, covering, needed, place_in_stock

MOST_FEATURES = 10 * WHOLE
_tables: list[Array] = []


def _table(*shape: int) -> Array:
    """A row of its own for each mix of some facts."""
    first = sum(table.size for table in _tables)
    _tables.append(np.arange(first, first + prod(shape), dtype=np.uint16).reshape(shape))
    return _tables[-1]


# A card's kind: home, built on another, at a column's foot, covering, unseen, or in the stock.
# Its lie leaves out the first of those, and splits the last by whether it comes up in this pass and the next.
_KINDS, _LIES, _PAIRS = 6, 8, 21
# How soon it can be built, or go home: not yet, if the whole stock came up, after other cards, or now.
# Its call: whether no covering card wants it as a place, or one does by way of the stock, or directly.
_SOON, _CALLS = 4, 3
_RANKS, _DEPTHS, _REDEALS, _STOCK = 13, 6, 3, 25

OUTPUT = _table(2, 2, _REDEALS)
_CARD_USE, _CARD_RANK = _table(_LIES, _SOON, _SOON, _CALLS), _table(_LIES, _RANKS, 4)
_CARD_SUIT = _table(_LIES, 5, _KINDS)
_TWINS_HOSTS, _TWINS_RANK = _table(_PAIRS, _PAIRS), _table(_PAIRS, _RANKS)
_COVER_RANK, _COVER_USE = _table(_DEPTHS, _RANKS), _table(_DEPTHS, _SOON, _SOON)
_COVER_HOSTS = _table(_DEPTHS, _PAIRS)
_STOCK_USE, _STOCK_STEP = _table(4, 2, _SOON, _SOON, _CALLS), _table(4, 4, _REDEALS, _SOON, 3)
_STOCK_ORDER, _STOCK_PLACE = _table(4, 3, _REDEALS, 2), _table(8, _SOON, 4)
_STOCK_DISTANCE = _table(8, _REDEALS, _SOON)
_SHOWING, _FACE_DOWN, _UNDEALT = _table(2 + _DEPTHS, _REDEALS), _table(22), _table(_STOCK)
_STOCK_SIZE, _STILL_TO_DEAL = _table(_STOCK, _REDEALS), _table(_STOCK, _REDEALS)
_GAPS, _MOVES, _OUT_OF_REACH = _table(4, 5), _table(6, 5), _table(2, 13)
FEATURES = sum(table.size for table in _tables)

_BYTES = np.array([sum((cards >> at & 1) << 8 * at for at in range(8)) for cards in range(256)])
_LOWER_IN_SUIT = np.array(
    [sum(1 << (card - 4 * down ^ down % 2 * 2) for down in range(1, card // 4 + 1)) for card in range(WHOLE)]
)
_PAIR = np.array(
    [[max(a, b) * (max(a, b) + 1) // 2 + min(a, b) for a in range(6)] for b in range(6)], np.uint8
)
_KIND, _LIE, _BUILDS, _HOMES, _CALL = range(5)
FACTS = 5, 7  # A byte for each card, eight to a word. Those past the Kings are of cards that count as home.


@compiled
def list_features(variant: Variant, deal: Array, state: State, unseen: int, words: Array, rows: Array) -> int:
    """Write the rows, and say how many there are. The first is the output's. `words` is room for FACTS."""
    seen = State(state.home, state.table & ~unseen, state.heads & ~unseen, state.stock & ~unseen, 0, 0)
    covers, free = covering(deal, state) & ~unseen, bare(variant, seen)
    feet, hidden, gaps = seen.heads & ~covers, unseen | buried(state), variant.columns - size(state.heads)
    redeals = min(state.redeals, _REDEALS - 1) if variant.limited else _REDEALS - 1

    now, later = in_reach(variant, deal, state, unseen)
    builds, homes = guests(free, False) | KINGS * (gaps > 0), needed(state.home)
    reached, builds_soon, homes_soon, builds_ever, homes_ever = within_reach(
        variant, deal, state, seen, feet, now | later, builds
    )
    hosting, helping = called_for(covers, seen.stock, free)
    _spell(words[_KIND], seen.table & ~feet | seen.stock, seen.heads, hidden | seen.stock)
    _spell(words[_LIE], feet | hidden | now, covers | hidden | later, seen.stock)
    _spell(words[_BUILDS], builds ^ builds_soon ^ builds_ever, builds_soon, 0)
    _spell(words[_HOMES], homes ^ homes_soon ^ homes_ever, homes_soon, 0)
    _spell(words[_CALL], helping & ~hosting, hosting, 0)
    facts = words.view(np.uint8)

    stock, undealt, singly = size(state.stock), size(state.stock & unseen), int(variant.draw == 1)
    turning = state.table & unseen
    showing = 2 + _depth(deal[COVERED, lowest(turning)] & hidden) if turning else undealt > stock - state.turn
    playable = min(size((builds | homes) & (now | later)), 5)
    rows[0], rows[1] = OUTPUT[singly, int(undealt > 0), redeals], _SHOWING[showing, redeals]
    rows[2], rows[3] = _FACE_DOWN[min(size(hidden & ~state.stock), 21)], _UNDEALT[min(undealt, _STOCK - 1)]
    rows[4] = _STOCK_SIZE[min(stock, _STOCK - 1), redeals]
    rows[5] = _STILL_TO_DEAL[min(stock - state.turn, _STOCK - 1), redeals]
    rows[6] = _GAPS[min(gaps, 3), size(KINGS & (seen.stock | covers | hidden))]
    rows[7] = _MOVES[playable, min(size(covers & (builds_soon | homes_soon)), 4)]
    rows[8] = _OUT_OF_REACH[singly, min(size(seen.stock & ~reached), 12)]
    count = _of_every_card(state.home, hidden, facts, rows, 9)
    count = _of_covers(deal, covers, hidden, facts, rows, count)
    leaving = reached & (builds_soon | homes_soon)
    return _of_stock(variant, deal, state, seen.stock, reached, leaving, redeals, facts, rows, count)


@inlined
def _spell(words: Array, ones: int, twos: int, fours: int) -> None:
    """Give each card a number, whose bits say which of these sets it is in."""
    for at in range(FACTS[1]):
        one, two, four = ones >> 8 * at & 255, twos >> 8 * at & 255, fours >> 8 * at & 255
        words[at] = _BYTES[one] | _BYTES[two] << 1 | _BYTES[four] << 2


@inlined
def _depth(cards: int) -> int:
    return min(size(cards), _DEPTHS - 1)


@inlined
def _twins(facts: Array, card: int) -> int:
    return signed(_PAIR[facts[_KIND, card & 62], facts[_KIND, card & 62 | 1]])


@inlined
def _of_every_card(home: int, hidden: int, facts: Array, rows: Array, count: int) -> int:
    cards = ALL & ~home
    while cards:
        card, cards = lowest(cards) & 63, cards & cards - 1
        lie, lower = facts[_LIE, card], _LOWER_IN_SUIT[card]
        before = facts[_KIND, card - 4 ^ 2] if lower else 0
        rows[count] = _CARD_USE[lie, facts[_BUILDS, card], facts[_HOMES, card], facts[_CALL, card]]
        rows[count + 1] = _CARD_RANK[lie, card >> 2, min(size(lower & hidden), 3)]
        rows[count + 2] = _CARD_SUIT[lie, min(size(lower & ~home), 4), before]
        count += 3
    for card in range(lowest(ALL & ~home) & 62, WHOLE, 2):
        rows[count] = _TWINS_HOSTS[_twins(facts, card), _twins(facts, card + 4)]
        rows[count + 1] = _TWINS_RANK[_twins(facts, card), card >> 2]
        count += 2
    return count


@inlined
def _of_covers(deal: Array, cards: int, hidden: int, facts: Array, rows: Array, count: int) -> int:
    while cards:
        card, cards = lowest(cards) & 63, cards & cards - 1
        depth = _depth(deal[COVERED, card] & hidden & (deal[COVERED, card] & hidden) - 1)
        rows[count] = _COVER_RANK[depth, card >> 2]
        rows[count + 1] = _COVER_USE[depth, facts[_BUILDS, card], facts[_HOMES, card]]
        rows[count + 2] = _COVER_HOSTS[depth, _twins(facts, card + 4)]
        count += 3
    return count


@inlined
def _of_stock(
    variant: Variant,
    deal: Array,
    state: State,
    known: int,
    reached: int,
    leaving: int,
    redeals: int,
    facts: Array,
    rows: Array,
    count: int,
) -> int:
    """A card that is `leaving` can be played, and that shifts the draws after it."""
    cards = known
    while cards:
        card, cards = lowest(cards) & 63, cards & cards - 1
        place, sooner, passes = place_in_stock(deal, state, card), deal[SOONER, card], facts[_LIE, card] & 3
        builds, homes, ahead = facts[_BUILDS, card], facts[_HOMES, card], place - state.turn
        soon, step = max(builds, homes), place % 3 if variant.draw > 1 else 3
        step_now = (ahead >= 0) * (1 + (variant.draw > 1) * (max(ahead, 0) % 3))
        its_hosts, before = either(hosts(1 << card, False)) & known, previous_in_suit(1 << card) & known
        hosts_come = (its_hosts & sooner != 0) + 2 * (its_hosts & ~sooner != 0)
        before_comes = (before != 0) + (before & sooner != 0)
        rows[count] = _STOCK_USE[passes, reached >> card & 1, builds, homes, facts[_CALL, card]]
        rows[count + 1] = _STOCK_STEP[step, step_now, redeals, soon, min(size(sooner & leaving), 2)]
        rows[count + 2] = _STOCK_ORDER[hosts_come, before_comes, redeals, int(ahead >= 0)]
        rows[count + 3] = _STOCK_PLACE[min(place - 1, 23) // 3, soon, passes]
        rows[count + 4] = _STOCK_DISTANCE[min(max(ahead + 11, 0), 23) // 3, redeals, soon]
        count += 5
    return count
