"""A checker for each sentence about a mistake. It is given the real move, and the better play beside it."""

from functools import cached_property

from demilune.games.crescent import neighbours
from demilune.rules.cards import Card
from demilune.rules.position import DEAL, SHUFFLE, Role
from tests.claims.replays import Moment, among


class Case(Moment):
    """The real move, with the better play beside it."""

    def __init__(self, game, count, line, **asking):
        """`asking` has what only the coach can say: its `chances` and what it has `hinted` in a position."""
        super().__init__(game, count)
        self.line, self.other = tuple(line), game.until(count).then(line)
        self.better = [Moment(self.other, at) for at in range(count, len(self.other.moves))]
        self.carries = [each for each in self.better if each.card]
        vars(self).update(asking)

    @cached_property
    def is_worse(self):
        return self.game.until(self.at).prefers(self.line, (self.move,))

    def leaves(self, card):
        """Whether the better play is the better, and never moves this card."""
        return self.made(card) and not self.moves(card) and self.is_worse

    def made(self, card, source=None, target=None):
        return self.card.id == card.id and source in (None, self.source) and target in (None, self.target)

    def homed(self, card, source=None):
        return self.made(card, source) and self.homing()

    def moves(self, card, source=None, target=None, onto=None):
        """Whether the better play makes such a move."""
        return any(
            each.card.id == card.id
            and source in (None, each.source)
            and target in (None, each.target)
            and (not onto or among(onto, each.under[-1:]))
            for each in self.carries
        )

    def takes_place(self, card):
        rivals = (each for each in self.carries if each.target == self.target and each.card != card)
        return (
            self.made(card) and any(each.under[-1:] == self.under[-1:] for each in rivals) and self.is_worse
        )

    def puts_out_of_reach(self, card):
        rounds = [self.rules.stock_round(position) for position in self.positions]
        before, after = ([each.piles[self.rules.waste][-1:] for each in turns] for turns in rounds)
        return (card,) in before and (card,) not in after and self.moves(card)


def starts(c, card, pile):
    return (c.carries[0].card.id, c.carries[0].target) == (card.id, pile)


def ends(c, card, pile, count=1):
    return (c.better[-1].card.id, c.better[-1].target, len(c.better)) == (card.id, pile, count + 1)


def knots(c, moves, pile, card):
    """Before the move or after it: each card under this top one that no shuffle frees, a foundation that
    needs it first, and whether only neighbours lie between."""
    position = c.positions[moves]
    cards = position.piles[c.index(pile)]
    for at in range(position.shuffles, len(cards) - 1) if cards[-1].id == card.id else ():
        for home in c.rules.piles_of(Role.FOUNDATION):
            needs = [*c.rules.needs(position, home)]
            if card in needs and cards[at] in needs[: needs.index(card)]:
                yield cards[at], c.rules.piles[home], all(map(neighbours, cards[at:], cards[at + 1 :]))


def before_dealing(c):
    return next((each.positions[0] for each in c.better if each.move == DEAL), c.other.now)


def is_pair(moment, card, partner):
    return {moment.card, moment.under[-1]} == {card, partner}


