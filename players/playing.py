"""What a player is, and how one plays a deal to its end."""

from collections.abc import Callable

from demilune.coach.pairs.player import steady_moves
from demilune.rules.game import Game
from demilune.rules.position import Move, Position

Plan = list[Move]  # Empty when the player gives up.
Player = Callable[[Game, Position], Plan]


def play(game: Game, number: int, player: Player) -> tuple[Position, list[Move]]:
    """Where a deal ends, and the moves that led there."""
    return play_on(game, game.deal(number), player)


def play_on(game: Game, position: Position, player: Player) -> tuple[Position, list[Move]]:
    line: list[Move] = []
    while not game.won(position) and (plan := player(game, position)):
        for move in plan:
            if objection := game.objection(position, move):
                raise ValueError(f"Move {len(line) + 1}: {objection}")
            position = game.apply(position, move)
            line.append(move)
    return position, line


def simple_criss_cross(game: Game, position: Position) -> Plan:
    """The coach's plain hint."""
    return steady_moves(game, position)[:1]
