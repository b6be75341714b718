"""Pieces of text at places on a page become lines, with a table's cells under their headings."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

_PROSE = 40  # characters: a longer piece is taken for a line of a paragraph
_RECENT = 300


@dataclass
class Piece:
    """Text with no wide gap in it. `y` is its baseline, which grows down the page."""

    text: str
    left: float
    right: float
    y: float
    size: float


def lines(pieces: Iterable[Piece]) -> str:
    """The pieces come in reading order, which keeps columns of prose apart."""
    rows, result, last = _rows(pieces), [], None
    for _, group in groupby(enumerate(rows), lambda pair: _is_tabular(rows, pair[0])):
        block = [row for _, row in group]
        for row, text in zip(block, _aligned(block), strict=True):
            if last and not 0 <= row[0].y - last.y < 1.75 * max(last.size, row[0].size):
                result += [""] if len(row) == 1 or row is block[0] else []
            result.append(text)
            last = row[0]
    return "\n".join(result)


def _rows(pieces: Iterable[Piece]) -> list[list[Piece]]:
    rows: list[list[Piece]] = []
    for run in _runs(pieces):
        # A table may be drawn column by column, and a form's values after all its labels.
        wordy = any(re.search(r"^[^\[]*[^\W\d]{4}", piece.text) for piece in run)
        earlier = () if _is_prose(run) else reversed(rows[-_RECENT:])
        fitting = (row for row in earlier if _is_level(row[0], run[0]) and not (wordy and _is_prose(row)))
        if row := next(fitting, None):
            row += run
        else:
            rows.append(run)
    return [_joined(row) for row in rows]


def _runs(pieces: Iterable[Piece]) -> Iterator[list[Piece]]:
    """Those that follow each other on one line. Justified text has wide gaps, most of all after a stop."""
    run: list[Piece] = []
    for piece in pieces:
        if run and not _is_level(run[-1], piece):
            yield run
            run = []
        if (
            run
            and re.search(r"[^\W\d][.,:;?!]$", run[-1].text)
            and 0 < piece.left - run[-1].right < 2 * piece.size
        ):
            run[-1].text, run[-1].right = f"{run[-1].text} {piece.text}", piece.right
        else:
            run.append(piece)
    if run:
        yield run


def _is_level(one: Piece, other: Piece) -> bool:
    return abs(one.y - other.y) < 0.4 * max(one.size, other.size)


def _is_prose(row: list[Piece]) -> bool:
    return any(len(piece.text) > _PROSE and piece.text[0] != "[" for piece in row)


def _joined(row: list[Piece]) -> list[Piece]:
    joined: list[Piece] = []
    for piece in sorted(row, key=lambda piece: piece.left):
        if joined and (gap := piece.left - joined[-1].right) < 0.6 * piece.size:
            joined[-1].text += piece.text if abs(gap) < 0.1 * piece.size else f" {piece.text}"
            joined[-1].right = max(joined[-1].right, piece.right)
        else:
            joined.append(piece)
    return joined


def _is_tabular(rows: list[list[Piece]], index: int) -> bool:
    """A row with one piece belongs to a table around it, as where a cell wraps."""
    if len(rows[index]) > 1:
        return True
    above, below = rows[max(index - 2, 0) : index], rows[index + 1 : index + 3]
    return all(any(len(row) > 1 for row in side) for side in (above, below))


def _aligned(rows: Sequence[list[Piece]]) -> Iterator[str]:
    """The fullest rows set the columns."""
    columns: list[list[float]] = []
    for row in sorted(rows, key=len, reverse=True):
        for piece in row if len(row) > 1 else ():
            met = [column for column in columns if piece.left < column[1] and column[0] < piece.right]
            if not met:
                columns.append([piece.left, piece.right])
            elif len(met) == 1 and len(row) > 2:
                met[0][:] = min(met[0][0], piece.left), max(met[0][1], piece.right)
    columns = _without_halves(sorted(columns), rows)
    for row in rows:
        cells = [""] * max(len(columns), 1)
        for piece in row:
            place = _column(columns, piece) if columns else 0
            cells[place] = f"{cells[place]} {piece.text}".strip()
        yield " | ".join(cells).rstrip(" |")


def _column(columns: list[list[float]], piece: Piece) -> int:
    met = (i for i, (left, right) in enumerate(columns) if piece.left < right and left < piece.right)
    return next(met, min(range(len(columns)), key=lambda i: abs(columns[i][0] - piece.left)))


def _without_halves(columns: list[list[float]], rows: Sequence[list[Piece]]) -> list[list[float]]:
    """A heading set left and its figures set right may not overlap, yet are one column."""
    if len(rows) < 3 or len(columns) < 2:
        return columns
    used = [{_column(columns, piece) for piece in row} for row in rows]
    head = max(used[:3], key=len)
    below = set().union(*used[used.index(head) + 1 :])
    kept: list[list[float]] = []
    for place, column in enumerate(columns):
        if place - 1 in head - below and place in below - head:
            kept[-1][1] = column[1]
        else:
            kept.append(column)
    return kept
