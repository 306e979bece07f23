"""How sure a player's results are."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean, stdev

Z = NormalDist().inv_cdf(0.975)


def share(won: Sequence[bool]) -> str:
    """The share won, with Wilson's 95% interval."""
    wins, deals = sum(won), len(won)
    middle = (wins + Z**2 / 2) / (deals + Z**2)
    half = Z * sqrt(wins * (deals - wins) / deals + Z**2 / 4) / (deals + Z**2)
    return f"{wins / deals:.2%} ({max(middle - half, 0):.2%} to {middle + half:.2%})"


def gain(after: Sequence[int], before: Sequence[int], scale: int = 1) -> str:
    """The mean difference, deal by deal, with its 95% interval."""
    differences = [(a - b) * scale for a, b in zip(after, before, strict=True)]
    return f"{fmean(differences):+.1f} ± {Z * stdev(differences) / sqrt(len(differences)):.1f}"
