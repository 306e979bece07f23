"""Reviews of lost games, on one core: `python -m benchmarks.reviews GAME GAMES [NAME=VALUE]`.

With `ranking` in place of a game, it tests whether Crescent's chances rank positions as other players do.
"""

import random
import statistics
import sys
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, cycle, islice

from benchmarks.coach import review
from benchmarks.hints import plainly_played
from benchmarks.players import Player, Style, play, play_on, simple_crescent
from demilune import Record, deal, replay
from demilune.cli.inputs import new_record
from demilune.coach.crescent.player import CAREFUL
from demilune.coach.history import History
from demilune.coach.judge import chances, scores
from demilune.coach.registry import coaching_of
from demilune.records.record import Json, rules_of
from demilune.rules.notation import read_move, write_move
from demilune.solver.registry import load_kernel

FIRST_DEAL = 1001
FRESH = 5000  # The first of some seeds that no review uses.


def lost_games(start: Record, first: int = FIRST_DEAL) -> Iterator[Record]:
    """Open Crescent is played by the simple and the plain player in turn, and the rest by simple hints.

    In the pairing games those are the judge's own moves, so one move in eight is random.
    """
    rules, players = rules_of(start), cycle(list[Player]([simple_crescent, Style()]))
    for number in count(first):
        game, chance = replace(start, deal=number), random.Random(number)
        if start.game == "crescent" and not rules.options["hidden"]:
            game = game.play(*(write_move(rules, move) for move in play(rules, number, next(players))[1]))
        while rules.joiner == "+" and (legal := replay(game).legal):
            steady = write_move(rules, next(iter(coaching_of(rules).rules_of_thumb(History.of(game)))))
            game = game.play(chance.choice(legal) if chance.random() < 1 / 8 else steady)
        if replay(game := game if game.moves else plainly_played(game)).status != "won":
            yield game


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
