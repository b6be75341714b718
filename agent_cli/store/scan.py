"""Finds what is on disk within an action's reach. It reads no file and follows no link."""

import os
import stat
import zlib
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from agent_cli import disk
from agent_cli.core.threads import checkpoint
from agent_cli.store.version import NO_COPY, State, Version

MAX_FILES = 300_000
UNKNOWN = -1
"""The size of a folder that could not be looked through."""
_REBUILT = frozenset({"node_modules", ".venv", ".tox"})


@dataclass(frozen=True)
class Scope:
    trees: Sequence[str] = ()
    """Paths with all that is in them."""
    paths: Sequence[str] = ()
    """Paths by themselves."""
    watched: Sequence[str] = ()
    """Folders whose changes are noticed, but which get no copy."""
    hidden: Sequence[str] = ()
    whole: bool = False
    """The trees are the workspace: nobody said which files would change."""


@dataclass
class Found:
    folders: State = field(default_factory=dict)
    files: dict[str, os.stat_result] = field(default_factory=dict)
    unchanged: State = field(default_factory=dict)
    """The files that `recognise` knew. Keeping a status for each of them would double the time."""


Recognise = Callable[[str, os.stat_result], Version | None]


def scan(scope: Scope, recognise: Recognise, *, checksums: bool, known: Collection[str] = ()) -> Found:
    """`known` files are left out, which spares a look at each."""
    found = Found()
    for path, info in _existing([*scope.paths, *scope.trees]):
        if stat.S_ISDIR(info.st_mode):
            closed = not os.access(path, os.X_OK)
            found.folders[path] = Version(info.st_mode, NO_COPY, UNKNOWN) if closed else Version(info.st_mode)
        elif version := recognise(path, info):
            found.unchanged[path] = version
        else:
            found.files[path] = info
    skipped = [path for path in scope.watched if os.path.isdir(path)]
    for top in [path for path in scope.trees if path in found.folders]:
        if tree := _walk(top, {*scope.hidden, *scope.watched}, known, skipped, recognise):
            found.folders |= tree.folders
            found.files |= tree.files
            found.unchanged |= tree.unchanged
        else:
            found.folders[top] = Version(found.folders[top].mode, NO_COPY, UNKNOWN)
    for path in skipped:
        mode = found.folders.get(path, Version(stat.S_IFDIR)).mode
        found.folders[path] = _checksum(path, mode) if checksums else Version(mode, NO_COPY)
    return found


def _existing(paths: list[str]) -> Iterator[tuple[str, os.stat_result]]:
    spellings = Counter(path.casefold() for path in set(paths))
    for path in paths:
        parent, name = os.path.split(path)
        with suppress(OSError):
            # On a Mac's disk, both names of a file that was renamed to another case would be found.
            exact = spellings[path.casefold()] == 1 or name in os.listdir(parent)
            if exact and os.path.realpath(parent) == parent:
                yield path, os.lstat(path)


def _walk(
    top: str, hidden: set[str], known: Collection[str], skipped: list[str], recognise: Recognise
) -> Found | None:
    """None when there is too much."""
    found, pending = Found(), [top]
    while pending:
        folder = pending.pop()
        entries = _entries(folder, known)
        if entries is None or (folder != top and _can_be_rebuilt(folder, entries)):
            skipped.append(folder)
            continue
        for path, info in entries.items():
            if version := recognise(path, info):
                found.unchanged[path] = version
            elif not stat.S_ISDIR(info.st_mode):
                found.files[path] = info
            elif path not in hidden:
                found.folders[path] = Version(info.st_mode)
                pending.append(path)
        if len(found.files) + len(found.unchanged) + len(known) > MAX_FILES:
            return None
    return found


def _can_be_rebuilt(folder: str, entries: dict[str, os.stat_result]) -> bool:
    # A git branch may be called node_modules.
    named = os.path.basename(folder) in _REBUILT and "/.git/" not in folder
    return named or f"{folder}/CACHEDIR.TAG" in entries


def _entries(folder: str, known: Collection[str] = ()) -> dict[str, os.stat_result] | None:
    """None when it cannot be read."""
    checkpoint()
    found, prefix = {}, os.path.join(folder, "")
    try:
        with disk.entries(folder) as entries:
            for entry in entries:
                name = entry.name
                if name in disk.CACHES or ((path := prefix + name) in known and not entry.is_dir()):
                    continue
                try:
                    found[path] = entry.stat(follow_symlinks=False)
                except FileNotFoundError:  # it has just gone
                    continue
    except OSError:
        return None
    return found


def _checksum(top: str, mode: int) -> Version:
    size, checksum, pending = 0, 0, [top]
    while pending:
        entries = _entries(folder := pending.pop())
        if entries is None and folder == top:
            return Version(mode, NO_COPY, UNKNOWN)
        for path, info in (entries or {}).items():
            if stat.S_ISDIR(info.st_mode):
                pending.append(path)
            else:
                size += info.st_size
                checksum += zlib.crc32(os.fsencode(f"{path}\0{info.st_size}\0{info.st_mtime_ns}"))
    return Version(mode, NO_COPY, size, checksum)
