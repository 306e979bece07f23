"""Links that hold a whole record. Their format is public, and never changes."""

import json
from base64 import urlsafe_b64encode

from demilune.record import Record


def position_link(record: Record) -> str:
    """The path that opens this record's last position. The record rides in the fragment."""
    compact = json.dumps(record.to_dict(), separators=(",", ":"))
    return f"/{record.game}#record={urlsafe_b64encode(compact.encode()).decode().rstrip('=')}"
