"""The kernels' players, whose games are the chances and whose plans are the fair hints."""

from functools import lru_cache

from demilune.coach.history import History
from demilune.coach.judge import Player
from demilune.coach.steps import played
from demilune.rules.line import Line
from demilune.rules.position import DEAL, Role
from demilune.solver.registry import blind_plan, player_wins

SEARCHING = Player(
    player_wins,
    games=80,
    trial=200,
    least=0.1,
    points=18,
    sifting_games=400,
    perfect=True,
)
BLIND = Player(
    lru_cache(maxsize=1024)(player_wins),  # A review comes back to the same games, and each is slow.
    games=32,
    trial=64,
    least=0.1,
    points=11,
    sifting_games=60,
)


def fair_plan(history: History) -> Line:
    """It is made on one sample of the unseen cards, so that the true ones have no say."""
    [sample] = history.samples(range(1))
    return blind_plan(history.rules, sample, frozenset(card.id for card in history.unseen))


def prompt_plan(history: History) -> Line:
    """A fair plan that turns its card at once. Whatever that does not need is better chosen afterwards."""
    rules, line = history.rules, fair_plan(history)
    steps = played(rules, history.now, line)
    if not steps or line[-1] == DEAL or not steps[-1].turned:
        return line
    needed, kept = steps[-1].touched, []
    for step in reversed(steps):
        tidies = step.sends_home and step.source.role != Role.WASTE and rules.safe(step.before, step.move)
        if tidies or needed & step.touched:
            needed |= step.touched
            kept.append(step.move)
    return tuple(reversed(kept))
