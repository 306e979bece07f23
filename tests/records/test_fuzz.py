"""Seeded fuzzing of the readers. Whatever comes in, the answer is a result or a clear refusal."""

import json
import random
from base64 import urlsafe_b64encode
from dataclasses import replace

import pytest

from demilune import DemiluneError, read_records, replay
from demilune.engine import routes
from demilune.records.links import position_link
from tests.support.wins import WINS

ODD = [
    None,
    True,
    -1,
    0,
    2**70,
    1.5,
    float("nan"),
    "",
    " ",
    "\ud800",
    "10♥",
    "p1-p2:99",
    "deal",
    [],
    {},
    [[]],
]
ODD += [["AS"], {"p1": None}, "KS " * 30, "\x1b[2J", "２", "p1+p1"]
SCRAPS = [b"", b'"', b"[", b"}", b",", b"\\", b"\x00", b"\xff\xfe", b"\r\n", b"%", b"1e999", b"//", b"null"]


def twisted(value, chance):
    """The value with one part swapped, doubled, dropped or made odd."""
    if not isinstance(value, dict | list) or not value or chance.random() < 0.1:
        return chance.choice(ODD)
    value = value.copy()
    key, other = (chance.choice(list(value) if isinstance(value, dict) else range(len(value))) for _ in "ab")
    match chance.randrange(6):
        case 0:
            del value[key]
        case 1:
            value[key], value[other] = value[other], value[key]
        case 2:
            value[key] = value[other]
        case _:
            value[key] = twisted(value[key], chance)
    return value


def torn(data, chance):
    at = chance.randrange(len(data))
    return data[:at] + chance.choice(SCRAPS) + data[at + chance.choice([0, 1, 5, len(data)]) :]


def check(route, body):
    status, answer = routes.answer(route, body)
    assert status == 200 or (status in (400, 422) and answer["error"].isprintable()), (route, body, answer)
    json.dumps(answer, allow_nan=False)
    return status


@pytest.mark.parametrize("game", WINS)
def test_records_layouts_and_links(game):
    chance, record = random.Random(game), replace(WINS[game], moves=WINS[game].moves[:12])
    layout = replay(record).layout
    typed = {
        "game": game,
        "options": dict(record.options),
        "layout": layout,
        "moves": WINS[game].moves[12:15],
    }
    entry = {
        "game": game,
        "options": dict(record.options),
        "piles": {k: " ".join(v) for k, v in layout.items()},
    }
    statuses = set()
    for turn in range(150):
        for sample in record.to_dict(), json.loads(json.dumps(typed)):
            body = json.dumps(twisted(sample, chance)).encode()
            statuses |= {check("view", body), check("view", torn(body, chance))}
            if turn % 5 == 0:  # It reads a record as the view does, and then works for longer.
                check("turns", body)
            check("link", json.dumps("#record=" + urlsafe_b64encode(body).decode()))
            try:
                [replay(found) for found in read_records(torn(body + b"\n" + body, chance))]
            except DemiluneError as error:
                assert str(error).isprintable()
        check("link", json.dumps(torn(position_link(record).encode(), chance).decode("latin-1")))
        check("entry", json.dumps(twisted(entry, chance)))
        check("deal", json.dumps(twisted({"game": game, "kind": "winnable", "daily": "2026-05-01"}, chance)))
    assert {200, 400} <= statuses
    assert check("entry", json.dumps(entry)) == 200
