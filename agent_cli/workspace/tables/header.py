"""Finds the headings among the first rows of a table that a person laid out."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from agent_cli.workspace.tables.values import kind

Row = Sequence[str]


@dataclass(frozen=True)
class Header:
    headings: list[str]
    """Empty if there are none."""
    start: int
    """The number of rows before the data."""
    titles: list[str]


def find(rows: Sequence[Row]) -> Header:
    filled = [sum(bool(cell.strip()) for cell in row) for row in rows]
    widths = Counter(width for width in filled if width)
    if not widths:
        return Header([], len(rows), [])
    if widths[1] < 0.8 * widths.total():
        del widths[1]
    usual = max(widths, key=lambda width: (widths[width], width))
    top = next(i for i in range(len(rows)) if filled[i] and not _is_title(rows, filled, i, usual))
    body = [row for row, width in zip(rows[top + 1 :], filled[top + 1 :], strict=True) if width]
    titles = [
        " ".join(" ".join(row).split()) for row, width in zip(rows[:top], filled, strict=False) if width
    ]
    if _is_data(rows[top], body):
        return Header([], top, titles)
    headings = [cell.strip() for cell in rows[top]]
    if len(body) > 1 and filled[top + 1] and _is_second_level(headings, body[0], body[1:]):
        return Header(_joined(headings, body[0]), top + 2, titles)
    if len(body) > 1 and filled[top + 1] and _is_units(body[0], body[1:]):
        return Header(headings, top + 2, [*titles, " ".join(" ".join(body[0]).split())])
    if top and filled[top - 1] > 1 and len(set(headings) - {""}) < filled[top]:  # told apart by the row above
        return Header(_joined(rows[top - 1], headings), top + 1, titles[:-1])
    return Header(headings, top + 1, titles)


def _is_title(rows: Sequence[Row], filled: list[int], index: int, usual: int) -> bool:
    if filled[index] >= usual:
        return False
    if filled[index] == 1:  # unless it heads the one column beside an index
        alone = usual == 2 and not rows[index][0].strip() and filled[index + 1] == 2
        return not alone or not _is_data(rows[index + 1], rows[index + 2 :])
    wider = next(i for i in range(index, len(rows)) if filled[i] >= usual)
    return 0 in filled[index:wider] or (
        not _is_data(rows[wider], rows[wider + 1 :]) and 2 * filled[index] <= usual
    )


def _kinds(body: Sequence[Row], width: int) -> list[str]:
    """What most cells of each column are."""
    counts = [Counter(kind(row[i]) for row in body if i < len(row) and row[i].strip()) for i in range(width)]
    return [max(seen, key=lambda k: (bool(k), seen[k], k != "text"), default="") for seen in counts]


def _is_data(row: Row, body: Sequence[Row]) -> bool:
    own = [kind(cell) for cell in row]
    if not body:
        return "date" in own or ("number" in own and not _are_years(row, body))
    pairs = zip(own, _kinds(body, len(row)), strict=True)
    if typed := [mine == usual for mine, usual in pairs if mine and usual in ("number", "date")]:
        return all(typed) and not _are_years(row, body)
    # All text: a heading does not come back as a value, nor is it an address.
    others = [other for other in body if list(other) != list(row)]
    again = any(cell.strip() and cell in other[i : i + 1] for i, cell in enumerate(row) for other in others)
    return again or any(re.search(r"\w@\w+\.|://", cell) for cell in row)


def _are_years(row: Row, body: Sequence[Row]) -> bool:
    """Or other numbers that head columns: 1, 2, 3, 4."""
    numbers = {i: cell.strip() for i, cell in enumerate(row) if kind(cell) == "number"}
    if len(numbers) > 3 and list(numbers.values()) == [str(n + 1) for n in range(len(numbers))]:
        return bool(len(numbers) < len(row))
    year = re.compile(r"(?:19|20)\d\d").fullmatch
    below = [other[i].strip() for other in body for i in numbers if i < len(other)]
    return (
        bool(numbers)
        and all(map(year, numbers.values()))
        and 2 * sum(bool(year(c)) for c in below) <= len(below)
    )


def _is_second_level(upper: Row, lower: Row, body: Sequence[Row]) -> bool:
    pairs = zip(lower, _kinds(body, len(lower)), strict=True)
    typed = [kind(cell) for cell, usual in pairs if cell.strip() and usual in ("number", "date")]
    spanned = any(cell.strip() and not "".join(upper[i : i + 1]) for i, cell in enumerate(lower))
    return spanned and len(typed) > 1 and set(typed) == {"text"}


def _is_units(row: Row, body: Sequence[Row]) -> bool:
    """Short words above the numbers, and no number or date at all."""
    pairs = list(zip(row, _kinds(body, len(row)), strict=True))
    units = [cell for cell, usual in pairs if usual == "number" and kind(cell) == "text" and len(cell) < 12]
    described = any(cell.strip() for cell, usual in pairs if usual == "text")
    return bool(units) and not described and all(kind(cell) in ("", "text") for cell in row) and len(row) > 1


def _joined(upper: Row, lower: Row) -> list[str]:
    headings, group = [], ""
    for index in range(max(len(upper), len(lower))):
        above, below = ("".join(row[index : index + 1]).strip() for row in (upper, lower))
        group = above or (group if below else "")
        headings.append(f"{group} {below}".strip())
    return headings
