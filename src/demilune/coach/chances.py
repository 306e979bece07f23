"""Winning chances in Crescent: how often a careful player, who plans but never undoes, wins from here."""

from functools import lru_cache
from typing import NamedTuple

from demilune.games.crescent import Crescent
from demilune.rules.game import Game
from demilune.rules.line import Line
from demilune.rules.position import Position
from demilune.solver.crescent.planner import planned_wins
from demilune.solver.search import Budget

GAMES = 32
MEANING = "Your chances are how often a careful player, who plans ahead but never undoes, wins from here."


class Odds(NamedTuple):
    chances: float
    wins: tuple[Line, ...]  # The lines of the games that were won.
    work: int = 0  # In states.


def odds(rules: Game, position: Position, sitting: int = 0) -> Odds:
    """The same in any process. Each sitting has seeds of its own, to check a figure by."""
    if rules.won(position):
        return Odds(1, ())
    return _odds(bool(rules.options["transfers"]), position, sitting)


@lru_cache(maxsize=256)
def _odds(transfers: bool, position: Position, sitting: int) -> Odds:
    rules, seeds = Crescent({"transfers": transfers}), range(GAMES * sitting, GAMES * (sitting + 1))
    bill, games = Budget(), GAMES // 2
    wins = planned_wins(rules, position, seeds[:games], bill)
    if 0 < len(wins) < games:  # Otherwise the other half would say much the same.
        wins, games = wins + planned_wins(rules, position, seeds[games:], bill), GAMES
    return Odds(len(wins) / games, tuple(wins), bill.used)


def percent(chances: float) -> str:
    """To the nearest five, since a few dozen games can tell no more.

    >>> percent(0.47), percent(0), percent(1)
    ('45%', 'under 5%', 'over 95%')
    """
    rounded = 5 * round(20 * chances)
    return "under 5%" if rounded < 5 else "over 95%" if rounded > 95 else f"{rounded}%"
