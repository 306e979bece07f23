"""Write the page's types for the engine's answers from the engine's own: `python -m tools.answer_types`."""

import json
from enum import StrEnum
from types import NoneType, UnionType
from typing import Any, Literal, NotRequired, Union, get_args, get_origin, get_type_hints

from demilune.engine.answers import Sentence
from demilune.engine.questions import QUESTIONS
from demilune.engine.routes import AT_ONCE
from demilune.rules.message import Message
from demilune.rules.position import Move
from scripts.environment import ROOT

FILE = ROOT / "page/scripts/answers.d.ts"
HEADING = (
    "// Generated from the engine's types, which have the comments, by `python -m tools.answer_types`.\n"
)
PLAIN = {int: "number", float: "number", str: "string", bool: "boolean", NoneType: "null", Move: "string"}


def declarations() -> str:
    interfaces: dict[str, dict[str, Any]] = {}

    def spelt(kind: Any) -> str:
        origin, parts = get_origin(kind), get_args(kind)
        if kind in PLAIN:
            return PLAIN[kind]
        if origin in (Union, UnionType, NotRequired):
            return " | ".join(map(spelt, parts))
        if origin is Literal or (not origin and issubclass(kind, StrEnum)):
            return " | ".join(map(json.dumps, parts or kind))
        if origin is dict:
            return f"Record<string, {spelt(parts[1])}>"
        if origin is list or ... in parts:
            return f"Array<{spelt(parts[0])}>"
        if origin is tuple:
            return f"[{', '.join(map(spelt, parts))}]"
        shape = Sentence if kind is Message else kind
        fields = get_type_hints(shape, include_extras=True)
        assert interfaces.setdefault(shape.__name__, fields) == fields, (
            f"Two types are called {shape.__name__}."
        )
        return str(shape.__name__)

    def declared(name: str, fields: dict[str, Any]) -> str:
        lines = (
            f"  {json.dumps(field)}{'?' * (get_origin(kind) is NotRequired)}: {spelt(kind)};\n"
            for field, kind in fields.items()
        )
        return f"interface {name} {{\n{''.join(lines)}}}\n"

    routes = {route: get_type_hints(respond)["return"] for route, respond in (AT_ONCE | QUESTIONS).items()}
    written = {"Answers": declared("Answers", routes)}
    while waiting := [name for name in interfaces if name not in written]:
        written |= {name: declared(name, interfaces[name]) for name in waiting}
    return "\n".join([HEADING, *written.values()])


if __name__ == "__main__":
    FILE.write_text(declarations(), "utf-8", newline="\n")
