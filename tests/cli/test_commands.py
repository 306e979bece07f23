"""The command, as people and scripts use it."""

import io
import json
import os
import queue
import re
import signal
import socket
import subprocess
import sys
from importlib import metadata
from pathlib import Path

import pytest

from demilune import deal, read_records, replay
from demilune.cli import inputs, main, serve
from demilune.games import GAMES
from demilune.solver import criss_cross
from demilune.solver.search import UNKNOWN, UNWINNABLE
from tests.support.servers import fetch, serving

COMMAND = [sys.executable, "-m", "demilune"]
RECORD = deal("crescent", 1, shuffles=3).play("p13-uD", "shuffle")
ILLEGAL = json.dumps(RECORD.to_dict() | {"moves": ["shuffle", "uC-p1"]})


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name in ("FORCE_COLOR", "NO_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("COLUMNS", "80")

    def run(*arguments, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        return main(arguments), *capsys.readouterr()

    return run


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        yield taken.getsockname()[1]


def test_version(run):
    assert run("--version") == (0, f"demilune {metadata.version('demilune')}\n", "")


def test_help_lists_the_commands(run):
    status, out, _ = run("--help")
    assert status == 0
    assert all(f"\n  {command} " in out for command in ("serve", "deal", "replay", "solve", "survey"))


def test_deal_writes_a_record_with_every_option(run):
    _, out, _ = run("deal", "Crescent", "617", "-o", "shuffles=3", "-o", "hidden=yes", "--json")
    options = {"shuffles": 3, "transfers": False, "hidden": True}
    assert json.loads(out) == {"format": 1, "game": "crescent", "options": options, "deal": 617, "moves": []}


def test_deal_picks_a_number_if_none_is_given(run):
    assert len({read_records(run("deal", "crescent", "--json")[1])[0].deal for _ in range(5)}) > 1


def test_replay_answers_each_record_in_order(run):
    records = [RECORD, deal("criss-cross", 2)]
    Path("games.jsonl").write_text("\n".join(record.to_json() for record in records), "utf-16")
    status, out, _ = run("replay", "games.jsonl", "--json")
    assert status == 0
    assert [json.loads(line) for line in out.splitlines()] == [replay(r)._asdict() for r in records]


@pytest.mark.parametrize("game", GAMES)
def test_the_board_names_every_pile_and_legal_move(run, game):
    board = replay(deal(game, 1))
    assert {*board.layout, *board.legal} <= set(run("deal", game, "1")[1].split())


def test_the_board_shows_what_a_player_sees(run):
    out = " ".join(run("replay", "-", stdin=RECORD.to_json())[1].split())
    assert "p1 Q♣ 2♦ Q♣ 6♣ Q♦ 3♦ p2" in out and "uD 2♦" in out and "Shuffles left: 2" in out
    assert "p1 ## ## ## ## ## Q♦ p2" in " ".join(run("deal", "crescent", "1", "-o", "hidden=on")[1].split())
    assert "stock [47 face down] 5♠ waste" in " ".join(run("deal", "criss-cross", "1")[1].split())


def test_the_board_keeps_buried_cards_hidden(run):
    out = " ".join(run("deal", "klondike", "1")[1].split())
    assert "p1 3♦ p2 ## 6♠ p3 ## ## 6♦" in out and "stock [24 face down] waste" in out
    assert "reserve [12 face down] 2♣" in " ".join(run("deal", "canfield", "1")[1].split())


def test_the_board_shows_each_of_spiders_finished_runs(run):
    done = [rank + suit for suit in "SHSHSHSH" for rank in "KQJT98765432A"]
    record = json.dumps({"game": "spider", "options": {"suits": 2}, "layout": {"done": done}})
    assert "done" + " A♠ A♥" * 4 in " ".join(run("replay", "-", stdin=record)[1].split())


@pytest.mark.parametrize(("waste", "ending"), [("", "Won."), ("5C 5D", "Lost")])
def test_the_board_announces_the_end(run, waste, ending):
    record = json.dumps({"game": "criss-cross", "layout": {"waste": waste}})
    assert ending in run("replay", "-", stdin=record)[1]


def test_red_cards_are_red_in_a_terminal(run, monkeypatch):
    assert "\x1b" not in run("deal", "crescent", "1")[1]
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    out = run("deal", "crescent", "1")[1]
    assert "31m 3♦" in out and "31m Q♣" not in out


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        (["dael"], "", "'dael'"),
        (["deal"], "", "GAME"),
        (["deal", "crescent", "--\x1b[2J\nx"], "", r"--\x1b[2J"),
        (["deal", "[/bold]"], "", "no game called '[/bold]'"),
        (["deal", "crescent", "0"], "", "from 1 to 4,294,967,295"),
        (["deal", "crescent", "-o", "hidden"], "", "NAME=VALUE"),
        (["deal", "crescent", "-o", "game=1"], "", "no option 'game'"),
        (["deal", "crescent", "-o", "shuffles=1", "-o", "Shuffles=2"], "", "twice"),
        (["serve", "--port", "70000"], "", "--port"),
        (["serve", "--host", "a..b"], "", "not a host name"),
        (["replay", "missing.json"], "", "'missing.json': no such file"),
        (["replay", "\x1b]0;title\x07"], "", r"\x1b]0;title\x07"),
        (["replay", "."], "", "directory"),
        (["replay", "-"], "", "empty"),
        (["replay", "-"], ILLEGAL, "demilune: Move 2 (uC-p1) is illegal"),
        (["replay", "-", "--json"], f"{RECORD.to_json()}\n\n{ILLEGAL}", "Record 2, line 3: Move 2 (uC-p1)"),
        (["solve", "Criss Cross"], "", "demilune solve criss-cross 617"),
        (["solve", "-", "-o", "shuffles=3"], "", "its own options"),
        (["solve", "-"], f"{RECORD.to_json()}\n{ILLEGAL}", "Record 2"),
        (["solve", "crescent", "1", "--time", "nan"], "", "above 0, not nan"),
        (["solve", "crescent", "1", "--time", "soon"], "", "--time"),
        (["solve", "crescent", "1", "--jobs", "0"], "", "--jobs"),
        (["survey", "crescent"], "", "--deals"),
        (["survey", "crescent", "--deals", "1-"], "", "such as 1-1000"),
        (["survey", "crescent", "--deals", "9-1"], "", "write 1-9"),
        (["survey", "crescent", "--deals", "0-9"], "", "between 1 and"),
        (["survey", "crescent", "--deals", "1-4294967296"], "", "between 1 and"),
        (["survey", "crescent", "--deals", "1-9", "--time", "-1"], "", "above 0"),
        (["survey", "crescent", "--deals", "1-9", "-o", "jobs=1"], "", "no option 'jobs'"),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_bad_input_exits_2_with_one_inert_line(run, arguments, stdin, cause):
    status, out, err = run(*arguments, stdin=stdin)
    assert (status, out) == (2, "")
    assert cause in err and err.removesuffix("\n").isprintable()


def test_a_file_past_the_limit_is_refused(run, monkeypatch):
    monkeypatch.setattr(inputs, "MOST_MEGABYTES", 1)
    status, _, err = run("replay", "-", stdin=RECORD.to_json() + " " * 10**6)
    assert status == 2 and "larger than 1 MB" in err


def test_ctrl_c_is_quiet(run, monkeypatch):
    monkeypatch.setattr(inputs, "numbered_records", lambda _: signal.default_int_handler(signal.SIGINT, None))
    assert run("replay", "-") == (130, "", "")


def test_solve_answers_each_record_in_order(run):
    records = [deal("criss-cross", 4).play("deal"), deal("criss-cross", 1)]
    status, out, err = run("solve", "-", "--json", stdin="\n".join(record.to_json() for record in records))
    won, lost = map(json.loads, out.splitlines())
    assert (status, err, won["verdict"], lost["verdict"]) == (0, "", "winnable", "unwinnable")
    assert replay(records[0].play(*won["moves"])).status == "won"
    assert lost["moves"] == [] and lost["seconds"] >= 0


def test_solve_shows_people_a_line_that_they_can_play(run):
    heading, *line = run("solve", "criss-cross", "4")[1].splitlines()
    assert heading.startswith("Criss Cross, deal 4: winnable in ")
    assert replay(deal("criss-cross", 4).play(*" ".join(line).split())).status == "won"


def test_survey_counts_the_verdicts(run):
    status, out, err = run("survey", "criss-cross", "--deals", "1-10", "--json")
    found = json.loads(out)
    assert (status, err) == (0, "")
    assert [found[key] for key in ("winnable", "unwinnable", "unknown", "complete")] == [3, 7, 0, True]
    assert found["interval"] == pytest.approx([0.1078, 0.6032], abs=5e-5)
    assert "10.77% to 60.33%" in run("survey", "criss-cross", "--deals", "1-10", "--jobs", "1")[1]


def test_a_terminal_gets_a_progress_bar_on_standard_error(run, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    _, out, err = run("survey", "criss-cross", "--deals", "1-3", "--jobs", "1", "--json")
    assert json.loads(out)["deals"] == 3 and "3/3" in err


def test_an_interrupted_survey_reports_what_was_done(run, monkeypatch):
    findings = [UNKNOWN, UNWINNABLE]
    monkeypatch.setattr(
        criss_cross, "search", lambda *_: findings.pop() if findings else signal.raise_signal(signal.SIGINT)
    )
    status, out, err = run("survey", "criss-cross", "--deals", "5-4294967295", "--jobs", "1", "--json")
    found = json.loads(out)
    assert (status, found["unwinnable"], found["unknown_deals"], found["complete"]) == (130, 1, [6], False)
    assert err == "demilune: Stopped after 2 of 4,294,967,291 deals.\n"


def test_ctrl_c_during_solve_keeps_the_answers_and_leaves_no_worker(tmp_path):
    file = tmp_path / "many.jsonl"
    file.write_text(f"{deal('criss-cross', 70).to_json()}\n" * 1000)
    # Windows cannot send Ctrl-C to one process alone, so the command raises it when told to.
    code = (
        "import _thread, sys, threading; from demilune.cli import main;"
        "threading.Thread(target=lambda: (sys.stdin.readline(), _thread.interrupt_main())).start();"
        "sys.exit(main())"
    )
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        [sys.executable, "-c", code, "solve", file, "--json"], text=True, **pipes
    ) as solving:
        first = solving.stdout.readline()
        _, err = solving.communicate("\n", timeout=300)  # A worker left behind would hold stderr open.
    assert json.loads(first)["verdict"] and solving.returncode == 130
    assert re.fullmatch(r"demilune: Interrupted after \d+ of 1,000 records\.\n", err)


def test_an_ascii_terminal_gets_letters_for_suits():
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    out = subprocess.check_output([*COMMAND, "deal", "crescent", "1"], env=environment).decode("ascii")
    assert "3D" in out and "\\u" not in out


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_closed_pipe_is_quiet(flags):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        done = subprocess.run([*COMMAND, "deal", "crescent", *flags], stdout=pipe, stderr=subprocess.PIPE)
    assert done.returncode == 1
    assert done.stderr == b"" or (os.name == "nt" and b"Traceback" not in done.stderr)


def test_the_server_is_not_imported_for_other_commands():
    modules = subprocess.check_output([sys.executable, "-c", "import sys, demilune.cli; print(*sys.modules)"])
    assert not {b"uvicorn", b"starlette", b"demilune.site"} & set(modules.split())


def test_serve_moves_off_a_busy_port_and_says_so(busy_port):
    with serving([*COMMAND, "serve", "--no-browser", "--port", str(busy_port)]) as (server, address):
        assert f":{busy_port}/" not in address
        assert "Crescent" in fetch(address)[1]
        if os.name == "nt":  # It cannot send Ctrl-C to one process alone.
            server.terminate()
        else:
            server.send_signal(signal.SIGINT)
            assert server.wait(30) == 0
        [warning] = server.stderr.read().splitlines()
        assert f"Port {busy_port} is busy" in warning


def test_the_bare_command_opens_the_browser_on_a_free_loopback_port(run, monkeypatch, busy_port):
    opened = queue.Queue()
    monkeypatch.setattr(serve, "DEFAULT_PORT", busy_port)
    monkeypatch.setattr("webbrowser.open", opened.put)
    monkeypatch.setattr("uvicorn.Server.run", lambda *_: None)
    status, out, _ = run()
    address = opened.get(timeout=300)
    assert status == 0 and address in out
    assert address.startswith("http://127.0.0.1:") and f":{busy_port}/" not in address
