"""Criss Cross: pair off the deck from four table cards, the stock and the waste, in one pass."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import ceil

from demilune.games.arrangements import CRISS_CROSS, OPEN_CRISS_CROSS
from demilune.games.pairing import PairingGame
from demilune.rules.answers import Answers, Note
from demilune.rules.arrangement import Arrangement, Box, Spot, row
from demilune.rules.cards import PRINTED_RANKS, RANK_NAMES, RANKS, Card
from demilune.rules.message import Message, counted, listed, term
from demilune.rules.options import FirstDeal, Option, Variant
from demilune.rules.position import DEAL, STOCK_PILE, WASTE_PILE, Cards, Move, Position, Role, numbered_piles

TABLE, STOCK, WASTE = range(4), 4, 5
SPOKEN_AHEAD = 6
IN_A_ROW = 10  # Of the cards to come, in a puzzle.


def _counted(coming: Cards) -> Note:
    """Every other card has been face up, so this is only what a good memory would know."""
    unseen = Counter(card.rank for card in coming)
    ranks = listed(
        counted("{count} {card:rank}", "{count} {card:ranks}", count, card=Card(RANKS[rank] + "S"))
        for rank, count in sorted(unseen.items())
    )
    spoken = Message("still to come: {ranks}", ranks=ranks) if coming else Message("still to come: nothing")
    counts = [(printed, unseen[rank]) for rank, printed in enumerate(PRINTED_RANKS)]
    return Note(Role.STOCK, "", spoken, counts)


def _in_order(coming: Cards) -> Note:
    """Only the first few are spoken in the stock's name, which is heard at every visit to the pile."""
    if not coming:
        return Note(Role.STOCK, Message("Nothing more to come"), Message("still to come: nothing"))
    ranks = listed(RANK_NAMES[card.rank] for card in coming[:SPOKEN_AHEAD])
    spoken = Message("then, in order: {ranks}", ranks=ranks)
    if more := len(coming[SPOKEN_AHEAD:]):
        spoken = Message("then, in order: {ranks}, and {more} more", ranks=ranks, more=more)
    return Note(Role.STOCK, Message("Still to come, in order"), spoken, cards=coming)


class CrissCross(PairingGame):
    name = "criss-cross"
    title = "Criss Cross"
    offered = (Option("open", Message("Open stock"), False, eases=1),)
    variants = (
        Variant(term("rules", "Classic"), Message("the stock is hidden"), {"open": False}),
        Variant(term("rules", "Open"), Message("the whole stock shows"), {"open": True}),
    )
    first_deal = FirstDeal({}, "sound")
    actions = (DEAL,)
    singles = TABLE
    stock = STOCK
    piles = (*numbered_piles(4), STOCK_PILE, WASTE_PILE)
    arrangements: Sequence[Arrangement] = CRISS_CROSS

    def __init__(self, options: Mapping[str, int]) -> None:
        super().__init__(options)
        if self.options["open"]:
            self.arrangements = OPEN_CRISS_CROSS

    def lay_out(self, cards: list[str]) -> Sequence[Sequence[str]]:
        table = [[cards.pop()] for _ in TABLE]
        return [*table, cards, []]

    def objection(self, position: Position, move: Move) -> Message | None:
        if move == DEAL:
            return None if position.piles[STOCK] else Message("The stock is spent, and there is no redeal.")
        return super().objection(position, move)

    def apply(self, position: Position, move: Move) -> Position:
        return position.carry(STOCK, WASTE) if move == DEAL else super().apply(position, move)

    def answers(self, position: Position) -> Answers:
        coming = position.piles[STOCK][-2::-1]
        return Answers(_in_order(coming) if self.options["open"] else _counted(coming))

    def close_up(self, start: Position) -> Sequence[Arrangement]:
        """The note has room for just this stock, and the waste for all that a puzzle puts there."""
        note = Box(0, 0.2, 4.24, 0.3 + 0.5 * ceil((len(start.piles[STOCK]) - 1) / IN_A_ROW))
        top = note.y + note.height + 0.1
        spots = [*row(4, 0, top, 1.08), Spot(3.24, top + 1.58), Spot(2.16, top + 1.58, "left")]
        return [Arrangement(4.24, top + 3.3, spots, note, Box(0, 0, 4.24, 0.1))]

    def face_down(self, position: Position, pile: int) -> int:
        return max(len(position.piles[STOCK]) - 1, 0) if pile == STOCK and not self.options["open"] else 0
