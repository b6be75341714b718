"""The parts of a git repository that make git run programs, which a command must not get to write."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

from agent_cli import disk
from agent_cli.config import WORKSPACE_FOLDER
from agent_cli.core.threads import checkpoint

_CONTROLS = ("hooks", "config", "config.worktree", "commondir")
_PLAIN_SETTING = re.compile(
    r"core\.(repositoryformatversion|filemode|bare|logallrefupdates|ignorecase|precomposeunicode|symlinks)"
    r"|user\.(name|email)|remote\..+\.(url|fetch)|branch\..+\.(remote|merge)|extensions\.(objectformat|refstorage)"
)


def git(folder: Path, *arguments: str) -> list[str]:
    if not shutil.which("git"):
        return []
    result = subprocess.run(["git", *arguments], cwd=folder, capture_output=True, stdin=subprocess.DEVNULL)
    return os.fsdecode(result.stdout).splitlines() if result.returncode == 0 else []


def identity(root: Path) -> dict[str, str]:
    """The user's git name, as variables: the settings file may hold tokens, so it stays out of sight."""
    pairs = [
        line.partition(" ")[::2] for line in git(root, "config", "--get-regexp", r"^user\.(name|email)$")
    ]
    env = {"GIT_CONFIG_COUNT": str(len(pairs))}
    for index, (key, value) in enumerate(pairs):
        env |= {f"GIT_CONFIG_KEY_{index}": key, f"GIT_CONFIG_VALUE_{index}": value}
    return env


def around(roots: list[Path]) -> Iterator[Path]:
    """The repository that a workspace is a part or a worktree of, which git must be able to read."""
    for root in roots:
        if not (root / ".git").is_dir():
            found = git(root, "rev-parse", "--path-format=absolute", "--show-toplevel", "--git-common-dir")
            if found and root.is_relative_to(found[0]) and not Path.home().is_relative_to(found[0]):
                yield from map(Path, found)


def find(roots: list[Path]) -> list[Path]:
    """Every `.git` in the workspace, with the submodules and worktrees inside each."""
    found = []
    for root in roots:
        for folder, folders, files in os.walk(root):
            checkpoint()
            if ".git" in folders or ".git" in files:
                found.append(git := Path(folder, ".git"))
                found += [
                    head.parent
                    for part in ("modules", "worktrees")
                    for head in (git / part).glob("**/HEAD")
                    if (head.parent / "index").exists()
                ]
            folders[:] = [name for name in folders if name not in disk.MACHINERY and name not in disk.CACHES]
    return found


def controls(repository: Path) -> list[Path]:
    if not repository.is_dir():
        return [repository]
    elsewhere = git(repository, "config", "--file", "config", "--type=path", "core.hooksPath")
    return [*(repository / name for name in _CONTROLS), *(repository.parent / path for path in elsewhere)]


class Watch:
    """A mount only protects what exists. This disarms the control files that a command adds."""

    def __init__(self, roots: list[Path]) -> None:
        self._roots = roots
        self.repositories = find(roots)
        self._known = {_inode(path) for path in (*self.repositories, *self._controls(self.repositories))}

    def _controls(self, repositories: list[Path]) -> list[Path]:
        paths = [repository / name for repository in repositories for name in _CONTROLS]
        return [
            path
            for path in (*paths, *(root / WORKSPACE_FOLDER for root in self._roots))
            if os.path.lexists(path)
        ]

    def disarm(self) -> list[Path]:
        repositories = find(self._roots)
        # A `.git` that is a file or a link leads git to a folder that nothing watches.
        pointers = [path for path in repositories if path.is_symlink() or not path.is_dir()]
        new = [
            p
            for p in (*pointers, *self._controls([r for r in repositories if r not in pointers]))
            if _inode(p) not in self._known
        ]
        armed = [path for path in new if not _harmless(path)]
        for path in armed:
            path.parent.chmod(path.parent.stat().st_mode | 0o700)
            path.rename(path.with_name(f"{path.name}.disabled-{os.urandom(2).hex()}"))
        return armed


def _inode(path: Path) -> tuple[int, int]:
    info = path.lstat()
    return info.st_dev, info.st_ino


def _harmless(path: Path) -> bool:
    """True for what `git init` and `git clone` leave."""
    if path.is_symlink():
        return False
    if path.name == "hooks":
        return (
            path.is_dir() and os.access(path, os.R_OK) and all(h.suffix == ".sample" for h in path.iterdir())
        )
    keys = (
        path.name == "config"
        and path.is_file()
        and git(Path("/"), "config", "--file", str(path), "--name-only", "--list")
    )
    return bool(keys) and all(_PLAIN_SETTING.fullmatch(key) for key in keys or ())
