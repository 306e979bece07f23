import asyncio
import json
import os
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from urllib.parse import urlsplit

import pytest
from starlette.applications import Starlette
from starlette.routing import Route
from starlette.testclient import TestClient

from demilune import deal
from demilune.server import pool, shares
from demilune.server.api import LONGEST_ON_LOOP, Api
from demilune.server.shares import Turns
from tests.support.servers import fetch, serving

CRISS_CROSS, CRESCENT = (deal(game, 1).to_dict() for game in ("criss-cross", "crescent"))
STUB = "tests.support.stub_coach:answer"
STUB_SERVER = (
    f"from demilune.server import pool; pool.WORKER = {STUB!r}; pool.QUESTION_DEADLINE = 3600;"
    "from demilune.cli.serve import serve; serve(port=0, no_browser=True, workers=1)"
)


def until(condition):
    """The bound, of five minutes or more, only keeps a failure from hanging."""
    for _ in range(10_000):
        if condition():
            return
        time.sleep(0.03)
    raise TimeoutError


@pytest.fixture
def marks(tmp_path, monkeypatch):
    monkeypatch.setenv("STUB_COACH", str(tmp_path))
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(sys.path))
    monkeypatch.setattr(pool, "WORKER", STUB)
    return tmp_path


@pytest.fixture
def started(monkeypatch):
    """The workers that the test starts. None may outlive its server."""
    processes = []

    class Watched(pool._Worker):
        def __init__(self, *arguments, **options):
            super().__init__(*arguments, **options)
            processes.append(self._child)

    monkeypatch.setattr(pool, "_Worker", Watched)
    yield processes
    until(lambda: all(worker.poll() is not None for worker in processes))


@pytest.fixture
def site(marks, started):
    """The API alone, over the stub."""
    api = Api(Turns(), 1, "test")
    with TestClient(Starlette(routes=[Route("/api/{route:path}", api)])) as site:
        yield site
        site.portal.call(api.close)


@pytest.fixture
def stub_server(marks):
    with serving([sys.executable, "-c", STUB_SERVER]) as running:
        yield running


def hint(site, record=CRISS_CROSS, **script):
    return site.post("/api/v1/hint", json={"record": record, **script})


def reason(response):
    assert (response.status_code, response.headers["retry-after"]) == (503, "1")
    assert response.json()["error"].startswith("The coach ")
    return response.json()["reason"]


def send_hint(address, **script):
    """The open connection on which the question went."""
    body = json.dumps({"record": CRISS_CROSS, **script})
    connection = socket.create_connection(("127.0.0.1", urlsplit(address).port))
    connection.sendall(
        f"POST /api/v1/hint HTTP/1.1\r\nHost: x\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
    )
    return connection


@pytest.mark.parametrize("record", [CRISS_CROSS, CRESCENT], ids=["criss-cross", "crescent"])
def test_the_real_coach_gives_a_legal_hint(client, record):
    legal = client.post("/api/v1/view", json=record).json()["legal"]
    assert hint(client, record).json()["move"] in [move["move"] for move in legal]


@pytest.mark.parametrize("route", ["hint", "verdict", "review", "dead-end"])
@pytest.mark.parametrize("fault", [{"moves": ["p1-p1"]}, {"deal": 0}, {"game": "\ud800"}], ids=ascii)
def test_a_bad_record_is_refused_as_view_refuses_it(client, route, fault):
    record = CRISS_CROSS | fault
    expected = client.post("/api/v1/view", content=json.dumps(record))
    response = client.post(f"/api/v1/{route}", content=json.dumps({"record": record}))
    assert expected.is_client_error
    assert (response.status_code, response.json()) == (expected.status_code, expected.json())


def test_moves_and_unreadable_questions_start_no_worker(site, started):
    assert site.post("/api/v1/view", json=CRESCENT).is_success
    for route, body, cause in [
        ("hint", "{", "not valid JSON"),
        ("hint", "[]", '"record"'),
        ("hint", '{"record": 7}', "JSON object"),
    ]:
        response = site.post(f"/api/v1/{route}", content=body)
        assert response.status_code == 400 and cause in response.json()["error"]
    assert not started


@pytest.mark.parametrize(("cores", "size"), [(1, 1), (2, 1), (4, 3), (64, 4)])
def test_a_core_is_left_for_moves(monkeypatch, cores, size):
    monkeypatch.setattr(pool, "cores", lambda: cores)
    assert pool.default_size() == size


def test_a_full_pool_is_busy_while_moves_go_on_and_each_gets_its_own_answer(
    site, marks, started, monkeypatch
):
    monkeypatch.setattr(pool, "QUEUE_PER_WORKER", 4)
    names = range(1 + pool.QUEUE_PER_WORKER + 2)
    with ThreadPoolExecutor(len(names)) as threads:
        asked = [threads.submit(hint, site, name=name, act="wait") for name in names]
        until(lambda: sum(question.done() for question in asked) == 2)
        refused = [question for question in asked if question.done()]
        assert site.post("/api/v1/view", json=CRESCENT).is_success
        (marks / "go").touch()
    assert [reason(question.result()) for question in refused] == ["busy", "busy"]
    assert all(asked[name].result().json()["name"] == name for name in names if asked[name] not in refused)
    assert len(started) == 1


