"""The workspace's passages, to find by words and by meaning. It follows changes, and is only a cache."""

import os
import shutil
import sqlite3
import threading
import time
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import wraps
from heapq import nlargest
from itertools import islice, pairwise
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from agent_cli.core.errors import ToolError
from agent_cli.core.threads import checkpoint
from agent_cli.core.transcript import is_export
from agent_cli.workspace import content
from agent_cli.workspace.documents.formats import BINARY, DOCUMENTS, MARKUP, SHEETS, suffix
from agent_cli.workspace.meanings import Vector, likeness
from agent_cli.workspace.passages import Passage, is_prose, split
from agent_cli.workspace.paths import Workspace
from agent_cli.workspace.secrets import is_secret, mask
from agent_cli.workspace.shelf import Entry, Shelf
from agent_cli.workspace.tables.formats import is_table
from agent_cli.workspace.words import weights

_SECONDS = 3
_PARSING = 5  # seconds for a document that nobody named, while the user waits
_DATA, _PROSE, _NAMED = 300_000, 5_000_000, 20_000_000  # characters to take of a file
_ROUGHLY, _NEAREST = 400, 40
_SOURCE, _HURRIED = "//source", "hurried"
P = ParamSpec("P")
T = TypeVar("T")


@dataclass(frozen=True)
class Hit:
    passage: Passage
    score: float


def _shelved(method: Callable[Concatenate["Index", P], T]) -> Callable[Concatenate["Index", P], T]:
    """For one thread at a time. If the cache is damaged or its disk is full, memory takes its place."""

    @wraps(method)
    def guarded(index: "Index", /, *arguments: P.args, **options: P.kwargs) -> T:
        with index._lock:
            try:
                return method(index, *arguments, **options)
            except sqlite3.DatabaseError as error:
                index._give_up_cache(error)
                return method(index, *arguments, **options)

    return guarded


