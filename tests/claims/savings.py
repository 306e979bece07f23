"""A checker for each sentence about a shuffle that a win could have saved."""

from demilune.rules.position import SHUFFLE


def were_enough(s, number, count=1):
    wins = s.game.until(number - 1).is_won_by(s.win)
    return wins and s.win.count(SHUFFLE) <= count < s.game.moves[number - 1 :].count(SHUFFLE)


def went_on_to_use(s, count=1):
    return s.game.moves[s.count :].count(SHUFFLE) == count


SAVINGS = {
    "Before move {number}, you could win with no more shuffles.": lambda s, number: were_enough(s, number, 0),
    "Before move {number}, one more shuffle was enough to win.": were_enough,
    "Before move {number}, {count:words} more shuffles were enough to win.": were_enough,
    "You went on to use one.": went_on_to_use,
    "You went on to use {count:words}.": went_on_to_use,
}
