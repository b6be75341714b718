"""Exact counts and sums for a question about a table, since a small model cannot add."""

import csv
import io
import re
import unicodedata
from collections import Counter
from decimal import Decimal

_ASKS = re.compile(
    r"(?i)\b(total|sum|average|mean|how many|how much|highest|lowest|most|tota(?:al|le)|som"
    r"|gemiddeld\w*|hoeveel|hoogste|laagste)\b"
)


# 1.234 and 1,234 could be thousands, so a column that holds them gets no figures.
_NUMBER = re.compile(r"-?\d+(?:[.,](?:\d\d?|\d{4,}))?")


def _table(text: str) -> list[list[str]]:
    """The header and the rows, by the separator that fits best. Empty unless all rows line up."""

    def read(separator: str) -> list[list[str]]:
        reader = csv.reader(io.StringIO(unicodedata.normalize("NFKC", text)), delimiter=separator)
        rows = [[cell.strip() for cell in row] for row in reader if "".join(row).strip()]
        width = Counter(map(len, rows)).most_common(1)[0][0] if rows else 0
        # Titles and remarks above the header do not fill a row.
        rows = rows[
            next((i for i, row in enumerate(rows) if len(row) == width and all(row[1:])), len(rows)) :
        ]
        return rows if width > 1 and all(len(row) == width for row in rows) else []

    try:
        return max(map(read, ";\t,"), key=len)
    except csv.Error:
        return []


def _words(text: str) -> str:
    return " " + " ".join(re.findall(r"\w+", text.lower())) + " "


def figures(text: str, request: str) -> str:
    """Over the rows with a value that the request names, or else all. Empty if it is no clean table."""
    header, *rows = (_table(text) if _ASKS.search(request) else []) or [[]]
    if not rows or any(not row[0] or re.match(r"(?i)(sub)?tota", row[0]) for row in rows):
        return ""
    numeric = [i for i in range(len(header)) if all(_NUMBER.fullmatch(row[i]) for row in rows)]
    labels, scope, asked = [i for i in range(len(header)) if i not in numeric], [], _words(request)
    for column in labels:
        cells = {_words(row[column]) for row in rows}
        if len(named := [cell for cell in cells if len(cell) > 4 and cell in asked]) == 1:
            rows = [row for row in rows if _words(row[column]) == named[0]]
            scope.append(header[column] + named[0].rstrip())
    lines = [f"Rows{' with ' * bool(scope)}{' and '.join(scope)}: {len(rows)}"]
    for column in [i for i in numeric if not re.search(r"(?i)(\b|_)(id|nr|number|year|date)$", header[i])][
        :4
    ]:
        values = [Decimal(row[column].replace(",", ".")) for row in rows]
        top = rows[values.index(max(values))][labels[0] if labels else 0]
        lines.append(
            f"{header[column]}: total {sum(values)}, average {sum(values) / len(values):.2f}, "
            f"lowest {min(values)}, highest {max(values)} ({top})"
        )
    return "\n".join(lines)
