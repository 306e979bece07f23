"""Solitaire rules, records and deals. The names listed here are the whole Python API.

>>> game = deal("crescent", 1, shuffles=3).play("p13-uD", "shuffle")
>>> replay(game).layout["uD"]
['AD', '2D']
"""

from demilune.errors import DemiluneError, IllegalMove, ImpossibleLayout, UnreadableRecord
from demilune.reading import read_records
from demilune.record import Board, Record, deal, replay

__all__ = [
    "Board",
    "DemiluneError",
    "IllegalMove",
    "ImpossibleLayout",
    "Record",
    "UnreadableRecord",
    "deal",
    "read_records",
    "replay",
]
