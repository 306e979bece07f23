"""Criss Cross against always pairing. Most deals cannot be won, so this is the fair measure of a game."""

from demilune.coach.coaching import Yardstick
from demilune.coach.history import History
from demilune.coach.pairs.player import haste, steady_moves
from demilune.rules.message import Message, counted
from demilune.rules.position import DEAL


def steady_for(history: History) -> int:
    """The count of moves for which the player always paired, the waste's card first."""
    rules = history.rules
    for count, move in enumerate(history.moves):
        if haste(rules, move) != haste(rules, steady_moves(rules, history.positions[count])[0]):
            return count
    return len(history.moves)


def always_pairing(history: History) -> Yardstick | None:
    """It makes the player's own choices between equal pairs, so one who always paired is never behind."""
    if history.has_secrets:
        return None
    rules, steady = history.rules, history.until(steady_for(history))
    while moves := steady_moves(rules, steady.now):
        steady = steady.then((moves[0],))
    own, made = (len(game.moves) - game.moves.count(DEAL) for game in (history, steady))
    if own > made:
        says = counted(
            "That is one more pair than always pairing would have made.",
            "That is {count} more pairs than always pairing would have made.",
            own - made,
        )
    elif own == made:
        says = Message("Always pairing would have made no more.")
    elif rules.won(steady.now):
        says = Message("You would have won by always pairing, starting with the waste.")
    else:
        says = counted(
            "You would have made one more by always pairing, starting with the waste.",
            "You would have made {count} more by always pairing, starting with the waste.",
            made - own,
        )
    return Yardstick(made, history.until(0).has_secrets, says)
