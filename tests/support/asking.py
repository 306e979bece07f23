"""Asking the coach, and games to ask about."""

import random
from dataclasses import replace
from functools import cache

from demilune import deal, replay, solve
from demilune.records.record import final_position, rules_of
from players.coached import ask, review
from players.crescent import simply_played

__all__ = ["RELATED", "ask", "cut", "review", "simply_played", "stirred", "wandered", "won"]

QUICK = 100_000  # States.


RELATED = {
    "klondike": deal("klondike", 1),
    "draw one": deal("klondike", 1, draw=1),
    "vegas": deal("klondike", 1, passes=3),
    "canfield": deal("canfield", 1),
    "spider": deal("spider", 1),
    "nestor": deal("nestor", 1),
    "simple-pairs": deal("simple-pairs", 1),
}


@cache
def won(name):
    """The first deal that a quick search wins, played to its end."""
    for number in range(1, 100):
        start = replace(RELATED[name], deal=number)
        if moves := solve(start, states=QUICK).moves:
            return start.play(*moves)
    raise AssertionError(f"No deal of {name} was won.")


def cut(record, count):
    return replace(record, moves=record.moves[:count])


def wandered(record, count, seed):
    """The record after random moves that spend no shuffle."""
    chance = random.Random(seed)
    for _ in range(count):
        if moves := [move for move in replay(record).legal if move != "shuffle"]:
            record = record.play(chance.choice(moves))
    return record


def stirred(record, seed):
    """The same moves from a layout in which the cards that were never face up have changed places."""
    rules, opening = rules_of(record), final_position(cut(record, 0))
    unseen = {card.id for cards in opening.piles for card in cards}
    for count in range(len(record.moves) + 1):
        position = final_position(cut(record, count))
        for pile, cards in enumerate(position.piles):
            unseen -= {card.id for card in cards[rules.face_down(position, pile) :]}
    unseen &= {card.id for cards in position.piles for card in cards}
    faces = [str(card) for cards in opening.piles for card in cards if card.id in unseen]
    random.Random(seed).shuffle(faces)
    layout = {
        pile.name: tuple(faces.pop() if card.id in unseen else str(card) for card in cards)
        for pile, cards in zip(rules.piles, opening.piles, strict=True)
    }
    return replace(record, deal=None, layout=layout)
