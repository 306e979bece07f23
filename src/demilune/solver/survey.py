"""How often a game can be won, from a survey of its deals."""

import math
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, replace

from demilune.records.record import Record, deal
from demilune.rules.errors import DemiluneError, quote
from demilune.solver.batch import solve_many
from demilune.solver.solution import Solution, Stop

_Z = 1.959963984540054  # 95% of a normal distribution lies within this many deviations.


@dataclass(frozen=True)
class Survey:
    """The verdicts on some deals. `seconds` is the CPU time of all their searches."""

    winnable: int = 0
    unwinnable: int = 0
    unknown_deals: tuple[int, ...] = ()
    seconds: float = 0.0

    @property
    def unknown(self) -> int:
        return len(self.unknown_deals)

    @property
    def deals(self) -> int:
        return self.winnable + self.unwinnable + self.unknown

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% bounds on the winnable share. Unknowns are losses for one and wins for the other."""
        return _wilson_floor(self.winnable, self.deals), 1 - _wilson_floor(self.unwinnable, self.deals)


def survey(
    game: str,
    deals: Iterable[int],
    *,
    seconds: float | None = None,
    states: int | None = None,
    jobs: int | None = None,
    progress: Callable[[Survey], object] | None = None,
    stop: Stop | None = None,
    **options: object,
) -> Survey:
    """Solve these deals in order, showing `progress` the survey so far, until `stop()` is true."""
    if isinstance(deals, str | bytes) or not isinstance(deals, Iterable):
        raise DemiluneError(f"The deals are numbers, such as range(1, 1001), not {quote(deals)}.")
    # Refuse now what would otherwise be refused hours in.
    for number in (deals[0], deals[-1]) if isinstance(deals, range) and deals else (1,):
        deal(game, number, **options)
    numbers: deque[int] = deque()

    def records() -> Iterator[Record]:
        for number in deals:
            record = Record.from_dict({"game": game, "options": options, "deal": number})
            numbers.append(record.deal or number)
            yield record

    found = Survey()
    with closing(solve_many(records(), seconds=seconds, states=states, jobs=jobs, stop=stop)) as solutions:
        for solution in solutions:
            found = _including(found, numbers.popleft(), solution)
            if progress:
                progress(found)
    return found


def _including(found: Survey, number: int, solution: Solution) -> Survey:
    return replace(
        found,
        winnable=found.winnable + (solution.verdict == "winnable"),
        unwinnable=found.unwinnable + (solution.verdict == "unwinnable"),
        unknown_deals=found.unknown_deals + ((number,) if solution.verdict == "unknown" else ()),
        seconds=found.seconds + solution.seconds,
    )


def _wilson_floor(hits: int, trials: int) -> float:
    """The lower end of Wilson's score interval."""
    if not hits:
        return 0.0
    spread = _Z * math.sqrt(hits * (trials - hits) / trials + _Z**2 / 4)
    return (hits + _Z**2 / 2 - spread) / (trials + _Z**2)
