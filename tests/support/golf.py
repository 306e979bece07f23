"""A tiny Golf, which no registry knows. It is like none of the real games: cards are played to the waste."""

from demilune.rules.arrangement import Arrangement, Box, row
from demilune.rules.cards import pack
from demilune.rules.game import Game
from demilune.rules.position import CARRY, DEAL, STOCK_PILE, WASTE_PILE, Move, numbered_columns

COLUMNS, STOCK, WASTE = range(3), 3, 4


class Golf(Game):
    name, title, actions = "golf", "Golf", (DEAL,)
    piles = (*numbered_columns(3), STOCK_PILE, WASTE_PILE)
    arrangements = (Arrangement(5.4, 3.4, row(5, 0, 0, fan="down"), Box(0, 3, 5.4, 0.4)),)

    def pack(self):
        return pack("S")[:5] + pack("H")[:5]

    def lay_out(self, cards):
        return [cards[:2], cards[2:4], cards[4:6], cards[6:9], cards[9:]]

    def candidates(self, position):
        return [DEAL, *(Move(CARRY, column, WASTE) for column in COLUMNS)]

    def objection(self, position, move):
        if move == DEAL:
            return None if position.piles[STOCK] else "The stock is spent."
        if move.source not in COLUMNS or move.target != WASTE or not position.piles[move.source]:
            return "A column's top card goes to the waste."
        step = position.piles[move.source][-1].rank - position.piles[WASTE][-1].rank
        return None if abs(step) == 1 else "The waste builds one rank up or down."

    def apply(self, position, move):
        return position.carry(STOCK if move == DEAL else move.source, WASTE)

    def won(self, position):
        return not any(position.piles[:STOCK])

    def face_down(self, position, pile):
        return len(position.piles[STOCK]) if pile == STOCK else 0
