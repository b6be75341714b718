"""Runs, describes and exports. Everything here blocks, so it belongs in a thread."""

import csv
import datetime
import io
import json
import math
import re
import threading
import weakref
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from decimal import Decimal
from itertools import combinations
from typing import Any, TypeVar

import duckdb
import sqlglot
from sqlglot import exp

from agent_cli.core.errors import ToolError
from agent_cli.core.rows import Cell, Rows, shown
from agent_cli.core.text import clip, count, one_line, some
from agent_cli.core.threads import abandoned, checkpoint
from agent_cli.workspace.paths import Workspace
from agent_cli.workspace.secrets import REACH, mask
from agent_cli.workspace.tables import database, doubts, grouping, idioms, masking, parse, readers, virtual
from agent_cli.workspace.tables.binding import Bound, bind
from agent_cli.workspace.tables.catalog import Catalog
from agent_cli.workspace.tables.database import Database
from agent_cli.workspace.tables.describe import describe
from agent_cli.workspace.tables.formats import format_of
from agent_cli.workspace.tables.table import unique

T = TypeVar("T")
SECONDS = 20.0
MAX_ROWS = 1000
MAX_CELL = 4000
MAX_EXPORT = 200_000_000


class Queries:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self._db = workspace, Database()
        self._catalog = Catalog(self._db, workspace)
        self._lock = threading.Lock()  # cancelled work may still be winding down
        weakref.finalize(self, _close, self._db, self._lock)

    def run(self, sql: str, among: Sequence[str]) -> Rows:
        def fetch(bound: Bound, result: duckdb.DuckDBPyRelation) -> Rows:
            rows = result.limit(MAX_ROWS + 1).fetchall()
            total = len(rows) if len(rows) <= MAX_ROWS else result.shape[0]
            return Rows(
                bound.tree.sql("duckdb", comments=False),
                _headings(bound, result),
                tuple(self._masked(bound, rows[:MAX_ROWS])),
                total,
                tuple(dict.fromkeys(source for table in bound.tables.values() for source in table.sources)),
                tuple(map(mask, doubts.about(self._db, bound))),
                mask(doubts.sum_of_groups(self._db, bound)),
            )

        return self._execute(sql, among, fetch)

    def export(self, sql: str, form: str, among: Sequence[str]) -> str:
        def write(bound: Bound, result: duckdb.DuckDBPyRelation) -> str:
            text, names = io.StringIO(), list[str]()
            for name in _headings(bound, result):  # a file keeps the headings of the one it came from
                columns = (c for table in bound.tables.values() for c in table.columns if c.name == name)
                names.append(unique(next((c.heading for c in columns if c.heading), name), names))
            writer = csv.writer(text, delimiter="\t" if form == "tsv" else ",", lineterminator="\n")
            if form != "json" and (typed := self._as_typed(bound)):
                writer.writerows(typed)
                return text.getvalue()
            if form != "json":
                writer.writerow(names)
            cursor = self._db.connection.execute(result.sql_query())
            while batch := cursor.fetchmany(10_000):
                checkpoint()
                if form == "json":
                    records = (
                        json.dumps(dict(zip(names, map(_json, row), strict=True)), ensure_ascii=False)
                        for row in batch
                    )
                    text.writelines(f",\n  {record}" for record in records)
                else:
                    writer.writerows(
                        [shown(c) if isinstance(c, bool | Decimal) else c for c in row] for row in batch
                    )
                if text.tell() > MAX_EXPORT:
                    raise ToolError(
                        f"The result has over {MAX_EXPORT:,} characters. Export fewer rows at once."
                    )
            return f"[{text.getvalue()[1:]}\n]\n" if form == "json" else text.getvalue()

        return self._execute(sql, among, write, 6 * SECONDS)

    def _as_typed(self, bound: Bound) -> list[Sequence[str]]:
        """For whole rows of a plain CSV file: its heading and cells, with their currencies and dates."""
        tree, tables = bound.tree, [*bound.tables.values()]
        clauses = {key for key, value in tree.args.items() if value} - {"where", "order", "limit"}
        if not isinstance(tree, exp.Select) or len(clauses) != 2 or tree.selects != [exp.Star()]:
            return []
        sources = [source for table in tables for source in table.sources]
        if tree.find(exp.Subquery) or [*map(format_of, sources)] != ["delimited"]:
            return []
        grid = next(iter(readers.grids(self._workspace.path(sources[0]))))
        heading, *rows = (row for row in grid.rows if any(cell.strip() for cell in row))
        if len(rows) != tables[0].length:  # a title or a total was left out
            return []
        places = self._db.all(bound.runnable(tree.select("rowid", append=False)))
        return [heading, *(rows[place] for (place,) in places)]

    def describe(self, names: Sequence[str], request: str) -> str:
        with self._working():
            parts = [virtual.DESCRIPTIONS[name] for name in names if name in virtual.DESCRIPTIONS]
            tables = self._catalog.introduce([name for name in names if name not in virtual.DESCRIPTIONS])
            first = tables[:4]
            while tables:
                alike = [table for table in tables if table.shape == tables[0].shape]
                tables = [table for table in tables if table not in alike]
                files = {source for table in alike for source in table.sources}
                if len(files) == len(alike) > 1 and all(len(table.sources) == 1 for table in alike):
                    alike.insert(0, self._catalog.together(sorted(files)))
                keys = {self._catalog.link(alike[0], other): other.name for other in first}
                parts.append(describe(self._db, alike[0], request, keys))
                if others := [f"{table.name} ({count(table.length, 'row')})" for table in alike[1:]]:
                    whole = alike[0].length == sum(table.length for table in alike[1:]) and len(others) > 1
                    parts.append(f"{'Its parts' if whole else 'With the same columns'}: {some(others, 12)}")
            return mask("\n".join(parts))

    def linked(self, one: str, other: str) -> bool:
        with self._working():
            return any(
                self._catalog.link(*pair) for pair in combinations(self._catalog.introduce([one, other]), 2)
            )

    def columns(self, name: str) -> list[str]:
        with self._working():
            return [column.name for table in self._catalog.introduce([name]) for column in table.columns]

    @contextmanager
    def _working(self) -> Iterator[None]:
        with self._lock, self._db.stopped_when(abandoned().is_set):
            try:
                self._catalog.trim()
                yield
            except (duckdb.OutOfMemoryException, MemoryError) as error:
                self._catalog.clear()
                raise ToolError(
                    f"That needs over {database.MEMORY} of memory. Use fewer rows, or a narrower join."
                ) from error
            except OSError as error:
                raise ToolError(
                    f"{error.filename or 'A file'} cannot be read: {error.strerror or error}."
                ) from error
            except duckdb.Error as error:
                raise ToolError(f"The table could not be read: {_reason(error)}") from error

    def _execute(
        self,
        sql: str,
        among: Sequence[str],
        use: Callable[[Bound, duckdb.DuckDBPyRelation], T],
        seconds: float = 0,
    ) -> T:
        """Takes the first dialect in which the query runs, and else reports the first failure."""
        failures: list[str] = []
        with self._working():
            for tree in parse.trees(sql):
                try:
                    bound = bind(tree, self._catalog, among)
                except ToolError:
                    if failures:
                        continue
                    raise
                try:
                    idioms.adapt(bound)
                    grouping.regroup(bound)
                    if bound.tables.keys() & virtual.DESCRIPTIONS.keys():
                        self._db.connection.sql(bound.runnable())  # fails before any file is read
                        self._fill(bound)
                    with self._db.limited(seconds or SECONDS):
                        return use(bound, _without_zones(self._db.connection.sql(bound.runnable())))
                except duckdb.OutOfMemoryException:
                    raise
                except (duckdb.Error, sqlglot.errors.SqlglotError, RecursionError, OverflowError) as error:
                    checkpoint()
                    failures.append(f"{_reason(error)} {bound.listing()}".strip())
        raise ToolError(failures[0])

    def _masked(self, bound: Bound, rows: list[tuple[Any, ...]]) -> Iterator[tuple[Cell, ...]]:
        """Long cells are cut last, since a secret that is cut short no longer looks like one."""
        cells = [
            [c[: MAX_CELL + REACH] if isinstance(c, str) else c for c in map(_cell, row)] for row in rows
        ]
        texts = [cell for row in cells for cell in row if isinstance(cell, str)]
        secrets = masking.among(self._db, bound.tables.values(), texts)
        for row in cells:
            yield tuple(
                clip(mask(c, secrets) if secrets else c, MAX_CELL) if isinstance(c, str) else c for c in row
            )

    def _fill(self, bound: Bound) -> None:
        if table := bound.tables.get("commits"):
            asked = {column.name for column in bound.used(table)} | ({"path"} if bound.starred else set())
            virtual.list_commits(self._db, table, self._workspace, asked)
            if "diff" not in asked:  # or a star would show it empty
                self._db.all(f"ALTER TABLE {table.stored} DROP COLUMN diff")
        if table := bound.tables.get("folders"):
            virtual.list_folders(self._db, table, self._workspace)
        if table := bound.tables.get("files"):
            virtual.list_files(self._db, table, self._workspace)
            if used := virtual.READ & {column.name for column in bound.used(table)}:
                with self._db.limited(SECONDS):
                    paths = [path for (path,) in self._db.all(bound.runnable(_candidates(bound)))]
                virtual.read_files(self._db, table, self._workspace, paths, used)
            for name in virtual.READ - used:  # or a star would show them empty
                self._db.all(f"ALTER TABLE {table.stored} DROP COLUMN {name}")


