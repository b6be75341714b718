"""File handling that the tools and the stores share."""

import os
import stat
from contextlib import suppress
from pathlib import Path

import platformdirs

CACHES = frozenset({"__pycache__", ".pytest_cache", ".mypy_cache", ".ruff_cache", ".DS_Store"})
MACHINERY = frozenset({".git", ".hg", ".svn", "node_modules", ".venv", ".tox"})


def data_dir() -> Path:
    return platformdirs.user_data_path("agent")


def config_dir() -> Path:
    return platformdirs.user_config_path("agent")


def private_dir(path: Path) -> Path:
    if not path.parent.exists():
        private_dir(path.parent)
    path.mkdir(mode=0o700, exist_ok=True)
    return path


def write_atomically(path: Path, data: bytes, mode: int | None = None) -> None:
    """A crash leaves the old file or the new one. An existing file keeps its mode and owner."""
    path.parent.mkdir(parents=True, exist_ok=True)
    old = path.lstat() if os.path.lexists(path) else None
    if mode is None and old:
        mode = old.st_mode
    draft = path.with_name(f".agent-{os.urandom(4).hex()}.tmp")
    try:
        descriptor = os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o666 if mode is None else 0o600)
        with open(descriptor, "wb") as file:
            file.write(data)
            file.flush()
            if old:
                with suppress(PermissionError):
                    os.fchown(descriptor, old.st_uid, old.st_gid)
            if mode is not None:
                os.fchmod(descriptor, stat.S_IMODE(mode))
            os.fsync(descriptor)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
