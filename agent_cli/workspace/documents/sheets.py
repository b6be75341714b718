"""A workbook's cells as they are shown, with what is hidden, struck out or commented on marked."""

import datetime
import io
import re
from collections.abc import Iterator, Sequence
from functools import reduce

import anydoc
from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from agent_cli.core.text import count
from agent_cli.workspace.documents.package import Element, Package, comment, each, is_on, like, value, words
from agent_cli.workspace.documents.render import RAISED, render, struck

_MAX_MARKED = 20_000_000  # bytes of a sheet's XML: anydoc refuses more


def text(original: bytes) -> str:
    package = Package(original) if original.startswith(b"PK") else None
    try:
        document = anydoc.to_document(_marked(package) if package else original, "xlsx")
    except anydoc.ResourceLimitError:
        return "\n".join(
            ["[A large workbook: these are stored values, without their formats.]", *_stored(original)]
        )
    body = render(document)
    if package and package.main.endswith(".xml"):
        return body
    # The binary formats cannot be marked, and anydoc leaves out what they hide.
    rows = [row for _, hidden, rows in _sheets(original) if not hidden for row in rows]
    tables = [block.table.grid for block in document.blocks if block.table]
    notes = [*_stored(original, only_hidden=True)]
    if (missing := len(rows) - sum(map(len, tables))) > 0:
        notes.append(f"[not read: {count(missing, 'hidden row')}, which query_data includes.]")
    texts = dict.fromkeys(_cell(cell) for row in rows for cell in row if isinstance(cell, str))
    flat = " ".join(body.split())
    shown = {*flat.split(" | ")}
    if unseen := [cell for cell in texts if cell not in shown and cell not in flat]:
        notes.append(f"[not read: hidden cells, which query_data includes. Their text: {' | '.join(unseen)}]")
    return "\n".join([body, *notes])


def _cell(stored: object) -> str:
    if isinstance(stored, datetime.datetime):
        return str(stored).removesuffix(" 00:00:00")
    return f"{stored:.15g}" if isinstance(stored, float) else " ".join(str(stored).split())


def _sheets(data: bytes) -> Iterator[tuple[str, bool, list[Sequence[object]]]]:
    """Each with its name, whether it is hidden, and the rows that hold anything."""
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    for sheet in workbook.sheets_metadata:
        if sheet.typ == SheetTypeEnum.WorkSheet:
            rows = workbook.get_sheet_by_name(sheet.name, load_merged_cells=False).to_python()
            yield (
                sheet.name,
                sheet.visible != SheetVisibleEnum.Visible,
                [r for r in rows if any(map(_cell, r))],
            )


def _stored(data: bytes, *, only_hidden: bool = False) -> Iterator[str]:
    for name, hidden, rows in _sheets(data):
        if hidden or not only_hidden:
            yield f"[sheet {name}{', hidden' if hidden else ''}]"
            yield from (" | ".join(map(_cell, row)).rstrip(" |") for row in rows)


def _marked(package: Package) -> bytes:
    main = package.main
    for strings in package.related(main, "sharedStrings").values():
        if strings.endswith(".xml") and re.search(rb"superscript|strike", package.parts.get(strings, b"")):
            _mark_runs(package.tree(strings))
    if not main.endswith(".xml"):
        return package.packed()
    styles = [*package.trees(main, "styles"), package.tree("")][0]
    fonts = [is_on(font.find("{*}strike")) for font in styles.findall("{*}fonts/{*}font")]
    kinds = (int(value(kind, "fontId") or 0) for kind in styles.findall("{*}cellXfs/{*}xf"))
    struck_out = {str(number) for number, font in enumerate(kinds) if any(fonts[font : font + 1])}
    names = package.related(main, "worksheet")
    for sheet in each(package.tree(main), "sheet"):
        name, hidden = names.get(value(sheet, "id"), ""), sheet.attrib.pop("state", "visible") != "visible"
        if len(package.parts.get(name, b"")) > _MAX_MARKED:
            raise anydoc.ResourceLimitError
        comments = {
            value(note, "ref"): words(note)
            for tree in package.trees(name, "comments")
            for note in each(tree, "comment")
        }
        _mark_runs(cells := package.tree(name))
        _mark_rows(cells, comments, struck_out, "This sheet is hidden." if hidden else "")
    return package.packed()


def _mark_runs(tree: Element) -> None:
    for run in each(tree, "r"):
        for node in run.findall("{*}t"):
            if value(run.find("{*}rPr/{*}vertAlign"), "val") == "superscript":
                node.text = RAISED + (node.text or "")
            if is_on(run.find("{*}rPr/{*}strike")):
                node.text = struck(node.text or "")


def _mark_rows(sheet: Element, comments: dict[str, str], struck_out: set[str], remark: str) -> None:
    """A row's remarks go in a cell to the right of the table."""
    hidden = [column for column in each(sheet, "col") if column.attrib.pop("hidden", "0") in ("1", "true")]
    spans = [dict.fromkeys(_letters(int(value(c, end))) for end in ("min", "max")) for c in hidden]
    remark += f" Hidden columns: {', '.join(map('-'.join, spans))}." if spans else ""
    rows = [row for row in each(sheet, "row") if any(len(cell) for cell in row)]
    width = max(
        (_column(cell, place) for row in rows for place, cell in enumerate(row) if len(cell)), default=0
    )
    if rows and int(rows[-1].get("r", 0)) > 100 * len(rows) + 1000:  # a stray cell far below
        _close_up(sheet, rows)
    for row in rows:
        remarks = [f"[{remark.strip()}]"] if remark and row is rows[0] else []
        remarks += ["[hidden row]"] if row.attrib.pop("hidden", "0") in ("1", "true") else []
        for place, cell in enumerate(row):
            if cell.get("r") in comments:
                remarks.append(comment("", comments.pop(str(cell.get("r")))))
            if len(cell) and cell.get("s") in struck_out:
                remarks.append(f"[cell {_column(cell, place)} is struck out]")
            formula = cell.find("{*}f")
            if formula is not None and cell.get("t") != "str" and not cell.findtext("{*}v"):
                _fill(cell, f"[not calculated: ={formula.text or 'as above'}]")
        if row is rows[-1]:  # those on empty cells
            remarks += [comment("", f"{ref}: {said}") for ref, said in comments.items()]
        if remarks:
            row.append(cell := like(row, "c"))
            cell.set("r", f"{_letters(width + 1)}{row.get('r') or rows.index(row) + 1}")
            _fill(cell, " ".join(remarks))


def _close_up(sheet: Element, rows: list[Element]) -> None:
    for node in (*each(sheet, "mergeCell"), *each(sheet, "row")):
        if (parent := node.getparent()) is not None and not any(len(cell) for cell in node):
            parent.remove(node)
    for number, row in enumerate(rows, 1):
        row.set("r", str(number))
        for place, cell in enumerate(row):
            cell.set("r", f"{_letters(_column(cell, place))}{number}")


def _fill(cell: Element, text: str) -> None:
    cell[:] = [like(cell, "is", like(cell, "t", text=text))]
    cell.set("t", "inlineStr")


def _column(cell: Element, place: int) -> int:
    letters = cell.get("r", "").rstrip("0123456789")
    return reduce(lambda number, letter: 26 * number + ord(letter) - 64, letters, 0) or place + 1


def _letters(column: int) -> str:
    return _letters((column - 1) // 26) + chr(65 + (column - 1) % 26) if column else ""
