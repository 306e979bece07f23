"""The weights that `tools/tune_spider.py` found."""

import json
import random
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from demilune.solver.spider.encoding import TERMS, UNIT

LEARNED = Path(__file__).with_name("learned.json")
SEEING = "seeing"  # The name of the weights for a search that sees every card.

Weights = Mapping[str, float]
Style = tuple[int, ...]  # The kernel's weights for tidying, and then those for closing the gaps.


def blind(suits: int) -> str:
    """The name of a blind player's weights. One suit is easy enough to borrow those for two."""
    return f"blind {max(suits, 2)}"


@cache
def learned(name: str) -> Weights:
    weights: Weights = json.loads(LEARNED.read_bytes())[name]
    return weights


@cache
def learned_style(name: str, seed: int = 0) -> Style:
    """Any seed but 0 puts each weight out by up to a quarter."""
    chance = random.Random(seed)
    errors = {term: 0.75 + chance.random() / 2 if seed else 1 for term in learned(name)}
    return style_of({term: weight * errors[term] for term, weight in learned(name).items()})


def style_of(weights: Weights) -> Style:
    """A weight named "closing x" takes the place of "x" while the gaps are filled for a deal."""
    tidying = {term: weights.get(term, 0) for term in TERMS}  # Some mean nothing to one of the players.
    closing = {term: weights.get(f"closing {term}", tidying[term]) for term in TERMS}
    return tuple(round(UNIT * weight) for weight in (*tidying.values(), *closing.values()))
