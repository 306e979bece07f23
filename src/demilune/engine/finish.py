"""The trivial end of a game, which the table offers to play out. Every view asks, so it must be quick."""

from collections.abc import Sequence

from demilune.games.building import BuildingGame
from demilune.rules.game import Game
from demilune.rules.line import wins
from demilune.rules.position import CARRY, DEAL, PAIR, Move, Position, Role

MOST_PAIRED = 8  # Cards. With more, choosing the pairs is still the game.
MOST_STEPS = 150  # A finish that takes longer to find is offered a few moves later.
MOST_DEALS = 60  # Nor would anybody care to watch more of these.


def finish(rules: Game, position: Position) -> list[Move] | None:
    """Moves that win and take no thought, with no card left to discover."""
    line = None if rules.won(position) else _guess(rules, position)
    return line if line and wins(rules, position, line) else None


def _guess(rules: Game, position: Position) -> list[Move] | None:
    if rules.stock_goes_round:
        return _deal_home(rules, position) if _open_to_view(rules, position) else None
    if rules.hides_cards(position):
        return None
    if isinstance(rules, BuildingGame):
        return _join_up(rules, position)
    if rules.joiner != PAIR:
        return _Homecoming(rules, position).line()
    stocked = any(position.piles[pile] for pile in rules.piles_of(Role.STOCK))
    return None if stocked or sum(map(len, position.piles)) > MOST_PAIRED else _pair_off(rules, position)


def _open_to_view(rules: Game, position: Position) -> bool:
    """Whether each card is face up, or in a stock that can be dealt round to this very place at no cost."""
    roles = {pile.role for at, pile in enumerate(rules.piles) if rules.face_down(position, at)}
    if roles != {Role.STOCK}:
        return not roles
    return rules.apply(rules.stock_round(position)[-1], DEAL) == position


def _deal_home(rules: Game, position: Position) -> list[Move] | None:
    """Send home whatever will go, and deal when nothing will."""
    needs = {home: iter(rules.needs(position, home)) for home in rules.piles_of(Role.FOUNDATION)}
    wanted = {card: home for home, cards in needs.items() if (card := next(cards, None))}
    sources = [at for at, pile in enumerate(rules.piles) if pile.role not in (Role.FOUNDATION, Role.STOCK)]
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
            if deals > MOST_DEALS or rules.objection(position, DEAL):
                return None
        line.append(move)
        position = rules.apply(position, move)
    return line


def _join_up(rules: BuildingGame, position: Position) -> list[Move] | None:
    """Put whole runs on the cards that they run from. Each move mends a break, so this ends."""
    line: list[Move] = []
    while not rules.won(position):
        tops = [(column, cards[-1]) for column in rules.columns if (cards := position.piles[column])]
        sizes = ((column, rules.liftable(position, column)) for column, _ in tops)
        joins = (
            Move(CARRY, source, target, size)
            for source, size in sizes
            for target, top in tops
            if target != source and rules.runs(position.piles[source][-size], top)
        )
        if not (move := next(joins, None)):
            return None
        line.append(move)
        position = rules.apply(position, move)
    return line


def _pair_off(rules: Game, position: Position) -> list[Move] | None:
    if rules.won(position):
        return []
    for move in rules.legal(position):
        if move.kind == PAIR and (rest := _pair_off(rules, rules.apply(position, move))) is not None:
            return [move, *rest]
    return None


class _Homecoming:
    """A search of foundation moves. Their order never matters: only which twin goes to which foundation."""

    def __init__(self, rules: Game, position: Position) -> None:
        homes = rules.piles_of(Role.FOUNDATION)
        self.piles = {pile: cards for pile, cards in enumerate(position.piles) if cards and pile not in homes}
        self.needs = {home: rules.needs(position, home) for home in homes}
        self.steps = 0

    def line(self) -> list[Move] | None:
        if not self._hopeful():
            return None
        heights = {pile: len(cards) for pile, cards in self.piles.items()}
        return self._search(heights, dict.fromkeys(self.needs, 0), frozenset())

    def _hopeful(self) -> bool:
        """Whether the piles would clear if one card could serve for its twin too. Few positions pass."""
        piles = [list(cards) for cards in self.piles.values()]
        needs = [list(reversed(cards)) for cards in self.needs.values()]
        shown: set[str] = {cards[-1] for cards in piles}
        taken: set[str] = set()
        moved = True
        while moved:
            moved = False
            for cards in needs:
                while cards and cards[-1] in shown:
                    taken.add(cards.pop())
            for pile in piles:
                while pile and pile[-1] in taken:
                    pile.pop()
                    shown.update(pile[-1:])
                    moved = True
        return not any(piles)

    def _search(
        self, heights: dict[int, int], filled: dict[int, int], barred: frozenset[tuple[int, int]]
    ) -> list[Move] | None:
        """`barred` holds each card's id with the foundation that is to have its twin instead."""
        if not heights:
            return []
        wanted = [
            (cards[at], home) for home, cards in self.needs.items() if (at := filled[home]) < len(cards)
        ]
        homes_of: dict[str, Sequence[int]] = {}
        for face, home in wanted:
            homes_of[face] = (*homes_of.get(face, ()), home)
        for pile, height in heights.items():
            card = self.piles[pile][height - 1]
            for home in homes_of.get(card, ()):
                if (card.id, home) in barred:
                    continue
                self.steps += 1
                if self.steps > MOST_STEPS:
                    return None
                lower = heights | {pile: height - 1}
                if height == 1:
                    del lower[pile]
                rest = self._search(lower, filled | {home: filled[home] + 1}, barred)
                if rest is not None:
                    return [Move(CARRY, pile, home), *rest]
                if sum(card in cards[filled[other] :] for other, cards in self.needs.items()) == 1:
                    return None  # The card had nowhere else to go.
                barred |= {(card.id, home)}
        return None
