"""All that a kernel's bytes depend on: its files, and the values that they import from the package."""

import ast
from functools import cache
from importlib import import_module
from pathlib import Path

COMPILER = "tools/webassembly.py", "tools/llvm_edits.py", "kernels/requirements.txt"
_OURS = {"benchmarks", "demilune", "kernels", "players", "scripts", "tools"}


def inputs(name: str, root: Path) -> list[bytes]:
    """Values stand in for the package's files, so that other edits to those need no rebuild."""
    own = *root.glob(f"kernels/{name}/*.py"), *root.glob(f"kernels/{name}/*.npz")
    files = {*own, *root.glob("kernels/*.py"), *(root / path for path in COMPILER)}
    values = set()
    for path in (path for path in files if path.suffix == ".py"):
        for module, member in _imports(path.read_bytes()):
            if module.startswith("demilune.") and member:
                values.add(f"{module}.{member} = {_spelled(module, member)}".encode())
            elif not member or root / f"{module.replace('.', '/')}.py" not in files:
                raise SystemExit(
                    f"The {name} kernel's digest cannot cover {module}, imported by {path.name}."
                )
    return [path.read_bytes() for path in sorted(files, key=Path.as_posix)] + sorted(values)


@cache
def _imports(source: bytes) -> list[tuple[str, str]]:
    """Each module of this project that the source imports, with each name that it takes from there."""
    found = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            found += [(alias.name, "") for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            found += [("." * node.level + (node.module or ""), alias.name) for alias in node.names]
    return [(module, member) for module, member in found if module.partition(".")[0] in {"", *_OURS}]


def _spelled(module: str, member: str) -> str:
    value = getattr(import_module(module), member, NotImplemented)
    if isinstance(value, type) and hasattr(value, "_fields"):  # Numba sees no more of a named tuple.
        value = value._fields, vars(value)["_field_defaults"]
    try:
        ast.literal_eval(spelling := repr(value))
    except (SyntaxError, ValueError):
        raise SystemExit(
            f"A kernel may import only constants and named tuples, not {module}.{member}."
        ) from None
    return spelling
