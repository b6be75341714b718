"""Learns what a command would do to the files' names, by running it on a stand-in of the workspace."""

import hashlib
import os
import stat
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from agent_cli import disk
from agent_cli.core.errors import ToolError
from agent_cli.core.threads import checkpoint
from agent_cli.workspace.paths import PROTECTED_NAMES, Workspace
from agent_cli.workspace.secrets import is_secret

MAX_FILES = 100_000
_COPIED = 64_000  # a smaller file keeps its content, so that a command can choose by it
_ALL_COPIED = 100_000_000


@dataclass
class Plan:
    """Paths are relative to the workspace."""

    moves: list[tuple[str, str]] = field(default_factory=list)
    copies: list[tuple[str, str]] = field(default_factory=list)
    deletes: list[str] = field(default_factory=list)
    new_folders: list[str] = field(default_factory=list)
    old_folders: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class _Entry:
    inode: int
    mode: int
    content: bytes


class StandIn:
    def __init__(self, workspace: Workspace, folder: Path) -> None:
        self._folder, self._closed = folder, set[str]()
        room = _ALL_COPIED
        for number, (name, info) in enumerate(self._walk(workspace.root, workspace)):
            if number == MAX_FILES:
                raise ToolError(
                    f"The workspace has over {MAX_FILES:,} files, too many to plan. Use run_command."
                )
            source, target = workspace.root / name, folder / name
            if stat.S_ISDIR(info.st_mode):
                target.mkdir()
            elif stat.S_ISLNK(info.st_mode):
                target.symlink_to(os.readlink(source))
            else:
                real = (
                    stat.S_ISREG(info.st_mode) and info.st_size <= min(_COPIED, room) and not is_secret(name)
                )
                with target.open("wb") as file:
                    file.write(source.read_bytes() if real and os.access(source, os.R_OK) else os.urandom(16))
                    file.truncate(info.st_size)
                room -= info.st_size if real else 0
                target.chmod(stat.S_IMODE(info.st_mode) | 0o400)
                os.utime(target, ns=(info.st_atime_ns, info.st_mtime_ns))
        self._before = self._entries()
        # A second link keeps a deleted file's inode from being given to a new one.
        (pins := folder.with_name("pins")).mkdir()
        for number, (name, entry) in enumerate(self._before.items()):
            if not stat.S_ISDIR(entry.mode):
                os.link(folder / name, pins / str(number), follow_symlinks=False)

    def _walk(self, top: Path, workspace: Workspace | None = None) -> Iterator[tuple[str, os.stat_result]]:
        for parent, folders, files in os.walk(top):
            checkpoint()
            for name in [*folders, *files]:
                path = Path(parent, name)
                yield (relative := str(path.relative_to(top))), path.lstat()
                if workspace and (name in {*disk.MACHINERY, *PROTECTED_NAMES} or path in workspace.hidden):
                    self._closed.add(relative)
                    folders[:] = [folder for folder in folders if folder != name]

    def _entries(self) -> dict[str, _Entry]:
        entries = {}
        for name, info in self._walk(self._folder):
            content = b""
            if stat.S_ISREG(info.st_mode):
                with (self._folder / name).open("rb") as file:
                    content = hashlib.blake2s(b"%d " % info.st_size + file.read(_COPIED)).digest()
            entries[name] = _Entry(info.st_ino, info.st_mode, content)
        return entries

    def plan(self) -> Plan:
        """What has happened to the stand-in. Anything but moves, copies and deletes is an error."""
        after, plan = self._entries(), Plan()
        if gone := sorted(self._closed - after.keys()):
            raise ToolError(f"That would move or delete {gone[0]}, which a plan leaves alone.")
        files = {name: entry for name, entry in self._before.items() if not stat.S_ISDIR(entry.mode)}
        origins = {entry.inode: name for name, entry in files.items()}
        alike: dict[bytes, list[str]] = {}
        for name, entry in files.items():
            alike.setdefault(entry.content, []).append(name)
        for name, entry in sorted(after.items()):
            origin = origins.pop(entry.inode, None)
            if stat.S_ISDIR(entry.mode):
                plan.new_folders += [] if name in self._before else [name]
            elif name in files and origin != name:
                raise ToolError(f"That would overwrite {name}.")
            elif origin is not None and entry != files[origin]:
                raise ToolError(f"That changes the content or mode of {origin}. Only move, copy or delete.")
            elif origin is not None:
                plan.moves += [] if origin == name else [(origin, name)]
            elif entry.content and entry.content in alike:
                plan.copies.append((max(alike[entry.content], key=lambda n: _shared_end(n, name)), name))
            else:
                raise ToolError(f"That writes a new {name}. Only move, copy or delete.")
        plan.deletes = sorted(origins.values())
        plan.old_folders = sorted(self._before.keys() - files.keys() - after.keys(), reverse=True)
        return plan


def _shared_end(a: str, b: str) -> int:
    return next((n for n, pair in enumerate(zip(a[::-1], b[::-1], strict=False)) if len({*pair}) > 1), len(a))