IN_ANY = {
    "Better play shuffles now.": lambda c: c.better[0].move == SHUFFLE,
    "Better play deals first.": lambda c: c.better[0].move == DEAL,
    "You moved the {card} to {pile}, but there was a better move.": lambda c, card, pile: (
        c.made(card, None, pile) and c.is_worse
    ),
    "You dealt, but there was a better move.": lambda c: c.move == DEAL and c.is_worse,
    "Better play deals to the {card}, and moves it to {pile}.": lambda c, **move: (
        c.better[0].move == DEAL and c.carries[0].source.role == Role.WASTE and starts(c, **move)
    ),
    "Better play first takes the {card} back, to {pile}.": lambda c, **move: (
        c.better[0].source.role == Role.FOUNDATION and starts(c, **move)
    ),
    "Better play first moves the {card} to {pile}.": lambda c, **move: c.better[0].card and starts(c, **move),
}
CRESCENT = {
    "The reason lies far ahead: {count} moves on, the {card} goes to {pile}.": ends,
    "Next it moves the {card} to {pile}.": ends,
    "Its aim, {count:words} moves on, is to move the {card} to {pile}.": lambda c, **aim: (
        ends(c, **aim) and len(c.better) <= 10
    ),
    "That frees the {card}.": lambda c, card: c.better[-1].left[-1].id == card.id,
    "You shuffled, but there was a better move.": lambda c: c.move == SHUFFLE and c.is_worse,
    "Sending the {card} home emptied {source} for good, so the {mover} lost a place to land.": (
        lambda c, card, source, mover: c.homed(card, source) and not c.left and c.moves(mover, onto=card)
    ),
    "Sending the {card} home from {source} took away a place for the {mover} to land.": (
        lambda c, card, source, mover: c.homed(card, source) and c.moves(mover, onto=card)
    ),
    "You sent the {card} from {source} to {target}, and {home} needed one too.": (
        lambda c, card, source, target, home: c.made(card, source, target) and c.moves(card, None, home)
    ),
    "You sent home the {card} from {source}, which left its twin without that place.": (
        lambda c, card, source: (
            c.homed(card, source)
            and (c.better[-1].card, c.better[-1].target) == (card, c.target)
            and c.better[-1].card.id != card.id
        )
    ),
    "Sending the {card} home shut in the {mover}, which you could have taken back.": lambda c, card, mover: (
        c.homed(card) and among(mover, c.under) and c.moves(mover, c.target)
    ),
    "Putting the {card} on {target} buried the {mover}.": lambda c, card, target, mover: (
        c.made(card, None, target) and among(mover, c.under) and c.moves(mover)
    ),
    "Putting the {card} on {target} covered the {host}, a place for the {mover} to land.": (
        lambda c, card, target, host, mover: (
            c.made(card, None, target) and among(host, c.under) and c.moves(mover, onto=host)
        )
    ),
    "Putting the {card} on {target} built a run backwards.": lambda c, card, target: (
        c.made(card, None, target) and any(in_run for _, _, in_run in knots(c, 1, target, card))
    ),
    "Putting the {card} on {target} tied a knot.": lambda c, card, target: (
        c.made(card, None, target) and any(not in_run for _, _, in_run in knots(c, 1, target, card))
    ),
    "You shuffled with the {card} on a backward run in {pile}.": lambda c, card, pile: (
        c.move == SHUFFLE and c.moves(card, pile) and any(run for _, _, run in knots(c, 0, pile, card))
    ),
    "You shuffled with the {card} on a knot in {pile}.": lambda c, card, pile: (
        c.move == SHUFFLE and c.moves(card, pile) and any(not run for _, _, run in knots(c, 0, pile, card))
    ),
    "The {other} lies under it, but comes before it on {home}.": lambda c, other, home: any(
        (each.id, its) == (other.id, home)
        for each, its, _ in (
            knots(c, 1, c.target, c.card) if c.card else knots(c, 0, c.better[-1].source, c.better[-1].card)
        )
    ),
    "Moving the {card} to {target} emptied {source} for good.": lambda c, **move: (
        c.made(**move) and not c.left
    ),
    "You shuffled while there was still a way to get the {card} in {pile} home.": lambda c, card, pile: (
        c.move == SHUFFLE
        and SHUFFLE not in c.line
        and among(card, c.before[c.index(pile)])
        and c.better[-1].homing()
        and c.better[-1].card.id == card.id
    ),
    "You shuffled without taking the {card} back from {pile}.": lambda c, card, pile: (
        c.move == SHUFFLE and c.moves(card, pile)
    ),
    "You shuffled while the {card} could still be cleared off {pile}.": lambda c, card, pile: (
        c.move == SHUFFLE and c.moves(card, pile)
    ),
}
COLUMNS = {
    "It goes on to complete a run.": lambda c: len(c.better[-1].after[-1]) > len(c.before[-1]),
    "It turns over a card in {pile}.": lambda c, pile: c.better[-1].turns(pile),
    "You dealt on, and after that the {other} no longer came up.": lambda c, other: (
        c.move == DEAL and c.puts_out_of_reach(other)
    ),
    "You dealt right through the stock and stopped, but there was still a way on.": lambda c: (
        {*c.game.moves[c.at :]} == {DEAL} and c.game.positions.count(c.game.now) > 1 and bool(c.carries)
    ),
    "You sent the {card} home while the {other} still needed to land on it.": lambda c, card, other: (
        c.homed(card) and c.moves(other, onto=card)
    ),
    "You played the {card} before you had seen the rest of the stock.": lambda c, card: (
        c.made(card) and any(among(each, c.before[c.rules.stock]) for each in c.game.until(c.at).unseen)
    ),
    "You took the {card} from the waste, and after that the {other} no longer came up.": (
        lambda c, card, other: c.made(card) and c.source.role == Role.WASTE and c.puts_out_of_reach(other)
    ),
    "You took the {card} from the waste, when it was better left there for now.": lambda c, card: (
        c.source.role == Role.WASTE and c.leaves(card)
    ),
    "You sent the {card} home, when it was better left in play for now.": lambda c, card: (
        c.homing() and c.leaves(card)
    ),
    "You dealt while a run could still be completed.": lambda c: (
        c.move == DEAL and len(before_dealing(c).piles[-1]) > len(c.before[-1])
    ),
    "You dealt while a card could still be turned over.": lambda c: (
        c.move == DEAL and sum(before_dealing(c).down) < sum(c.positions[0].down)
    ),
    "You put the {card} on the {host}, which cannot move until that card leaves.": lambda c, card, host: (
        c.made(card) and c.under[-1] == host and host.suit != card.suit
    ),
    "You put the {card} on the {host}, a place that another card needed more.": lambda c, card, host: (
        c.under[-1] == host and c.takes_place(card)
    ),
    "You filled {pile} with the {card}, when another card needed the gap more.": lambda c, pile, card: (
        pile == c.target and not c.under and c.takes_place(card)
    ),
    "You moved the {card} to {pile}, which turned nothing over.": lambda c, card, pile: (
        c.made(card, None, pile)
        and not any(map(c.turns, c.rules.piles))
        and any(each.turns(at) for each in c.carries for at in c.rules.piles)
    ),
}
PAIRS = {
    "You dealt while the {card} and the {partner} made a pair.": lambda c, **pair: (
        c.move == DEAL and is_pair(c.better[0], **pair)
    ),
    "You paired the {card} with the {partner}, but there was a better move.": lambda c, **pair: (
        is_pair(c, **pair) and c.is_worse
    ),
    "Pairing the {card} with the {partner} left no way to win.": lambda c, **pair: (
        is_pair(c, **pair) and c.is_worse
    ),
    "Better play passes up the pair, and deals.": lambda c: c.better[0].move == DEAL != c.move,
    "Better play pairs the {card} with the {partner}.": lambda c, **pair: is_pair(c.better[0], **pair),
    "Its aim is to pair the {card} with the {partner}.": lambda c, **pair: is_pair(c.better[-1], **pair),
}
OF_THE_JUDGE = {
    "The game can still be won after that.": lambda c: c.other.can_be_won(),
    "That leaves chances of {new:percent}, where your move left {old:percent}.": lambda c, new, old: (
        (new, old) == (c.chances(c.other), c.chances(c.game.until(c.at + 1))) and c.is_worse
    ),
    "On what you knew, that wins more often than your move.": lambda c: c.is_worse,
    "On what you knew, that does better on average than your move.": lambda c: c.is_worse,
    "Nobody could have won this deal, so this is only practice.": lambda c: c.game.until(0).is_lost(),
    "No win was left after move {number}, so this is only practice.": lambda c, number: (
        number <= c.at and c.game.until(number).is_lost()
    ),
    "As the cards lay, even the better play loses this deal.": lambda c: c.other.is_lost(),
    "After that, no order of moves gets every card home.": lambda c: c.game.until(c.at + 1).is_lost(),
}
MISTAKES = IN_ANY | CRESCENT | COLUMNS | PAIRS | OF_THE_JUDGE


