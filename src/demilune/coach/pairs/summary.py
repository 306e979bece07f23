"""What a review says of a pairing game as a whole."""

from demilune.coach.allowance import Abandoned
from demilune.coach.dead_ends import by_every_move
from demilune.coach.history import History
from demilune.coach.pairs.yardstick import always_pairing, steady_for
from demilune.rules.message import Message, counted, passage
from demilune.rules.position import DEAL
from demilune.solver.criss_cross import fewest_left


def pairs_made(history: History) -> Message:
    dealt, left = (sum(map(len, position.piles)) for position in (history.positions[0], history.now))
    return Message("You made {made} of {pairs} pairs.", made=(dealt - left) // 2, pairs=dealt // 2)


def pairs_measured(history: History) -> Message:
    """A game that has not ended has pairs still to make, so it is not compared."""
    yardstick = always_pairing(history) if by_every_move(history) else None
    return passage(pairs_made(history), yardstick.says if yardstick else None)


def in_criss_cross(history: History, abandoned: Abandoned) -> Message | None:
    rules, opening = history.rules, history.positions[0]
    if rules.won(history.now):
        yardstick = always_pairing(history)
        beaten = yardstick and 2 * yardstick.made < sum(map(len, opening.piles))
        return yardstick.says if yardstick and beaten else None
    best = (sum(map(len, opening.piles)) - fewest_left(opening)) // 2
    # With the stock open, to deal past a pair is often right.
    hidden = history.moves if history.until(0).has_secrets else ()
    passed = sum(
        move == DEAL != rules.legal(before)[0]
        for before, move in zip(history.positions, hidden, strict=False)
    )
    return passage(
        counted("You dealt past a pair once.", "You dealt past a pair {count} times.", passed)
        if passed
        else None,
        Message("With every card known, the best possible was {pairs} pairs.", pairs=best)
        if best > 1
        else None,
    )


def played_it_right(history: History) -> Message | None:
    """Once pairs are taken, the waste's first, the hidden game is luck."""
    steady = steady_for(history) == len(history.moves)
    if steady and history.rules.status(history.now) == "lost" and history.until(0).has_secrets:
        return Message("You played it right; the cards were against you.")
    return None


def no_choices(history: History, abandoned: Abandoned) -> Message | None:
    if history.rules.won(history.now):
        return None
    return Message("Simple Pairs has no real choices: the pairs come out the same in any order.")
