import json
import subprocess
import sys

import pytest

from demilune import deal
from demilune.engine import routes
from demilune.engine.view import view
from demilune.server.responses import LARGEST_BODY

VIEW = "/api/v1/view"
RECORD = deal("crescent", 1, shuffles=3).play("p13-uD", "shuffle")


@pytest.mark.parametrize("encoding", ["gzip", "identity"])
def test_a_record_is_answered_with_its_view(client, encoding):
    response = client.post(VIEW, content=RECORD.to_json(), headers={"Accept-Encoding": encoding})
    assert response.json() == json.loads(json.dumps(view(RECORD)))
    assert response.headers.get("content-encoding", "identity") == encoding


def test_text_and_bytes_get_the_same_answer():
    assert routes.answer("view", RECORD.to_json()) == routes.answer(
        "view", RECORD.to_json().encode("utf-8-sig")
    )


def test_an_illegal_move_is_named_with_its_number_and_rule(client):
    record = {"game": "crescent", "deal": 1, "options": {"shuffles": 1}, "moves": ["shuffle", "shuffle"]}
    response = client.post(VIEW, json=record)
    assert response.status_code == 422
    assert response.json() == {
        "error": "Move 2 (shuffle) is illegal. No shuffles are left.",
        "rule": "No shuffles are left.",
        "number": 2,
    }


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "empty"),
        (b"{", "not valid JSON"),
        (b"\xff\xfe\x00", "not valid JSON"),
        (b"{}" * 99 + b"{", "found several"),  # It is read no further than the second.
        (b"[]", "JSON object"),
        (b"[" * 5000, "nested"),
        (rb'{"game": "\ud800", "deal": 1}', "no game called"),
        (b'{"game": "\xed\xa0\x80", "deal": 1}', "no game called"),
        (rb'{"game": "crescent", "deal": 1, "moves": ["\udc00"]}', "Move 1"),
        (rb'{"game": "crescent", "layout": {"\udc00": []}}', "pile"),
        (b'{"game": "crescent", "deal": NaN}', "whole number"),
        (b'{"game": "crescent", "deal": 1e999}', "whole number"),
        (b'{"game": "crescent", "deal": 1, "options": {"hidden": NaN}}', "true or false"),
        (b'{"game": "crescent", "deal": ' + b"9" * 5000 + b"}", "too long"),
        (b'{"format": 2, "game": "crescent", "deal": 1}', "newer"),
    ],
    ids=lambda value: value if isinstance(value, str) else "body",
)
def test_bad_input_is_refused_with_its_cause(client, body, cause):
    response = client.post(VIEW, content=body)
    assert response.status_code == 400
    assert cause in response.json()["error"]


@pytest.mark.parametrize("declared", [True, False])
@pytest.mark.parametrize(("size", "status"), [(LARGEST_BODY, 200), (LARGEST_BODY + 1, 413)])
def test_the_limit_on_a_body_is_exact(client, declared, size, status):
    body = RECORD.to_json().encode().ljust(size)
    response = client.post(VIEW, content=body if declared else iter([body]))
    assert response.status_code == status
    assert ("256 KB" in response.json().get("error", "")) == (status == 413)


@pytest.mark.parametrize("method", ["GET", "PUT", "DELETE", "OPTIONS", "PROPFIND"])
def test_a_wrong_method_is_refused_in_json(client, method):
    response = client.request(method, VIEW)
    assert (response.status_code, response.headers["allow"]) == (405, "POST")
    assert "takes POST" in response.json()["error"]


@pytest.mark.parametrize("path", ["/api", "/api/", "/api/v1", "/api/v2/view", "/api/v1/veiw", VIEW + "/"])
def test_an_unknown_route_is_refused_in_json(client, path):
    response = client.post(path, content=RECORD.to_json())
    assert response.status_code == 404
    assert VIEW in response.json()["error"]


def test_an_unknown_route_is_refused_without_http_too():
    status, refusal = routes.answer("veiw", "{}")
    assert status == 404
    assert refusal["error"].startswith("The API has no route 'veiw'. It has: view")


def test_the_server_has_every_route(client):
    assert {client.post(f"/api/v1/{name}", json={}).status_code for name in routes.ROUTES} == {400}


def test_the_next_turns_of_the_stock_are_the_views_that_they_lead_to(client):
    for start, count in (
        (deal("klondike", 1), 4),
        (deal("spider", 1).play(*["deal"] * 4), 1),
        (deal("spider", 1).play(*["deal"] * 5), 0),
    ):
        ahead = (start.play(*["deal"] * turns) for turns in range(1, count + 1))
        views = [client.post("/api/v1/view", content=record.to_json()).json() for record in ahead]
        assert client.post("/api/v1/turns", content=start.to_json()).json() == {"turns": views}


def test_the_api_needs_only_the_standard_library():
    script = (
        "import sys; before = set(sys.modules); import demilune.engine.routes; "
        "print(*{name.split('.')[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["demilune"]
