"""The careful player, who plans ahead but never undoes."""

from collections.abc import Iterator
from functools import lru_cache

from demilune.coach.history import History
from demilune.coach.judge import WIN, Player
from demilune.rules.game import Game
from demilune.rules.line import Line
from demilune.rules.message import Message
from demilune.rules.position import Position
from demilune.solver.crescent.planner import planned_wins, tidied
from demilune.solver.search import Budget


@lru_cache(maxsize=1024)
def careful_game(rules: Game, position: Position, seed: int) -> tuple[Line, int]:
    """Its line if it won, and its work in states."""
    bill = Budget()
    return next(iter(planned_wins(rules, position, range(seed, seed + 1), bill)), ()), bill.used


def careful_wins(history: History, seeds: range) -> Iterator[tuple[Position, Line]]:
    """Each sample that it wins, and how, without its detours."""
    for seed, sample in zip(seeds, history.samples(seeds), strict=True):
        if line := careful_game(history.rules, sample, seed)[0]:
            yield sample, tidied(history.rules, sample, line)


CAREFUL = Player(
    lambda rules, position, seed: WIN * bool(careful_game(rules, position, seed)[0]),
    games=32,
    trial=64,
    least=0.15,
    points=16,
    sifting_games=70,
    meaning=Message(
        "Your chances are how often a careful player, who plans ahead but never undoes, wins from here."
    ),
)
