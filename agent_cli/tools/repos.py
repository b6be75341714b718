"""Finds git repositories, and the parts of them that make git run programs."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from agent_cli import disk
from agent_cli.core.threads import checkpoint

CONTROLS = ("hooks", "config", "config.worktree", "commondir")
# The user's own settings file may hold tokens. These decide what a commit holds, and hold none.
_CARRIED = (
    r"^(user\.(name|email)|init\.defaultbranch|core\.(autocrlf|eol|excludesfile)|pull\.(rebase|ff)"
    r"|merge\.(ff|conflictstyle)|rebase\.auto(stash|squash)|filter\.lfs\..*)$"
)
_PATIENCE = 5  # git waits for ever on a pipe that poses as one of its files


@cache
def developer_folder() -> Path | None:
    """Where a Mac keeps the programs behind the stubs in /usr/bin."""
    if not shutil.which("xcode-select"):
        return None
    found = subprocess.run(["xcode-select", "-p"], capture_output=True, text=True).stdout.strip()
    return Path(found) if found and os.path.isdir(found) else None


def problem() -> str:
    """Why git cannot be run, with the fix. Empty when it can."""
    if not (program := shutil.which("git")):
        return "git is not installed. Install it to work with repositories."
    if sys.platform == "darwin" and program == "/usr/bin/git" and not developer_folder():
        return "git is only Apple's stub. Run `xcode-select --install` to work with repositories."
    return ""


def git(folder: Path, *arguments: str, unset: Sequence[str] = ()) -> list[str]:
    """The lines that git prints, or its records with `-z`. Empty if it fails."""
    if problem():
        return []
    argv = ["git", "-c", "core.fsmonitor=false", "-c", "protocol.allow=never", *arguments]
    env = os.environ | _overriding(dict.fromkeys(unset, "")) if unset else None
    try:
        done = subprocess.run(
            argv,
            cwd=folder,
            env=env,
            capture_output=True,
            stdin=subprocess.DEVNULL,
            timeout=_PATIENCE,
            check=True,
        )
    except (OSError, subprocess.SubprocessError):
        return []
    return os.fsdecode(done.stdout).split("\0" if "-z" in arguments else "\n")[:-1]


def user_settings(root: Path) -> dict[str, str]:
    """What git needs of the user's settings, which stay out of a command's sight."""
    records = git(root, "config", "-z", "--get-regexp", _CARRIED)
    found = dict(record.partition("\n")[::2] for record in records)
    default = Path(os.getenv("XDG_CONFIG_HOME") or "~/.config", "git/ignore")
    # A repository's own settings must not get to choose a file that its commands can then read.
    ignored = git(root, "config", "--global", "--includes", "core.excludesfile") or [str(default)]
    found.setdefault("core.excludesfile", ignored[0])
    if found["core.excludesfile"] != ignored[0] or not os.path.isfile(os.path.expanduser(ignored[0])):
        del found["core.excludesfile"]
    return found


def variables(settings: dict[str, str]) -> dict[str, str]:
    return {"GIT_CONFIG_GLOBAL": os.devnull, **_overriding(settings)}


def _overriding(settings: dict[str, str]) -> dict[str, str]:
    env = {"GIT_CONFIG_COUNT": str(len(settings))}
    for index, (key, value) in enumerate(settings.items()):
        env |= {f"GIT_CONFIG_KEY_{index}": key, f"GIT_CONFIG_VALUE_{index}": value}
    return env


@dataclass(frozen=True)
class Outer:
    """A repository that a workspace is a part or a worktree of."""

    tree: Path
    store: Path


def around(roots: list[Path]) -> Iterator[Outer]:
    for root in roots:
        if (root / ".git").is_dir():
            continue
        found = git(
            root, "rev-parse", "--path-format=absolute", "--show-toplevel", "--git-dir", "--git-common-dir"
        )
        if len(found) != 3:
            continue
        tree, own, store = map(Path, found)
        # A folder from elsewhere can point at any repository, so that one must know of it too.
        above = any(own.is_relative_to(folder / ".git") for folder in (tree, *tree.parents))
        known = above or target(own / "gitdir") == tree / ".git"
        if known and root.is_relative_to(tree) and not Path.home().is_relative_to(tree):
            yield Outer(tree, store)


def target(pointer: Path) -> Path | None:
    """Where one of git's one-line pointer files leads."""
    if pointer.is_symlink() or not pointer.is_file() or not os.access(pointer, os.R_OK):
        return None
    with pointer.open("rb") as file:
        line = re.fullmatch(r"(?:gitdir: )?([^\0\r\n]+)\n?", os.fsdecode(file.read(5000)))
    return Path(os.path.realpath(pointer.parent / line[1])) if line else None


def find(roots: list[Path], stores: list[Path]) -> list[Path]:
    """Every `.git` in the workspace and `stores`, with the submodules and worktrees inside each."""
    found = list(stores)
    for root in roots:
        for folder, folders, files in os.walk(root):
            checkpoint()
            if ".git" in folders or ".git" in files:
                found.append(Path(folder, ".git"))
            folders[:] = [name for name in folders if name not in disk.MACHINERY and name not in disk.CACHES]
    return found + [
        head.parent
        for store in found
        for part in ("modules", "worktrees")
        for head in (store / part).glob("**/HEAD")
        if any(os.path.lexists(head.parent / name) for name in ("index", *CONTROLS))
    ]


def controls(repository: Path) -> list[Path]:
    """Those that exist. A `.git` that is a file or a link is one itself, as it leads git elsewhere."""
    if repository.is_symlink() or not repository.is_dir():
        return [repository]
    return [path for name in CONTROLS if os.path.lexists(path := repository / name)]


def named_controls(repository: Path) -> Iterator[Path]:
    """The hooks and further settings that a repository's settings point to."""
    if (file := repository / "config").is_file():
        wanted = r"^(core\.hookspath|include(if\..*)?\.path)$"
        for record in git(
            Path("/"), "config", "-z", "--file", str(file), "--type=path", "--get-regexp", wanted
        ):
            key, _, path = record.partition("\n")
            yield (repository.parent if key == "core.hookspath" else repository) / path


def worktrees(repositories: list[Path]) -> dict[Path, Path]:
    """The `.git` file of each linked worktree, by the folder that holds its index."""
    pointers = {folder: target(folder / "gitdir") for folder in repositories}
    return {own: file for own, file in pointers.items() if file and target(file) == own}
