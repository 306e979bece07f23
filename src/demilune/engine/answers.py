"""The coach's answers as JSON."""

from typing import Any, TypedDict

from demilune.rules.cards import Card
from demilune.rules.game import Game
from demilune.rules.message import Message
from demilune.rules.notation import write_move
from demilune.rules.position import Move, Pile


class Sentence(TypedDict):
    """A message, with the cards and piles that it names, so that the page never has to read it."""

    text: str
    cards: list[int]
    piles: list[str]


def as_json(rules: Game, value: object) -> Any:
    match value:
        case Move():
            return write_move(rules, value)
        case Message():
            cards = [card.id for card in value.naming(Card) if card.id >= 0]
            return Sentence(text=str(value), cards=cards, piles=[pile.name for pile in value.naming(Pile)])
        case tuple() if fields := getattr(value, "_fields", None):
            return {name: as_json(rules, each) for name, each in zip(fields, value, strict=True)}
        case tuple() | list():
            return [as_json(rules, each) for each in value]
    return value
