"""The one judge: how often a simulated player wins, and whether one play is worse than another.

Both come from the same simulated games, with the unseen cards dealt at random and fixed seeds.
"""

from collections.abc import Callable
from itertools import repeat
from math import sqrt
from statistics import fmean, pstdev
from typing import NamedTuple

from demilune.coach.allowance import DEEPEST, search_once
from demilune.coach.history import History
from demilune.rules.game import Game
from demilune.rules.line import Line, end_of
from demilune.rules.message import Message
from demilune.rules.position import Position

WIN = 1.0  # The score of a game that is won. A lost one scores 0, or less to tell a bad loss from a near one.
FRESH_SEEDS = 10_000  # A suspicion must not be tried on the games that gave rise to it.
SURE = 2.5  # Standard errors. A smaller lead could be luck.


class Player(NamedTuple):
    """The simulated player whose wins are a position's chances."""

    play: Callable[[Game, Position, int], float]  # One game's score, for a seed.
    games: int  # Simulated for one position's chances.
    trial: int  # The most that are simulated to compare two plays.
    least: float  # How far a better play must lead, in mean score, for a move to be a mistake.
    points: int  # How many positions a review's graph measures.
    sifting_games: int  # Games in each round of a review's search for suspect moves.
    perfect: bool = False  # Whether it plays as the solver does once no card is left to guess.
    hope: float = 0.02  # The least chances at which a move is still worth looking into.
    meaning: Message | None = None  # Of its wins, where those are the chances as they stand.


class Comparison(NamedTuple):
    """How far the second of two plays is ahead, for each game."""

    lead: float
    wins: float
    clear: bool  # Whether the first play is a mistake beside it.


def wins(player: Player, history: History, line: Line = ()) -> float:
    """The share of its games that the player wins, after these first moves."""
    half = player.games // 2
    if (won := scores(player, history, line, range(half)).count(WIN)) in (0, half):
        return won / half  # The other half would say much the same.
    return (won + scores(player, history, line, range(half, player.games)).count(WIN)) / player.games


def compare(player: Player, history: History, first: Line, second: Line) -> Comparison:
    """Both plays meet the same deals of the unseen cards, so what either really turned up does not count."""
    games: list[tuple[float, float]] = []
    for seeds in range(player.games), range(player.games, player.trial):
        games += zip(
            scores(player, history, first, seeds), scores(player, history, second, seeds), strict=True
        )
        leads = [theirs - mine for mine, theirs in games]
        lead, error = fmean(leads), pstdev(leads) / len(leads) ** 0.5
        if lead < player.least / 2 or lead > 2 * max(player.least, SURE * error):
            break  # More games would hardly change the answer.
    gain = fmean((theirs == WIN) - (mine == WIN) for mine, theirs in games)
    return Comparison(lead, gain, gain >= 0 and lead >= max(player.least, SURE * error))


def was_unlucky(player: Player, history: History, line: Line) -> bool:
    """Whether these moves clearly do better on other deals of the unseen cards than on what turned up."""
    seeds = range(FRESH_SEEDS, FRESH_SEEDS + player.games)
    others, real = scores(player, history, line, seeds), scores(player, history.then(line), (), seeds)
    leads = [(theirs == WIN) - (mine == WIN) for theirs, mine in zip(others, real, strict=True)]
    return fmean(leads) > SURE * pstdev(leads) / sqrt(len(leads))


def scores(player: Player, history: History, line: Line, seeds: range) -> list[float]:
    """One game for each seed, after these first moves. A seed is the same deal whatever they are."""
    rules = history.rules
    if solves(player, history):
        finding = search_once(rules, end_of(rules, history.now, line), DEEPEST)
        return [WIN * (finding.verdict == "winnable")] * len(seeds)
    samples = history.samples(seeds)
    # With no card unseen, every sample is the same, and the line need be played only once.
    ends = (
        (end_of(rules, each, line) for each in samples)
        if history.unseen
        else repeat(end_of(rules, history.now, line))
    )
    starts = zip(ends, seeds, strict=False)
    return [WIN if rules.won(start) else player.play(rules, start, seed) for start, seed in starts]


def solves(player: Player, history: History) -> bool:
    return player.perfect and not history.has_secrets
