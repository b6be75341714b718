"""Saved conversations and input history, in one SQLite file."""

import json
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from agent_cli import disk
from agent_cli.core.errors import AgentError, UsageError
from agent_cli.core.messages import Json, Message
from agent_cli.core.text import one_line

# Step N takes a store from version N to N + 1. A released step never changes.
MIGRATIONS = [
    (
        "CREATE TABLE sessions (id TEXT PRIMARY KEY, workspace TEXT NOT NULL, model TEXT NOT NULL,"
        " title TEXT NOT NULL, updated REAL NOT NULL)",
        "CREATE TABLE entries (id INTEGER PRIMARY KEY, session TEXT NOT NULL REFERENCES sessions "
        "ON DELETE CASCADE,"
        " role TEXT NOT NULL, content TEXT NOT NULL, extra TEXT NOT NULL)",
        "CREATE INDEX entries_by_session ON entries (session)",
        "CREATE TABLE inputs (id INTEGER PRIMARY KEY, session TEXT NOT NULL, text TEXT NOT NULL)",
        "CREATE VIRTUAL TABLE words USING fts5(content, content=entries, content_rowid=id)",
        "CREATE TRIGGER entry_added AFTER INSERT ON entries BEGIN"
        " INSERT INTO words (rowid, content) VALUES (new.id, new.content); END",
        "CREATE TRIGGER entry_deleted AFTER DELETE ON entries BEGIN"
        " INSERT INTO words (words, rowid, content) VALUES ('delete', old.id, old.content); END",
    ),
    (
        "CREATE TABLE shown (session TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,"
        " turn INTEGER NOT NULL, events TEXT NOT NULL, PRIMARY KEY (session, turn))",
    ),
]


@dataclass(frozen=True)
class Saved:
    id: str
    workspace: str
    model: str
    title: str
    updated: float


def _storable(text: object) -> str:
    """File names and broken model output can hold lone surrogates, which SQLite refuses."""
    return str(text).encode(errors="backslashreplace").decode()


