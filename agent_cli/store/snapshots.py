"""Copies of the workspace's files, in a git object store of the session's own.

Git's index serves as the cache that makes every snapshot after the first cheap.
"""

import os
import shutil
import stat
import subprocess
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from agent_cli import disk
from agent_cli.core.errors import AgentError

MAX_FILE = 10_000_000
MAX_TOTAL = 1_000_000_000
MAX_FILES = 100_000
Walk = Callable[[Path], Iterator[str]]


class Version(NamedTuple):
    mode: int
    blob: str = ""
    """Empty for a folder. For what has no copy, `?` and a stamp that changes when it does."""

    @property
    def copied(self) -> bool:
        return not self.blob.startswith("?")


State = dict[str, Version]


class Snapshots:
    def __init__(self, folder: Path, roots: list[Path], walk: Walk) -> None:
        self._store, self._roots, self._walk = folder / "git", roots, walk
        self._busy = threading.Lock()  # an interrupted snapshot may still be finishing
        self.available = bool(shutil.which("git"))

    def survey(self, paths: list[str] | None) -> State:
        """What is there, in `paths` or else the whole workspace. Files to copy get the blob `+`."""
        state: State = {}
        room = MAX_TOTAL
        for path, info, entered in self._everything() if paths is None else _existing(paths):
            if stat.S_ISDIR(info.st_mode):
                blob = "" if entered else "?"
            elif self.available and info.st_size <= min(MAX_FILE, room) and _copyable(path, info.st_mode):
                blob, room = "+", room - info.st_size
            else:
                blob = f"?{info.st_size}:{info.st_mtime_ns}"
            state[path] = Version(info.st_mode, blob)
            if len(state) > MAX_FILES:
                return {str(root): Version(stat.S_IFDIR, "?") for root in self._roots}
        return state

    def take(self, paths: list[str] | None) -> State:
        state = self.survey(paths)
        if wanted := [path for path, version in state.items() if version.blob == "+"]:
            with self._busy:
                self._prepare()
                names = os.fsencode("".join(f"{path[1:]}\0" for path in wanted))
                self._git("update-index", "--add", "--remove", "--replace", "-z", "--stdin", data=names)
                rows = os.fsdecode(self._git("ls-files", "--stage", "-z")).split("\0")
            blobs = {f"/{row[50:]}": row[7:47] for row in rows}
            state.update((path, Version(state[path].mode, blobs.get(path, "?"))) for path in wanted)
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
            listed, pending = set(self._walk(root)), [str(root)]
            while pending:
                with suppress(OSError), os.scandir(pending.pop()) as entries:
                    for entry in entries:
                        if entry.name not in disk.CACHES:
                            entered = (
                                entry.is_dir(follow_symlinks=False)
                                and entry.path in listed
                                and os.access(entry.path, os.R_OK)
                            )
                            pending += [entry.path] * entered
                            with suppress(OSError):
                                yield entry.path, entry.stat(follow_symlinks=False), entered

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


def _copyable(path: str, mode: int) -> bool:
    return stat.S_ISLNK(mode) or (stat.S_ISREG(mode) and os.access(path, os.R_OK))
