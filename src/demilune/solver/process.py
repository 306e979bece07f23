"""Starting a worker process.

Each worker is a fresh Python running one module. Unlike those of `multiprocessing`, it neither forks the
caller's threads nor runs the caller's script again.
"""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import IO

_NICER = 5


def start_worker(
    module: str, *arguments: str, low_priority: bool = False
) -> tuple[subprocess.Popen[bytes], IO[bytes], IO[bytes]]:
    """The process, the pipe for its requests and the pipe of its replies."""
    windows_flags = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)
    if low_priority:
        windows_flags |= getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0)
    process = subprocess.Popen(
        [sys.executable, "-P", "-m", module, *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(str(Path(path).absolute()) for path in sys.path)},
        # Out of Ctrl-C's reach, which is for the caller alone to answer. A new session would do that too,
        # but Linux weighs priorities only within a session.
        process_group=0,
        creationflags=windows_flags,
    )
    if low_priority and sys.platform != "win32":
        with suppress(OSError):  # If it has died already, its pipe will say so.
            os.setpriority(os.PRIO_PROCESS, process.pid, os.getpriority(os.PRIO_PROCESS, 0) + _NICER)
    assert process.stdin and process.stdout
    return process, process.stdin, process.stdout
