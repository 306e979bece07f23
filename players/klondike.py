"""An everyday Klondike player. It sees no face-down card, forgets the stock, and never undoes."""

import random

from demilune.games.klondike import Klondike
from demilune.rules.game import Game
from demilune.rules.position import CARRY, DEAL, Move, Position
from players.playing import Plan

OVERLOOKS = 0.1  # How often it deals on past a card that it could play.
ROUNDS = 2  # Of the stock with no move, before it gives up.


class Everyday:
    """The seed settles which kinds of move it likes best, and what it overlooks. It plays one game."""

    def __init__(self, seed: int) -> None:
        self._chance, self._idle = random.Random(seed), 0
        self._likes = {kind: self._chance.random() for kind in ("home", "turns", "waste", "frees", "empties")}

    def __call__(self, game: Game, position: Position) -> Plan:
        assert isinstance(game, Klondike)
        useful = [
            (self._likes[kind] + self._chance.random() / 2, plan)
            for move in game.candidates(position)
            if move != DEAL and (kind := _kind_of(game, position, move))
            for plan in [[move, *_freed(game, position, move)] if kind == "frees" else [move]]
        ]
        can_deal = self._idle < ROUNDS and not game.objection(position, DEAL)
        if useful and not (can_deal and self._chance.random() < OVERLOOKS):
            self._idle = 0
            return max(useful)[1]
        self._idle += not position.piles[game.stock]
        return [DEAL] * can_deal


def _kind_of(game: Klondike, position: Position, move: Move) -> str | None:
    """What a move is good for. None if it only shifts cards about."""
    if move.target in game.foundations:
        return "home"
    if move.source not in game.columns:
        return "waste" if move.source == game.waste else None
    left = len(position.piles[move.source]) - move.size
    if left > game.face_down(position, move.source):
        return "frees" if _freed(game, position, move) else None
    return "turns" if left else "empties" if position.piles[move.target] else None


def _freed(game: Klondike, position: Position, move: Move) -> Plan:
    """The move home of the card that this one uncovers, if there is one."""
    card = position.piles[move.source][-move.size - 1]
    home = game.home(card)
    return [Move(CARRY, move.source, home)] * (card.rank == len(position.piles[home]))
