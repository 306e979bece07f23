"""Each game's searcher, imported only when that game is searched.

A searcher is a module with `search(rules, position, budget)`, and with `warm_up()` if it has a kernel.
"""

import sys
import threading
from functools import cache
from importlib import import_module
from types import ModuleType

from demilune.games import GAMES
from demilune.rules.game import Game
from demilune.rules.position import Move, Position
from demilune.solver.search import Budget, Finding

# The games with a searcher of their own. The others share one.
SEARCHERS = {"crescent": "demilune.solver.crescent.search", "criss-cross": "demilune.solver.criss_cross"}
KERNELS = frozenset({"crescent"})  # Named here, since importing a searcher to ask would load Numba.
_LONG_WAIT = 4  # Seconds. Loading a cached kernel takes less.


def search(rules: Game, position: Position, budget: Budget) -> Finding:
    """Search with every card known. Call `warm_up` before making the budget, whose clock starts at once."""
    if rules.won(position):
        return Finding("winnable")
    finding: Finding = _searcher(rules.name).search(rules, position, budget)
    if finding.verdict == "winnable" and not _wins(rules, position, finding.line):
        raise RuntimeError(f"The {rules.title} solver found a line that does not win. This is a bug.")
    return finding


@cache
def warm_up(game_name: str) -> None:
    """Compile or load the game's kernel, if it has one. A person at a terminal is told of a long wait."""
    load = getattr(_searcher(game_name), "warm_up", None)
    if load is None:
        return
    from demilune.solver.kernel import first_alone  # Only now, since it loads Numba.

    message = f"demilune: Compiling the {GAMES[game_name].title} solver. This happens only once."
    notice = threading.Timer(_LONG_WAIT, print, [message], {"file": sys.stderr})
    try:
        if sys.stderr and sys.stderr.isatty() and sys.platform != "emscripten":  # Pyodide has no threads.
            notice.start()
        with first_alone(_searcher(game_name).__name__):
            load()
    finally:
        notice.cancel()


def _searcher(game_name: str) -> ModuleType:
    return import_module(SEARCHERS.get(game_name, "demilune.solver.plain.best_first"))


def _wins(rules: Game, position: Position, line: tuple[Move, ...]) -> bool:
    for move in line:
        if rules.won(position) or rules.objection(position, move):
            return False
        position = rules.apply(position, move)
    return rules.won(position)
