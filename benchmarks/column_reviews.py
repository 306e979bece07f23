"""Reviews of games that simple hints lose: `python -m benchmarks.column_reviews GAME GAMES [NAME=VALUE]`."""

import statistics
import sys
import time
from collections import Counter
from dataclasses import replace
from itertools import count, islice

from benchmarks.coach import review
from benchmarks.hints import plainly_played
from demilune import Record, replay
from demilune.cli.inputs import new_record
from demilune.coach.history import History
from demilune.coach.review.columns import RedealingReviewer
from demilune.records.record import Json
from demilune.rules.notation import read_move
from demilune.solver.registry import load_kernel

FIRST_DEAL = 1001
FRESH = range(5000, 5100)  # Seeds that no review uses.


def cost(record: Record, mistake: Json) -> float:
    """Measured again: the chances after the better play, less those after the player's."""
    history = History(record)
    after, instead = (
        statistics.fmean(
            RedealingReviewer(history, lambda: False).outcomes(
                mistake["number"] - 1, tuple(read_move(history.rules, move) for move in moves), FRESH
            )
        )
        for moves in ([mistake["move"]], mistake["better"])
    )
    return instead - after


def main(game: str, games: str, *settings: str) -> None:
    start = new_record(game, None, list(settings))
    load_kernel(start.game)
    played = (plainly_played(replace(start, deal=number)) for number in count(FIRST_DEAL))
    times, costs, told, habits = [], list[float](), Counter[str](), Counter[str]()
    for record in islice((each for each in played if replay(each).status != "won"), int(games)):
        began = time.process_time()
        answer = review(record)
        times.append(time.process_time() - began)
        mistakes = answer["mistakes"]
        told["a mistake"] += bool(mistakes)
        told["luck"] += any("luck" in moment["says"] for moment in answer["moments"])
        told["never winnable"] += not answer["hindsight"] and "never" in answer["summary"][1]
        habits.update(mistake["habit"] for mistake in mistakes)
        costs += (cost(record, mistake) for mistake in mistakes if mistake["habit"] != "last-look")
    print(f"{start.game} {start.options}, of {games} lost games: {dict(told)} {dict(habits.most_common())}")
    print(
        f"{sum(each >= 0.1 for each in costs)} of {len(costs)} mistakes still cost 10 points on fresh samples"
    )
    print(f"A review: median {statistics.median(times):.1f} s, worst {max(times):.1f} s")


if __name__ == "__main__":
    main(*sys.argv[1:])
