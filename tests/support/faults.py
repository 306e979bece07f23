"""Small games that once went wrong, by name."""

import json
from pathlib import Path

from demilune import Record

_CASES = map(json.loads, Path(__file__).with_name("faults.jsonl").read_text("utf-8").splitlines())
FAULTS = {case["name"]: Record.from_dict(case["record"]) for case in _CASES}
