"""`demilune feedback`: what players have written."""

import json
import re
from pathlib import Path
from typing import Annotated

import typer

from demilune.cli.listening import LOOPBACK
from demilune.cli.serve import DEFAULT_PORT, Data
from demilune.cli.terminal import counted, inert
from demilune.feedback.inbox import Entry, Inbox
from demilune.folders import data_folder
from demilune.records.links import position_link
from demilune.records.record import Record
from demilune.rules.errors import DemiluneError, quote

SERVICE_DATA = Path("/var/lib/demilune")  # Where the sample systemd unit keeps them.

Numbers = Annotated[list[int] | None, typer.Argument(metavar="[NUMBER]...", help="Only these messages.")]
Export = Annotated[bool, typer.Option("--json", help="Export: print one line of JSON for each message.")]
Delete = Annotated[bool, typer.Option("--delete", help="Delete the numbered messages.")]
Everything = Annotated[bool, typer.Option("--all", help="With --delete, delete every message.")]
SiteAddress = Annotated[
    str, typer.Option(metavar="URL", envvar="DEMILUNE_SITE", help="The site's address, for links to games.")
]


def feedback(
    numbers: Numbers = None,
    as_json: Export = False,
    delete: Delete = False,
    everything: Everything = False,
    site: SiteAddress = f"http://{LOOPBACK}:{DEFAULT_PORT}",
    data: Data = None,
) -> None:
    """List, export or delete the messages that players have sent."""
    inbox = Inbox(data) if data else _usual_inbox()
    if numbers and everything:
        raise DemiluneError("Give either numbers or --all, not both.")
    if delete:
        if as_json:
            raise DemiluneError("Export with --json first, and then --delete.")
        if not numbers and not everything:
            raise DemiluneError("Say which messages to delete: their numbers, or --all.")
        print(f"Deleted {counted(inbox.delete(numbers or ()), 'message')}.")
        return
    site = site.strip().rstrip("/")
    if not re.fullmatch(r"https?://[^\s?#]+", site, re.IGNORECASE):
        raise DemiluneError(f"The site's address is like https://example.org, not {quote(site)}.")
    entries = inbox.entries(numbers or ())
    for entry in entries:
        print(_exported(entry, site) if as_json else _listed(entry, site))
    if not as_json:
        print(inert(f"{counted(len(entries), 'message')} in {inbox.path}"))


def _usual_inbox() -> Inbox:
    """The user's inbox, or the systemd service's if the user has none."""
    own = Inbox(data_folder())
    return Inbox(SERVICE_DATA) if SERVICE_DATA.is_dir() and not own.path.exists() else own


def _link(entry: Entry, site: str) -> str | None:
    try:
        return entry.record and site + position_link(Record.from_dict(json.loads(entry.record)))
    except DemiluneError:  # A game that only a newer Demilune knows. The export still holds its record.
        return None


def _exported(entry: Entry, site: str) -> str:
    record = entry.record and json.loads(entry.record)
    return json.dumps(entry._asdict() | {"record": record, "link": _link(entry, site)})


def _listed(entry: Entry, site: str) -> str:
    lines = [f"Message {entry.number}, {entry.received.replace('T', ' ').replace('Z', ' UTC')}"]
    if entry.reply:
        lines.append(f"Reply to: {entry.reply}")
    if entry.record:
        lines.append(f"Game: {_link(entry, site) or 'one that this Demilune cannot read'}")
    # Marked, so that no line of a message can pass for one of the lines above.
    lines += [f"> {line}" for line in entry.message.expandtabs(4).split("\n")]
    return "".join(f"{inert(line)}\n" for line in lines)
