"""Runs the kernels: the solvers' inner loops, which ship as WebAssembly. See docs/solver.md."""

import atexit
import math
import sys
from array import array
from collections import defaultdict
from collections.abc import Sequence
from contextlib import ExitStack
from typing import Protocol, Self

from demilune.solver.kernel_layout import HEADER, HEAP, REQUEST, UNSETTLED, WORD
from demilune.solver.search import Budget

Argument = int | Sequence[int]

NO_MEMORY = "The solver ran out of memory"
_SLICE = 25_000  # States between looks at the clock, and at whether the answer is still wanted.


class KernelFailure(OSError):
    """A kernel trapped, got no memory, or cannot run here. This says nothing about the position."""

    def __init__(self, summary: str, detail: str = "") -> None:
        super().__init__(f"{summary} ({detail})" if detail else summary)
        self.summary = summary  # All that a player is told, since the detail may name the server's files.


def trapped(job: str, *, unreachable: bool) -> KernelFailure:
    """A kernel reaches the instruction "unreachable" when its memory cannot grow."""
    return KernelFailure(NO_MEMORY if unreachable else f"The solver failed in its job {job}. This is a bug")


class Instance(Protocol):
    """A kernel with a blank memory of its own. It is all that the solvers ask of a WebAssembly runtime."""

    def write(self, address: int, data: bytes) -> None: ...

    def call(self, job: str) -> None:
        """Raises KernelFailure if the job traps."""

    def read(self, address: int, size: int) -> bytes: ...

    def close(self) -> None: ...


def instantiate(name: str) -> Instance:
    """`name` is the kernel's folder: one beside this file, or a whole path."""
    # Each runtime has libraries that the other lacks.
    if sys.platform == "emscripten":
        from demilune.solver.browser_host import BrowserInstance

        return BrowserInstance(name)
    from demilune.solver.wasmtime_host import WasmtimeInstance

    return WasmtimeInstance(name)


class Kernel:
    """Runs jobs in one memory, which is freed when the `with` block ends.

    All jobs use the same part of it. So a search that is to go on later needs a Kernel to itself.
    """

    def __init__(self, name: str) -> None:
        self._instance = instantiate(name)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._instance.close()

    def run(self, job: str, *arguments: Argument) -> list[int]:
        request = array("q")
        for argument in arguments:
            if isinstance(argument, int):
                request.append(argument)
            else:
                request.append(len(argument))
                request += array("q", argument)
        if REQUEST + WORD * len(request) > HEAP:
            raise KernelFailure("The question is too long for the solver")
        self._instance.write(REQUEST, request.tobytes())
        self._instance.call(job)
        return self._read(*self._read(HEADER, 2))

    def search(
        self, job: str, *arguments: Argument, budget: Budget, most: float = math.inf
    ) -> tuple[int, list[int]]:
        """Go on with a search until it ends, or has spent the budget or `most` states of it.

        The job's first argument is how many states it may spend in one call. Gives its outcome and line.
        """
        limit = min(budget.states, budget.used + most)
        while budget.spend(0) and budget.used < limit:
            outcome, work, *line = self.run(job, math.ceil(min(_SLICE, limit - budget.used)), *arguments)
            budget.used += work
            if outcome != UNSETTLED:
                return outcome, line
        return UNSETTLED, []

    def _read(self, address: int, count: int) -> list[int]:
        return array("q", self._instance.read(address, WORD * count)).tolist()


_idle: defaultdict[str, list[Kernel]] = defaultdict(list)
atexit.register(_idle.clear)  # While their runtime is still whole.


def run_job(name: str, job: str, *arguments: Argument) -> list[int]:
    """Run a short job that needs no blank memory. A new memory would cost more than many such jobs do."""
    try:
        kernel = _idle[name].pop()
    except IndexError:
        kernel = Kernel(name)
    with ExitStack() as on_failure:
        answer = on_failure.enter_context(kernel).run(job, *arguments)
        on_failure.pop_all()
    _idle[name].append(kernel)
    return answer


def rows(numbers: list[int], width: int) -> list[list[int]]:
    """An answer that is a table, cut into its rows."""
    return [numbers[start : start + width] for start in range(0, len(numbers), width)]
