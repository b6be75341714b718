"""File handling that the tools and the stores share."""

import fcntl
import os
import shutil
import stat
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs

CACHES = frozenset({"__pycache__", ".pytest_cache", ".mypy_cache", ".ruff_cache", ".DS_Store"})
MACHINERY = frozenset({".git", ".hg", ".svn", "node_modules", ".venv", ".tox"})
_FICLONE = 0x40049409
_OWNER = ".agent-owner"
_scratches: list[Path] = []


def data_dir() -> Path:
    return platformdirs.user_data_path("agent")


def cache_dir() -> Path:
    return platformdirs.user_cache_path("agent")


def config_dir() -> Path:
    return platformdirs.user_config_path("agent")


def private_dir(path: Path) -> Path:
    if not path.parent.exists():
        private_dir(path.parent)
    path.mkdir(mode=0o700, exist_ok=True)
    return path


@contextmanager
def entries(folder: Path | str) -> Iterator[Iterator[os.DirEntry[str]]]:
    """Like `os.scandir`, with a quicker `stat`: the system need not follow each whole path."""
    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    try:
        with os.scandir(descriptor) as found:
            yield found
    finally:
        os.close(descriptor)


def remove_tree(folder: Path) -> None:
    """Also the read-only folders that some build tools leave."""
    for parent, folders, _ in os.walk(folder):
        for path in (Path(parent, name) for name in folders):
            with suppress(OSError):
                if not path.is_symlink():
                    path.chmod(0o700)
    shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def scratch() -> Iterator[Path]:
    """A private temp folder. If the process is killed, `clear_leftovers` removes it and any open draft."""
    folder = Path(tempfile.mkdtemp(prefix="agent-")).resolve()
    with (folder / "starting").open("w") as owner:
        fcntl.flock(owner, fcntl.LOCK_EX)
        os.rename(owner.name, folder / _OWNER)  # so that the mark is never seen unlocked
        _scratches.append(folder)
        try:
            yield folder
        finally:
            _scratches.remove(folder)
            remove_tree(folder)


def clear_leftovers() -> None:
    for folder in Path(tempfile.gettempdir()).glob("agent-*"):
        with suppress(OSError):  # it is not a scratch folder, or its process lives
            if folder.is_symlink() or folder.stat().st_uid != os.geteuid():
                continue
            with (folder / _OWNER).open() as owner:
                fcntl.flock(owner, fcntl.LOCK_EX | fcntl.LOCK_NB)
                for note in folder.glob(".agent-*.tmp"):
                    note.readlink().unlink(missing_ok=True)
                remove_tree(folder)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A name for a draft, which then takes the place of `path`. A crash leaves the old file or the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.absolute().with_name(f".agent-{os.urandom(4).hex()}.tmp")
    notes = [folder / draft.name for folder in _scratches[-1:]]
    for note in notes:
        with suppress(OSError):  # a full temp folder must not stop the write
            note.symlink_to(draft)
    try:
        yield draft
        draft.replace(path)
    finally:
        for leftover in (draft, *notes):
            leftover.unlink(missing_ok=True)


def write_atomically(path: Path, data: bytes, mode: int | None = None) -> None:
    """An existing file keeps its mode and owner."""
    old = path.lstat() if os.path.lexists(path) else None
    if mode is None and old:
        mode = old.st_mode
    with replacing(path) as draft:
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


def clone(source: Path, target: Path) -> None:
    """A new private file that shares the source's blocks where the file system can, and else a copy."""
    if sys.platform == "darwin":
        import ctypes

        if ctypes.CDLL(None).clonefile(bytes(source), bytes(target), 0) == 0:
            os.chflags(target, 0)  # a locked file's clone is locked too
            target.chmod(0o600)
            return
    target.touch(0o600, exist_ok=False)
    if sys.platform == "linux":
        with suppress(OSError), source.open("rb") as old, target.open("wb") as new:
            fcntl.ioctl(new, _FICLONE, old.fileno())
            return
    shutil.copyfile(source, target)


def flush(path: Path) -> None:
    with path.open("rb") as file:
        os.fsync(file.fileno())
