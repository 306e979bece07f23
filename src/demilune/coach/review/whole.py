"""A whole review at once, for programs."""

from dataclasses import dataclass

from demilune.coach.history import History
from demilune.coach.review.steps import review_step
from demilune.records.record import Record


@dataclass(frozen=True)
class Mistake:
    """`number` counts from 1, and `better` is the moves to play in place of `move`."""

    number: int
    move: str
    better: tuple[str, ...]
    habit: str
    why: str


@dataclass(frozen=True)
class Review:
    """`chances` has one for each position, or None where it was not measured. The worst mistake is first."""

    chances: tuple[float | None, ...]
    mistakes: tuple[Mistake, ...]
    summary: str


def review(record: Record) -> Review:
    """The game's winning chances, and the mistakes that cost most."""
    if not isinstance(record, Record):
        raise TypeError(f"A review takes a Record, not {type(record).__name__}. See Record.from_dict.")
    history = History(record)
    answer = review_step(history, None, lambda: False)
    while not answer["done"]:
        answer = review_step(history, answer["chances"], lambda: False)
    mistakes = (
        Mistake(
            each["number"],
            each["move"],
            tuple(each["better"]),
            each["habit"],
            f"{each['why']} {each['instead']}",
        )
        for each in answer["mistakes"]
    )
    told = [*answer["moments"], *filter(None, [answer["hindsight"]])]
    return Review(
        tuple(answer["chances"]),
        tuple(mistakes),
        " ".join(answer["summary"] + [each["says"] for each in told]),
    )
