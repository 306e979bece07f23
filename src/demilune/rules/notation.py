"""Moves as text: `p3-p7`, `p3-p7:4` for a run of four, `p1+stock`, `shuffle`."""

import re
from functools import cache, lru_cache

from demilune.rules.cards import plain
from demilune.rules.errors import UnreadableRecord, quote
from demilune.rules.game import Game
from demilune.rules.message import Message
from demilune.rules.position import PAIR, Move

_DASHES = str.maketrans("‐‑‒–—−→", "-------")
_LONGEST_MOVE = 40


def write_move(game: Game, move: Move) -> str:
    if move.source < 0:
        return move.kind
    size = f":{move.size}" if move.size > 1 else ""
    return game.piles[move.source].name + move.kind + game.piles[move.target].name + size


def read_move(game: Game, text: object) -> Move:
    """The move that this text spells, legal or not."""
    move = _parse(type(game), text) if isinstance(text, str) and len(text) <= _LONGEST_MOVE else None
    if move is None:
        shapes = [Move(game.joiner, 0, 2), *[Move(game.joiner, 0, 2, 2)] * game.moves_runs, *game.actions]
        examples = ", ".join(write_move(game, shape) for shape in shapes)
        raise UnreadableRecord(
            Message(
                "{value} is not a move in {game}. Moves look like {examples}, and the piles are {names}.",
                value=quote(text),
                game=game.title,
                examples=examples,
                names=pile_names(game),
            )
        )
    return move


def read_pile(game: Game, name: object) -> str:
    index = _pile_indexes(type(game)).get(_tidy(name)) if isinstance(name, str) else None
    if index is None:
        raise UnreadableRecord(
            Message(
                "{game} has no pile {value}. Its piles are {names}.",
                game=game.title,
                value=quote(name),
                names=pile_names(game),
            )
        )
    return game.piles[index].name


def pile_names(game: Game) -> str:
    return re.sub(r"\b([a-z])1, (?:\1\d+, )+(\1\d+)", r"\g<1>1–\2", ", ".join(p.name for p in game.piles))


def split_moves(text: str) -> list[str]:
    """Moves typed as one string, apart by spaces or commas."""
    spaced = " ".join(re.sub("[,;]", " ", plain(text).translate(_DASHES)).split())
    return re.sub(r" ?([-+:]) ?", r"\1", spaced).split()


def _tidy(text: str) -> str:
    return "".join(plain(text).translate(_DASHES).split()).lower()


@cache
def _pile_indexes(game: type[Game]) -> dict[str, int]:
    return {pile.name.lower(): index for index, pile in enumerate(game.piles)}


@lru_cache(maxsize=8192)
def _parse(game: type[Game], text: str) -> Move | None:
    text = _tidy(text)
    if Move(text) in game.actions:
        return Move(text)
    size = 1
    if game.moves_runs and (counted := re.fullmatch(r"(.*):([1-9][0-9]?)", text)):
        text, size = counted[1], int(counted[2])
    first, _, second = text.partition(game.joiner)
    indexes = _pile_indexes(game)
    if first not in indexes or second not in indexes:
        return None
    source, target = indexes[first], indexes[second]
    if game.joiner == PAIR and source > target:
        source, target = target, source
    return Move(game.joiner, source, target, size)
