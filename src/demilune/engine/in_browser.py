"""What `engine-worker.js` calls. The browser keeps a snapshot of Python's memory once this is imported."""

import json
import random
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from demilune.engine import questions, routes
from demilune.solver.registry import SEARCHERS

for _searcher in SEARCHERS.values():
    import_module(_searcher.module)  # So that no later start has to compile it.

# A snapshot has no files, so it holds those that are still to be read. Unzipping them again is far slower.
_IMPORTED = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
_UNREAD = {
    path: path.read_bytes()
    for path in Path(__file__).parents[1].rglob("*")
    if path.is_file() and str(path) not in _IMPORTED
}


def wake() -> str:
    """Gives the routes that belong in the coach's worker."""
    for path, body in _UNREAD.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(body)
    random.seed()  # Or every start from the snapshot would deal the same games.
    return json.dumps(list(questions.QUESTIONS))


def answer(route: str, body: str, abandoned: Callable[[], bool]) -> str:
    return json.dumps(routes.answer(route, body, abandoned))
