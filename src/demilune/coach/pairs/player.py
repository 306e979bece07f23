"""The steady player, who always pairs, the waste's card first. Counting cards wins no more often."""

from demilune.coach.judge import WIN, Player
from demilune.rules.game import Game
from demilune.rules.message import Message
from demilune.rules.position import PAIR, Move, Position, Role

CARD_LEFT = 0.05  # Taken off a lost game's score for each card left. Wins are too rare to compare moves by.


def haste(rules: Game, move: Move) -> tuple[bool, bool]:
    """It is least for the kind of move to make first."""
    return move.kind != PAIR, rules.piles[move.target].role != Role.WASTE


def steady_moves(rules: Game, position: Position) -> list[Move]:
    """The legal moves, the best first."""
    return sorted(rules.legal(position), key=lambda move: haste(rules, move))


def _play(rules: Game, position: Position, seed: int) -> float:
    while moves := steady_moves(rules, position):
        position = rules.apply(position, moves[0])
    return WIN if rules.won(position) else -CARD_LEFT * sum(map(len, position.piles))


STEADY = Player(
    _play,
    games=120,
    trial=400,
    least=0.05,
    points=10,
    sifting_games=200,
    perfect=True,
    hope=0,  # Its scores tell a bad loss from a near one.
    meaning=Message(
        "Your chances are how often a player who always pairs, the waste’s card first, wins from here. "
        "With no card left to guess, they are a plain yes or no."
    ),
)
