"""A file as one or more grids of text."""

import csv
import datetime
import io
import re
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import chain, islice
from pathlib import Path

from agent_cli.core.errors import ToolError
from agent_cli.core.text import plain, size
from agent_cli.core.threads import checkpoint
from agent_cli.workspace import content
from agent_cli.workspace.tables import logs, records
from agent_cli.workspace.tables.formats import format_of
from agent_cli.workspace.tables.table import Grid
from agent_cli.workspace.tables.values import number

MAX_BYTES = 500_000_000
MAX_CELLS = 30_000_000
_EITHER_MARK = re.compile(r"-?[1-9]\d{0,2}[.,]\d{3}")
csv.field_size_limit(50_000_000)


def grids(path: Path) -> Iterator[Grid]:
    if content.regular_size(path) > MAX_BYTES:
        raise _too_large(path)
    kind = format_of(path)
    try:
        if kind == "sheet":
            yield from _sheets(path)
            return
        blocks = _limited(path)
        if kind == "log":
            blocks = map(_uncoloured, blocks)
        first = next(blocks, "")
        if not first:
            return
        lines = chain.from_iterable(io.StringIO(block, newline="\n") for block in chain([first], blocks))
        if kind == "json" or (kind != "delimited" and first.lstrip().startswith('{"')):
            yield from records.grids(lines, path.name)
        elif kind == "log" or (kind is None and (logs.is_log(first) or not _separator(first))):
            yield logs.grid(lines, datetime.date.fromtimestamp(path.stat().st_mtime))
        else:
            yield _delimited(first, lines, path.name)
    except OSError as error:
        raise ToolError(f"{path.name} cannot be read: {error.strerror or error}.") from error


def _uncoloured(text: str) -> str:
    return (plain(text) if "\x1b" in text else text).replace("\xa0", " ")


def _too_large(path: Path) -> ToolError:
    return ToolError(
        f"{path.name} holds over {size(MAX_BYTES)}. Split it, or filter it with a command first."
    )


def _limited(path: Path) -> Iterator[str]:
    """A gzipped file's size shows only as it is read."""
    length = 0
    for block in content.blocks(path):
        if (length := length + len(block)) > MAX_BYTES:
            raise _too_large(path)
        yield block


def _separator(text: str) -> str:
    """The one that cuts most lines into the same number of cells. On a tie, a comma may be a decimal mark."""
    lines = [line for line in text[:200_000].split("\n")[:200] if line.strip()]

    def score(separator: str) -> tuple[float, bool]:
        widths = [len(row) for row in csv.reader(lines, delimiter=separator, skipinitialspace=True)]
        usual, rows = max(Counter(w for w in widths if w > 1).items(), key=lambda p: p[::-1], default=(0, 0))
        split = sum(width > 1 for width in widths)
        return (rows + split if 2 * split >= len(widths) else 0), usual in widths[:1]

    best = max("\t;|,", key=score)
    return best if score(best)[0] else ""


def _delimited(first: str, lines: Iterator[str], name: str) -> Grid:
    separator = _separator(first)
    if first[:4].lower() == "sep=" and first[5:6] == "\n":  # Excel's way of saying it
        separator, lines = first[4], chain(["\n"], islice(lines, 1, None))
    head = first[:20_000].split("\n")[:50]
    if separator == "," and "," not in head[0] and head[0].strip() and all(map(_is_amount, head[1:])):
        separator = ""  # one column, with decimal commas

    def rows() -> Iterator[list[str]]:
        reader = csv.reader(lines, delimiter=separator or "\x1f", skipinitialspace=True)
        last: list[str] = []
        try:
            for last in reader:
                yield last
        except csv.Error as error:
            raise ToolError(
                f"{name} has an unclosed quote before line {reader.line_num}. Close it."
            ) from error
        if last and last[-1].endswith("\n") and last[-1].count("\n") > 1:
            line = reader.line_num - last[-1].count("\n") + 1
            raise ToolError(f"{name} has a quote on line {line} that is never closed. Close or remove it.")

    return Grid(rows(), separator=separator)


def _is_amount(line: str) -> bool:
    return not line.strip() or bool(number(line))


def _sheets(path: Path) -> Iterator[Grid]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        if zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as archive:
                if sum(member.file_size for member in archive.infolist()) > 2 * MAX_BYTES:
                    raise _too_large(path)
                if any(_is_vast(archive, name) for name in archive.namelist() if "worksheets/" in name):
                    raise ToolError(
                        f"A sheet of {path.name} spans over {MAX_CELLS:,} cells. "
                        "Clear those that lie far outside its table, or save it as CSV."
                    )
        with CalamineWorkbook.from_path(path) as workbook:
            for name in workbook.sheet_names:
                checkpoint()
                sheet = workbook.get_sheet_by_name(name, load_merged_cells=False)
                if sheet.start is not None:
                    notes: list[str] = []
                    rows = ([_cell(value, notes) for value in row] for row in sheet.iter_rows())
                    yield Grid(rows, part=name, decimal=".", notes=notes)
    except (CalamineError, zipfile.BadZipFile) as error:
        raise ToolError(
            f"{path.name} is damaged, encrypted or no spreadsheet ({error}). Save a copy without a password."
        ) from error


def _is_vast(archive: zipfile.ZipFile, name: str) -> bool:
    """calamine makes room for every cell up to the last filled one, and aborts the program if it cannot."""

    def area(places: Iterable[tuple[bytes, bytes]]) -> int:
        width = height = 0
        for letters, row in places:
            width = max(width, reduce(lambda n, letter: 26 * n + letter - 64, letters, 0))
            height = max(height, int(row))
        return width * height

    with archive.open(name) as sheet:
        stated = re.findall(rb'dimension ref="\w+:([A-Z]+)(\d+)"', sheet.read(4000))
    if stated and area(stated) <= MAX_CELLS:
        return False
    filled = re.finditer(rb'<(?:\w+:)?c r="([A-Z]+)(\d+)"[^>/]*>(?!</)', archive.read(name))
    return area((cell[1], cell[2]) for cell in filled) > MAX_CELLS  # the stated size counts formatting too


def _cell(value: object, notes: list[str]) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, str) and not notes and _EITHER_MARK.fullmatch(value):
        notes.append(f"'{value}' is stored as text, and its mark may be for decimals or for thousands")
    return str(value)
