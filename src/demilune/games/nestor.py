"""Nestor: the whole deck face up in eight columns and a reserve of four, to be removed in pairs."""

from collections import deque
from collections.abc import Sequence

from demilune.games.arrangements import NESTOR
from demilune.games.pairing import PairingGame
from demilune.rules.message import term
from demilune.rules.position import Pile, Role, numbered_columns

COLUMNS, HEIGHT = 8, 6


class Nestor(PairingGame):
    name = "nestor"
    title = "Nestor"
    singles = range(COLUMNS, COLUMNS + 4)
    piles = (
        *numbered_columns(COLUMNS),
        *(
            Pile(f"r{n}", Role.RESERVE, term("pile", "reserve {number}", number=n), term("pile", "reserve"))
            for n in range(1, 5)
        ),
    )
    arrangements = NESTOR

    def lay_out(self, cards: list[str]) -> Sequence[Sequence[str]]:
        deck, columns = deque(cards), []
        for _ in range(COLUMNS):
            column: list[str] = []
            while len(column) < HEIGHT:
                ranks = {card[0] for card in column}
                # A repeated rank goes to the bottom of the deck, unless nothing else is left.
                if any(card[0] not in ranks for card in deck):
                    while deck[-1][0] in ranks:
                        deck.rotate()
                column.append(deck.pop())
            columns.append(column)
        return [*columns, *([card] for card in reversed(deck))]
