"""The messages, in one SQLite file. Each call opens it afresh, so threads and servers can share it."""

import hashlib
import json
import sqlite3
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from demilune.feedback.message import Feedback
from demilune.rules.errors import DemiluneError

SCHEMA = 1
MOST_MESSAGES = 10_000
MOST_BYTES = 50 * 10**6
_PATIENCE = 5  # Seconds to wait for another writer.

# AUTOINCREMENT, so that a deleted message's number never comes to mean another.
_TABLE = """CREATE TABLE messages (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    fingerprint TEXT NOT NULL UNIQUE,
    received TEXT NOT NULL,
    message TEXT NOT NULL,
    reply TEXT,
    record TEXT
)"""
# A message that is sent again may gain a reply address or a record, but never loses one.
_STORE = """INSERT INTO messages (number, fingerprint, received, message, reply, record)
    VALUES ((SELECT number FROM messages WHERE fingerprint = :fingerprint),
        :fingerprint, :received, :message, :reply, :record)
    ON CONFLICT (number) DO UPDATE SET reply = coalesce(:reply, reply), record = coalesce(:record, record)"""
_USED_BYTES = """SELECT (page_count - freelist_count) * page_size
    FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""


class InboxError(DemiluneError):
    """The file cannot be used. The message is for the owner; `reason` is one word that anyone may see."""

    def __init__(self, message: str, reason: str) -> None:
        super().__init__(message)
        self.reason = reason


class Entry(NamedTuple):
    number: int
    received: str
    message: str
    reply: str | None
    record: str | None  # As JSON.


class Inbox:
    """Nothing is created until the first message is added."""

    def __init__(self, folder: Path) -> None:
        self.path = folder.expanduser().absolute() / "feedback.sqlite3"

    def add(self, message: Feedback) -> None:
        """Return only once the message is on the disk. Adding it again stores no second copy."""
        now = datetime.now(UTC)
        record = message.record.to_json() if message.record else None
        # A plain form sends no token, so the same fields on the same day count as the same message.
        sender = message.token or [str(now.date()), message.reply, record]
        row = {
            "fingerprint": hashlib.sha256(json.dumps([sender, message.text]).encode()).hexdigest(),
            "received": now.strftime("%Y-%m-%dT%H:%M:%SZ"),
            "message": message.text,
            "reply": message.reply or None,
            "record": record,
        }
        with self._transaction(writing=True, creating=True) as database:
            assert database
            database.execute(_STORE, row)
            count = _value(database, "SELECT count(*) FROM messages")
            if count > MOST_MESSAGES or _value(database, _USED_BYTES) > MOST_BYTES:
                raise InboxError(f"{self.path} is full. Make room with demilune feedback --delete.", "full")

    def entries(self, numbers: Collection[int] = ()) -> list[Entry]:
        """These messages, or else all of them, the oldest first."""
        with self._transaction() as database:
            return _select(database, numbers)

    def delete(self, numbers: Collection[int] = ()) -> int:
        """Delete these messages, or else all of them, and count them. One wrong number deletes none."""
        with self._transaction(writing=True) as database:
            doomed = [(entry.number,) for entry in _select(database, numbers)]
            if database:
                database.executemany("DELETE FROM messages WHERE number = ?", doomed)
            return len(doomed)

    @contextmanager
    def _transaction(
        self, *, writing: bool = False, creating: bool = False
    ) -> Iterator[sqlite3.Connection | None]:
        """The database, or None if it has yet to be created. An exception undoes every change."""
        try:
            if not self.path.exists():
                if not creating:
                    yield None
                    return
                self._create_file()
            with closing(sqlite3.connect(self.path, timeout=_PATIENCE, isolation_level=None)) as database:
                for pragma in "synchronous = EXTRA", "fullfsync = ON", "secure_delete = ON":
                    database.execute(f"PRAGMA {pragma}")
                database.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                yield database if self._has_table(database, creating) else None
                database.execute("COMMIT")
        except (OSError, sqlite3.Error) as error:
            cause = str(getattr(error, "strerror", None) or error).lower()
            raise InboxError(f"Cannot use {self.path}: {cause}.", "storage") from None

    def _create_file(self) -> None:
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # SQLite makes the file, since closing one that Python had opened would drop other threads' locks.
        sqlite3.connect(self.path).close()
        self.path.chmod(0o600)

    def _has_table(self, database: sqlite3.Connection, creating: bool) -> bool:
        version = _value(database, "PRAGMA user_version")
        if version > SCHEMA:
            raise InboxError(
                f"{self.path} comes from a newer Demilune (schema {version}; this one reads {SCHEMA}). "
                "It is untouched. Upgrade to use it.",
                "newer",
            )
        if not version and creating:
            database.execute(_TABLE)
            database.execute(f"PRAGMA user_version = {SCHEMA}")
        return bool(version) or creating


def _value(database: sqlite3.Connection, query: str) -> int:
    return int(database.execute(query).fetchone()[0])


def _select(database: sqlite3.Connection | None, numbers: Collection[int]) -> list[Entry]:
    query = f"SELECT {', '.join(Entry._fields)} FROM messages ORDER BY number"
    entries = [Entry(*row) for row in database.execute(query)] if database else []
    if missing := set(numbers) - {entry.number for entry in entries}:
        raise DemiluneError(f"There is no message {min(missing)}.")
    return [entry for entry in entries if not numbers or entry.number in numbers]
