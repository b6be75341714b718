"""Confines a command: bubblewrap on Linux, sandbox-exec on macOS."""

import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from agent_cli.config import WORKSPACE_FOLDER, Settings
from agent_cli.tools import repos
from agent_cli.workspace.paths import Workspace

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
_BWRAP = [
    "bwrap",
    "--unshare-all",
    "--cap-drop",
    "ALL",
    "--die-with-parent",
    "--new-session",
    "--proc",
    "/proc",
    "--dev",
    "/dev",
]


@cache
def problem() -> str:
    """Why commands cannot be confined here, with the fix. Empty when they can."""
    if sys.platform == "darwin":
        probe = ["sandbox-exec", "-p", "(version 1)(allow default)", "true"]
    else:
        probe = [*_BWRAP, "--ro-bind", "/", "/", "true"]
    if not shutil.which(probe[0]):
        return (
            f"{probe[0]} is not installed. On Linux, install the bubblewrap package, such as `sudo "
            "apt install bubblewrap`."
        )
    result = subprocess.run(probe, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    if result.returncode:
        return (
            f"{probe[0]} cannot start ({result.stderr.strip()}). It needs user namespaces: "
            "on Ubuntu 24.04 and later, "
            "load AppArmor's bwrap-userns-restrict profile from the apparmor-profiles package."
        )
    return ""


@dataclass
class Sandbox:
    workspace: Workspace
    settings: Settings
    temp: Path

    def wrap(self, argv: list[str], repositories: Iterable[Path]) -> tuple[list[str], dict[str, str]]:
        """The confined command line and its environment."""
        writable = [*self.workspace.roots, *self.settings.sandbox_write]
        readable = [*_toolchains(), *repos.around(self.workspace.roots), *self.settings.sandbox_read]
        frozen = [*self.workspace.frozen, *(root / WORKSPACE_FOLDER for root in self.workspace.roots)]
        frozen += [path for repository in repositories for path in repos.controls(repository)]
        frozen = [path for path in map(Path.resolve, frozen) if path.exists() and _inside(path, writable)]
        build = self._seatbelt if sys.platform == "darwin" else self._bubblewrap
        temp = str(self.temp) if sys.platform == "darwin" else "/tmp"
        env = {
            k: v for k, v in os.environ.items() if not _SECRET_NAME.search(k) and not _SECRET_VALUE.search(v)
        }
        env |= {"TMPDIR": temp, "XDG_CACHE_HOME": f"{temp}/cache", "npm_config_cache": f"{temp}/cache/npm"}
        return [*build(readable, writable, frozen), *argv], env | repos.identity(self.workspace.root)

    def _bubblewrap(self, readable: list[Path], writable: list[Path], frozen: list[Path]) -> list[str]:
        hidden = [path for path in self.workspace.hidden if _inside(path, [*readable, *writable])]
        for path in hidden:
            path.mkdir(mode=0o700, parents=True, exist_ok=True)
        # A mount point cannot be renamed, so pinning each parent keeps a protected path where it is.
        pinned = {p for path in (*frozen, *hidden) for p in path.parents if _inside(p, writable)}
        mounts = {
            path: "--ro-bind-try"
            for path in (*map(Path, _SYSTEM.split()), *readable)
            if not _inside(path, writable)
        }
        mounts |= {path: "--bind-try" for path in (*writable, *pinned) if not _inside(path, frozen)}
        mounts |= dict.fromkeys(frozen, "--ro-bind")
        argv = [*_BWRAP[:-4], *["--share-net"] * self.settings.sandbox_network]
        if Path("/") in mounts:
            argv += [mounts.pop(Path("/")), "/", "/", "--tmpfs", "/run"]
        argv += [*_BWRAP[-4:], "--bind", str(self.temp), "/tmp"]
        for path in sorted(mounts):
            argv += [mounts[path], str(path), str(path)]
        for path in hidden:
            argv += ["--tmpfs", str(path), "--remount-ro", str(path)]
        return [
            *argv,
            *["--remount-ro", "/"] * (Path("/") not in writable),
            "--chdir",
            str(self.workspace.root),
            "--",
        ]

    def _seatbelt(self, readable: list[Path], writable: list[Path], frozen: list[Path]) -> list[str]:
        def rule(what: str, paths: Iterable[Path], kind: str = "subpath") -> str:
            filters = " ".join(f"({kind} {json.dumps(str(p.resolve()), ensure_ascii=False)})" for p in paths)
            return f"({what} {filters})" if filters else ""

        private = [Path.home(), Path("/Users"), Path("/Volumes"), Path("/private/tmp")]
        profile = [
            "(version 1)(allow default)(deny file-write*)(deny appleevent-send)(deny lsopen)(deny network*)",
            '(allow network* (remote ip) (local ip) (path "/private/var/run/mDNSResponder"))'
            * self.settings.sandbox_network,
            rule("deny file-read-data", private),
            rule("allow file-read-data", [*readable, *writable, self.temp]),
            rule("allow file-write*", [*writable, self.temp, Path("/dev")]),
            rule("deny file-write*", [*frozen, *self.workspace.hidden]),
            rule("deny file-write-unlink", {p for path in frozen for p in path.parents}, "literal"),
            rule("deny file-read-data", self.workspace.hidden),
        ]
        return ["sandbox-exec", "-p", "".join(profile)]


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
