"""The route that an ending's sheet waits for. It searches nothing, so it is as quick as a view."""

from typing import TypedDict

from demilune.coach.coaching import Yardstick
from demilune.coach.history import History
from demilune.coach.registry import coaching_of
from demilune.engine.answers import as_json
from demilune.records.record import Record


class Measured(TypedDict):
    yardstick: Yardstick | None


def measure_game(request: object) -> Measured:
    history = History.of(Record.from_dict(request))
    return {"yardstick": as_json(history.rules, coaching_of(history.rules).yardstick(history))}
