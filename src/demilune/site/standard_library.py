"""The part of Python's standard library that a browser is sent: what Pyodide and the engine import.

It is sent compiled, which halves a first start. Only the same Python can compile it, so Pyodide runs this.
"""

import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile, ZipInfo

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
# Large parts of those packages that nothing imports.
UNUSED = """
    asyncio/__main__ asyncio/proactor_events asyncio/tools asyncio/windows_ concurrent/futures/interpreter
    concurrent/futures/process concurrent/futures/thread concurrent/interpreters importlib/_bootstrap
    importlib/metadata logging/config logging/handlers pyodide/console pyodide/http
""".split()  # noqa: SIM905
_HEADER = MAGIC_NUMBER + bytes(12)  # The rest would describe a source file, and there is none.


def write_compiled(source: str, target: str) -> None:
    """Not compressed, since Brotli does far better on the whole than zip does on each file."""
    with ZipFile(source) as whole, ZipFile(target, "w") as part:
        for name in whole.namelist():
            listed = name.removesuffix(".py") in MODULES or name.split("/")[0] in MODULES
            if listed and name.endswith(".py") and not name.startswith(tuple(UNUSED)):
                code = compile(whole.read(name), name, "exec", optimize=2)
                part.writestr(ZipInfo(f"{name}c"), _HEADER + marshal.dumps(code))
