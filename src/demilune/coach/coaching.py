"""What a family of games gives the coach. The defaults hold for any game."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from demilune.coach.allowance import Abandoned, Allowance
from demilune.coach.dead_ends import by_every_move
from demilune.coach.history import History
from demilune.coach.judge import Player
from demilune.coach.steps import Played, at_home
from demilune.coach.voice import Voice
from demilune.rules.line import Line
from demilune.rules.message import Message
from demilune.rules.position import Move, Position, Role

SHORT_CURE = 10  # Moves. A person cannot be expected to have seen further.


class Cause(NamedTuple):
    """Why a move might be worse than the `better` play. The judge then says whether it is."""

    habit: str
    why: Message  # What the move did. It gives no answer away.
    instead: Message  # What the better play does.
    better: Line
    far: bool = False  # Whether the move's harm shows only beyond a short cure.


class Par(NamedTuple):
    """What a win has spent of a limited resource, and the least with which the deal is known to be won."""

    used: int
    par: int


class Yardstick(NamedTuple):
    """What a player with no plan would have scored with the same cards."""

    made: int
    hidden: bool  # Whether the game began with unseen cards, so that no plan could count on more.
    says: Message


class Saving(NamedTuple):
    """Where a win could have spent less of a limited resource."""

    moves_made: int
    says: Message
    win: Line  # From there.
    options: dict[str, int]  # The game's, with no more to spend than that win may.


def cards_home(history: History) -> Message:
    rules, cards = history.rules, sum(map(len, history.now.piles))
    if rules.piles_of(Role.FOUNDATION):
        return Message("You had {home} of {cards} cards home.", home=at_home(rules, history.now), cards=cards)
    return Message("You stopped before move {number}.", number=len(history.positions))


class Coaching(NamedTuple):
    player: Player | None = None
    # Moves that use no unseen card, the best first.
    rules_of_thumb: Callable[[History], Iterable[Move]] = lambda history: history.rules.legal(history.now)
    # The player's way to the next unseen card, where it has a better one than the rules of thumb.
    fair_plan: Callable[[History], Line] = lambda history: ()
    # Given the solver's line, which is empty if it found none, the win that a person could best follow.
    easiest_win: Callable[[Allowance, Position, Line], Line] = lambda allowance, position, found: found
    # Wins that a person might find, for when a line would make the game much harder.
    likely_wins: Callable[[History], Iterable[Line]] | None = None
    voice: Voice = Voice()
    dead_end: Callable[[History], bool] = by_every_move
    # For the move after a count of others, given the hint's plan there. The likeliest comes first.
    causes: Callable[[History, int, Line], Iterable[Cause]] = lambda history, count, hinted: ()
    # What a step does to one given win, with no simulated games. Puzzles use it.
    causes_of: Callable[[Played, Sequence[Played]], Iterable[Cause]] = lambda step, win: ()
    # A way on that the player missed at the end, and the count of moves before it. It gets the hint's plans.
    way_on: Callable[[History, Callable[[int], Line]], tuple[int, Cause] | None] = lambda history, hinted: (
        None
    )
    progress: Callable[[History], Message] = cards_home  # How far a game that is not won has come.
    remark: Callable[[History, Abandoned], Message | None] = lambda history, abandoned: None  # For a summary.
    acquittal: Callable[[History], Message | None] = lambda history: (
        None
    )  # If a loss was none of the player's doing.
    par: Callable[[History, Abandoned], Par | None] = lambda history, abandoned: None
    yardstick: Callable[[History], Yardstick | None] = lambda history: None  # None while a card is unseen.
    saving: Callable[[History, Abandoned], Saving | None] = lambda history, abandoned: None  # For a win.
