"""A file's content as text, whatever kind of file it is, in bounded memory."""

import datetime
import io
import os
import stat
import zipfile
from collections.abc import Callable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from agent_cli.core.decoding import decode
from agent_cli.core.errors import ToolError
from agent_cli.core.text import size
from agent_cli.core.threads import checkpoint

IMAGES = (".png", ".jpg", ".jpeg", ".webp")
MAX_DOCUMENT = 100_000_000
_MAX_UNPACKED = 500_000_000
_BLOCK = 1 << 20
_OFFICE_LOCKED = b"\xd0\xcf\x11\xe0"  # the container of encrypted Office files


def regular_size(path: Path | str) -> int:
    info = os.stat(path)
    if not stat.S_ISREG(info.st_mode):
        kind = "a folder" if stat.S_ISDIR(info.st_mode) else "a pipe, socket or device"
        raise ToolError(f"{os.path.basename(path)} is {kind}, not a file.")
    return info.st_size


def blocks(path: Path | str) -> Iterator[str]:
    """The text in large pieces of whole lines, each line ending in a bare newline."""
    length = regular_size(path)
    if os.path.splitext(path)[1].lower() in DOCUMENTS:
        yield _document(Path(path), length, os.stat(path).st_mtime_ns)
        return
    with open(path, "rb", buffering=8192) as file:
        head = file.read(min(length, _BLOCK) or _BLOCK)
        # Wide characters cannot be cut at just any byte.
        if len(head) == _BLOCK and len((start := decode(head[:64])).bom) in (2, 4):
            file.seek(len(start.bom))
            wide = io.TextIOWrapper(file, start.encoding, errors="replace")
            while text := wide.read(_BLOCK) + wide.readline(_BLOCK):
                checkpoint()
                yield text
            return
        text = decode(head + file.readline(_BLOCK) if length > _BLOCK else head).text
        if "\0" in text[:4096]:
            raise ToolError(f"{os.path.basename(path)} is a binary file ({size(length)}), not text.")
        while text:
            checkpoint()
            yield text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
            more = len(head) == _BLOCK and file.read(_BLOCK) + file.readline(_BLOCK)
            text = decode(more).text if more else ""


def start(path: Path, most: int) -> str:
    """The text, up to the last whole line within `most` characters."""
    text = ""
    for block in blocks(path):
        if len(text := text + block) > most:
            return text[: text.rfind("\n", 0, most) + 1 or most]
    return text


@lru_cache(maxsize=8)
def _document(path: Path, length: int, _modified: int) -> str:
    if length > MAX_DOCUMENT:
        raise ToolError(f"{path.name} is over {size(MAX_DOCUMENT)}. Split it first.")
    try:
        if path.suffix.lower() in (".docx", ".xlsx", ".xlsm", ".ods"):
            _check_archive(path)
        return "".join(f"{line}\n" for line in DOCUMENTS[path.suffix.lower()](path))
    except ToolError:
        raise
    except Exception as error:
        raise ToolError(f"{path.name} is damaged or not really a {path.suffix} file ({error}).") from error


def _check_archive(path: Path) -> None:
    with path.open("rb") as file:
        if file.read(4) == _OFFICE_LOCKED:
            raise ToolError(
                f"{path.name} is encrypted, or in an old Office format. Save a copy without a password."
            )
    with zipfile.ZipFile(path) as archive:
        if sum(member.file_size for member in archive.infolist()) > _MAX_UNPACKED:
            raise ToolError(f"{path.name} unpacks to over {size(_MAX_UNPACKED)}. Split it first.")


def _pdf(path: Path) -> Iterator[str]:
    import pypdf

    reader = pypdf.PdfReader(path)
    if reader.is_encrypted and not reader.decrypt(""):
        raise ToolError(f"{path.name} is encrypted. Save a copy without a password.")
    found = False
    for number, page in enumerate(reader.pages, 1):
        checkpoint()
        text = page.extract_text().strip()
        found |= bool(text)
        yield f"[page {number}]\n{text or '(no text: blank or scanned)'}"
    if not found:
        raise ToolError(f"{path.name} has no text: it is probably scanned. Run OCR on it first.")


def _docx(path: Path) -> Iterator[str]:
    import docx

    def text(paragraph: Any) -> str:
        # By runs, because `Paragraph.text` leaves out tracked insertions and form fields.
        return "".join(run.text for run in paragraph.xpath(".//w:r[not(ancestor::w:txbxContent)]"))

    body = docx.Document(str(path)).element.body
    for item in body.xpath(".//*[self::w:p or self::w:tr][not(ancestor::w:tr or ancestor::w:p)]"):
        if item.tag.endswith("}tr"):
            yield " | ".join(" ".join(map(text, cell.xpath(".//w:p"))) for cell in item.xpath("./w:tc"))
        elif line := text(item).strip():
            yield line


def _sheet(path: Path) -> Iterator[str]:
    from python_calamine import CalamineWorkbook

    def cell(value: object) -> str:
        if isinstance(value, datetime.datetime):
            return str(value).removesuffix(" 00:00:00")
        return f"{value:.15g}" if isinstance(value, float) else " ".join(str(value).split())

    workbook = CalamineWorkbook.from_path(path)
    for name in workbook.sheet_names:
        yield f"[sheet {name}]"
        for row in workbook.get_sheet_by_name(name, load_merged_cells=False).to_python():
            if any(cells := [*map(cell, row)]):
                yield " | ".join(cells).rstrip(" |")


DOCUMENTS: dict[str, Callable[[Path], Iterator[str]]] = {
    ".pdf": _pdf,
    ".docx": _docx,
    **dict.fromkeys((".xlsx", ".xlsm", ".xls", ".ods"), _sheet),
}
