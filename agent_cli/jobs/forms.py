"""A form's text as a small model reads it best. It cannot follow a column down from its heading."""

import re
from itertools import zip_longest

from agent_cli.workspace.tables import values

_LABEL = 30  # characters
_LABELLED = re.compile(
    r"((?:(?<![^\s(])[^\W\d][^\s\d|]* ){1,3}?[#|:. ]*+)"
    r"((?:[A-Z]{1,3} (?=\d))?[^\s|]*\d[^\s|]*(?: \d{2,4}(?![.,/-]?\w)| \w+\.? \d{4}\b|, \d{4}\b)*)"
)
_AMOUNT = re.compile(r"\W*[\d.,']*[.,]\d\d\W*|.*%")


def flattened(text: str) -> str:
    """The row under a row of labels repeats them, and empty cells are left out."""
    rows = [[cell.strip() for cell in line.split("|")] for line in text.split("\n")]
    lines, labels = [], list[str]()
    for line, row, above, below in zip(text.split("\n"), rows, [[], *rows], [*rows[1:], []], strict=False):
        cells = _labelled(labels, row)
        # In a list of fields, each row has its own label, and two columns.
        heads = _filled(row) > 2 or (_filled(row) == 2 and len(above) < 2)
        answers = cells != row and _filled(row) <= _filled(labels)
        labels = row if heads and not answers and not _has_digit(line) else _beside_an_address(row, below)
        lines.append(" | ".join(filter(None, cells)) if len(row) > 1 else line)
    return "\n".join(lines)


def attachments_first(text: str) -> str:
    """A model takes the first date or name that it meets, and a covering mail has its own."""
    mail, *attached = re.split(r"(?m)^(?=\[attachment )", text, maxsplit=1)
    return f"{attached[0]}\n\n[the mail]\n{mail}".strip() if attached and mail else text


def _beside_an_address(row: list[str], below: list[str]) -> list[str]:
    """The labels that end a row, if there are several and each has a figure under it."""
    start = max((place + 1 for place, cell in enumerate(row) if _has_digit(cell)), default=0)
    pairs = [pair for pair in zip_longest(row[start:], below[start:], fillvalue="") if pair[0]]
    fits = start == 1 and len(pairs) > 1 and all(_has_digit(value) for _, value in pairs)
    return ["", *row[1:]] if fits else []


def _has_digit(text: str) -> bool:
    return bool(re.search(r"\d", text))


def _labelled(labels: list[str], row: list[str]) -> list[str]:
    if _filled(row) < 2:
        return row
    return [
        f"{label.rstrip(':')}: {cell}" if cell and 0 < len(label) <= _LABEL else cell
        for label, cell in zip_longest(labels, row, fillvalue="")
    ]


def _filled(row: list[str]) -> int:
    return sum(map(bool, row))


def codes(text: str) -> list[tuple[str, str]]:
    """Each label in flattened text with the number or code after it, unless that is a date or an amount."""
    found = []
    for label, code in _LABELLED.findall(re.sub(r"(?m)^\[.*\]$", "", text)):
        code = code.rstrip(".,;:)")
        if len(re.sub(r"\D", "", code)) > 1 and not (_AMOUNT.fullmatch(code) or values.days_in(code)):
            found.append((label.strip(" |:"), code))
    return [*dict.fromkeys(found)]
