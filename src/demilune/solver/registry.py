"""Each game's search, imported only when that game is searched."""

from importlib import import_module
from pkgutil import resolve_name
from typing import NamedTuple

from demilune.games import find_game
from demilune.games.canfield import Canfield
from demilune.games.crescent import Crescent
from demilune.games.criss_cross import CrissCross
from demilune.games.klondike import Klondike
from demilune.games.nestor import Nestor
from demilune.games.simple_pairs import SimplePairs
from demilune.games.spider import Spider
from demilune.rules.game import Game
from demilune.rules.line import Line, wins
from demilune.rules.position import Position
from demilune.solver.kernel import Kernel
from demilune.solver.search import Budget, Finding


class Searcher(NamedTuple):
    module: str
    function: str  # It takes the rules, a position and a budget, and gives a finding.
    options: tuple[str, ...] = ()  # Those that it understands.
    pace: int = 300_000  # How many states it covers in a second, in a long search.
    kernel: str | None = None


_REDEALING = Searcher("demilune.solver.redealing.search", "search", pace=2_000_000, kernel="redealing")
SEARCHERS: dict[type[Game], Searcher] = {
    Crescent: Searcher(
        "demilune.solver.crescent.search",
        "search",
        ("shuffles", "transfers", "hidden"),
        800_000,  # Less than a second's, since its wins come early and its losses can seldom be proved.
        "crescent",
    ),
    CrissCross: Searcher("demilune.solver.criss_cross", "search", ("open",)),
    Klondike: _REDEALING._replace(options=("draw", "passes")),
    Canfield: _REDEALING._replace(options=("strict",)),
    Spider: Searcher("demilune.solver.spider.search", "search", ("suits",), kernel="spider"),
    Nestor: Searcher("demilune.solver.plain.pairs", "NestorSearch.run"),
    SimplePairs: Searcher("demilune.solver.plain.pairs", "SimplePairsSearch.run"),
}
EVERY_MOVE = Searcher("demilune.solver.plain.best_first", "Search.run")


def searcher_of(rules: Game) -> Searcher:
    """A subclass, or a new option, gets the plain search: an easier game must not inherit a proof of loss."""
    searcher = SEARCHERS.get(type(rules), EVERY_MOVE)
    return searcher if set(rules.options) <= set(searcher.options) else EVERY_MOVE


def blind_plan(rules: Game, sample: Position, unseen: frozenset[int]) -> Line:
    """The way to the next new card, legal whatever the `unseen` cards are. Empty if none is found."""
    line: Line = import_module(searcher_of(rules).module).plan(rules, sample, unseen)
    return line


def player_wins(rules: Game, sample: Position, seed: int) -> bool:
    """Whether a careful, fallible player wins from here."""
    return rules.won(sample) or bool(import_module(searcher_of(rules).module).wins(rules, sample, seed))


def search(rules: Game, position: Position, budget: Budget) -> Finding:
    """Search with every card known."""
    if rules.won(position):
        return Finding("winnable")
    searcher = searcher_of(rules)
    finding: Finding = resolve_name(f"{searcher.module}:{searcher.function}")(rules, position, budget)
    if finding.verdict == "winnable" and not wins(rules, position, finding.line):
        raise RuntimeError(f"The {rules.title} solver found a line that does not win. This is a bug.")
    return finding


def load_kernel(game_name: str) -> None:
    """The first use takes a tenth of a second, so do this before starting the clock on a search."""
    if name := searcher_of(find_game(game_name, {})).kernel:
        with Kernel(name):
            pass
