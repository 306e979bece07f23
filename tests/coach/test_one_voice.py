"""Lose a game of each kind, and ask the coach everything about it. No two answers may disagree."""

from itertools import pairwise

import pytest

from demilune import deal, replay, solve
from demilune.coach.history import History
from demilune.coach.review.graph import CLIFF
from demilune.rules.message import percent
from players.coached import plainly_played
from players.losers import lost_games
from tests.support.asking import QUICK, ask, cut, resumed, review, simply_played, wandered
from tests.support.faults import FAULTS


def lost(game, first=1001, **options):
    return lambda: next(lost_games(deal(game, 1, **options), first))


def fault(name):
    return lambda: FAULTS[name]


GAMES = {
    "crescent": fault("crescent-two-figures"),
    "crescent, with no habit to name": lambda: resumed(FAULTS["crescent-cliff-unnamed"], 84),
    "hidden crescent": fault("hidden-crescent-blames-hint"),
    "criss-cross": fault("criss-cross-retry-when-lost"),
    "careless criss-cross": lambda: wandered(deal("criss-cross", 1), 99, seed=1),
    "open criss-cross": lambda: wandered(deal("criss-cross", 4, open=True), 99, seed=1),
    "klondike": lambda: cut(plainly_played(deal("klondike", 7)), 39),
    "klondike, given up": fault("klondike-better-is-the-same"),
    "canfield": lost("canfield", 1003),
    "spider": lambda: cut(plainly_played(deal("spider", 2, suits=2)), 60),
    "nestor": lost("nestor", 1007),
}


@pytest.mark.parametrize("name", GAMES)
def test_no_two_answers_disagree(name):
    answer = review(game := GAMES[name]())
    assert 0 < len(answer["mistakes"]) <= 3
    assert all(mistake["number"] != answer["lost_from"] for mistake in answer["mistakes"][1:])
    check_worst_cliff_is_told(answer)
    check_the_end(game, answer)
    mistake = answer["mistakes"][0]
    before = cut(game, mistake["number"] - 1)
    check_one_figure(cut(game, mistake["number"]), answer)
    check_the_hint_is_neither_blamed_nor_refused(before, mistake)
    check_retries(before, mistake, answer)
    for each in answer["mistakes"]:
        assert each["move"] == game.moves[each["number"] - 1] != each["better"][0]
        if game.game == "crescent":
            check_far(each)
    if name == "crescent, with no habit to name":
        assert (6, "look-ahead") in [(each["number"], each["habit"]) for each in answer["mistakes"]]
    if name == "criss-cross":
        assert "No win was left after move 6" in mistake["warning"]["text"]


def check_far(mistake):
    assert mistake["far"] == (len(mistake["better"]) > 10) == ("far ahead" in mistake["instead"]["text"])


def check_worst_cliff_is_told(answer):
    points = [(count, value) for count, value in enumerate(answer["chances"]) if value is not None]
    fall, _, end = max((high - low, start, end) for (start, high), (end, low) in pairwise(points))
    told = [each["number"] for each in answer["mistakes"]] + [
        each["moves_made"] for each in answer["moments"]
    ]
    assert fall < CLIFF or end in told


def check_the_end(game, answer):
    verdict, end, way_back = ask("verdict", game)["verdict"], ask("dead-end", game), ask("last-win", game)
    summary = answer["summary"]["text"]
    assert way_back["says"]["text"] in summary
    assert ("still there when you stopped" in summary) == (verdict == "winnable")
    assert not end["lost"] or (verdict == "unwinnable" and not ask("hint", game)["move"])
    dealt = ask("as-dealt", game)["verdict"]
    assert (dealt == "unwinnable") == ("Nobody could have won" in summary)
    assert dealt != "winnable" or way_back["last_chance"]
    assert answer["last_chance"] in (way_back["last_chance"], None)
    if chance := way_back["last_chance"]:
        assert replay(cut(game, chance["moves_made"]).play(*chance["win"])).status == "won"


def check_one_figure(position, answer):
    count, verdict = len(position.moves), ask("verdict", position)
    figure = verdict["figure"]
    assert figure == ask("chances", position)
    assert (figure["chances"], figure["exact"]) == (answer["chances"][count], count in answer["exact"])
    if figure["exact"]:
        assert "%" not in verdict["says"]["text"]
        assert figure["chances"] == (verdict["verdict"] == "winnable")
    elif verdict["verdict"] != "unwinnable":
        assert percent(figure["chances"]) in verdict["says"]["text"]


def tried(before, mistake, *moves):
    return ask(
        "retry", before.play(*moves), **{field: mistake[field] for field in ("number", "move", "better")}
    )


