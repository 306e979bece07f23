"""Crescent players, who never undo or read ahead past a shuffle."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from demilune import Record, deal
from demilune.games.crescent import FALLING, FOUNDATIONS, PILES, RISING, neighbours
from demilune.records.record import rules_of
from demilune.rules.cards import Card, pack
from demilune.rules.game import Game
from demilune.rules.notation import write_move
from demilune.rules.position import CARRY, SHUFFLE, Move, Position
from demilune.rules.shuffle import DECK
from players.playing import Plan, play

CARDS = [Card(card) for card in pack(DECK)]
NEIGHBOURS = {card: {other for other in CARDS if neighbours(card, other)} for card in CARDS}
ABOVE = {card: other for card in CARDS for other in NEIGHBOURS[card] if other.rank == card.rank + 1}
BELOW = {above: card for card, above in ABOVE.items()}
FOLLOWERS = dict.fromkeys(RISING.values(), ABOVE) | dict.fromkeys(FALLING.values(), BELOW)

USUAL_DIG = 2  # How many cards a player will lift off one that can go home.
DEEPEST_DIG = 12
LEAD = 3  # How far a foundation may run ahead of the shortest, for a player who holds it back.


def simple_crescent(game: Game, position: Position) -> Plan:
    """A foundation move, or else a build that uncovers a card, or else a shuffle."""
    return next(digs(position, 0), []) or next(uncovering(position), []) or shuffle(position)


@dataclass(frozen=True)
class Style:
    """A Crescent player who digs for the cards that the foundations want. Each field is one tip."""

    empty: Literal["whenever", "indifferent", "last", "avoid"] = "indifferent"
    even: Literal["indifferent", "prefer", "hold"] = "indifferent"
    take_back: bool = False
    before_shuffle: Literal["home", "dig", "uncover"] = "dig"  # The last kind of move that it uses up.
    save_shuffle: bool = False

    def __call__(self, game: Game, position: Position) -> Plan:
        if self.take_back and (loans := list(borrowing(position))):
            unaided = self.prospect(position)
            for plan in loans:
                if self.prospect(after(position, plan)) > unaided:
                    return plan
        return next(self.plans(position))

    def prospect(self, position: Position) -> int:
        """How many cards the foundations will hold at the next shuffle, if no more are taken back."""
        while (plan := next(self.plans(position))) not in ([], [SHUFFLE]):
            position = after(position, plan)
        return sum(len(position.piles[home]) for home in FOUNDATIONS)

    def plans(self, position: Position) -> Iterator[Plan]:
        """What the player is willing to do, the best first."""
        spent = not position.shuffles
        last_resort = spent or (self.save_shuffle and position.shuffles == 1)
        usual = 0 if self.before_shuffle == "home" else USUAL_DIG
        put_off = []
        for depth in range((DEEPEST_DIG if last_resort else usual) + 1):
            for plan in sorted(digs(position, depth), key=lambda plan: self.rank(position, plan)):
                if self.puts_off(position, plan):
                    put_off.append(plan)
                else:
                    yield plan
            if self.empty == "whenever" and depth == 0:
                yield from emptying(position)
        if self.before_shuffle == "uncover" or last_resort:
            yield from uncovering(position)
        if self.empty == "last" or last_resort:
            yield from put_off
        yield shuffle(position)

    def rank(self, position: Position, plan: Plan) -> tuple[bool, int]:
        unwelcome = self.empty != "indifferent" and empties(position, plan) != (self.empty == "whenever")
        return unwelcome, 0 if self.even == "indifferent" else len(position.piles[plan[-1].target])

    def puts_off(self, position: Position, plan: Plan) -> bool:
        piles, home = position.piles, plan[-1]
        if self.even == "hold" and len(piles[home.target]) >= min(len(piles[f]) for f in FOUNDATIONS) + LEAD:
            return True
        if self.empty == "avoid" and empties(position, plan):
            follower = FOLLOWERS[home.target].get(piles[home.source][0])
            return not any(piles[pile][-1:] == (follower,) for pile in PILES)
        return self.empty == "last" and empties(position, plan)


GOOD_HABITS = Style("avoid", "prefer", take_back=True, before_shuffle="uncover", save_shuffle=True)
CHANGES = {
    "Empty a pile when you can": Style(empty="whenever"),
    "Opposite: empty a pile last": Style(empty="last"),
    "Opposite: avoid emptying a pile": Style(empty="avoid"),
    "Even foundations, by preference": Style(even="prefer"),
    "Even foundations, by holding back": Style(even="hold"),
    "Take a card back when it pays": Style(take_back=True),
    "Use up every uncovering build": Style(before_shuffle="uncover"),
    "Opposite: shuffle without digging": Style(before_shuffle="home"),
    "Save a shuffle for the end": Style(save_shuffle=True),
    "Five together": GOOD_HABITS,
}


def simply_played(number: int, shuffles: int) -> Record:
    start = deal("crescent", number, shuffles=shuffles)
    rules = rules_of(start)
    return start.play(*(write_move(rules, move) for move in play(rules, number, simple_crescent)[1]))


def digs(position: Position, depth: int, loans: int = 0) -> Iterator[Plan]:
    """Ways to lift `depth` cards off a card and send it home, from the left."""
    wanted = [FOLLOWERS[home].get(position.piles[home][-1]) for home in FOUNDATIONS]
    for pile in PILES:
        cards = position.piles[pile]
        if len(cards) > depth and (card := cards[-1 - depth]) in wanted:
            for home in RISING[card.suit], FALLING[card.suit]:
                if wanted[home - FOUNDATIONS.start] == card:
                    yield from lifts(position, Move(CARRY, pile, home), depth, loans)


def lifts(position: Position, goal: Move, depth: int, loans: int) -> Iterator[Plan]:
    """Ways to clear the way for `goal`. Each takes exactly `loans` cards back, to build on."""
    if not depth:
        if not loans:
            yield [goal]
        return
    pile, card = goal.source, position.piles[goal.source][-1]
    for target in landings(position, card, pile):
        for rest in lifts(position.carry(pile, target), goal, depth - 1, loans):
            yield [Move(CARRY, pile, target), *rest]
    for home in (RISING[card.suit], FALLING[card.suit]) if loans else ():
        lent = position.piles[home]
        if home != goal.target and len(lent) > 1 and lent[-1] in NEIGHBOURS[card]:
            for target in landings(position, lent[-1], pile):
                for rest in lifts(position.carry(home, target), goal, depth, loans - 1):
                    yield [Move(CARRY, home, target), *rest]


def borrowing(position: Position) -> Iterator[Plan]:
    """Uses for a foundation's card: as a bridge in a dig, or by way of a pile to the other foundation."""
    for depth in range(1, USUAL_DIG + 1):
        yield from digs(position, depth, loans=1)
    for homes in zip(RISING.values(), FALLING.values(), strict=True):
        for home, other in homes, homes[::-1]:
            lent = position.piles[home]
            if len(lent) > 1 and FOLLOWERS[other].get(position.piles[other][-1]) == lent[-1]:
                for pile in landings(position, lent[-1], home)[:1]:
                    yield [Move(CARRY, home, pile), Move(CARRY, pile, other)]


def after(position: Position, plan: Plan) -> Position:
    for move in plan:
        position = position.carry(move.source, move.target)
    return position


def landings(position: Position, card: Card, source: int) -> list[int]:
    fitting, piles = NEIGHBOURS[card], position.piles
    return [pile for pile in PILES if piles[pile] and piles[pile][-1] in fitting and pile != source]


def uncovering(position: Position) -> Iterator[Plan]:
    """Builds that uncover a card. One that already lies on a neighbour stays, or it would rock for ever."""
    for pile in PILES:
        cards = position.piles[pile]
        if len(cards) > 1 and cards[-2] not in NEIGHBOURS[cards[-1]]:
            yield from ([Move(CARRY, pile, target)] for target in landings(position, cards[-1], pile))


def emptying(position: Position) -> Iterator[Plan]:
    """Builds that move a pile's only card."""
    for pile in PILES:
        if len(cards := position.piles[pile]) == 1:
            yield from ([Move(CARRY, pile, target)] for target in landings(position, cards[0], pile))


def empties(position: Position, plan: Plan) -> bool:
    return len(position.piles[plan[-1].source]) == len(plan)


def shuffle(position: Position) -> Plan:
    return [SHUFFLE] if position.shuffles else []
