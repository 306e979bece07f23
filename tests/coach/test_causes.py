"""Each sentence of a mistake is a claim, which is checked against the real move and the better play."""

import pytest

from demilune import deal
from demilune.coach import reasons
from demilune.coach.allowance import QUICK, search_once
from demilune.coach.coaching import SHORT_CURE
from demilune.coach.columns import causes as columns
from demilune.coach.crescent import causes as crescent
from demilune.coach.hints import find_plan
from demilune.coach.history import History
from demilune.coach.pairs import causes as pairs
from demilune.coach.registry import coaching_of
from demilune.coach.steps import played
from demilune.dealing.puzzles import read_puzzles
from demilune.rules.cards import Card
from demilune.rules.position import DEAL, SHUFFLE, Role
from players.coached import plainly_played
from players.losers import lost_games
from tests.support.asking import wandered
from tests.support.claims import Moment, among, check_claim, sentences, templates_in


class Case(Moment):
    """The real move, with the better play beside it."""

    def __init__(self, history, count, cause):
        super().__init__(history, count)
        other = history.until(count).then(cause.better)
        self.cause, self.better = cause, [Moment(other, at) for at in range(count, len(other.moves))]
        self.carries = [each for each in self.better if each.card]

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
        return self.made(card) and any(each.under[-1:] == self.under[-1:] for each in rivals)

    def puts_out_of_reach(self, card):
        rounds = [self.rules.stock_round(position) for position in self.positions]
        before, after = ([each.piles[self.rules.waste][-1:] for each in turns] for turns in rounds)
        return (card,) in before and (card,) not in after and self.moves(card)


def starts(c, card, pile):
    return (c.carries[0].card.id, c.carries[0].target) == (card.id, pile)


def ends(c, card, pile, count=1):
    return (c.better[-1].card.id, c.better[-1].target, len(c.better)) == (card.id, pile, count + 1)


def is_pair(moment, card, partner):
    return {moment.card, moment.under[-1]} == {card, partner}


