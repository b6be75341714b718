"""New Word files from Markdown, and new workbooks from CSV."""

import csv
import io
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from agent_cli.core.errors import ToolError
from agent_cli.core.sheet import separator_of
from agent_cli.core.text import plain
from agent_cli.workspace.tables import values

if TYPE_CHECKING:
    from docx.document import Document
    from docx.text.paragraph import Paragraph
    from markdown_it.tree import SyntaxTreeNode

_MOST_ROWS, _MOST_COLUMNS, _LONGEST_CELL = 1_048_576, 16_384, 32_767  # Excel's own
_PLAIN_NUMBER = re.compile(r"-?(?:0|[1-9]\d{0,10})(?:\.(\d{1,4}))?")


def composed(suffix: str, text: str) -> bytes:
    text = re.sub("[\ufffe\uffff]", "", plain(text))  # XML cannot hold them
    return _word(text) if suffix == ".docx" else _workbook(_rows(text))


def _tree(text: str) -> "SyntaxTreeNode":
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

    return SyntaxTreeNode(MarkdownIt("commonmark", {"html": False}).enable("table").parse(text))


def _cells(table: "SyntaxTreeNode") -> "list[list[SyntaxTreeNode]]":
    return [[*row.children] for part in table.children for row in part.children]


def _word(text: str) -> bytes:
    import docx

    document = docx.Document()
    document.core_properties.author = document.core_properties.comments = ""
    for block in _tree(text).children:
        _add_block(document, block, 0)
    document.save(saved := io.BytesIO())
    return saved.getvalue()


def _add_block(document: "Document", node: "SyntaxTreeNode", depth: int, style: str | None = None) -> None:
    if node.type in ("heading", "paragraph"):
        _add_runs(
            document.add_paragraph(style=f"Heading {node.tag[1]}" if node.type == "heading" else style), node
        )
    elif node.type in ("fence", "code_block"):
        document.add_paragraph().add_run(node.content.rstrip("\n")).font.name = "Courier New"
    elif node.type == "table":
        rows = _cells(node)
        table = document.add_table(0, len(rows[0]), "Table Grid")
        for row in rows:
            for target, cell in zip(table.add_row().cells, row, strict=True):
                _add_runs(target.paragraphs[0], cell, bold=cell.type == "th")
    elif node.type in ("bullet_list", "ordered_list"):
        level = f" {min(depth + 1, 3)}" if depth else ""
        for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
            # Word's own numbering would run on through every list.
            first = document.add_paragraph(
                style=f"List{' Bullet' if node.type == 'bullet_list' else ''}{level}"
            )
            if node.type == "ordered_list":
                first.add_run(f"{number}. ")
            for place, child in enumerate(item.children):
                if not place and child.type == "paragraph":
                    _add_runs(first, child)
                else:
                    _add_block(document, child, depth + 1, "List Continue")
    else:
        for child in node.children:
            _add_block(document, child, depth, "Quote")


def _add_runs(
    paragraph: "Paragraph", node: "SyntaxTreeNode", bold: bool = False, italic: bool = False
) -> None:
    for child in node.children:
        _add_runs(paragraph, child, bold or child.type == "strong", italic or child.type == "em")
    if node.type in ("text", "code_inline", "softbreak", "hardbreak"):
        run = paragraph.add_run("\n" if node.type.endswith("break") else node.content)
        run.bold, run.italic = bold or None, italic or None
    elif node.type == "link" and node.markup != "autolink":
        paragraph.add_run(f" ({node.attrs['href']})")


def _rows(text: str) -> list[list[str]]:
    if text.lstrip().startswith("|") and [node.type for node in _tree(text).children] == ["table"]:
        return [[cell.children[0].content for cell in row] for row in _cells(_tree(text).children[0])]
    try:
        return [*csv.reader(io.StringIO(text), delimiter=separator_of(text))]
    except csv.Error as error:
        raise ToolError(f"The content of a workbook must be CSV: {error}") from error


def _workbook(rows: Sequence[Sequence[str]]) -> bytes:
    import xlsxwriter

    longest = max((len(cell) for row in rows for cell in row), default=0)
    if len(rows) > _MOST_ROWS or max(map(len, rows), default=0) > _MOST_COLUMNS or longest > _LONGEST_CELL:
        raise ToolError("That has more rows, columns or text in a cell than Excel can hold. Save it as CSV.")
    with xlsxwriter.Workbook(saved := io.BytesIO(), {"in_memory": True}) as book:
        sheet, bold, formats = book.add_worksheet(), book.add_format({"bold": True}), {}
        for y, row in enumerate(rows):
            for x, cell in enumerate(row):
                if y and (typed := _typed(cell)):
                    if typed[1] not in formats:
                        formats[typed[1]] = book.add_format({"num_format": typed[1]})
                    sheet.write(y, x, typed[0], formats[typed[1]])
                elif cell:
                    sheet.write_string(y, x, cell, None if y else bold)
        sheet.freeze_panes(1, 0)
        sheet.autofit(400)
    return saved.getvalue()


def _typed(cell: str) -> tuple[object, str] | None:
    """With its format, where the spelling leaves no doubt. Codes such as 02134 stay text."""
    if match := _PLAIN_NUMBER.fullmatch(cell):
        return float(cell), f"0.{'0' * len(match[1] or '')}".rstrip(".")
    if re.fullmatch(r"(?:19|20)\d\d-\d\d-\d\d", cell) and (day := values.day(cell, True)):
        return day, "yyyy-mm-dd"
    amount = values.number(cell) if len(cell) < 18 else None
    if not (amount and (code := values.currency(amount.unit))):
        return None
    # 1,859 may be the price of a litre in euros, but is thousands of pounds or dollars.
    sure = not amount.doubtful or ("," in cell and code in ("GBP", "USD", "$"))
    if sure and amount.value == round(amount.value, 2):
        return float(amount.value), f'#,##0.00 "{amount.unit}"'
    return None
