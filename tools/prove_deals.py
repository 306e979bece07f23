"""Prove deals winnable, and add them to the lists that the package deals from. See docs/deals.md."""

import argparse
import json
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import demilune.dealing
from benchmarks.players import GOOD_HABITS, play, simple_criss_cross
from demilune import DemiluneError, Record, solve
from demilune.cli.inputs import new_record
from demilune.dealing.lists import DealList, Shelf, read_lists, write_lists
from demilune.games.criss_cross import STOCK, TABLE, WASTE
from demilune.records.record import rules_of
from demilune.rules.game import Game
from demilune.rules.position import DEAL

SPLIT = "criss-cross"  # The game whose winnable deals are of two kinds.
KINDS = {SPLIT: ("sound", "foresight"), "crescent": ("winnable", "habits")}


def proven(start: Record, kind: str, first: int, last: int, states: int) -> Iterator[int]:
    rules = rules_of(start)
    for number in range(first, last + 1):
        if start.game == SPLIT and rules.won(play(rules, number, simple_criss_cross)[0]):
            if kind == "sound" and wins_in_any_order(rules, number):
                yield number
        elif kind != "sound" and solve(replace(start, deal=number), states=states).verdict == "winnable":
            yield number


def won_by_habits(start: Record, first: int, last: int) -> Iterator[int]:
    """Only deals that the solver has listed are tried, since the coach repeats its search for a hint."""
    rules = rules_of(start)
    for number in demilune.dealing.proven_deals(rules):
        if first <= number <= last and rules.won(play(rules, number, GOOD_HABITS)[0]):
            yield number


def wins_in_any_order(rules: Game, number: int) -> bool:
    """Whether always pairing, the waste's card first, wins whichever pair is taken when there is a choice."""
    reached, seen = [rules.deal(number)], set()
    while reached:
        position = reached.pop()
        ranks = [tuple(card.rank for card in pile) for pile in position.piles]
        state = (*sorted(ranks[pile] for pile in TABLE), ranks[STOCK], ranks[WASTE])
        if state in seen or rules.won(position):
            continue
        seen.add(state)
        legal = rules.legal(position)
        if not legal:
            return False
        pairs = [move for move in legal if move != DEAL]
        sound = [move for move in pairs if move.target == WASTE] or pairs or legal
        reached += (rules.apply(position, move) for move in sound)
    return True


def add(game: str, found: DealList) -> None:
    lists = list(read_lists("proven", game))
    known = [number for old in lists if old[:2] == found[:2] for number in old.deals]
    grown = found._replace(deals=tuple(sorted({*known, *found.deals})))
    store("proven", game, [*(old for old in lists if old[:2] != found[:2]), grown])
    print(f"{len(found.deals):,} deals proven. The list has {len(grown.deals):,}.")


def store(shelf: Shelf, game: str, lists: list[DealList]) -> None:
    path = Path(demilune.dealing.__file__).parent / shelf / f"{game}.json"
    path.write_text(write_lists(lists), "utf-8", newline="\n")


def search(start: Record, asked: argparse.Namespace) -> None:
    kinds = KINDS.get(start.game, ("winnable",))
    if asked.kind not in kinds:
        raise DemiluneError(f"--kind is {' or '.join(kinds)} for {start.game}.")
    began = time.process_time()
    first, last = asked.deals
    if asked.kind == "habits":
        deals = tuple(won_by_habits(start, first, last))
    else:
        deals = tuple(proven(start, asked.kind, first, last, asked.states))
    add(start.game, DealList(asked.kind, dict(start.options), deals))
    print(f"That took {time.process_time() - began:.0f} s of CPU time.")


def adopt(game: str, file: Path) -> None:
    survey = json.loads(file.read_text("utf-8"))
    if survey["game"] != game or game == SPLIT:
        raise DemiluneError(f"That survey cannot make a list for {game}.")
    if survey["unwinnable"]:
        raise DemiluneError("That survey has unwinnable deals, and does not say which. Use --deals.")
    numbers = set(range(survey["first"], survey["first"] + survey["deals"])) - set(survey["unknown_deals"])
    add(game, DealList("winnable", survey["options"], tuple(numbers)))


def freeze(start: Record, kind: str) -> None:
    """Make the game's daily list, from the proven deals that fit these options."""
    if read_lists("daily", start.game):
        raise DemiluneError(f"{start.game} has its daily list, which must never change.")
    deals = demilune.dealing.proven_deals(rules_of(start), kind)
    if not deals:
        raise DemiluneError("No deal is proven for that kind and those options.")
    store("daily", start.game, [DealList(kind, dict(start.options), deals)])
    print(f"{len(deals):,} daily deals frozen.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("-o", dest="settings", action="append", metavar="NAME=VALUE")
    parser.add_argument("--kind", default="winnable")
    parser.add_argument("--states", type=int, default=100_000, help="the budget for each search")
    task = parser.add_mutually_exclusive_group(required=True)
    task.add_argument("--deals", type=int, nargs=2, metavar=("FIRST", "LAST"), help="search these deals")
    task.add_argument("--survey", type=Path, help="take the wins of `demilune survey --json`")
    task.add_argument("--freeze-daily", action="store_true", help="make the daily list, once for ever")
    asked = parser.parse_args()
    try:
        start = new_record(asked.game, None, asked.settings)
        if asked.survey:
            adopt(start.game, asked.survey)
        elif asked.freeze_daily:
            freeze(start, asked.kind)
        else:
            search(start, asked)
    except DemiluneError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
