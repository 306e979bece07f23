"""A process of the coach's pool.

A line `[route, body]` comes in for each question, and a line `[status, answer]` goes out, even if the
question is abandoned. An empty line abandons the latest question. The route `warm` takes a game's name.
"""

import json
import os
import queue
import threading
from collections.abc import Callable, Mapping
from typing import IO

from demilune.engine import routes as api
from demilune.engine.questions import QUESTIONS
from demilune.records.record import Json
from demilune.solver.registry import warm_up

Question = Callable[[object, Callable[[], bool]], Json]


def work(questions: Mapping[str, Question]) -> None:
    # The pipes are moved aside. A stray print must not pass for an answer, and Windows cannot load some
    # libraries while a thread reads the standard input.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    asked: queue.SimpleQueue[tuple[bytes, threading.Event]] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=[requests, asked], daemon=True).start()
    while True:
        line, abandoned = asked.get()
        route, body = json.loads(line)
        reply = _answer(questions, route, body, abandoned.is_set)
        try:
            replies.write(json.dumps(reply).encode() + b"\n")
            replies.flush()
        except OSError:
            os._exit(0)  # The server is gone.


def _answer(
    questions: Mapping[str, Question], route: str, body: str, abandoned: Callable[[], bool]
) -> tuple[int, Json]:
    if route == "warm":
        warm_up(body)
        return 200, {}
    return api.answer(route, body, {route: lambda request: questions[route](request, abandoned)})


def _listen(requests: IO[bytes], asked: "queue.SimpleQueue[tuple[bytes, threading.Event]]") -> None:
    abandoned = threading.Event()
    for line in requests:
        if line.strip():
            abandoned = threading.Event()
            asked.put((line, abandoned))
        else:
            abandoned.set()
    os._exit(0)  # However the server ended, its end of the pipe closed.


if __name__ == "__main__":
    work(QUESTIONS)
