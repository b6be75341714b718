"""Grids of text become one typed table, without the rows that are not data."""

import unicodedata
from collections.abc import Iterable
from itertools import chain, groupby, islice

from agent_cli.core.errors import ToolError
from agent_cli.core.text import count, one_line, some
from agent_cli.workspace.secrets import mask
from agent_cli.workspace.tables import header, totals, values
from agent_cli.workspace.tables.columns import Cells, Reading, misfit_note
from agent_cli.workspace.tables.database import Database, batches, quoted
from agent_cli.workspace.tables.pieces import pieces
from agent_cli.workspace.tables.table import Column, Grid, Table, literal, unique

MAX_COLUMNS = 2000
_DASHES = "('-', '–', '—', '--')"
_HEAD = 60


def load(db: Database, grids: Iterable[tuple[str, Grid]], origin: str = "") -> Table:
    """Each grid comes with the name of its source. `origin` names a column to hold those."""
    loader = _Loader(db)
    try:
        for source, grid in grids:
            loader.add(source, grid)
        return loader.finish(origin)
    finally:
        scratch = "SELECT table_name FROM duckdb_tables() WHERE table_name LIKE 'raw%'"
        for (name,) in db.connection.execute(scratch).fetchall():
            db.drop(name)


class _Loader:
    """`raw` has the cells as text in c0, c1 and so on, each row's file in `_part`, its number in `_n`."""

    def __init__(self, db: Database) -> None:
        self.db = db
        self.headings: dict[str, str] = {}
        self.sources: list[str] = []
        self.grids: list[Grid] = []
        self.notes: list[tuple[int, str]] = []
        db.all("CREATE OR REPLACE TABLE raw (_part INTEGER, _n BIGINT, width INTEGER)")

    def add(self, source: str, grid: Grid) -> None:
        part, rows, passed, headings = len(self.grids), iter(grid.rows), 0, grid.headings
        self.sources.append(source)
        self.grids.append(grid)
        if headings is None:
            head = list(islice(rows, _HEAD))
            found = header.find(head)
            headings, passed, rows = found.headings, found.start, chain(head[found.start :], rows)
            if not headings and head[passed:]:
                self.notes.append((part, "no row looks like headings, so the first row counts as data"))
            if found.titles:
                titles = some([f"'{one_line(mask(title), 40)}'" for title in found.titles], 2)
                self.notes.append((part, f"{titles} above the table was left out"))
        self._places(headings, len(headings))
        for batch in batches(rows):
            places = self._places(headings, batch.width)
            alike = "\xa0" not in batch.text and unicodedata.is_normalized("NFC", batch.text)
            spelt = str if alike else _one_spelling
            cells = (f"nullif(trim({spelt(f'cells[{i + 1}]')}), '')" for i in range(batch.width))
            self.db.insert_batch(
                f"raw (_part, _n, width{''.join(f', c{place}' for place in places)})",
                ", ".join([f"{part}, place + {passed}, len(cells)", *cells]),
                batch,
            )
            passed += batch.length
        if grid.headings is None and len(headings) > 1:  # as where exports were pasted together
            places = self._places(headings, len(headings))
            same = [f"c{p} = {_one_spelling(literal(h))}" for p, h in zip(places, headings, strict=True) if h]
            self.db.all(f"DELETE FROM raw WHERE _part = {part} AND {' AND '.join(same)}")
        self.notes += [(part, note) for note in grid.notes]

    def _places(self, headings: list[str], width: int) -> list[int]:
        """Where the first `width` cells of a row go. Files are matched by their headings, not by position."""
        if width > MAX_COLUMNS or len(self.headings) > MAX_COLUMNS:
            raise ToolError(f"{self.sources[-1]} has over {MAX_COLUMNS:,} columns. Keep those that you need.")
        names: list[str] = []
        for index in range(width):
            heading = "".join(headings[index : index + 1])
            names.append(name := unique(self.db.plain_name(heading) or f"column{index + 1}", names))
            if name not in self.headings:
                self.db.all(f"ALTER TABLE raw ADD COLUMN c{len(self.headings)} VARCHAR")
                self.headings[name] = heading
        places = {name: place for place, name in enumerate(self.headings)}
        return [places[name] for name in names]

    def finish(self, origin: str) -> Table:
        cells = self._used()
        if not cells:
            return Table(self.db.new_name(), [], 0, tuple(self.sources))
        by_hand = self.grids[0].headings is None
        if by_hand:
            self._drop_remarks(cells)
        readings = self._read(cells)
        columns, stored = self._convert(cells, readings, origin), self.db.new_name()
        if by_hand:
            self._drop_totals(columns)
        for column in [column for column in columns if column.text_in]:
            self._explain_misfits(column, columns)
        self._find_currency(columns)
        listed = (quoted(c.name) + (" COLLATE NOCASE" if c.kind == "text" else "") for c in columns)
        named = ", ".join(f"{sql} AS {quoted(c.name)}" for sql, c in zip(listed, columns, strict=True))
        (length,) = self.db.one(f"CREATE TABLE {stored} AS SELECT {named} FROM raw_typed")
        for column in columns:
            column.notes += {grid.doubts[column.name] for grid in self.grids if column.name in grid.doubts}
        notes = [f"{self.sources[part]}: {note}" if origin else note for part, note in self.notes]
        if len(notes) > 5:
            notes[4:] = [f"and {len(notes) - 4} more such notes on other files"]
        part = "" if origin else self.grids[0].part
        return Table(stored, columns, length, tuple(dict.fromkeys(self.sources)), part, notes=notes)

    def _used(self) -> list[Cells]:
        """Without the rows and the unnamed columns that are empty."""
        every = [Cells(self.db, "raw", f"c{i}", *pair) for i, pair in enumerate(self.headings.items())]
        if not every:
            return []
        dashes = " OR ".join(f"{c.cell} IN {_DASHES}" for c in every)
        if self.db.all(f"SELECT 1 FROM raw WHERE {dashes} LIMIT 1"):
            blanked = (f"{c.cell} = if({c.cell} IN {_DASHES}, NULL, {c.cell})" for c in every)
            self.db.all(f"UPDATE raw SET {', '.join(blanked)} WHERE {dashes}")
        self.db.all(f"DELETE FROM raw WHERE coalesce({', '.join(c.cell for c in every)}) IS NULL")
        rows, *filled = self.db.one(
            f"SELECT count(*), {', '.join(f'count({c.cell})' for c in every)} FROM raw"
        )
        for column, cells in zip(every, filled, strict=True):
            if not column.heading and 0 < 2 * cells < rows and every[0].heading and column is every[-1]:
                (first,) = self.db.one(f"SELECT min(_n) FROM raw WHERE {column.cell} IS NOT NULL")
                where = f"{count(cells, 'row')}, first row {first}"
                self.notes.append(
                    (0, f"more cells than headings in {where}: values may be in the wrong column")
                )
        return [column for column, cells in zip(every, filled, strict=True) if cells or column.heading]

    def _drop_remarks(self, cells: list[Cells]) -> None:
        """Footnotes and section titles: one cell of text, on a short line or after a gap."""
        if len(cells) < 2:
            return
        others = ", ".join(c.cell for c in cells[1:])
        alone = f"SELECT _part, _n, width, {cells[0].cell} FROM raw WHERE coalesce({others}) IS NULL"
        if not (rows := self.db.all(f"{alone} ORDER BY 1, 2 LIMIT 1000")) or len(rows) == 1000:
            return
        usual = self.db.all(f"SELECT {cells[0].cell} FROM raw WHERE coalesce({others}) IS NOT NULL LIMIT 20")
        typed = 2 * sum(values.kind(text or "") in ("number", "date") for (text,) in usual) > len(usual)
        found: dict[tuple[int, int], str] = {}
        for part, n, width, text in rows if usual else ():
            if values.kind(text) != "text":
                continue
            apart = (part, n - 1) in found or self.db.one(
                f"SELECT max(_n) < {n - 1} FROM raw WHERE _part = {part} AND _n < {n}"
            )[0]
            if typed or apart or (width == 1 and len(cells) > 2):
                found[part, n] = text
        for part, places in groupby(found, lambda place: place[0]):
            self._leave_out("raw", part, {n: found[part, n] for _, n in places}, "as a remark")

    def _leave_out(self, table: str, part: int, labels: dict[int, str], why: str) -> None:
        if not labels:
            return
        self.db.all(f"DELETE FROM {table} WHERE _part = {part} AND _n IN (SELECT unnest(?))", list(labels))
        rows = some([_row(n, label) for n, label in labels.items()], 3)
        self.notes.append((part, f"{rows} {'was' if len(labels) == 1 else 'were'} left out {why}"))

    def _read(self, cells: list[Cells]) -> list[Reading]:
        grid = self.grids[0]
        (length,) = self.db.one("SELECT count(*) FROM raw")
        listed = ", ".join(f"left({column.cell}, 80)" for column in cells)
        rows = self.db.all(f"SELECT {listed} FROM raw WHERE hash(_part, _n) % {length // 200 + 1} = 0")
        samples = [[row[i] for row in rows if row[i]] for i in range(len(cells))]
        for column, sample in zip(cells, samples, strict=True):
            if len(sample) < 20 < length:
                filled = f"SELECT {column.cell} FROM raw WHERE {column.cell} IS NOT NULL LIMIT 100"
                sample[:] = [text for (text,) in self.db.all(filled)]
        assumed = "," if grid.separator == ";" else "."
        readings = [
            column.text() if column.name in grid.texts else column.read(sample, grid.decimal, assumed)
            for column, sample in zip(cells, samples, strict=True)
        ]
        if len(marks := {reading.mark for reading in readings} - {""}) == 1:  # the other columns settle it
            mark = marks.pop()
            for index, reading in enumerate(readings):
                if reading.doubtful:
                    readings[index] = cells[index].read(samples[index], mark, mark)
        return readings

    def _convert(self, cells: list[Cells], readings: list[Reading], origin: str) -> list[Column]:
        """Makes `raw_typed`. Its own columns start with an underscore, as none from a file does."""
        selected: list[tuple[Column, str]] = []

        def extra(name: str, sql: str) -> str:
            name = unique(name, [*self.headings, *(column.name for column, _ in selected)])
            selected.append((Column(name), sql))
            return name

        for source, reading in zip(cells, readings, strict=True):
            selected.append((column := reading.column, reading.value))
            if reading.unit:
                money = all(map(values.currency, reading.units))
                column.units_in = extra("currency" if money else f"{column.name}_unit", reading.unit)
                column.notes.append(f"{column.name} mixes {_and(reading.units)}")
            if reading.misfits:
                column.text_in = extra(f"{column.name}_text", source.cell)
                selected.append((Column(f"_misfit_{column.name}"), reading.misfits))
        if origin:
            extra(origin, f"[{', '.join(map(literal, self.sources))}][_part + 1]")
        joins = " ".join(reading.join for reading in readings if reading.join)
        listed = ", ".join(f"{sql} AS {quoted(column.name)}" for column, sql in selected)
        order = "ORDER BY _part, _n" if joins else ""
        self.db.all(f"CREATE TABLE raw_typed AS SELECT _part, _n, {listed} FROM raw {joins} {order}")
        self.db.drop("raw")
        return [column for column, _ in selected if not column.name.startswith("_")]

    def _explain_misfits(self, column: Column, columns: list[Column]) -> None:
        cells, examples = self.db.one(
            f"SELECT count(*), list_sort(list(DISTINCT {quoted(column.text_in)})) FROM raw_typed "
            f"WHERE {quoted('_misfit_' + column.name)}"
        )
        if cells:
            column.notes.append(misfit_note(column, cells, examples))
        else:  # it was the label of a total
            columns[:] = [other for other in columns if other.name != column.text_in]
            column.text_in = ""

    def _find_currency(self, columns: list[Column]) -> None:
        """A column of currencies speaks for the amounts with decimals, and for the number next to it."""
        for index, column in enumerate(columns):
            name = quoted(column.name)
            if column.kind != "text" or any(other.units_in == column.name for other in columns):
                continue
            first = self.db.all(f"SELECT upper({name}) FROM raw_typed WHERE {name} IS NOT NULL LIMIT 1")
            if not first or not values.currency(first[0][0]):
                continue
            distinct = f"SELECT DISTINCT upper({name}) FROM raw_typed WHERE {name} IS NOT NULL ORDER BY 1"
            codes = [code for (code,) in self.db.all(f"{distinct} LIMIT 200")]
            if len(codes) < 2 or 2 * sum(bool(values.currency(code)) for code in codes) <= len(codes):
                continue
            types = dict(row[:2] for row in self.db.all("DESCRIBE raw_typed"))
            numbers = {
                i: c for i, c in enumerate(columns) if c.kind == "number" and not (c.unit or c.units_in)
            }
            amounts = [c for c in numbers.values() if types[c.name] != "BIGINT"]
            beside = [c for i, c in numbers.items() if abs(i - index) == 1]
            for amount in amounts or beside or numbers.values():
                amount.units_in = column.name
                amount.notes.append(f"{amount.name} mixes {_and(codes)}")

    def _drop_totals(self, columns: list[Column]) -> None:
        derived = {c.text_in for c in columns} | {c.units_in for c in columns}
        own = [c for c in columns if c.name in self.headings and c.name not in derived]
        for part, pairs in groupby(pieces(self.db, own), lambda pair: pair[0]):
            verdict = totals.find([piece for _, piece in pairs])
            right = {piece.row: piece.label for piece in verdict.totals if piece not in verdict.wrong}
            self._leave_out("raw_typed", part, right, "as a total of other rows")
            wrong = {piece.row: piece.label for piece in verdict.wrong}
            self._leave_out("raw_typed", part, wrong, "as a total, though the rows above do not add up to it")
            for piece in verdict.doubtful:
                self.notes.append(
                    (part, f"{_row(piece.row, piece.label)} may be a total, but was counted as data")
                )


def _one_spelling(sql: str) -> str:
    """Or values that look the same would fall into different groups."""
    return f"nfc_normalize(replace({sql}, chr(160), ' '))"


def _row(number: int, label: str) -> str:
    return f"row {number} '{one_line(mask(label), 40)}'" if label else f"row {number}"


def _and(names: list[str]) -> str:
    return some(names) if len(names) > 5 else f"{', '.join(names[:-1])} and {names[-1]}"