class Store:
    def __init__(self, folder: Path | None) -> None:
        """Without a folder, nothing is written anywhere."""
        self.file = folder / "sessions.db" if folder else None
        with self._errors():
            if self.file:
                disk.private_dir(self.file.parent)
                os.close(os.open(self.file, os.O_CREAT | os.O_RDONLY, 0o600))
            self._db = sqlite3.connect(self.file or ":memory:", timeout=3, isolation_level=None)
            if self._version() > len(MIGRATIONS):
                raise AgentError(
                    f"{self.file} was written by a newer release. Upgrade agent, or start with --no-save."
                )
            self._db.executescript("PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON; PRAGMA synchronous=FULL")
            if self._version() < len(MIGRATIONS):
                self._migrate()

    def _version(self) -> int:
        return int(self._db.execute("PRAGMA user_version").fetchone()[0])

    def _migrate(self) -> None:
        for retries in range(50, -1, -1):  # SQLite does not wait for this lock by itself
            try:
                self._db.execute("PRAGMA journal_mode=WAL")
                break
            except sqlite3.OperationalError:
                if not retries:
                    raise
                time.sleep(0.02)
        with self._transaction():
            for statements in MIGRATIONS[self._version() :]:
                for statement in statements:
                    self._db.execute(statement)
            self._db.execute(f"PRAGMA user_version={len(MIGRATIONS)}")

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.OperationalError, OSError) as error:
            fix = (
                "Close the program that holds it"
                if "locked" in str(error)
                else "Check disk space and permissions"
            )
            raise AgentError(
                f"Cannot save to {self.file}: {error}. {fix} and try again, or start with --no-save."
            ) from error
        except (sqlite3.DatabaseError, json.JSONDecodeError) as error:
            raise AgentError(
                f"{self.file} is damaged ({error}) and was left as it is. Move it away to start afresh; "
                "`sqlite3 FILE .recover` can rescue its content."
            ) from error

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        with self._errors(), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            yield

    def _rows(self, query: str, *values: object) -> list[Any]:
        with self._errors():
            return self._db.execute(query, values).fetchall()

    def append(self, session: str, workspace: Path, model: str, *entries: Message) -> None:
        title = next(
            (one_line(_storable(entry.content), 80) for entry in entries if entry.role == "user"), ""
        )
        with self._transaction():
            self._db.execute(
                "INSERT INTO sessions VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET model = "
                "excluded.model,"
                " updated = excluded.updated, title = iif(title = '', excluded.title, title)",
                (session, _storable(workspace), model, title, time.time()),
            )
            for entry in entries:
                extra = {k: v for k, v in entry.as_json().items() if k not in ("role", "content")}
                row = (session, entry.role, _storable(entry.content), json.dumps(extra))
                self._db.execute("INSERT INTO entries VALUES (NULL, ?, ?, ?, ?)", row)

    def entries(self, session: str) -> list[Message]:
        rows = self._rows("SELECT role, content, extra FROM entries WHERE session = ? ORDER BY id", session)
        with self._errors():
            return [
                Message.from_json({"role": role, "content": text, **json.loads(extra)})
                for role, text, extra in rows
            ]

    def keep_shown(self, session: str, turn: int, events: list[Json]) -> None:
        self._rows("REPLACE INTO shown VALUES (?, ?, ?)", session, turn, json.dumps(events))

    def shown(self, session: str) -> dict[int, list[Json]]:
        rows = self._rows("SELECT turn, events FROM shown WHERE session = ?", session)
        with self._errors():
            return {turn: json.loads(events) for turn, events in rows}

    def recent(self, workspace: Path | None = None, limit: int = -1) -> list[Saved]:
        query = (
            "SELECT * FROM sessions WHERE workspace = coalesce(?, workspace) ORDER BY updated DESC LIMIT ?"
        )
        return [Saved(*row) for row in self._rows(query, workspace and _storable(workspace), limit)]

    def get(self, prefix: str) -> Saved:
        rows = self._rows(
            "SELECT * FROM sessions WHERE instr(id, ?) = 1 LIMIT 2", _storable(prefix).lower() or "-"
        )
        if len(rows) != 1:
            what = "More than one session starts" if rows else "No session starts"
            raise UsageError(f"{what} with {prefix!r}. `agent sessions list` shows them.")
        return Saved(*rows[0])

    def search(self, text: str, limit: int) -> list[tuple[Saved, str]]:
        """The latest sessions with a message that has all the words, each with a snippet."""
        words = " ".join('"' + word.replace('"', '""') + '"*' for word in _storable(text).split()) or '""'
        found = self._rows(
            "SELECT sessions.*, max(entries.id) FROM words JOIN entries ON entries.id = words.rowid "
            "JOIN sessions"
            " ON sessions.id = entries.session WHERE words MATCH ? GROUP BY session ORDER BY updated "
            "DESC LIMIT ?",
            words,
            limit,
        )
        snippet = "SELECT snippet(words, 0, '', '', '…', 14) FROM words WHERE words MATCH ? AND rowid = ?"
        return [(Saved(*row), self._rows(snippet, words, entry)[0][0]) for *row, entry in found]

    def delete(self, session: str) -> None:
        with self._transaction():
            self._db.execute("DELETE FROM sessions WHERE id = ?", (session,))
            self._db.execute("DELETE FROM inputs WHERE session = ?", (session,))
            # Otherwise the words would linger in the index and the log.
            self._db.execute("INSERT INTO words (words) VALUES ('optimize')")
        self._rows("PRAGMA wal_checkpoint(TRUNCATE)")

    def remember_input(self, session: str, text: str) -> None:
        self._rows("INSERT INTO inputs VALUES (NULL, ?, ?)", session, _storable(text))

    def inputs(self) -> list[str]:
        """Newest first."""
        return [text for (text,) in self._rows("SELECT text FROM inputs ORDER BY id DESC LIMIT 1000")]

    def check(self) -> None:
        with self._errors():
            if (verdict := self._db.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
                raise sqlite3.DatabaseError(verdict)

    def close(self) -> None:
        self._db.close()
