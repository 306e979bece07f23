"""Each kernel's cache, tried on two tiny kernels in a copy of the package."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import demilune
from demilune.solver import kernel

KERNELS = {
    "solver/one/__init__.py": "",
    "solver/one/sums.py": (
        "from demilune.rules import worth\nfrom demilune.solver.kernel import kernel\n"
        "@kernel\ndef total(): return worth.WORTH"
    ),
    "solver/two/__init__.py": ("from demilune.solver.kernel import leaf\n@leaf\ndef total(): return 7"),
    "rules/worth.py": "from demilune.rules.base import BASE\nWORTH = BASE + 1",
    "rules/base.py": "BASE = 1",
}


@pytest.fixture
def copy(tmp_path, monkeypatch):
    package = tmp_path / "demilune"
    shutil.copytree(Path(demilune.__file__).parent, package, ignore=shutil.ignore_patterns("site"))
    for name, source in KERNELS.items():
        (package / name).parent.mkdir(exist_ok=True)
        (package / name).write_text(source)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setenv("DEMILUNE_CACHE", str(tmp_path / "cache"))
    return package


def test_a_changed_constant_compiles_again_only_the_kernel_that_took_it(copy):
    def run():
        script = (
            "from demilune.solver import two; from demilune.solver.one import sums\n"
            "for f in sums.total, two.total: print(f(), 'loaded' if f.stats.cache_hits else 'compiled')"
        )
        return subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()

    assert run() == ["2 compiled", "7 compiled"]
    (copy / "rules/base.py").write_text("BASE = 10")
    assert run() == ["11 compiled", "7 loaded"]


@pytest.mark.parametrize(
    ("edited", "counts"),
    [
        ("solver/one/__init__.py", True),
        ("solver/one/sums.py", True),
        ("solver/kernel.py", True),
        ("rules/worth.py", True),
        ("solver/two/__init__.py", False),
        ("solver/batch.py", False),
    ],
)
def test_the_key_covers_what_a_kernel_compiles(copy, monkeypatch, edited, counts):
    monkeypatch.setattr(kernel, "_ROOT", copy.parent)
    monkeypatch.setattr(kernel, "__file__", str(copy / "solver/kernel.py"))
    folder = kernel._folder.__wrapped__
    before = folder("demilune.solver.one")
    with (copy / edited).open("a") as file:
        file.write("\n# Edited.")
    assert (folder("demilune.solver.one") != before) == counts


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot lock a folder.")
def test_the_first_to_load_a_kernel_holds_the_others_back(tmp_path, monkeypatch):
    import fcntl

    monkeypatch.setattr(kernel, "_folder", {"demilune.solver.crescent": tmp_path}.get)
    other = os.open(tmp_path, os.O_RDONLY)
    with kernel.first_alone("demilune.solver.crescent"), pytest.raises(BlockingIOError):
        fcntl.flock(other, fcntl.LOCK_SH | fcntl.LOCK_NB)
    fcntl.flock(other, fcntl.LOCK_EX | fcntl.LOCK_NB)
    os.close(other)
