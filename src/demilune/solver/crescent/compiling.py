"""Compiles the kernel's functions once, into the user's cache."""

import hashlib
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs

Function = TypeVar("Function", bound=Callable[..., Any])


def _cache_folder() -> str:
    # Numba notices a change only to a function's own file, and not to those that it calls.
    sources = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    cache = os.environ.get("DEMILUNE_CACHE") or platformdirs.user_cache_dir("demilune", appauthor=False)
    return str(Path(cache, f"kernel-{hashlib.sha256(sources).hexdigest()[:12]}"))


_CACHE = _cache_folder()


def kernel(function: Function) -> Function:
    theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, _CACHE
    try:
        return cast(Function, numba.njit(cache=True, error_model="numpy")(function))
    except RuntimeError:  # No folder can be written to, so each process compiles for itself.
        return cast(Function, numba.njit(error_model="numpy")(function))
    finally:
        numba.config.CACHE_DIR = theirs
