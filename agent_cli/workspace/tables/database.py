"""An in-memory DuckDB that can reach nothing but what is handed to it."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count, islice
from typing import Any

import duckdb

from agent_cli.core.errors import ToolError
from agent_cli.core.threads import checkpoint
from agent_cli.workspace.tables.table import snake

MEMORY = "2GB"
_ROW, _CELL = "\x1e", "\x1f"
_BLANKED = str.maketrans(_ROW + _CELL, "  ")
_BATCH = 7_000_000
_MACROS = r"""
CREATE MACRO if_same(x) AS CASE WHEN min(x) = max(x) THEN min(x) END;
CREATE MACRO leading_number(x) AS
    TRY_CAST(replace(regexp_extract(x::VARCHAR, '^\D{0,3}?(-?\d+(,\d{3})*(\.\d+)?)', 1), ',', '') AS DOUBLE);
CREATE MACRO julianday(x) AS epoch(x::TIMESTAMP) / 86400 + 2440587.5;
CREATE MACRO unixepoch(x) AS epoch(x::TIMESTAMP)::BIGINT;
CREATE MACRO curdate() AS current_date;
CREATE MACRO total(x) AS coalesce(sum(x), 0);
"""


@dataclass(frozen=True)
class Batch:
    """Rows as one long string, which crosses into DuckDB many times faster than as many values."""

    text: str
    length: int
    width: int


def batches(rows: Iterable[Sequence[str]]) -> Iterator[Batch]:
    source = iter(rows)
    texts: list[str] = []
    length = width = size = 0
    while few := list(islice(source, 500)):  # holding more at once keeps the garbage collector busy
        checkpoint()
        widths = [*map(len, few)]
        text = _ROW.join(map(_CELL.join, few))
        if text.count(_ROW) != len(few) - 1 or text.count(_CELL) != sum(widths) + widths.count(0) - len(few):
            text = _ROW.join(_CELL.join(cell.translate(_BLANKED) for cell in row) for row in few)
        texts.append(text if text.isascii() else text.encode(errors="replace").decode())  # lone surrogates
        length, width, size = length + len(few), max(width, *widths), size + len(text)
        if size > _BATCH:
            yield Batch(_ROW.join(texts), length, width)
            texts, length, width, size = [], 0, 0, 0
    if texts:
        yield Batch(_ROW.join(texts), length, width)


class Database:
    def __init__(self) -> None:
        self.connection = duckdb.connect(
            config={
                "autoinstall_known_extensions": False,
                "autoload_known_extensions": False,
                "python_enable_replacements": False,
                "memory_limit": MEMORY,
                "temp_directory": "",  # or rows would spill into the current folder
                # The other cores belong to the model, and a worker thread can abort Python as it exits.
                "threads": 1,
            }
        )
        self.connection.execute(_MACROS)
        self.connection.execute(
            "SET enable_progress_bar = false; SET enable_external_access = false; "
            "SET lock_configuration = true"
        )
        self._numbers = count(1)
        keywords = "SELECT keyword_name FROM duckdb_keywords() WHERE keyword_category IN (?, ?)"
        self._reserved = {word for (word,) in self.all(keywords, "reserved", "type_function")}

    def all(self, sql: str, *parameters: object) -> list[tuple[Any, ...]]:
        checkpoint()
        return self.connection.execute(sql, parameters).fetchall()

    def one(self, sql: str, *parameters: object) -> tuple[Any, ...]:
        return self.all(sql, *parameters)[0]

    def new_name(self) -> str:
        return f"stored_{next(self._numbers)}"

    def drop(self, name: str) -> None:
        self.connection.execute(f"DROP TABLE IF EXISTS {name}")

    def plain_name(self, text: str, prefix: str = "c") -> str:
        """One that needs no quotes."""
        name = snake(text)
        if name[:1].isdigit():
            return f"{prefix}_{name}"
        return f"{name}_" if name in self._reserved else name

    def insert(self, into: str, select: str, rows: Iterable[Sequence[str]]) -> None:
        for batch in batches(rows):
            self.insert_batch(into, select, batch)

    def insert_batch(self, into: str, select: str, batch: Batch) -> None:
        """`select` sees each row as the list `cells`, and its place from 1 as `place`."""
        lines = (
            f"SELECT unnest(string_split(?, '{_ROW}')) AS line, unnest(range(1, {batch.length + 1})) AS place"
        )
        split = f"SELECT string_split(line, '{_CELL}') AS cells, place FROM ({lines})"
        self.all(f"INSERT INTO {into} SELECT {select} FROM ({split})", batch.text)

    @contextmanager
    def stopped_when(self, due: Callable[[], bool]) -> Iterator[None]:
        """DuckDB forgets an interrupt that comes between two statements, so it is repeated."""
        ended = threading.Event()

        def watch() -> None:
            while not ended.wait(0.05):
                if due():
                    self.connection.interrupt()

        (watcher := threading.Thread(target=watch, daemon=True)).start()
        try:
            yield
        finally:
            ended.set()
            watcher.join()

    @contextmanager
    def limited(self, seconds: float) -> Iterator[None]:
        deadline = time.monotonic() + seconds
        try:
            with self.stopped_when(lambda: time.monotonic() > deadline):
                yield
        except duckdb.InterruptException as error:
            raise ToolError(
                f"The query was stopped after {seconds:g} s. Check that each join has a condition."
            ) from error


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
