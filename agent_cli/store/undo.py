"""The journal of what each action changed, and taking a turn of it back."""

import json
import os
import stat
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from agent_cli import disk
from agent_cli.core.decoding import decode
from agent_cli.core.errors import AgentError
from agent_cli.core.events import Change
from agent_cli.core.text import diff, some
from agent_cli.core.threads import in_thread
from agent_cli.store.snapshots import Snapshots, State, Version

_FORMAT = 1


class Step(NamedTuple):
    turn: str
    path: str
    old: Version | None
    new: Version | None


class Journal:
    def __init__(self, folder: Path, snapshots: Snapshots, name: Callable[[str], str]) -> None:
        self._file, self._snapshots, self._name = folder / "journal.json", snapshots, name
        self._turn = ""
        self._this_turn: list[Step] = []

    def begin_turn(self) -> None:
        self._turn, self._this_turn = os.urandom(4).hex(), []

    def turn_changes(self) -> list[Change]:
        return [
            Change(self._name(path), "created" if not old else "deleted" if not new else "changed")
            for path, (old, new) in _net(self._this_turn).items()
        ]

    async def gaps(self, file: Path | None) -> list[str]:
        if not self._snapshots.available:
            return ["This cannot be undone: snapshots need git, which is not installed."]
        state, _ = await in_thread(lambda: self._snapshots.survey(_scope(file)))
        missed = [self._name(path) + "/" * stat.S_ISDIR(v.mode) for path, v in state.items() if not v.copied]
        return [f"Undo does not cover {some(sorted(missed))}"] if missed else []

    @asynccontextmanager
    async def record(self, file: Path | None) -> AsyncIterator[None]:
        """Only what happens inside is the agent's: changes made between actions are the user's."""
        steps, scope = self._load(), _scope(file)
        before = await in_thread(lambda: self._snapshots.take(scope))
        try:
            yield
        finally:
            try:
                after = await in_thread(lambda: self._snapshots.take(scope))
                if new := _steps(self._turn, before, after):
                    self._this_turn += new
                    self._save(steps + new)
            except (AgentError, OSError) as error:
                raise AgentError(f"The action ran, but it cannot be undone: {error}") from error

    def undo(self) -> tuple[list[str], list[str]]:
        """Take back the last turn that changed anything. Gives the names restored, and what was left."""
        steps = self._load()
        if not steps:
            raise AgentError("There is nothing to undo.")
        turn = [step for step in steps if step.turn == steps[-1].turn]
        now = self._snapshots.take(list({step.path for step in turn}))
        targets: dict[str, Version | None] = {}
        kept: dict[str, str] = {}
        for _, path, old, new in reversed(turn):
            current = targets.get(path, now.get(path))
            if path in kept or current == old:
                continue
            if not all(version.copied for version in (old, new) if version):
                kept[path] = "there is no copy of it"
            elif current != new:
                kept[path] = "it has changed since"
            else:
                targets[path] = old
        failed = self._restore(targets, now)
        # What failed stays in the journal, so that another /undo can finish the job.
        self._save([step for step in steps if step.turn != turn[0].turn or step.path in failed])
        kept |= failed
        restored = [
            p
            for p in targets
            if p not in failed and not stat.S_ISDIR((targets[p] or now.get(p) or Version(0)).mode)
        ]
        return sorted(map(self._name, restored)), [f"{self._name(path)}: {why}" for path, why in kept.items()]

    def diff(self) -> str:
        parts = []
        for path, versions in _net(self._load()).items():
            body = "(no copy to compare)\n"
            if all(version.copied for version in versions if version):
                old, new = (decode(next(self._snapshots.contents([v]))).text if v else "" for v in versions)
                body = "(binary)\n" if "\0" in old + new else diff(old, new).replace("\r\n", "\n")
            parts.append(f"=== {self._name(path)}\n{body}")
        return "".join(parts)

    def _restore(self, targets: dict[str, Version | None], now: State) -> dict[str, str]:
        failed = {}
        for path in sorted(targets, reverse=True):
            target, current = targets[path], now.get(path)
            if current and (
                not target
                or stat.S_IFMT(target.mode) != stat.S_IFMT(current.mode)
                or stat.S_ISLNK(current.mode)
            ):
                try:
                    if stat.S_ISDIR(current.mode):
                        with suppress(OSError):  # the user has put something in it
                            os.rmdir(path)
                    else:
                        os.unlink(path)
                except OSError as error:
                    failed[path] = str(error.strerror)
        wanted = [(path, version) for path, version in sorted(targets.items()) if version]
        contents = self._snapshots.contents([version for _, version in wanted if version.blob])
        for path, version in wanted:
            data = next(contents) if version.blob else b""
            try:
                _put(Path(path), version.mode, data)
            except OSError as error:
                failed[path] = error.strerror or str(error)
        return failed

    def _load(self) -> list[Step]:
        if not self._file.exists():
            return []
        try:
            saved = json.loads(self._file.read_bytes())
            if saved["format"] > _FORMAT:
                raise ValueError("a newer release wrote it")
            return [
                Step(turn, path, old and Version(*old), new and Version(*new))
                for turn, path, old, new in saved["steps"]
            ]
        except (ValueError, KeyError, TypeError) as error:
            raise AgentError(
                f"Cannot read {self._file}: {error}. Use /clear to start a new session."
            ) from error

    def _save(self, steps: list[Step]) -> None:
        disk.private_dir(self._file.parent)
        disk.write_atomically(self._file, json.dumps({"format": _FORMAT, "steps": steps}).encode(), 0o600)


def _scope(file: Path | None) -> list[str] | None:
    return None if file is None else [str(path) for path in (file, *file.parents)]


def _steps(turn: str, before: State, after: State) -> list[Step]:
    # Of what lies in a folder that either snapshot did not enter, nothing is known.
    unknown = tuple(
        {f"{path}/" for state in (before, after) for path, version in state.items() if version.blob == "?"}
    )
    differing = sorted({path for path, _ in before.items() ^ after.items()})
    return [
        Step(turn, path, before.get(path), after.get(path))
        for path in differing
        if not path.startswith(unknown)
    ]


def _net(steps: Iterable[Step]) -> dict[str, tuple[Version | None, Version | None]]:
    """Each file's first and last version, where they differ."""
    net: dict[str, tuple[Version | None, Version | None]] = {}
    for _, path, old, new in steps:
        net[path] = (net[path][0] if path in net else old, new)
    return {
        path: (old, new)
        for path, (old, new) in net.items()
        if old != new and any(v and v.blob for v in (old, new))
    }


def _put(path: Path, mode: int, data: bytes) -> None:
    if path.parent.resolve() != path.parent:
        raise OSError("its folder has become a link")
    if stat.S_ISDIR(mode):
        path.mkdir(parents=True, exist_ok=True)
        path.chmod(stat.S_IMODE(mode))
    elif stat.S_ISLNK(mode):
        path.symlink_to(os.fsdecode(data))
    else:
        disk.write_atomically(path, data, mode)
