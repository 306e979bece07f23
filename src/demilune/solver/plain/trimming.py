"""Strike out the moves that a winning line can do without, in any game."""

from collections.abc import Sequence

from demilune.rules.cards import Card
from demilune.rules.game import Game
from demilune.rules.line import Line, along
from demilune.rules.position import CARRY, Move, Position
from demilune.solver.search import Budget

PATIENCE = 40  # A move stays unless the line can be rejoined within this many moves of it.


def trimmed(rules: Game, start: Position, line: Sequence[Move], budget: Budget) -> Line:
    """It works backwards, so that moves which only prepared a removed move can go too."""
    moves, positions = list(line), list(along(rules, start, line))
    for at in reversed(range(len(moves))):
        if budget.elapsed >= budget.seconds or budget.abandoned():
            break
        if moves[at].kind == CARRY and (mended := _without(rules, moves, positions, at)):
            end, detour = mended
            moves[at:end] = detour
            positions[at : end + 1] = along(rules, positions[at], detour)
    return tuple(moves)


def _without(
    rules: Game, moves: list[Move], positions: list[Position], at: int
) -> tuple[int, list[Move]] | None:
    """Where the line is rejoined if this move is left out, and the moves that lead there."""
    position, detour = positions[at], []
    for index in range(at + 1, min(at + PATIENCE, len(moves))):
        move = _followed(moves[index], positions[index], position)
        if move.kind != CARRY or move.source != move.target:
            if rules.objection(position, move):
                return None
            position = rules.apply(position, move)
            detour.append(move)
        if position == positions[index + 1]:
            return index + 1, detour
    return None


def _followed(move: Move, then: Position, now: Position) -> Move:
    """The move of the same card onto the same card, wherever those two now lie."""
    if move.kind != CARRY:
        return move
    source, size = _find(now, then.piles[move.source][-move.size], move.source) or (move.source, move.size)
    host = then.piles[move.target][-1:]
    target, _ = (host and _find(now, host[0], move.target)) or (move.target, 0)
    return Move(CARRY, source, target, size)


def _find(position: Position, card: Card, likely: int) -> tuple[int, int] | None:
    """The card's pile and its depth there. Its twin will not do."""
    for pile in (likely, *range(len(position.piles))):
        if card in (cards := position.piles[pile]):
            for depth, other in enumerate(reversed(cards), 1):
                if other is card:
                    return pile, depth
    return None
