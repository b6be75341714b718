"""Copies of the workspace's files, in a git object store of the session's own."""

import os
import shutil
import stat
import subprocess
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from agent_cli import disk
from agent_cli.core.errors import AgentError

MAX_FILE = 10_000_000
MAX_TOTAL = 1_000_000_000
MAX_FILES = 100_000
_CLOCK_STEP = 2 * 10**9  # a file this new can change again without its times showing it
Walk = Callable[[Path], Iterator[str]]


class Version(NamedTuple):
    mode: int
    blob: str = ""
    """Empty for a folder. For what has no copy, `?` and a stamp that changes when it does."""

    @property
    def copied(self) -> bool:
        return not self.blob.startswith("?")


State = dict[str, Version]
Stamp = tuple[int, ...]
_UNKNOWN: tuple[Stamp, Version] = (), Version(0)


class Snapshots:
    def __init__(self, folder: Path, roots: list[Path], walk: Walk) -> None:
        self._store, self._roots, self._walk = folder / "git", roots, walk
        self._busy = threading.Lock()  # an interrupted snapshot may still be finishing
        self._copied: dict[str, tuple[Stamp, Version]] = {}
        self._covered: dict[str, bool] = {}  # asking the ignore rules takes a whole walk
        self.available = bool(shutil.which("git"))

    def survey(self, paths: list[str] | None) -> tuple[State, dict[str, Stamp]]:
        """What is there, in `paths` or else the whole workspace, and the files that still need a copy."""
        state: State = {}
        wanted: dict[str, Stamp] = {}
        room, user = MAX_TOTAL if self.available else -1, os.geteuid()
        for path, info, entered in self._everything() if paths is None else _existing(paths):
            mode, size = info.st_mode, info.st_size
            if stat.S_ISDIR(mode):
                state[path] = Version(mode, "" if entered else "?")
            elif size <= MAX_FILE and size <= room and _copyable(path, info, user):
                room -= size
                stamp = (info.st_ctime_ns, info.st_mtime_ns, size, info.st_ino)
                known, state[path] = self._copied.get(path, _UNKNOWN)
                if known != stamp:
                    wanted[path], state[path] = stamp, Version(mode)
            else:
                state[path] = Version(mode, f"?{size}:{info.st_mtime_ns}")
            if len(state) > MAX_FILES:
                return {str(root): Version(stat.S_IFDIR, "?") for root in self._roots}, {}
        return state, wanted

    def take(self, paths: list[str] | None) -> State:
        settled = time.time_ns() - _CLOCK_STEP
        state, wanted = self.survey(paths)
        if wanted:
            with self._busy:
                self._prepare()
                names = os.fsencode("".join(f"{path[1:]}\0" for path in wanted))
                # A fresh index holds just these files, so its cost follows the change and not the workspace.
                (self._store / "index").unlink(missing_ok=True)
                self._git("update-index", "--add", "--remove", "-z", "--stdin", data=names)
                rows = os.fsdecode(self._git("ls-files", "--stage", "-z")).split("\0")
            blobs = {f"/{row[50:]}": row[7:47] for row in rows}
            for path, stamp in wanted.items():
                state[path] = Version(state[path].mode, blobs.get(path, "?"))
                if stamp[0] < settled:
                    self._copied[path] = stamp, state[path]
        return state

    def contents(self, versions: list[Version]) -> Iterator[bytes]:
        for start in range(0, len(versions), 20):  # in batches, to bound memory
            batch = versions[start : start + 20]
            data = self._git(
                "cat-file", "--batch=%(objectsize)", data="".join(f"{v.blob}\n" for v in batch).encode()
            )
            position = 0
            for _ in batch:
                body = data.index(b"\n", position) + 1
                if not data[position : body - 1].isdigit():
                    raise AgentError(f"The undo snapshots in {self._store} are damaged.")
                position = body + int(data[position:body]) + 1
                yield data[body : position - 1]

    def _everything(self) -> Iterator[tuple[str, os.stat_result, bool]]:
        for root in self._roots:
            # Ignore rules keep folders out, but not files: an ignored `.env` is worth a copy.
            listed: set[str] | None = None
            pending = [str(root)]
            while pending:
                for path, info in _entries(pending.pop()):
                    if stat.S_ISDIR(info.st_mode) and path not in self._covered:
                        listed = set(self._walk(root)) if listed is None else listed
                        self._covered[path] = path in listed
                    if (
                        entered := stat.S_ISDIR(info.st_mode)
                        and self._covered[path]
                        and os.access(path, os.R_OK)
                    ):
                        pending.append(path)
                    yield path, info, entered

    def _prepare(self) -> None:
        (self._store / "index.lock").unlink(missing_ok=True)  # left by a crash
        attributes = self._store / "info" / "attributes"
        if not attributes.exists():
            disk.private_dir(self._store)
            for lock in self._store.glob("*.lock"):
                lock.unlink()
            self._git("init", "--quiet", "--template=", "--object-format=sha1")
            # The workspace's .gitattributes must not convert what is copied.
            disk.write_atomically(attributes, b"* -text -eol -filter -ident -working-tree-encoding\n")

    def _git(self, *arguments: str, data: bytes = b"") -> bytes:
        env = {
            "PATH": os.environ.get("PATH", os.defpath),
            "GIT_CONFIG_NOSYSTEM": "1",
            "GIT_DIR": str(self._store),
            "GIT_WORK_TREE": "/",
        }
        # The threshold sends new files into one pack instead of a file each.
        options = (
            "core.bigFileThreshold=1",
            "core.compression=1",
            "core.protectNTFS=false",
            "core.ignoreCase=false",
            "core.precomposeUnicode=false",
        )
        command = ["git", *(part for option in options for part in ("-c", option)), *arguments]
        result = subprocess.run(
            command, input=data, capture_output=True, cwd="/", env=env, start_new_session=True
        )
        if result.returncode:
            raise AgentError(f"The undo snapshot failed: {os.fsdecode(result.stderr).strip()[-300:]}")
        return result.stdout


def _existing(paths: list[str]) -> Iterator[tuple[str, os.stat_result, bool]]:
    for path in paths:
        with suppress(OSError):
            if os.path.realpath(parent := os.path.dirname(path)) == parent:
                yield path, os.lstat(path), True


def _entries(folder: str) -> list[tuple[str, os.stat_result]]:
    found = []
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            try:
                if entry.name not in disk.CACHES:
                    found.append((entry.path, entry.stat(follow_symlinks=False)))
            except OSError:  # it has just gone
                continue
    return found


def _copyable(path: str, info: os.stat_result, user: int) -> bool:
    if not stat.S_ISREG(info.st_mode):
        return stat.S_ISLNK(info.st_mode)
    return bool(info.st_uid == user and info.st_mode & stat.S_IRUSR) or os.access(path, os.R_OK)
