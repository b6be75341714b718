"""The rows of `agent run --each`, each on disk before the next, so that a run can go on after a kill."""

import csv
import fcntl
import hashlib
import io
import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TextIO

from agent_cli import disk
from agent_cli.core.errors import UsageError
from agent_cli.core.messages import Json
from agent_cli.core.sheet import as_text, inert
from agent_cli.core.text import printable

FORMS = (".csv", ".jsonl")


def _hash(text: str) -> str:
    return hashlib.sha256(ascii(text).encode()).hexdigest()[:32]


class Batch:
    """Without a file, the rows go to stdout as JSON Lines."""

    def __init__(self, file: Path | None, task: str, columns: Sequence[str]) -> None:
        self.is_csv = bool(file and file.suffix.lower() == ".csv")
        self._done: set[str] = set()
        self._acted: set[str] = set()
        self._out: TextIO = sys.stdout
        self._marks: TextIO | None = None
        if not file:
            return
        if file.suffix.lower() not in FORMS:
            raise UsageError(f"The name after --out must end in {' or '.join(FORMS)}.")
        # Only hashes: the task's, then that of each file for which something was done.
        marks = disk.private_dir(disk.data_dir() / "batches") / _hash(str(file.resolve()))
        self._marks = marks.open("a+")
        try:
            fcntl.flock(self._marks, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise UsageError(f"Another run is writing {file}.") from None
        if file.exists() and file.stat().st_size:
            first, *acted = marks.read_text().split() or [""]
            if first != _hash(task):
                raise UsageError(f"{file} exists, and is not from this task. Give --out another name.")
            self._acted = {*acted}
            self._resume(file, columns)
        elif not file.exists() or marks.read_text().split()[:1] != [_hash(task)]:
            self._marks.truncate(0)
            _append(self._marks, f"{_hash(task)}\n")
        else:  # it was killed before its first row
            self._acted = {*marks.read_text().split()}
        file.parent.mkdir(parents=True, exist_ok=True)
        self._out = file.open("a", encoding="utf-8", newline="")
        if self.is_csv and not self._out.tell():
            _append(self._out, as_text([[*map(inert, columns)]]))

    def _resume(self, file: Path, columns: Sequence[str]) -> None:
        """A row is one line, so all that a kill can leave is a last line without its end."""
        data = file.read_bytes()
        whole = data[: data.rfind(b"\n") + 1]
        try:
            text = whole.decode("utf-8-sig")
            if self.is_csv:
                csv.field_size_limit(max(len(text), csv.field_size_limit()))
                heading, *rows = [*filter(None, csv.reader(io.StringIO(text)))] or [[]]
                if heading and heading != [*map(inert, columns)]:
                    raise ValueError("its headings differ")
                self._done = {row[0] for row in rows}
            else:
                self._done = {json.loads(line)["file"] for line in text.split("\n") if line.strip()}
        except (ValueError, KeyError, TypeError, csv.Error) as error:
            raise UsageError(f"{file} was changed ({error}), so it cannot be continued.") from error
        os.truncate(file, len(whole))

    def has(self, name: str) -> bool:
        return (_cell(name) if self.is_csv else name) in self._done

    def acted_on(self, name: str) -> bool:
        return _hash(name) in self._acted

    def about_to_act(self, name: str) -> None:
        if self._marks:
            _append(self._marks, f"{_hash(name)}\n")

    def add(self, record: Json, row: Sequence[object]) -> None:
        if self.is_csv:
            _append(self._out, as_text([[*map(_cell, row)]]))
        elif self._marks:
            _append(self._out, printable(json.dumps(record, ensure_ascii=False)) + "\n")
        else:  # escaped, since it may be a terminal
            print(json.dumps(record), file=self._out, flush=True)

    def close(self) -> None:
        if self._marks:
            self._marks.close()
            self._out.close()


def _cell(value: object) -> object:
    if isinstance(value, dict | list | bool):
        value = json.dumps(value, ensure_ascii=False)
    return inert(" ".join(printable(value).splitlines())) if isinstance(value, str) else value


def _append(file: TextIO, text: str) -> None:
    file.write(text)
    file.flush()
    os.fsync(file.fileno())
