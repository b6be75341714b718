"""A session's journal on disk: what each action changed, and the action that is under way."""

import json
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from agent_cli import disk
from agent_cli.core.errors import AgentError
from agent_cli.store.legacy import OldSnapshots
from agent_cli.store.scan import Scope
from agent_cli.store.vault import Vault
from agent_cli.store.version import State, Step, Steps, Version

_FORMAT = 2
Kind = Literal["edit", "command", "undo", "redo"]


def new_id() -> str:
    return os.urandom(4).hex()


@dataclass
class Entry:
    turn: str
    kind: Kind
    steps: Steps = field(default_factory=dict)
    heads: dict[str, list[str]] = field(default_factory=dict)
    """Where each git repository stood before and after."""
    killed: bool = False
    reversed: bool = False
    time: float = field(default_factory=time.time)
    id: str = field(default_factory=new_id)


@dataclass
class Pending:
    """Written before an action starts, so that its changes can be found if it never ends."""

    entry: Entry
    scope: Scope
    before: State


class Log:
    """Reading and writing need the vault's lock."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._file, self._pending = folder / "journal.json", folder / "pending.json"
        self.entries: list[Entry] = []
        self.indexes: list[str] = []
        """The workspaces of which this session took whole snapshots."""

    @property
    def exists(self) -> bool:
        return self._file.exists()

    @property
    def unfinished(self) -> bool:
        return self._pending.exists()

    def load(self, vault: Vault | None) -> None:
        """Without a vault to move its copies to, a journal of format 1 is passed over."""
        if not self.exists:
            return
        with _reading(self._file):
            saved = json.loads(self._file.read_bytes())
            if saved["format"] > _FORMAT:
                raise ValueError("a newer release wrote it")
            if saved["format"] == _FORMAT:
                self.entries, self.indexes = [_entry(e) for e in saved["entries"]], saved["indexes"]
            elif vault:
                self._migrate(saved["steps"], vault)
        if vault:
            disk.remove_tree(self._folder / "git")

    def _migrate(self, steps: list[Any], vault: Vault) -> None:
        old, when = OldSnapshots(self._folder / "git", vault), self._file.stat().st_mtime
        entries: list[Entry] = []
        for turn, path, *versions in steps:
            if not entries or entries[-1].turn != turn or path in entries[-1].steps:
                # Format 1 does not say whether it was an edit, so undo will ask.
                entries.append(Entry(turn, "command", time=when))
            entries[-1].steps[path] = Step(*(v and old.version(*v) for v in versions))
        self.entries = entries
        self.save()

    def save(self) -> None:
        entries = [vars(entry) for entry in self.entries]
        self._write(self._file, {"format": _FORMAT, "indexes": self.indexes, "entries": entries})

    def begin(self, pending: Pending) -> None:
        if not self.exists:
            self.save()
        self._write(
            self._pending,
            {"entry": vars(pending.entry), "scope": vars(pending.scope), "before": pending.before},
        )

    def pending(self) -> Pending | None:
        if not self.unfinished:
            return None
        with _reading(self._pending):
            saved = json.loads(self._pending.read_bytes())
            before = {path: Version(*version) for path, version in saved["before"].items()}
            return Pending(_entry(saved["entry"]), Scope(**saved["scope"]), before)

    def end(self, entry: Entry) -> None:
        if entry.steps or any(before != after for before, after in entry.heads.values()):
            self.entries = [*(known for known in self.entries if known.id != entry.id), entry]
            self.save()
        self._pending.unlink(missing_ok=True)

    def blobs(self) -> set[str]:
        versions = [v for entry in self.entries for step in entry.steps.values() for v in step]
        if pending := self.pending():
            versions += pending.before.values()
        return {version.blob for version in versions if version}

    def latest_turn(self) -> str:
        """The last turn that began, whether or not it changed anything. Empty if that is not known."""
        with suppress(OSError):
            return (self._folder / "turn").read_text()
        return ""

    def note_turn(self, turn: str) -> None:
        with suppress(OSError):  # there is no journal yet, or no space
            (self._folder / "turn").touch(0o600)
            (self._folder / "turn").write_text(turn)

    def _write(self, file: Path, value: object) -> None:
        disk.private_dir(self._folder)
        disk.write_atomically(file, json.dumps(value, check_circular=False).encode(), 0o600)


def _entry(saved: dict[str, Any]) -> Entry:
    steps = {path: Step(*(v and Version(*v) for v in step)) for path, step in saved["steps"].items()}
    return Entry(**{**saved, "steps": steps})


@contextmanager
def _reading(file: Path) -> Iterator[None]:
    try:
        yield
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise AgentError(f"Cannot read {file}: {error}. Use /clear to start a new session.") from error
