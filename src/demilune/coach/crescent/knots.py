"""Knots: a card that no shuffle will bring up, under one of its suit that its foundation takes later."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from demilune.coach.steps import Played, locate
from demilune.games.crescent import FALLING, RISING, RUNS, neighbours
from demilune.rules.cards import Card
from demilune.rules.message import Message, passage
from demilune.rules.position import Position


class Knot(NamedTuple):
    lower: Card
    home: int
    in_run: bool  # The two lie in one run of neighbours, which is then backwards.


def knots_under_top(position: Position, pile: int) -> Iterator[Knot]:
    """Those that a pile's top card makes, the nearest first."""
    cards = position.piles[pile]
    home, wait = _next_turn(position, cards[-1])
    for at in reversed(range(position.shuffles, len(cards) - 1)):
        if (turn := _next_turn(position, cards[at]))[0] == home and turn[1] < wait:
            yield Knot(cards[at], home, all(neighbours(*pair) for pair in pairwise(cards[at:])))


def tied(step: Played, needed: Card) -> Iterator[tuple[str, Message]]:
    """The habit and the words, if a build has knotted its card with one that is needed."""
    for knot in knots_under_top(step.after, step.move.target):
        if knot.lower.id == needed.id:
            slots = {"card": step.card, "target": step.target}
            if knot.in_run:
                harm = Message("Putting the {card} on {target} built a run backwards.", **slots)
            else:
                harm = Message("Putting the {card} on {target} tied a knot.", **slots)
            yield _told(step, knot, harm)


def left_tied(step: Played, missed: Played) -> Iterator[tuple[str, Message]]:
    """The same, if a shuffle came before a move that would have lifted a card off a knot."""
    if locate(step.before, missed.card) == (missed.move.source, 0):
        for knot in knots_under_top(step.before, missed.move.source):
            slots = {"card": missed.card, "pile": missed.source}
            if knot.in_run:
                harm = Message("You shuffled with the {card} on a backward run in {pile}.", **slots)
            else:
                harm = Message("You shuffled with the {card} on a knot in {pile}.", **slots)
            yield _told(step, knot, harm)


def _told(step: Played, knot: Knot, harm: Message) -> tuple[str, Message]:
    order = Message(
        "The {other} lies under it, but comes before it on {home}.",
        other=knot.lower,
        home=step.rules.piles[knot.home],
    )
    return "run-order" if knot.in_run else "knots", passage(harm, order)


def _next_turn(position: Position, card: Card) -> tuple[int, int]:
    """The foundation that will take a card soonest, and how many it takes before."""
    waits = (
        (RUNS[home].index(card) - len(position.piles[home]), home)
        for home in (RISING[card.suit], FALLING[card.suit])
    )
    wait, home = min(each for each in waits if each[0] >= 0)
    return home, wait
