"""How often simple play wins, and what each Crescent tip is worth: `python -m benchmarks.tips`."""

import argparse
from statistics import fmean
from typing import NamedTuple

from demilune.games.crescent import PILES, Crescent
from demilune.games.criss_cross import CrissCross
from players.crescent import CHANGES, Style, simple_crescent
from players.intervals import gain, share
from players.playing import Player, play, simple_criss_cross

DIFFICULTIES = {"Easy": 9, "Medium": 6, "Hard": 3}


class Results(NamedTuple):
    """One entry for each deal."""

    won: list[bool]
    home: list[int]  # Of the 96 cards dealt to the piles.


def crescent(shuffles: int, player: Player, deals: range) -> Results:
    game = Crescent({"shuffles": shuffles, "transfers": False, "hidden": False})
    ends = (play(game, number, player)[0] for number in deals)
    left = [sum(len(end.piles[pile]) for pile in PILES) for end in ends]
    return Results([not cards for cards in left], [96 - cards for cards in left])


def row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def report_simple_play(deals: range) -> None:
    row("game", "won (95% interval)", "cards home")
    for name, shuffles in DIFFICULTIES.items():
        results = crescent(shuffles, simple_crescent, deals)
        row(f"Crescent, {name}", share(results.won), f"{fmean(results.home):.1f}")
    game = CrissCross({"open": False})
    row("Criss Cross", share([game.won(play(game, number, simple_criss_cross)[0]) for number in deals]), "")


def report_tips(name: str, deals: range) -> None:
    row(name, "won", "change, in points", "cards home", "change")
    plain = crescent(DIFFICULTIES[name], Style(), deals)
    row("The plain player", f"{fmean(plain.won):.1%}", "", f"{fmean(plain.home):.1f}", "")
    for change, style in CHANGES.items():
        won, home = crescent(DIFFICULTIES[name], style, deals)
        row(
            change,
            f"{fmean(won):.1%}",
            gain(won, plain.won, 100),
            f"{fmean(home):.1f}",
            gain(home, plain.home),
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=["simple", *DIFFICULTIES], help="simple play, or the tips")
    parser.add_argument("--deals", type=int, default=3000, help="play from deal 1 to this one")
    arguments = parser.parse_args()
    if arguments.deals < 2:
        parser.error("An interval needs at least 2 deals.")
    deals = range(1, arguments.deals + 1)
    if arguments.table == "simple":
        report_simple_play(deals)
    else:
        report_tips(arguments.table, deals)


if __name__ == "__main__":
    main()
