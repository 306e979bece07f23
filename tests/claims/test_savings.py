"""What the review of a win says of a shuffle that could have been saved."""

from dataclasses import replace

from demilune import deal
from demilune.coach.crescent.saving import shuffle_to_save
from demilune.coach.history import History
from demilune.rules.notation import write_move
from players.crescent import GOOD_HABITS
from players.playing import play
from tests.claims.hearing import Hearing
from tests.claims.replays import Replay
from tests.claims.savings import SAVINGS


def won_by_habit(number, **options):
    start = deal("crescent", number, **options)
    rules = History.of(start).rules
    return start.play(*(write_move(rules, move) for move in play(rules, number, GOOD_HABITS)[1]))


def test_each_sentence_is_true_and_the_win_needs_no_more_than_its_options_give():
    heard = set()
    for record in (won_by_habit(number, shuffles=6) for number in (3, 5, 13)):
        hearing = Hearing(record)
        hearing.saving(saving := shuffle_to_save(History.of(record), lambda: False))
        assert hearing.false == []
        assert saving.options["shuffles"] == record.moves.count("shuffle") - 1
        short = replace(record, options=saving.options, moves=record.moves[: saving.moves_made])
        assert Replay.of(short).is_won_by(saving.win)
        heard |= {*hearing.heard}
    assert heard == {*SAVINGS}


def test_a_saving_before_every_card_had_shown_is_called_hindsight():
    record = won_by_habit(8, shuffles=6, hidden=True)
    hearing = Hearing(record)
    hearing.saving(saving := shuffle_to_save(History.of(record), lambda: False))
    assert "hindsight" in str(saving.says) and hearing.false == []
