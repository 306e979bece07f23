"""What a search of Klondike or Canfield may leave out, and what it tries first."""

from collections.abc import Hashable, Iterable, Iterator
from functools import lru_cache

from demilune.game import Step
from demilune.games.redealing import RedealingGame
from demilune.position import CARRY, DEAL, Cards, Move, Position


class SearchableRedealingGame(RedealingGame):
    def steps(self, position: Position) -> Iterable[Step]:
        moves = [move for move in self.legal(position) if move != DEAL]
        for move in moves:
            if self.safe(position, move):
                return [((move,), self.apply(position, move))]
        return [*self._from_table(position, moves), *self._from_stock(position)]

    def _from_table(self, position: Position, moves: list[Move]) -> Iterator[Step]:
        for move in moves:
            cards = position.piles[move.source]
            if move.source == self.waste:
                continue
            building = move.source in self.columns and move.target in self.columns
            if building and move.size == len(cards) and not position.piles[move.target]:
                continue
            if building and move.size < self.liftable(position, move.source):
                # Blake and Gent prove that a run need be split only to send home the card that this frees.
                freed = Move(CARRY, move.source, self.home(cards[-move.size - 1]))
                if not self.objection(after := self.apply(position, move), freed):
                    yield (move, freed), self.apply(after, freed)
            else:
                yield (move,), self.apply(position, move)

    def _from_stock(self, position: Position) -> Iterator[Step]:
        """Dealing changes nothing else, so it is only ever worth doing for the card that it brings up."""
        piles, base = position.piles, self.base(position)
        deals: tuple[Move, ...] = ()
        turns = set()
        while (turn := len(position.piles[self.stock])) not in turns and (turn or position.piles[self.waste]):
            turns.add(turn)
            for card in position.piles[self.waste][-1:]:
                targets = [c for c in self.columns if not piles[c] or self.builds(card, piles[c][-1])]
                if (card.rank - base) % 13 == len(piles[self.home(card)]):
                    targets.append(self.home(card))
                for target in targets:
                    if not self.objection(position, move := Move(CARRY, self.waste, target)):
                        yield (*deals, move), self.apply(position, move)
            deals, position = (*deals, DEAL), self.apply(position, DEAL)

    def essence(self, position: Position) -> Hashable:
        piles = position.piles
        stock, waste = piles[self.stock], piles[self.waste]
        # Dealing round comes back to a waste of whole draws, so those are all one.
        turn = len(waste) if stock and len(waste) % self.draw else 0
        columns = sorted(
            zip(map("".join, piles[: self.stock]), position.down or (0,) * self.stock, strict=True)
        )
        return *columns, "".join(waste + stock[::-1]), turn, *map(len, piles[self.waste + 1 :])

    def distance(self, position: Position) -> float:
        piles, base = position.piles, self.base(position)
        reserve = sum(map(len, piles[self.foundations.stop :]))
        heights = [len(piles[foundation]) for foundation in self.foundations]
        return (
            W[0] * sum(_knots(piles[column], base) for column in self.columns)
            + W[1] * sum(position.down)
            + W[2] * reserve
            + W[3] * (len(piles[self.stock]) + len(piles[self.waste]))
            + W[4] * (max(heights) - min(heights))
            - W[5] * sum(heights)
        )

    def stage(self, position: Position) -> int:
        return (sum(position.down) + sum(map(len, position.piles[self.foundations.stop :]))) // W[6]


W = [1, 2, 3, 1, 0.5, 1, 99]


@lru_cache(maxsize=50_000)
def _knots(cards: Cards, base: int) -> int:
    """How many cards lie over one that must go home sooner."""
    knots, soonest = 0, 13
    for card in cards:
        turn = (card.rank - base) % 13
        knots, soonest = knots + (turn > soonest), min(soonest, turn)
    return knots
