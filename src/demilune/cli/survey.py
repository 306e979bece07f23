"""`demilune survey`: how often a game can be won."""

import json
import math
import re
from typing import Annotated, Any

import typer

import demilune
from demilune import Record, Survey
from demilune.cli.inputs import GameName, Jobs, Seconds, Settings, States, new_record
from demilune.cli.progress import progress_bar
from demilune.cli.terminal import counted, warn
from demilune.records.record import rules_of
from demilune.rules.cards import plain
from demilune.rules.errors import DemiluneError, quote
from demilune.rules.options import whole_number
from demilune.rules.shuffle import LAST_DEAL

_MOST_NAMED = 20

Deals = Annotated[str, typer.Option(metavar="FIRST-LAST", help="The deals to solve, such as 1-1000.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one line of JSON.")]


def survey(
    game: GameName,
    deals: Deals,
    settings: Settings = None,
    seconds: Seconds = None,
    states: States = None,
    jobs: Jobs = None,
    as_json: AsJson = False,
) -> None:
    """Solve a range of deals and say how often the game can be won."""
    numbers = _read_deals(deals)
    first = new_record(game, str(numbers[0]), settings)
    found = Survey()

    def keep(so_far: Survey) -> None:
        nonlocal found
        found = so_far
        show(found.deals)

    report = _json if as_json else in_words
    try:
        with progress_bar("Surveying", len(numbers)) as show:
            options: dict[str, Any] = dict(first.options)
            demilune.survey(
                first.game, numbers, seconds=seconds, states=states, jobs=jobs, progress=keep, **options
            )
    except (KeyboardInterrupt, ChildProcessError):
        print(report(first, numbers, found), flush=True)
        warn(f"Stopped after {found.deals:,} of {counted(len(numbers), 'deal')}.")
        raise
    print(report(first, numbers, found))


def _read_deals(text: str) -> range:
    """
    >>> _read_deals("1 – 10,000"), _read_deals("5..6"), _read_deals("7")
    (range(1, 10001), range(5, 7), range(7, 8))
    """
    ends = [whole_number(end) for end in re.split(r"[-‐-—−]|\.\.", plain(text), maxsplit=1)]
    first, last = ends[0], ends[-1]
    if first is None or last is None:
        raise DemiluneError(f"--deals is a range such as 1-1000, not {quote(text)}.")
    if first > last:
        raise DemiluneError(f"--deals runs from the lower number to the higher, so write {last}-{first}.")
    if first < 1 or last > LAST_DEAL:
        raise DemiluneError(f"--deals must lie between 1 and {LAST_DEAL:,}, unlike {quote(text)}.")
    return range(first, last + 1)


def _json(first: Record, numbers: range, found: Survey) -> str:
    fields = ("deals", "winnable", "unwinnable", "unknown", "interval", "unknown_deals")
    return json.dumps(
        {"game": first.game, "options": dict(first.options), "first": first.deal}
        | {field: getattr(found, field) for field in fields}
        | {"seconds": round(found.seconds, 6), "complete": found.deals == len(numbers)}
    )


def in_words(first: Record, numbers: range, found: Survey) -> str:
    options = " ".join(f"{name}={value}".lower() for name, value in first.options.items())
    if not found.deals:
        return "No deal was finished."
    lines = [f"{rules_of(first).title}, deals {numbers[0]}-{numbers[found.deals - 1]}  {options}".strip(), ""]
    for verdict in "winnable", "unwinnable", "unknown":
        count = getattr(found, verdict)
        lines.append(f"  {verdict:<11}{count:>9,}{count / found.deals:>9.2%}")
    # Rounded outwards, so that 100% is never claimed as a lower bound.
    low, high = math.floor(found.interval[0] * 10**4) / 10**4, math.ceil(found.interval[1] * 10**4) / 10**4
    lines += ["", f"With every card known, {low:.2%} to {high:.2%} of deals can be won (95% confidence)."]
    if found.unknown:
        more = f" and {found.unknown - _MOST_NAMED:,} more" if found.unknown > _MOST_NAMED else ""
        lines.append(f"Unknown: {', '.join(map(str, found.unknown_deals[:_MOST_NAMED]))}{more}.")
    return "\n".join([*lines, f"The searches took {found.seconds:,.1f} s of CPU time."])
