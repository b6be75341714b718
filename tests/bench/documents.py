"""Reads each document below a folder beside a second reader, and lists what only that one found.

python -m tests.bench.documents FOLDER

The second reader is pdftotext for PDF, calamine for the words of sheets, and every text node for other
XML and HTML. Spaces and punctuation are not compared, since the readers cut words differently.
"""

import re
import subprocess
import sys
import time
import unicodedata
import zipfile
from collections import Counter
from pathlib import Path

from lxml import etree, html
from python_calamine import CalamineWorkbook

from agent_cli.core.errors import ToolError
from agent_cli.workspace import content
from agent_cli.workspace.documents import formats

SHOWN_PARTS = re.compile(
    r"(word/(document|header|footer|footnotes|endnotes|comments)|ppt/(slides|comments)/\w+)\d*\.xml"
    r"|\w+/diagrams/data\d*\.xml|content\.xml|.*\.x?html"
)


def second(path):
    """Its text, or None for a format that has no second reader."""
    kind = formats.suffix(path)
    if kind == ".pdf":
        return subprocess.run(["pdftotext", "-raw", path, "-"], capture_output=True, text=True).stdout
    if kind in (*formats.SHEETS, ".ods"):
        book = CalamineWorkbook.from_path(path)
        sheets = (book.get_sheet_by_name(name, load_merged_cells=False) for name in book.sheet_names)
        rows = (row for sheet in sheets for row in sheet.to_python())
        return " ".join(cell for row in rows for cell in row if isinstance(cell, str))
    if kind in formats.WEB:
        return shown(
            html.document_fromstring(
                path.read_text(errors="replace").encode(), html.HTMLParser(encoding="utf-8")
            )
        )
    if zipfile.is_zipfile(path) and kind not in formats.OLD:
        with zipfile.ZipFile(path) as archive:
            parts = (archive.read(name) for name in archive.namelist() if SHOWN_PARTS.fullmatch(name))
            return " ".join(shown(etree.fromstring(part, etree.XMLParser(recover=True))) for part in parts)
    return None


def shown(tree):
    if tree.find(".//{*}t") is not None:
        return " ".join(node.text or "" for node in tree.iter("{*}t", "{*}text"))
    unseen = ("script", "style", "head", "binary-data", "date", "creator", "posOffset", "forms")
    etree.strip_elements(tree, etree.Comment, *(f"{{*}}{name}" for name in unseen), with_tail=False)
    return " ".join(tree.itertext())


def tokens(text):
    return re.findall(r"\d+|[^\W\d_]+", unicodedata.normalize("NFKC", text).casefold())


def main():
    counts = Counter()
    for path in sorted(Path(sys.argv[1]).rglob("*")):
        if formats.suffix(path) not in formats.DOCUMENTS:
            continue
        began = time.monotonic()
        try:
            ours = "".join(content.blocks(path))
        except ToolError as error:
            counts["refused"] += 1
            print(f"refused: {error}")
            continue
        counts["seconds"] += time.monotonic() - began
        try:
            theirs = second(path)
        except Exception:
            theirs = None
        if theirs is None:
            counts["read, with no second reader"] += 1
            continue
        held = "".join(tokens(ours))
        lost = [token for token in dict.fromkeys(tokens(theirs)) if token not in held]
        counts["differ" if lost else "agree"] += 1
        if lost:
            print(f"{path.name}: {len(lost)} of {len({*tokens(theirs)})}: {' '.join(lost)[:100]}")
    print(", ".join(f"{number:.0f} {what}" for what, number in counts.items()))


if __name__ == "__main__":
    main()
