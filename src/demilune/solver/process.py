"""A worker process that answers calls to one function: the caller's handle on it, and its own loop.

Each worker is a fresh Python. Unlike those of `multiprocessing`, it neither forks the caller's threads nor
runs the caller's script again. A call goes in as a line of JSON, and its answer comes out as another.
"""

import json
import os
import pkgutil
import subprocess
import sys
import weakref
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Event, Thread
from typing import IO, Any

Heard = Callable[["Process", Any], None]

_NICER = 5
_ABANDON = b"\n"


class Process:
    """Runs `function`, which is named as "module:name". Threads tend the pipes, so asking never blocks.

    One of them calls `heard(process, answer)` for each answer, and with None once the process has ended.
    """

    def __init__(self, function: str, heard: Heard, *, low_priority: bool = False) -> None:
        windows_flags = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)
        if low_priority:
            windows_flags |= getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0)
        self._child = child = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__, function],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(str(Path(path).absolute()) for path in sys.path)},
            # Ctrl-C then reaches only the caller. A new session would too, but would lose the priority.
            process_group=0,
            creationflags=windows_flags,
        )
        if low_priority and sys.platform != "win32":
            with suppress(OSError):  # If it has died already, `heard` will be told.
                os.setpriority(os.PRIO_PROCESS, child.pid, os.getpriority(os.PRIO_PROCESS, 0) + _NICER)
        # `end()` kills the process and waits for it. If nobody calls it, Python does before it exits.
        self.end = weakref.finalize(self, _end, child)
        self._outbox = SimpleQueue[bytes]()
        Thread(target=self._write, args=[child.stdin], daemon=True).start()
        Thread(target=self._read, args=[child.stdout, heard], daemon=True).start()

    def ask(self, *arguments: object) -> None:
        """Call the function with these arguments and one more, `abandoned`, which it may poll."""
        self._outbox.put(json.dumps(arguments).encode() + b"\n")

    def abandon(self) -> None:
        """Make `abandoned()` true for the latest call. Its answer still comes."""
        self._outbox.put(_ABANDON)

    def kill(self) -> None:
        self._child.kill()

    @property
    def cause_of_death(self) -> str:
        status = self._child.wait()
        return f"signal {-status}" if status < 0 else f"status {status}"

    def _write(self, calls: IO[bytes]) -> None:
        with suppress(OSError), calls:  # If it has died, `heard` will be told.
            while line := self._outbox.get():
                calls.write(line)
                calls.flush()

    def _read(self, answers: IO[bytes], heard: Heard) -> None:
        with suppress(OSError, ValueError), answers:  # A line that breaks off is no answer.
            for line in answers:
                heard(self, json.loads(line))
        self._outbox.put(b"")
        self._child.wait()
        heard(self, None)


def _end(child: subprocess.Popen[bytes]) -> None:
    child.kill()
    child.wait()


def _work(name: str) -> None:
    # The pipes are moved aside. A stray print must not pass for an answer, and Windows cannot load some
    # libraries while a thread reads the standard input.
    calls, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    waiting = SimpleQueue[tuple[bytes, Event]]()

    def listen() -> None:
        abandoned = Event()
        for line in calls:
            if line == _ABANDON:
                abandoned.set()
            elif line.endswith(b"\n"):
                waiting.put((line, abandoned := Event()))
        os._exit(0)  # The pipe closes when the caller ends, even if it was killed.

    Thread(target=listen, daemon=True).start()
    function = pkgutil.resolve_name(name)
    while True:
        line, abandoned = waiting.get()
        try:
            answer = json.dumps(function(*json.loads(line), abandoned.is_set))
        except (MemoryError, OSError) as error:  # The machine's fault, so a traceback would not help.
            print(
                f"demilune: {'Out of memory.' if isinstance(error, MemoryError) else error}", file=sys.stderr
            )
            os._exit(1)
        try:
            answers.write(answer.encode() + b"\n")
            answers.flush()
        except OSError:
            os._exit(0)  # The caller is gone.


if __name__ == "__main__":
    _work(sys.argv[1])
