"""Machines on which wasmtime cannot run."""

import json
import platform
import sys

import pytest

import demilune
from demilune.cli import main
from demilune.coach.allowance import _kept
from demilune.engine.routes import answer
from demilune.solver import kernel, wasmtime_host

UNABLE = "The solver needs wasmtime, which cannot run on this machine"
RECORD = demilune.deal("crescent", 78)


def forget_wasmtime(patch):
    for name in [name for name in sys.modules if name.partition(".")[0] == "wasmtime"]:
        patch.delitem(sys.modules, name)
    patch.delitem(sys.modules, wasmtime_host.__name__)


def unknown_cpu(patch):
    forget_wasmtime(patch)
    patch.setattr(platform, "machine", lambda: "riscv64")
    return "riscv64"


def no_library(patch):
    """The package holds only the library for the CPU that it was installed on."""
    forget_wasmtime(patch)
    other = "aarch64" if platform.machine() in ("x86_64", "AMD64") else "x86_64"
    patch.setattr(platform, "machine", lambda: other)
    return f"-{other}"


def no_package(patch):
    forget_wasmtime(patch)
    patch.setitem(sys.modules, "wasmtime", None)
    return "import of wasmtime"


def no_machine_code(patch):
    """A process cannot lift this ban, so wasmtime's words for it are played back."""

    def refuse(*_):
        raise wasmtime_host.wasmtime.WasmtimeError("unable to make memory executable\n\nCaused by:\n    0: …")

    patch.setattr(wasmtime_host.wasmtime, "Module", refuse)
    patch.setattr(wasmtime_host, "_compiled", wasmtime_host._compiled.__wrapped__)
    return "unable to make memory executable"


@pytest.fixture(params=[unknown_cpu, no_library, no_package, no_machine_code])
def cause(request, monkeypatch):
    kernel._idle.clear()
    _kept.clear()
    return request.param(monkeypatch)


def test_the_command_names_the_cause_in_one_line(cause, capsys):
    assert main(["solve", "klondike", "4"]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert line.startswith(f"demilune: {UNABLE} (") and cause in line


def test_python_raises_os_error_but_solves_the_games_that_have_no_kernel(cause):
    for ask in demilune.solve, demilune.hint, demilune.review, lambda it: [*demilune.solve_many([it, it])]:
        with pytest.raises(OSError, match=f"{UNABLE}.*{cause}"):
            ask(RECORD)
    assert demilune.solve(demilune.deal("nestor", 1)).verdict != "unknown"


def test_the_engine_answers_503_and_tells_only_its_log_the_cause(cause, caplog):
    for route in "hint", "verdict", "chances", "review":
        refusal = answer(route, json.dumps({"record": RECORD.to_dict()}))
        assert refusal == (503, {"error": f"{UNABLE}.", "reason": "failed"})
    assert cause in caplog.text
