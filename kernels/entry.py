"""The way into a job: its arguments are read from the request, and the header points to its answer."""

from collections.abc import Callable
from inspect import signature
from typing import Any

import numpy as np

from demilune.solver.kernel_layout import HEAP, REQUEST, WORD
from kernels.compiling import Array, compiled, inlined
from kernels.memory import ANSWER, ANSWER_LENGTH, array_at, begin_job, copied, header


def entry_to(job: Callable[..., Array]) -> Callable[[], None]:
    """A job takes arguments annotated `int`, `bool` or `Array`, and gives an array of whole numbers."""
    read = _reader([parameter.annotation for parameter in signature(job).parameters.values()])
    run = compiled(job)

    def entry() -> None:
        begin_job()
        answer = copied(run(*read(array_at(REQUEST, (HEAP - REQUEST) // WORD, np.int64))), np.int64)
        header()[ANSWER], header()[ANSWER_LENGTH] = answer.ctypes.data, len(answer)

    return entry


def _reader(kinds: list[object]) -> Callable[[Array], Any]:
    """Numba cannot build a tuple in a loop, so this reads one argument and recurses for the rest."""
    if not kinds:
        return inlined(lambda words: ())
    rest = _reader(kinds[1:])
    readers: dict[object, Callable[[Array], Any]] = {
        int: lambda words: (words[0], *rest(words[1:])),
        bool: lambda words: (words[0] != 0, *rest(words[1:])),
        Array: lambda words: (words[1 : 1 + words[0]], *rest(words[1 + words[0] :])),
    }
    return inlined(readers[kinds[0]])
