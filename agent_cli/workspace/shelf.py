"""The index's tables: each file's text, and its passages with their words and vectors."""

import json
import sqlite3
import struct
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import astuple, dataclass, replace
from heapq import nsmallest
from pathlib import Path

from agent_cli.workspace.meanings import Vector
from agent_cli.workspace.passages import Passage
from agent_cli.workspace.words import spaced

_SHIFT = 24  # a passage's row is its file's number, then its own
_COMMON = 2000  # passages: a word that is in more only sorts those that rarer words found
_SCHEMA = """
PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON;
CREATE TABLE IF NOT EXISTS files(number INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT UNIQUE,
    version, most, parts, fault);
CREATE TABLE IF NOT EXISTS texts(number INTEGER PRIMARY KEY, text);
CREATE TABLE IF NOT EXISTS passages(row INTEGER PRIMARY KEY, file, first, text, under, signs, vector);
CREATE INDEX IF NOT EXISTS signs ON passages(signs);
CREATE VIRTUAL TABLE IF NOT EXISTS words USING fts5(file, under, body, content = '',
    tokenize = 'porter unicode61 remove_diacritics 2');
"""
_PASSAGE = "SELECT file, first, text, under, row FROM passages"
_ONE_OF = "IN (SELECT value FROM json_each(?))"


@dataclass(frozen=True)
class Entry:
    number: int
    version: str
    most: int
    """The characters at which it was cut, or 0 if it is whole."""
    parts: int
    fault: str
    """Why it could not be read."""

    @property
    def rows(self) -> range:
        return range(self.number << _SHIFT, (self.number << _SHIFT) + self.parts)


