"""Dead ends and trivial finishes, each held to a plain search through the rules."""

from dataclasses import replace
from functools import cache

import pytest

from demilune import deal, replay, solve
from demilune.coach.crescent.rules_of_thumb import dead_end
from demilune.coach.history import History
from demilune.engine.view import view
from demilune.games import find_game
from demilune.games.crescent import FOUNDATIONS, PILES
from demilune.records.record import final_position, positions, rules_of
from players.coached import plainly_played
from tests.support.asking import RELATED, ask, cut, simply_played, wandered
from tests.support.faults import FAULTS
from tests.support.wins import WINS


def nothing_more_goes_home(rules, start):
    """By every legal move. None if there are too many positions to tell."""
    seen, waiting = {start}, [start]
    for position in waiting:
        if sum(map(len, position.piles[:16])) < sum(map(len, start.piles[:16])):
            return False
        if len(seen) > 600:
            return None
        fresh = {rules.apply(position, move) for move in rules.legal(position)} - seen
        seen |= fresh
        waiting += fresh
    return True


@pytest.mark.parametrize("transfers", [False, True])
def test_dead_ends_agree_with_trying_every_move(transfers):
    rules, answers = find_game("crescent", {"transfers": transfers}), set()
    for number in range(1, 41):
        history = replace(History.of(simply_played(number, number % 4)), rules=rules)
        if not rules.won(history.now) and (plain := nothing_more_goes_home(rules, history.now)) is not None:
            assert dead_end(history) == plain, number
            answers.add(plain)
    assert answers == {True, False}


@pytest.mark.parametrize("record", WINS.values(), ids=WINS)
def test_no_dead_end_while_a_win_exists(record):
    assert not any(ask("dead-end", cut(record, count))["lost"] for count in range(len(record.moves), 0, -3))


def test_no_dead_end_in_solved_endgames():
    start = deal("crescent", 2, shuffles=3)
    record = start.play(*solve(start).moves)
    endgame = [count for count, position in enumerate(positions(record)) if not position.shuffles]
    assert endgame
    assert not any(dead_end(History.of(cut(record, count))) for count in endgame)


SHORT = deal("crescent", 1, shuffles=1), deal("criss-cross", 1), deal("criss-cross", 1, open=True)


def test_a_stuck_game_is_a_dead_end():
    lost = wandered(deal("criss-cross", 1), 100, seed=0)
    assert ask("dead-end", lost) == {"lost": True, "dead_end": True, "idle": False}
    assert ask("as-dealt", lost)["verdict"] == "unwinnable"


@pytest.mark.parametrize("start", [*RELATED.values(), *SHORT], ids=[*RELATED, "crescent", "hidden", "open"])
def test_the_table_is_told_to_ask_wherever_there_is_a_dead_end_and_no_pair_is_one(start):
    for number in range(1, 5):
        game = wandered(plainly_played(replace(start, deal=number)), 3, seed=number)
        for record in (cut(game, count) for count in range(len(game.moves), 0, -9)[:3]):
            shown = view(record)
            stuck = shown["status"] == "playing" and ask("dead-end", record)["dead_end"]
            assert shown["mayBeStuck"] or not stuck, record.to_json()
            assert not (stuck and any("+" in move["move"] for move in shown["legal"]))


def test_a_lost_game_is_idle_once_no_move_gains_or_uncovers_a_card():
    game = FAULTS["crescent-lost-in-silence"]
    assert ask("dead-end", game) == {"lost": True, "dead_end": False, "idle": True}
    assert ask("dead-end", cut(game, -1)) == {"lost": True, "dead_end": False, "idle": False}


def test_a_proven_loss_is_told_unasked_only_with_nothing_hidden():
    game = FAULTS["crescent-cliff-unnamed"]
    assert ask("dead-end", game) == {"lost": True, "dead_end": False, "idle": True}
    assert ask("as-dealt", game)["verdict"] == "winnable"
    assert ask("verdict", FAULTS["klondike-typed"])["verdict"] == "unwinnable"
    assert not ask("dead-end", FAULTS["klondike-typed"])["lost"]


@pytest.mark.parametrize("number", range(1, 6))
def test_a_finish_is_found_whenever_foundation_moves_win(number):
    start = deal("crescent", number, shuffles=3)
    rules, record = rules_of(start), start.play(*solve(start).moves)

    @cache
    def trivial(position):
        homeward = [m for m in rules.legal(position) if m.source in PILES and m.target in FOUNDATIONS]
        return rules.won(position) or any(trivial(rules.apply(position, move)) for move in homeward)

    for position in list(positions(record))[-30:-1]:
        assert (rules.finish(position) is not None) == trivial(position)


@pytest.mark.parametrize("record", WINS.values(), ids=WINS)
def test_the_finish_in_a_view_wins(record):
    assert view(record)["finish"] is view(cut(record, 20))["finish"] is None
    nearly = cut(record, -1 if record.game == "spider" else -3)  # Its last cards may stay face down.
    assert replay(nearly.play(*view(nearly)["finish"])).status == "won"


def test_no_finish_while_a_card_is_face_down():
    rules, position = find_game("crescent", {"hidden": True}), final_position(cut(WINS["crescent"], -3))
    assert rules.finish(position) is None
