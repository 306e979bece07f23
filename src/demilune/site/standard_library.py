"""The part of Python's standard library that a browser is sent: what Pyodide and the engine import."""

import io
from zipfile import ZIP_STORED, ZipFile

# Whole packages, or single modules of them. A browser test asks every kind of question with these alone.
MODULES = """
    __future__ _ast_unparse _collections_abc _colorize _opcode_metadata _py_warnings _pylong _pyodide
    _sitebuiltins _ssl _sysconfigdata__emscripten_wasm32-emscripten _weakrefset abc annotationlib ast asyncio
    base64 bisect bz2 codecs codeop collections compression concurrent contextlib contextvars copy copyreg
    dataclasses datetime decimal difflib dis encodings/__init__ encodings/aliases encodings/ascii
    encodings/cp437 encodings/latin_1 encodings/utf_8 enum fnmatch fractions functools genericpath gettext
    glob gzip heapq importlib inspect io ipaddress json keyword linecache locale logging lzma ntpath numbers
    opcode operator os pathlib pkgutil posixpath pyodide queue random re reprlib selectors shutil signal site
    socket ssl stat statistics string struct subprocess tempfile textwrap threading token tokenize traceback
    types typing urllib/__init__ urllib/parse warnings weakref zipfile zipimport
""".split()  # noqa: SIM905


def trimmed(archive: bytes) -> bytes:
    """Not compressed, since Brotli does far better on the whole than zip does on each file."""
    made = io.BytesIO()
    with ZipFile(io.BytesIO(archive)) as whole, ZipFile(made, "w") as part:
        for entry in whole.infolist():
            if entry.filename.removesuffix(".py") in MODULES or entry.filename.split("/")[0] in MODULES:
                part.writestr(entry, whole.read(entry), ZIP_STORED)
    return made.getvalue()
