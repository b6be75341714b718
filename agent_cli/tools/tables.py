"""Exact counts and sums for a question about a table, since a small model cannot add."""

import csv
import io
import re
from decimal import Decimal

_ASKS = re.compile(
    r"(?i)\b(total|sum|average|mean|how many|how much|highest|lowest|most|tota(?:al|le)|som"
    r"|gemiddeld\w*|hoeveel|hoogste|laagste)\b"
)


def figures(text: str, request: str) -> str:
    """Over the rows with a value that the request names, or else all. Empty if it is no clean table."""
    if not _ASKS.search(request):
        return ""
    try:
        separator = csv.Sniffer().sniff(text[:4000].rpartition("\n")[0] or text, ",;\t").delimiter
        header, *rows = (
            row for row in csv.reader(io.StringIO(text), delimiter=separator) if "".join(row).strip()
        )
    except (csv.Error, ValueError):
        return ""
    if not rows or any(len(row) != len(header) or re.match(r"(?i)\s*(sub)?tota", row[0]) for row in rows):
        return ""
    # 1.234 and 1,234 could be thousands, so columns that hold them get no figures.
    number = re.compile(r"\s*-?\d+(?:[.,](?:\d\d?|\d{4,}))?\s*")
    numeric = [i for i in range(len(header)) if all(number.fullmatch(row[i]) for row in rows)]
    words, scope = f" {' '.join(re.findall(r'[^ ,.?!]+', request.lower()))} ", []
    for column in (i for i in range(len(header)) if i not in numeric):
        cells = {row[column].strip().lower() for row in rows}
        if len(named := [cell for cell in cells if len(cell) > 2 and f" {cell} " in words]) == 1:
            rows = [row for row in rows if row[column].strip().lower() == named[0]]
            scope.append(f"{header[column]} {named[0]}")
    lines = [f"Rows{' with ' * bool(scope)}{' and '.join(scope)}: {len(rows)}"]
    for column in [i for i in numeric if not re.search(r"(?i)(\b|_)(id|nr|number|year)$", header[i])][:4]:
        values = [Decimal(row[column].replace(",", ".")) for row in rows]
        top = rows[values.index(max(values))][0]
        lines.append(
            f"{header[column]}: total {sum(values)}, average {sum(values) / len(values):.2f}, lowest "
            f"{min(values)}, highest {max(values)} ({top})"
        )
    return "\n".join(lines)
