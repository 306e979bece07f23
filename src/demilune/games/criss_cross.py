"""Criss Cross: pair off the deck from four table cards, the stock and the waste, in one pass."""

from collections import Counter
from collections.abc import Sequence

from demilune.games.arrangements import CRISS_CROSS
from demilune.games.pairing import PairingGame
from demilune.rules.answers import Answers, Note
from demilune.rules.cards import PRINTED_RANKS, RANK_NAMES
from demilune.rules.position import DEAL, Move, Pile, Position, Role, numbered

TABLE, STOCK, WASTE = range(4), 4, 5


def _so_many(count: int, rank: str) -> str:
    """
    >>> _so_many(1, "six"), _so_many(2, "six"), _so_many(3, "ace")
    ('1 six', '2 sixes', '3 aces')
    """
    return f"{count} {rank}{'' if count == 1 else 'es' if rank == 'six' else 's'}"


class CrissCross(PairingGame):
    name = "criss-cross"
    title = "Criss Cross"
    actions = (DEAL,)
    singles = TABLE
    stock = STOCK
    piles = (*numbered(4), Pile("stock", Role.STOCK, "stock"), Pile("waste", Role.WASTE, "waste"))
    arrangements = CRISS_CROSS

    def lay_out(self, cards: list[str]) -> Sequence[Sequence[str]]:
        table = [[cards.pop()] for _ in TABLE]
        return [*table, cards, []]

    def objection(self, position: Position, move: Move) -> str | None:
        if move == DEAL:
            return None if position.piles[STOCK] else "The stock is spent, and there is no redeal."
        return super().objection(position, move)

    def apply(self, position: Position, move: Move) -> Position:
        return position.carry(STOCK, WASTE) if move == DEAL else super().apply(position, move)

    def answers(self, position: Position) -> Answers:
        # Every other card has been face up, so this is only what a good memory would know.
        unseen = Counter(card.rank for card in position.piles[STOCK][:-1])
        listed = ", ".join(_so_many(count, RANK_NAMES[rank]) for rank, count in sorted(unseen.items()))
        counts = [(printed, unseen[rank]) for rank, printed in enumerate(PRINTED_RANKS)]
        return Answers(Note(Role.STOCK, "Still to come", f"still to come: {listed or 'nothing'}", counts))

    def face_down(self, position: Position, pile: int) -> int:
        return max(len(position.piles[STOCK]) - 1, 0) if pile == STOCK else 0
