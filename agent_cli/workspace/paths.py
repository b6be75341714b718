"""The allowlisted folders, and the only way from a name that the model wrote to a path."""

import difflib
import math
import os
import re
import stat
import time
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice, takewhile
from pathlib import Path

from agent_cli.core.errors import ToolError
from agent_cli.core.text import printable, some
from agent_cli.workspace import walking
from agent_cli.workspace.secrets import is_secret

PROTECTED_NAMES = (".git", ".agent")
_MAX_SCANNED = 100_000
_QUOTES = str.maketrans("‘’ʼ“”‐‑–—", "'''\"\"----")
_STRAY_BYTE = re.compile(r"[\udc80-\udcff]")


def as_typed(name: str) -> str:
    """The same for all names that look the same: a Mac stores accents, apostrophes and spaces its own way."""
    if name.isascii():
        return name
    return re.sub(r"\s", " ", unicodedata.normalize("NFC", printable(name)).translate(_QUOTES))


@dataclass
class Workspace:
    roots: list[Path]
    """Resolved. Relative names start at the first."""
    hidden: Sequence[Path] = ()
    """The agent's own settings and data."""
    frozen: Sequence[Path] = ()
    """Code that the agent loads, which may be read but not written."""
    aside: Path | None = None
    """Holds input and output that was too long to send whole."""
    _seen: dict[tuple[Path, int, int], float] = field(default_factory=dict)

    @property
    def root(self) -> Path:
        return self.roots[0]

    def name(self, path: Path | str) -> str:
        name, root = str(path), str(self.roots[0])
        if self.aside and name.startswith(f"{self.aside}/"):
            return os.path.basename(name)
        return "." if name == root else printable(name.removeprefix(f"{root}/"))

    def path(self, name: str) -> Path:
        """The reverse of `name`, with no checks: for a name that the program listed itself."""
        if (
            self.aside
            and "/" not in name
            and (self.aside / name).is_file()
            and not (self.root / name).exists()
        ):
            return self.aside / name
        return _as_stored(self.root / name) if "\\x" in name else self.root / name

    def located(self, name: str) -> Path | str:
        """Like `path`, and quick for the usual name."""
        usual = "/" in name and "\\x" not in name
        return os.path.join(self.roots[0], name) if usual else self.path(name)

    def plain_files(self, names: Sequence[str] | None = None) -> list[str]:
        """Those that may be read without asking: no secrets, folders, links or pipes."""

        def is_plain(name: str) -> bool:
            with suppress(OSError):
                return stat.S_ISREG(os.lstat(self.located(name)).st_mode)
            return False

        return sorted(
            n for n in (self.names() if names is None else names) if not is_secret(n) and is_plain(n)
        )

    def start_over(self, aside: Path) -> None:
        self.aside, self._seen = aside, {}

    def saw(self, file: Path, first: int = 1, last: int | None = None) -> None:
        """The model has read these lines. Without `last`, up to the end."""
        known = self._seen.get(_version(file), 0)
        if first <= known + 1:
            self._seen[_version(file)] = max(known, last or math.inf)

    def has_seen(self, file: Path) -> bool:
        return self._seen.get(_version(file)) == math.inf

    def resolve(self, name: str) -> Path:
        path = Path(os.path.realpath(_as_stored(self.root / os.path.expanduser(name))))
        if not any(path.is_relative_to(root) for root in self.roots):
            raise ToolError(f"{name} is outside the workspace. Use a relative path.{self._suggest(name)}")
        if _under(path, self.hidden):
            raise ToolError(f"{name} belongs to the agent's own settings and data, which are off limits.")
        return path

    def check_writable(self, path: Path) -> Path:
        inside = min(
            (path.relative_to(r).parts for r in self.roots if path.is_relative_to(r)), key=len, default=None
        )
        if (
            inside is None
            or {part.lower() for part in inside} & {*PROTECTED_NAMES}
            or _under(path, self.frozen)
        ):
            raise ToolError(f"{self.name(path)} is protected. Only the user can change it.")
        return path

    def find(self, name: str, *, suggest: bool = True) -> Path:
        """An existing path. A name with the wrong folder or case counts if only one file fits."""
        if (
            self.aside
            and "/" not in name
            and name
            and (self.aside / name).is_file()
            and not (self.root / name).exists()
        ):
            return self.aside / name
        invented = os.path.isabs(name) and not os.path.exists(os.path.dirname(name))
        if not invented and (path := self.resolve(name)).exists():
            return path
        if len(fitting := self.ending_in(name)) == 1:
            return self.resolve(fitting[0])
        self.resolve(name)
        raise ToolError(f"{name} does not exist.{self._suggest(name) if suggest else ''}")

    def ending_in(self, name: str) -> list[str]:
        wanted = "/" + as_typed(os.path.normpath(name)).lower().lstrip("/")
        names = ((known, f"/{as_typed(known).lower()}") for known in self.names())
        return [
            known
            for known, tail in names
            if tail.endswith(wanted) or (os.path.isabs(name) and wanted.endswith(tail))
        ]

    def names(self, seconds: float = math.inf) -> list[str]:
        deadline = time.monotonic() + seconds
        paths = takewhile(
            lambda _: time.monotonic() < deadline, (path for root in self.roots for path in self.walk(root))
        )
        return [self.name(path) for path in islice(paths, _MAX_SCANNED)]

    def walk(self, folder: Path, depth: int | None = None) -> Iterator[str]:
        """What lies below `folder` and is not ignored. Links are listed, never followed."""
        root = next((root for root in self.roots if folder.is_relative_to(root)), folder)
        # Without a repository around it, a parent's ignore file is not about this folder.
        top = next((path for path in (root, *root.parents) if os.path.exists(path / ".git")), root)
        hidden = tuple(f"{path}/" for path in self.hidden)
        return (path for path in walking.walk(folder, top, depth) if not f"{path}/".startswith(hidden))

    def _suggest(self, name: str) -> str:
        names, base = self.names(), os.path.basename(name).lower()
        close = difflib.get_close_matches(base, {os.path.basename(n).lower() for n in names[:20_000]}, 3)
        if near := [n for match in close for n in names if os.path.basename(n).lower() == match]:
            return f" Nearest: {some(near)}"
        return f" The workspace has: {some(sorted(names, key=lambda n: (n.count('/'), n)), 15) or 'no files'}"


def _as_stored(path: Path) -> Path:
    """The path as the disk spells it, as far as it exists and only one name fits."""
    if os.path.lexists(path) or path == path.parent:
        return path
    folder, wanted = _as_stored(path.parent), as_typed(path.name)
    if os.path.lexists(folder / path.name):
        return folder / path.name
    try:
        names = os.listdir(folder)
    except (OSError, ValueError):
        names = []
    # A command's output shows a stray byte as U+FFFD.
    fitting = [name for name in names if wanted in (as_typed(name), _STRAY_BYTE.sub("\ufffd", name))]
    return folder / (fitting[0] if len(fitting) == 1 else path.name)


def _under(path: Path, folders: Sequence[Path]) -> bool:
    # Without regard to case, as on a Mac's disk.
    return any(f"{path}/".lower().startswith(f"{folder}/".lower()) for folder in folders)


def _version(file: Path) -> tuple[Path, int, int]:
    info = file.stat()
    return file, info.st_mtime_ns, info.st_size
