"""Solitaire rules, records, deals and solvers. The names listed here are the whole Python API.

>>> game = deal("crescent", 1, shuffles=3).play("p13-uD", "shuffle")
>>> replay(game).layout["uD"]
['AD', '2D']
"""

from demilune.coach.public import Hint, Mistake, Review, hint, review
from demilune.records.reader import read_records
from demilune.records.record import Board, Record, deal, replay
from demilune.rules.errors import DemiluneError, IllegalMove, ImpossibleLayout, UnreadableRecord
from demilune.solver.batch import solve_many
from demilune.solver.solution import Solution, solve
from demilune.solver.survey import Survey, survey

__all__ = [
    "Board",
    "DemiluneError",
    "Hint",
    "IllegalMove",
    "ImpossibleLayout",
    "Mistake",
    "Record",
    "Review",
    "Solution",
    "Survey",
    "UnreadableRecord",
    "deal",
    "hint",
    "read_records",
    "replay",
    "review",
    "solve",
    "solve_many",
    "survey",
]
