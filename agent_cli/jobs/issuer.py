"""Who issued a document. Asked for that party by its role, a small model often gives the addressee."""

import re
from itertools import takewhile

from agent_cli.core.turn import Turn

_BEYOND_DOUBT = 0.95
_BLOCK = 5  # lines
_CONTACT = re.compile(r"@|www\.|\d(?:[ .()/-]{0,2}\d){7}")  # a phone, tax or registration number has 8 digits
_ADDRESS = re.compile(r",[^,\d]*\d.*| \S*\d.*| [·|] .*")


async def name(turn: Turn, given: str, text: str) -> str:
    """`given` is the document as the model sees it, and `text` as it is laid out."""
    asked, opening = f"{given}Who issued this document?", 'The letterhead or the footer names the issuer: "'
    first = _ADDRESS.sub("", await turn.line(asked, opening, '"', 20))
    if not first or stands_as_issuer(first, text):
        return first
    other = _ADDRESS.sub("", await turn.line(asked, f'The two candidates are "{first}" and "', '"', 20))
    return other if other and stands_as_issuer(other, text) else first


def stands_as_issuer(name: str, text: str) -> bool:
    """An addressee has a bare block. An issuer heads or ends the page, or has more by its name."""
    start, rows = _start(name), _rows(text)
    if len(rows[0]) == 1 and start in rows[0][0]:
        return True
    places = [(y, x) for y, row in enumerate(rows) for x, cell in enumerate(row) if start in cell]
    for y, x in places:
        block = takewhile(any, rows[y + 1 : y + 1 + _BLOCK])
        below = (row[x] for row in block if x < len(row))
        in_one_line = re.search(rf"{re.escape(start)}.*[,·•-] .*\d{{4}}", rows[y][x])
        if y >= len(rows) - _BLOCK or in_one_line or any(map(_CONTACT.search, below)):
            return True
    return False


def may_replace(name: str, picked: str, key: str, text: str) -> bool:
    """A contract has no issuer. It names its parties in one sentence, by their roles, or where both sign."""
    rows = _rows(text)
    cells = [cell for row in rows for cell in row if _start(picked) in cell]
    told = any(_start(name) in cell or key.lower().replace("_", " ") in cell for cell in cells)
    end = " ".join(cell for row in rows[-_BLOCK:] for cell in row)
    return bool(cells) and not told and not (_start(picked) in end and _start(name) in end)


def _start(name: str) -> str:
    return " ".join(name.lower().split()[:2]).strip(".,")


def _rows(text: str) -> list[list[str]]:
    lines = text.removeprefix("[page 1]").strip().lower().split("\n")
    return [re.split(r" ?\| ?| {3,}", line.rstrip()) for line in lines]


async def kind(turn: Turn, given: str) -> str:
    return await turn.line(f"{given}What kind of document is this?", 'In English, it is called "', '"', 6)


async def is_meant_by(turn: Turn, field: str, kind: str) -> bool:
    """An invoice's supplier issues it, and an order's does not. The document itself would only distract."""
    case = f"Birch Ltd receives this {kind.lower()}, issued by Alder Ltd."
    asked = f"{case}\nWhat is the {field}? Answer Birch Ltd, Alder Ltd, or Unknown."
    return (await turn.odds(asked, f"The {field}:", ["Alder", "Birch", "Unknown"]))["Alder"] > _BEYOND_DOUBT
