"""The shipped WebAssembly: that it is built from today's source, and what happens when it fails."""

import json
import shutil
import subprocess
import sys
from collections import namedtuple
from concurrent.futures import ThreadPoolExecutor

import pytest

from demilune import deal, hint, solve, solve_many
from demilune.cli import main
from demilune.coach.allowance import _kept
from demilune.engine.routes import answer
from demilune.games import find_game
from demilune.solver import kernel, wasmtime_host
from demilune.solver.crescent.planner import planned_wins, tidied
from demilune.solver.kernel import Kernel, KernelFailure
from demilune.solver.kernel_layout import HEAP, PAGE, REQUEST
from demilune.solver.redealing.encoding import State
from demilune.solver.registry import blind_plan, player_wins, search
from demilune.solver.search import Budget
from demilune.solver.spider.blind import plan as spider_plan
from demilune.solver.spider.encoding import TERMS
from scripts.environment import ROOT
from tools.build_kernels import KERNELS, digest, outdated, wasm_path
from tools.llvm_edits import edited

GAMES = "crescent", "klondike", "spider"


def test_each_kernel_is_built_from_its_source():
    assert KERNELS == ["crescent", "reader", "redealing", "spider"]
    assert outdated() == [], "Run: python -m tools.build_kernels"


@pytest.fixture
def root(tmp_path):
    """A copy of the kernels' files, to change."""
    for folder in "kernels", "tools":
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for name in KERNELS:
        wasm_path(name, tmp_path).parent.mkdir(parents=True)
        shutil.copy(wasm_path(name), wasm_path(name, tmp_path))
    return tmp_path


@pytest.mark.parametrize(
    ("changed", "stale"),
    [
        ("kernels/spider/beam.py", ["spider"]),
        ("kernels/spider/new.py", ["spider"]),
        ("kernels/crescent/learned.npz", ["crescent"]),
        ("src/demilune/solver/redealing/kernel.wasm", ["redealing"]),
        ("kernels/memory.py", KERNELS),
        ("kernels/requirements.txt", KERNELS),
        ("tools/webassembly.py", KERNELS),
        ("tools/llvm_edits.py", KERNELS),
        ("src/demilune/solver/spider/search.py", []),
    ],
)
def test_a_change_to_a_file_that_goes_into_a_kernel_is_noticed(root, changed, stale):
    with (root / changed).open("ab") as file:
        file.write(b"\n")
    assert outdated(root) == stale


@pytest.mark.parametrize(
    ("changed", "value", "stale"),
    [
        ("spider.encoding.RUN", 12, ["spider"]),  # It comes from the rules.
        ("spider.encoding.TERMS", TERMS[::-1], ["spider"]),
        ("redealing.encoding.State", namedtuple("State", State._fields[::-1]), ["redealing"]),
        ("kernel_layout.HEAP", 2 * HEAP, KERNELS),
        ("spider.encoding.encode", None, []),
    ],
)
def test_a_change_to_a_value_that_goes_into_a_kernel_is_noticed(monkeypatch, changed, value, stale):
    monkeypatch.setattr(f"demilune.solver.{changed}", value)
    assert outdated() == stale


@pytest.mark.parametrize(
    "line",
    [
        "from demilune.solver.spider.encoding import encode",
        "from demilune.solver.spider.encoding import *",
        "from demilune.games.spider import Spider",
        "from demilune.games import spider",
        "import demilune.games.spider",
        "from kernels.redealing.state import play",
        "from ..redealing.state import play",
        "def late():\n    from tools.tune_spider import main",
    ],
)
def test_an_import_that_the_digest_cannot_cover_is_refused(root, line):
    (root / "kernels/spider/new.py").write_text(line)
    with pytest.raises(SystemExit, match=r"cannot cover|only constants"):
        digest("spider", root)


LLVM_EDITS = {
    "%sum = add nuw nsw i64 %a, 1": "%sum = add nuw i64 %a, 1",
    "call void @NRT_decref(ptr null)": "",
    "store ptr @.const.picklebuf.1, ptr %excinfo": "",
    "@table = internal constant i8 0": "@table = internal unnamed_addr constant i8 0",
    "declare i32 @wasm.memory.size.i32(i32)": "declare i32 @llvm.wasm.memory.size.i32(i32)",
}


