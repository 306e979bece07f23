"""Prove deals winnable, and add them to the lists that the package deals from. See docs/deals.md."""

import argparse
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import demilune.dealing
from demilune import DemiluneError, Record, Solution, Survey, solve_many
from demilune.cli.inputs import new_record
from demilune.cli.survey import in_words
from demilune.coach.winning_line import opening_states
from demilune.dealing import proven_deals, proving_rules
from demilune.dealing.lists import DealList, Shelf, read_lists, write_lists
from demilune.dealing.long_wins import read_wins, write_wins
from demilune.games import find_game
from demilune.games.criss_cross import STOCK, TABLE, WASTE
from demilune.records.record import rules_of
from demilune.rules.game import Game
from demilune.rules.line import Line, without_loops
from demilune.rules.notation import read_move
from demilune.rules.position import DEAL
from players.playing import play, simple_criss_cross

SPLIT = "criss-cross"  # The game whose winnable deals are of two kinds.
KINDS = {SPLIT: ("sound", "foresight")}


def prove(
    rules: Game, numbers: Sequence[int], asked: argparse.Namespace, known: Mapping[int, Line]
) -> tuple[Survey, list[int], dict[int, Line]]:
    """The verdicts, the deals that were won, and the lines of those that the coach's opening search missed.

    Only a deal that the opening search leaves undecided gets the long one, unless its line is `known`.
    """

    def solved(deals: Sequence[int], states: int | None, seconds: float | None) -> dict[int, Solution]:
        records = [Record(rules.name, rules.options, number) for number in deals]
        return dict(
            zip(deals, solve_many(records, seconds=seconds, states=states, jobs=asked.jobs), strict=True)
        )

    most = asked.states or math.inf
    quick = solved(numbers, int(min(opening_states(rules), most)), None)
    missed = [number for number in numbers if quick[number].verdict == "unknown"]
    print(f"The opening search decided {len(numbers) - len(missed):,} of {len(numbers):,}.", flush=True)
    long = {number: quick[number] for number in missed if number not in known}
    if most > opening_states(rules):
        long = solved(list(long), asked.states, asked.time)
    lines = {number: known[number] for number in missed if number in known}
    for number, (_, moves, _) in long.items():
        if moves:
            lines[number] = without_loops(rules, rules.deal(number), [read_move(rules, m) for m in moves])
    won = [number for number in numbers if number in lines or quick[number].verdict == "winnable"]
    unknown = tuple(number for number in long if long[number].verdict == "unknown")
    seconds = sum(solution.seconds for solution in (quick | long).values())
    return Survey(len(won), len(numbers) - len(won) - len(unknown), unknown, seconds), won, lines


def of_kind(rules: Game, kind: str, numbers: range) -> Iterable[int]:
    """The deals that are of this kind if the solver wins them."""
    if kind == "winnable":
        return numbers
    simple = {number: rules.won(play(rules, number, simple_criss_cross)[0]) for number in numbers}
    if kind == "sound":
        return (number for number in numbers if simple[number] and wins_in_any_order(rules, number))
    return (number for number in numbers if not simple[number])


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
    """The lists keep their order, since a deal's line is stored for the first that has it."""
    read_lists.cache_clear()  # Another run may have added to them meanwhile.
    lists = list(read_lists("proven", game))
    # An option that is newer than a list was at its default.
    names = [(old.kind, find_game(game, old.options).options) for old in lists]
    at = next((at for at, name in enumerate(names) if name == found[:2]), len(lists))
    deals = {*found.deals, *(number for old in lists[at : at + 1] for number in old.deals)}
    lists[at : at + 1] = [found._replace(deals=tuple(sorted(deals)))]
    store("proven", game, lists)
    print(f"The list has {len(deals):,} deals.")


def store(shelf: Shelf, game: str, lists: list[DealList]) -> None:
    path = Path(demilune.dealing.__file__).parent / shelf / f"{game}.json"
    path.write_text(write_lists(lists), "utf-8", newline="\n")


def search(start: Record, asked: argparse.Namespace) -> None:
    kinds = KINDS.get(start.game, ("winnable",))
    if asked.kind not in kinds:
        raise DemiluneError(f"--kind is {' or '.join(kinds)} for {start.game}.")
    rules, numbers = rules_of(start), range(asked.deals[0], asked.deals[1] + 1)
    found, won, lines = prove(rules, list(of_kind(rules, asked.kind, numbers)), asked, {})
    if asked.kind == "winnable":
        print(in_words(replace(start, deal=numbers[0]), numbers, found))
    stored = read_wins(rules)
    write_wins(rules, {number: stored[number] for number in stored.keys() - won} | lines)
    add(start.game, DealList(asked.kind, dict(start.options), tuple(won)))


def refresh(game: str, asked: argparse.Namespace, only: Game | None) -> None:
    """Store the lines that today's solver needs, for every listed and daily deal, and drop the others."""
    lists = [*read_lists("proven", game), *read_lists("daily", game)]
    deals = sorted({number for found in lists for number in found.deals})
    choices = {str(rules.options): rules for rules in (find_game(game, found.options) for found in lists)}
    for rules in [only] if only else choices.values():
        numbers = [n for n in deals if (first := proving_rules(rules, n)) and first.options == rules.options]
        found, _, lines = prove(rules, numbers, asked, read_wins(rules))
        write_wins(rules, lines)
        print(f"{rules.options}: {len(lines):,} lines stored, in {found.seconds:.0f} s of CPU time.")
        if found.winnable < found.deals:
            raise DemiluneError(
                f"{found.deals - found.winnable} listed deals were not won. Unknown: {found.unknown_deals}."
            )


def freeze(start: Record, kind: str) -> None:
    """Make the game's daily list, from the proven deals that fit these options."""
    if read_lists("daily", start.game):
        raise DemiluneError(f"{start.game} has its daily list, which must never change.")
    deals = proven_deals(rules_of(start), kind)
    if not deals:
        raise DemiluneError("No deal is proven for that kind and those options.")
    store("daily", start.game, [DealList(kind, dict(start.options), deals)])
    print(f"{len(deals):,} daily deals frozen.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("-o", dest="settings", action="append", metavar="NAME=VALUE")
    parser.add_argument("--kind", default="winnable")
    parser.add_argument("--states", type=int, help="the most for each search")
    parser.add_argument(
        "--time", type=float, help="the most seconds for a long one: 10, unless --states is given"
    )
    parser.add_argument("--jobs", type=int, default=1)
    task = parser.add_mutually_exclusive_group(required=True)
    task.add_argument("--deals", type=int, nargs=2, metavar=("FIRST", "LAST"), help="search these deals")
    task.add_argument("--refresh", action="store_true", help="store lines anew, after a solver has changed")
    task.add_argument("--freeze-daily", action="store_true", help="make the daily list, once for ever")
    asked = parser.parse_args()
    try:
        start = new_record(asked.game, None, asked.settings)
        if asked.refresh:
            refresh(start.game, asked, rules_of(start) if asked.settings else None)
        elif asked.freeze_daily:
            freeze(start, asked.kind)
        else:
            search(start, asked)
    except DemiluneError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
