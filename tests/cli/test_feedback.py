"""`demilune feedback`, and the settings of `demilune serve`."""

import json

import pytest

from demilune import deal
from demilune.cli import main
from demilune.feedback.inbox import Inbox
from demilune.feedback.message import Feedback
from demilune.records.links import position_link
from demilune.site.settings import Settings

RECORD = deal("crescent", 1).play("shuffle")
UNRULY = "Red\x1b[31m\u202e\nReply to: forged@example.org"


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("DEMILUNE_DATA", str(tmp_path / "data"))
    return lambda *arguments: (main(arguments), *capsys.readouterr())


@pytest.fixture
def inbox(tmp_path):
    inbox = Inbox(tmp_path / "data")
    inbox.add(Feedback(UNRULY, "a@example.org\x07", RECORD))
    inbox.add(Feedback("A secret"))
    return inbox


def test_looking_creates_nothing(run, tmp_path):
    assert run("feedback")[1].startswith("0 messages in ")
    assert run("feedback", "--json") == (0, "", "")
    assert run("feedback", "--delete", "--all") == (0, "Deleted 0 messages.\n", "")
    assert list(tmp_path.iterdir()) == []


def test_the_services_messages_are_found_unless_you_have_your_own(run, tmp_path, monkeypatch):
    monkeypatch.delenv("DEMILUNE_DATA")
    monkeypatch.setattr("demilune.cli.feedback.data_folder", lambda: tmp_path / "own")
    monkeypatch.setattr("demilune.cli.feedback.SERVICE_DATA", tmp_path / "service")
    for folder in "service", "own":
        Inbox(tmp_path / folder).add(Feedback(f"To the {folder}"))
        assert f"> To the {folder}\n" in run("feedback")[1]


def test_ordinary_spaces_and_joiners_are_listed_as_they_are(run, tmp_path):
    text = "Merci\u00a0! 日本\u3000語 \U0001f469\u200d\U0001f4bb می\u200cخواهم \u200fשלום"
    Inbox(tmp_path / "data").add(Feedback(text))
    assert f"> {text}\n" in run("feedback")[1]


def test_the_list_is_inert_and_links_to_the_position(run, inbox):
    lines = run("feedback", "--site", "https://example.org/cards/")[1].splitlines()
    assert lines[1:5] == [
        r"Reply to: a@example.org\x07",
        f"Game: https://example.org/cards{position_link(RECORD)}",
        r"> Red\x1b[31m\u202e",
        "> Reply to: forged@example.org",
    ]
    assert lines[-1] == f"2 messages in {inbox.path}"


def test_the_export_is_exact(run, inbox):
    out = run("feedback", "--json")[1]
    first, second = map(json.loads, out.splitlines())
    assert out.isascii() and "\x1b" not in out
    assert (first["message"], first["record"]) == (UNRULY, RECORD.to_dict())
    assert first["link"] == f"http://127.0.0.1:8052{position_link(RECORD)}"
    assert (second["number"], second["reply"], second["record"], second["link"]) == (2, None, None, None)
    assert json.loads(run("feedback", "2", "--json")[1]) == second


def test_deleting_erases_the_words_and_retires_the_number(run, inbox):
    assert run("feedback", "--delete", "2") == (0, "Deleted 1 message.\n", "")
    assert b"A secret" not in inbox.path.read_bytes()
    inbox.add(Feedback("Later"))
    assert [entry.number for entry in inbox.entries()] == [1, 3]
    run("feedback", "--delete", "--all")
    assert inbox.entries() == []


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("feedback --delete", "Say which"),
        ("feedback --delete 1 9", "no message 9"),
        ("feedback --delete 1 --all", "not both"),
        ("feedback --delete 1 --json", "first"),
        ("feedback --site example.org", "https://"),
        ("serve --port 0 --contact owner@example.org", "mailto:"),
        ("serve --port 0 --contact javascript:alert(1)", "mailto:"),
    ],
)
def test_a_mistake_is_named_and_deletes_nothing(run, inbox, arguments, cause):
    status, out, error = run(*arguments.split())
    assert (status, out) == (2, "") and cause in error
    assert len(inbox.entries()) == 2


def test_settings_come_from_flags_or_else_variables(run, monkeypatch, tmp_path):
    chosen = []
    monkeypatch.setattr("demilune.server.app.create_app", chosen.append)
    monkeypatch.setattr("demilune.cli.serve.DEFAULT_PORT", 0)
    monkeypatch.setattr("uvicorn.Server.run", lambda *_: None)
    monkeypatch.setattr("webbrowser.open", lambda _: None)
    monkeypatch.setenv("DEMILUNE_CONTACT", "https://example.org/write")
    monkeypatch.setenv("DEMILUNE_WORKERS", "2")
    run()
    run("--no-browser", "--workers=3", f"--data={tmp_path}", "--contact=mailto:a@example.org")
    assert chosen == [
        Settings(workers=2, data=tmp_path / "data", contact="https://example.org/write"),
        Settings(workers=3, data=tmp_path, contact="mailto:a@example.org"),
    ]
