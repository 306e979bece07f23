"""A progress bar on standard error, for people only."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def progress_bar(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """Gives a function that shows how many are done. The bar leaves no trace."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield lambda _: None
        return
    from rich import progress  # Slow to import.
    from rich.console import Console

    counted = (progress.MofNCompleteColumn(), progress.TimeRemainingColumn())
    with progress.Progress(
        label,
        progress.BarColumn(),
        *(counted if total > 1 else [progress.TimeElapsedColumn()]),
        console=Console(stderr=True, soft_wrap=True),
        transient=True,
        redirect_stdout=bool(sys.stdout and sys.stdout.isatty()),  # So that results print above the bar.
    ) as bar:
        task = bar.add_task(label, total=total if total > 1 else None)
        yield lambda done: bar.update(task, completed=done)
