"""How a family of games words its hints. The defaults say only what is true of any game."""

from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from demilune.coach.carrying import NEXT_STEP
from demilune.coach.steps import Played
from demilune.rules.line import Line
from demilune.rules.message import Message
from demilune.rules.position import Move


def in_any_game(step: Played, later: Sequence[Played]) -> Iterator[Message]:
    if later and step.rules.won(later[-1].after):
        yield Message("begins a win in {count} moves", count=len(later) + 1)
    yield NEXT_STEP


class Aim(NamedTuple):
    """What a hint says before its move."""

    goal: Message
    sought: list[int]  # The ids of the cards to light with the goal.
    plan: Message | None
    spoken: Message | None  # The plan with each card's pile, for those who cannot see what is lit.
    cards: list[int]  # Those to light with the plan.
    moves: Line


class Voice(NamedTuple):
    # True things to say of a step, given the later ones, the most telling first. Each reads after its name.
    reasons: Callable[[Played, Sequence[Played]], Iterator[Message]] = in_any_game
    # Given a plan and the ids of the cards that the player has seen. With no aim, the move shows at once.
    aim: Callable[[Sequence[Played], frozenset[int]], Aim | None] = lambda plan, known: None
    # Given a plan, a sentence on why it passes over a move that the player can see.
    aside: Callable[[Sequence[Played]], Message | None] = lambda plan: None
    browsing: Move | None = None  # A move that only looks through cards. Several in a row are one hint.


def leading(move: Move | None, steps: Sequence[Played]) -> int:
    """How many times the steps begin with this move."""
    return sum(1 for _ in takewhile(lambda step: step.move == move, steps))
