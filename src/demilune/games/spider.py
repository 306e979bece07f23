"""Spider: two decks in ten columns, where each run from King to Ace in one suit leaves the table."""

from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, zip_longest

from demilune.games.building import BuildingGame
from demilune.rules.arrangement import Arrangement, Spot, row
from demilune.rules.cards import KING, RANKS, Card, pack
from demilune.rules.errors import ImpossibleLayout
from demilune.rules.game import Step
from demilune.rules.options import Option
from demilune.rules.position import CARRY, DEAL, Cards, Move, Pile, Position, Role, numbered

DONE, RUN = 11, 13
_PACKS = {1: "S" * 8, 2: "SH" * 4, 4: "CSHD" * 2}

# The weights of the distance. They only order the search.
_FACE_DOWN, _FINISHED = 1.2, 0.2  # For each such card.
_COLUMN, _KING_COLUMN = 1.0, 0.4  # For not being a gap. A King has nowhere better to be.
_OFF_SUIT, _BREAK, _ON_LOWER = 1.5, 2.0, 2.8  # For a card that does not continue the run beneath it.


class Spider(BuildingGame):
    name = "spider"
    title = "Spider"
    offered = (Option("suits", "Suits", 1, (1, 2, 4), {1: "Easy", 2: "Medium", 4: "Hard"}, "suit"),)
    columns, stock = range(10), 10
    buried = (5, 5, 5, 5, 4, 4, 4, 4, 4, 4)
    build_rule = "Columns build down one rank at a time, in any suit."
    run_rule = "Only face-up cards that fall in one suit move together."
    piles = (
        *numbered(10, "column"),
        Pile("stock", Role.STOCK, "stock"),
        Pile("done", Role.FOUNDATION, "finished runs", "finished"),
    )
    arrangements = (
        Arrangement(12.2, 5.8, [*row(10, 1.48, 0, 1.08, "down"), Spot(0, 0.1), Spot(0, 2)]),
        Arrangement(10.27, 12, [*row(10, 0, 2.1, 1.03, "down"), Spot(0.5, 0.1), Spot(8.77, 0.1)]),
    )

    def pack(self) -> list[str]:
        return pack(_PACKS[self.options["suits"]])

    def lay_out(self, cards: list[str]) -> Sequence[Sequence[str]]:
        dealt = [cards.pop() for _ in range(54)]
        return [*(dealt[column::10] for column in self.columns), cards, []]

    def check_piles(self, position: Position) -> None:
        if (count := len(position.piles[self.stock])) % 10:
            raise ImpossibleLayout(f"The stock holds whole rows of ten, not {count} cards.")
        done = position.piles[DONE]
        for place, card in enumerate(done):
            if card != RANKS[-1 - place % RUN] + done[place - place % RUN].suit:
                raise ImpossibleLayout(f"{card} is out of place in done, which holds runs from King to Ace.")
        if len(done) % RUN:
            raise ImpossibleLayout(f"The last run in done stops at {done[-1]}, short of its Ace.")
        for column in self.columns:
            name, cards = self.piles[column].name, position.piles[column]
            for place, card in enumerate(cards):
                if list(cards[place : place + RUN]) == pack(card.suit)[::-1]:
                    raise ImpossibleLayout(f"The run from {card} in {name} is complete: it belongs in done.")

    def builds(self, card: Card, on: Card) -> bool:
        return on.rank == card.rank + 1

    def runs(self, card: Card, on: Card) -> bool:
        return on.rank == card.rank + 1 and on.suit == card.suit

    def objection(self, position: Position, move: Move) -> str | None:
        if move == DEAL:
            if not position.piles[self.stock]:
                return "The stock is spent."
            return None if all(position.piles[: self.stock]) else "Fill every gap before you deal."
        if DONE in (move.source, move.target):
            return "A run leaves by itself once it is complete, and never comes back."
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

    def won(self, position: Position) -> bool:
        return not any(position.piles[:DONE])

    def liftable(self, position: Position, pile: int) -> int:
        return 0 if pile == DONE else super().liftable(position, pile)

    def obvious(self, position: Position, pile: int, moves: list[Move]) -> Move | None:
        card = position.piles[pile][-moves[0].size]
        tops = ((move, position.piles[move.target][-1:]) for move in moves)
        in_suit = [move for move, top in tops if top and top[0].suit == card.suit]
        return super().obvious(position, pile, in_suit or moves)

    def steps(self, position: Position) -> Iterator[Step]:
        piles, stock = position.piles, position.piles[self.stock]
        gaps = [column for column in self.columns if not piles[column]]
        if not stock:
            del gaps[1:]  # Only a row still to be dealt tells one gap from another.
        takers: list[list[int]] = [[] for _ in RANKS]  # The columns on which each rank builds.
        for column in self.columns:
            if piles[column] and (rank := piles[column][-1].rank):
                takers[rank - 1].append(column)
        for source in self.columns:
            for size in range(1, self.liftable(position, source) + 1):
                for target in takers[piles[source][-size].rank] + gaps:
                    move = Move(CARRY, source, target, size)
                    yield (move,), self.apply(position, move)
        if stock:
            yield from self._fill_and_deal(position, gaps)

    def _fill_and_deal(self, position: Position, gaps: list[int]) -> Iterator[Step]:
        """Giving up a gap looks like a step back, so the search would put it off if it came by itself."""
        line = []
        for gap in gaps:
            fills = []
            for source in self.columns:
                cards, run = position.piles[source], self.liftable(position, source)
                if size := run if run < len(cards) else run // 2:
                    change = _disorder(cards[:-size]) - _disorder(cards)
                    fills.append((change, Move(CARRY, source, gap, size)))
            if not fills:
                return
            line.append(min(fills)[1])
            position = self.apply(position, line[-1])
        yield (*line, DEAL), self.apply(position, DEAL)

    def essence(self, position: Position) -> Hashable:
        if position.piles[self.stock]:
            return position.piles[:DONE], position.down
        return tuple(sorted(zip_longest(position.piles[: self.stock], position.down, fillvalue=0)))

    def stage(self, position: Position) -> int:
        return len(position.piles[self.stock])

    def distance(self, position: Position) -> float:
        disorder = sum(map(_disorder, position.piles[: self.stock]))
        return disorder + _FACE_DOWN * sum(position.down) - _FINISHED * len(position.piles[DONE])


@lru_cache(maxsize=50_000)
def _disorder(cards: Cards) -> float:
    if not cards:
        return 0
    total = _KING_COLUMN if cards[0].rank == KING else _COLUMN
    for under, card in pairwise(cards):
        if under.rank != card.rank + 1:
            total += _ON_LOWER if card.rank > under.rank else _BREAK
        elif under.suit != card.suit:
            total += _OFF_SUIT
    return total
