"""Checks what a command did to git's control files: a mount protects only what exists and stays as it is."""

import os
import re
from pathlib import Path

from agent_cli import disk
from agent_cli.config import WORKSPACE_FOLDER
from agent_cli.tools import repos

PLAIN_SETTING = re.compile(
    r"(?i)core\.(repositoryformatversion|filemode|bare|logallrefupdates|ignorecase|precomposeunicode|symlinks"
    r"|autocrlf|eol)|user\.(name|email)|init\.defaultbranch|pull\.(rebase|ff)|merge\.(ff|conflictstyle)"
    r"|push\.(default|autosetupremote)|remote\..+\.(url|fetch|tagopt|prune|gh-resolved)|submodule\.(.+\.)?(url|active)"
    r"|branch\..+\.(?!mergeoptions$)[\w-]+|extensions\.(objectformat|refstorage|relativeworktrees)"
)
Setting = tuple[str, str]


class Watch:
    def __init__(self, roots: list[Path], stores: list[Path]) -> None:
        self._roots, self._stores = roots, stores
        self.repositories = repos.find(roots, stores)
        self._before = {path: _content(path) for path in self._controls(self.repositories)}
        self._settings = {path: _settings(path) for path in self._before if path.name == "config"}

    def _controls(self, repositories: list[Path]) -> list[Path]:
        own = [path for root in self._roots if os.path.lexists(path := root / WORKSPACE_FOLDER)]
        return own + [path for repository in repositories for path in repos.controls(repository)]

    def disarm(self, command: str) -> list[Path]:
        """Renames each control file that is not what ordinary git work leaves, and puts back the old one."""
        repositories = repos.find(self._roots, self._stores)
        armed = [
            path
            for path in dict.fromkeys(self._controls(repositories))
            if self._before.get(path) != _content(path) and not self._harmless(path, repositories, command)
        ]
        for path in armed:
            path.parent.chmod(path.parent.stat().st_mode | 0o700)
            path.rename(path.with_name(f"{path.name}.disabled-{os.urandom(2).hex()}"))
        for path, content in self._before.items():
            lost = path in armed or (path.name == "config" and path.parent in repositories)
            if lost and isinstance(content, bytes) and not os.path.lexists(path):
                disk.write_atomically(path, content, 0o600)
        return armed

    def _harmless(self, path: Path, repositories: list[Path], command: str) -> bool:
        if path.is_symlink() or not os.access(path, os.R_OK):
            return False
        match path.name:
            case "hooks":
                return path.is_dir() and all(hook.suffix == ".sample" for hook in path.iterdir())
            case ".git":
                return repos.target(path) in repositories
            case "commondir":
                return path.parents[1].name == "worktrees" and repos.target(path) == path.parents[2]
            case "config":
                old, new = self._settings.get(path, set()), _settings(path)
                return (
                    bool(new)
                    and all(self._plain(path, *setting) for setting in old ^ new)
                    and (not old or all(_approved(setting, old, new, command) for setting in new - old))
                )
        return False

    def _plain(self, file: Path, key: str, value: str) -> bool:
        if key == "core.worktree":  # a submodule's
            return any((file.parent / value).resolve().is_relative_to(root) for root in self._roots)
        return bool(PLAIN_SETTING.fullmatch(key))


def _approved(setting: Setting, old: set[Setting], new: set[Setting], command: str) -> bool:
    """The user's next push goes to these addresses, so the user must have seen them."""
    key, value = setting
    if re.fullmatch(r"remote\..+\.url", key):
        return value in command or any(value == known for _, known in old)
    if re.fullmatch(r"branch\..+\.(push)?remote", key):
        return value == "." or value in command or any(name == f"remote.{value}.url" for name, _ in new)
    return True


def _content(path: Path) -> bytes | str:
    """A file's bytes, or a word for anything else. What lies in a folder is protected by its mount."""
    if path.is_symlink():
        return f"link to {os.readlink(path)}"
    if path.is_file() and os.access(path, os.R_OK):
        return path.read_bytes()
    return "folder" if path.is_dir() else "other"


def _settings(file: Path) -> set[Setting]:
    records = repos.git(Path("/"), "config", "-z", "--file", str(file), "--list") if file.is_file() else []
    return {record.partition("\n")[::2] for record in records}
