"""The `demilune` command. Each subcommand has a module of its own, and is listed here."""

import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from demilune.cli import build, deal, feedback, hint, replay, review, serve, solve, survey, terminal
from demilune.rules.errors import DemiluneError

FAILED, BAD_INPUT, INTERRUPTED = 1, 2, 130

app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    serve.serve,
    build.build,
    deal.deal,
    replay.replay,
    solve.solve,
    hint.hint,
    review.review,
    survey.survey,
    feedback.feedback,
):
    app.command()(command)


@app.callback(invoke_without_command=True)
def demilune(
    version: Annotated[bool, typer.Option("--version", help="Print the version and exit.")] = False,
) -> None:
    """Solitaire in your browser. With no command, serves the site and opens it."""
    if version:
        from importlib import metadata  # Slow to import.

        print(f"demilune {metadata.version('demilune')}")
        raise typer.Exit


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command and return its exit status."""
    terminal.tolerate_any_encoding()
    arguments = sys.argv[1:] if arguments is None else arguments
    if not arguments or (arguments[0].startswith("--") and arguments[0] not in ("--help", "--version")):
        arguments = ["serve", *arguments]
    try:
        status = app(arguments, prog_name="demilune", standalone_mode=False)
        print(end="", flush=True)  # A full disk or a closed pipe must fail here, not as Python exits.
    except DemiluneError as error:
        terminal.warn(str(error))
        return BAD_INPUT
    except typer.TyperException as error:
        terminal.warn(f"{error.format_message()} (See demilune --help.)")
        return BAD_INPUT
    except (KeyboardInterrupt, typer.Abort):
        return INTERRUPTED
    except MemoryError:
        terminal.warn("Out of memory. A search needs up to 200 MB, and each job has its own.")
        return FAILED
    except OSError as error:
        if not isinstance(error, BrokenPipeError):
            terminal.warn(": ".join(map(str, filter(None, [error.strerror or error, error.filename]))) + ".")
        sys.stdout = None  # Or Python tries the same write again as it exits.
        return FAILED
    return int(status or 0)
