"""What the player has seen."""

from demilune.coach.history import History
from demilune.rules.game import Game
from demilune.rules.position import Position, Role


def face_up(rules: Game, position: Position) -> set[int]:
    """The ids of the cards that show."""
    return {
        card.id for at, cards in enumerate(position.piles) for card in cards[rules.face_down(position, at) :]
    }


def knows_stock(history: History) -> bool:
    """Whether the player has seen every card of the stock, as they have once it has been spent."""
    stocks = history.rules.piles_of(Role.STOCK)
    return any(not any(position.piles[pile] for pile in stocks) for position in history.positions)


def has_secrets(history: History) -> bool:
    """Whether to search from here is to peek. To remember a stock that has gone round is not."""
    rules = history.rules
    known = rules.piles_of(Role.STOCK) if knows_stock(history) else []
    return any(rules.face_down(history.now, at) for at in range(len(rules.piles)) if at not in known)
