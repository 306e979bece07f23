"""The shortest way to turn a card over or get one home, in a game of columns. It sees no face-down card."""

from collections import deque
from collections.abc import Container, Hashable, Iterator
from typing import NamedTuple

from demilune.coach.dead_ends import MOST_POSITIONS
from demilune.coach.history import History
from demilune.coach.steps import at_home, places
from demilune.games.building import BuildingGame
from demilune.games.redealing import RedealingGame
from demilune.rules.game import Game
from demilune.rules.line import Line, Step
from demilune.rules.position import CARRY, DEAL, Move, Position, Role


class Headway(NamedTuple):
    """With no line, `exhausted` says that every position was tried."""

    line: Line = ()
    exhausted: bool = False


def buried(rules: Game, position: Position) -> int:
    """How many cards lie face down outside the stock."""
    return sum(
        rules.face_down(position, at) for at, pile in enumerate(rules.piles) if pile.role != Role.STOCK
    )


def knows_stock(history: History) -> bool:
    stocks = history.rules.piles_of(Role.STOCK)
    return all(card.id in history.seen[-1] for stock in stocks for card in history.now.piles[stock])


def dead_end(history: History) -> bool:
    """No new card can be seen, and no more can be got home."""
    rules, now = history.rules, history.now
    assert isinstance(rules, BuildingGame)
    if rules.won(now) or not knows_stock(history):
        return rules.starved(now)
    return headway(history, at_home(rules, now), MOST_POSITIONS).exhausted


def headway(history: History, home: int, most: int, barred: Container[object] = ()) -> Headway:
    """Try up to `most` positions for one with a card turned over, or with more than `home` cards home.

    It deals only from a stock that the player has seen. Its first step leads to none of the `barred` places.
    """
    rules, start = history.rules, history.now
    hidden, dealing = buried(rules, start), knows_stock(history)
    seen = {_look(rules, start)}
    waiting: deque[Step] = deque([((), start)])
    while waiting:
        line, before = waiting.popleft()
        for moves, after in _steps(rules, before, dealing):
            if not line and places(after) in barred:
                continue
            if at_home(rules, after) > home or buried(rules, after) < hidden:
                return Headway(line + moves)
            if (look := _look(rules, after)) not in seen:
                seen.add(look)
                waiting.append((line + moves, after))
        if len(seen) > most:
            return Headway()
    return Headway(exhausted=True)


def from_waste(rules: Game, position: Position) -> Iterator[Step]:
    """Each move of a card that dealing round would bring up, the nearest first."""
    if isinstance(rules, RedealingGame):
        for deals, turned in enumerate(rules.stock_round(position)[1:], 1):
            if waste := turned.piles[rules.waste]:
                for move in (
                    *rules.carries(turned, [rules.waste]),
                    Move(CARRY, rules.waste, rules.home(waste[-1])),
                ):
                    if not rules.objection(turned, move):
                        yield (*[DEAL] * deals, move), rules.apply(turned, move)


def _steps(rules: Game, position: Position, dealing: bool) -> Iterator[Step]:
    yield from (((move,), rules.apply(position, move)) for move in rules.legal(position) if move != DEAL)
    if dealing:
        yield from from_waste(rules, position)


def _look(rules: Game, position: Position) -> Hashable:
    """What the player sees, with no regard to the order of the columns that hide nothing."""
    columns, others = [], []
    for at, (pile, cards) in enumerate(zip(rules.piles, position.piles, strict=True)):
        if pile.role == Role.TABLEAU:
            down = rules.face_down(position, at)
            columns.append((at if down else -1, "".join(cards[down:])))
        else:
            others.append(tuple(card.id for card in cards) if pile.role == Role.WASTE else len(cards))
    return position.redeals, *sorted(columns), *others
