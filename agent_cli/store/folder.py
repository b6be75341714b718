"""A session's own folder: its lock, its undo snapshots, and text that was too long to send."""

import fcntl
import os
import shutil
import time
from contextlib import suppress
from pathlib import Path

from agent_cli import disk

KEEP_UNDO_DAYS = 14
KEEP_UNDO_SESSIONS = 20


class SessionFolder:
    def __init__(self, parent: Path, session: str) -> None:
        self.path = parent / "sessions" / session
        self.undo, self.aside = self.path / "undo", self.path / "aside"
        self._lock: int | None = None

    def lock(self) -> bool:
        """False when another process has the session open. The lock ends with the process."""
        if self._lock is None:
            descriptor = os.open(disk.private_dir(self.path), os.O_RDONLY)
            try:
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                os.close(descriptor)
                return False
            self._lock = descriptor
        return True

    def release(self) -> None:
        if self._lock is not None:
            with suppress(OSError):  # it has content
                self.path.rmdir()
            os.close(self._lock)
            self._lock = None

    def set_aside(self, text: str) -> str:
        name = f"long-text-{len(os.listdir(disk.private_dir(self.aside))) + 1}.txt"
        disk.write_atomically(self.aside / name, text.encode(errors="replace"), 0o600)
        return name


def prune_undo(parent: Path) -> None:
    with suppress(OSError):  # another process is pruning
        newest = sorted(parent.glob("sessions/*/undo"), key=lambda undo: -undo.stat().st_mtime)
        for rank, undo in enumerate(newest):
            if rank >= KEEP_UNDO_SESSIONS or time.time() - undo.stat().st_mtime > KEEP_UNDO_DAYS * 86400:
                folder = SessionFolder(parent, undo.parent.name)
                if folder.lock():
                    shutil.rmtree(undo, ignore_errors=True)
                    folder.release()
