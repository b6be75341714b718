"""Confines a command: bubblewrap on Linux, sandbox-exec on macOS."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from agent_cli import disk
from agent_cli.config import WORKSPACE_FOLDER, Settings
from agent_cli.tools import gitwork, repos, seatbelt
from agent_cli.tools.seatbelt import Access
from agent_cli.workspace.paths import Workspace
from agent_cli.workspace.secrets import found

_SYSTEM = (
    "/usr /bin /sbin /lib /lib32 /lib64 /etc /opt /sys /nix /snap /home/linuxbrew "
    "/run/systemd/resolve/stub-resolv.conf"
)
_TOOLCHAINS = (
    ".pyenv .nvm .volta .fnm .bun/bin .deno/bin .asdf .rbenv .rustup .cargo/bin "
    ".cargo/registry .sdkman go/bin go/pkg"
    " .local/bin .local/lib .local/share/uv/python .local/share/uv/tools .local/share/pipx .local/pipx"
    " .local/share/mise .local/share/fnm .local/share/virtualenvs .virtualenvs .cache/pypoetry/virtualenvs"
)
_SECRET_NAME = re.compile(
    r"(?i)key|token|secret|passw|pass$|_pwd|credential|auth(?!or_)|cookie|session|private|_dsn|_pat$|webhook"
)
_SECRET_VALUE = re.compile(r"://[^/\s]*@|-----BEGIN|^(?:sk-|gh[pousr]_|github_pat_|xox[abp]-|AKIA|eyJ)")
_BWRAP = ("bwrap", "--unshare-all", "--cap-drop", "ALL", "--die-with-parent", "--new-session")
_DEVICES = ("--proc", "/proc", "--dev", "/dev")
_APPARMOR = Path("/proc/sys/kernel/apparmor_restrict_unprivileged_userns")
_PROFILE = "bwrap-userns-restrict"


@cache
def problem() -> str:
    """Why commands cannot be confined here, with the fix. Empty when they can."""
    if sys.platform == "darwin":
        profile = seatbelt.profile(Access(), Path(tempfile.gettempdir()), {1})
        probe = [seatbelt.PROGRAM, "-p", profile, "/usr/bin/true"]
    elif shutil.which("bwrap"):
        probe = [*_BWRAP, *_DEVICES, "--ro-bind", "/", "/", "true"]
    else:
        return "bwrap is not installed. Install the bubblewrap package: `sudo apt install bubblewrap`."
    try:
        done = subprocess.run(probe, capture_output=True, stdin=subprocess.DEVNULL, cwd="/", timeout=20)
    except (OSError, subprocess.TimeoutExpired) as error:
        return f"{probe[0]} cannot start ({error})."
    if not done.returncode:
        return ""
    fix = (
        "The macOS profile is untested: please report this."
        if sys.platform == "darwin"
        else advice(_APPARMOR)
    )
    return f"{probe[0]} cannot start ({done.stderr.decode(errors='replace').strip()}). {fix}"


def advice(restriction: Path) -> str:
    """For a bubblewrap that cannot start. `restriction` is the switch that Ubuntu 24.04 turns on."""
    if not (restriction.exists() and restriction.read_text().strip() == "1"):
        return "It needs user namespaces, which this kernel or container does not allow."
    return (
        "AppArmor blocks it. With the apparmor-profiles package installed, load its profile:\n"
        f"  sudo cp /usr/share/apparmor/extra-profiles/{_PROFILE} /etc/apparmor.d/\n"
        f"  sudo apparmor_parser -r /etc/apparmor.d/{_PROFILE}"
    )


@dataclass
class Sandbox:
    workspace: Workspace
    settings: Settings
    temp: Path

    def around(self, folder: Path, scratch: Path, readable: Iterable[Path] = ()) -> "Sandbox":
        """For a stand-in of the workspace, on which commands run unasked. Nothing else is opened."""
        closed = {"sandbox_read": [*readable], "sandbox_write": [], "sandbox_network": False}
        temp = disk.private_dir(scratch / "tmp")
        return Sandbox(Workspace([folder]), self.settings.model_copy(update=closed), temp)

    def obstacle(self, command: str) -> str:
        """Why a command would only half succeed here, and what to do instead. Empty if it would not."""
        if not (calls := [call for call in gitwork.calls(command, self.workspace.root) if call.writes]):
            return ""
        stores = [root / ".git" for root in self.workspace.roots]
        stores += [outer.store for outer in repos.around(self.workspace.roots)]
        frozen = [*self._own_files(), *(path for store in stores for path in repos.named_controls(store))]
        reasons = (gitwork.obstacle(call, self._writable(), [p.resolve() for p in frozen]) for call in calls)
        return next(filter(None, reasons), "")

    def stores_opened(self, command: str) -> list[Path]:
        """The repositories outside the workspace that a command gets to write, so that it can commit."""
        if not any(call.writes for call in gitwork.calls(command, self.workspace.root)):
            return []
        stores = (outer.store for outer in repos.around(self.workspace.roots))
        return [store for store in stores if not _inside(store, self._writable())]

    def access(self, command: str, outers: list[repos.Outer], repositories: list[Path]) -> Access:
        calls = gitwork.calls(command, self.workspace.root)
        writable = self._writable()
        readable = [*_toolchains(), *self.settings.sandbox_read]
        readable += [path for outer in outers for path in (outer.tree, outer.store)]
        # A worktree that git cannot see looks deleted, and would be pruned.
        linked = repos.worktrees(repositories)
        elsewhere = {own: file for own, file in linked.items() if not _inside(file, writable)}
        readable += elsewhere.values()
        if any(call.writes for call in calls):
            writable += [outer.store for outer in outers]
        frozen = [path for repository in repositories for path in repos.controls(repository)]
        # Git replaces these files whole, which a mount forbids. `Watch` checks them afterwards instead.
        opened = {"config"} if any(call.changes_settings for call in calls) else set()
        if any(call.verb == "worktree" for call in calls):
            opened |= {".git", "commondir"}
        if any(call.text.startswith(("worktree remove", "worktree move")) for call in calls):
            frozen += elsewhere
        frozen = [path for path in frozen if path.name not in opened or path.is_symlink()]
        frozen += [*self._own_files(), *(p for store in repositories for p in repos.named_controls(store))]
        frozen = [path for path in map(Path.resolve, frozen) if path.exists() and _inside(path, writable)]
        return Access(readable, writable, frozen, list(self.workspace.hidden), self.settings.sandbox_network)

    def wrap(self, argv: list[str], access: Access) -> tuple[list[str], dict[str, str]]:
        """The confined command line and its environment."""
        git = repos.user_settings(self.workspace.root)
        if ignored := git.get("core.excludesfile"):
            access = replace(access, readable=[*access.readable, Path(os.path.expanduser(ignored))])
        env = {name: value for name, value in os.environ.items() if not _looks_secret(name, value)}
        if sys.platform == "darwin":
            temp = str(self.temp)
            env |= seatbelt.variables(self.temp, env.get("PATH", os.defpath))
            ports = seatbelt.listening(seatbelt.netstat())
            argv = [seatbelt.PROGRAM, "-p", seatbelt.profile(access, self.temp, ports), *argv]
        else:
            temp, argv = "/tmp", [*self._bubblewrap(access), *argv]
        env |= {"TMPDIR": temp, "XDG_CACHE_HOME": f"{temp}/cache", "npm_config_cache": f"{temp}/cache/npm"}
        return argv, env | repos.variables(git)

    def _writable(self) -> list[Path]:
        return [*self.workspace.roots, *self.settings.sandbox_write]

    def _own_files(self) -> list[Path]:
        return [*self.workspace.frozen, *(root / WORKSPACE_FOLDER for root in self.workspace.roots)]

    def _bubblewrap(self, access: Access) -> list[str]:
        writable, frozen = access.writable, access.frozen
        hidden = [path for path in access.hidden if _inside(path, [*access.readable, *writable])]
        for path in hidden:
            path.mkdir(mode=0o700, parents=True, exist_ok=True)
        # A mount point cannot be renamed, so pinning each parent keeps a protected path where it is.
        pinned = {p for path in (*frozen, *hidden) for p in path.parents if _inside(p, writable)}
        readable = [*map(Path, _SYSTEM.split()), *access.readable]
        mounts = {path: "--ro-bind-try" for path in readable if not _inside(path, writable)}
        mounts |= {path: "--bind-try" for path in (*writable, *pinned) if not _inside(path, frozen)}
        mounts |= dict.fromkeys(frozen, "--ro-bind")
        argv = [*_BWRAP, "--share-net"] if access.network else [*_BWRAP]
        if Path("/") in mounts:
            argv += [mounts.pop(Path("/")), "/", "/", "--tmpfs", "/run"]
        argv += [*_DEVICES, "--bind", str(self.temp), "/tmp"]
        for path in sorted(mounts):
            argv += [mounts[path], str(path), str(path)]
        for path in hidden:
            argv += ["--tmpfs", str(path), "--remount-ro", str(path)]
        if Path("/") not in writable:
            argv += ["--remount-ro", "/"]
        return [*argv, "--chdir", str(self.workspace.root), "--"]


def _looks_secret(name: str, value: str) -> bool:
    return bool(_SECRET_NAME.search(name) or _SECRET_VALUE.search(value) or (name != "PATH" and found(value)))


def _inside(path: Path, folders: Iterable[Path]) -> bool:
    return any(path.is_relative_to(folder) for folder in folders)


def _toolchains() -> list[Path]:
    home = Path.home()
    found = [home / name for name in _TOOLCHAINS.split()]
    for entry in map(Path, os.get_exec_path()):
        if entry.is_absolute() and entry.name in ("bin", "sbin", "shims", "condabin"):
            whole = entry.name == "shims" or any(
                (entry.parent / mark).exists() for mark in ("pyvenv.cfg", "conda-meta")
            )
            found.append(entry.parent if whole else entry)
    found.append(Path(sys.base_prefix))
    found = sorted({path for path in found if os.path.exists(path) and not home.is_relative_to(path)})
    # Nested ones are there already, and a mount inside a read-only one can fail.
    return [
        path
        for path in found
        if not _inside(path, [*map(Path, _SYSTEM.split()), *(p for p in found if p != path)])
    ]
