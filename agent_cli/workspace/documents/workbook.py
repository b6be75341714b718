"""New workbooks. A value gets its type where its spelling, or that of its column, leaves no doubt."""

import datetime
import io
import re
from collections.abc import Sequence
from itertools import zip_longest

from agent_cli.core.errors import ToolError
from agent_cli.core.text import one_line, some
from agent_cli.workspace.tables import values

_MOST_ROWS, _MOST_COLUMNS, _LONGEST_CELL = 1_048_576, 16_384, 32_767  # Excel's own
_PLAIN_NUMBER = re.compile(r"-?(?:0|[1-9]\d{0,10})(?:\.(\d{1,4}))?")
_ISO = re.compile(r"(?:19|20)\d\d-\d\d-\d\d")
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")
_DATE = "yyyy-mm-dd"
Typed = tuple[object, str] | None
"""A value with its format, or None for text."""


def workbook(rows: Sequence[Sequence[str]]) -> tuple[bytes, list[str]]:
    """With a warning about any amounts that stay text."""
    import xlsxwriter

    longest = max((len(cell) for row in rows for cell in row), default=0)
    if len(rows) > _MOST_ROWS or max(map(len, rows), default=0) > _MOST_COLUMNS or longest > _LONGEST_CELL:
        raise ToolError("That has more rows, columns or text in a cell than Excel can hold. Save it as CSV.")
    columns, doubtful = [*zip_longest(*rows, fillvalue="")], list[str]()
    types = [[None, *_types(cells[1:])] for cells in columns]
    with xlsxwriter.Workbook(saved := io.BytesIO(), {"in_memory": True}) as book:
        sheet, bold, formats = book.add_worksheet(), book.add_format({"bold": True}), {}
        for y, row in enumerate(rows):
            for x, cell in enumerate(row):
                if typed := types[x][y]:
                    if typed[1] not in formats:
                        formats[typed[1]] = book.add_format({"num_format": typed[1]})
                    sheet.write(y, x, typed[0], formats[typed[1]])
                elif cell:
                    sheet.write_string(y, x, cell, None if y else bold)
                    doubtful += [one_line(cell, 30)] if y and _money(cell) else []
        sheet.freeze_panes(1, 0)
        sheet.autofit(400)
    said = f"Saved as text, which SUM skips, since the mark may be a decimal one: {some(doubtful)}."
    return saved.getvalue(), [said] if doubtful else []


def _types(cells: Sequence[str]) -> list[Typed]:
    if days := _days(cells):
        return [(days[cell], _DATE) if cell else None for cell in cells]
    marks = {amount.mark for cell in {*cells} if (amount := _money(cell))} - {""}
    return [_typed(cell, "".join(marks)) for cell in cells]


def _days(cells: Sequence[str]) -> dict[str, datetime.date | None]:
    """If the column holds only dates, which can be read in only one way."""
    filled = {*cells} - {""}
    if not all(map(_YEAR.search, filled)):
        return {}
    readings = [
        {cell: values.day(cell, first) for cell in filled if len(cell) < 40} for first in (True, False)
    ]
    whole = [days for days in readings if len(days) == len(filled) and all(days.values())]
    return whole[0] if whole and whole[0] == whole[-1] else {}


def _money(cell: str, decimal: str = ".") -> values.Number | None:
    amount = values.number(cell, decimal) if len(cell) < 18 and not _PLAIN_NUMBER.fullmatch(cell) else None
    return amount if amount and values.currency(amount.unit) else None


def _typed(cell: str, marks: str) -> Typed:
    """`marks` are the decimal marks that the column proves. Codes such as 02134 stay text."""
    if match := _PLAIN_NUMBER.fullmatch(cell):
        return float(cell), f"0.{'0' * len(match[1] or '')}".rstrip(".")
    if _ISO.fullmatch(cell) and (day := values.day(cell, True)):
        return day, _DATE
    if not (amount := _money(cell, marks if len(marks) == 1 else ".")):
        return None
    # 1,859 may be the price of a litre in euros, but is thousands of pounds or dollars.
    if amount.doubtful and len(marks) != 1 and not ("," in cell and amount.unit in ("GBP", "USD", "$")):
        return None
    places = 2 if amount.value == round(amount.value, 2) else 4
    return float(amount.value), f'#,##0.{"0" * places} "{amount.unit}"'
