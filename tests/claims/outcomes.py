"""A checker for each sentence about how a game stands or went. It is given the game, and the whole answer."""

from itertools import pairwise
from typing import NamedTuple

from demilune.rules.position import DEAL, SHUFFLE, Role
from demilune.solver.criss_cross import fewest_left
from demilune.solver.registry import search
from demilune.solver.search import Budget
from tests.claims.replays import Moment, Replay, reachable, verdict
from tests.claims.yardsticks import YARDSTICKS

PAR_EFFORT = 1_100_000  # States: what `solve` does in about a second.


class Said(NamedTuple):
    game: Replay
    answer: object
    count: int = 0  # Of the moves before the position that a review's moment is about.
    win: tuple = ()  # The line that comes with it.
    hinted: object = None  # The coach's move in a position.

    def wins_after(self, count):
        """By the line that comes with the sentence, or else by the solver."""
        there = self.game.until(count)
        return (count == self.count and there.is_won_by(self.win)) or there.can_be_won()

    @property
    def points(self):
        return [(count, value) for count, value in enumerate(self.answer.chances) if value is not None]

    @property
    def fall(self):
        """The counts before and after the measured stretch that ends at this moment."""
        return next((start, end) for (start, _), (end, _) in pairwise(self.points) if end == self.count)


def cards(position):
    return sum(map(len, position.piles))


def wins_with(s, count=1):
    return verdict(s.game.rules, s.game.positions[0]._replace(shuffles=count)) == "winnable"


def none_with_fewer(s):
    openings = (s.game.positions[0]._replace(shuffles=n) for n in range(min(s.game.moves.count(SHUFFLE), 4)))
    return not any(search(s.game.rules, each, Budget(states=PAR_EFFORT)).line for each in openings)


def passed_pairs(s, count=1):
    made = zip(s.game.moves, s.game.positions, strict=False)
    return count == sum(move == DEAL and len(s.game.rules.legal(before)) > 1 for move, before in made)


def played_it_right(s):
    rules = s.game.rules
    [waste] = rules.piles_of(Role.WASTE)
    for move, before in zip(s.game.moves, s.game.positions, strict=False):
        pairs = [each for each in rules.legal(before) if each != DEAL]
        if pairs and move not in ([each for each in pairs if each.target == waste] or pairs):
            return False
    return not rules.legal(s.game.now) and not rules.won(s.game.now)


def any_order_ends_alike(s):
    game = s.game.until(0)
    ends = set()
    for choice in 0, -1:
        position = game.now
        while legal := game.rules.legal(position):
            position = game.rules.apply(position, legal[choice])
        ends.add(cards(position))
    return len(ends) == 1 and (game.rules.legal(s.game.now) or ends == {cards(s.game.now)})


def fell(s, number, high, low, first=None):
    start, end = s.fall
    return (start + 1, end, s.answer.chances[start], s.answer.chances[end]) == (
        first or number,
        number,
        high,
        low,
    ) and low < high


def rose(s, last, low, high, first=None):
    rates = {
        (start + 1, end, before, after): (after - before) / (end - start) ** 0.5
        for (start, before), (end, after) in pairwise(s.points)
        if after - before >= 0.1
    }
    return rates[first or last, last, low, high] == max(rates.values())


def showed_a_card(s):
    before, after = map(s.game.until, s.fall)
    return len(after.unseen) < len(before.unseen)


def was_luck(s):
    """A new card showed, and with the unseen cards shuffled the same moves do better than they did."""
    start, end = s.fall
    before, after = s.game.until(start), s.game.until(end)
    line = s.game.moves[start:end]
    return showed_a_card(s) and any(
        sum(before.scores(line, range(games))) > sum(after.scores((), range(games))) for games in (40, 400)
    )


def could_be_undone(s):
    moment = Moment(s.game, s.count - 1)
    before, after = moment.positions
    back = [s.game.rules.apply(after, move) for move in s.game.rules.legal(after)]
    return before in [*back, *s.game.rules.stock_round(after)]


def gets_no_more_home(s):
    everything = reachable(s.game.rules, s.game.now)
    return all(Replay(s.game.rules, [each], []).home <= s.game.home for each in everything)


def is_over(s):
    return not s.game.rules.legal(s.game.now) and not s.game.rules.won(s.game.now)


def stopped_with_a_win(s, hindsight):
    return s.wins_after(len(s.game.moves)) and s.game.has_secrets == hindsight


