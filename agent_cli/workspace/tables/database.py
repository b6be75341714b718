"""An in-memory DuckDB that can reach nothing but what is handed to it."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from typing import Any

import duckdb

from agent_cli.core.errors import ToolError
from agent_cli.core.threads import checkpoint
from agent_cli.workspace.tables.table import snake

MEMORY = "2GB"
_ROW, _CELL = "\x1e", "\x1f"
_MACROS = r"""
CREATE MACRO if_same(x) AS CASE WHEN min(x) = max(x) THEN min(x) END;
CREATE MACRO leading_number(x) AS
    TRY_CAST(replace(regexp_extract(x::VARCHAR, '^\D{0,3}?(-?\d+(,\d{3})*(\.\d+)?)', 1), ',', '') AS DOUBLE);
CREATE MACRO julianday(x) AS epoch(x::TIMESTAMP) / 86400 + 2440587.5;
CREATE MACRO unixepoch(x) AS epoch(x::TIMESTAMP)::BIGINT;
CREATE MACRO curdate() AS current_date;
CREATE MACRO total(x) AS coalesce(sum(x), 0);
"""


class Database:
    def __init__(self) -> None:
        self.connection = duckdb.connect(
            config={
                "autoinstall_known_extensions": False,
                "autoload_known_extensions": False,
                "python_enable_replacements": False,
                "memory_limit": MEMORY,
                "temp_directory": "",  # or rows would spill into the current folder
                "threads": 2,  # the rest belongs to the model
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

    def insert(self, into: str, select: str, rows: Sequence[Sequence[str]]) -> None:
        """`select` sees each row as the list `cells`, and its place from 1 as `place`."""
        if not rows:
            return
        # One long string crosses into DuckDB many times faster than as many values.
        text = _ROW.join(map(_CELL.join, rows))
        cells = sum(map(len, rows)) + sum(not row for row in rows)
        if text.count(_ROW) != len(rows) - 1 or text.count(_CELL) != cells - len(rows):
            blank = str.maketrans(_ROW + _CELL, "  ")
            text = _ROW.join(_CELL.join(cell.translate(blank) for cell in row) for row in rows)
        if not text.isascii():
            text = text.encode(errors="replace").decode()  # lone surrogates
        lines = (
            f"SELECT unnest(string_split(?, '{_ROW}')) AS line, unnest(range(1, {len(rows) + 1})) AS place"
        )
        split = f"SELECT string_split(line, '{_CELL}') AS cells, place FROM ({lines})"
        self.all(f"INSERT INTO {into} SELECT {select} FROM ({split})", text)

    @contextmanager
    def limited(self, seconds: float) -> Iterator[None]:
        timer = threading.Timer(seconds, self.connection.interrupt)
        timer.daemon = True
        timer.start()
        try:
            yield
        except duckdb.InterruptException as error:
            raise ToolError(
                f"The query was stopped after {seconds:g} s. Check that each join has a condition."
            ) from error
        finally:
            timer.cancel()


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def literal(text: str) -> str:
    return "'" + text.replace("'", "''").replace("\0", "") + "'"
