"""Crescent's chances, the review of a win, and the review as programs meet it."""

import json
import re
import subprocess
import sys

import pytest

import demilune
from demilune import DemiluneError, deal, replay, solve
from demilune.cli import main
from tests.support.asking import ask, cut, resumed, review, simply_played
from tests.support.wins import WINS


def test_a_win_that_was_given_up_is_said_to_be_there():
    game = resumed(cut(WINS["crescent"], -20), 100)
    answer = review(game)
    assert "A win was still there when you stopped" in answer["summary"]["text"]
    assert answer["last_chance"]["moves_made"] == len(game.moves)


def test_a_win_is_told_its_best_play_and_par_and_a_hard_deal_is_no_close_call():
    start = deal("crescent", 4, shuffles=3)
    game = start.play(*solve(start, states=2_000_000).moves)
    answer = review(game)
    used, par = ask("par", game)["shuffles"].values()
    assert ("no win with fewer" in answer["summary"]["text"]) == (used == par)
    assert used == game.moves.count("shuffle") >= par
    assert solve(deal("crescent", 4, shuffles=par), states=2_000_000).verdict == "winnable"
    [best] = answer["moments"]
    assert best["says"]["text"].startswith("Your best")
    assert answer["chances"][0] == min(value for value in answer["chances"] if value is not None)
    assert (answer["mistakes"], answer["chances"][-1]) == ([], 1)


def test_a_win_with_no_shuffle_has_none_to_save_and_par_agrees_with_a_saving():
    won = WINS["crescent"]
    assert review(resumed(won, len(won.moves) - 3))["saving"] is None
    game = resumed(won, 110)
    used, par = ask("par", game)["shuffles"].values()
    assert par <= review(game)["saving"]["options"]["shuffles"] == used - 1


def test_chances_are_the_same_in_another_process_and_by_any_road():
    game = cut(simply_played(3, 3), 14)
    script = (
        "import sys; from demilune.engine.routes import answer;"
        "print(answer('chances', sys.argv[1])[1]['chances'])"
    )
    elsewhere = subprocess.check_output(
        [sys.executable, "-c", script, json.dumps({"record": game.to_dict()})]
    )
    typed = demilune.Record.from_dict(
        {"game": "crescent", "options": {"shuffles": 3}, "layout": replay(game).layout}
    )
    assert 0 < float(elsewhere) == ask("chances", game)["chances"] == ask("chances", typed)["chances"] < 1


def test_a_proven_loss_has_no_chances():
    answer = ask("verdict", simply_played(1, 0))
    assert (answer["verdict"], answer["figure"]["chances"]) == ("unwinnable", 0)


@pytest.mark.parametrize("chances", [{}, [], [0.5] * 7, [2] * 6, ["1"] * 6, [True] * 6])
def test_chances_that_do_not_fit_are_refused(chances):
    with pytest.raises(DemiluneError, match="chances"):
        ask("review", cut(WINS["crescent"], 5), chances=chances)


def test_chances_with_no_win_behind_them_name_no_mistake():
    game = simply_played(1, 0)
    answer = ask("review", game, chances=[1] + [0] * len(game.moves))
    assert answer["summary"] and not answer["mistakes"]


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"number": 9},
        {"number": "1"},
        {"better": []},
        {"better": "shuffle"},
        {"better": ["uC-p1"]},
        {"move": 3},
    ],
)
def test_a_retry_that_does_not_fit_is_refused(fields):
    sound = {"number": 1, "move": "shuffle", "better": ["p13-uD"]} if fields else {}
    with pytest.raises(DemiluneError):
        ask("retry", deal("crescent", 1).play("shuffle"), **sound | fields)


def test_the_command_and_the_function(tmp_path, capsys):
    game = resumed(simply_played(10, 6), 68)
    (file := tmp_path / "game.json").write_text(game.to_json())
    found = demilune.review(game)
    assert main(["review", str(file), "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert printed["chances"] == list(found.chances)
    assert printed["mistakes"][0] == vars(found.mistakes[0]) | {"better": list(found.mistakes[0].better)}
    assert main(["review", str(file)]) == 0
    drawn = capsys.readouterr().out
    assert re.search(r"0% \+-+S-+S-+S-*1", drawn)
    assert f"1. Move {found.mistakes[0].number} ({found.mistakes[0].move})" in drawn
