"""Criss Cross: pair off the deck from four table cards, the stock and the waste, in one pass."""

from collections import Counter
from collections.abc import Mapping, Sequence

from demilune.games.arrangements import CRISS_CROSS, OPEN_CRISS_CROSS
from demilune.games.pairing import PairingGame
from demilune.rules.answers import Answers, Note
from demilune.rules.arrangement import Arrangement
from demilune.rules.cards import PRINTED_RANKS, RANK_NAMES
from demilune.rules.options import FirstDeal, Option, Variant
from demilune.rules.position import DEAL, Cards, Move, Pile, Position, Role, numbered

TABLE, STOCK, WASTE = range(4), 4, 5
SPOKEN_AHEAD = 6


def _so_many(count: int, rank: str) -> str:
    """
    >>> _so_many(1, "six"), _so_many(2, "six"), _so_many(3, "ace")
    ('1 six', '2 sixes', '3 aces')
    """
    return f"{count} {rank}{'' if count == 1 else 'es' if rank == 'six' else 's'}"


def _counted(coming: Cards) -> Note:
    """Every other card has been face up, so this is only what a good memory would know."""
    unseen = Counter(card.rank for card in coming)
    listed = ", ".join(_so_many(count, RANK_NAMES[rank]) for rank, count in sorted(unseen.items()))
    counts = [(printed, unseen[rank]) for rank, printed in enumerate(PRINTED_RANKS)]
    return Note(Role.STOCK, "Still to come", f"still to come: {listed or 'nothing'}", counts)


def _in_order(coming: Cards) -> Note:
    """Only the first few are spoken in the stock's name, which is heard at every visit to the pile."""
    if not coming:
        return Note(Role.STOCK, "Nothing more to come", "still to come: nothing")
    ranks = ", ".join(RANK_NAMES[card.rank] for card in coming[:SPOKEN_AHEAD])
    more = f", and {len(coming) - SPOKEN_AHEAD} more" if coming[SPOKEN_AHEAD:] else ""
    return Note(Role.STOCK, "Still to come, in order", f"then, in order: {ranks}{more}", cards=coming)


class CrissCross(PairingGame):
    name = "criss-cross"
    title = "Criss Cross"
    offered = (Option("open", "Open stock", False, eases=1),)
    variants = (
        Variant("Classic", "the stock is hidden", {"open": False}),
        Variant("Open", "the whole stock shows", {"open": True}),
    )
    first_deal = FirstDeal({}, "sound")
    actions = (DEAL,)
    singles = TABLE
    stock = STOCK
    piles = (*numbered(4), Pile("stock", Role.STOCK, "stock"), Pile("waste", Role.WASTE, "waste"))
    arrangements: Sequence[Arrangement] = CRISS_CROSS

    def __init__(self, options: Mapping[str, int]) -> None:
        super().__init__(options)
        if self.options["open"]:
            self.arrangements = OPEN_CRISS_CROSS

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
        coming = position.piles[STOCK][-2::-1]
        return Answers(_in_order(coming) if self.options["open"] else _counted(coming))

    def face_down(self, position: Position, pile: int) -> int:
        return max(len(position.piles[STOCK]) - 1, 0) if pile == STOCK and not self.options["open"] else 0
