"""What Criss Cross's tips are worth, with the stock hidden and open: `python -m benchmarks.pairing_tips`."""

import argparse
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable
from statistics import fmean

from benchmarks.tips import row
from demilune.games.criss_cross import STOCK, WASTE, CrissCross
from demilune.rules.game import Game
from demilune.rules.line import along
from demilune.rules.position import DEAL, Move, Position
from demilune.solver.criss_cross import fewest_left
from players.intervals import gain, share
from players.playing import Plan, Player, play, simple_criss_cross

GAME = CrissCross({"open": False})
PAIRS = 26


def putting_off(unwelcome: Callable[[Move], bool], deals_first: bool) -> Player:
    """The steady player, but some pairs wait for the others, and perhaps until the stock is spent."""

    def rank(move: Move) -> tuple[float, bool]:
        if move == DEAL:
            return (0.5 if deals_first else 2), False
        return unwelcome(move), move.target != WASTE

    def player(game: Game, position: Position) -> Plan:
        return sorted(game.legal(position), key=rank)[:1]

    return player


CHANGES = {
    "The waste's card last": putting_off(lambda move: move.target == WASTE, deals_first=False),
    "Pass up pairs of two table cards": putting_off(lambda move: move.target < STOCK, deals_first=True),
    "Pass up pairs of stock and table": putting_off(lambda move: move.target == STOCK, deals_first=True),
}


def pairs_made(player: Player, deals: range) -> list[int]:
    return [PAIRS - sum(map(len, play(GAME, number, player)[0].piles)) // 2 for number in deals]


def report_hidden(deals: range) -> None:
    row("player", "won (95% interval)", "change, in points", "pairs", "change")
    steady = pairs_made(simple_criss_cross, deals)
    steady_won = [made == PAIRS for made in steady]
    row("The steady player", share(steady_won), "", f"{fmean(steady):.1f}", "")
    for change, player in CHANGES.items():
        pairs = pairs_made(player, deals)
        won = [made == PAIRS for made in pairs]
        row(change, share(won), gain(won, steady_won, 100), f"{fmean(pairs):.1f}", gain(pairs, steady))


def last_chance(number: int) -> Position | None:
    """The last position of the steady player's game from which perfect play wins."""
    opening = GAME.deal(number)
    if fewest_left(opening):
        return None
    passed = list(along(GAME, opening, play(GAME, number, simple_criss_cross)[1]))
    return passed[bisect_left(passed, True, key=lambda position: fewest_left(position) > 0) - 1]


def cure(position: Position) -> str:
    """What wins here, where the steady player's move loses."""
    winning = {move == DEAL for move in GAME.legal(position) if not fewest_left(GAME.apply(position, move))}
    return "Either" if len(winning) > 1 else "Only dealing" if True in winning else "Only another pair"


def report_open(deals: range) -> None:
    chances = [last_chance(number) for number in deals]
    row("perfect play starts with this many in the stock", "won (95% interval)")
    for cards in 0, 6, 12, 24, 36, 48:
        row(str(cards), share([last is not None and len(last.piles[STOCK]) <= cards for last in chances]))
    row("what wins in place of the losing move", "deals")
    for words, count in Counter(cure(last) for last in chances if last and not GAME.won(last)).most_common():
        row(words, str(count))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stock", choices=["hidden", "open"])
    parser.add_argument("--deals", type=int, default=5000, help="play from deal 1 to this one")
    arguments = parser.parse_args()
    if arguments.deals < 2:
        parser.error("An interval needs at least 2 deals.")
    (report_open if arguments.stock == "open" else report_hidden)(range(1, arguments.deals + 1))


if __name__ == "__main__":
    main()
