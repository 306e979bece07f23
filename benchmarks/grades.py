"""How often players who took no part in the grading win each kind of deal: `python -m benchmarks.grades`."""

import random
from collections.abc import Callable
from statistics import fmean

from benchmarks.tips import row
from demilune import Record
from demilune.coach.history import History
from demilune.dealing import proven_deals
from demilune.games import find_game
from demilune.rules.game import Game
from demilune.rules.position import Position
from players.coached import plainly_played
from players.crescent import GOOD_HABITS, Style
from players.playing import play
from players.reader import HABITS, having, played_by

DEALS = {"crescent": 500, "klondike": 100}  # The rules of thumb are slow.
Ends = Callable[[Game, int], Position]


def by_rules_of_thumb(rules: Game, number: int) -> Position:
    return History.of(plainly_played(Record(rules.name, rules.options, number))).now


ROWS: list[tuple[str, dict[str, int], str, Ends]] = [
    ("crescent", {"shuffles": 3}, "Every habit", lambda rules, n: played_by(having(HABITS), rules, n)[0]),
    (
        "crescent",
        {"shuffles": 3},
        "Three habits",
        lambda rules, n: played_by(having([*HABITS][:3]), rules, n)[0],
    ),
    ("crescent", {"shuffles": 3}, "Five tips", lambda rules, n: play(rules, n, GOOD_HABITS)[0]),
    ("crescent", {"shuffles": 6}, "Five tips", lambda rules, n: play(rules, n, GOOD_HABITS)[0]),
    ("crescent", {"shuffles": 9}, "Plain", lambda rules, n: play(rules, n, Style())[0]),
    ("klondike", {"draw": 1}, "Rules of thumb", by_rules_of_thumb),
    ("klondike", {"draw": 3}, "Rules of thumb", by_rules_of_thumb),
]


def main() -> None:
    row("game", "player", "gentle", "winnable", "tough")
    for game, options, name, ends in ROWS:
        rules = find_game(game, options)
        kinds = (proven_deals(rules, kind) for kind in (rules.first_deal.kind, "winnable", "tough"))
        shares = (
            fmean(rules.won(ends(rules, n)) for n in random.Random(1).sample(each, DEALS[game]))
            for each in kinds
        )
        row(f"{rules.title} {options}", name, *(f"{share:.0%}" for share in shares))


if __name__ == "__main__":
    main()
