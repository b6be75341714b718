"""Remembers which content each file of a workspace had, so that only changed files are read again."""

import hashlib
import json
import os
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from agent_cli import disk
from agent_cli.store.version import Version

_SECOND = 10**9
_WORTH_SAVING = 5_000_000  # bytes that a later session would have to read again
_FILE_COST = 50_000


def index_name(roots: Sequence[str]) -> str:
    return hashlib.sha256(ascii(sorted(roots)).encode()).hexdigest()[:16] + ".json"


def settled(info: os.stat_result) -> bool:
    """False for a file so new that it could change again without its times showing it."""
    tick = _SECOND // 20 if info.st_ctime_ns % _SECOND else 3 * _SECOND
    return info.st_ctime_ns + tick < time.time_ns()


class Index:
    def __init__(self, file: Path | None = None) -> None:
        self._file, self._unsaved = file, 0
        self.known: dict[str, tuple[int, int, Version]] = {}
        with suppress(OSError, ValueError, TypeError):  # it is only a cache
            rows = json.loads(file.read_bytes()) if file else []
            self.known = {path: (ctime, inode, Version(*version)) for path, (ctime, inode, version) in rows}

    def get(self, path: str, info: os.stat_result) -> Version | None:
        if known := self.known.get(path):
            ctime, inode, version = known
            if (
                ctime == info.st_ctime_ns
                and inode == info.st_ino
                and version.mtime == info.st_mtime_ns
                and version.size == info.st_size
                and version.mode == info.st_mode
            ):
                return version
        return None

    def put(self, path: str, info: os.stat_result, version: Version) -> None:
        self.known[path] = info.st_ctime_ns, info.st_ino, version
        self._unsaved += version.size + _FILE_COST

    def current_blobs(self) -> set[str]:
        """Of the files that are still as they were."""
        blobs = set()
        for path in self.known:
            with suppress(OSError):
                if version := self.get(path, os.lstat(path)):
                    blobs.add(version.blob)
        return blobs

    def save(self) -> None:
        if self._file and (self._unsaved > _WORTH_SAVING or (self._unsaved and not self._file.exists())):
            with suppress(OSError):
                disk.private_dir(self._file.parent)
                disk.write_atomically(self._file, json.dumps(list(self.known.items())).encode(), 0o600)
                self._unsaved = 0
