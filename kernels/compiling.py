"""How a kernel's functions are marked for Numba. Called from Python, they run as plain Python."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numpy as np
from numba.extending import register_jitable
from numpy.typing import NDArray

Array = NDArray[Any]
Function = TypeVar("Function", bound=Callable[..., Any])

# In a kernel, int() keeps a byte unsigned, and a difference of bytes would wrap round. This widens it.
signed: Callable[[Any], int] = np.int64  # type: ignore[assignment]

OPTIONS = {"error_model": "numpy", "no_cfunc_wrapper": True}  # NumPy's model checks no division.


def compiled(function: Function) -> Function:
    return cast(Function, register_jitable(**OPTIONS, forceinline=False)(function))


def inlined(function: Function) -> Function:
    """For a function on a hot path, which is copied into each of its callers."""
    return cast(Function, register_jitable(**OPTIONS, forceinline=True)(function))
