"""Rules of thumb for the games in which runs are built in columns.

They never go round in circles. A move that can be undone is advised once for each card, until some move that
cannot be undone, and the stock is dealt round again only for a card that plays.
"""

from collections.abc import Iterator
from enum import IntEnum, auto

from demilune.coach.columns.lookahead import from_waste, headway, knows_stock
from demilune.coach.history import History
from demilune.coach.steps import Played, at_home
from demilune.games.building import BuildingGame
from demilune.rules.position import CARRY, DEAL, Move, Role

FORESIGHT = 400  # Positions. About as far as a patient player looks.


class Worth(IntEnum):
    """The kinds of useful move, the best first."""

    SURE = auto()
    TURNS = auto()
    RESERVE = auto()
    JOINS = auto()
    HOME = auto()
    WASTE = auto()
    LENGTHENS = auto()
    TURNS_LOOSELY = auto()
    STACKS = auto()
    TURNS_BY_GAP = auto()
    USES_GAP = auto()


def useful_moves(history: History) -> Iterator[Move]:
    rules, position = history.rules, history.now
    assert isinstance(rules, BuildingGame)
    if rules.starved(position):
        return
    carries = [Played.of(rules, position, move) for move in rules.legal(position) if move.kind == CARRY]
    lately = (history.step(count) for count in history.stretches[-1][:-1])
    moved = {step.card.id for step in lately if step.move.kind == CARRY}
    ranked = []
    for step in carries:
        if not (step.card.id in moved and step.way_back) and (worth := next(_merits(rules, step), None)):
            down = rules.face_down(position, step.move.source)
            # Open the deepest column. With no waste, move high cards first, for lower ones to follow.
            ranked.append(
                (worth, (-down, 0) if rules.stock_goes_round else (-step.card.rank, down), step.move)
            )
    yield from (move for *_, move in sorted(ranked))
    if rules.stock_goes_round and (not knows_stock(history) or next(from_waste(rules, position), None)):
        yield DEAL
    # Sending home a card that was taken back from a foundation does not count as progress.
    most_home = max(at_home(rules, each) for each in history.positions)
    yield from headway(history, most_home, FORESIGHT, history.visited).line[:1]
    if position.piles[rules.stock] and not rules.stock_goes_round:
        if not rules.objection(position, DEAL):
            yield DEAL
        filling = [step.move for step in carries if not step.met and step.after.piles[step.move.source]]
        yield from sorted(filling, key=lambda move: move.size != rules.liftable(position, move.source))


def _merits(rules: BuildingGame, step: Played) -> Iterator[Worth]:
    """What a move is good for, the best first. It must not look at a card that the move turns over."""
    _, move, position, after = step
    cards, card, met, home = position.piles[move.source], step.card, step.met, step.sends_home
    left = cards[rules.face_down(position, move.source) : -move.size]
    joins = met is not None and (home or rules.runs(card, met))
    if step.source.role == Role.FOUNDATION:
        return
    if step.completes_run or (home and (rules.safe(position, move) or not met)):
        yield Worth.SURE
    if step.source.role == Role.WASTE:
        yield Worth.WASTE
    if step.source.role == Role.RESERVE or (len(cards) == move.size and after.piles[move.source]):
        yield Worth.RESERVE
    if step.turned:
        yield (
            Worth.TURNS
            if joins or rules.stock_goes_round
            else Worth.TURNS_LOOSELY
            if met
            else Worth.TURNS_BY_GAP
        )
    if home:
        yield Worth.HOME
    if not left:
        if met:  # With a waste, the place that this takes may be wanted for one of its cards.
            yield Worth.JOINS if joins and not rules.stock_goes_round else Worth.TURNS_LOOSELY
    elif rules.runs(card, left[-1]):
        needed = any(left[-1] in rules.needs(position, pile)[:1] for pile in rules.piles_of(Role.FOUNDATION))
        longer = rules.liftable(position, move.target) + move.size > rules.liftable(position, move.source)
        if needed or (met and joins and longer and card.suit == met.suit):
            yield Worth.LENGTHENS
    elif joins:
        yield Worth.JOINS
    elif not rules.builds(card, left[-1]):
        yield Worth.STACKS if met else Worth.USES_GAP
