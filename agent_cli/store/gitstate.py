"""What undo must know about a git repository, read from its files: git itself may be missing."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from agent_cli.store.vault import Vault
from agent_cli.store.version import Version, same


def repository(path: str) -> str:
    """The `.git` that a path is or lies in, if any."""
    outside, found, _ = f"{path}/".partition("/.git/")
    return f"{outside}/.git" if found else ""


def around(roots: Iterable[str]) -> list[str]:
    nearest = ((p / ".git" for p in (root, *root.parents)) for root in map(Path, roots))
    return [str(git) for gits in nearest if (git := next(filter(os.path.exists, gits), None))]


def head(git: str) -> str:
    """Such as `main at 3fa9c1d0`. Empty without a repository."""
    folder = Path(git)
    if pointer := _read(folder):  # a worktree or a submodule
        folder = folder.parent / pointer.removeprefix("gitdir: ")
    target = _read(folder / "HEAD")
    if not target.startswith("ref: "):
        return target[:8]
    ref, common = target.removeprefix("ref: "), folder / _read(folder / "commondir")
    commit = _read(common / ref) or next(
        (line for line in _read(common / "packed-refs").splitlines() if line.endswith(f" {ref}")), ""
    )
    return f"{ref.removeprefix('refs/heads/')} at {commit[:8] or 'no commit'}"


def alike(vault: Vault, path: str, a: Version | None, b: Version | None) -> bool:
    """Like `same`, but blind to the file times in git's index, which even `git status` rewrites."""
    if same(a, b):
        return True
    if a and b and path.endswith("/index") and repository(path):
        with suppress(OSError, ValueError):
            return _staged(vault.path(a.blob).read_bytes()) == _staged(vault.path(b.blob).read_bytes())
    return False


def _staged(index: bytes) -> list[bytes]:
    """Each entry's mode, hash, flags and name."""
    if index[:8] not in (b"DIRC\0\0\0\2", b"DIRC\0\0\0\3"):
        raise ValueError("another format")
    entries, start = [], 12
    for _ in range(int.from_bytes(index[8:12])):
        extended = int.from_bytes(index[start + 60 : start + 62]) & 0x4000
        end = index.index(b"\0", start + (64 if extended else 62))
        entries.append(index[start + 24 : start + 28] + index[start + 40 : end])
        start += (end - start + 8) & ~7
    return entries


def _read(file: Path) -> str:
    with suppress(OSError, ValueError):
        if file.is_file():
            return os.fsdecode(file.read_bytes()).strip()
    return ""