IN_ANY = {
    "Better play shuffles now.": lambda c: c.better[0].move == SHUFFLE,
    "Better play deals.": lambda c: c.better[0].move == DEAL,
    "Better play deals to the {card}, and moves it to {pile}.": lambda c, **move: (
        c.better[0].move == DEAL and starts(c, **move)
    ),
    "Better play first takes the {card} back, to {pile}.": lambda c, **move: (
        c.better[0].source.role == Role.FOUNDATION and starts(c, **move)
    ),
    "Better play first moves the {card} to {pile}.": lambda c, **move: c.better[0].card and starts(c, **move),
}
CRESCENT = {
    "The reason lies far ahead, and was hard to see: {count} moves on, the {card} goes to {pile}.": ends,
    "Next it moves the {card} to {pile}.": ends,
    "Its aim, {count:words} moves on, is to move the {card} to {pile}.": lambda c, **aim: (
        ends(c, **aim) and len(c.better) <= SHORT_CURE
    ),
    "That frees the {card}.": lambda c, card: c.better[-1].left[-1] == card,
    "You shuffled while there was still useful work to do.": lambda c: c.move == SHUFFLE != c.better[0].move,
    "Moving the {card} to {pile} closed off most of your ways to win.": lambda c, card, pile: c.made(
        card, None, pile
    ),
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
            c.homed(card, source) and c.better[-1].card == card and c.better[-1].target == c.target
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
    "Moving the {card} to {target} emptied {source} for good.": lambda c, **move: (
        c.made(**move) and not c.left
    ),
    "You shuffled while the {card} in {pile} could still go home.": lambda c, card, pile: (
        c.move == SHUFFLE and among(card, c.before[c.index(pile)]) and c.better[-1].homing() and c.moves(card)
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
    "You dealt on, when the stock was better left where it stood.": lambda c: c.move == DEAL,
    "You sent the {card} home while the {other} still needed to land on it.": lambda c, card, other: (
        c.homed(card) and c.moves(other, onto=card)
    ),
    "You played the {card} before you had seen the rest of the stock.": lambda c, card: (
        c.made(card) and not c.carries
    ),
    "You took the {card} from the waste, and after that the {other} no longer came up.": (
        lambda c, card, other: c.made(card) and c.source.role == Role.WASTE and c.puts_out_of_reach(other)
    ),
    "You took the {card} from the waste, when it was better left there for now.": lambda c, card: (
        c.made(card) and c.source.role == Role.WASTE
    ),
    "You sent the {card} home, when it was better left in play for now.": Case.homed,
    "You dealt while a run could still be completed.": lambda c: (
        c.move == DEAL and len(c.carries[-1].after[-1]) > len(c.before[-1])
    ),
    "You dealt while a card could still be turned over.": lambda c: (
        c.move == DEAL and sum(c.carries[-1].positions[1].down) < sum(c.positions[0].down)
    ),
    "You dealt while the columns could still be put in better order.": lambda c: c.move == DEAL and c.carries,
    "You filled {pile} with the {card} too soon.": lambda c, pile, card: (
        c.made(card, None, pile) and not c.under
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
    "You moved the {card} to {pile}. That turned a card over, but another move did more.": (
        lambda c, card, pile: c.made(card, None, pile) and any(map(c.turns, c.rules.piles))
    ),
    "You moved the {card} to {pile}, which turned nothing over.": lambda c, card, pile: (
        c.made(card, None, pile) and not any(map(c.turns, c.rules.piles))
    ),
}
PAIRS = {
    "You dealt while the {card} and the {partner} made a pair.": lambda c, **pair: (
        c.move == DEAL and is_pair(c.better[0], **pair)
    ),
    "You paired the {card} with the {partner}, when another move was likelier to win.": is_pair,
    "Pairing the {card} with the {partner} left no way to win.": is_pair,
    "Better play passes up the pair, and deals.": lambda c: c.better[0].move == DEAL != c.move,
    "Better play pairs the {card} with the {partner}.": lambda c, **pair: is_pair(c.better[0], **pair),
    "Its aim is to pair the {card} with the {partner}.": lambda c, **pair: is_pair(c.better[-1], **pair),
}
CLAIMS = IN_ANY | CRESCENT | COLUMNS | PAIRS


def check_cause(history, count, cause):
    case, before = Case(history, count, cause), history.until(count)
    assert cause.far == (len(case.carries) + cause.better.count(SHUFFLE) > SHORT_CURE)
    for message in cause.why, cause.instead:
        check_claim(CLAIMS, message, case)
        assert not before.has_secrets or not any(among(card, before.unseen) for card in message.naming(Card))


def causes_in(game, counts=slice(None)):
    """Whatever the coach would say of each move, if the judge were to find it worse."""
    history = History.of(game)
    for count in range(len(history.moves))[counts]:
        plan = find_plan(history.until(count), False, QUICK, lambda: False).line
        if plan[:1] != history.moves[count : count + 1]:
            for cause in coaching_of(history.rules).causes(history, count, plan):
                check_cause(history, count, cause)
                yield cause


def test_every_sentence_has_a_check():
    remarks = {each for each in templates_in(pairs) if each.startswith(("With every", "Simple Pairs"))}
    better = {each for each in templates_in(reasons) if each[0].isupper()}
    assert templates_in(crescent, columns, pairs) - remarks | better == {*CLAIMS}


def spoiling_moves():
    """Every legal move in each puzzle, and at places in a real game, each beside a win."""
    game = History.of(next(lost_games(deal("crescent", 1, shuffles=6), 1)))
    puzzles = (History.of(puzzle.record("crescent")) for puzzle in read_puzzles("crescent")[::3])
    for history in *map(game.until, range(0, len(game.moves), 3)), *puzzles:
        win = played(history.rules, history.now, search_once(history.rules, history.now, QUICK / 10).line)
        yield from ((history.then((move,)), win) for move in history.rules.legal(history.now) if win)


def test_crescents_causes_are_true_and_cover_its_habits():
    met, habits = set(), set()
    for history, win in spoiling_moves():
        if cause := crescent.cause_of(history.step(count := len(history.moves) - 1), win):
            check_cause(history, count, cause)
            met.update(part.template for part in (cause.why, *sentences(cause.instead)))
            habits.add(cause.habit)
    assert len(met & {*CRESCENT}) >= 14
    assert habits == {
        "keep-piles",
        "landing-places",
        "twins",
        "burying",
        "give-back",
        "work-first",
        "ready-shuffle",
    }


def test_hidden_crescents_causes_hold_wherever_the_unseen_cards_lie():
    assert len(list(causes_in(plainly_played(deal("crescent", 5, hidden=True)), slice(10, 60, 12)))) > 3


@pytest.mark.parametrize(
    ("start", "habits"),
    [
        (deal("klondike", 2), {"stock-cards", "hold-back", "choose-column"}),
        (deal("canfield", 5), {"stock-cards", "hold-back", "reserve-first"}),
        (deal("spider", 4, suits=2), {"in-suit", "keep-gaps", "before-deal", "choose-column"}),
    ],
    ids=lambda value: getattr(value, "game", ""),
)
def test_the_column_games_causes_are_true_and_cover_their_habits(start, habits):
    assert {cause.habit for cause in causes_in(plainly_played(start))} == habits


@pytest.mark.parametrize(
    ("start", "habits"),
    [
        (deal("criss-cross", 4), {"take-pairs", "pair-order"}),
        (deal("criss-cross", 4, open=True), {"take-pairs", "read-ahead"}),
        (deal("nestor", 1), {"right-pair"}),
    ],
    ids=lambda value: getattr(value, "game", ""),
)
def test_the_pairing_games_causes_are_true_and_cover_their_habits(start, habits):
    games = (wandered(start, 40, seed) for seed in range(4))
    assert {cause.habit for game in games for cause in causes_in(game)} == habits
