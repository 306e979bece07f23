import pytest

from demilune import DemiluneError, deal, replay, solve
from tests.support.asking import ask, cut, review, simply_played, wandered
from tests.support.wins import WINS


def check_line(record, answer):
    count, line = answer["known"]["winnable"], [step["move"] for step in answer["line"]]
    assert replay(cut(record, count).play(*line)).status == "won"
    assert line[0] not in record.moves[count : count + 1]


@pytest.mark.parametrize("seed", range(3))
def test_it_names_the_move_that_lost_criss_cross(seed):
    record = wandered(deal("criss-cross", 33), 60, seed)
    answer = review(record)
    known = answer["known"]
    assert (known["lost"], known["unsure"], answer["peeked"]) == (known["winnable"] + 1, [], True)
    assert solve(cut(record, known["lost"])).verdict == "unwinnable"
    check_line(record, answer)


def test_a_deal_that_could_never_be_won():
    answer = review(wandered(deal("criss-cross", 1), 20, seed=0))
    assert (answer["known"]["winnable"], answer["known"]["lost"], answer["line"]) == (-1, 0, [])


def test_a_lost_crescent_game_has_true_bounds():
    record = simply_played(1, 3)
    answer = review(record)
    known = answer["known"]
    assert all(known["winnable"] < count < known["lost"] for count in known["unsure"])
    assert solve(cut(record, known["lost"])).verdict == "unwinnable"
    assert not answer["peeked"]
    check_line(record, answer)


def test_a_game_that_is_still_winnable_needs_one_step():
    record = cut(WINS["crescent"], 20)
    answer = ask("review", record)
    assert (answer["known"]["winnable"], answer["known"]["lost"]) == (20, None)


def test_a_win_is_told_the_fewest_shuffles():
    answer = review(WINS["crescent"])
    assert answer["known"]["winnable"] == len(WINS["crescent"].moves)
    assert answer["fewest_shuffles"] <= 3
    assert solve(deal("crescent", 1, shuffles=answer["fewest_shuffles"])).verdict == "winnable"
    assert "fewest_shuffles" not in review(WINS["criss-cross"])


def test_a_count_known_to_be_winnable_gets_its_line():
    record = wandered(deal("criss-cross", 33), 60, seed=0)
    answer = {"known": {"winnable": 0, "lost": None, "unsure": []}, "done": False}
    while not answer["done"]:
        answer = ask("review", record, known=answer["known"])
    check_line(record, answer)


@pytest.mark.parametrize(
    "known",
    [
        [],
        {"winnable": 6},
        {"winnable": True},
        {"winnable": 3, "lost": 3},
        {"unsure": 2},
        {"unsure": ["2"]},
        {"spent": -1},
        {"winnable": 0, "line": ["deal"]},
        {"winnable": 0, "line": ["p1+p1"]},
    ],
)
def test_knowledge_that_does_not_fit_is_refused(known):
    with pytest.raises(DemiluneError, match="known"):
        ask("review", cut(WINS["criss-cross"], 5), known=known)
