"""Serves the board's modules as one file, and its styles as another: each request is a round trip.

The modules lie in one folder, import only plain names, and declare no top-level name twice between them.
So they can simply be put end to end, and a browser refuses the result loudly if that stops being true.
"""

import re
from collections.abc import Mapping

ENTRY = "js/main.js"

# Anchored to the line's start, so that JSDoc's type imports and dynamic imports are passed over.
_IMPORT = re.compile(rb'^(import \{[\w\s,]*\} from ")\./([\w-]+\.js)(";\n)', re.MULTILINE)
_STYLE_IMPORT = re.compile(rb'^@import "\./([\w-]+\.css)";\n', re.MULTILINE)


def join_styles(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The files, with each stylesheet's imports written out in it."""

    def imported(found: re.Match[bytes]) -> bytes:
        return files[f"css/{found[1].decode()}"]

    return {
        path: _STYLE_IMPORT.sub(imported, body) if path.endswith(".css") else body
        for path, body in files.items()
    }


def join_modules(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The files, with all that the entry imports folded into it. Other modules import those from there."""
    joined: dict[str, bytes] = {}
    entered = set()

    def gather(path: str) -> None:
        if path not in entered:
            entered.add(path)
            for found in _IMPORT.finditer(files[path]):
                gather(_imported(found))
            joined[path] = _IMPORT.sub(b"", files[path])

    def redirect(found: re.Match[bytes]) -> bytes:
        return found.expand(rb"\1./main.js\3") if _imported(found) in joined else found[0]

    gather(ENTRY)
    rest = {
        path: _IMPORT.sub(redirect, body) if path.endswith(".js") else body
        for path, body in files.items()
        if path not in joined
    }
    return rest | {ENTRY: b"\n".join(joined.values())}


def _imported(found: re.Match[bytes]) -> str:
    return f"js/{found[2].decode()}"
