import random

import pytest

from demilune import deal, replay, solve
from demilune.records.record import final_position, positions, rules_of
from demilune.rules.notation import read_move
from demilune.solver.crescent.encoding import KERNEL, SIZE, decode_move, encode
from demilune.solver.crescent.planner import tidied
from demilune.solver.kernel import rows, run_job


@pytest.mark.parametrize("transfers", [False, True])
def test_the_kernel_agrees_with_the_rules_move_for_move(transfers):
    chance = random.Random(1)
    for number in range(1, 5):
        record = deal("crescent", number, transfers=transfers)
        rules = rules_of(record)
        # Stray from a winning line, so as to meet endgames too.
        for position in positions(record.play(*solve(record, states=10**6).moves[:-1])):
            for _ in range(3):
                listed = rows(run_job(KERNEL, "successors", encode(position), transfers), 1 + SIZE)
                afters = {move: rules.apply(position, move) for move in rules.legal(position)}
                assert len(listed) == len(afters)
                assert {decode_move(move): state for move, *state in listed} == {
                    move: encode(after) for move, after in afters.items()
                }
                if not afters:
                    break
                position = chance.choice(list(afters.values()))
                if rules.won(position):
                    break


@pytest.mark.parametrize("options", [{"shuffles": 3}, {"shuffles": 9, "hidden": True}, {"transfers": True}])
def test_deals_are_won_by_lines_that_replay(options):
    for number in range(1, 9):
        record = deal("crescent", number, **options)
        assert replay(record.play(*solve(record, states=10**7).moves)).status == "won"


def test_no_position_along_a_win_is_called_lost():
    record = deal("crescent", 2, shuffles=3)
    line = solve(record, states=10**7).moves
    verdicts = [solve(record.play(*line[:count]), states=30_000).verdict for count in range(len(line) + 1)]
    assert "unwinnable" not in verdicts and verdicts[-1] == "winnable"


def test_a_budget_in_states_always_gives_the_same_answer():
    record = deal("crescent", 3, shuffles=3)
    first = solve(record, states=10**6)
    solve(deal("crescent", 4), states=10**5)
    assert first.moves and solve(record, states=10**6).moves == first.moves


def test_a_search_that_runs_out_says_unknown():
    assert solve(deal("crescent", 1, shuffles=3), states=50)[:2] == ("unknown", ())


def test_a_line_repeats_no_position_and_moves_no_card_twice_running():
    record = deal("crescent", 5, shuffles=3)
    line = solve(record, states=10**7).moves
    assert len(set(positions(record.play(*line)))) == len(line) + 1
    for at, move in enumerate(line[:-1]):
        crosses = {move[0], line[at + 1][-2]} == {"u", "d"}  # To the other foundation, by way of a pile.
        assert move == "shuffle" or crosses or move.split("-")[1] != line[at + 1].split("-")[0]


def test_trimming_removes_a_detour():
    record = deal("crescent", 5)
    rules = rules_of(record)
    line = solve(record, states=10**7).moves
    for count in range(len(line)):
        here = record.play(*line[:count])
        for out in set(replay(here).legal) - {"shuffle"}:
            back = "-".join(reversed(out.split("-")))
            if back in replay(here.play(out)).legal:
                padded = tuple(read_move(rules, move) for move in (*line[:count], out, back, *line[count:]))
                assert len(tidied(rules, final_position(record), padded)) <= len(line)
                return
    pytest.fail("The line offered no detour to add.")
