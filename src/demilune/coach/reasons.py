"""Why a move is made, read from what its plan goes on to do. Each reason reads after the move's name."""

from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile

from demilune.coach.steps import Played
from demilune.rules.cards import Card
from demilune.rules.message import Message
from demilune.rules.position import CARRY, DEAL, SHUFFLE, Role

# True things to say of a step, given the later ones, the most telling first.
Reasons = Callable[[Played, Sequence[Played]], Iterator[Message]]


def leading_deals(steps: Sequence[Played]) -> int:
    """How many deals these steps begin with, if the stock goes round."""
    return sum(1 for _ in takewhile(lambda step: step.rules.stock_goes_round and step.move == DEAL, steps))


def in_any_game(step: Played, later: Sequence[Played]) -> Iterator[Message]:
    if later and step.rules.won(later[-1].after):
        yield Message("begins a win in {count} moves", count=len(later) + 1)
    yield Message("is one of the legal moves")


def in_building(step: Played, later: Sequence[Played]) -> Iterator[Message]:
    rules, soon = step.rules, list(takewhile(lambda other: other.move.kind == CARRY, later))
    if step.completes_run:
        yield Message("completes a run")
    if step.move.kind != CARRY:
        yield from _for_round(step, later) if rules.stock_goes_round else _for_action(step, soon)
        return
    action = later[len(soon)].move if len(soon) < len(later) and not rules.stock_goes_round else None
    if rules.stock_goes_round and step.source.role != Role.WASTE:
        soon = [other for other in later if other.move.kind == CARRY]  # Dealing leaves the columns alone.
    if action == DEAL and _fills_for_deal(step, soon):
        yield Message("fills {pile}, so that the stock can be dealt", pile=step.target)
    yield from _for_carry(step, soon)
    if action == SHUFFLE and not step.sends_home:
        yield Message("readies {pile} for the shuffle", pile=step.target)
    if action == DEAL:
        yield Message("readies {pile} for the deal", pile=step.target)
    if rules.safe(step.before, step.move):
        yield Message("sends home a card that no column needs")
    if later and later[-1].move.kind == CARRY and not step.turned and (pile := later[-1].turned):
        yield Message("is a step towards turning over a card in {pile}", pile=pile)
    yield from _plain_effects(step)


def _for_carry(step: Played, soon: Sequence[Played]) -> Iterator[Message]:
    rules, (_, source, target, _), left = step.rules, step.move, step.after.piles[step.move.source]
    at_source = [other for other in soon if source in (other.move.source, other.move.target)]
    if step.source.role == Role.RESERVE and at_source and at_source[0].card is not left[-1]:
        at_source = []  # The card that this uncovers leaves by itself, to fill a gap.
    leaving = list(takewhile(lambda other: other.move.source == source, at_source))
    landing = at_source[0] if at_source and not leaving else None
    at_target = next((other for other in soon if target in (other.move.source, other.move.target)), None)
    follower = at_target.card if at_target and at_target.move.target == target else None
    going_home = next((other for other in leaving if other.sends_home), None)

    if left and len(step.before.piles[source]) == step.move.size:
        yield Message("lets the {card} fill {pile} from the reserve", card=left[-1], pile=step.source)
    if step.source.role != Role.FOUNDATION:
        if going_home and going_home is leaving[0] and not rules.objection(step.after, going_home.move):
            yield Message("frees the {card} for its foundation", card=going_home.card)
        if rules.moves_runs and step.turned:
            yield from (
                Message("turns over the {card}", card=card)
                for card in left[-1:]
                if step.turned == step.source
            )
            yield Message("turns over a card in {pile}", pile=step.turned)
        if landing and landing.met:
            yield Message(
                "uncovers the {host} as a landing place for the {card}", host=landing.met, card=landing.card
            )
    if step.sends_home and follower:
        yield Message("lets the {card} follow it home", card=follower)
    if step.sends_home and not rules.needs(step.after, target):
        yield Message("completes {pile}", pile=step.target)
    if going_home and step.source.role != Role.FOUNDATION:
        if going_home is leaving[0]:
            yield Message("uncovers the {card}, which will soon go home", card=going_home.card)
        yield Message("digs towards the {card} for its foundation", card=going_home.card)
    if rules.moves_runs and not left and landing:
        yield Message("empties {pile} for the {card}", pile=step.source, card=landing.card)
    if follower:
        yield Message("makes a landing place for the {card}", card=follower)
    if leaving and leaving[0].move.size > 1:
        yield Message(
            "frees the run from the {card} to move to {pile}", card=leaving[0].card, pile=leaving[0].target
        )
    elif leaving:
        yield Message("frees the {card} to move to {pile}", card=leaving[0].card, pile=leaving[0].target)
    if landing:
        yield Message("makes room for the {card} on {pile}", card=landing.card, pile=step.source)
    if rules.moves_runs and step.met and step.met.suit == step.card.suit and not step.sends_home:
        yield Message("makes a run of {count} cards", count=rules.liftable(step.after, target))
    if at_target and at_target.move.target != source and at_target.move.size >= step.move.size:
        yield Message("takes the {card} on its way to {pile}", card=step.card, pile=at_target.target)


