"""Reviews of lost games, on one core: `python -m benchmarks.reviews GAME GAMES [NAME=VALUE]`.

With `ranking` in place of a game, it tests whether Crescent's chances rank positions as other players do.
"""

import random
import statistics
import sys
import time
from collections import Counter
from itertools import islice

from demilune import Record, deal
from demilune.cli.inputs import new_record
from demilune.coach.chances import chances
from demilune.coach.crescent.player import CAREFUL
from demilune.coach.history import History
from demilune.coach.judge import scores
from demilune.coach.registry import coaching_of
from demilune.records.record import Json
from demilune.rules.notation import read_move
from demilune.solver.registry import load_kernel
from players.coached import review
from players.crescent import Style, simple_crescent
from players.losers import FIRST_DEAL, lost_games
from players.playing import Player, play, play_on

FRESH = 5000  # The first of some seeds that no review uses.


def holds(record: Record, mistake: Json) -> bool:
    """Whether the better play is as far ahead as a mistake must be, in fresh games."""
    before = History.of(record).until(mistake["number"] - 1)
    player = coaching_of(before.rules).player
    assert player
    seeds = range(FRESH, FRESH + player.trial)
    made, better = (
        statistics.fmean(scores(player, before, tuple(read_move(before.rules, m) for m in moves), seeds))
        for moves in ([mistake["move"]], mistake["better"])
    )
    return better - made >= player.least


def ranking(games: int) -> None:
    """How often players that share no code with the measure win from positions of each band of chances."""
    skilled = Style("avoid", "prefer", take_back=True, before_shuffle="uncover", save_shuffle=True)
    bands: dict[int, list[list[bool]]] = {}
    times = []
    for number in range(FIRST_DEAL, FIRST_DEAL + games):
        start = History.of(deal("crescent", number, shuffles=(3, 6, 9)[number % 3]))
        rules, line = start.rules, play(start.rules, number, Style())[1]
        history = start.then(tuple(line[: random.Random(number).randrange(len(line))]))
        began = time.process_time()
        band = min(int(5 * chances(CAREFUL, history)), 4)
        times.append(1000 * (time.process_time() - began))
        players: list[Player] = [simple_crescent, Style(), skilled]
        bands.setdefault(band, []).append([rules.won(play_on(rules, history.now, p)[0]) for p in players])
    print(f"chances: median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms")
    for band, rows in sorted(bands.items()):
        shares = " ".join(f"{statistics.fmean(column):.0%}" for column in zip(*rows, strict=True))
        print(f"{20 * band}-{20 * band + 20}%: {len(rows)} positions; simple, plain and skilled win {shares}")


def main(game: str, games: str, *settings: str) -> None:
    start = new_record(game, None, list(settings))
    load_kernel(start.game)
    times, held, told, habits = [], list[bool](), Counter[str](), Counter[str]()
    for record in islice(lost_games(start), int(games)):
        began = time.process_time()
        mistakes = review(record)["mistakes"]
        times.append(time.process_time() - began)
        told["a mistake is named"] += bool(mistakes)
        told["the first has a short cure"] += bool(mistakes) and not mistakes[0]["far"]
        habits.update(mistake["habit"] for mistake in mistakes)
        held += (holds(record, mistake) for mistake in mistakes if mistake["habit"] != "last-look")
    print(f"{start.game} {start.options}, of {games} lost games: {dict(told)} {dict(habits.most_common())}")
    print(f"{sum(held)} of {len(held)} mistakes hold in fresh games")
    print(f"A review: median {statistics.median(times):.1f} s, worst {max(times):.1f} s")


if __name__ == "__main__":
    ranking(int(sys.argv[2])) if sys.argv[1] == "ranking" else main(*sys.argv[1:])
