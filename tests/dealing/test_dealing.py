"""Winnable deals and daily deals: the lists, the route and the command."""

import hashlib
import json
import random
from datetime import date, timedelta

import pytest

from demilune import Record, deal, replay
from demilune.cli import main
from demilune.coach.history import History
from demilune.coach.winning_line import listed_win
from demilune.dealing import FIRST_DAY, daily_deal, proven_deals, unlisted_options
from demilune.dealing.lists import read_lists
from demilune.dealing.long_wins import read_wins
from demilune.engine.routes import answer
from demilune.games import GAMES, find_game
from demilune.records.record import rules_of
from demilune.rules.line import wins
from demilune.rules.notation import write_move
from players.playing import play, simple_criss_cross
from tools.grade_deals import PANELS, grade
from tools.prove_deals import wins_in_any_order

LISTS = [
    pytest.param(game, found, id=f"{shelf} {game} {found.kind} {found.options.get('shuffles', '')}")
    for shelf in ("proven", "daily")
    for game in GAMES
    for found in read_lists(shelf, game)
]


def winning_line(record):
    history = History.of(record)
    moves = [write_move(history.rules, move) for move in listed_win(history, lambda: False)]
    assert replay(record.play(*moves)).status == "won"
    return moves


def sound_play_wins(record):
    rules = rules_of(record)
    return rules.won(play(rules, record.deal, simple_criss_cross)[0])


def ask(**request):
    status, view = answer("deal", json.dumps(request))
    assert status == 200, view
    return view


@pytest.mark.parametrize(("game", "found"), LISTS)
def test_a_sample_of_each_list_is_won(game, found):
    for number in random.Random(1).sample(found.deals, 4):
        record = deal(game, number, **found.options)
        winning_line(record)
        if game == "criss-cross":
            assert sound_play_wins(record) == (found.kind == "sound")
            assert wins_in_any_order(rules_of(record), number) == (found.kind == "sound")


def test_a_sample_of_the_stored_lines_wins():
    replayed = 0
    for game in GAMES:
        for found in read_lists("proven", game):
            rules = find_game(game, found.options)
            lines = sorted(read_wins(rules).items())
            for number, line in random.Random(1).sample(lines, min(len(lines), 10)):
                assert wins(rules, rules.deal(number), line)
                replayed += 1
    assert replayed


@pytest.mark.parametrize("easier", [{"shuffles": 9}, {"transfers": True}, {"hidden": True}])
def test_a_crescent_win_holds_under_easier_options(easier):
    for found in read_lists("proven", "crescent"):
        record = deal("crescent", found.deals[0], **found.options)
        eased = deal("crescent", record.deal, **found.options | easier)
        assert record.deal in proven_deals(rules_of(eased))
        assert replay(eased.play(*winning_line(record))).status == "won"


@pytest.mark.parametrize("game", PANELS)
def test_each_level_has_its_own_gentle_and_tough_deals(game):
    for options in PANELS[game].levels:
        rules, chance = find_game(game, options), random.Random(1)
        kinds = rules.first_deal.kind, "tough"
        gentle, tough = (proven_deals(rules, kind) for kind in kinds)
        lists = [
            found.deals
            for found in read_lists("proven", game)
            if found.kind in kinds and found.options == options
        ]
        assert lists == [gentle, tough]
        assert grade(rules, chance.choice(gentle)) > grade(rules, chance.choice(tough))
        assert {*gentle, *tough} < {
            n for found in read_lists("proven", game) if found.kind == "winnable" for n in found.deals
        }


def test_every_list_has_a_thousand_deals():
    assert min(len(found.deals) for game in GAMES for found in read_lists("proven", game)) >= 1000


def test_no_deal_comes_twice_until_its_list_runs_out():
    first, *others = proven_deals(find_game("nestor", {}))
    assert ask(game="nestor", kind="winnable", had=others)["record"]["deal"] == first
    assert ask(game="nestor", kind="winnable", had=[first, *others, 10**6])["record"]["deal"] == others[-1]


@pytest.mark.parametrize("kind", ["sound", "foresight"])
def test_criss_cross_lists_serve_the_open_game(kind):
    plain, opened = (find_game("criss-cross", {"open": value}) for value in (False, True))
    assert proven_deals(opened, kind) == proven_deals(plain, kind) != ()


def test_a_list_is_never_used_with_fewer_shuffles_than_proved_it():
    lists = read_lists("proven", "crescent")
    for shuffles in range(10):
        fitting = {
            number for found in lists if found.options["shuffles"] <= shuffles for number in found.deals
        }
        assert fitting
        assert set(proven_deals(find_game("crescent", {"shuffles": shuffles}))) == fitting


