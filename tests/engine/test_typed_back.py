"""The table's position, typed into Enter a position, is the same position."""

import pytest

from demilune import Record, solve
from demilune.engine.entry import check_entry
from demilune.engine.view import view
from demilune.records.record import final_position, rules_of
from tests.claims.hearing import STARTS, game_of
from tests.support.asking import cut
from tests.support.faults import FAULTS


def typed_back(record):
    """With the table's options, and with the face-down cards that the player fills in."""
    rules, position = rules_of(record), final_position(record)
    piles = {
        pile.name: " ".join(f"<{card}>" if place < down else card for place, card in enumerate(cards))
        for pile, cards, down in zip(rules.piles, position.piles, (*position.down, *[0] * 24), strict=False)
    }
    entry = check_entry({"game": record.game, "options": view(record)["optionsLeft"], "piles": piles})
    return Record.from_dict(entry["view"]["record"])


@pytest.mark.parametrize("start", STARTS, ids=lambda start: f"{start.game} {[*start.options.values()]}")
def test_it_has_the_same_cards_and_moves_and_as_much_left_to_spend(start):
    for number in 1, 2:
        game = game_of(start, "random", number)
        for record in (cut(game, count) for count in range(0, len(game.moves), 1 + len(game.moves) // 4)):
            typed = typed_back(record)
            assert final_position(typed) == final_position(record)
            assert rules_of(typed).legal(final_position(typed)) == rules_of(record).legal(
                final_position(record)
            )


def test_a_game_that_is_lost_on_its_last_pass_is_lost_when_it_is_typed():
    assert solve(typed_back(FAULTS["klondike-last-pass"])).verdict == "unwinnable"
