"""A position's one figure: the simulated player's wins, fitted to the hints' own where cards are unseen."""

import json
from functools import cache
from importlib.resources import files
from math import exp, log
from typing import NamedTuple

from demilune.coach.allowance import DEEPEST, search_once
from demilune.coach.history import History
from demilune.coach.judge import Player, solves, wins
from demilune.coach.registry import coaching_of
from demilune.rules.game import Game
from demilune.rules.message import Message


class Figure(NamedTuple):
    chances: float | None = None
    exact: bool = False  # Whether the chances are a plain yes or no.
    meaning: Message | None = None


def figure_of(history: History) -> Figure:
    player = coaching_of(history.rules).player
    return (
        Figure(chances(player, history), is_exact(player, history), meaning(player, history))
        if player
        else Figure()
    )


def chances(player: Player, history: History) -> float:
    """By what the player has seen."""
    if (status := history.rules.status(history.now)) != "playing":
        return float(status == "won")
    return fitted(player, history, wins(player, history))


def fitted(player: Player, history: History, share: float) -> float:
    """How often the hints win from a position in which the simulated player wins this share."""
    if not (weights := _weights(history.rules)) or solves(player, history):
        return share
    if not share and coaching_of(history.rules).dead_end(history):
        return 0
    odds = exp(
        sum(weight * sign for weight, sign in zip(weights, signs(player, history, share), strict=True))
    )
    return round(odds / (1 + odds), 3)  # So that browsers agree to the last digit.


def signs(player: Player, history: History, share: float) -> tuple[float, ...]:
    """What the fit goes by. The more cards are unseen, the less the simulated player is like the hints."""
    lead = log((share * player.games + 1) / ((1 - share) * player.games + 1))
    unseen = len(history.unseen) / sum(map(len, history.positions[0].piles))
    return 1, lead, not share, unseen, unseen**0.5, lead * unseen


@cache
def _weights(rules: Game) -> list[float] | None:
    fits = json.loads((files("demilune.coach") / "chances.json").read_text("utf-8"))
    serving = (
        fit for fit in fits if fit["game"] == rules.name and fit["options"].items() <= rules.options.items()
    )
    return next((fit["weights"] for fit in serving), None)


def is_exact(player: Player, history: History) -> bool:
    if history.rules.status(history.now) != "playing":
        return True
    return solves(player, history) and search_once(history.rules, history.now, DEEPEST).verdict != "unknown"


def meaning(player: Player, history: History) -> Message:
    if solves(player, history):
        return Message("Every card is known, so the game either can be won or cannot.")
    if player.meaning and not _weights(history.rules):
        return player.meaning
    return Message("Your chances are how often the hints would win from here, with no peek and no undo.")
