"""Build the kernels' WebAssembly: `python -m tools.build_kernels [KERNEL]...`. It installs what it needs."""

import argparse
import hashlib
import json
import subprocess
import sys
from pathlib import Path

from scripts.environment import ROOT, prepare, say
from tools.kernel_inputs import inputs

KERNELS = sorted(path.parent.name for path in ROOT.glob("kernels/*/jobs.py"))
DIGESTS = "kernels/digests.json"
ENVIRONMENT = ".venv-kernels"


def wasm_path(name: str, root: Path = ROOT) -> Path:
    """A simulated player's kernel is not shipped in the package."""
    return root / ("players" if name == "reader" else "src/demilune/solver") / name / "kernel.wasm"


def digest(name: str, root: Path = ROOT) -> str:
    return hashlib.sha256(b"\0".join([*inputs(name, root), wasm_path(name, root).read_bytes()])).hexdigest()


def outdated(root: Path = ROOT) -> list[str]:
    """The kernels whose inputs or WebAssembly have changed since they were built."""
    built = json.loads((root / DIGESTS).read_bytes())
    return [name for name in KERNELS if digest(name, root) != built.get(name)]


def build(name: str) -> None:
    from tools.webassembly import compile_kernel  # Only the kernels' own environment has Numba.

    size = wasm_path(name).write_bytes(compile_kernel(name))
    digests = json.loads((ROOT / DIGESTS).read_bytes()) | {name: digest(name)}
    (ROOT / DIGESTS).write_text(json.dumps(digests, indent=2, sort_keys=True) + "\n", "utf-8", newline="\n")
    say(f"Built {wasm_path(name).relative_to(ROOT)}: {size:,} bytes.")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="KERNEL", help=f"{', '.join(KERNELS)}; all by default")
    names = parser.parse_args().names or KERNELS
    if unknown := set(names) - set(KERNELS):
        parser.error(f"No kernel is called {min(unknown)}. The kernels are {', '.join(KERNELS)}.")
    python = prepare(ENVIRONMENT, ROOT / "kernels/requirements.txt")
    # Each has a process of its own, so that its bytes do not depend on what was compiled before it.
    scripts = (f"from tools.build_kernels import build; build({name!r})" for name in names)
    return any(subprocess.call([python, "-c", script], cwd=ROOT) for script in scripts)


if __name__ == "__main__":
    sys.exit(main())
