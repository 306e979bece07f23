"""Turns the kernel's steps into the moves that a player makes."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from demilune.rules.game import Game
from demilune.rules.line import Line, without_loops
from demilune.rules.position import CARRY, DEAL, Move, Position, Role
from demilune.solver.spider.encoding import DEAL_STEP


def line_of(rules: Game, start: Position, steps: Iterable[int]) -> Line:
    line, position = [], start
    for step in steps:
        for move in moves_of(rules, position, step):
            line.append(move)
            position = rules.apply(position, move)
    return without_loops(rules, start, line)


def moves_of(rules: Game, position: Position, step: int) -> Line:
    """A step may carry several runs, which get there one at a time by way of the gaps."""
    if step == DEAL_STEP:
        return (DEAL,)
    source, target, cards = step >> 4 & 15, step & 15, position.piles[step >> 4 & 15][-(step >> 8) :]
    runs = [1]
    for under, card in pairwise(cards):
        if under.suit == card.suit:
            runs[-1] += 1
        else:
            runs.append(1)
    gaps = [pile for pile in rules.piles_of(Role.TABLEAU) if not position.piles[pile] and pile != target]
    return tuple(_ferried(runs, source, target, gaps))


def _ferried(runs: Sequence[int], source: int, target: int, gaps: Sequence[int]) -> Iterator[Move]:
    """Park the upper runs in one gap, carry the rest, and fetch them back. Each gap doubles the reach."""
    if len(runs) == 1:
        yield Move(CARRY, source, target, runs[0])
        return
    gap, *others = gaps
    lower = min(len(runs) - 1, 1 << len(others), max(len(gaps), len(runs) // 2 + len(runs) % 2))
    yield from _ferried(runs[lower:], source, gap, others)
    yield from _ferried(runs[:lower], source, target, others)
    yield from _ferried(runs[lower:], gap, target, others)