class Shelf:
    """Several programs may share one file."""

    def __init__(self, file: Path | None) -> None:
        self._db = sqlite3.connect(file or ":memory:", check_same_thread=False)
        self._db.executescript(_SCHEMA)
        self.entries: dict[str, Entry] = {}
        self._signs: dict[int, int] | None = None
        self._seen = -1

    def close(self) -> None:
        self._db.close()

    def catch_up(self) -> None:
        """With what other programs have written."""
        if (now := self._db.execute("PRAGMA data_version").fetchone()[0]) != self._seen:
            found = self._db.execute("SELECT key, number, version, most, parts, fault FROM files")
            self.entries, self._signs, self._seen = {key: Entry(*rest) for key, *rest in found}, None, now

    def put(self, key: str, entry: Entry, text: str, passages: Sequence[Passage], *, prose: bool) -> None:
        """Only prose waits for vectors. A passage that has not changed keeps its own."""
        with self._db:
            kept = self._remove(key)
            adding = "INSERT INTO files VALUES (NULL, ?, ?, ?, ?, ?)"
            number = self._db.execute(adding, (key, *astuple(entry)[1:])).lastrowid
            entry = replace(entry, number=number or 0)
            self._db.execute("INSERT INTO texts VALUES (?, ?)", (number, text))
            none = (None if prose and text.strip() else b"", None)
            parts = [*zip(entry.rows, passages, strict=True)]
            rows = [
                (n, p.file, p.first, p.text, p.under, *kept.get((p.under, p.text), none)) for n, p in parts
            ]
            self._db.executemany("INSERT INTO passages VALUES (?, ?, ?, ?, ?, ?, ?)", rows)
            self._db.executemany(
                "INSERT INTO words(rowid, file, under, body) VALUES (?, ?, ?, ?)",
                ((row, *map(spaced, (p.file, p.under, p.text))) for row, p in parts),
            )
        self.entries[key] = entry
        self._note_signs((row, kept.get((p.under, p.text), none)[0]) for row, p in parts)

    def remove(self, keys: Iterable[str]) -> None:
        with self._db:
            for key in keys:
                self._remove(key)

    def _remove(self, key: str) -> dict[tuple[str, str], tuple[bytes, bytes]]:
        self.entries.pop(key, None)
        self._db.execute("DELETE FROM texts WHERE number IN (SELECT number FROM files WHERE key = ?)", (key,))
        if not (found := self._db.execute("SELECT number FROM files WHERE key = ?", (key,)).fetchone()):
            return {}
        own, rows = "FROM passages WHERE row >= ? AND row < ?", (found[0] << _SHIFT, found[0] + 1 << _SHIFT)
        gone = self._db.execute(f"SELECT * {own}", rows).fetchall()
        self._db.execute(f"DELETE {own}", rows)
        self._db.execute("DELETE FROM files WHERE key = ?", (key,))
        self._db.executemany(
            "INSERT INTO words(words, rowid, file, under, body) VALUES ('delete', ?, ?, ?, ?)",
            ((row, *map(spaced, (file, under, text))) for row, file, _, text, under, *_ in gone),
        )
        return {(under, text): (signs, vector) for *_, text, under, signs, vector in gone if vector}

    def text(self, key: str) -> str:
        query = "SELECT text FROM texts JOIN files USING (number) WHERE key = ?"
        return str((self._db.execute(query, (key,)).fetchone() or [""])[0])

    def passages(self, rows: Iterable[int]) -> list[Passage]:
        found = self._db.execute(f"{_PASSAGE} WHERE row {_ONE_OF} ORDER BY row", (json.dumps([*rows]),))
        return [Passage(*fields) for fields in found]

    def occurrences(self, term: str) -> int:
        """Counted only as far as it matters."""
        query = f"SELECT COUNT(*) FROM (SELECT 1 FROM words WHERE words MATCH ? LIMIT {_COMMON + 1})"
        return int(self._db.execute(query, (f'"{term}"',)).fetchone()[0])

    def scores(self, terms: Sequence[tuple[str, float]], among: Collection[Entry]) -> Counter[int]:
        """BM25 for each passage of those files that holds any of the weighted terms."""
        numbers, scores = {entry.number for entry in among}, Counter[int]()
        few = sum(entry.parts for entry in among) <= _COMMON
        likely = json.dumps([row for entry in among for row in entry.rows]) if few else ""
        query = "SELECT rowid, -bm25(words, 1.5, 1, 1) FROM words WHERE words MATCH ?"
        counts = {term: 0 if few else self.occurrences(term) for term, _ in terms}
        for term, weight in sorted(terms, key=lambda pair: (counts[pair[0]], -pair[1])):
            if not few and not counts[term]:
                continue
            if counts[term] > _COMMON and scores and not likely:
                likely = json.dumps([row for row, _ in scores.most_common(_COMMON)])
            # The plus keeps SQLite from searching anew for each row.
            found = (
                self._db.execute(f"{query} AND +rowid {_ONE_OF}", (f'"{term}"', likely))
                if likely
                else self._db.execute(query, (f'"{term}"',))
            )
            scores.update({row: weight * score for row, score in found if row >> _SHIFT in numbers})
        return scores

    def waiting(self) -> int:
        return int(self._db.execute("SELECT COUNT(*) FROM passages WHERE signs IS NULL").fetchone()[0])

    def without_vector(self, among: Collection[Entry] | None) -> Iterator[int]:
        numbers = None if among is None else {entry.number for entry in among}
        for [row] in self._db.execute("SELECT row FROM passages WHERE signs IS NULL ORDER BY row"):
            if numbers is None or row >> _SHIFT in numbers:
                yield row

    def learn(self, vectors: Mapping[int, Vector]) -> None:
        rows = [(_signs(v), struct.pack(f"{len(v)}e", *v), row) for row, v in vectors.items()]
        with self._db:
            self._db.executemany("UPDATE passages SET signs = ?, vector = ? WHERE row = ?", rows)
        self._note_signs((row, signs) for signs, _, row in rows)

    def nearest(self, vector: Vector, among: Collection[Entry], most: int) -> list[int]:
        """By the signs of their vectors alone, which takes a thousandth of the time."""
        if self._signs is None:
            stored = self._db.execute("SELECT row, signs FROM passages WHERE signs > x''")
            self._signs = {row: int.from_bytes(signs) for row, signs in stored}
        wanted, numbers = int.from_bytes(_signs(vector)), {entry.number for entry in among}
        apart = (
            ((x ^ wanted).bit_count(), row) for row, x in self._signs.items() if row >> _SHIFT in numbers
        )
        return [row for _, row in nsmallest(most, apart)]

    def vectors(self, rows: Iterable[int]) -> dict[int, Vector]:
        found = self._db.execute(
            f"SELECT row, vector FROM passages WHERE row {_ONE_OF}", (json.dumps([*rows]),)
        )
        return {row: struct.unpack(f"{len(data) // 2}e", data) for row, data in found if data}

    def _note_signs(self, rows: Iterable[tuple[int, bytes | None]]) -> None:
        if self._signs is not None:
            self._signs |= {row: int.from_bytes(signs) for row, signs in rows if signs}


def _signs(vector: Vector) -> bytes:
    return int("".join("1" if x > 0 else "0" for x in vector), 2).to_bytes((len(vector) + 7) // 8)
