"""A session's own folder: its lock, its journal, its /tmp, and text that was too long to send."""

import fcntl
import os
import time
from contextlib import suppress
from pathlib import Path

from platformdirs.unix import Unix

from agent_cli import disk
from agent_cli.core.errors import AgentError
from agent_cli.store.index import Index
from agent_cli.store.log import Log
from agent_cli.store.vault import Vault

KEEP_UNDO_DAYS = 14


def _temp_folders(home: Path) -> Path:
    """Not among the agent's data, which commands may not enter, and whose path has a space on a Mac."""
    return Unix("agent").user_state_path / "tmp" if home == disk.data_dir() else home / "tmp"


class SessionFolder:
    def __init__(self, home: Path, session: str) -> None:
        self.home, self.path = home, home / "sessions" / session
        self.temp = (_temp_folders(home) / session).resolve()
        """What confined commands see as /tmp. It lasts as long as the session: it may hold the only copy."""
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
            for folder in (self.temp, self.path):
                with suppress(OSError):  # it has content
                    folder.rmdir()
            os.close(self._lock)
            self._lock = None

    def set_aside(self, text: str, form: str) -> str:
        name = form.format(len(os.listdir(disk.private_dir(self.aside))) + 1)
        disk.write_atomically(self.aside / name, text.encode(errors="replace"), 0o600)
        return name

    def delete(self) -> None:
        disk.remove_tree(self.temp)
        disk.remove_tree(self.path)
        _tidy(self.home)


def prune_undo(home: Path) -> None:
    sessions = {undo.parent.name for undo in home.glob("sessions/*/undo")}
    sessions |= {cache.parent.name for cache in _temp_folders(home).glob("*/cache")}
    pruned = False
    for folder in (SessionFolder(home, session) for session in sessions):
        with suppress(OSError):  # another process is pruning
            times = [path.stat().st_mtime for path in (folder.undo, folder.temp) if path.exists()]
            if time.time() - max(times, default=0) > KEEP_UNDO_DAYS * 86400 and folder.lock():
                disk.remove_tree(folder.undo)
                disk.remove_tree(folder.temp / "cache")
                folder.release()
                pruned = True
    if pruned:
        with suppress(OSError):
            _tidy(home)


def _tidy(home: Path) -> None:
    if (vault := Vault(home, 0)).folder.exists():
        with vault.locked():
            collect(vault)


def collect(vault: Vault, instead_of_indexes: set[str] | None = None) -> None:
    """Removes the copies that no session holds. Those of unchanged files only save time, so they can go."""
    keep, indexes = set(instead_of_indexes or ()), set()
    for log in map(Log, vault.folder.parent.glob("sessions/*/undo")):
        try:
            log.load(None)
            keep |= log.blobs()
        except AgentError:  # it may hold anything
            return
        indexes.update(log.indexes)
    for file in vault.folder.glob("index/*"):
        if file.name not in indexes:
            file.unlink()
        elif instead_of_indexes is None:
            keep |= Index(file).current_blobs()
    vault.keep_only(keep)
