"""A process of the pool: a line of JSON in for each record, and one out for its solution."""

import json
import os
import sys
import time

from demilune.records.record import Record
from demilune.solver.solution import Limits, solve_within

_PULSE_SECONDS = 0.5


def work(limits: Limits) -> None:
    replies, sys.stdout = sys.stdout.buffer, sys.stderr  # A stray print must not pass for an answer.
    last_pulse = time.monotonic()

    def send(text: str) -> None:
        try:
            replies.write(text.encode())
            replies.flush()
        except OSError:
            os._exit(0)  # The caller is gone.

    def pulse() -> bool:
        """Send a space, which JSON ignores: on any system, that fails if the caller has been killed."""
        nonlocal last_pulse
        if time.monotonic() > last_pulse + _PULSE_SECONDS:
            last_pulse = time.monotonic()
            send(" ")
        return False

    for line in sys.stdin.buffer:
        send(json.dumps(solve_within(Record.from_dict(json.loads(line)), limits, pulse)) + "\n")


if __name__ == "__main__":
    work(Limits(*map(float, sys.argv[1:])))
