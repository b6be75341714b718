"""From the name in a query to a loaded table."""

import fnmatch
import os
import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from agent_cli.core.errors import ToolError
from agent_cli.core.text import size, some
from agent_cli.workspace.paths import Workspace
from agent_cli.workspace.secrets import is_secret
from agent_cli.workspace.tables import readers, virtual
from agent_cli.workspace.tables.database import Database, quoted
from agent_cli.workspace.tables.formats import format_of, is_table
from agent_cli.workspace.tables.load import load
from agent_cli.workspace.tables.table import Grid, Table, snake, unique

MAX_FILES = 2000
_KEPT_BYTES = 300_000_000
_ALL_SHEETS = "all sheets"
_Versions = tuple[tuple[Path, int, int, int], ...]


class Catalog:
    def __init__(self, db: Database, workspace: Workspace) -> None:
        self._db, self._workspace = db, workspace
        self._loaded: dict[tuple[Path, ...], tuple[_Versions, list[Table]]] = {}
        self._given: dict[str, tuple[str | tuple[str, ...], str]] = {}
        """The names that a description gave out, each with its file or files, and its part."""

    def trim(self) -> None:
        """Forgets the least recently used tables, between queries."""
        while (
            len(self._loaded) > 1 and sum(v[1] for vs, _ in self._loaded.values() for v in vs) > _KEPT_BYTES
        ):
            self._forget(next(iter(self._loaded)))

    def clear(self) -> None:
        for key in list(self._loaded):
            self._forget(key)

    def introduce(self, names: Sequence[str]) -> list[Table]:
        """The tables of these files, folders or globs, under short names that later queries can use."""
        tables: list[Table] = []
        for name in dict.fromkeys(names):
            for table in self._open(name):
                taken = [*virtual.DESCRIPTIONS, *(other.name for other in tables)]
                if table.name in taken:
                    table = replace(table, name=self._db.plain_name(f"{name} {table.part}", "t"))
                tables.append(replace(table, name=unique(table.name, taken)))
                self._given[tables[-1].name] = (name, table.part)
        return tables

    def together(self, names: Sequence[str]) -> Table:
        (table,) = self._load([self._path(name) for name in names], several=True)
        starts = {snake(_stem(name)).partition("_")[0].rstrip("0123456789") for name in names}
        name = f"all_{starts.pop() or 'rows'}" if len(starts) == 1 else "all_rows"
        self._given[name] = (tuple(names), "")
        return replace(table, name=name)

    def link(self, one: Table, other: Table) -> str:
        """The column by which one of the two looks up rows of the other: its first, and unique."""
        for keyed, rest in ((one, other), (other, one)) if one.shape != other.shape else ():
            key = keyed.columns[0].name
            distinct = f"SELECT count(DISTINCT {quoted(key)}) FROM {keyed.stored}"
            if key != "line" and rest.column(key) and self._db.one(distinct) == (keyed.length,):
                return key
        return ""

    def folder(self, name: str) -> str:
        """The folder that a table's name stands for, if any."""
        if name.lower() in virtual.DESCRIPTIONS:
            return ""
        found = [
            n for n in self._workspace.ending_in(name.replace(".", "/")) if self._workspace.path(n).is_dir()
        ]
        return found[0] if len(found) == 1 else ""

    def find(self, name: str, among: Sequence[str], columns: Collection[str]) -> Table:
        """`columns` are those that the query uses. They choose where the name does not."""
        if name.startswith("@") and not self._exists(name):  # copied from the request
            name = name[1:]
        wanted = snake(name)
        if name.lower() in virtual.DESCRIPTIONS:
            table = virtual.empty(self._db, name.lower())
            files = [other for other in among if other not in virtual.DESCRIPTIONS]
            if not files or name.lower() in among or all(map(table.column, columns)):
                return table
        if given := self._given.get(name.lower()):
            source, part = given
            if not among or source in among or set(source) <= set(among):
                with suppress(ToolError, StopIteration):
                    if isinstance(source, tuple):
                        return self.together(source)
                    return replace(next(t for t in self._open(source) if t.part == part), name=name.lower())
        file, part = (
            match.groups() if (match := re.fullmatch(r"(.+\.\w{3,5})[:#!./](\w.*)", name)) else (name, "")
        )
        if not is_table(file) or is_table(name):
            file, part = name, ""
        if re.search(r"[./*?]", file) and (self._exists(file) or not among):
            tables = self._open(file)
            return self._best(
                [t for t in tables if snake(t.part) == snake(part)] if part else tables, name, columns, tables
            )
        near = [table for other in among if other not in virtual.DESCRIPTIONS for table in self._open(other)]
        named = [table for table in near if wanted in _names(table)]
        if not named:  # a made-up name may by chance be that of a file that the turn is not about
            fit = max((_fit(table, columns) for table in near), default=-1)
            named = [table for table in self._search(wanted) if _fit(table, columns) > fit]
        if named:
            return self._best(named, name, columns, named)
        near += [virtual.empty(self._db, other) for other in among if other in virtual.DESCRIPTIONS]
        if (self._workspace.root / name).is_dir() and not near:
            return self._open(name)[0]
        return self._best(near, name, columns, near)

    def _best(
        self,
        tables: list[Table],
        name: str,
        columns: Collection[str],
        known: list[Table],
    ) -> Table:
        best = [table for table in tables if _fit(table, columns) == max(_fit(t, columns) for t in tables)]
        if len({table.sources for table in best}) == 1:
            first = best[0]
            nested = format_of(first.sources[0]) == "json" and all(
                t.part.startswith(first.part) for t in best
            )
            if nested or first.part == _ALL_SHEETS:  # the whole before its parts
                return first
            best = [table for table in best if len(table.columns) > 1] or best  # a sheet of remarks
        if len(best) == 1:
            return best[0]
        if best:
            choices = some([self._address(table) for table in best], 12)
            raise ToolError(f"{name} could be any of these tables: {choices}. Name one.")
        files = [self._address(table) for table in known] or [f"'{file}'" for file in self._files()]
        raise ToolError(
            f"There is no table {name}. The tables are: {some([*files[:20], 'files', 'commits'], 22)}"
        )

    def _address(self, table: Table) -> str:
        if table.name in self._given or table.name in virtual.DESCRIPTIONS or len(table.sources) > 1:
            return table.name
        return f"'{table.sources[0]}:{table.part}'" if table.part else f"'{table.sources[0]}'"

    def _files(self) -> list[str]:
        names = [name for name in self._workspace.names() if is_table(name) and not is_secret(name)]
        return sorted(names, key=lambda name: (format_of(name) == "json", name.count("/"), name))

    def _search(self, wanted: str) -> list[Table]:
        """Opens only the files whose names start the wanted one. A sheet is found once its file was used."""
        found = []
        books = {
            self._workspace.name(key[0])
            for key, (_, ts) in self._loaded.items()
            if any(wanted == snake(t.part) for t in ts)
        }
        for file in self._files():
            stem = snake(_stem(file))
            spellings = (
                stem,
                f"t_{stem}",
                snake(file),
                snake(os.path.basename(file)),
                snake(os.path.splitext(file)[0]),
            )
            parted = format_of(file) in ("sheet", "json") and wanted.startswith(f"{stem}_")
            if wanted in spellings or parted or file in books:
                found += [
                    table for table in self._open(file) if wanted in spellings or wanted in _names(table)
                ]
        return found

    def _exists(self, name: str) -> bool:
        if re.search(r"[*?]", name) or os.path.lexists(self._workspace.root / os.path.expanduser(name)):
            return True
        return bool(self._workspace.ending_in(name))

    def _path(self, name: str) -> Path:
        path = self._workspace.find(name)
        if is_secret(path) or is_secret(name):
            raise ToolError(
                f"{name} may hold secrets, so it cannot be queried. read_file asks the user first."
            )
        return path

    def _open(self, name: str) -> list[Table]:
        if re.search(r"[*?]", name) and not (self._workspace.root / name).exists():
            glob = (
                name.lower()
                .removeprefix(f"{str(self._workspace.root).lower()}/")
                .removeprefix("./")
                .replace("**/", "*")
            )
            files = [
                n
                for n in self._workspace.names()
                if fnmatch.fnmatchcase(n.lower(), glob) and not is_secret(n)
            ]
            files = [*filter(is_table, files)] or [n for n in files if (self._workspace.root / n).is_file()]
            label = re.sub(r"[*?]", "", _stem(name)) or os.path.basename(os.path.dirname(name))
        elif (path := self._path(name)).is_dir():
            names = map(self._workspace.name, self._workspace.walk(path))
            files, label = [n for n in names if is_table(n) and not is_secret(n)], path.name
        else:
            tables = self._load([path])
            stem = _stem(path.name)
            return [
                replace(
                    t, name=self._db.plain_name(t.part if t.part and len(tables) > 1 else stem, "t") or "data"
                )
                for t in tables
            ]
        if not files:
            raise ToolError(
                f"There is no table in {name}. The tables are: {some(self._files(), 20) or 'files'}"
            )
        if len(files) > MAX_FILES:
            raise ToolError(f"{name} has over {MAX_FILES:,} files. Use a narrower pattern.")
        (table,) = self._load([self._path(file) for file in sorted(files)], several=True)
        return [replace(table, name=self._db.plain_name(label.strip("*?"), "t") or "all_rows")]

    def _load(self, paths: list[Path], several: bool = False) -> list[Table]:
        key = (*paths, *([Path()] if several else []))
        versions = tuple((p, i.st_size, i.st_mtime_ns, i.st_ctime_ns) for p in paths for i in [p.stat()])
        if key in self._loaded and self._loaded[key][0] == versions:
            self._loaded[key] = self._loaded.pop(key)
            return self._loaded[key][1]
        self._forget(key)
        if several and sum(version[1] for version in versions) > readers.MAX_BYTES:
            raise ToolError(f"These files hold over {size(readers.MAX_BYTES)} together. Query fewer at once.")
        name = self._workspace.name(paths[0])
        if several:
            tables = [load(self._db, self._first_grids(paths), "file")]
        else:
            tables = [load(self._db, [(name, grid)]) for grid in readers.grids(paths[0])]
        if not (tables := [table for table in tables if table.columns]):
            raise ToolError(f"{name} holds no table: it is empty.")
        if format_of(name) == "sheet":
            tables[:0] = self._all_sheets(paths[0], tables)
        self._loaded[key] = (versions, tables)
        return tables

    def _all_sheets(self, path: Path, sheets: list[Table]) -> list[Table]:
        """The sheets that have the same headings, as one more table."""
        alike = max(
            ([other.part for other in sheets if other.shape == sheet.shape] for sheet in sheets), key=len
        )
        if len(alike) < 2:
            return []
        table = load(
            self._db, ((grid.part, grid) for grid in readers.grids(path) if grid.part in alike), "sheet"
        )
        return [replace(table, sources=sheets[0].sources, part=_ALL_SHEETS)]

    def _first_grids(self, paths: list[Path]) -> Iterator[tuple[str, Grid]]:
        for path in paths:
            for grid in readers.grids(path):
                yield self._workspace.name(path), grid
                break

    def _forget(self, key: tuple[Path, ...]) -> None:
        for table in self._loaded.pop(key, ((), []))[1]:
            self._db.drop(table.stored)


def _fit(table: Table, columns: Collection[str]) -> int:
    return sum(bool(table.column(column)) for column in columns)


def _stem(name: str) -> str:
    base = os.path.basename(name).removesuffix(".gz")
    return re.sub(r"\.[A-Za-z]\w{1,5}$", "", base)


def _names(table: Table) -> set[str]:
    file = table.sources[0]
    if len(table.sources) > 1:
        return {snake(table.name)}
    spellings = (
        table.name,
        table.part,
        _stem(file),
        file,
        os.path.basename(file),
        f"{_stem(file)} {table.part}",
    )
    return {snake(name) for name in spellings} - {""}