def same_as(c, old):
    """The new try is not far behind the coach's play. It is the `better` of a case against the old move."""
    if (before := c.game.until(c.at)).is_exact():
        return not before.prefers(old, c.line)
    return any(before.lead(c.line, old, games) < 0.25 for games in (40, 160))


# The case has the second try as its better play, and `coachs` is the review's.
RULINGS = {
    "That wins the game.": lambda c: c.rules.won(c.other.now),
    "That is the coach’s play too.": lambda c: c.game.until(c.at).then(c.coachs).now in c.other.positions,
    "So far you have only dealt. Which card will you play?": lambda c: {*c.line} == {DEAL},
    "That is what you played before.": lambda c: c.line == (c.move,),
    "That only puts the choice off.": lambda c: not c.other.rules.won(c.other.now) and can_repeat(c),
    "That is about as good as the coach’s play.": lambda c: same_as(c, c.coachs),
    "A good start. What comes next?": lambda c: c.line == c.coachs[: len(c.line)] != c.coachs,
    "There is a better play still.": lambda c: c.game.until(c.at).prefers(c.coachs, c.line),
    "The hint plays that too. Go on.": lambda c: c.hinted(c.game.until(c.at)) == c.line[0],
    "That leaves no way to win either.": lambda c: c.other.is_lost() and c.game.until(c.at + 1).is_lost(),
    "That is not clearly better than your old move.": lambda c: any(
        c.game.until(c.at).lead((c.move,), c.line, games) < 0.35 for games in (40, 160)
    ),
    "But this deal cannot be won from here.": lambda c: c.other.is_lost(),
} | OF_THE_JUDGE


def can_repeat(c):
    again = (Moment(c.other.then([move]), len(c.other.moves)) for move in c.rules.legal(c.other.now))
    return any(each.move.target == c.move.target and each.card is c.card for each in again)


def twins_read_apart(c, *messages):
    """No two cards are called the same in the same surroundings. The blamed card counts, even if unnamed."""
    names = {(card.printed, card.id) for message in messages for card in message.naming(Card)}
    plain = [(name, id) for name, id in names if "(" not in name]
    sentences = [each for message in messages for each in [message, *message.naming(type(message))]]

    def is_placed(id):
        pile = next(
            p for p, cards in zip(c.rules.piles, c.before, strict=True) if any(k.id == id for k in cards)
        )
        having = [
            each for each in sentences if any(getattr(slot, "id", None) == id for slot in each.slots.values())
        ]
        return all(pile in each.slots.values() or "(" in str(each) for each in having)

    others = [*plain, *([(c.card.printed, c.card.id)] if c.card else [])]
    return all(
        is_placed(id) for name, id in plain if any(name == other and id != its for other, its in others)
    )


TWIN_NAMES = {"{name} ({pile})", "{name} (lower in {pile})"}