STANDINGS = {
    "The game is won.": lambda s: s.game.rules.won(s.game.now),
    "No move is left.": is_over,
    "This game can be won.": lambda s: s.game.is_won_by(s.answer.win),
    "This game cannot be won from here.": lambda s: s.game.is_lost(),
    "The coach peeked at the hidden cards.": lambda s: s.game.has_secrets,
    "The coach peeked. Without peeking, your chances are {odds:percent}.": lambda s, odds: (
        s.game.has_secrets and odds == s.answer.figure.chances
    ),
    "Your chances are {odds:percent}.": lambda s, odds: (
        not s.game.has_secrets and odds == s.answer.figure.chances
    ),
    "Every card is known, so the game either can be won or cannot.": lambda s: not s.game.has_secrets,
    "The moves that are left get no more cards home.": gets_no_more_home,
}
SUMMARIES = {
    "You won on move {number}.": lambda s, number: s.game.rules.won(s.game.until(number).now),
    "You stopped before move {number}.": lambda s, number: number == len(s.game.moves) + 1,
    "You had {home} of {cards} cards home.": lambda s, home, cards: (
        (home, cards) == (s.game.home, len(s.game.rules.pack()))
    ),
    "You made {made} of {pairs} pairs.": lambda s, made, pairs: (
        made == len(s.game.moves) - s.game.moves.count(DEAL) == pairs - cards(s.game.now) // 2
    ),
    "You shuffled once.": lambda s: s.game.moves.count(SHUFFLE) == 1,
    "You shuffled {count} times.": lambda s, count: s.game.moves.count(SHUFFLE) == count,
    "The coach found no win with fewer.": none_with_fewer,
    "This deal can be won with no shuffle.": lambda s: wins_with(s, 0),
    "This deal can be won with one.": wins_with,
    "This deal can be won with {count:words}.": wins_with,
    "You dealt past a pair once.": passed_pairs,
    "You dealt past a pair {count} times.": passed_pairs,
    "With every card known, the best possible was {pairs} pairs.": lambda s, pairs: (
        2 * pairs == cards(opening := s.game.positions[0]) - fewest_left(opening)
        and (2 * pairs == cards(opening)) == s.game.until(0).can_be_won()
    ),
    "You played it right; the cards were against you.": played_it_right,
    "Simple Pairs has no real choices: the pairs come out the same in any order.": any_order_ends_alike,
    "A win was still there when you stopped.": lambda s: stopped_with_a_win(s, False),
    "With hindsight, a win was still there when you stopped.": lambda s: stopped_with_a_win(s, True),
    "A win was still there before move {number}.": lambda s, number: (
        s.wins_after(number - 1) and not s.game.until(number - 1).has_secrets
    ),
    "With hindsight, a win was still there before move {number}.": lambda s, number: (
        s.wins_after(number - 1) and s.game.until(number - 1).has_secrets
    ),
    "Nobody could have won this one.": lambda s: s.game.until(0).is_lost(),
    "No win was left after move {number}.": lambda s, number: s.game.until(number).is_lost(),
    "With hindsight, no win was left after move {number}.": lambda s, number: (
        s.game.until(number).is_lost() and s.game.until(number).has_secrets
    ),
}
MOMENTS = {
    "Here is a way to win from where you stopped.": lambda s: s.game.is_won_by(s.win),
    "The last chance of a win was before move {number}.": lambda s, number: (
        s.game.until(number - 1).is_won_by(s.win) and s.game.until(number).is_lost()
    ),
    "The latest win that the coach found starts before move {number}.": lambda s, number: s.game.until(
        number - 1
    ).is_won_by(s.win),
    "This is hindsight: it uses cards that you had not seen.": lambda s: s.game.until(s.count).has_secrets,
    "After move {number}, the game could not be won.": lambda s, number: s.game.until(number).is_lost(),
    "Move {number} cut your chances from {high:percent} to {low:percent}.": fell,
    "Moves {first} to {number} cut your chances from {high:percent} to {low:percent}.": fell,
    "That was bad luck in what turned up.": was_luck,
    "A new card showed, so luck may have had a part.": showed_a_card,
    "It was the coach’s own advice.": lambda s: (
        s.hinted(s.game.until(s.count - 1)) == s.game.moves[s.count - 1]
    ),
    "It could be undone by other moves, so it lost no win.": could_be_undone,
    "Your best move was move {last}: from {low:percent} to {high:percent}.": rose,
    "Your best play was moves {first} to {last}: from {low:percent} to {high:percent}.": rose,
    "It was never close: the graph falls no lower than {low:percent}.": lambda s, low: (
        low == min(value for _, value in s.points) >= 0.9
    ),
    "The graph is lowest here, with chances of {low:percent}.": lambda s, low: (
        low == s.answer.chances[s.count] == min(value for _, value in s.points)
    ),
}
OUTCOMES = STANDINGS | SUMMARIES | MOMENTS | YARDSTICKS

# These say what the coach did not find, or what a figure means, and nothing of the game.
NO_CLAIM = {
    "No win was found, though one may exist.",
    "No win was found from where you stopped, though one may exist.",
    "{reason}, though no win was found from here",
    "The coach sees no useful move from here.",
    "The coach found no single move to blame.",
    "Your chances are how often the hints would win from here, with no peek and no undo.",
    "Your chances are how often a careful player, who plans ahead but never undoes, wins from here.",
    "Your chances are how often a player who always pairs, the waste’s card first, wins from here. "
    "With no card left to guess, they are a plain yes or no.",
}
