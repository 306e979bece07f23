"""How often plain hints alone win: `python -m benchmarks.hints [DEALS]`."""

import sys
from dataclasses import replace

from demilune import Record, deal, replay
from demilune.coach.hints import advise
from demilune.coach.history import History

GAMES: list[tuple[str, dict[str, int]]] = [
    ("klondike", {"draw": 1}),
    ("klondike", {"draw": 3}),
    ("canfield", {}),
    ("spider", {"suits": 1}),
    ("spider", {"suits": 2}),
]
LONGEST = 1000  # Moves.


def plainly_played(record: Record) -> Record:
    """The game after following simple hints until there is none."""
    while move := advise(History(record))["move"]:
        record = replace(record, moves=(*record.moves, move))
        if len(record.moves) > LONGEST:
            raise RuntimeError(f"The hints do not end: {record.to_json()}")
    return record


def main(deals: int = 30) -> None:
    for game, options in GAMES:
        ends = [replay(plainly_played(deal(game, number, **options))) for number in range(1, deals + 1)]
        print(f"{game} {options}: won {sum(end.status == 'won' for end in ends)} of {deals}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