@pytest.fixture
def queue(marks, started):
    """Plays `scene(ask, coach)` on one worker. Each question is named for its client, as "ann 2" is."""

    async def play(scene):
        def ask(name, **script):
            body = json.dumps({"name": name, **script})
            return asyncio.create_task(coach.ask(name.split()[0], "hint", body))

        with closing(pool.Pool(1)) as coach:
            await scene(ask, coach)

    return lambda scene: asyncio.run(play(scene))


def test_whoever_has_had_least_goes_first_and_whoever_asks_most_is_turned_away(queue, marks, monkeypatch):
    monkeypatch.setattr(pool, "QUEUE_PER_WORKER", 3)
    monkeypatch.setattr(shares, "MEMORY", 3600)

    async def scene(ask, _):
        asked = [ask(name, act="wait") for name in ("hog 1", "hog 2", "hog 3", "hog 4", "ann 1")]
        assert await asked.pop(3) == pool.BUSY
        (marks / "go").touch()
        answers = [answer for _, answer in await asyncio.gather(*asked)]
        in_order = [answer["name"] for answer in sorted(answers, key=lambda answer: answer["turn"])]
        assert in_order == ["hog 1", "ann 1", "hog 2", "hog 3"]

    queue(scene)


def test_a_worker_waits_a_moment_for_the_next_step_of_a_review(queue, monkeypatch):
    async def scene(ask, coach):
        coach._usage.charge("hog", 1e100)
        monkeypatch.setattr(pool, "FOLLOW_UP", 3600)
        first, held = ask("ann 1"), ask("hog 1")
        assert (await first)[1]["turn"] == 1
        assert (await ask("ann 2"))[1]["turn"] == 2
        monkeypatch.setattr(pool, "FOLLOW_UP", 0)
        await ask("ann 3")
        assert (await held)[1]["turn"] == 4

    queue(scene)


def test_a_long_request_is_read_by_another_process_and_gets_the_same_answer(site, started):
    questions = [
        ("view", CRESCENT),
        ("view", CRESCENT | {"moves": ["p1-p1"]}),
        ("hint", {"record": CRESCENT | {"game": "\ud800"}}),
    ]

    def answers(size):
        sent = (site.post(f"/api/v1/{route}", content=json.dumps(it).ljust(size)) for route, it in questions)
        return [(response.status_code, response.json()) for response in sent]

    short = answers(LONGEST_ON_LOOP)
    assert not started
    assert answers(LONGEST_ON_LOOP + 1) == short and len(started) == 1
    assert hint(site, name="long", note=" " * LONGEST_ON_LOOP).json()["name"] == "long"


def test_a_worker_runs_at_low_priority(site):
    pid = hint(site).json()["pid"]
    if sys.platform == "win32":
        command = ["powershell", "-Command", f"(Get-Process -Id {pid}).PriorityClass"]
        assert subprocess.check_output(command, text=True).strip() == "BelowNormal"
    else:
        assert os.getpriority(os.PRIO_PROCESS, pid) > min(os.getpriority(os.PRIO_PROCESS, 0), 18)


@pytest.mark.parametrize("act", ["die", "hang"])
def test_a_worker_that_dies_or_overruns_is_replaced(site, started, monkeypatch, act):
    first = hint(site).json()["pid"]
    with monkeypatch.context() as patch:
        if act == "hang":
            patch.setattr(pool, "QUESTION_DEADLINE", 0.1)
        assert reason(hint(site, act=act)) == "failed"
    assert hint(site).json()["pid"] != first
    until(lambda: started[0].poll() is not None)


def test_a_worker_that_cannot_start_is_no_server_error(site, marks, monkeypatch):
    monkeypatch.setattr(sys, "executable", str(marks / "no-python"))
    assert reason(hint(site)) == "failed"


def test_a_cancelled_question_is_dropped_or_abandoned_and_its_answer_goes_nowhere(marks, started):
    async def play():
        coach = pool.Pool(1)

        def ask(**script):
            return asyncio.create_task(coach.ask("ann", "hint", json.dumps(script)))

        running, queued, last = ask(name="running", act="wait"), ask(name="queued"), ask(name="last")
        await asyncio.to_thread(until, (marks / "began-running").exists)
        queued.cancel()
        running.cancel()
        _, answer = await last
        coach.close()
        return answer

    answer = asyncio.run(play())
    assert (answer["name"], answer["abandoned"], len(started)) == ("last", False, 1)
    assert not (marks / "began-queued").exists()


def test_a_client_that_leaves_frees_its_worker(stub_server, marks):
    _, address = stub_server
    ask = json.dumps({"record": CRISS_CROSS}).encode()
    before = json.loads(fetch(f"{address}api/v1/hint", ask)[1])
    with send_hint(address, name="left", act="wait"):
        until((marks / "began-left").exists)
    assert json.loads(fetch(f"{address}api/v1/hint", ask)[1])["pid"] == before["pid"]


@pytest.mark.parametrize("how", ["terminate", "kill"] + ["interrupt"] * (os.name == "posix"))
def test_no_worker_outlives_the_server(stub_server, marks, how):
    server, address = stub_server
    with send_hint(address, name="stuck", act="hang"):
        until((marks / "began-stuck").exists)
        server.send_signal(signal.SIGINT) if how == "interrupt" else getattr(server, how)()
        _, errors = server.communicate(timeout=300)  # A worker left behind would hold stderr open.
    assert "Traceback" not in errors
