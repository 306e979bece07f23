"""What a review says of a move in a game of columns, beside the hint's plan. It names no unseen card."""

from collections.abc import Iterator, Sequence

from demilune.coach.coaching import SHORT_CURE, Cause
from demilune.coach.history import History
from demilune.coach.reasons import better_play
from demilune.coach.steps import Played, played
from demilune.rules.cards import Card
from demilune.rules.game import Game
from demilune.rules.line import Line
from demilune.rules.message import Message, passage
from demilune.rules.position import DEAL, Position, Role

Charge = tuple[str, Message]  # A habit, and what the move did.


def against_the_hint(history: History, count: int, hinted: Line) -> Iterator[Cause]:
    step = history.step(count)
    plan = played(step.rules, step.before, hinted)
    if plan and step.rules.won(plan[-1].after):
        plan = _start_of_win(step, plan)
    if plan:
        carries = [other for other in plan if other.move != DEAL]
        habit, why = next((_with_waste if step.rules.stock_goes_round else _in_spider)(step, carries))
        turned = plan[-1].move != DEAL and plan[-1].turned
        aim = Message("It turns over a card in {pile}.", pile=turned) if turned else None
        if any(other.completes_run for other in carries):
            aim = Message("It goes on to complete a run.")
        better = tuple(other.move for other in plan)
        yield Cause(habit, why, passage(better_play(plan), aim), better, len(carries) > SHORT_CURE)


def _start_of_win(step: Played, win: list[Played]) -> list[Played]:
    """The win's first moves: up to one that cannot be undone, and one that uses the player's target."""
    carries = [at for at, other in enumerate(win) if other.move != DEAL][:SHORT_CURE]
    lasting = [at for at in carries if not win[at].way_back]
    telling = [at for at in carries if win[at].move.target == step.move.target]
    news = [at for at, other in enumerate(win) if other.turned]
    return win[: min([max(lasting[:1] + telling[:1], default=-1), *news[:1]]) + 1]


def _with_waste(step: Played, carries: Sequence[Played]) -> Iterator[Charge]:
    rules, from_waste = step.rules, step.move != DEAL and step.source.role == Role.WASTE
    lost = _coming_up(rules, step.before) - _coming_up(rules, step.after)
    lost -= {step.card} if from_waste else set()
    barred = [other.card for other in carries if other.source.role == Role.WASTE and other.card in lost]
    if step.move == DEAL:
        for other in barred:
            yield (
                "stock-cards",
                Message("You dealt on, and after that the {other} no longer came up.", other=other),
            )
        yield "stock-cards", Message("You dealt on, when the stock was better left where it stood.")
    card, by_column = step.card, "reserve-first" if rules.piles_of(Role.RESERVE) else "choose-column"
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
    if not carries:
        yield (
            "stock-cards",
            Message("You played the {card} before you had seen the rest of the stock.", card=card),
        )
    if from_waste:
        for other in barred:
            yield (
                habit,
                Message(
                    "You took the {card} from the waste, and after that the {other} no longer came up.",
                    card=card,
                    other=other,
                ),
            )
        yield (
            habit,
            Message("You took the {card} from the waste, when it was better left there for now.", card=card),
        )
    if step.sends_home:
        yield (
            "hold-back",
            Message("You sent the {card} home, when it was better left in play for now.", card=card),
        )
    yield habit, _lesser(step)


def _in_spider(step: Played, carries: Sequence[Played]) -> Iterator[Charge]:
    if step.move == DEAL:
        if any(other.completes_run for other in carries):
            yield "before-deal", Message("You dealt while a run could still be completed.")
        if any(other.turned for other in carries):
            yield "before-deal", Message("You dealt while a card could still be turned over.")
        yield "before-deal", Message("You dealt while the columns could still be put in better order.")
    wanted = any(_rivals(step, other) for other in carries)
    if not step.met:
        too_soon = Message("You filled {pile} with the {card} too soon.", pile=step.target, card=step.card)
        yield "keep-gaps", _took_place(step) if wanted else too_soon
    elif step.met.suit != step.card.suit:
        yield (
            "in-suit",
            Message(
                "You put the {card} on the {host}, which cannot move until that card leaves.",
                card=step.card,
                host=step.met,
            ),
        )
    yield "choose-column", _took_place(step) if wanted else _lesser(step)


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


def _lesser(step: Played) -> Message:
    slots = {"card": step.card, "pile": step.target}
    if step.turned:
        return Message(
            "You moved the {card} to {pile}. That turned a card over, but another move did more.", **slots
        )
    return Message("You moved the {card} to {pile}, which turned nothing over.", **slots)


def _rivals(step: Played, other: Played) -> bool:
    """Whether the other move puts a different card in the place that this one took."""
    return other.move.target == step.move.target and other.met is step.met and other.card != step.card


def _coming_up(rules: Game, position: Position) -> set[Card]:
    [waste] = rules.piles_of(Role.WASTE)
    return {card for turned in rules.stock_round(position) for card in turned.piles[waste][-1:]}
