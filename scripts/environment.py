"""Virtual environments that are made once, and again only when what they should hold changes."""

import hashlib
import os
import subprocess
import sys
import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def say(message: str) -> None:
    # Standard output is kept for the command's own results.
    print(message, file=sys.stderr, flush=True)


def must_run(*command: str | Path, failure: str) -> None:
    if subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit(failure)


@contextmanager
def outdated(folder: Path, *pins: object) -> Iterator[bool]:
    """Whether the folder was made from other pins. It counts as made only if the block succeeds."""
    stamp, digest = folder / ".demilune-pins", hashlib.sha256(repr(pins).encode()).hexdigest()
    if stamp.is_file() and stamp.read_text() == digest:
        yield False
    else:
        stamp.unlink(missing_ok=True)
        yield True
        stamp.write_text(digest)


def with_pip(python: Path, *packages: str) -> None:
    pip = python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"
    must_run(*pip, *packages, failure="Could not install the packages. pip gives its reason above.")


def prepare(name: str, *requirements: Path, install: Callable[..., None] = with_pip) -> Path:
    """The Python of an environment that holds this checkout and these lists of packages."""
    folder = ROOT / name
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    lists = [path.read_text("utf-8") for path in requirements]
    with outdated(folder, project, lists, ROOT, sys.version, sys.base_prefix) as stale:
        if stale or not python.exists():
            say(f"Installing into {name}. This is done once, and may take a minute.")
            must_run(
                *(sys.executable, "-m", "venv", "--clear", folder),
                failure="Could not make a virtual environment. On Debian or Ubuntu, install python3-venv.",
            )
            install(python, "--editable", ".", *(f"--requirement={path}" for path in requirements))
    return python
