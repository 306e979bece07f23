"""Canfield: a reserve of thirteen, four columns, and foundations that start from whichever rank is dealt."""

from collections.abc import Iterator, Sequence

from demilune.games.arrangements import CANFIELD
from demilune.games.redealing import SHARED_PILES, RedealingGame
from demilune.rules.answers import Answers, Note
from demilune.rules.cards import PRINTED_RANKS, RANK_NAMES, RANKS, SUITS, Card
from demilune.rules.errors import ImpossibleLayout
from demilune.rules.message import Message, term
from demilune.rules.options import Option
from demilune.rules.position import Move, Pile, Position, Role, numbered_columns

RESERVE = 10


class Canfield(RedealingGame):
    name = "canfield"
    title = "Canfield"
    columns, stock, waste, foundations = range(4), 4, 5, range(6, 10)
    piles = (*numbered_columns(4), *SHARED_PILES, Pile("reserve", Role.RESERVE, term("pile", "reserve")))
    arrangements = CANFIELD
    offered = (Option("strict", Message("Nothing may be built on the base rank"), False, eases=-1),)

    def lay_out(self, cards: list[str]) -> Sequence[Sequence[str]]:
        reserve, base = [cards.pop() for _ in range(13)], cards.pop()
        columns = [[cards.pop()] for _ in self.columns]
        return [*columns, cards, [], *([base] if base[1] == suit else [] for suit in SUITS), reserve]

    def base(self, position: Position) -> int:
        clubs, diamonds, hearts, spades = position.piles[self.foundations.start : self.foundations.stop]
        return (clubs or diamonds or hearts or spades)[0].rank

    def whole_run(self, position: Position, foundation: int) -> Sequence[str]:
        # No rank is fixed as the base, so the run goes back for as long as its cards are nowhere else.
        elsewhere = {card for cards in position.piles for card in cards}
        run = list(position.piles[foundation][-1:])
        while run and (below := Card(RANKS[run[0].rank - 1] + run[0].suit)) not in elsewhere:
            run.insert(0, below)
        return run

    def misplaced(self, position: Position) -> Iterator[ImpossibleLayout]:
        if any(position.piles[foundation] for foundation in self.foundations):
            yield from super().misplaced(position)
        else:
            yield ImpossibleLayout(
                "One foundation must hold the card that sets the base rank.",
                pile=self.piles[self.foundations[0]],
            )
        for column in self.columns:
            if (reserve := position.piles[RESERVE]) and not position.piles[column]:
                yield ImpossibleLayout(
                    "{pile} cannot be empty: {card} would fill it from the reserve.",
                    pile=self.piles[column],
                    card=reserve[-1],
                )

    def builds(self, card: Card, on: Card) -> bool:
        return on.rank == (card.rank + 1) % 13 and on.red != card.red

    def bears(self, position: Position, card: Card) -> bool:
        return not self.options["strict"] or card.rank != self.base(position)

    def objection(self, position: Position, move: Move) -> Message | None:
        if move.source in self.foundations:
            return Message("A card on a foundation stays there.")
        objection = super().objection(position, move)
        host = position.piles[move.target][-1:] if move.target in self.columns else ()
        if not objection and host and not self.bears(position, host[0]):
            return Message("In the strict game, nothing is built on a card of the base rank.")
        return objection

    def apply(self, position: Position, move: Move) -> Position:
        after = super().apply(position, move)
        if move.source in self.columns and not after.piles[move.source] and after.piles[RESERVE]:
            return after.carry(RESERVE, move.source)
        return after

    def answers(self, position: Position) -> Answers:
        base = self.base(position)
        printed = Message("Base rank: {rank}", rank=PRINTED_RANKS[base])
        spoken = Message("the base rank is {rank}", rank=RANK_NAMES[base])
        return Answers(Note(Role.FOUNDATION, printed, spoken))

    def scores(self, passed: Sequence[Position], moves: Sequence[Move]) -> dict[str, int]:
        return {"standard": self.winnings(passed[-1])}

    def face_down(self, position: Position, pile: int) -> int:
        return max(len(position.piles[pile]) - 1, 0) if pile == RESERVE else super().face_down(position, pile)

    def safe(self, position: Position, move: Move) -> bool:
        if move.target not in self.foundations or move.source == self.waste:
            return False
        other_colour, own_colour = self.ahead(position, position.piles[move.source][-1])
        height = len(position.piles[move.target])
        # Whatever could be built on it can go home instead, and so can whatever could be built on that.
        spare = other_colour <= 1 and own_colour <= 2
        if self.options["strict"]:
            return height <= 1 or spare
        # A base card takes the cards that go home last, so it is never spare: those in question must be home.
        return height > 0 and (other_colour <= 0 or (spare and other_colour < height > own_colour))
