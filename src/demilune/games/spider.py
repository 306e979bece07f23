"""Spider: two decks in ten columns, where each run from King to Ace in one suit leaves the table."""

from collections.abc import Iterator, Sequence

from demilune.games.arrangements import SPIDER
from demilune.games.building import BuildingGame
from demilune.rules.answers import Answers, Caption
from demilune.rules.cards import RANKS, Card, pack
from demilune.rules.errors import ImpossibleLayout
from demilune.rules.message import Message, counted, term
from demilune.rules.options import FirstDeal, Option
from demilune.rules.position import DEAL, STOCK_PILE, Move, Pile, Position, Role, numbered_columns

DONE, RUN = 11, 13
_PACKS = {1: "S" * 8, 2: "SH" * 4, 4: "CSHD" * 2}


class Spider(BuildingGame):
    name = "spider"
    title = "Spider"
    offered = (
        Option(
            "suits",
            Message("Suits"),
            1,
            (1, 2, 4),
            {1: Message("Easy"), 2: Message("Medium"), 4: Message("Hard")},
            lambda count: counted("{count} suit", "{count} suits", count),
        ),
    )
    deal_name = term("a row of cards", "deal")
    first_deal = FirstDeal({"suits": 1})
    columns, stock = range(10), 10
    buried = (5, 5, 5, 5, 4, 4, 4, 4, 4, 4)
    build_rule = Message("Columns build down one rank at a time, in any suit.")
    run_rule = Message("Only face-up cards that fall in one suit move together.")
    piles = (
        *numbered_columns(10),
        STOCK_PILE,
        Pile("done", Role.FOUNDATION, term("pile", "finished runs")),
    )
    arrangements = SPIDER

    def pack(self) -> list[str]:
        return pack(_PACKS[self.options["suits"]])

    def lay_out(self, cards: list[str]) -> Sequence[Sequence[str]]:
        dealt = [cards.pop() for _ in range(54)]
        return [*(dealt[column::10] for column in self.columns), cards, []]

    def misplaced(self, position: Position) -> Iterator[ImpossibleLayout]:
        if (count := len(position.piles[self.stock])) % 10:
            yield ImpossibleLayout(
                "The stock holds whole rows of ten, not {count} cards.",
                pile=self.piles[self.stock],
                count=count,
            )
        done = position.piles[DONE]
        for place, card in enumerate(done):
            if card != RANKS[-1 - place % RUN] + done[place - place % RUN].suit:
                yield ImpossibleLayout(
                    "{card} is out of place in {pile}, which holds runs from King to Ace.",
                    pile=self.piles[DONE],
                    card=card,
                )
                break
        if len(done) % RUN:
            yield ImpossibleLayout(
                "The last run in {pile} stops at {card}, short of its Ace.",
                pile=self.piles[DONE],
                card=done[-1],
            )
        for column in self.columns:
            pile, cards = self.piles[column], position.piles[column][self.face_down(position, column) :]
            for place, card in enumerate(cards):
                if list(cards[place : place + RUN]) == pack(card.suit)[::-1]:
                    yield ImpossibleLayout(
                        "The run from {card} in {pile} is complete: it belongs in {home}.",
                        pile=pile,
                        card=card,
                        home=self.piles[DONE],
                    )

    def builds(self, card: Card, on: Card) -> bool:
        return on.rank == card.rank + 1

    def runs(self, card: Card, on: Card) -> bool:
        return on.rank == card.rank + 1 and on.suit == card.suit

    def objection(self, position: Position, move: Move) -> Message | None:
        if move == DEAL:
            if not position.piles[self.stock]:
                return Message("The stock is spent.")
            return (
                None
                if all(position.piles[: len(self.columns)])
                else Message("Fill every gap before you deal.")
            )
        if DONE in (move.source, move.target):
            return Message("A run leaves by itself once it is complete, and never comes back.")
        return super().objection(position, move)

    def apply(self, position: Position, move: Move) -> Position:
        if move != DEAL:
            return self._cleared(position.carry(move.source, move.target, move.size), move.target)
        for column in self.columns:
            position = self._cleared(position.carry(self.stock, column), column)
        return position

    def _cleared(self, position: Position, column: int) -> Position:
        complete = position.piles[column][-1].rank == 0 and self.liftable(position, column) == RUN
        return position.carry(column, DONE, RUN) if complete else position

    def starved(self, position: Position) -> bool:
        # Too few to fill the gaps for a deal, or to make a run.
        return bool(position.piles[self.stock]) and sum(map(len, position.piles[: self.stock])) < len(
            self.columns
        )

    def won(self, position: Position) -> bool:
        return not any(position.piles[:DONE])

    def answers(self, position: Position) -> Answers:
        deals, runs = len(position.piles[self.stock]) // len(self.columns), len(position.piles[DONE]) // RUN
        under_runs = (position.piles[at][: -self.liftable(position, at)] for at in self.columns)
        return Answers(
            captions={
                self.stock: Caption(
                    counted("{count} deal", "{count} deals", deals),
                    counted("{count} deal left", "{count} deals left", deals),
                ),
                DONE: Caption(
                    Message("{made} of 8 runs", made=runs), Message("{made} of 8 runs done", made=runs)
                ),
            },
            marks={card.id: "blocked" for cards in under_runs for card in cards},
        )

    def scores(self, passed: Sequence[Position], moves: Sequence[Move]) -> dict[str, int]:
        return {"standard": 500 - len(moves) + 100 * (len(passed[-1].piles[DONE]) // RUN)}

    def liftable(self, position: Position, pile: int) -> int:
        return 0 if pile == DONE else super().liftable(position, pile)

    def obvious(self, position: Position, pile: int, moves: list[Move]) -> Move | None:
        """The longest run of its own suit comes first."""
        card = position.piles[pile][-moves[0].size]

        def joined(move: Move) -> int:
            cards = position.piles[move.target]
            return self.liftable(position, move.target) if cards and self.runs(card, cards[-1]) else 0

        return super().obvious(position, pile, sorted(moves, key=joined, reverse=True))
