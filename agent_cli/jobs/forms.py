"""A form's text as a small model reads it best. It cannot follow a column down from its heading."""

import re
from itertools import zip_longest

_LABEL = 30  # characters


def flattened(text: str) -> str:
    """The row under a row of labels repeats them, and empty cells are left out."""
    rows = [[cell.strip() for cell in line.split("|")] for line in text.split("\n")]
    lines, labels = [], list[str]()
    for line, row, above in zip(text.split("\n"), rows, [[], *rows], strict=False):
        cells = _labelled(labels, row)
        # In a list of fields, each row has its own label, and two columns.
        heads = _filled(row) > 2 or (_filled(row) == 2 and len(above) < 2)
        labels = row if heads and cells == row and not re.search(r"\d", line) else []
        lines.append(" | ".join(filter(None, cells)) if len(row) > 1 else line)
    return "\n".join(lines)


def _labelled(labels: list[str], row: list[str]) -> list[str]:
    if _filled(row) < 2:
        return row
    return [
        f"{label.rstrip(':')}: {cell}" if cell and 0 < len(label) <= _LABEL else cell
        for label, cell in zip_longest(labels, row, fillvalue="")
    ]


def _filled(row: list[str]) -> int:
    return sum(map(bool, row))
