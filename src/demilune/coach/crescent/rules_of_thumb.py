"""Crescent's rules of thumb, and its dead ends."""

from collections.abc import Iterator
from itertools import takewhile

from demilune.coach.dead_ends import by_every_move
from demilune.coach.history import History
from demilune.coach.steps import Played
from demilune.games.crescent import FOUNDATIONS, PILES
from demilune.rules.cards import Card
from demilune.rules.position import CARRY, SHUFFLE, Move
from demilune.solver.crescent.dead_ends import exhausted
from demilune.solver.search import Budget

DEEPEST_DIG = 3  # How many cards are worth lifting off one that can go home.
MOST_SUIT_STATES = 100_000  # A dead end that takes more to prove goes unannounced.


def useful_moves(history: History) -> Iterator[Move]:
    """Send a card home, or dig for one, or uncover one, or shuffle, or else empty a pile."""
    rules, now = history.rules, history.now
    carries = [Played.of(rules, now, move) for move in rules.legal(now) if move.source in PILES]
    yield from (step.move for step in carries if step.sends_home)

    wanted = {card for home in FOUNDATIONS for card in rules.needs(now, home)[:1]}
    # A card is not moved twice between shuffles, or it could go back and forth for ever.
    latest_first = map(history.step, reversed(range(len(history.moves))))
    built = {step.card.id for step in takewhile(lambda step: step.move.kind == CARRY, latest_first)}
    builds = [step for step in carries if not step.sends_home]
    for depth in range(1, DEEPEST_DIG + 1):
        for step in builds:
            if (
                step.card.id not in built
                and len(beneath := _beneath(step)) >= depth
                and beneath[-depth] in wanted
            ):
                yield step.move
    for step in builds:
        if step.after.piles[step.move.source] and (
            not step.way_back if _beneath(step) else step.card.id not in built
        ):
            yield step.move
    if now.shuffles:
        yield SHUFFLE
    yield from (step.move for step in builds if not step.after.piles[step.move.source])


def _beneath(step: Played) -> tuple[Card, ...]:
    """The face-up cards that a move leaves in its pile."""
    return step.before.piles[step.move.source][step.rules.face_down(step.before, step.move.source) : -1]


def dead_end(history: History) -> bool:
    if history.rules.won(history.now) or history.now.shuffles:
        return False
    if history.has_secrets:  # The search by suits would peek.
        return by_every_move(history)
    return exhausted(history.rules, history.now, Budget(states=MOST_SUIT_STATES))
