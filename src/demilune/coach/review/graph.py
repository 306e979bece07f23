"""A review's graph. It is measured a few positions at a time, so that it can grow on the page."""

from itertools import pairwise
from typing import NamedTuple

from demilune.coach.allowance import Abandoned
from demilune.coach.chances import chances
from demilune.coach.history import History
from demilune.coach.judge import Player

Graph = list[float | None]  # The chances after each count of moves. None where they were not measured.

AT_A_TIME = 3
CLIFF = 0.15  # The least fall that is looked into. A figure from 32 games may be 9 points out.
MOST_CLIFFS = 3  # Those that are looked into.
NARROWING = 6  # Further positions, for narrowing the worst falls down to one move.
GAP_WEIGHT = 0.004  # A gap's priority grows by this for each move in it, so that long gaps get measured.


class Fall(NamedTuple):
    """Between neighbouring measured counts. A rise has a negative size."""

    size: float
    start: int
    end: int


def falls(graph: Graph) -> list[Fall]:
    """The greatest first."""
    points = [(count, value) for count, value in enumerate(graph) if value is not None]
    return sorted(
        (Fall(high - low, start, end) for (start, high), (end, low) in pairwise(points)), reverse=True
    )


def measure_more(player: Player, history: History, graph: Graph, abandoned: Abandoned) -> bool:
    """Fill in a few more positions, and say whether any was wanted."""
    for measured in range(AT_A_TIME):
        if (count := _most_telling(player, graph)) is None:
            return measured > 0
        if not abandoned():
            graph[count] = chances(player, history.until(count))
    return True


def _most_telling(player: Player, graph: Graph) -> int | None:
    """The two ends, then the middle of the gap where most happened."""
    for end in 0, len(graph) - 1:
        if graph[end] is None:
            return end
    over = len(graph) - graph.count(None) - player.points
    gaps = falls(graph)
    if over >= 0:
        gaps = [fall for fall in gaps[:MOST_CLIFFS] if fall.size >= CLIFF and over < NARROWING]
    rise = 1 if graph[-1] == 1 else 0.2  # In a won game, rises matter as much as falls.
    telling = [
        (max(size, -size * rise) + GAP_WEIGHT * (end - start), (start + end) // 2)
        for size, start, end in gaps
        if end - start > 1
    ]
    return max(telling)[1] if telling else None