def test_the_build_stops_if_any_edit_of_numbas_code_matches_nothing():
    assert edited("\n".join(LLVM_EDITS), "find") == "\n".join(LLVM_EDITS.values())
    for gone in LLVM_EDITS:
        with pytest.raises(SystemExit, match="Nothing in the LLVM code of the job find matches"):
            edited("\n".join(line for line in LLVM_EDITS if line != gone), "find")


def answers():
    """Of every short job that the coach asks for."""
    crescent, klondike, spider = (find_game(game, {}) for game in GAMES)
    wins = planned_wins(crescent, crescent.deal(1), range(3))
    return [
        search(crescent, crescent.deal(2), Budget(states=50_000)),
        wins,
        tidied(crescent, crescent.deal(1), wins[0]),
        [player_wins(rules, rules.deal(n), n) for rules in (klondike, spider) for n in range(1, 9)],
        [blind_plan(spider, spider.deal(n), frozenset()) for n in range(1, 4)],
    ]


@pytest.fixture
def instances(monkeypatch):
    """Give each new instance to a function, to tamper with."""

    def each(tamper):
        def instantiate(name):
            instance = wasmtime_host.WasmtimeInstance(name)
            tamper(instance)
            return instance

        kernel._idle.clear()
        _kept.clear()
        monkeypatch.setattr(kernel, "instantiate", instantiate)

    yield each
    kernel._idle.clear()


def test_a_short_job_does_not_mind_what_an_earlier_one_left_in_memory():
    expected = answers()
    spider_plan.cache_clear()
    for name in KERNELS:
        for idle in kernel._idle[name]:
            memory, store = idle._instance._memory, idle._instance._store
            memory.write(store, b"\xa5" * (memory.data_len(store) - HEAP), HEAP)
    assert answers() == expected


def test_threads_get_the_same_answers():
    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(lambda _: answers(), range(3))) == [answers()] * 3


def starve(instance):
    instance._store.set_limits(memory_size=HEAP + PAGE)


def derail(instance):
    """The request's length is made absurd, so that the job reads outside its memory."""
    write = instance.write
    instance.write = lambda address, data: write(REQUEST, b"\0\0\0\x08\0\0\0\0" * (len(data) // 8))


@pytest.mark.parametrize("game", GAMES)
def test_a_search_with_no_memory_is_unknown_and_the_next_one_works(game, instances, caplog):
    instances(starve)
    assert [solution[:2] for solution in solve_many([deal(game, 4)] * 2, jobs=1)] == [("unknown", ())] * 2
    assert caplog.messages == ["demilune: The solver ran out of memory. The verdict is unknown."] * 2
    instances(lambda _: None)
    assert solve(deal(game, 4)).verdict == "winnable"


def test_a_trap_is_never_taken_for_an_answer(instances, caplog, capsys, tmp_path):
    record = deal("crescent", 77)
    instances(derail)
    assert solve(record).verdict == "unknown"
    assert "The solver failed in its job find. This is a bug." in caplog.text
    for route in "hint", "verdict", "chances", "review":
        status, refusal = answer(route, json.dumps({"record": record.to_dict()}))
        assert (status, refusal["reason"], refusal["error"][:17]) == (503, "failed", "The solver failed")
    (tmp_path / "game.json").write_text(record.to_json())
    assert main(["hint", str(tmp_path / "game.json")]) == 1
    assert "The solver failed" in capsys.readouterr().err
    assert not any(kernel._idle.values())
    instances(lambda _: None)
    assert hint(record).verdict == "winnable"


def test_a_request_that_does_not_fit_is_refused():
    with Kernel("crescent") as crescent, pytest.raises(KernelFailure, match="too long"):
        crescent.run("trim", [0] * 128, False, [0] * 100_000)


def test_a_system_that_gives_no_addresses_gets_one_line():
    """Only Linux enforces the limit. Elsewhere the search goes ahead."""
    limit = "import resource; resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9));"
    limited = sys.platform == "linux"
    code = f"{limit * limited} from demilune.cli import main; exit(main(['solve', 'klondike', '4']))"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=300)
    line = "demilune: The solver ran out of memory, or met a limit on addresses such as ulimit -v.\n"
    assert (done.returncode, done.stderr) == ((1, line) if limited else (0, ""))


def test_a_program_that_holds_on_to_its_modules_ends_quietly():
    """As pytest does. Python then empties each module in turn, and wasmtime's may go first."""
    code = "import sys, demilune as d; d.hint(d.deal('klondike', 78)); sys.kept = [*sys.modules.values()]"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=300)
    assert (done.returncode, done.stderr) == (0, "")
