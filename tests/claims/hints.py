"""A checker for each of a hint's reasons and goals. It is given the hint's line, as the rules play it."""

from demilune.rules.cards import Card
from demilune.rules.position import DEAL, SHUFFLE, Pile, Role
from tests.claims.replays import Moment, among


def can_go_home(m, card, after=1):
    position = m.positions[after]
    homing = (move for move in m.rules.legal(position) if m.rules.piles[move.target].role == Role.FOUNDATION)
    return among(card, [position.piles[move.source][-1] for move in homing if move.source >= 0])


def frees(m, card, pile):
    return m.next_with(m.move.source, card) and pile in m.destinations(card)


def readies(action):
    """The next move that is no carry is this one."""
    return lambda m, pile: pile == m.target and next(move for move, _ in m.later if move.source < 0) == action


def leads_to_a_turn(m, pile):
    """The line turns a card there, and no longer does once this move is left out."""
    position = m.positions[0]
    for move, _ in m.later:
        if not m.rules.objection(position, move):
            position = m.rules.apply(position, move)
    return m.turns(pile, (m.positions[1], m.end)) and not m.turns(pile, (m.positions[0], position))


def can_move(m, card, position):
    carries = (move for move in m.rules.legal(position) if move != DEAL)
    return any(position.piles[move.source][-move.size] == card for move in carries)


def dealt_past(m, card):
    """The moves that would have played this card, which the move deals past."""
    takes = [move for move in m.rules.legal(m.positions[0]) if move.source == m.rules.waste]
    return takes if m.move == DEAL and m.before[m.rules.waste][-1] == card else []


def dealing_shows(m, card, position):
    for _ in range(80):  # More than two passes of any stock.
        if card in position.piles[m.rules.waste][-1:]:
            return True
        if DEAL not in m.rules.legal(position):
            break
        position = m.rules.apply(position, DEAL)
    return False


def spoils_the_draws(m, card, other):
    """The deals are for the other card, and no way of playing this one first lets dealing show it."""
    takes = dealt_past(m, card)
    shown = [dealing_shows(m, other, m.rules.apply(m.positions[0], take)) for take in takes]
    return m.deals_to(other) and other != card and takes and not any(shown)


REASONS = {
    "comes next": lambda m: m.move in m.rules.legal(m.positions[0]),
    "nothing else can be done": lambda m: m.rules.legal(m.positions[0]) == [m.move],
    "begins a win in {count} moves": lambda m, count: m.rules.won(m.end) and count == len(m.later) + 1,
    "wins the game": lambda m: m.rules.won(m.positions[1]),
    "completes a run": lambda m: len(m.after[-1]) >= len(m.before[-1]) + 13,
    "completes {pile}": lambda m, pile: pile == m.target and len(m.after[m.move.target]) == 13,
    "fills {pile}, so that the stock can be dealt": lambda m, pile: not m.under and readies(DEAL)(m, pile),
    "readies {pile} for the shuffle": readies(SHUFFLE),
    "readies {pile} for the deal": readies(DEAL),
    "sends home a card that no column needs": lambda m: m.rules.safe(m.positions[0], m.move),
    "is a step towards turning over a card in {pile}": leads_to_a_turn,
    "lets the {card} fill {pile} from the reserve": lambda m, card, pile: (
        pile == m.source and m.before[-1][-1] == m.left[0] == card
    ),
    "frees the {card} for its foundation": lambda m, card: m.raised(card) and can_go_home(m, card),
    "uncovers the {card}, which will soon go home": lambda m, card: m.raised(card) and m.goes_home(card),
    "digs towards the {card} for its foundation": lambda m, card: (
        among(card, m.left[:-1]) and m.goes_home(card)
    ),
    "turns over the {card}": lambda m, card: m.turns(m.source) and m.left[-1] == card,
    "turns over a card in {pile}": Moment.turns,
    "uncovers the {host} as a landing place for the {card}": lambda m, host, card: (
        m.raised(host) and m.meets(host, card)
    ),
    "lets the {card} follow it home": lambda m, card: (
        m.homing() and m.meets(m.card, card) and can_go_home(m, card)
    ),
    "empties {pile} for the {card}": lambda m, pile, card: (
        pile == m.source and not m.left and m.next_with(m.move.source, card)
    ),
    "makes a landing place for the {card}": lambda m, card: (
        not m.homing() and m.meets(m.after[m.move.target][-1], card)
    ),
    "frees the run from the {card} to move to {pile}": frees,
    "frees the {card} to move to {pile}": frees,
    "makes room for the {card} on {pile}": lambda m, card, pile: (
        pile == m.source and m.meets(m.left[-1], card)
    ),
    "makes a run of {count} cards": lambda m, count: (
        m.rules.liftable(m.positions[1], m.move.target) == count > m.move.size
    ),
    "takes the {card} on its way to {pile}": lambda m, card, pile: (
        card == m.card and pile == next(m.destinations(card))
    ),
    "uncovers the {card}": lambda m, card: m.before[m.move.source][-m.move.size - 1].id == card.id,
    "opens the way home for the {card}": lambda m, card: (
        m.rules.needs(m.positions[1], m.move.target)[0] == card
    ),
    "empties {pile}": lambda m, pile: pile == m.source and not m.left,
    "works towards the {card}, {count:words} deals away": lambda m, card, count: m.deals_to(card) == count,
    "Taking the {card} first would put the {other} out of reach.": spoils_the_draws,
    "The {card} can wait until it comes up again.": lambda m, card: (
        dealt_past(m, card) and (any(m.destinations(card)) or dealing_shows(m, card, m.end))
    ),
    "The {card} can wait: first see what the stock offers.": lambda m, card: (
        m.move == DEAL and all(can_move(m, card, position) for position in (m.positions[0], m.end))
    ),
    "goes on through the stock": lambda m: m.move == DEAL,
    "brings a new row": lambda m: len(m.after[m.rules.stock]) == len(m.before[m.rules.stock]) - 10,
    "brings up the bottom card of each pile": lambda m: m.move == SHUFFLE,
    "brings up the {card} for its foundation": lambda m, card: m.raised(card) and m.goes_home(card),
    "brings up the {card} to move to {pile}": lambda m, card, pile: (
        m.raised(card) and pile in m.destinations(card)
    ),
    "brings up the {host} as a landing place for the {card}": lambda m, host, card: (
        m.raised(host) and m.meets(host, card)
    ),
    "brings up the {card} to pair with the {partner}": lambda m, card, partner: (
        m.raised(card) and m.meets(card, partner)
    ),
    "keeps the {card} to pair with the {partner}": lambda m, card, partner: (
        m.after[-1][-1] == card and m.meets(card, partner)
    ),
    "uncovers the {card} in {pile}": lambda m, card, pile: (
        m.before[m.index(pile)][-2] == m.after[m.index(pile)][-1] == card
    ),
    "brings a new card to {pile}": lambda m, pile: (
        m.after[m.index(pile)][-1] is not m.before[m.index(pile)][-1]
    ),
}


