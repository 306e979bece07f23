import asyncio
import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from starlette.testclient import TestClient

from demilune import deal
from demilune.feedback.inbox import Inbox
from demilune.rules.errors import DemiluneError
from demilune.server.app import create_app
from demilune.server.contact import BURST, INTERVAL
from demilune.site.settings import Settings
from tests.support.servers import Server, fetch

ROUTE = "/api/v1/feedback"
RECORD = deal("crescent", 1).play("shuffle")


@pytest.fixture
def inbox(tmp_path):
    return Inbox(tmp_path / "data")


@pytest.fixture
def site(inbox):
    return TestClient(create_app(Settings(data=inbox.path.parent)), client=("192.0.2.77", 1))


def send(site, message="Hello", **fields):
    return site.post(ROUTE, content=json.dumps({"message": message, **fields}))


def texts(inbox):
    return [entry.message for entry in inbox.entries()]


def test_a_message_is_stored_without_its_senders_network_address(site, inbox):
    answer = send(site, " Odd ♥\r\n'); --\0\ud83d ", reply=" a@example.org ", record=RECORD.to_dict())
    assert (answer.status_code, answer.json()) == (200, {"stored": True})
    [entry] = inbox.entries()
    assert entry[2:] == ("Odd ♥\n'); --\0\ufffd", "a@example.org", RECORD.to_json())
    assert b"192.0.2.77" not in inbox.path.read_bytes()


def test_bad_input_is_refused_by_name_and_creates_nothing(site, inbox):
    for fields, status, cause in [
        ({"message": " \n"}, 400, "empty"),
        ({"message": 3}, 400, "is text"),
        ({"message": "x" * 5001}, 400, "5,001 characters"),
        ({"message": "x" * 300_000}, 413, "256 KB"),
        ({"reply": "nobody"}, 400, "not an email address"),
        ({"record": RECORD.to_dict() | {"moves": ["uC-p1"]}}, 400, "Move 1"),
    ]:
        answer = send(site, **fields)
        assert answer.status_code == status and cause in answer.json()["error"]
    assert site.post(ROUTE, json=[]).status_code == 400
    assert site.get(ROUTE).status_code == 405
    elsewhere = {"Sec-Fetch-Site": "cross-site"}
    assert site.post("/contact", data={"message": "Hello"}, headers=elsewhere).status_code == 403
    assert not inbox.path.parent.exists()
    assert send(site, "♥" * 5000).status_code == 200


def test_a_second_try_is_stored_once_and_loses_nothing(site, inbox):
    send(site, token="one", record=RECORD.to_dict())
    assert send(site, token="one", reply="a@example.org").status_code == 200
    send(site, "Hello, edited", token="one")
    send(site, token="another player")
    assert [(entry.number, *entry[2:]) for entry in inbox.entries()] == [
        (1, "Hello", "a@example.org", RECORD.to_json()),
        (2, "Hello, edited", None, None),
        (3, "Hello", None, None),
    ]


def test_the_rate_is_limited_for_each_client(site, inbox):
    answers = [send(site, str(n)) for n in range(BURST + 1)]
    assert [answer.status_code for answer in answers] == [200] * BURST + [429]
    assert 0 < int(answers[-1].headers["retry-after"]) <= INTERVAL
    assert send(TestClient(site.app, client=("192.0.2.78", 1))).status_code == 200
    assert len(inbox.entries()) == BURST + 1


@pytest.mark.parametrize(("limit", "size"), [("MOST_MESSAGES", 1), ("MOST_BYTES", 40_000)])
def test_a_full_inbox_takes_more_once_there_is_room(site, inbox, monkeypatch, limit, size):
    monkeypatch.setattr(f"demilune.feedback.inbox.{limit}", size)
    assert [send(site, "♥" * 5000).status_code for _ in range(2)] == [200, 200]
    answer = send(site, "♦" * 5000)
    assert answer.status_code == 503 and "full" in answer.json()["error"]
    assert inbox.delete() == 1
    assert send(site, "♦" * 5000).status_code == 200


def test_an_unwritable_folder_is_explained_and_costs_no_turns(site, inbox, caplog):
    inbox.path.parent.touch()  # A file in the folder's place stops even an administrator.
    for _ in range(BURST + 1):
        answer = send(site)
        assert (answer.status_code, answer.headers["retry-after"]) == (503, "60")
    assert "data folder" in answer.text and inbox.path.name not in answer.text
    assert str(inbox.path) in caplog.text
    inbox.path.parent.unlink()
    assert send(site).status_code == 200


def test_a_newer_or_damaged_file_is_left_untouched(site, inbox):
    send(site)
    with closing(sqlite3.connect(inbox.path)) as database:
        database.execute("PRAGMA user_version = 2")
    for content, cause in (inbox.path.read_bytes(), "newer Demilune"), (b"notes " * 99, "not a database"):
        inbox.path.write_bytes(content)
        assert send(site, "More").status_code == 503
        for use in inbox.entries, inbox.delete:
            with pytest.raises(DemiluneError, match=cause):
                use()
        assert inbox.path.read_bytes() == content


def test_the_disk_is_not_waited_for_on_the_event_loop(site, monkeypatch):
    def add(*_):
        with pytest.raises(RuntimeError, match="no running event loop"):
            asyncio.get_running_loop()

    monkeypatch.setattr(Inbox, "add", add)
    assert send(site).status_code == 200


def test_the_plain_form_keeps_refused_text_and_stores_a_repeat_once(site, inbox):
    refused = site.post("/contact", data={"message": "</textarea>♥", "reply": '"oops'})
    assert (refused.status_code, refused.headers["cache-control"]) == (400, "no-store")
    assert ">&lt;/textarea&gt;♥</textarea>" in refused.text and 'value="&#34;oops"' in refused.text
    for _ in range(2):
        assert site.post("/contact", data={"message": "a + ♥", "reply": ""}).status_code == 200
    assert texts(inbox) == ["a + ♥"]


def test_a_link_replaces_the_form_everywhere(inbox):
    site = TestClient(create_app(Settings(data=inbox.path.parent, contact="mailto:owner@example.org")))
    for path in "/", "/crescent", "/contact", "/privacy":
        html = site.get(path).text
        assert '<a href="mailto:owner@example.org">Something odd' in html
        assert 'class="contact"' not in html and 'data-do="contact"' not in html
    assert send(site).status_code == site.post("/contact", data={"message": "Hello"}).status_code == 404
    assert not inbox.path.parent.exists()


def test_two_servers_share_a_folder_and_what_they_acknowledge_survives_a_kill(inbox):
    flags = "--data", str(inbox.path.parent)
    with Server(*flags) as one, Server(*flags) as other, ThreadPoolExecutor(8) as threads:

        def post(n):
            fetch((one, other)[n % 2].url + ROUTE, json.dumps({"message": str(n % 7)}).encode())

        list(threads.map(post, range(8)))  # The first and the last are one message, sent to both.
        one.process.kill()
        other.process.kill()
    assert sorted(texts(inbox)) == list("0123456")
