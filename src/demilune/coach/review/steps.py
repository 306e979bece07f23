"""A review, made a step at a time so that its graph can grow on the page. Each step hands on its chances."""

from collections.abc import Callable
from itertools import pairwise

from demilune.coach.habits import HABITS
from demilune.coach.history import History
from demilune.coach.registry import coach_of
from demilune.coach.review.reviewer import Chances, Lapse
from demilune.records.record import Json
from demilune.rules.errors import DemiluneError
from demilune.rules.line import Line
from demilune.rules.notation import write_move
from demilune.rules.position import SHUFFLE

STEP = 3  # Positions measured in each.
MOST_MISTAKES = 3
GAP_WEIGHT = 0.004  # Each move in a gap counts for this much of a fall, so that no long stretch goes unseen.


def review_step(history: History, known: object, abandoned: Callable[[], bool]) -> Json:
    reviewer = coach_of(history.rules).reviewer(history, abandoned)
    chances = _read_chances(known, len(history.positions))
    room = reviewer.most_measured - sum(value is not None for value in chances)
    shuffles = [number for number, move in enumerate(history.moves, 1) if move == SHUFFLE]
    answer = {"chances": chances, "shuffles": shuffles, "meaning": reviewer.meaning}
    measured = 0
    while measured < min(room, STEP) and (count := _most_telling(chances)) is not None and not abandoned():
        chances[count], measured = reviewer.chances(count), measured + 1
    if measured or abandoned():
        return answer | {"done": False}
    found = reviewer.findings(chances)
    worst = sorted(found.lapses, key=lambda lapse: -lapse.cost)[:MOST_MISTAKES]
    count, says, line = found.hindsight or (None, "", ())
    return answer | {
        "done": True,
        "summary": found.summary,
        "mistakes": [_mistake(history, lapse) for lapse in worst],
        "moments": [{"count": count, "says": says} for count, says in found.moments],
        "hindsight": found.hindsight and {"count": count, "says": says, "line": _written(history, line)},
    }


def _most_telling(chances: Chances) -> int | None:
    """The position to measure next: the two ends, then the middle of the gap where most happened."""
    for end in 0, len(chances) - 1:
        if chances[end] is None:
            return end
    points = [(count, value) for count, value in enumerate(chances) if value is not None]
    rise_weight = 1 if chances[-1] == 1 else 0.2  # A win is told by its rises too.
    gaps = [
        (max(high - low, (low - high) * rise_weight) + GAP_WEIGHT * (end - start), (start + end) // 2)
        for (start, high), (end, low) in pairwise(points)
        if end - start > 1
    ]
    return max(gaps)[1] if gaps else None


def _mistake(history: History, lapse: Lapse) -> Json:
    return {
        "number": lapse.number,
        "last": lapse.last,
        "move": write_move(history.rules, history.moves[lapse.number - 1]),
        "better": _written(history, lapse.better),
        "habit": lapse.habit,
        **HABITS[lapse.habit]._asdict(),
        "why": lapse.why,
        "instead": lapse.instead,
        "after": lapse.after,
        "instead_chances": lapse.instead_chances,
        "cards": lapse.cards,
        "piles": [history.rules.piles[pile].name for pile in lapse.piles],
    }


def _written(history: History, line: Line) -> list[str]:
    return [write_move(history.rules, move) for move in line]


def _read_chances(known: object, count: int) -> list[float | None]:
    known = [None] * count if known is None else known
    if isinstance(known, list) and len(known) == count:
        numbers = [value for value in known if value is not None]
        if all(type(value) in (int, float) and 0 <= value <= 1 for value in numbers):
            return list(known)
    raise DemiluneError('"chances" is the list from the last answer, with one entry for each position.')
