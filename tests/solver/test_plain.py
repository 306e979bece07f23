"""The search for a game that has none of its own."""

from demilune.games import find_game
from demilune.solver.plain.best_first import IN_THE_WAY, Search


def test_a_card_is_in_the_way_above_one_that_is_needed_sooner():
    rules = find_game("klondike", {})

    def distance(column):
        position = rules.start([column.split(), *[()] * (len(rules.piles) - 1)])
        return Search(rules, position).distance(position)

    assert distance("9C 5D 5H AS") == distance("9C 5H 5D AS")
    assert distance("5D 9C 5H AS") == distance("9C 5D 5H AS") + IN_THE_WAY
    assert distance("AS 9C 5D 5H") == distance("9C 5D 5H AS") + 3 * IN_THE_WAY
