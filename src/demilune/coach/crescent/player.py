"""The careful player, who plans ahead but never undoes."""

from collections.abc import Iterator
from functools import lru_cache

from demilune.coach.history import History
from demilune.coach.judge import WIN, Player
from demilune.rules.game import Game
from demilune.rules.line import Line
from demilune.rules.message import Message
from demilune.rules.position import Position
from demilune.solver.crescent.planner import play_carefully, tidied

careful_game = lru_cache(maxsize=2048)(play_carefully)


def _score(rules: Game, position: Position, seed: int) -> float:
    """A near loss beats a bad one, so that a mistake shows even where the player seldom wins."""
    game = careful_game(rules, position, seed)
    return WIN if game.win else -game.left / 96


def careful_wins(history: History, seeds: range) -> Iterator[tuple[Position, Line]]:
    """Each sample that it wins, and how, without its detours."""
    for seed, sample in zip(seeds, history.samples(seeds), strict=True):
        if line := careful_game(history.rules, sample, seed).win:
            yield sample, tidied(history.rules, sample, line)


CAREFUL = Player(
    _score,
    games=32,
    trial=64,
    least=0.15,
    points=13,
    sifting_games=70,
    meaning=Message(
        "Your chances are how often a careful player, who plans ahead but never undoes, wins from here."
    ),
)