def _plain_effects(step: Played) -> Iterator[Message]:
    """What a move changes, with no promise of any later move."""
    left = step.after.piles[step.move.source]
    from_round = step.sends_home and step.source.role == Role.WASTE  # What lies beneath is of no account.
    if left and step.source.role != Role.FOUNDATION and not from_round:
        yield Message("uncovers the {card}", card=left[-1])
    if step.turned:
        yield Message("turns over a card in {pile}", pile=step.turned)
    if step.sends_home:
        yield Message(
            "opens the way home for the {card}",
            card=Card(step.rules.needs(step.after, step.move.target)[0], -1),
        )
    if not left:
        yield Message("empties {pile}", pile=step.source)
    yield Message("moves the {card} out of the way", card=step.card)


def _fills_for_deal(step: Played, soon: Sequence[Played]) -> bool:
    """Whether the move fills a gap that bars the deal, with cards that stay there until then."""
    stays = all(step.move.target not in (other.move.source, other.move.target) for other in soon)
    barred = step.rules.objection(step.before, DEAL)
    return bool(barred and stays and not step.met and step.after.piles[step.move.source])


def _for_round(step: Played, later: Sequence[Played]) -> Iterator[Message]:
    """A stock that goes round is dealt for the next card that is played from the waste."""
    carries = [(at, other) for at, other in enumerate(later) if other.move != DEAL]
    for at, play in [(at, other) for at, other in carries if other.source.role == Role.WASTE][:1]:
        if (deals := 1 + [other.move for other in later[:at]].count(DEAL)) > 1:
            yield Message("works towards the {card}, {count:words} deals away", card=play.card, count=deals)
        yield _brought_up(play)
    if left := leading_deals(later):
        yield Message("goes on through the stock, which takes {count:words} deals", count=left + 1)
    yield Message("shows more of the stock")


def _for_action(step: Played, soon: Sequence[Played]) -> Iterator[Message]:
    exposed = {card.id for card in step.exposed}
    yield from (_brought_up(other) for other in soon if other.card.id in exposed and other.sends_home)
    for other in soon:
        if other.card.id in exposed:
            yield _brought_up(other)
        if other.met and other.met.id in exposed:
            yield Message(
                "brings up the {host} as a landing place for the {card}", host=other.met, card=other.card
            )
    yield (
        Message("brings up the bottom card of each pile")
        if step.move == SHUFFLE
        else Message("brings a new row")
    )


def _brought_up(play: Played) -> Message:
    if play.sends_home:
        return Message("brings up the {card} for its foundation", card=play.card)
    return Message("brings up the {card} to move to {pile}", card=play.card, pile=play.target)


def better_play(steps: Sequence[Played]) -> Message:
    """How a better play begins."""
    first = next((step for step in steps if step.move != DEAL), steps[0])
    if first.move.kind != CARRY:
        return (
            Message("Better play shuffles now.") if first.move == SHUFFLE else Message("Better play deals.")
        )
    slots = {"card": first.card, "pile": first.target}
    if first is not steps[0]:
        return Message("Better play deals to the {card}, and moves it to {pile}.", **slots)
    if first.source.role == Role.FOUNDATION:
        return Message("Better play first takes the {card} back, to {pile}.", **slots)
    return Message("Better play first moves the {card} to {pile}.", **slots)