@pytest.mark.parametrize(
    ("game", "christmas", "digest"),
    [
        ("crescent", 4471, "5fbd76884a891114"),
        ("criss-cross", 10596, "7aed9ce003828637"),
        ("klondike", 123, "6929ff2aabd36bf5"),
        ("canfield", 762, "05bc37e80343c4e6"),
        ("nestor", 509, "dbad41a5dd67cdd6"),
        ("simple-pairs", 345, "73c5bcff7714d76c"),
        ("spider", 144, "2ec4fd365ce8af51"),
    ],
)
def test_the_daily_deals_never_change(game, christmas, digest):
    assert daily_deal(game, date(2026, 12, 25)).deal == christmas
    count = len(read_lists("daily", game)[0].deals)
    days = [*(FIRST_DAY + timedelta(days) for days in range(count + 1)), date.max]
    numbers = [daily_deal(game, day).deal for day in days]
    assert len(set(numbers)) == count
    assert hashlib.sha256(str(numbers).encode()).hexdigest()[:16] == digest


@pytest.mark.parametrize("day", ["2026-03-09", " 2026-3-9 ", "2026/03/09", "２０２６–03–09"])
def test_the_route_deals_a_day(day):
    view = ask(game="Crescent", daily=day)
    record = deal("crescent", daily_deal("crescent", date(2026, 3, 9)).deal, shuffles=6)
    assert view == answer("view", record.to_json())[1] | {"daily": "2026-03-09"}


def test_the_route_deals_each_kind():
    def dealt(**request):
        return [Record.from_dict(ask(**request)["record"]) for _ in range(10)]

    assert all(map(sound_play_wins, dealt(game="criss-cross", kind="Sound")))
    assert not any(map(sound_play_wins, dealt(game="criss-cross", kind="foresight")))
    for record in dealt(game="crescent", options={"shuffles": "0"}):
        assert record.options["shuffles"] == 0
        assert record.deal in proven_deals(rules_of(record))
    for request in {"game": "criss-cross"}, {"game": "crescent", "kind": "any"}:
        assert max(record.deal for record in dealt(**request)) > 10**7


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ([], "JSON object"),
        ({}, '"game"'),
        ({"game": "whist"}, "no game called"),
        ({"game": "crescent", "deal": 1}, "no field 'deal'"),
        ({"game": "crescent", "kind": "sound"}, "kinds are any, winnable, habits, tough."),
        ({"game": "crescent", "kind": "habits", "options": {"shuffles": 2}}, "easier options"),
        ({"game": "crescent", "had": [[1]]}, "list of deal numbers"),
        ({"game": "crescent", "kind": ["any"]}, "No kind"),
        ({"game": "crescent", "options": {"shuffles": 10}}, "0 to 9"),
        ({"game": "crescent", "daily": "2025-12-31"}, "begin on 2026-01-01"),
        ({"game": "crescent", "daily": "2026-02-29"}, "no day '2026-02-29'"),
        ({"game": "crescent", "daily": "25/12/2026"}, "YYYY-MM-DD"),
        ({"game": "crescent", "daily": True}, "YYYY-MM-DD"),
        ({"game": "crescent", "daily": "2026-01-01", "options": {"shuffles": 9}}, "same for everyone"),
    ],
)
def test_the_route_names_the_cause_of_a_refusal(request_, cause):
    status, refusal = answer("deal", json.dumps(request_))
    assert status == 400
    assert cause in refusal["error"]


@pytest.fixture
def command(capsys):
    def run(line):
        status = main(["deal", *line.split(), "--json"])
        out, error = capsys.readouterr()
        return (status, error) if status else Record.from_dict(json.loads(out))

    return run


def test_the_command_deals_or_checks_a_winnable_deal(command):
    winning_line(command("crescent --winnable -o shuffles=1"))
    assert command("criss-cross 4 --winnable") == deal("criss-cross", 4)
    assert command("crescent 4000000000 --winnable") == deal("crescent", 4_000_000_000)
    status, error = command("criss-cross 1 --winnable")
    assert status == 2
    assert "Deal 1 cannot be won" in error


def test_the_command_deals_a_day(command):
    assert command("criss-cross --daily 2026-12-25") == daily_deal("criss-cross", date(2026, 12, 25))
    before, record, after = date.today(), command("crescent --daily"), date.today()
    assert record in (daily_deal("crescent", before), daily_deal("crescent", after))
    assert "YYYY-MM-DD" in command("crescent --daily 617")[1]
    assert "no options" in command("crescent --daily -o shuffles=3")[1]


def test_a_random_deal_always_has_a_move():
    assert sum(not replay(deal("simple-pairs", number)).legal for number in range(1, 201)) > 3
    random.seed(1)
    assert all(replay(deal("simple-pairs")).legal for _ in range(200))


def test_every_choice_of_options_has_winnable_deals():
    lacking = {game: options for game in GAMES if (options := unlisted_options(game, "winnable"))}
    assert lacking == {}
