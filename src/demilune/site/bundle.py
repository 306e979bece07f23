"""Serves each page's modules as one file, and its styles as another: each request is a round trip.

Modules that import plain names, and declare no top-level name twice between them, can simply be put end to
end. Anything else is refused.
"""

import posixpath
import re
from collections.abc import Mapping

TABLE = "js/main.js"
ENTRIES = (TABLE, "js/contact/contact-page.js", "js/today/home-page.js")

_IMPORT = re.compile(r'^import (\{(?:\s*[\w$]+\s*,)*\s*[\w$]*\s*\}) from "(\.\.?/[^"]+)";\n', re.MULTILINE)
_LATER_IMPORT = re.compile(r'\bimport\("(\.\.?/[^"]+)"\)')
_DECLARATION = re.compile(
    r"^(?:export )?(?:async )?(?:function\*?|class|const|let|var) (.[\w$]*)", re.MULTILINE
)
_STYLE_IMPORT = re.compile(r'^@import "(\./[^"]+)";\n', re.MULTILINE)
_INDENT = re.compile(r"^\s+", re.MULTILINE)
_COMMENT_LINES = re.compile(r"^(?://.*|/\*(?:[^*]|\*(?!/))*\*/)\n", re.MULTILINE)

_REFUSED = {
    r"^import\b(?![(.]).*": "only plain names can be imported, by a relative path",
    r"^export (?:default|\*|\{(?!\})).*": "only declarations can be exported",
    r"\bimport\(.*": "a dynamic import needs a relative path in quotes",
}


class JoinError(ValueError):
    def __init__(self, path: str, reason: str) -> None:
        super().__init__(f"Cannot join {path}: {reason}.")


def join_styles(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The files, with each stylesheet's imports written out in it."""
    sheets = {path: _bare(_text(body)) for path, body in files.items() if path.endswith(".css")}

    def joined(path: str) -> str:
        return _STYLE_IMPORT.sub(lambda found: joined(_resolve(path, found[1], sheets)), sheets[path])

    return {**files} | {path: joined(path).encode() for path in sheets}


def join_modules(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The files, with all that an entry imports folded into it. Later modules import from the table's."""
    modules = {path: _checked(path, _text(body)) for path, body in files.items() if path.startswith("js/")}
    parts = {entry: _gather(entry, modules) for entry in ENTRIES if entry in modules}

    def served(path: str) -> str:
        if path in parts:
            return "".join(_folded(part, path, parts[path], modules) for part in parts[path])

        def redirect(found: re.Match[str]) -> str:
            joined = _resolve(path, found[2], modules) in parts[TABLE]
            return f'import {found[1]} from "{_relative(path, TABLE)}";\n' if joined else found[0]

        return _IMPORT.sub(redirect, _rebased(path, path, parts[TABLE], modules))

    others = {path: body for path, body in files.items() if path not in modules}
    return others | {path: served(path).encode() for path in modules if path not in parts[TABLE][:-1]}


def _text(body: bytes) -> str:
    return body.decode().replace("\r\n", "\n") + "\n"


def _bare(source: str) -> str:
    """Source without its indentation, blank lines, and comments that have their lines to themselves."""
    return _COMMENT_LINES.sub("", _INDENT.sub("", source))


def _checked(path: str, source: str) -> str:
    """A module's source, once it is known to use only the forms that are understood here."""
    bare = _bare(source)
    if any(line.count("`") % 2 for line in bare.split("\n")):
        raise JoinError(path, "a template string must end on the line where it begins")
    rest = _LATER_IMPORT.sub("", _IMPORT.sub("", bare))
    for form, rule in _REFUSED.items():
        if found := re.search(form, rest, re.MULTILINE):
            raise JoinError(path, f"{rule}, unlike `{found[0]}`")
    return source


def _gather(entry: str, modules: Mapping[str, str]) -> list[str]:
    """An entry and all that it imports, each after its own imports."""
    order: list[str] = []
    declared: dict[str, str] = {}

    def visit(path: str, importers: tuple[str, ...]) -> None:
        if path in importers:
            raise JoinError(path, f"it imports itself, by way of {importers[-1]}")
        if path in order:
            return
        for found in _IMPORT.finditer(modules[path]):
            visit(_resolve(path, found[2], modules), (*importers, path))
        for name in _DECLARATION.findall(modules[path]):
            if name[0] in "{[":
                raise JoinError(path, "top-level names must be declared one at a time")
            if declared.setdefault(name, path) != path:
                raise JoinError(path, f"{declared[name]} declares `{name}` too")
        order.append(path)

    visit(entry, ())
    return order


def _folded(path: str, entry: str, joined: list[str], modules: Mapping[str, str]) -> str:
    source = _IMPORT.sub("", _rebased(path, entry, joined, modules))
    if path != entry and "import.meta" in source:
        raise JoinError(path, f"`import.meta` would speak of {entry}")
    return source


def _rebased(path: str, home: str, joined: list[str], modules: Mapping[str, str]) -> str:
    """A module's bare source, with its dynamic imports as they must read from the file that serves it."""

    def rebase(found: re.Match[str]) -> str:
        target = _resolve(path, found[1], modules)
        if target in joined:
            raise JoinError(path, f"{target} is joined, so it cannot be imported later")
        return f'import("{_relative(home, target)}")'

    return _LATER_IMPORT.sub(rebase, _bare(modules[path]))


def _resolve(importer: str, address: str, known: Mapping[str, str]) -> str:
    path = posixpath.normpath(posixpath.join(posixpath.dirname(importer), address))
    if path not in known:
        raise JoinError(importer, f"there is no {path}")
    return path


def _relative(importer: str, path: str) -> str:
    address = posixpath.relpath(f"/{path}", f"/{posixpath.dirname(importer)}")
    return address if address.startswith("../") else f"./{address}"
