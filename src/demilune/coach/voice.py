"""How a family of games words its hints. The defaults say only what is true of any game."""

from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from demilune.coach.carrying import NEXT_STEP, carrying_goal
from demilune.coach.steps import Played
from demilune.rules.cards import Card
from demilune.rules.message import Message, counted
from demilune.rules.position import Move, Role


def in_any_game(step: Played, later: Sequence[Played]) -> Iterator[Message]:
    if later and step.rules.won(later[-1].after):
        yield Message("begins a win in {count} moves", count=len(later) + 1)
    yield NEXT_STEP


def dealing(step: Played, times: int) -> Message:
    few = {1: step.rules.deal_name, 2: Message("deal twice")}
    return few.get(times) or counted("deal", "deal {count:words} times", times)


class Voice(NamedTuple):
    # True things to say of a step, given the later ones, the most telling first. Each reads after its name.
    reasons: Callable[[Played, Sequence[Played]], Iterator[Message]] = in_any_game
    # What a plan is for, given the ids of the cards that the player has seen.
    goal: Callable[[Sequence[Played], frozenset[int]], Message] = carrying_goal
    action: Callable[[Played, int], Message] = dealing  # A move that names no pile, made so many times.
    verb: Callable[[Message], Message] = lambda card: Message("move {card}", card=card)
    browsing: Move | None = None  # A move that only looks through cards. Several in a row are one hint.


def leading(move: Move | None, steps: Sequence[Played]) -> int:
    """How many times the steps begin with this move."""
    return sum(1 for _ in takewhile(lambda step: step.move == move, steps))


def browsed_for(browsing: Move | None, plan: Sequence[Played]) -> Card | None:
    """The card that a plan begins by dealing to."""
    deals = leading(browsing, plan)
    return plan[deals].card if 0 < deals < len(plan) and plan[deals].source.role == Role.WASTE else None
