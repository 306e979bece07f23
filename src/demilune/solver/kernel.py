"""Compiles the kernel's functions once, into the user's cache."""

import hashlib
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

from demilune.folders import cache_folder

Function = TypeVar("Function", bound=Callable[..., Any])


def _cache_folder() -> str:
    # Numba notices a change only to a function's own file, and not to those that it calls.
    sources = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    return str(cache_folder() / f"kernel-{hashlib.sha256(sources).hexdigest()[:12]}")


CACHE = _cache_folder()
_CONFIG: Any = numba.config  # Its settings are made at run time.


def kernel(function: Function) -> Function:
    return _compiled(function)


def leaf(function: Function) -> Function:
    """For a function that makes no array. It then counts no references, which would take most of its time."""
    return _compiled(function, _nrt=False, forceinline=True)


def _compiled(function: Function, **options: bool) -> Function:
    jit = partial(numba.njit, error_model="numpy", **options)
    theirs, _CONFIG.CACHE_DIR = _CONFIG.CACHE_DIR, CACHE
    try:
        return cast(Function, jit(cache=True)(function))
    except RuntimeError:  # No folder can be written to, so each process compiles for itself.
        return cast(Function, jit()(function))
    finally:
        _CONFIG.CACHE_DIR = theirs
