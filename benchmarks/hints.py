"""How often plain hints alone win, and how fast: `python -m benchmarks.hints klondike --deals 1 100`."""

import argparse
import time
from dataclasses import replace
from statistics import fmean, median

from demilune.cli.inputs import new_record
from demilune.coach.hints import simple_plan
from demilune.coach.history import History
from demilune.games.redealing import RedealingGame
from demilune.rules.line import Line
from demilune.rules.position import DEAL
from demilune.solver.registry import load_kernel
from players.hinted import by_hints, hinted_plan
from players.intervals import share


def manners(game: History) -> dict[str, int]:
    """How the play looks. An Ace is any card that starts a foundation."""
    rules, counts = game.rules, {"moves": len(game.moves)}
    if isinstance(rules, RedealingGame):
        dealt = [at.piles for at, move in zip(game.positions, game.moves, strict=False) if move == DEAL]
        covered = [card for piles in dealt for card in piles[rules.waste][-1:]]
        counts["passes"] = 1 + sum(not piles[rules.stock] for piles in dealt)
        counts["Aces dealt past"] = sum(card.rank == rules.base(game.now) for card in covered)
    return counts | {
        f"{name} score": score for name, score in rules.scores(game.positions, game.moves).items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("-o", dest="settings", action="append", metavar="NAME=VALUE")
    parser.add_argument("--deals", type=int, nargs=2, metavar=("FIRST", "LAST"), default=(1, 20))
    parser.add_argument("--simple", action="store_true", help="use only the rules of thumb")
    asked = parser.parse_args()
    start, times = new_record(asked.game, None, asked.settings), list[float]()
    if not asked.simple:
        load_kernel(start.game)

    def timed(history: History) -> Line:
        began = time.process_time()
        line = (simple_plan if asked.simple else hinted_plan)(history)
        times.append(1000 * (time.process_time() - began))
        return line

    wins, counts = [], []
    for number in range(asked.deals[0], asked.deals[1] + 1):
        game = by_hints(History.of(replace(start, deal=number)), timed)
        wins.append(game.rules.won(game.now))
        counts.append(manners(game))
    print(f"{start.game} {start.options}: won {sum(wins)} of {len(wins)}, {share(wins)}")
    print("A game:", ", ".join(f"{fmean(each[name] for each in counts):.2f} {name}" for name in counts[0]))
    print(f"{len(times):,} plans: median {median(times):.0f} ms, worst {max(times):.0f} ms")


if __name__ == "__main__":
    main()
