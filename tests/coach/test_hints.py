import json
from dataclasses import replace

import pytest

from demilune import DemiluneError, IllegalMove, deal, hint, replay
from demilune.cli import main
from demilune.coach import allowance
from demilune.coach.history import History
from demilune.coach.winning_line import listed_win, winning_line
from demilune.engine import questions
from demilune.records.record import positions
from demilune.rules.line import wins
from players.coached import simple
from tests.support.asking import ask, cut, simply_played, stirred, wandered
from tests.support.wins import WINS


def follow(record, next_move):
    """Play hints until there is none. No position may come twice."""
    start = len(record.moves)
    while move := next_move(record):
        record = replace(record, moves=(*record.moves, move))
        passed = list(positions(record))[start:]
        assert passed[-1] not in passed[:-1]
    return record


@pytest.mark.parametrize(("sound_moves", "idle_moves"), [(0, 0), (55, 14)])
def test_asking_afresh_after_each_move_wins(sound_moves, idle_moves):
    start = deal("crescent", 2, shuffles=6)
    record = wandered(start.play(*ask("hint", start)["win"][:sound_moves]), idle_moves, seed=1)
    assert replay(follow(record, lambda record: hint(record).move)).status == "won"


def test_a_process_that_remembers_nothing_keeps_to_the_line():
    start = deal("crescent", 3, shuffles=3)
    first = ask("hint", start)
    assert (first["verdict"], first["peeked"]) == ("winnable", False)
    assert replay(start.play(*first["win"])).status == "won"
    for count in 1, 40, 90:
        allowance._kept.clear()
        assert ask("hint", start.play(*first["win"][:count]))["win"] == first["win"][count:]


@pytest.mark.parametrize("start", [deal("criss-cross", 4), deal("crescent", 1, hidden=True)])
def test_peeking_wins_and_says_that_it_peeked(start):
    assert hint(start, peek=True).peeked
    assert ask("verdict", start)["peeked"]
    assert replay(follow(start, lambda record: hint(record, peek=True).move)).status == "won"


@pytest.mark.parametrize("start", [deal("criss-cross", 4), deal("crescent", 1, hidden=True, shuffles=1)])
def test_a_plain_hint_ignores_unseen_cards(start):
    game = follow(start, lambda record: simple(record)["move"])
    for count in range(0, 24, 6):
        record = cut(game, count)
        answer = ask("hint", record)
        assert answer["move"]
        assert (answer["peeked"], answer["verdict"], answer["win"]) == (False, "unknown", [])
        for seed in range(2):
            other = stirred(record, seed)
            assert replay(other).layout != replay(record).layout
            assert ask("hint", other) == answer


@pytest.mark.parametrize("options", [{}, {"hidden": True}, {"transfers": True, "shuffles": 0}])
def test_simple_hints_come_to_an_end(options):
    start = wandered(deal("crescent", 5, **options), 10, seed=2)
    end = follow(start, lambda record: simple(record)["move"])
    assert len(end.moves) > len(start.moves)
    assert "shuffle" not in replay(end).legal


def test_a_lost_game_and_a_won_game_have_no_move():
    lost = hint(deal("criss-cross", 1), peek=True)
    assert lost == (None, "This game cannot be won from here.", True, "unwinnable")
    assert hint(WINS["crescent"]) == (None, "The game is won.", False, "winnable")
    assert ask("verdict", simply_played(1, 0))["verdict"] == "unwinnable"


@pytest.mark.parametrize("start", [deal("spider", 22, suits=2), deal("crescent", 2, shuffles=6, hidden=True)])
def test_a_listed_deal_is_winnable_from_its_start(start):
    history = History.of(start)
    assert wins(history.rules, history.now, listed_win(history, lambda: False))
    answer = ask("verdict", start)
    assert answer["verdict"] == "winnable"
    assert replay(start.play(*answer["win"])).status == "won"


def test_a_win_of_the_careful_player_is_found_with_no_search():
    game = wandered(deal("crescent", 123456, shuffles=9), 9, seed=1)
    assert ask("chances", game)["chances"]
    assert winning_line(History.of(game), 0, lambda: False).verdict == "winnable"


def test_a_search_that_is_cut_short_says_so():
    answer = questions.ask("hint", {"record": deal("crescent", 9, shuffles=1).to_dict()}, lambda: True)
    assert (answer["verdict"], answer["win"]) == ("unknown", [])
    assert "no win was found" in answer["why"].lower()


@pytest.mark.parametrize("route", ["hint", "verdict", "review", "retry", "last-win", "dead-end"])
def test_bad_requests_are_refused(route):
    for request in None, [], {}, {"record": 3}:
        with pytest.raises(DemiluneError, match="record"):
            questions.ask(route, request, lambda: False)
    with pytest.raises(IllegalMove):
        questions.ask(route, {"record": {"game": "crescent", "deal": 1, "moves": ["uC-p1"]}}, lambda: False)


def test_peek_is_true_or_false():
    with pytest.raises(DemiluneError, match="peek"):
        ask("hint", deal("criss-cross", 4), peek="no")


def test_the_command(tmp_path, capsys):
    records = [deal("criss-cross", 4), deal("criss-cross", 1)]
    file = tmp_path / "games.jsonl"
    file.write_text("\n".join(record.to_json() for record in records))
    assert main(["hint", str(file), "--peek", "--json"]) == 0
    answers = list(map(json.loads, capsys.readouterr().out.splitlines()))
    assert answers == [hint(record, peek=True)._asdict() for record in records]
    assert main(["hint", str(file)]) == 0
    assert capsys.readouterr().out.startswith(f"1. {hint(records[0]).move} ")
