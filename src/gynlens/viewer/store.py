"""People's decisions, in SQLite beside the model's output. Rows are only ever added."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal, NamedTuple

from gynlens.errors import InputError

FORMAT_VERSION = 1
FILE = "review.sqlite"

Kind = Literal["agree", "call", "object", "note", "points", "read"]

_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS decisions (
    id INTEGER PRIMARY KEY, row INTEGER NOT NULL, image TEXT NOT NULL, reader TEXT NOT NULL,
    kind TEXT NOT NULL, object INTEGER, value TEXT NOT NULL, seconds REAL, at TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS by_row ON decisions (row);
CREATE INDEX IF NOT EXISTS by_reader ON decisions (reader);
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""


class Decided(NamedTuple):
    row: int
    image: str
    reader: str
    kind: Kind
    object: int | None  # Its place in the case's GeoJSON.
    value: Any
    seconds: float | None
    at: str


_COLUMNS = ", ".join(Decided._fields)


class Store:
    """Several threads and processes may use one at once."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE
        with self._connected() as database:
            (version,) = database.execute("PRAGMA user_version").fetchone()
            if version > FORMAT_VERSION:
                raise InputError(f"{self.path} was written by a newer gynlens. Upgrade gynlens.")
            if not version:
                database.executescript(_SCHEMA)

    def add(
        self,
        row: int,
        image: str,
        reader: str,
        kind: Kind,
        value: Any,
        item: int | None,
        seconds: float | None,
    ) -> None:
        """Returns only once the decision is on the disk."""
        now = datetime.now(UTC).isoformat(timespec="seconds")
        with self._connected() as database, database:
            database.execute(
                f"INSERT INTO decisions ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                Decided(row, image, reader, kind, item, json.dumps(value), seconds, now),
            )

    def decisions(self, row: int | None = None) -> list[Decided]:
        """Oldest first, of one case or of all."""
        query = f"SELECT {_COLUMNS} FROM decisions {'' if row is None else 'WHERE row = :row'} ORDER BY id"
        with self._connected() as database:
            stored = map(Decided._make, database.execute(query, {"row": row}))
            return [decided._replace(value=json.loads(decided.value)) for decided in stored]

    def spelling(self, reader: str) -> str:
        """As this reader first wrote her name, so that `ann` and `Ann` are one person."""
        with self._connected() as database:
            known = [name for (name,) in database.execute("SELECT DISTINCT reader FROM decisions")]
        return next((name for name in known if name.casefold() == reader.casefold()), reader)

    def is_of(self, images: Sequence[str | None]) -> bool:
        """Whether the decisions were made on these images, in this order."""
        return all(d.row < len(images) and images[d.row] == d.image for d in self.decisions())

    @contextmanager
    def _connected(self) -> Iterator[sqlite3.Connection]:
        try:
            # No write-ahead log, which is unsafe on the network drives that hospitals use.
            with closing(sqlite3.connect(self.path, timeout=30)) as database:
                database.execute("PRAGMA synchronous = EXTRA")
                yield database
        except sqlite3.DatabaseError as error:
            raise InputError(f"The decisions in {FILE} cannot be read or saved: {error}.") from error