def check_the_hint_is_neither_blamed_nor_refused(before, mistake):
    hinted = ask("hint", before)["move"]
    assert hinted != mistake["move"]
    assert tried(before, mistake, hinted)["result"] != "missed"


def check_retries(before, mistake, answer):
    ours, better = tried(before, mistake, *mistake["better"]), before.play(*mistake["better"])
    assert ours["result"] == "found"
    assert tried(before, mistake, mistake["move"])["result"] != "found"
    doomed = solve(better, states=QUICK).verdict == "unwinnable"
    assert not doomed or (mistake["warning"] and "cannot be won" in ours["says"]["text"])
    for words in mistake["instead"]["text"], ours["says"]["text"]:
        if "%" in words:
            figures = ask("chances", better)["chances"], answer["chances"][mistake["number"]]
            assert "chances of {}, where your move left {}.".format(*map(percent, figures)) in words


@pytest.mark.parametrize(
    ("start", "moves"),
    [
        (deal("crescent", 10, shuffles=3), 30),
        (deal("crescent", 5, hidden=True), 20),
        (deal("criss-cross", 10), 99),
        (deal("criss-cross", 4, open=True), 20),
        (deal("klondike", 7), 50),
        (deal("canfield", 3), 40),
        (deal("spider", 2, suits=2), 20),
        (deal("nestor", 1), 15),
        (deal("simple-pairs", 2), 20),
    ],
    ids=lambda value: getattr(value, "game", ""),
)
def test_a_hinted_move_is_never_a_mistake(start, moves):
    game = start
    while len(game.moves) < moves and (move := ask("hint", game)["move"]):
        game = game.play(move)
    # The page's own figures are taken on trust, so these make a cliff of every other move.
    chances = [1 - count % 2 for count in range(len(game.moves) + 1)] if game.game != "simple-pairs" else None
    assert ask("review", game, chances=chances)["mistakes"] == []


def test_the_steady_players_own_game_has_no_mistake():
    assert review(FAULTS["criss-cross-blames-hint"])["mistakes"] == []


def test_a_move_as_good_as_ours_is_accepted_whatever_it_turns_up():
    before = cut(plainly_played(deal("criss-cross", 324)), 27)
    [mistake] = review(before.play("p3+p4"))["mistakes"]
    assert mistake["better"] == ["p3+waste"]
    assert tried(before, mistake, "p4+waste")["result"] == "found"


def test_an_idle_move_only_puts_the_choice_off():
    game = FAULTS["crescent-two-figures"]
    before, mistake = cut(game, 82), {"number": 83, "move": "p10-p1", "better": ["shuffle"]}
    history = History.of(before)
    rulings = {move: tried(before, mistake, move)["result"] for move in replay(before).legal}
    idle = [move for move in rulings if History.of(before.play(move)).step(len(history.moves)).way_back]
    assert (rulings["p10-p1"], rulings["shuffle"]) == ("missed", "found")
    assert "open" in {rulings[move] for move in idle}


def test_a_far_cause_is_said_to_be_far():
    [mistake] = review(resumed(simply_played(2, 6), 76))["mistakes"]
    assert mistake["far"]
    check_far(mistake)


def test_a_verdict_says_when_no_win_was_found():
    says = ask("verdict", FAULTS["spider-no-win-found"])["says"]["text"]
    assert says.startswith("No win was found, though one may exist.") and "your chances are" in says


def test_a_shown_win_is_kept_to_with_real_reasons():
    game = FAULTS["criss-cross-retry-when-lost"]
    chance = ask("last-win", game)["last_chance"]
    game = cut(game, chance["moves_made"])
    wins = [{"start": len(game.moves), "moves": " ".join([*game.moves, *chance["win"]])}]
    assert ask("hint", game)["move"] != chance["win"][0]
    reasons = set()
    for move in chance["win"][:-8]:
        advice = ask("hint", game, wins=wins)
        assert (advice["move"], advice["verdict"]) == (move, "winnable")
        reasons.add(advice["why"])
        game = game.play(move)
    assert len(reasons) > 20


def test_a_move_that_only_a_peek_could_justify_is_not_blamed_if_it_was_shown():
    win = ask("verdict", start := deal("criss-cross", 4))["win"]
    game, wins = start.play(*win[:10]), [{"start": 0, "moves": " ".join(win)}]
    assert review(game, wins=wins)["mistakes"] == [] != review(game)["mistakes"]


@pytest.mark.parametrize(
    "wins",
    ["x", [None], [{"start": 0}], [{"start": 0, "moves": "deal nonsense"}], [{"start": 0, "moves": "deal"}]],
)
def test_a_damaged_win_is_passed_over(wins):
    game = deal("criss-cross", 4)
    assert ask("hint", game, wins=wins) == ask("hint", game)
