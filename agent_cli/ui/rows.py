"""A query on screen: its text, its rows, its doubts, and bars where they say something."""

import datetime
import math
from decimal import Decimal

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from agent_cli.core.rows import Cell, Rows, shown
from agent_cli.core.text import one_line, plain, some

_ROWS = 20
_CHARTED = 31  # the days of a month
_COLUMNS = 8
_BAR = 20


def render(rows: Rows) -> RenderableType:
    bars = _bars(rows)
    visible = rows.rows[: _CHARTED if bars else _ROWS]
    parts: list[RenderableType] = [Text(plain(rows.sql), "cyan")] if rows.sql else []
    if visible:
        parts.append(_table(rows.columns[:_COLUMNS], visible, bars))
    summary = rows.summary(len(visible))
    if rest := list(rows.columns[_COLUMNS:]):
        summary += f". Not shown: {some(rest)}"
    notes = (Text(f"! {_line(note, 400)}", "yellow") for note in rows.notes)
    return Group(*parts, Text(_line(summary, 400), "dim"), *notes)


def _table(columns: tuple[str, ...], rows: tuple[tuple[Cell, ...], ...], bars: list[str]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for index, name in enumerate(columns):
        numeric = any(_is_number(row[index]) for row in rows)
        # Folded, because a number that is cut short is another number.
        table.add_column(Text(_line(name, 40)), justify="right" if numeric else "left", overflow="fold")
    if bars:
        table.add_column(overflow="crop")
    for index, row in enumerate(rows):
        cells = [Text(_line(shown(cell), 200)) for cell in row[: len(columns)]]
        if bars:
            cells.append(Text(bars[index], "cyan", no_wrap=True))
        table.add_row(*cells)
    return table


def _bars(rows: Rows) -> list[str]:
    """One for each row, if the last column is a quantity that ranks the rows or runs along the first."""
    charted = rows.rows[:_CHARTED]
    if len(charted) < 2 or not 2 <= len(rows.columns) <= 3:
        return []
    if not all(_is_number(row[-1]) or row[-1] is None for row in charted):
        return []
    values = [float(str(row[-1] or 0)) for row in charted]
    if not all(0 <= value < math.inf for value in values) or len(set(values)) == 1:
        return []
    if all(isinstance(row[-1], int) and 1900 <= row[-1] <= 2100 for row in charted):
        return []  # years
    if rows.columns[-1] in ("id", "line", "pid") or any(
        c.endswith(("currency", "unit")) for c in rows.columns
    ):
        return []
    ranking = values in (sorted(values), sorted(values, reverse=True))
    series = isinstance(charted[0][0], datetime.date) or "GROUP BY" in rows.sql
    if not (ranking or series):
        return []
    eighths = [math.ceil(8 * _BAR * value / max(values)) for value in values]
    return ["█" * (length // 8) + " ▏▎▍▌▋▊▉"[length % 8].strip() for length in eighths]


def _is_number(cell: Cell) -> bool:
    return isinstance(cell, int | float | Decimal) and not isinstance(cell, bool)


def _line(text: str, limit: int) -> str:
    return one_line(plain(text[: 8 * limit]), limit)
