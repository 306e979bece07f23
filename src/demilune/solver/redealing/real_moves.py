"""The real moves behind the kernel's: the deals that bring a card up, and the runs that must cross over."""

from collections import deque
from collections.abc import Iterable

from demilune.games.redealing import RedealingGame
from demilune.rules.cards import SUITS, Card, pack
from demilune.rules.line import Line, Step
from demilune.rules.position import CARRY, DEAL, Move, Position
from demilune.solver.redealing.encoding import BUILD, CARD, HOME, NEXT_DRAW, number_of

_PACK = [Card(face) for face in pack(SUITS)]


def real_line(rules: RedealingGame, position: Position, moves: Iterable[int]) -> Line:
    """Empty if a move has no real one, which takes a typed position that play could not reach."""
    base = rules.base(position)
    cards, line = {number_of(card, base): card for card in _PACK}, list[Move]()
    for move in moves:
        if move == NEXT_DRAW:
            return (*line, DEAL)
        card = cards[move & CARD]
        if card in position.piles[rules.stock] + position.piles[rules.waste]:
            while position.piles[rules.waste][-1:] != (card,):
                line.append(DEAL)
                position = rules.apply(position, DEAL)
        if not (step := _after_crossings(rules, position, card, move & ~CARD)):
            return ()
        line += step[0]
        position = step[1]
    return tuple(line)


def _after_crossings(rules: RedealingGame, start: Position, card: Card, where: int) -> Step | None:
    seen, waiting = {start}, deque[Step]([((), start)])
    while waiting:
        line, position = waiting.popleft()
        if move := _direct(rules, position, card, where):
            return (*line, move), rules.apply(position, move)
        for move in rules.carries(position, rules.columns):
            part = move.size < rules.liftable(position, move.source)
            crosses = part and position.piles[move.target] and not rules.objection(position, move)
            if crosses and (after := rules.apply(position, move)) not in seen:
                seen.add(after)
                waiting.append(((*line, move), after))
    return None


def _direct(rules: RedealingGame, position: Position, card: Card, where: int) -> Move | None:
    source, cards = next((at, cards) for at, cards in enumerate(position.piles) if card in cards)
    columns = (at for at in rules.columns if bool(position.piles[at]) == (where == BUILD))
    for target in [rules.home(card)] if where == HOME else columns:
        if not rules.objection(position, move := Move(CARRY, source, target, len(cards) - cards.index(card))):
            return move
    return None