class Told:
    """The moves that one hint's aim tells of."""

    def __init__(self, game, at, count):
        self.moments = [Moment(game, each) for each in range(at, at + count)]
        self.first, self.last = self.moments[0], self.moments[-1]

    def depth(self, pile):
        cards = self.first.before[self.first.index(pile)]
        return [card.id for card in reversed(cards)].index(self.last.card.id)


GOALS = {
    "You need the deepest card of a pile.": lambda p: p.first.move == SHUFFLE,
    "You need to get the piles ready for a shuffle.": lambda p: (
        p.last.move == SHUFFLE and p.first is not p.last
    ),
    "You need the {card}.": lambda p, card: p.last.card.id == card.id and p.last.homing(),
    "It is free.": lambda p: can_go_home(p.first, p.last.card, 0),
    "Look in {pile}.": lambda p, pile: p.depth(pile) >= 0,
    "Look on top of {pile}, but it must wait.": lambda p, pile: p.depth(pile) == 0 and p.first is not p.last,
    "Look at the deepest card in {pile}.": lambda p, pile: (
        p.first.before[p.first.index(pile)][0].id == p.last.card.id
    ),
    "Look one card down in {pile}.": lambda p, pile: p.depth(pile) == 1,
    "Look {count:words} cards down in {pile}.": lambda p, count, pile: p.depth(pile) == count,
    "You need to turn over a card in {pile}.": lambda p, pile: p.last.turns(pile) and p.last.card,
    "You need a place for the top card of {pile}.": lambda p, pile: pile == p.first.source,
    "You need to get at the {card} in {pile}.": lambda p, card, pile: (
        pile == p.first.source and card is p.first.before[p.first.move.source][-p.first.move.size - 1]
    ),
    "You need to clear {pile}.": lambda p, pile: (
        pile == p.first.source and len(p.first.before[p.first.move.source]) == p.first.move.size
    ),
}


def tells_the_moves(p, plan, spoken):
    """The cards, piles and counts of a plan are those of its moves, in order, and no twins read alike."""
    truth = iter((moment.card.id, moment.source) for moment in p.moments if moment.card)
    named = [*plan.naming(Card)]
    actions = sum(not moment.card for moment in p.moments)
    return (
        all(
            (card.id, pile) in truth
            for card, pile in zip(spoken.naming(Card), spoken.naming(Pile), strict=True)
        )
        and named == [*spoken.naming(Card)]
        and all(0 < count <= actions for count in plan.naming(int))
        and (" home." not in str(plan) or p.last.homing())
        and not any(f"the {card.printed}, then the {card.printed}" in str(plan) for card in named)
    )


# The words of a plan, which that checks as a whole.
PLAN_PARTS = {
    *("{parts:steps}.", "{parts:steps}, and go on from there.", "move {card}", "send {card} home"),
    *("the {card}", "another {card}", "that card", "the {card} from {pile}"),
    *("shuffle", "shuffle {count:words} times"),
}
