"""The weights and the style that `tools/train_crescent.py` and `tune_crescent.py` made."""

from pathlib import Path

import numpy as np

LEARNED = Path(__file__).with_name("learned.npz")

with np.load(LEARNED) as _learned:
    WEIGHTS = _learned["weights"]
    TUNED: tuple[int, ...] = tuple(_learned["style"].tolist())  # A Style's fields after its states and seed.
