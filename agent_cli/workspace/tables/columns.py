"""Decides from all its cells what a column holds, and gives the SQL that converts them."""

import datetime
import re
from collections import Counter
from dataclasses import dataclass, field
from decimal import Decimal

from agent_cli.core.text import count, one_line, some
from agent_cli.workspace.secrets import mask
from agent_cli.workspace.tables import values
from agent_cli.workspace.tables.database import Database
from agent_cli.workspace.tables.table import Column, literal

_MISSING = "('n/a', 'na', 'n.a.', 'null', 'none', 'nan', '#n/a', '?', '.')"
_PLAIN = r"-?(0|[1-9]\d{0,14})(\.\d+)?"
_ISO_DAY = r"\d{4}-\d\d-\d\d"
_PACKED_DAY = r"(19|20)\d\d(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])"
_EXACT = 6  # more decimals than this are a measurement, not an amount
_MAX_SHAPES = 5000
_MAX_DAYS = 100_000


@dataclass
class Reading:
    column: Column
    value: str
    """SQL over the raw table and `join`."""
    join: str = ""
    unit: str = ""
    """SQL for each row's unit, where they differ."""
    units: list[str] = field(default_factory=list)
    misfits: str = ""
    """SQL that is true where a cell is filled but could not be read."""
    mark: str = ""
    doubtful: bool = False
    """The decimal mark was assumed."""


