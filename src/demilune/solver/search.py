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


@dataclass
class Budget:
    """CPU seconds and states. A search that only states can stop always gives the same answer."""

    seconds: float = math.inf
    states: float = math.inf
    abandoned: Callable[[], bool] = lambda: False
    used: int = 0
    began: float = field(default_factory=lambda: time.thread_time())  # Pyodide has no such clock.

    @property
    def elapsed(self) -> float:
        return time.thread_time() - self.began

    def spend(self, states: int) -> bool:
        """Count these states, and say whether the search may go on."""
        self.used += states
        return self.used < self.states and self.elapsed < self.seconds and not self.abandoned()
