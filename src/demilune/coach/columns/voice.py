"""The words of the hints in a game of columns."""

from collections.abc import Iterator, Sequence

from demilune.coach.carrying import Carry, brings_up, brought_up, until_an_action
from demilune.coach.steps import Played
from demilune.coach.voice import Voice, leading
from demilune.rules.cards import Card
from demilune.rules.message import Message
from demilune.rules.position import DEAL, Position, Role


def _with_waste(step: Played, later: Sequence[Played]) -> Iterator[Message]:
    if step.move == DEAL:
        yield from _for_round(later)
        return
    # Dealing leaves the columns alone, but changes the waste.
    from_waste = step.source.role == Role.WASTE
    carry = Carry(
        step, until_an_action(later) if from_waste else [each for each in later if each.move != DEAL]
    )
    if carry.left and len(step.before.piles[step.move.source]) == step.move.size:
        yield Message("lets the {card} fill {pile} from the reserve", card=carry.left[-1], pile=step.source)
    yield from _for_run(carry)
    if step.rules.safe(step.before, step.move):
        yield Message("sends home a card that no column needs")
    yield from (*_towards_turning(step, later), *carry.effects())


def _for_round(later: Sequence[Played]) -> Iterator[Message]:
    """The stock is dealt for the next card that is played from the waste."""
    plays = (at for at, other in enumerate(later) if other.move != DEAL and other.source.role == Role.WASTE)
    if (at := next(plays, None)) is not None:
        if deals := [other.move for other in later[:at]].count(DEAL):
            yield Message(
                "works towards the {card}, {count:words} deals away", card=later[at].card, count=deals + 1
            )
        else:
            yield brought_up(later[at])
    yield Message("goes on through the stock")


def _left_for_later(plan: Sequence[Played]) -> Message | None:
    """Why the stock is dealt, though a card could be turned over or played from the waste."""
    rules, _, before, _ = plan[0]
    if leading(DEAL, plan) == len(plan):
        for step in (Played.of(rules, before, move) for move in rules.legal(before) if move != DEAL):
            if step.turned:
                return Message("The {card} can wait: first see what the stock offers.", card=step.card)
    return _dealt_past(plan)


def _dealt_past(plan: Sequence[Played]) -> Message | None:
    rules, move, before, _ = plan[0]
    [waste] = rules.piles_of(Role.WASTE)
    taking = next((each for each in rules.legal(before) if each.source == waste), None)
    if move != DEAL or not taking:
        return None

    def comes_up(card: Card, position: Position) -> bool:
        return any(card in turned.piles[waste][-1:] for turned in rules.stock_round(position))

    left, wanted = before.piles[waste][-1], plan[min(leading(DEAL, plan), len(plan) - 1)]
    dealt_for = wanted.move.source == waste and wanted.card != left
    if dealt_for and not comes_up(wanted.card, rules.apply(before, taking)):
        return Message(
            "Taking the {card} first would put the {other} out of reach.", card=left, other=wanted.card
        )
    played_later = any(step.move.source == waste and step.card == left for step in plan)
    if played_later or comes_up(left, plan[-1].after):
        return Message("The {card} can wait until it comes up again.", card=left)
    return None


def _in_spider(step: Played, later: Sequence[Played]) -> Iterator[Message]:
    soon = until_an_action(later)
    if step.completes_run:
        yield Message("completes a run")
    if step.move == DEAL:
        yield from brings_up(step, soon)
        yield Message("brings a new row")
        return
    carry, before_a_deal = Carry(step, soon), len(soon) < len(later)
    if before_a_deal and not step.met and carry.left and not carry.at_target:
        yield Message("fills {pile}, so that the stock can be dealt", pile=step.target)
    yield from _for_run(carry)
    if before_a_deal:
        yield Message("readies {pile} for the deal", pile=step.target)
    yield from (*_towards_turning(step, later), *carry.effects())


def _for_run(carry: Carry) -> Iterator[Message]:
    step = carry.step
    yield from carry.frees()
    if step.turned:
        if step.turned == step.source:
            yield Message("turns over the {card}", card=carry.left[-1])
        yield Message("turns over a card in {pile}", pile=step.turned)
    yield from carry.homeward()
    if not carry.left and carry.landing:
        yield Message("empties {pile} for the {card}", pile=step.source, card=carry.landing.card)
    yield from carry.onward()
    if step.met and step.met.suit == step.card.suit and not step.sends_home:
        yield Message("makes a run of {count} cards", count=step.rules.liftable(step.after, step.move.target))


def _towards_turning(step: Played, later: Sequence[Played]) -> Iterator[Message]:
    """Only if the later moves would not turn the card without this one."""
    if later and later[-1].move != DEAL and not step.turned and (pile := later[-1].turned):
        rules, without = step.rules, step.before
        for each in later:
            without = without if rules.objection(without, each.move) else rules.apply(without, each.move)
        at = rules.piles.index(pile)
        if rules.face_down(without, at) == rules.face_down(step.before, at):
            yield Message("is a step towards turning over a card in {pile}", pile=pile)


WITH_WASTE = Voice(_with_waste, aside=_left_for_later, browsing=DEAL)
IN_SPIDER = Voice(_in_spider)
