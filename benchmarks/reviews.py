"""Winning chances and reviews, on one core: `python -m benchmarks.reviews [GAMES] [FIRST_DEAL]`."""

import random
import statistics
import sys
import time
from collections import Counter
from collections.abc import Iterator
from itertools import count, cycle, islice

from benchmarks.coach import ask
from benchmarks.players import Player, Style, play, play_on, simple_crescent
from demilune import Record, deal
from demilune.coach.chances import odds
from demilune.games import find_game
from demilune.records.record import Json, final_position, rules_of
from demilune.rules.line import end_of
from demilune.rules.notation import write_move
from demilune.solver.registry import load_kernel

FRESH = 7, 8  # Sittings that no review uses.


def lost_games(shuffles: int, first: int) -> Iterator[Record]:
    """By the simple player and the plain one in turn."""
    players: list[Player] = [simple_crescent, Style()]
    for number, player in zip(count(first), cycle(players)):
        start = deal("crescent", number, shuffles=shuffles)
        end, line = play(rules := rules_of(start), number, player)
        if not rules.won(end):
            yield start.play(*(write_move(rules, move) for move in line))


def cost(record: Record, mistake: Json) -> float:
    """Measured again: the chances after the better play, less those after the player's."""
    start = deal(record.game, record.deal, **record.options)
    played = start.play(*record.moves[: mistake["last"]])
    better = start.play(*record.moves[: mistake["number"] - 1], *mistake["better"])
    after, instead = (
        statistics.fmean(odds(rules_of(start), final_position(game), sitting).chances for sitting in FRESH)
        for game in (played, better)
    )
    return instead - after


def ranking(first: int, games: int = 600) -> None:
    """How often players that share no code with the measure win from positions of each band of chances."""
    load_kernel("crescent")
    skilled = Style("avoid", "prefer", take_back=True, before_shuffle="uncover", save_shuffle=True)
    bands: dict[int, list[list[bool]]] = {}
    times = []
    for number in range(first, first + games):
        rules = find_game("crescent", {"shuffles": (3, 6, 9)[number % 3]})
        line = play(rules, number, Style())[1]
        position = end_of(rules, rules.deal(number), line[: random.Random(number).randrange(len(line))])
        began = time.process_time()
        band = min(int(5 * odds(rules, position).chances), 4)
        times.append(1000 * (time.process_time() - began))
        players: list[Player] = [simple_crescent, Style(), skilled]
        bands.setdefault(band, []).append([rules.won(play_on(rules, position, each)[0]) for each in players])
    print(f"chances: median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms")
    for band, rows in sorted(bands.items()):
        shares = " ".join(f"{statistics.fmean(column):.0%}" for column in zip(*rows, strict=True))
        print(f"{20 * band}-{20 * band + 20}%: {len(rows)} positions; simple, plain and skilled win {shares}")


def main(games: int = 100, first: int = 1001) -> None:
    ranking(first)
    for level, shuffles in ("Medium", 6), ("Hard", 3):
        firsts, wholes, named, held = [], [], 0, list[bool]()
        habits, kinds, stopped = Counter[str](), Counter[str](), 0
        for record in islice(lost_games(shuffles, first), games):
            began = time.process_time()
            answer = ask("review", record)
            firsts.append(time.process_time() - began)
            while not answer["done"]:
                answer = ask("review", record, chances=answer["chances"])
            wholes.append(time.process_time() - began)
            named += bool(answer["mistakes"])
            stopped += not answer["mistakes"] and bool(answer["moments"])
            for mistake in answer["mistakes"]:
                held.append(cost(record, mistake) >= 0.15)
                habits[mistake["habit"]] += 1
                kinds["one move" if mistake["last"] == mistake["number"] else "a stretch"] += 1
        print(
            f"{level}: a mistake named in {named} of {games}; {sum(held)} of {len(held)} still cost 15 points"
        )
        print(f"  {stopped} more were given up with a win still there")
        print(f"  {dict(kinds)} {dict(habits.most_common())}")
        for name, times in ("first step", firsts), ("whole", wholes):
            print(f"  {name}: median {statistics.median(times):.2f} s, worst {max(times):.2f} s")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:3]))
