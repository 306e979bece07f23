"""Nestor: the whole deck face up in eight columns and a reserve of four, to be removed in pairs."""

from collections import deque
from collections.abc import Sequence

from demilune.games.pairing import PairingGame
from demilune.rules.arrangement import Arrangement, row
from demilune.rules.position import Role, numbered

COLUMNS, HEIGHT = 8, 6


class Nestor(PairingGame):
    name = "nestor"
    title = "Nestor"
    singles = range(COLUMNS, COLUMNS + 4)
    piles = (
        *numbered(COLUMNS, "column"),
        *(pile._replace(caption="reserve") for pile in numbered(4, "reserve", "r", Role.RESERVE)),
    )
    arrangements = (
        Arrangement(8.42, 5.3, [*row(8, 0, 0, 1.06, "down"), *row(4, 2.12, 3.6, 1.06)]),
        Arrangement(11.2, 3.7, [*row(8, 0, 0, 1.1, "down"), *row(2, 9.1, 0), *row(2, 9.1, 1.85)]),
        Arrangement(
            4.6, 8.4, [*row(4, 0, 0, 1.2, "down"), *row(4, 0, 3.35, 1.2, "down"), *row(4, 0, 6.7, 1.2)]
        ),
    )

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
