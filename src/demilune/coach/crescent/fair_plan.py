"""The fair hint when cards are hidden: what the careful player's wins, on many deals of them, agree to do."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice, takewhile

from demilune.coach.allowance import QUICK, search_once
from demilune.coach.crescent.player import careful_wins
from demilune.coach.history import History
from demilune.coach.steps import Played, needed_for, played
from demilune.rules.line import Line
from demilune.rules.position import SHUFFLE, Position

SAMPLES, VOTERS = 16, 8  # The deals that are played, and the most wins that are asked.
FEWEST_VOTERS, SOLVED = 3, 4  # With fewer wins than this, the solver tries that many deals too.
AGREEMENT = 0.3  # The share of the wins that must turn a card up before the next shuffle.


def fair_plan(history: History) -> Line:
    rules, known = history.rules, history.seen[-1]
    wins: list[tuple[Position, Line]] = list(islice(careful_wins(history, range(SAMPLES)), VOTERS))
    if len(wins) < FEWEST_VOTERS:
        solved = (
            (sample, search_once(rules, sample, QUICK).line) for sample in history.samples(range(SOLVED))
        )
        wins += [(sample, line) for sample, line in solved if line]
    votes, waits = Counter[Line](), list[tuple[int, Line]]()
    for sample, win in wins:
        line = foreseeable(played(rules, sample, tuple(takewhile(SHUFFLE.__ne__, win))), known)
        steps = played(rules, sample, line)
        turning = [at for at, step in enumerate(steps) if any(card.id not in known for card in step.exposed)]
        firsts = {line[at] for at in turning}
        ways = (needed_for(line, at) for at in turning)
        votes.update(way for way in dict.fromkeys(ways) if firsts.isdisjoint(way[:-1]))
        waits.append((len(turning), line[: turning[0] + 1] if turning else (*line, SHUFFLE)))
    for way in sorted(votes, key=lambda way: (-votes[way], len(way)))[:1]:
        if votes[way] >= AGREEMENT * len(wins):
            return way
    return min(waits, key=lambda wait: wait[0], default=(0, ()))[1]


def foreseeable(steps: Sequence[Played], known: frozenset[int]) -> Line:
    """The moves that use only known cards, and depend on no move that uses another."""
    line, blocked = [], set[int]()
    for step in steps:
        piles = {step.move.source, step.move.target}
        if blocked & piles or not step.met or not {step.card.id, step.met.id} <= known:
            blocked |= piles
        else:
            line.append(step.move)
    return tuple(line)
