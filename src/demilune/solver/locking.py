"""Keeps processes that start together from each compiling the same kernel."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress


@contextmanager
def first_alone(folder: str) -> Iterator[None]:
    """The first process to come goes alone. Those that come meanwhile wait for it, then go together.

    Where the folder cannot be locked, as on Windows, nobody waits.
    """
    with ExitStack() as held:
        if sys.platform != "win32":
            with suppress(ImportError, OSError):
                import fcntl

                lock = os.open(folder, os.O_RDONLY)
                held.callback(os.close, lock)
                try:
                    fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                except BlockingIOError:
                    fcntl.flock(lock, fcntl.LOCK_SH)
                    held.close()
        yield
