"""Scripted answers for the coach's pool. They leave marks in the folder $STUB_COACH, and wait on them."""

import json
import os
import time
from itertools import count
from pathlib import Path

turns = count(1)


def mark(name):
    return Path(os.environ["STUB_COACH"], name)


def wait_for(name, abandoned=lambda: False):
    while not mark(name).exists() and not abandoned():
        time.sleep(0.01)


def hint(request, abandoned):
    name, act = request.get("name"), request.get("act")
    mark(f"began-{name}").touch()
    print("A stray print.", flush=True)
    if act == "die":
        os._exit(1)
    if act in ("wait", "hang"):
        wait_for("go", abandoned if act == "wait" else lambda: False)
    return {"name": name, "pid": os.getpid(), "abandoned": abandoned(), "turn": next(turns)}


def answer(route, body, abandoned):
    return 200, hint(json.loads(body), abandoned)
