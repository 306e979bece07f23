"""Spider's search: which moves it tries, and how it measures disorder."""

from collections.abc import Hashable, Iterator
from functools import lru_cache
from itertools import pairwise, zip_longest

from demilune.games.spider import DONE, Spider
from demilune.rules.cards import KING, RANKS
from demilune.rules.line import Step
from demilune.rules.position import CARRY, DEAL, Cards, Move, Position
from demilune.solver.plain.best_first import Search

# The weights of the distance. They only order the search.
_FACE_DOWN, _FINISHED = 1.2, 0.2  # For each such card.
_COLUMN, _KING_COLUMN = 1.0, 0.4  # For not being a gap. A King has nowhere better to be.
_OFF_SUIT, _BREAK, _ON_LOWER = 1.5, 2.0, 2.8  # For a card that does not continue the run beneath it.


class SpiderSearch(Search):
    rules: Spider

    def steps(self, position: Position) -> Iterator[Step]:
        if self.rules.starved(position):
            return
        piles, stock = position.piles, position.piles[self.rules.stock]
        gaps = [column for column in self.rules.columns if not piles[column]]
        if not stock:
            del gaps[1:]  # Only a row still to be dealt tells one gap from another.
        takers: list[list[int]] = [[] for _ in RANKS]  # The columns on which each rank builds.
        for column in self.rules.columns:
            if piles[column] and (rank := piles[column][-1].rank):
                takers[rank - 1].append(column)
        for source in self.rules.columns:
            for size in range(1, self.rules.liftable(position, source) + 1):
                for target in takers[piles[source][-size].rank] + gaps:
                    move = Move(CARRY, source, target, size)
                    yield (move,), self.rules.apply(position, move)
        if stock:
            yield from self._fill_and_deal(position, gaps)

    def _fill_and_deal(self, position: Position, gaps: list[int]) -> Iterator[Step]:
        """Giving up a gap looks like a step back, so the search would put it off if it came by itself."""
        line = []
        for gap in gaps:
            fills = []
            for source in self.rules.columns:
                cards, run = position.piles[source], self.rules.liftable(position, source)
                if size := run if run < len(cards) else run // 2:
                    change = _disorder(cards[:-size]) - _disorder(cards)
                    fills.append((change, Move(CARRY, source, gap, size)))
            if not fills:
                return
            line.append(min(fills)[1])
            position = self.rules.apply(position, line[-1])
        yield (*line, DEAL), self.rules.apply(position, DEAL)

    def essence(self, position: Position) -> Hashable:
        if position.piles[self.rules.stock]:
            return position.piles[:DONE], position.down
        return tuple(sorted(zip_longest(position.piles[: self.rules.stock], position.down, fillvalue=0)))

    def stage(self, position: Position) -> int:
        return len(position.piles[self.rules.stock])

    def distance(self, position: Position) -> float:
        disorder = sum(map(_disorder, position.piles[: self.rules.stock]))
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
