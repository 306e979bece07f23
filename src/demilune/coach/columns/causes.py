"""What a review says of a move in a game of columns, beside the hint's plan. It names no unseen card."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from demilune.coach.carrying import better_carry, lesser_carry
from demilune.coach.coaching import SHORT_CURE, Cause
from demilune.coach.history import History
from demilune.coach.steps import Played, face_up, played
from demilune.rules.cards import Card
from demilune.rules.game import Game
from demilune.rules.line import Line
from demilune.rules.message import Message, passage
from demilune.rules.position import DEAL, Position, Role

Charge = tuple[str, Message]  # A habit, and what the move did.
Charges = Callable[
    [Played, Sequence[Played]], Iterator[Charge]
]  # Given the better play. The likeliest first.


def _against_the_hint(charges: Charges, history: History, count: int, hinted: Line) -> Iterator[Cause]:
    step, known = history.step(count), history.seen[count]
    plan = played(step.rules, step.before, hinted)
    if plan and step.rules.won(plan[-1].after):
        plan = _start_of_win(step, plan, known)
    if not plan:
        return
    habit, why = next(charges(step, plan))
    last, carries = plan[-1], _carries(plan)
    turned = last.move != DEAL and last.turned
    aim = Message("It turns over a card in {pile}.", pile=turned) if turned else None
    if any(other.completes_run for other in carries):
        aim = Message("It goes on to complete a run.")
    better = tuple(other.move for other in plan)
    yield Cause(habit, why, passage(_better_play(plan), aim), better, len(carries) > SHORT_CURE)


def last_look(history: History, hinted: Callable[[int], Line]) -> tuple[int, Cause] | None:
    """A last round of the stock with nothing played, when the hint had a way on."""
    end = len(history.moves)
    start = end - len(history.rules.stock_round(history.now))
    if (
        start < history.last_new_card
        or set(history.moves[start:]) != {DEAL}
        or history.positions[start] != history.now
    ):
        return None
    count = history.followed(start, hinted(start))
    for cause in with_waste(history, count, hinted(count)) if count < end else ():
        if cause.better[0] != DEAL:
            why = Message("You dealt right through the stock and stopped, but there was still a way on.")
            return count, cause._replace(habit="last-look", why=why)
    return None


def _carries(plan: Sequence[Played]) -> list[Played]:
    return [step for step in plan if step.move != DEAL]


def _start_of_win(step: Played, win: list[Played], known: frozenset[int]) -> list[Played]:
    """The win's first moves: up to one that cannot be undone, and one that uses the player's target."""
    carries = [at for at, other in enumerate(win) if other.move != DEAL][:SHORT_CURE]
    lasting = [at for at in carries if not win[at].way_back]
    telling = [at for at in carries if win[at].move.target == step.move.target]
    news = [at for at, other in enumerate(win) if not face_up(step.rules, other.after) <= known]
    return win[: min([max(lasting[:1] + telling[:1], default=-1), *news[:1]]) + 1]


def _better_play(plan: Sequence[Played]) -> Message:
    carries = _carries(plan)
    if plan[0].move != DEAL:
        return better_carry(plan[0])
    if not carries or carries[0].source.role != Role.WASTE:
        return Message("Better play deals first.")
    return Message(
        "Better play deals to the {card}, and moves it to {pile}.",
        card=carries[0].card,
        pile=carries[0].target,
    )


def _with_waste(step: Played, plan: Sequence[Played]) -> Iterator[Charge]:
    rules, carries = step.rules, _carries(plan)
    lost = _coming_up(rules, step.before) - _coming_up(rules, step.after)
    barred = [other.card for other in carries if other.source.role == Role.WASTE and other.card in lost]
    if step.move == DEAL:
        for other in barred:
            yield (
                "stock-cards",
                Message("You dealt on, and after that the {other} no longer came up.", other=other),
            )
        yield "stock-cards", Message("You dealt, but there was a better move.")
    card, from_waste = step.card, step.source.role == Role.WASTE
    by_column = "reserve-first" if rules.piles_of(Role.RESERVE) else "choose-column"
    habit = "stock-cards" if from_waste else by_column
    for rival in (other for other in carries if not other.sends_home):
        if step.sends_home and rival.met is card:
            yield (
                "hold-back",
                Message(
                    "You sent the {card} home while the {other} still needed to land on it.",
                    card=card,
                    other=rival.card,
                ),
            )
        if _rivals(step, rival):
            yield "reserve-first" if rival.source.role == Role.RESERVE else habit, _took_place(step)
    # A better play with no carry can only be a look at cards that have not shown.
    if not carries:
        yield (
            "stock-cards",
            Message("You played the {card} before you had seen the rest of the stock.", card=card),
        )
    for other in barred if from_waste else ():
        if other != card:
            yield (
                habit,
                Message(
                    "You took the {card} from the waste, and after that the {other} no longer came up.",
                    card=card,
                    other=other,
                ),
            )
    stays = all(other.card != card for other in carries)
    if from_waste and stays:
        yield (
            habit,
            Message("You took the {card} from the waste, when it was better left there for now.", card=card),
        )
    if step.sends_home and stays:
        yield (
            "hold-back",
            Message("You sent the {card} home, when it was better left in play for now.", card=card),
        )
    yield habit, _lesser(step, carries)


def _in_spider(step: Played, plan: Sequence[Played]) -> Iterator[Charge]:
    carries = _carries(plan)
    if step.move == DEAL:
        before_dealing = plan[: [*(other.move for other in plan), DEAL].index(DEAL)]
        if any(other.completes_run for other in before_dealing):
            yield "before-deal", Message("You dealt while a run could still be completed.")
        if any(other.turned for other in before_dealing):
            yield "before-deal", Message("You dealt while a card could still be turned over.")
        yield "before-deal", Message("You dealt, but there was a better move.")
    wanted = any(_rivals(step, other) for other in carries)
    if not step.met:
        yield "keep-gaps", _took_place(step) if wanted else _lesser(step, carries)
    elif _off_suit(step) and not any(map(_off_suit, carries)):
        yield (
            "in-suit",
            Message(
                "You put the {card} on the {host}, which cannot move until that card leaves.",
                card=step.card,
                host=step.met,
            ),
        )
    yield "choose-column", _took_place(step) if wanted else _lesser(step, carries)


with_waste, in_spider = partial(_against_the_hint, _with_waste), partial(_against_the_hint, _in_spider)


def _off_suit(step: Played) -> bool:
    return step.met is not None and step.met.suit != step.card.suit


def _took_place(step: Played) -> Message:
    if step.met:
        return Message(
            "You put the {card} on the {host}, a place that another card needed more.",
            card=step.card,
            host=step.met,
        )
    return Message(
        "You filled {pile} with the {card}, when another card needed the gap more.",
        pile=step.target,
        card=step.card,
    )


def _lesser(step: Played, carries: Sequence[Played]) -> Message:
    if step.turned or not any(other.turned for other in carries):
        return lesser_carry(step)
    return Message(
        "You moved the {card} to {pile}, which turned nothing over.", card=step.card, pile=step.target
    )


def _rivals(step: Played, other: Played) -> bool:
    """Whether the other move puts a different card in the place that this one took."""
    return other.move.target == step.move.target and other.met is step.met and other.card != step.card


def _coming_up(rules: Game, position: Position) -> set[Card]:
    [waste] = rules.piles_of(Role.WASTE)
    return {card for turned in rules.stock_round(position) for card in turned.piles[waste][-1:]}
