"""Rows as the text of a file, and keeping a spreadsheet from taking any of it for a formula."""

import csv
import io
import json
import re
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")
# A signed number, amount or spaced phone number computes nothing, and neither does a lone dash.
_FORMULA = re.compile(r"\s*(?:[=@]|[-+](?![$€£¥]?[\d\s.,']*(?:[eE][-+]?\d+| ?[%$€£¥]| [A-Z]{3})?$|-*$))")


def inert(cell: T) -> T | str:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def as_text(rows: Sequence[Sequence[object]], suffix: str = ".csv") -> str:
    """For a file of that kind. JSON takes its keys from the first row."""
    if "json" in suffix:
        lines = [json.dumps(dict(zip(rows[0], row, strict=True)), ensure_ascii=False) for row in rows[1:]]
        return "[\n" + ",\n".join(lines) + "\n]\n" if suffix == ".json" else "\n".join([*lines, ""])
    writer = csv.writer(
        text := io.StringIO(), delimiter="\t" if suffix == ".tsv" else ",", lineterminator="\n"
    )
    writer.writerows(rows)
    return text.getvalue()


def plain_rows(text: str, suffix: str) -> list[list[str]]:
    """The rows of a table that they show in full: no separator, quote or line end of it is unusual."""
    try:
        rows = [*csv.reader(io.StringIO(text), delimiter="\t" if suffix == ".tsv" else ",")]
    except csv.Error:
        return []
    even = len({*map(len, rows)}) == 1 and len(rows[0]) > 1
    return rows if suffix in (".csv", ".tsv", ".xlsx") and even and as_text(rows, suffix) == text else []


def separator_of(text: str) -> str:
    return max(",;\t", key=text.partition("\n")[0].count)


def defused(new: str, old: str) -> str:
    """CSV text with a mark before each formula that `old` did not have. All else stays as it is."""
    if not re.search(r"(?:^|[,;\t\n\r])\"? *[-+=@]", new):
        return new
    separator = separator_of(new)
    cells = re.compile(rf'"((?:[^"]|"")*+)"|[^{separator}\r\n]+')
    known = {cell[0] for cell in cells.finditer(old)}

    def marked(cell: re.Match[str]) -> str:
        if cell[0] in known:
            return cell[0]
        return inert(cell[0]) if cell[1] is None else f'"{inert(cell[1])}"'

    return cells.sub(marked, new)
