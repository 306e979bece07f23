"""A message as a player sends it."""

import re
from dataclasses import dataclass

from demilune.records.record import Record, final_position
from demilune.rules.errors import DemiluneError, quote
from demilune.rules.message import Message

LONGEST = {"message": 5000, "reply": 254, "token": 64}
_NAMES = {
    "message": Message("The message"),
    "reply": Message("The address for a reply"),
    "token": "The token",
}


@dataclass(frozen=True)
class Feedback:
    text: str
    reply: str = ""
    record: Record | None = None
    token: str = ""  # Chosen by the sender, and the same in every try at sending this message.


def read_message(request: object) -> Feedback:
    if not isinstance(request, dict):
        raise DemiluneError(f'A message is a JSON object with a "message", not {quote(request)}.')
    text, reply, token = (_read_text(field, request.get(field)) for field in LONGEST)
    if not text:
        raise DemiluneError(Message("The message is empty."))
    if reply and not re.search(r"\S@\S", reply):
        raise DemiluneError(
            Message("{value} is not an email address. Correct it, or leave it out.", value=quote(reply))
        )
    record = None
    if request.get("record") is not None:
        record = Record.from_dict(request["record"])
        final_position(record)
    return Feedback(text, reply, record, token)


def _read_text(field: str, value: object) -> str:
    if not isinstance(value, str | None):
        raise DemiluneError(f'"{field}" is text, not {quote(value)}.')
    text = re.sub(r"\r\n?", "\n", value or "").strip()
    if len(text) > LONGEST[field]:
        raise DemiluneError(
            Message(
                "{name} has {count:,} characters, and the most is {most:,}.",
                name=_NAMES[field],
                count=len(text),
                most=LONGEST[field],
            )
        )
    return re.sub(r"[\ud800-\udfff]", "\ufffd", text)  # Half of an emoji cannot be stored.
