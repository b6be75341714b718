"""File contents under their hashes, shared by all sessions, within a limit."""

import fcntl
import hashlib
import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from agent_cli import disk
from agent_cli.core.threads import checkpoint

_SMALL = 1_000_000
_BLOCK = 4096
_LEAVE_FREE = 200_000_000


def digest(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def on_disk(size: int) -> int:
    return size + -size % _BLOCK


class Vault:
    """Adding, removing and counting need `locked`."""

    def __init__(self, home: Path, limit: float) -> None:
        self.folder, self._limit = home / "undo", limit
        self._objects, self._token_file = self.folder / "objects", self.folder / "token"
        self.sizes: dict[str, int] = {}
        self.used = 0
        self._token = ""
        self._announced = False

    @contextmanager
    def locked(self) -> Iterator[None]:
        disk.private_dir(self._objects)
        descriptor = os.open(self.folder, os.O_RDONLY)
        try:
            while not _try_lock(descriptor):
                checkpoint()
                time.sleep(0.02)
            self._announced = False
            self._catch_up()
            yield
        finally:
            os.close(descriptor)

    def _catch_up(self) -> None:
        """Whoever changes the objects first changes the token, so the listing is seldom needed."""
        with suppress(FileNotFoundError):
            if (token := self._token_file.read_text()) and token == self._token:
                return
            self._token = token
        (self._objects / "draft").unlink(missing_ok=True)  # of a process that was killed
        with disk.entries(self._objects) as entries:
            self.sizes = {entry.name: entry.stat().st_size for entry in entries}
        self.used = sum(map(on_disk, self.sizes.values()))

    def _announce(self) -> None:
        if not self._announced:
            self._token_file.unlink(missing_ok=True)
            self._token, self._announced = os.urandom(8).hex(), True
            with suppress(OSError):  # on a full disk, a missing token says the same
                self._token_file.touch(0o600)
                self._token_file.write_text(self._token)

    def free(self) -> int:
        return shutil.disk_usage(self.folder).free

    def room(self, size: int, free: int, *, urgent: bool) -> float:
        """The space for a file of this size. Some is held back for small files, and for edits and undo."""
        if urgent:
            return min(self._limit - self.used, free - _LEAVE_FREE / 20)
        return min(self._limit * (0.95 if size <= _SMALL else 0.9) - self.used, free - _LEAVE_FREE)

    def path(self, blob: str) -> Path:
        return self._objects / blob

    def add(self, file: Path, size: int) -> str:
        if size <= _SMALL:
            return self.add_bytes(file.read_bytes())
        if size in self.sizes.values() and self.sizes.get(blob := digest(file)) == size:
            return blob
        with self._draft() as draft:
            disk.clone(file, draft)
            return self._enter(draft, digest(draft))  # of the copy: the file may be changing

    def add_bytes(self, data: bytes) -> str:
        if self.sizes.get(blob := hashlib.sha256(data).hexdigest()) == len(data):
            return blob
        with self._draft() as draft:
            with open(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as stream:
                stream.write(data)
            return self._enter(draft, blob)

    @contextmanager
    def _draft(self) -> Iterator[Path]:
        self._announce()
        try:
            yield self._objects / "draft"
        except BaseException:
            (self._objects / "draft").unlink(missing_ok=True)
            raise

    def _enter(self, draft: Path, blob: str) -> str:
        size = draft.stat().st_size
        draft.replace(self.path(blob))
        self.used += on_disk(size) - on_disk(self.sizes.get(blob, 0))
        self.sizes[blob] = size
        return blob

    def copy_out(self, blob: str, target: Path) -> None:
        if not self.path(blob).exists() or digest(self.path(blob)) != blob:
            raise OSError(f"its copy in {self.folder} is missing or damaged")
        disk.clone(self.path(blob), target)
        disk.flush(target)

    def keep_only(self, blobs: set[str]) -> None:
        for blob in self.sizes.keys() - blobs:
            self._announce()
            self.path(blob).unlink(missing_ok=True)
            self.used -= on_disk(self.sizes.pop(blob))


def _try_lock(descriptor: int) -> bool:
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