def _close(db: Database, lock: "threading.Lock") -> None:
    """Also at exit, since a thread that is still inside DuckDB then aborts the program."""
    with db.stopped_when(lambda: True):
        free = lock.acquire(timeout=2)
    if free:
        db.connection.close()


def _candidates(bound: Bound) -> exp.Select:
    """The paths that the query can return, going by its conditions that need no file's text."""
    sources, where = list(bound.tree.find_all(exp.Table)), bound.tree.args.get("where")
    if len(sources) > 1 or not where or sources[0].parent_select is not bound.tree:
        return exp.select("path").from_("files")
    conditions = where.this.flatten() if isinstance(where.this, exp.And) else [where.this]
    cheap = [
        exp.paren(condition)
        for condition in conditions
        if all(
            bound.column(node) and node.name not in virtual.READ for node in condition.find_all(exp.Column)
        )
    ]
    return exp.select("path").from_(sources[0].copy()).where(*cheap)


def _without_zones(result: duckdb.DuckDBPyRelation) -> duckdb.DuckDBPyRelation:
    """Fetching a time with a zone would need pytz."""
    zoned = [str(kind) == "TIMESTAMP WITH TIME ZONE" for kind in result.types]
    if not any(zoned):
        return result
    casts = (
        f"#{i + 1}{'::TIMESTAMP' if zoned[i] else ''} AS {database.quoted(name)}"
        for i, name in enumerate(result.columns)
    )
    return result.project(", ".join(casts))


def _headings(bound: Bound, result: duckdb.DuckDBPyRelation) -> tuple[str, ...]:
    items = bound.tree.selects
    if len(items) != len(result.columns) or any(item.is_star for item in items):
        return tuple(result.columns)
    return tuple(
        item.alias_or_name if isinstance(item, exp.Alias | exp.Column) else one_line(item.sql("duckdb"), 40)
        for item in items
    )


def _cell(value: Any) -> Cell:
    if value is None or isinstance(value, str | int | float | Decimal | datetime.date):
        return value
    return ", ".join(shown(_cell(item)) for item in value) if isinstance(value, list) else str(value)


def _json(value: Any) -> object:
    if isinstance(value, Decimal):
        return float(value)
    if isinstance(value, float) and not math.isfinite(value):
        return None
    if isinstance(value, list):
        return [*map(_json, value)]
    return value if value is None or isinstance(value, str | int | float) else str(value)


def _reason(error: Exception) -> str:
    first = mask(re.sub(r"^[\w ]+ Error: ", "", str(error).partition("\n")[0]))  # it may quote a cell
    return one_line(re.sub(r" You might need .*| in FROM clause!", "", first), 300).rstrip(".!") + "."
