"""Rules shared by Klondike and Canfield: a stock that goes round by a waste, and four rising foundations."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import ClassVar

from demilune.games.building import BuildingGame
from demilune.rules.cards import ACE, RANKS, SUIT_NAMES, SUITS, Card
from demilune.rules.errors import ImpossibleLayout
from demilune.rules.message import Message, term
from demilune.rules.position import CARRY, DEAL, STOCK_PILE, WASTE_PILE, Move, Pile, Position, Role

MOST_DEALS = 60  # In a finish. Nobody would care to watch more.
SHARED_PILES = (
    STOCK_PILE,
    WASTE_PILE,
    *(
        Pile(f"f{suit}", Role.FOUNDATION, term("pile", "{suit} foundation", suit=SUIT_NAMES[suit]))
        for suit in SUITS
    ),
)


class RedealingGame(BuildingGame):
    waste: ClassVar[int]
    foundations: ClassVar[range]  # In the order of SUITS.
    has_safe_moves = True
    stock_goes_round = True
    build_rule = Message("Columns build down one rank at a time, in alternating colours.")
    run_rule = Message("Only face-up cards that fall in alternating colours move together.")

    @cached_property
    def draw(self) -> int:
        return self.options.get("draw", 3)

    @cached_property
    def passes(self) -> int:
        """How many times the stock may be dealt through, or 0 for no limit."""
        return self.options.get("passes", 0)

    def start(self, piles: Iterable[Iterable[str]]) -> Position:
        return super().start(piles)._replace(redeals=max(self.passes - 1, 0))

    def base(self, position: Position) -> int:
        """The rank that starts a foundation."""
        return ACE

    def bears(self, position: Position, card: Card) -> bool:
        """Whether anything may be built on this card."""
        return True

    def home(self, card: Card) -> int:
        return self.foundations[SUITS.index(card.suit)]

    def needs(self, position: Position, foundation: int) -> Sequence[str]:
        base, suit = self.base(position), SUITS[foundation - self.foundations.start]
        return [RANKS[(base + step) % 13] + suit for step in range(len(position.piles[foundation]), 13)]

    def misplaced(self, position: Position) -> Iterator[ImpossibleLayout]:
        base = self.base(position)
        for home, suit in zip(self.foundations, SUITS, strict=True):
            for step, card in enumerate(position.piles[home]):
                if card != RANKS[(base + step) % 13] + suit:
                    yield ImpossibleLayout(
                        "{card} is out of place in {pile}, which rises from {base}.",
                        pile=self.piles[home],
                        card=card,
                        base=Card(RANKS[base] + suit),
                    )
                    break

    def candidates(self, position: Position) -> Iterator[Move]:
        piles, base = position.piles, self.base(position)
        sources = [pile for pile, cards in enumerate(piles) if cards and pile != self.stock]
        for source in sources:
            card = piles[source][-1]
            if (
                source not in self.foundations
                and card.rank == (base + len(piles[home := self.home(card)])) % 13
            ):
                yield Move(CARRY, source, home)
        yield from self.carries(position, sources)
        yield DEAL

    def objection(self, position: Position, move: Move) -> Message | None:
        piles = position.piles
        if move == DEAL:
            if not piles[self.stock] and not piles[self.waste]:
                return Message("The stock and the waste are empty.")
            spent = self.passes and not piles[self.stock] and not position.redeals
            return Message("That was the last pass through the stock.") if spent else None
        if (
            move.target not in self.foundations
            or move.source in (move.target, self.stock)
            or not piles[move.source]
        ):
            return super().objection(position, move)
        card, base = piles[move.source][-1], self.base(position)
        if move.size > 1:
            return Message("Cards go to a foundation one at a time.")
        if move.target != self.home(card):
            return Message("A foundation takes only its own suit.")
        if card.rank == (base + len(piles[move.target])) % 13:
            return None
        return Message(
            "A foundation rises one rank at a time, from the {card}.",
            card=Card(RANKS[base] + card.suit).spoken,
        )

    def apply(self, position: Position, move: Move) -> Position:
        if move != DEAL:
            return position.carry(move.source, move.target, move.size)
        piles, redeals = list(position.piles), position.redeals
        stock, waste, draw = piles[self.stock], piles[self.waste], self.draw
        if stock:
            piles[self.stock], piles[self.waste] = stock[:-draw], waste + stock[-draw:][::-1]
        else:
            piles[self.stock], piles[self.waste] = waste[::-1], ()
            redeals -= bool(self.passes)
        return Position(tuple(piles), position.shuffles, position.down, redeals)

    def won(self, position: Position) -> bool:
        clubs, diamonds, hearts, spades = position.piles[self.foundations.start : self.foundations.stop]
        return 13 == len(clubs) == len(diamonds) == len(hearts) == len(spades)

    def finish(self, position: Position) -> list[Move] | None:
        """Send home whatever will go, and deal when nothing will."""
        if not self._open_to_view(position):
            return None
        needs = {home: iter(self.needs(position, home)) for home in self.piles_of(Role.FOUNDATION)}
        wanted = {card: home for home, cards in needs.items() if (card := next(cards, None))}
        sources = [at for at, pile in enumerate(self.piles) if pile.role not in (Role.FOUNDATION, Role.STOCK)]
        line: list[Move] = []
        deals = 0
        while wanted:
            for source in sources:
                if (cards := position.piles[source]) and cards[-1] in wanted:
                    move = Move(CARRY, source, wanted.pop(cards[-1]))
                    if following := next(needs[move.target], None):
                        wanted[following] = move.target
                    break
            else:
                move, deals = DEAL, deals + 1
                if deals > MOST_DEALS or self.objection(position, DEAL):
                    return None
            line.append(move)
            position = self.apply(position, move)
        return line

    def _open_to_view(self, position: Position) -> bool:
        """Whether each card is face up, or in a stock that can be dealt round to this place at no cost."""
        roles = {pile.role for at, pile in enumerate(self.piles) if self.face_down(position, at)}
        if roles != {Role.STOCK}:
            return not roles
        return self.apply(self.stock_round(position)[-1], DEAL) == position

    def options_left(self, position: Position) -> dict[str, int]:
        return self.options | ({"passes": position.redeals + 1} if self.passes else {})

    def winnings(self, position: Position) -> int:
        """The casino's score: the deal costs 52, and each card that is home pays 5."""
        return 5 * sum(len(position.piles[foundation]) for foundation in self.foundations) - 52

    def ahead(self, position: Position, card: Card) -> tuple[int, int]:
        """How far the card's foundation leads the shorter one of the other colour, and of its own."""
        heights = [len(position.piles[foundation]) for foundation in self.foundations]
        clubs, diamonds, hearts, spades = heights
        red, black = min(diamonds, hearts), min(clubs, spades)
        height = heights[SUITS.index(card.suit)]
        return (height - black, height - red) if card.red else (height - red, height - black)

    def fanned(self, pile: int) -> int:
        return self.draw if pile == self.waste else 0
