"""New Word files from Markdown, and new workbooks from CSV."""

import csv
import io
import re
from typing import TYPE_CHECKING

from agent_cli.core.errors import ToolError
from agent_cli.core.sheet import separator_of
from agent_cli.core.text import plain
from agent_cli.workspace.documents.workbook import workbook

if TYPE_CHECKING:
    from docx.document import Document
    from docx.text.paragraph import Paragraph
    from markdown_it.tree import SyntaxTreeNode


def composed(suffix: str, text: str) -> tuple[bytes, list[str]]:
    """With any warnings."""
    text = re.sub("[\ufffe\uffff]", "", plain(text))  # XML cannot hold them
    return (_word(text), []) if suffix == ".docx" else workbook(_rows(text))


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
