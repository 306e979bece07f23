"""Solving from Python: one record, many, and a survey."""

import itertools
import math
import os
import subprocess
import sys
from dataclasses import replace

import pytest

from demilune import DemiluneError, IllegalMove, Survey, deal, solve, solve_many, survey
from demilune.rules.position import DEAL, PAIR, Move
from demilune.solver import batch, criss_cross, process
from demilune.solver.search import UNKNOWN, Finding

RECORDS = [deal("criss-cross", number) for number in range(1, 11)]
either_way = pytest.mark.parametrize("jobs", [1, 2])


@pytest.fixture(autouse=True)
def workers(monkeypatch):
    """The processes that the test starts, on two cores. None may outlive it."""
    started = []

    class Watched(process.Process):
        def __init__(self, *arguments):
            super().__init__(*arguments)
            started.append(self._child)

    monkeypatch.setattr(batch, "cores", lambda: 2)
    monkeypatch.setattr(process, "Process", Watched)
    yield started
    assert all(child.poll() is not None for child in started)


def endless():
    return (deal("criss-cross", number) for number in itertools.count(1))


def test_many_records_are_solved_in_order_on_every_core(workers):
    assert [s[:2] for s in solve_many(RECORDS)] == [solve(record)[:2] for record in RECORDS]
    assert len(workers) == 2


def test_one_record_needs_no_worker(workers):
    assert len(list(solve_many(RECORDS[:1]))) == 1 and not workers


@either_way
def test_an_illegal_record_is_refused_in_its_turn(jobs):
    solutions = solve_many([*RECORDS[:3], replace(RECORDS[0], moves=("p1+waste",))], jobs=jobs)
    assert len(list(itertools.islice(solutions, 3))) == 3
    with pytest.raises(IllegalMove):
        next(solutions)


def test_closing_the_generator_ends_the_workers(workers):
    solutions = solve_many(endless())
    next(solutions)
    solutions.close()
    assert [child.poll() is None for child in workers] == [False, False]


def test_a_worker_that_dies_is_reported(workers):
    solutions = solve_many(endless())
    next(solutions)
    workers[0].kill()
    with pytest.raises(ChildProcessError, match="solver process died"):
        list(solutions)


def test_a_script_needs_no_main_guard(tmp_path):
    script = tmp_path / "odds.py"
    script.write_text(
        "import demilune\n"
        "demilune.solver.batch.cores = lambda: 2\n"
        "print(demilune.survey('criss-cross', range(1, 11)).winnable)\n"
        "left_open = demilune.solve_many([demilune.deal('criss-cross', 1)] * 1000)\n"
        "next(left_open)\n"
    )
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=300)
    assert (done.returncode, done.stdout, done.stderr) == (0, "3\n", "")


def test_criss_cross_is_solved_with_the_standard_library_alone():
    code = (
        "import sys; before = set(sys.modules); import demilune;"
        "demilune.survey('criss-cross', [1], jobs=1); print(*set(sys.modules) - before)"
    )
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    allowed = sys.stdlib_module_names - {"multiprocessing", "subprocess"}
    assert {module.partition(".")[0] for module in modules} - allowed == {"demilune"}


@either_way
def test_a_survey_shows_its_progress_and_can_be_stopped(jobs):
    seen = []
    found = survey(
        "criss-cross", range(1, 2**32), jobs=jobs, progress=seen.append, stop=lambda: len(seen) > 8
    )
    assert [so_far.deals for so_far in seen] == list(range(1, 10))
    assert found == seen[-1] and (found.winnable, found.unwinnable) == (3, 6)


def test_unknown_deals_are_named_but_a_stopped_search_is_not_counted(monkeypatch):
    searches = []

    def search(rules, position, budget):
        searches.append(position)
        budget.spend(1)
        return UNKNOWN

    monkeypatch.setattr(criss_cross, "search", search)
    assert survey("criss-cross", [8, 5, 6], jobs=1, stop=lambda: len(searches) == 3).unknown_deals == (8, 5)


@pytest.mark.parametrize(
    ("found", "interval"),
    [
        (Survey(), (0, 1)),
        (Survey(50, 50), (0.4038, 0.5962)),
        (Survey(10, 0), (0.7225, 1)),
        (Survey(0, 10), (0, 0.2775)),
        (Survey(5, 0, (1, 2, 3, 4, 5)), (0.2366, 1)),
    ],
)
def test_the_interval_is_wilsons_with_unknowns_against_each_bound(found, interval):
    assert found.interval == pytest.approx(interval, abs=5e-5)


@pytest.mark.parametrize(
    ("limits", "expected"),
    [
        ({}, (10, math.inf)),
        ({"states": 5}, (math.inf, 5)),
        ({"seconds": 2, "states": 5}, (2, 5)),
        ({"seconds": 10**400}, (math.inf, math.inf)),
    ],
)
def test_the_limits_reach_the_searcher(monkeypatch, limits, expected):
    budgets = []
    monkeypatch.setattr(
        criss_cross, "search", lambda rules, position, budget: budgets.append(budget) or UNKNOWN
    )
    solve(RECORDS[0], **limits)
    assert [(budget.seconds, budget.states) for budget in budgets] == [expected]


@pytest.mark.parametrize("line", [(), (DEAL,), (Move(PAIR, 0, 5),)])
def test_a_line_that_does_not_win_is_never_shown(monkeypatch, line):
    monkeypatch.setattr(criss_cross, "search", lambda *_: Finding("winnable", line))
    with pytest.raises(RuntimeError, match="does not win"):
        solve(RECORDS[0])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        *(({"seconds": bad}, "time limit") for bad in (0, -1, math.nan, "1", True)),
        ({"states": 0}, "states"),
        ({"jobs": 1.5}, "jobs"),
        ({"deals": "1-10"}, "range"),
        ({"deals": 10}, "range"),
        ({"deals": range(10)}, "not 0"),
        ({"deals": range(1, 10**30)}, "4,294,967,295"),
        ({"deals": [], "shuffles": 3}, "no option"),
    ],
)
def test_bad_arguments_are_refused(arguments, cause):
    with pytest.raises(DemiluneError, match=cause):
        survey("criss-cross", **{"deals": [1]} | arguments)


def test_a_worker_leaves_its_search_when_the_caller_is_gone(tmp_path):
    (tmp_path / "endless.py").write_text(
        "import time\ndef search(abandoned):\n    print('began', flush=True)\n    time.sleep(3600)"
    )
    command = [sys.executable, "-m", process.__name__, "endless:search"]
    with subprocess.Popen(command, cwd=tmp_path, stdin=subprocess.PIPE, stderr=subprocess.PIPE) as worker:
        try:
            os.write(worker.stdin.fileno(), b"[]\n")
            assert worker.stderr.readline().strip() == b"began"
            worker.stdin.close()  # As the system does when a caller dies.
            assert worker.wait(300) == 0
        finally:
            worker.kill()
