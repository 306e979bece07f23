"""A steady player of Criss Cross, who always pairs, the waste's card first. It never sees ahead.

A review plays tens of thousands of its games, so it works on lists of ranks and not through the rules.
"""

from demilune.games.criss_cross import STOCK, TABLE, WASTE
from demilune.rules.position import DEAL, Move, Position

_GAPS = [-1 - pile for pile in (*TABLE, STOCK, WASTE)]  # What an empty pile shows, so that no two match.


def cards_left(position: Position, order: list[int], first: Move | None = None) -> int:
    """At the end of its game, if the face-down cards have these ranks. It may be given its first move."""
    table = [position.piles[pile][0].rank if position.piles[pile] else _GAPS[pile] for pile in TABLE]
    stock = [_GAPS[STOCK], *order, *(card.rank for card in position.piles[STOCK][-1:])]
    waste = [_GAPS[WASTE], *(card.rank for card in position.piles[WASTE])]
    piles: tuple[int, ...] = (first.source, first.target) if first and first != DEAL else ()
    if first == DEAL:
        waste.append(stock.pop())
    while True:
        for pile in piles:  # The stock's top card leaves before it can refill the table.
            if pile >= STOCK:
                (stock if pile == STOCK else waste).pop()
        for pile in piles:
            if pile < STOCK:
                table[pile] = stock.pop() if len(stock) > 1 else _GAPS[pile]
        if not (piles := _pair([*table, stock[-1]], waste[-1])):
            if len(stock) == 1:
                return len(waste) - 1 + sum(rank >= 0 for rank in table)
            waste.append(stock.pop())


def _pair(tops: list[int], waste: int) -> tuple[int, ...]:
    if waste in tops:
        return tops.index(waste), WASTE
    for pile in TABLE:
        if tops.count(tops[pile]) > 1:
            return pile, tops.index(tops[pile], pile + 1)
    return ()
