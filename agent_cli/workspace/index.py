"""Word search over the workspace's passages. It lives in memory, and follows changes."""

import os
import re
import sqlite3
import threading
import time
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise

from agent_cli.core.errors import ToolError
from agent_cli.workspace import content
from agent_cli.workspace.documents.formats import DOCUMENTS, MARKUP, suffix
from agent_cli.workspace.passages import Passage, split
from agent_cli.workspace.paths import Workspace
from agent_cli.workspace.secrets import mask

_SECONDS = 3
_PARSING = 5  # seconds for a document that nobody named
_UNNAMED = 300_000  # characters to index of a file that nobody named: more is data, not prose
_NAMED = 20_000_000
_MOST_WORDS = 64
_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])")
_UNSPACED = re.compile(r"[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+")


def _spaced(text: str) -> str:
    """With the words of identifiers apart, and scripts that have no spaces as pairs of characters."""

    def pairs(run: re.Match[str]) -> str:
        return " " + " ".join(run[0][i : i + 2] for i in range(max(len(run[0]) - 1, 1))) + " "

    return _CAMEL.sub(" ", text if text.isascii() else _UNSPACED.sub(pairs, text))


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", _spaced(text).lower())


def weights(text: str) -> dict[str, float]:
    """How much each word tells. A small folder cannot show that "the" is common, but its length does."""
    found: dict[str, float] = {}
    for word in re.findall(r"[^\W_]+", _spaced(text))[:_MOST_WORDS]:
        marked = not word.isascii() or not word.isalpha() or (len(word) > 1 and word.isupper())
        weight = 1 if marked else min(max(len(word) - 2, 0.5) / 4, 1)
        found[word.lower()] = weight * (1.5 if found and len(word) > 2 and word.istitle() else 1)
    return found


@dataclass(frozen=True)
class Hit:
    passage: Passage
    score: float


def _grows(file: str) -> bool:
    """Whether its text may be longer than its bytes."""
    return suffix(file) in (*DOCUMENTS, ".gz")


class Index:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._lock = threading.Lock()
        self._passages: dict[int, Passage] = {}
        self._files: dict[str, tuple[tuple[int, int, int], range]] = {}
        self._texts: dict[str, str] = {}
        self._faults: dict[str, str] = {}
        self._source = False
        self._next = 1
        self._db = sqlite3.connect(":memory:", check_same_thread=False)
        self._db.execute(
            "CREATE VIRTUAL TABLE parts USING fts5(file, under, body, "
            "tokenize = 'porter unicode61 remove_diacritics 2')"
        )

    def update(self, files: Sequence[str], *, named: bool = False) -> int:
        """Take in these files, in this order. Returns how many there was no time for."""
        deadline = time.monotonic() + _SECONDS
        with self._lock:
            for done, file in enumerate(files):
                if not named and time.monotonic() > deadline:
                    return sum(name not in self._files for name in files[done:])
                self._take(file, _NAMED if named else _UNNAMED)
        return 0

    def show(self, *, source: bool) -> None:
        """Hold web pages and mail as their markup, which an edit needs, or as their text."""
        with self._lock:
            if source != self._source:
                self._source = source
                for file, ((*_, most), rows) in [*self._files.items()]:
                    if suffix(file) in MARKUP:
                        self._files[file] = (0, 0, 0), rows
                        self._take(file, _NAMED if most > _UNNAMED else _UNNAMED)

    def _take(self, file: str, most: int) -> None:
        path = self._workspace.path(file)
        known, rows = self._files.get(file, ((0, 0, 0), range(0)))
        try:
            info = os.stat(path)
            version = (info.st_ctime_ns, info.st_size, most if _grows(file) else min(most, info.st_size))
            if known[:2] == version[:2] and known[2] >= version[2]:
                return
            seconds = _PARSING if most == _UNNAMED else 0
            text, self._faults[file] = (
                mask(content.start(path, most, source=self._source, seconds=seconds)),
                "",
            )
        except (OSError, ToolError) as error:
            version, text, self._faults[file] = (0, 0, 0), "", str(error)
        self._db.execute("DELETE FROM parts WHERE rowid >= ? AND rowid < ?", (rows.start, rows.stop))
        for row in rows:
            del self._passages[row]
        parts = dict(enumerate(split(file, text) or [Passage(file, 1, "")], self._next))
        self._passages |= parts
        self._texts[file] = text
        self._files[file] = version, range(self._next, self._next + len(parts))
        self._next += len(parts)
        self._db.executemany(
            "INSERT INTO parts(rowid, file, under, body) VALUES (?, ?, ?, ?)",
            ((row, _spaced(file), _spaced(p.under), _spaced(p.text)) for row, p in parts.items()),
        )

    def search(self, text: str, among: Collection[str], most: int = 40) -> list[Hit]:
        """The best passages of those files. Neighbouring words count again when they are found together."""
        said = [*weights(text).items()]
        pairs = [(f"{a} {b}", (x + y) / 4) for (a, x), (b, y) in pairwise(said)]
        scores, allowed = Counter[int](), set(among)
        query = "SELECT rowid, -bm25(parts, 1.5, 1, 1) FROM parts WHERE parts MATCH ?"
        with self._lock:
            for term, weight in (*said, *pairs):
                scores.update({row: weight * score for row, score in self._db.execute(query, (f'"{term}"',))})
            hits = (Hit(self._passages[row], score) for row, score in scores.most_common())
            return list(islice((hit for hit in hits if hit.passage.file in allowed), most))

    def known_share(self, text: str) -> float:
        """How many of the text's words occur at all. Few do when it is in another language."""
        said = [word for word in weights(text) if word.isalpha() and len(word) > 1]
        query = "SELECT 1 FROM parts WHERE parts MATCH ? LIMIT 1"
        with self._lock:
            found = sum(bool(self._db.execute(query, (f'"{word}"',)).fetchone()) for word in said)
        return found / len(said) if said else 1

    def text(self, file: str) -> str:
        """As it was taken in, with secrets masked."""
        return self._texts.get(file, "")

    def fault(self, file: str) -> str:
        """Why it could not be taken in."""
        return self._faults.get(file, "")

    def passages(self, file: str) -> list[Passage]:
        with self._lock:
            return [self._passages[row] for row in self._files[file][1]] if file in self._files else []
