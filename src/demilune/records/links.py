"""Links that hold a whole record. Their format is public, and never changes."""

import json
import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from urllib.parse import unquote

from demilune.records.record import Record
from demilune.rules.errors import UnreadableRecord, quote
from demilune.rules.message import Message

LONGEST_LINK = 200_000  # Room for a record of the most moves.


def position_link(record: Record) -> str:
    """The path that opens this record's last position. The record rides in the fragment."""
    compact = json.dumps(record.to_dict(), separators=(",", ":"))
    return f"/{record.game}#record={urlsafe_b64encode(compact.encode()).decode().rstrip('=')}"


def read_link(link: object) -> Record:
    """The record in a position link, which mail or chat may have escaped, wrapped or added to."""
    if not isinstance(link, str):
        raise UnreadableRecord(Message("A link is text, not {value}.", value=quote(link)))
    if len(link) > LONGEST_LINK:
        raise UnreadableRecord(
            Message("It is too long: a link has at most {most:,} characters.", most=LONGEST_LINK)
        )
    unwrapped = re.sub(r"[\s\u00ad\u200b\\]", "", unquote(unquote(link)))
    found = re.search(r"#record=([\w+/-]*)", unwrapped, re.ASCII | re.IGNORECASE)
    code = found[1] if found else ""
    # Whatever was stuck on the end decodes to noise after the JSON, so only the JSON is read.
    text = urlsafe_b64decode(code + "A" * (-len(code) % 4)).decode(errors="replace")
    try:
        data, _ = json.JSONDecoder().raw_decode(text)
    except (ValueError, RecursionError):
        raise UnreadableRecord(Message("It is damaged or cut short. Ask for the whole link again.")) from None
    return Record.from_dict(data)
