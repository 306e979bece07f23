"""What a search of Klondike or Canfield may leave out, and what it tries first."""

from collections.abc import Hashable, Iterable, Iterator
from functools import cache, lru_cache, reduce
from itertools import chain, repeat
from typing import ClassVar, NamedTuple

from demilune.games.klondike import Klondike
from demilune.games.redealing import RedealingGame
from demilune.rules.cards import SUITS, Card, pack
from demilune.rules.line import Step
from demilune.rules.position import CARRY, DEAL, Cards, Move, Position
from demilune.solver.plain.best_first import Search

Places = dict[str, list[int]]  # The piles that would take each card.


class Weights(NamedTuple):
    """What each of these adds to the distance."""

    knot: float  # A card over one that must go home sooner.
    hidden: float  # A card face down in a column, or in the reserve.
    undealt: float  # A card in the stock or the waste.
    unevenness: float  # Each card by which the tallest foundation leads the shortest.
    away: float  # A card that is not home.


class RedealingSearch(Search):
    rules: RedealingGame
    weights: ClassVar[Weights]

    def steps(self, position: Position) -> Iterable[Step]:
        piles, places = position.piles, self._places(position)
        homing = [
            Move(CARRY, source, places[cards[-1]][0])
            for source, cards in enumerate(piles)
            if cards and cards[-1] in places and places[cards[-1]][0] in self.rules.foundations
            if source != self.rules.stock
        ]
        for move in homing:
            if self.rules.safe(position, move):
                return [((move,), self.rules.apply(position, move))]
        return [*self._from_table(position, places), *self._from_stock(position, places)]

    def _places(self, position: Position) -> Places:
        """A foundation comes first. One gap is as good as another, so only the first is given."""
        piles, base, places = position.piles, self.rules.base(position), Places()
        for foundation, rising in zip(self.rules.foundations, _rising(base), strict=True):
            if (height := len(piles[foundation])) < len(rising):
                places[rising[height]] = [foundation]
        tops = [cards[-1] if cards else None for cards in piles[: self.rules.stock]]
        for column, top in enumerate(tops):
            if self.rules.bears(position, top) if top else column == tops.index(None):
                for card in _taken(type(self.rules), top):
                    places.setdefault(card, []).append(column)
        return places

    def _from_table(self, position: Position, places: Places) -> Iterator[Step]:
        piles = position.piles
        for source, cards in enumerate(piles):
            if source in (self.rules.stock, self.rules.waste) or places.keys().isdisjoint(cards):
                continue
            run = self.rules.liftable(position, source)
            for size in range(1, run + 1):
                for target in places.get(cards[-size], ()):
                    line = self._worthwhile(position, Move(CARRY, source, target, size), run, places)
                    if line and not self.rules.objection(position, line[0]):
                        yield line, reduce(self.rules.apply, line, position)

    def _worthwhile(self, position: Position, move: Move, run: int, places: Places) -> tuple[Move, ...]:
        """The move with whatever must follow it, or nothing if no win needs it."""
        cards = position.piles[move.source]
        if move.source not in self.rules.columns or move.target not in self.rules.columns:
            return (move,)
        if move.size == run:
            return (move,) if run < len(cards) or position.piles[move.target] else ()
        # Blake and Gent prove that a run need be split only to send home the card that this frees.
        freed = cards[-move.size - 1]
        if freed in places and (home := places[freed][0]) in self.rules.foundations:
            return move, Move(CARRY, move.source, home)
        return ()

    def _from_stock(self, position: Position, places: Places) -> Iterator[Step]:
        """Dealing changes nothing else, so it is only ever worth doing for the card that it brings up."""
        piles, shuffles, down = position
        cards = piles[self.rules.waste] + piles[self.rules.stock][::-1]
        for turn, deals in _turns(len(cards), len(piles[self.rules.waste]), self.rules.draw):
            for target in places.get(cards[turn - 1], ()):
                dealt = list(piles)
                dealt[self.rules.stock], dealt[self.rules.waste] = cards[turn:][::-1], cards[:turn]
                move = Move(CARRY, self.rules.waste, target)
                yield (*deals, move), self.rules.apply(Position(tuple(dealt), shuffles, down), move)

    def essence(self, position: Position) -> Hashable:
        piles = position.piles
        stock, waste = piles[self.rules.stock], piles[self.rules.waste]
        # Dealing round comes back to a waste of whole draws, so those are all one.
        turn = len(waste) if stock and len(waste) % self.rules.draw else 0
        undealt = "".join(waste + stock[::-1])
        # Face-down cards and the reserve never change places, so it is enough to count them.
        counts = bytes([*position.down, *map(len, piles[self.rules.waste + 1 :]), turn])
        return "|".join(sorted(self.column_essences(position))), undealt, counts

    def column_essences(self, position: Position) -> Iterable[str]:
        return map("".join, position.piles[: self.rules.stock])

    def distance(self, position: Position) -> float:
        piles, base, weights = position.piles, self.rules.base(position), self.weights
        heights = [len(piles[foundation]) for foundation in self.rules.foundations]
        reserve = sum(map(len, piles[self.rules.foundations.stop :]))
        return (
            weights.knot * sum([_knots(cards, base) for cards in piles[: self.rules.stock]])
            + weights.hidden * (sum(position.down) + reserve)
            + weights.undealt * (len(piles[self.rules.stock]) + len(piles[self.rules.waste]))
            + weights.unevenness * (max(heights) - min(heights))
            + weights.away * (52 - sum(heights))
        )


class CanfieldSearch(RedealingSearch):
    weights = Weights(knot=0.3, hidden=2, undealt=0.3, unevenness=0.2, away=0.3)


class KlondikeSearch(RedealingSearch):
    weights = Weights(knot=1, hidden=1.5, undealt=0.5, unevenness=0.25, away=0.4)

    def column_essences(self, position: Position) -> Iterable[str]:
        # It never matters which of two like cards a run lies on: once either is bare, the run can cross over.
        return map(_to_head_of_run, position.piles[: self.rules.stock], chain(position.down, repeat(0)))


@lru_cache(maxsize=50_000)
def _to_head_of_run(cards: Cards, down: int) -> str:
    """The column without the cards that are built on the head of its run."""
    run = Klondike({}).liftable(Position((cards,), down=(down,)), 0)
    return "".join(cards[: len(cards) - run + 1])


@cache
def _rising(base: int) -> list[list[str]]:
    """Each foundation's cards, in order."""
    return [pack(suit)[base:] + pack(suit)[:base] for suit in SUITS]


@cache
def _taken(game: type[RedealingGame], top: Card | None) -> list[Card]:
    """The cards that the rules allow on this card, or in a gap."""
    rules, cards = game({}), map(Card, pack(SUITS))
    return [card for card in cards if (rules.builds(card, top) if top else not rules.gap_objection(card))]


@cache
def _turns(cards: int, turn: int, draw: int) -> list[tuple[int, tuple[Move, ...]]]:
    """Each size of waste that dealing can reach from this one, with the fewest deals that do so."""
    deals: dict[int, tuple[Move, ...]] = {}
    while turn not in deals:
        deals[turn] = (DEAL,) * len(deals)
        turn = min(turn + draw, cards) if turn < cards else 0
    return [(turn, line) for turn, line in deals.items() if turn]


@lru_cache(maxsize=50_000)
def _knots(cards: Cards, base: int) -> int:
    """How many cards lie over one that must go home sooner."""
    knots, soonest = 0, 13
    for card in cards:
        turn = (card.rank - base) % 13
        knots, soonest = knots + (turn > soonest), min(soonest, turn)
    return knots
