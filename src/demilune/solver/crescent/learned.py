"""The weights and the style that `tools/train_crescent.py` and `tune_crescent.py` made."""

from functools import cache
from pathlib import Path

import numpy as np

from demilune.solver.crescent.state import Array

LEARNED = Path(__file__).with_name("learned.npz")


@cache
def load() -> tuple[Array, list[int]]:
    """The weights, and a Style's fields after its states and seed."""
    with np.load(LEARNED) as learned:
        return learned["weights"], learned["style"].tolist()
