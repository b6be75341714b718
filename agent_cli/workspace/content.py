"""A file's content as text, whatever kind of file it is, in bounded memory."""

import gzip
import io
import os
import stat
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import BinaryIO

from agent_cli.core.decoding import decode, is_binary
from agent_cli.core.errors import ToolError
from agent_cli.core.text import size
from agent_cli.core.threads import checkpoint
from agent_cli.workspace.documents.formats import BINARY, DOCUMENTS, suffix

MAX_UNPACKED = 5_000_000_000
_BLOCK = 1 << 20
_stored: list[Callable[[str], str | None]] = []


def regular_size(path: Path | str) -> int:
    info = os.stat(path)
    if not stat.S_ISREG(info.st_mode):
        kind = "a folder" if stat.S_ISDIR(info.st_mode) else "a pipe, socket or device"
        raise ToolError(f"{os.path.basename(path)} is {kind}, not a file.")
    return info.st_size


def blocks(path: Path | str, *, source: bool = False, seconds: float = 0) -> Iterator[str]:
    """The text in large pieces of whole lines, each line ending in a bare newline.

    `source` gives the markup of a web page or a mail. `seconds` is a shorter limit for parsing a document.
    """
    length, name = regular_size(path), os.path.basename(path)
    if suffix(path) in (BINARY if source else DOCUMENTS):
        yield document(path, seconds)
    elif suffix(path) == ".gz":
        try:
            with gzip.open(path) as unpacked:
                yield from _text(unpacked, name, length)
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise ToolError(f"{name} cannot be read: it is damaged or cut short ({error}).") from error
    else:
        with open(path, "rb", buffering=8192) as file:
            yield from _text(file, name, length)


def use_stored(parsed: Callable[[str], str | None]) -> None:
    """`parsed` gives the text of a document that need not be parsed again."""
    _stored[:] = [parsed]


def document(path: Path | str, seconds: float = 0) -> str:
    for parsed in _stored:
        if (text := parsed(str(path))) is not None:
            return text
    from agent_cli.workspace.documents.reader import READER

    return READER.text(str(path), seconds)


def _text(file: BinaryIO | gzip.GzipFile, name: str, length: int) -> Iterator[str]:
    small = not isinstance(file, gzip.GzipFile) and 0 < length < _BLOCK
    head = file.read(length if small else _BLOCK)
    # Wide characters cannot be cut at just any byte.
    if len(head) == _BLOCK and (start := decode(head[:256])).encoding.startswith(("utf-16", "utf-32")):
        file.seek(len(start.bom))
        wide = io.TextIOWrapper(file, start.encoding, errors="replace")
        while text := wide.read(_BLOCK) + wide.readline(_BLOCK):
            checkpoint()
            yield text
        return
    piece = decode(head if small else head + file.readline(_BLOCK))
    if is_binary(piece.text) or (piece.text and not piece.text.strip("\0")):
        raise ToolError(f"{name} is a binary file ({size(length)}), not text.")
    while text := piece.text:
        checkpoint()
        text = text.replace("\0", "") if "\0" in text else text
        yield text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
        if file.tell() > MAX_UNPACKED and isinstance(file, gzip.GzipFile):
            raise ToolError(f"{name} unpacks to over {size(MAX_UNPACKED)}. Split it first.")
        piece = decode(b"" if small else file.read(_BLOCK) + file.readline(_BLOCK), piece.encoding)


def start(path: Path, most: int, *, source: bool = False, seconds: float = 0) -> tuple[str, bool]:
    """The text, up to the last whole line within `most` characters, and whether that is all."""
    text = ""
    for block in blocks(path, source=source, seconds=seconds):
        if len(text := text + block) > most:
            return text[: text.rfind("\n", 0, most) + 1 or most], False
    return text, True
