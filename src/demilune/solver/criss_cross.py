"""Criss Cross, decided exactly.

The waste is a stack, so what a player can do above its present top never depends on what lies below.
A state is therefore only the table's ranks and how many stock cards have gone. For each, the search
remembers its `reach`: every state that play can lead to with the waste back as it was.
"""

from collections.abc import Iterable, Iterator
from functools import cache

from demilune.games.criss_cross import STOCK, TABLE, WASTE
from demilune.rules.cards import RANKS
from demilune.rules.game import Game
from demilune.rules.position import DEAL, PAIR, Move, Position
from demilune.solver.search import UNWINNABLE, Budget, Finding

# A state is one integer: six bits count the stock cards gone, then three count each rank on the table.
_GONE, _COUNT = 0b111111, 0b111
_ONE_OF = [(_GONE + 1) << 3 * rank for rank in range(len(RANKS))]

# A pair on the table, or one table card with the waste's top, is a step known by its rank (`_ONE_OF`).
_Step = Move | tuple[int, int]
_STOCK_WITH_WASTE = Move(PAIR, STOCK, WASTE)


def search(rules: Game, position: Position, budget: Budget) -> Finding:
    """Never unknown: the answer comes too soon for the budget's limits to matter."""
    stock, table, waste = _encode(position)
    steps = stock.win(table, waste, set())
    budget.spend(len(stock.known))
    return UNWINNABLE if steps is None else Finding("winnable", _moves(rules, position, steps))


def fewest_left(position: Position) -> int:
    """How few cards the best play leaves unpaired, with every card known."""
    stock, table, waste = _encode(position)
    states, leaves = {table}, []
    for depth in range(len(waste), 0, -1):
        leaves.append(depth + stock.fewest_left(states))
        states = {after for state in states for *_, after in stock.pairings(state, waste[depth - 1])}
        if not states:
            return min(leaves)
    return min([*leaves, stock.fewest_left(states)])


def _encode(position: Position) -> tuple["_Stock", int, tuple[int, ...]]:
    stock = _Stock([_ONE_OF[card.rank] for card in reversed(position.piles[STOCK])])
    table = sum(_ONE_OF[card.rank] for pile in TABLE for card in position.piles[pile])
    return stock, table, tuple(_ONE_OF[card.rank] for card in position.piles[WASTE])


class _Stock:
    """All that can be done with one order of the stock. Each card is `_ONE_OF` its rank."""

    def __init__(self, cards: list[int]) -> None:
        self.cleared = len(cards)  # The state with no stock and no table.
        self.top = [*cards, 0]
        # These are indexed by the cards gone: what filling gaps adds to a state, and the ranks under the top.
        ends = range(len(self.top))
        self.fill_one = [sum(card + 1 for card in cards[gone : gone + 1]) for gone in ends]
        self.fill_two = [sum(card + 1 for card in cards[gone : gone + 2]) for gone in ends]
        self.buried = [_COUNT * sum(set(cards[gone + 1 :])) for gone in ends]
        self.known: dict[int, set[int]] = {}

    def reach(self, state: int) -> set[int]:
        """The states that can follow this one with the waste as it is now, itself included."""
        known = self.known
        if state in known:
            return known[state]
        gone, found = state & _GONE, {state}
        for card in _pairs(state - gone):
            found |= self.reach(state - 2 * card + self.fill_two[gone])
        # A card with no partner on the table or in the stock could never leave the waste.
        if (card := self.top[gone]) and (state | self.buried[gone]) & (rank := _COUNT * card):
            # This is `pairings`, written out because nearly all the time is spent here.
            top, fill_one = self.top, self.fill_one
            for before in self.reach(state + 1):
                if before & rank and (after := before - card + fill_one[before & _GONE]) not in found:
                    found |= known.get(after) or self.reach(after)
                if top[before & _GONE] == card and (after := before + 1) not in found:
                    found |= known.get(after) or self.reach(after)
        known[state] = found
        return found

    def pairings(self, state: int, card: int) -> Iterator[tuple[int, _Step, int]]:
        """Each way to remove this card from the waste's top: the state before, the step, the state after."""
        for before in sorted(self.reach(state), key=lambda state: (state & _GONE, state)):
            if before & _COUNT * card:
                yield before, (card, 1), before - card + self.fill_one[before & _GONE]
            if self.top[before & _GONE] == card:
                yield before, _STOCK_WITH_WASTE, before + 1

    def win(self, state: int, waste: tuple[int, ...], tried: set[tuple[int, int]]) -> list[_Step] | None:
        """The steps that clear everything, if there are any."""
        if not waste:
            return self.path(state, self.cleared) if self.cleared in self.reach(state) else None
        for before, step, after in self.pairings(state, waste[-1]):
            if (after, len(waste)) not in tried:
                tried.add((after, len(waste)))
                if (rest := self.win(after, waste[:-1], tried)) is not None:
                    return [*self.path(state, before), step, *rest]
        return None

    def fewest_left(self, states: set[int]) -> int:
        """The fewest cards left, not counting the waste's now. Each round strands one more in the waste."""
        fewest, stuck, met = len(TABLE) + self.cleared, 0, set[int]()
        while states and stuck < fewest:
            reached = set().union(*map(self.reach, states)) - met
            met |= reached
            ends = {state for state in reached if state & _GONE == self.cleared}
            tables = (sum(end // card & _COUNT for card in _ONE_OF) for end in ends)
            fewest = min([fewest, *(stuck + table for table in tables)])
            states, stuck = {state + 1 for state in reached - ends}, stuck + 1
        return fewest

    def path(self, state: int, goal: int) -> list[_Step]:
        """The steps to a goal that is within the state's reach."""
        if state == goal:
            return []
        gone = state & _GONE
        for card in _pairs(state - gone):
            if goal in self.reach(after := state - 2 * card + self.fill_two[gone]):
                return [(card, 2), *self.path(after, goal)]
        return next(
            [DEAL, *self.path(state + 1, before), step, *self.path(after, goal)]
            for before, step, after in self.pairings(state + 1, self.top[gone])
            if goal in self.reach(after)
        )


@cache
def _pairs(table: int) -> tuple[int, ...]:
    return tuple(card for card in _ONE_OF if table // card & _COUNT >= 2)


def _moves(rules: Game, position: Position, steps: Iterable[_Step]) -> tuple[Move, ...]:
    """The steps as moves, now that the piles in which their cards lie can be seen."""
    line: list[Move] = []
    for step in steps:
        if isinstance(step, Move):
            move = step
        else:
            card, count = step
            piles = [pile for pile in TABLE for held in position.piles[pile] if _ONE_OF[held.rank] == card]
            move = Move(PAIR, piles[0], piles[1] if count == 2 else WASTE)
        position = rules.apply(position, move)
        # Dealing a card and then pairing it with the table is one move: pair it from the stock.
        if line[-1:] == [DEAL] and move.source in TABLE and move.target == WASTE:
            line[-1] = Move(PAIR, move.source, STOCK)
        else:
            line.append(move)
    return tuple(line)
