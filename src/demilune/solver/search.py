"""What a search may spend, and what it may say."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from demilune.rules.line import Line

Verdict = Literal["winnable", "unwinnable", "unknown"]


class Finding(NamedTuple):
    """Winnable comes with its line, and unwinnable only from a proof."""

    verdict: Verdict
    line: Line = ()


UNWINNABLE, UNKNOWN = Finding("unwinnable"), Finding("unknown")


def _cpu_seconds() -> float:
    """Pyodide has no clock for a thread, and its worker does nothing else."""
    return getattr(time, "thread_time", time.monotonic)()


@dataclass
class Budget:
    """CPU seconds and states. A search that only states can stop always gives the same answer."""

    seconds: float = math.inf
    states: float = math.inf
    abandoned: Callable[[], bool] = lambda: False
    used: int = 0
    began: float = field(default_factory=_cpu_seconds)

    @property
    def elapsed(self) -> float:
        return _cpu_seconds() - self.began

    def spend(self, states: int) -> bool:
        """Count these states, and say whether the search may go on."""
        self.used += states
        in_time = self.seconds == math.inf or self.elapsed < self.seconds  # The clock is slow to read.
        return self.used < self.states and in_time and not self.abandoned()
