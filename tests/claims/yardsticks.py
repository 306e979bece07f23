"""A checker for each sentence that measures a game of Criss Cross against always pairing."""

from demilune.rules.position import DEAL, Role


def always_paired(game):
    """The same cards, played by taking every pair, the waste's first, and where it can as the player did."""
    rules, other = game.rules, game.until(0)
    while legal := rules.legal(other.now):
        pairs = [move for move in legal if move != DEAL]
        allowed = [move for move in pairs if rules.piles[move.target].role == Role.WASTE] or pairs or legal
        own = [[*other.moves, move] for move in allowed]
        other = other.then(next((line for line in own if game.moves[: len(line)] == line), own[0])[-1:])
    return other


def lead(s):
    """In pairs. It is None while a card is unseen, when no such claim may be made."""
    own, other = (sum(map(len, game.now.piles)) for game in (s.game, always_paired(s.game)))
    return None if s.game.has_secrets else (other - own) // 2


YARDSTICKS = {
    "That is one more pair than always pairing would have made.": lambda s: lead(s) == 1,
    "That is {count} more pairs than always pairing would have made.": lambda s, count: lead(s) == count > 1,
    "Always pairing would have made no more.": lambda s: lead(s) == 0,
    "You would have won by always pairing, starting with the waste.": lambda s: (
        lead(s) < 0 and s.game.rules.won(always_paired(s.game).now)
    ),
    "You would have made one more by always pairing, starting with the waste.": lambda s: lead(s) == -1,
    "You would have made {count} more by always pairing, starting with the waste.": lambda s, count: (
        -lead(s) == count > 1
    ),
}
