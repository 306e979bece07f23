"""Asking the coach, and games to ask about."""

import random
from dataclasses import replace
from functools import cache

from demilune import Record, deal, replay, solve
from demilune.records.record import final_position, positions, rules_of
from demilune.rules.notation import write_move
from demilune.rules.position import SHUFFLE
from players.coached import ask, review
from players.crescent import simply_played

__all__ = ["RELATED", "ask", "cut", "resumed", "review", "simply_played", "stirred", "wandered", "won"]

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


def resumed(record, count):
    """A Crescent game typed in after so many moves. With few cards left, its review is quick."""
    options = {**record.options, "shuffles": final_position(cut(record, count)).shuffles}
    layout, moves = replay(cut(record, count)).layout, record.moves[count:]
    return Record.from_dict({"game": record.game, "options": options, "layout": layout, "moves": moves})


def wandered(record, count, seed):
    """The record after random moves that spend no shuffle."""
    chance, rules, position, made = random.Random(seed), rules_of(record), final_position(record), []
    for _ in range(count):
        if moves := [move for move in rules.legal(position) if move != SHUFFLE]:
            position = rules.apply(position, move := chance.choice(moves))
            made.append(write_move(rules, move))
    return record.play(*made)


def stirred(record, seed):
    """The same moves from a layout in which the cards that were never face up have changed places."""
    rules, opening = rules_of(record), final_position(cut(record, 0))
    unseen = {card.id for cards in opening.piles for card in cards}
    for position in positions(record):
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
