"""The kernels' players, whose games are the chances and whose plans are the fair hints."""

from functools import lru_cache

from demilune.coach.history import History
from demilune.coach.judge import Player
from demilune.rules.line import Line
from demilune.rules.message import Message
from demilune.solver.registry import blind_plan, player_wins

MOST_PASSED = 100  # Earlier positions to retrace. Each may need a plan, so more would be slow.

SEARCHING = Player(
    player_wins,
    Message(
        "Your chances are how often a careful player wins, with the unseen cards dealt at random and "
        "turned face up. Playing blind is harder."
    ),
    games=80,
    trial=200,
    least=0.1,
    points=18,
    sifting_games=400,
    perfect=True,
)
BLIND = Player(
    lru_cache(maxsize=1024)(player_wins),  # A review comes back to the same games, and each is slow.
    Message("Your chances are how often a careful player, who never peeks or undoes, wins from here."),
    games=32,
    trial=64,
    least=0.1,
    points=11,
    sifting_games=60,
)


def fair_plan(history: History) -> Line:
    """It is made on one sample of the unseen cards, so that the true ones have no say."""
    end = len(history.moves)
    start = end - (end - history.last_new_card) % MOST_PASSED
    *passed, sample = (history.redealt(position, 0) for position in history.positions[start:])
    return blind_plan(history.rules, sample, frozenset(card.id for card in history.unseen), passed)