class Index:
    def __init__(self, workspace: Workspace, cache: Callable[[], Path] | None = None) -> None:
        """`cache` gives a private folder to keep it in, when it is first needed."""
        self._workspace, self._cache = workspace, cache
        self._lock = threading.RLock()
        self._shelves: dict[bool, Shelf] = {}
        self._private: set[str] = set()
        """The files that stay in memory: those that are secrets by name, and input that was set aside."""
        self._markup: set[str] = set()
        self._source = False
        self._run = os.urandom(4).hex()

    def _shelf(self, *, private: bool = False) -> Shelf:
        if private not in self._shelves:
            file = None
            with suppress(OSError):
                file = self._cache() / "index.db" if self._cache and not private else None
            self._shelves[private] = Shelf(file)
            self._shelves[private].catch_up()
        return self._shelves[private]

    def _give_up_cache(self, error: sqlite3.DatabaseError) -> None:
        cache, self._cache = self._cache, None
        names = [key.removesuffix(_SOURCE) for key in self._shelves.pop(False, Shelf(None)).entries]
        if cache and "locked" not in str(error):
            shutil.rmtree(cache(), ignore_errors=True)
        self.update(names)

    def close(self) -> None:
        with self._lock:
            self._cache = None
            while self._shelves:
                self._shelves.popitem()[1].close()

    def _key(self, file: str) -> str:
        return file + _SOURCE if self._source and file in self._markup else file

    def _entry(self, file: str) -> Entry | None:
        return self._shelf(private=file in self._private).entries.get(self._key(file))

    def _entries(self, among: Collection[str]) -> dict[Shelf, list[Entry]]:
        found, wanted = {}, {*among}
        for private, files in ((False, wanted - self._private), (True, wanted & self._private)):
            if files:
                shelf = self._shelf(private=private)
                keys = map(self._key, files) if self._source else files
                found[shelf] = [*filter(None, map(shelf.entries.get, keys))]
        return found

    def update(self, files: Sequence[str], *, named: bool = False, seconds: float = _SECONDS) -> int:
        """Take in these files, in this order. Returns how many there was no time for."""
        stale, deadline = self.stale(files, named=named), time.monotonic() + seconds
        for done, file in enumerate(stale):
            if not named and time.monotonic() > deadline:
                return len(stale) - done
            self.take(file, named=named, seconds=0 if named else _PARSING)
        return 0

    @_shelved
    def stale(self, files: Sequence[str], *, named: bool = False, patient: bool = False) -> list[str]:
        """Those to take in. One that could not be read is tried again by whoever has more time."""
        if not files:
            return []
        self._shelf().catch_up()
        self._markup.update(file for file in files if file.lower().endswith(MARKUP))

        def is_fresh(file: str) -> bool:
            if not (entry := self._entry(file)) or (entry.fault and named):
                return False
            version, _, run = entry.version.partition(" ")
            if version != self._version(file) or run not in ("", self._run, "" if patient else _HURRIED):
                return False
            return not entry.most or entry.most >= _most(file, named=named)

        return [file for file in files if not is_fresh(file)]

    def _version(self, file: str) -> str:
        try:
            info = os.stat(self._workspace.located(file))
        except OSError:
            return ""
        return f"{info.st_ino}:{info.st_size}:{info.st_mtime_ns}:{info.st_ctime_ns}"

    def take(self, file: str, *, named: bool = False, seconds: float = 0) -> None:
        checkpoint()
        path, version, most = self._workspace.path(file), self._version(file), _most(file, named=named)
        key, fault = self._key(file), ""
        try:
            read, whole = content.start(path, most, source=key != file, seconds=seconds)
        except (OSError, ToolError) as error:
            read, whole, fault = "", True, str(error)
        # An export repeats old answers and undone values, so it is a source only once it has been named.
        if (exported := is_export(read)) and not named:
            read, whole, exported = "", False, False
        text = mask(read)
        # Only this run can edit around its own masks.
        if exported or (text != read and suffix(file) not in BINARY):
            version += f" {self._run}"
        elif fault and seconds:
            version += f" {_HURRIED}"
        if is_secret(file) or is_secret(path.resolve()) or path.parent == self._workspace.aside:
            self._private.add(file)
        passages = split(file, text) or [Passage(file, 1, "")]
        self._put(file, key, Entry(0, version, 0 if whole else most, len(passages), fault), text, passages)

    @_shelved
    def _put(self, file: str, key: str, entry: Entry, text: str, passages: list[Passage]) -> None:
        prose = not (is_table(file) and len(passages) > 4)
        self._shelf(private=file in self._private).put(key, entry, text, passages, prose=prose)

    @_shelved
    def keep_only(self, files: Collection[str]) -> None:
        """Forget the files that are gone."""
        shelf, kept = self._shelf(), {*files}
        gone = (key for key in [*shelf.entries] if key.removesuffix(_SOURCE) not in kept)
        shelf.remove(key for key in gone if not self._version(key.removesuffix(_SOURCE)))

    def show(self, *, source: bool) -> bool:
        """Hold web pages and mail as their markup, or as their text. True if that changes anything."""
        changes, self._source = source != self._source and bool(self._markup), source
        if changes:
            self.update(sorted(self._markup - self._private))
        return changes

    def show_text(self) -> None:
        """As it is between turns."""
        self._source = False

    @_shelved
    def search(self, text: str, among: Collection[str], most: int = 40) -> list[Hit]:
        """The best passages of those files. Neighbouring words count again when they are found together."""
        said = [*weights(text).items()]
        terms = [*said, *((f"{a} {b}", (x + y) / 4) for (a, x), (b, y) in pairwise(said))]
        hits = []
        for shelf, entries in self._entries(among).items():
            scores = dict(shelf.scores(terms, entries).most_common(most))
            hits += [Hit(passage, scores[passage.row]) for passage in shelf.passages(scores)]
        return sorted(hits, key=lambda hit: (-hit.score, hit.passage.file))[:most]

    @_shelved
    def like(self, vector: Vector, among: Collection[str], also: Sequence[Passage]) -> dict[Passage, float]:
        """The likeness of the nearest passages of those files, and of the others, if they have vectors."""
        found: dict[Passage, float] = {}
        for shelf, entries in self._entries(among).items():
            wanted = {part.row for part in also if self._shelf(private=part.file in self._private) is shelf}
            vectors = shelf.vectors({*shelf.nearest(vector, entries, _ROUGHLY), *wanted})
            alike = {row: likeness(vector, other) for row, other in vectors.items()}
            best = {*nlargest(_NEAREST, alike, key=alike.__getitem__), *(wanted & alike.keys())}
            found |= {passage: alike[passage.row] for passage in shelf.passages(best)}
        return found

    @_shelved
    def without_vector(
        self, among: Collection[str] | None, most: int, first: Sequence[Passage] = ()
    ) -> list[Passage]:
        """Up to `most` passages, besides those of `first` that have none."""
        found = []
        shelves = {self._shelf(): None} if among is None else self._entries(among)
        for shelf, entries in shelves.items():
            rows = [*islice(shelf.without_vector(entries), most)]
            if len(rows) == most:
                rows += {part.row for part in first} - shelf.vectors(part.row for part in first).keys()
            found += shelf.passages(rows)
        return found

    @_shelved
    def waiting(self) -> int:
        """How many passages have no vector yet."""
        return self._shelf().waiting()

    @_shelved
    def learn(self, vectors: Sequence[tuple[Passage, Vector]]) -> None:
        for private in {part.file in self._private for part, _ in vectors}:
            own = {part.row: vector for part, vector in vectors if (part.file in self._private) == private}
            self._shelf(private=private).learn(own)

    @_shelved
    def known_share(self, text: str) -> float:
        """How many of the text's words occur at all. Few do when it is in another language."""
        said = [word for word in weights(text) if word.isalpha() and len(word) > 1]
        return sum(bool(self._shelf().occurrences(word)) for word in said) / len(said) if said else 1

    @_shelved
    def text(self, file: str) -> str:
        """As it was taken in, with secrets masked."""
        return self._shelf(private=file in self._private).text(self._key(file))

    @_shelved
    def parsed(self, path: str) -> str | None:
        """All the text of a document as it is now, if an earlier run has parsed it and masked nothing."""
        entry = self._shelf().entries.get(file := self._workspace.name(path))
        if not entry or entry.most or entry.fault or entry.version != self._version(file):
            return None
        return None if "[secret:" in (text := self._shelf().text(file)) else text

    @_shelved
    def fault(self, file: str) -> str:
        """Why it could not be taken in."""
        return entry.fault if (entry := self._entry(file)) else ""

    @_shelved
    def unread(self, files: Sequence[str]) -> list[str]:
        """The documents among them that could not be taken in."""
        return [file for file in files if (e := self._entry(file)) and e.fault and suffix(file) in DOCUMENTS]

    @_shelved
    def is_cut(self, file: str) -> bool:
        return bool((entry := self._entry(file)) and entry.most)

    @_shelved
    def passages(self, file: str) -> list[Passage]:
        entry = self._entry(file)
        return self._shelf(private=file in self._private).passages(entry.rows) if entry else []


def _most(file: str, *, named: bool) -> int:
    return _NAMED if named else _PROSE if is_prose(file) and suffix(file) not in SHEETS else _DATA
