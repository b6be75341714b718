"""Text from pictures, through Tesseract if it is installed."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from functools import cache
from itertools import groupby

from agent_cli.core.errors import ToolError
from agent_cli.workspace.documents import layout
from agent_cli.workspace.documents.layout import Piece

_PACKAGE = "brew install tesseract" if sys.platform == "darwin" else "sudo apt install tesseract-ocr"
HOW = f"Install Tesseract to have it read: {_PACKAGE}"
_MOST_LANGUAGES = 4  # each costs as much time again
# Tesseract takes any other input for a list of files or addresses to open.
_PICTURES = (b"\x89PNG", b"\xff\xd8", b"II*\0", b"MM\0*", b"RIFF", b"P5 ")


def is_installed() -> bool:
    return bool(shutil.which("tesseract"))


def picture(data: bytes) -> Iterator[str]:
    if not is_installed():
        raise ToolError(f"is a scan or picture. {HOW}")
    if not data.startswith(_PICTURES):
        raise ValueError("no known kind of picture")
    languages = _languages()
    chosen = [name for name in languages if name != "osd"]
    chosen = chosen if len(chosen) <= _MOST_LANGUAGES else ["eng"]
    table = _tesseract(
        "-", "-", "-l", "+".join(chosen), "--psm", "1" if "osd" in languages else "3", "tsv", data=data
    )
    words = [row for line in table.split("\n")[1:] if len(row := line.split("\t")) == 12 and row[11].strip()]
    if not words:
        yield "[a picture in which Tesseract found no text]"
    for _, page in groupby(words, lambda row: row[1]):
        yield "[read from a scan, so check the figures]\n" + layout.lines(_pieces([*page]))


def _pieces(words: list[list[str]]) -> Iterator[Piece]:
    for number, (_, group) in enumerate(groupby(words, lambda row: row[2:5])):
        line = [(row[11], int(row[6]), int(row[7]), int(row[8]), int(row[9])) for row in group]
        size = sorted(height for *_, height in line)[len(line) // 2] * 1.4
        y = sorted(top + height for _, _, top, _, height in line)[len(line) // 2]
        if line[-1][1] < line[0][1] or abs(line[-1][2] - line[0][2]) > line[-1][1] - line[0][1]:
            yield Piece(" ".join(word[0] for word in line), 0, 1, 2 * number - 1e6, 1.5)  # the page is turned
            continue
        piece = Piece("", line[0][1], line[0][1], y, size)
        for text, left, _, width, _ in line:
            if left - piece.right > size:
                yield piece
                piece = Piece("", left, left, y, size)
            piece.text, piece.right = f"{piece.text} {text}".strip(), left + width
        yield piece


@cache
def _languages() -> list[str]:
    return _tesseract("--list-langs").split("\n", 1)[-1].split()


def _tesseract(*arguments: str, data: bytes = b"") -> str:
    env = os.environ | {"OMP_THREAD_LIMIT": "1"}  # its threads slow it down on few cores
    done = subprocess.run(["tesseract", *arguments], input=data, env=env, capture_output=True)
    if done.returncode:
        raise ToolError(
            f"could not be read by Tesseract: {done.stderr.decode(errors='replace').strip()[:100]}"
        )
    return done.stdout.decode(errors="replace")
