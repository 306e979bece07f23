"""The plainest search there is, against which the solvers are checked on small positions."""

from collections import Counter

from demilune.rules.line import wins
from demilune.solver.registry import search
from demilune.solver.search import Budget


def plainly_winnable(rules, start):
    reached, seen = [start], {start}
    while reached:
        position = reached.pop()
        if rules.won(position):
            return True
        fresh = {rules.apply(position, move) for move in rules.legal(position)} - seen
        seen |= fresh
        reached += fresh
    return False


def assert_agreement(rules, positions):
    verdicts = Counter()
    for position in positions:
        verdict, line = search(rules, position, Budget())
        winnable = wins(rules, position, line) or plainly_winnable(rules, position)
        assert verdict == ("winnable" if winnable else "unwinnable"), position
        verdicts[verdict] += 1
    assert min(verdicts["winnable"], verdicts["unwinnable"]) >= 5, verdicts
