"""What `engine-worker.js` calls. The browser keeps a snapshot of Python's memory once this is imported."""

import json
import random
from collections.abc import Callable
from importlib import import_module

from demilune.engine import questions, routes
from demilune.solver.registry import SEARCHERS

for _searcher in SEARCHERS.values():
    import_module(_searcher.module)  # So that no later start has to compile it.


def wake() -> str:
    """Gives the routes that belong in the coach's worker."""
    random.seed()  # Or every start from the snapshot would deal the same games.
    return json.dumps(list(questions.QUESTIONS))


def answer(route: str, body: str, abandoned: Callable[[], bool]) -> str:
    return json.dumps(routes.answer(route, body, abandoned))