@dataclass
class Cells:
    """One column of a raw table."""

    db: Database
    raw: str
    cell: str
    name: str
    heading: str

    def read(self, sample: list[str], decimal: str, assumed: str) -> Reading:
        """`decimal` is the table's decimal mark if it is known. `assumed` is used if nothing shows it."""
        kinds = Counter(values.kind(text) for text in set(sample) if f"'{text.lower()}'" not in _MISSING)
        reading = None
        if sample and {text.lower() for text in sample} <= {"true", "false"}:
            if self._all(f"lower({self.cell}) IN ('true', 'false')"):
                reading = Reading(Column(self.name, "boolean", self.heading), f"{self.cell}::BOOLEAN")
        elif kinds["date"] > kinds["number"] and 3 * kinds["date"] >= kinds["text"]:
            reading = self._iso_dates() or self._dates()
        elif kinds["number"] and 5 * kinds["number"] >= kinds["text"]:
            reading = self._plain_numbers(sample) or self._numbers(decimal, assumed)
        if reading:
            return reading
        reading = self.text()
        starts = [match[0] for text in sample if (match := re.match(r"\d+(?=$|[\s%A-Za-z])", text))]
        reading.column.counts = 3 * len(starts) > len(sample) and len({*map(len, starts)}) > 1
        return reading

    def text(self) -> Reading:
        return Reading(Column(self.name, "text", self.heading), self.cell)

    def _all(self, condition: str) -> bool:
        other = f"SELECT 1 FROM {self.raw} WHERE {self.cell} IS NOT NULL AND NOT ({condition}) LIMIT 1"
        return not self.db.all(other)

    def _matches(self, pattern: str) -> str:
        return f"regexp_full_match({self.cell}, '{pattern}')"

    def _groups(self, key: str, limit: int, more: str = "NULL") -> list[tuple[str, int, str, object]]:
        """Each value of `key` with its number of cells and the lowest of them, which shows a leading zero."""
        filled = f"{self.cell} IS NOT NULL AND lower({self.cell}) NOT IN {_MISSING}"
        return self.db.all(
            f"SELECT {key}, count(*), min({self.cell}), {more} FROM {self.raw} WHERE {filled} "
            f"GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT {limit}"
        )

    def _lookup(self, key: str, rows: list[list[str]]) -> tuple[str, str]:
        """Joins in what Python made of each `key`. Gives the name of the list that holds it, and the join."""
        table = f"raw_{self.cell}"
        self.db.all(f"CREATE OR REPLACE TABLE {table} (key VARCHAR, found VARCHAR[])")
        self.db.insert(table, "cells[1], cells[2:]", rows)
        return f"{table}.found", f"LEFT JOIN {table} ON {table}.key = {key}"

    def _misfits(self, value: str) -> str:
        return f"({value}) IS NULL AND lower({self.cell}) NOT IN {_MISSING}"

    def _plain_numbers(self, sample: list[str]) -> Reading | None:
        if all(re.fullmatch(_PACKED_DAY, text) for text in sample):
            day = f"try_strptime({self.cell}, '%Y%m%d')::DATE"
            if self._all(f"{self._matches(_PACKED_DAY)} AND {day} IS NOT NULL"):
                return Reading(Column(self.name, "date", self.heading), day)
        if not self._all(self._matches(_PLAIN)):
            return None
        point = f"nullif(strpos({self.cell}, '.'), 0)"
        (scale,) = self.db.one(f"SELECT coalesce(max(strlen({self.cell}) - {point}), 0) FROM {self.raw}")
        if scale == 3:
            return None  # may be thousands
        value = f"{self.cell}::DOUBLE" if scale > _EXACT else f"{self.cell}::BIGINT"
        if 0 < scale <= _EXACT:
            # Through the narrow type, which is read far faster. The wide one keeps products from overflowing.
            wide = f"DECIMAL(28, {scale})"
            value = f"coalesce(TRY_CAST({self.cell} AS DECIMAL(18, {scale}))::{wide}, {self.cell}::{wide})"
        return Reading(Column(self.name, "number", self.heading), value, mark="." if scale else "")

    def _numbers(self, decimal: str, assumed: str) -> Reading | None:
        """Cells that differ only in their digits are read alike, so Python sees one of each shape."""
        cell = self.cell
        if not self._all(f"NOT regexp_matches({cell}, '[０-９]')"):
            cell = f"translate({cell}, '０１２３４５６７８９', '0123456789')"
        shape = f"translate({cell}, '012345678', '999999999')"
        groups = self._groups(shape, _MAX_SHAPES)
        first = [number for _, _, text, _ in groups if (number := values.number(text))]
        marks = {number.mark for number in first} - {""}
        proved = marks.pop() if len(marks) == 1 else ""
        mark = proved or decimal or assumed
        found = {key: number for key, _, text, _ in groups if (number := values.number(text, mark))}
        units: Counter[str] = Counter()
        for key, cells, text, _ in groups:
            if key in found:
                units[found[key].unit] += cells
                if re.fullmatch(r"0\d+\w?|\+\d{9,}|\d{16,}", text):
                    return None  # a code
        others = [unit for unit in units if unit and not values.currency(unit)]
        if sum(units[unit] for unit in others) < units[""]:  # as 12b is among 11 and 13
            found = {key: number for key, number in found.items() if number.unit not in others}
        elif len(others) > 4 or (len(others) > 1 and any(re.fullmatch(r"\d+[A-Z]", g[2]) for g in groups)):
            return None
        read = sum(cells for key, cells, _, _ in groups if key in found)
        if len(groups) == _MAX_SHAPES or 2 * read <= sum(cells for _, cells, _, _ in groups):
            return None
        reading = self._scaled(cell, shape, found)
        reading.mark = proved
        if len(found) < len(groups):
            reading.misfits = self._misfits(reading.value)
        doubtful = [
            (text, found[key].value) for key, _, text, _ in groups if key in found and found[key].doubtful
        ]
        if doubtful and not (proved or decimal):
            reading.doubtful = True
            if assumed == "," or "." in doubtful[0][0] or marks:
                text, taken = doubtful[0]
                reading.column.notes.append(
                    f"{self.name}: '{text}' was read as {taken}, "
                    "but nothing shows whether its mark is for decimals or thousands"
                )
        return reading

    def _scaled(self, cell: str, shape: str, found: dict[str, values.Number]) -> Reading:
        """A cell's value is its digits times a factor that its shape gives."""
        scales = {key: -int(number.value.as_tuple().exponent) for key, number in found.items()}
        scale = max(scales.values())
        exact = scale <= _EXACT and not any(n.scientific or abs(n.value) > 1e18 for n in found.values())
        rows = []
        for key, number in found.items():
            sign = -1 if number.value.is_signed() else 1
            factor = sign * 10 ** (scale - scales[key] if exact else max(scales[key], 0))
            rows.append([key, "" if number.scientific else str(factor), number.unit])
        entry, join = self._lookup(shape, rows)
        digits = f"regexp_replace({cell}, '[^0-9]+', '', 'g')"
        if not exact:
            value = (
                f"CASE WHEN {entry}[1] = '' THEN TRY_CAST(replace({self.cell}, ',', '.') AS DOUBLE) "
                f"ELSE TRY_CAST({digits} AS DOUBLE) / {entry}[1]::DOUBLE END"
            )
        else:
            value = f"TRY_CAST({digits} AS BIGINT) * {entry}[1]::BIGINT"
            if scale:
                value = f"(({value})::DECIMAL(22, 0) * {Decimal(1).scaleb(-scale):f})::DECIMAL(28, {scale})"
        reading = Reading(Column(self.name, "number", self.heading), value, join)
        units = sorted({number.unit for number in found.values()} - {""})
        if len(units) > 1:
            reading.unit, reading.units = f"nullif({entry}[2], '')", units
        elif units:
            reading.column.unit = units[0]
        return reading

    def _iso_dates(self) -> Reading | None:
        for kind, pattern in (("date", _ISO_DAY), ("timestamp", rf"{_ISO_DAY}[ T][\d:.]+Z?")):
            value = f"TRY_CAST({self.cell} AS {kind})"
            if self._all(f"{self._matches(pattern)} AND {value} IS NOT NULL"):
                return Reading(
                    Column(self.name, "date" if kind == "date" else "timestamp", self.heading), value
                )
        return None

    def _dates(self) -> Reading | None:
        """Python reads each different day, and SQL the time after it."""
        clock = literal(values.CLOCK)
        timed = not self._all(f"NOT contains({self.cell}, ':')")
        key = f"regexp_replace({self.cell}, {clock}, '')" if timed else self.cell
        groups = self._groups(key, _MAX_DAYS)
        days = {text: (values.day(text, True), values.day(text, False)) for text, *_ in groups}
        read = sum(cells for text, cells, _, _ in groups if any(days[text]))
        if len(groups) == _MAX_DAYS or 2 * read <= sum(cells for _, cells, _, _ in groups):
            return None
        column = Column(self.name, "timestamp" if timed else "date", self.heading)
        only_day = sum(bool(a and not b) for a, b in days.values())
        only_month = sum(bool(b and not a) for a, b in days.values())
        column.day_first = only_day >= only_month
        either = [text for text, (a, b) in days.items() if a and b and a != b]
        if either and bool(only_day) == bool(only_month) and (only_day or "." not in either[0]):
            if not only_day:  # days that lie close together are the likelier reading, unless all are firsts
                spans = [[pair[i] for pair in days.values()] for i in (0, 1)]
                column.day_first = _spread(spans[0]) <= _spread(spans[1])
            taken = days[either[0]][0 if column.day_first else 1]
            why = (
                "the column has both orders"
                if only_day
                else "no value shows whether day or month comes first"
            )
            column.notes.append(f"{self.name}: '{either[0]}' was read as {taken:%-d %B %Y}, but {why}")
        chosen = {text: (a or b) if column.day_first else (b or a) for text, (a, b) in days.items()}
        entry, join = self._lookup(key, [[text, str(day)] for text, day in chosen.items() if day])
        value = f"{entry}[1]::DATE"
        if timed:
            time, half, zone = (f"regexp_extract({self.cell}, {clock}, {n})" for n in (1, 2, 3))
            time = f"TRY_CAST(replace(coalesce(nullif({time}, ''), '0:00'), ',', '.') AS TIME)"
            if not self._all(f"NOT contains(lower({self.cell}), 'm')"):
                shift = f"CASE lower({half}) WHEN 'pm' THEN 12 ELSE 0 END - hour({time}) // 12 * 12"
                time = f"({time} + to_hours(CASE WHEN {half} = '' THEN 0 ELSE {shift} END))"
            value = f"{value} + {time}"
            zones = self.db.all(f"SELECT DISTINCT {zone} FROM {self.raw} WHERE {zone} <> '' ORDER BY 1")
            if len(zones) > 1:
                listed = some([name for (name,) in zones], 3)
                column.notes.append(f"{self.name} mixes time zones ({listed}); times are as written")
        return Reading(column, value, join, misfits="" if all(chosen.values()) else self._misfits(value))


def _spread(days: list[datetime.date | None]) -> int:
    known = [day for day in days if day]
    return 0 if all(day.day == 1 for day in known) else (max(known) - min(known)).days + 1


def misfit_note(column: Column, cells: int, examples: list[str]) -> str:
    listed = some([f"'{one_line(mask(text), 30)}'" for text in examples], 3)
    where = f"{count(cells, 'cell')} without a {column.kind}"
    return f"{column.name} is empty for {where}: {listed} (see {column.text_in})"
