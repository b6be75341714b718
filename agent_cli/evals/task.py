"""The task format: starting files, a prompt, and a check of the outcome."""

import re
import shlex
import shutil
import sys
import tomllib
from collections.abc import Awaitable, Callable
from fnmatch import fnmatchcase
from pathlib import Path

from pydantic import BaseModel, ConfigDict, field_validator, model_validator

from agent_cli import disk
from agent_cli.core.errors import UsageError

BUNDLED = Path(__file__).parent / "tasks"
Shell = Callable[[str], Awaitable[tuple[int, str]]]
"""Runs a command in the task's folder and gives its exit code and output."""


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class TextCheck(Strict):
    equals: str | None = None
    matches: list[re.Pattern[str]] = []
    lacks: list[re.Pattern[str]] = []

    def faults(self, what: str, text: str) -> list[str]:
        found = [f"{what} lacks /{p.pattern}/" for p in self.matches if not p.search(text)]
        found += [f"{what} holds /{p.pattern}/" for p in self.lacks if p.search(text)]
        if self.equals is not None and text.rstrip() != self.equals.rstrip():
            found.append(f"{what} is not the expected text")
        return found


class Check(Strict):
    answer: TextCheck = TextCheck()
    files: dict[str, TextCheck] = {}
    command: str = ""
    may_change: list[str] = []

    @model_validator(mode="after")
    def _checks_something(self) -> "Check":
        if self.answer == TextCheck() and not self.files and not self.command:
            raise ValueError("give answer, files or command")
        return self


class Solution(Strict):
    """One right outcome, which shows that the check can pass. The model never sees it."""

    answer: str = ""
    command: str = ""


class Task(Strict):
    name: str
    kind: str = ""
    prompt: str
    follow_ups: list[str] = []
    refusals: list[str] = []
    """Typed at the first questions, in place of a yes."""
    build: Path | None = None
    """A Python script that fills the folder, so that tasks can share a large one."""
    files: dict[str, str] = {}
    setup: str = ""
    check: Check
    solution: Solution | None = None

    @field_validator("files")
    @classmethod
    def _stay_inside(cls, files: dict[str, str]) -> dict[str, str]:
        for name in files:
            if Path(name).is_absolute() or ".." in Path(name).parts:
                raise ValueError(f"{name} lies outside the task's folder")
        return files

    async def lay_out(self, folder: Path, shell: Shell) -> dict[str, bytes]:
        """Create the starting state and return it, for `judge`."""
        if self.build:
            script = Path(shutil.copy(self.build, folder / ".build.py"))
            await self._prepare(shell, shlex.join([sys.executable, script.name]))
            script.unlink()
        for name, text in self.files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(text.encode())
        if self.setup:
            await self._prepare(shell, self.setup)
        return contents(folder)

    async def _prepare(self, shell: Shell, command: str) -> None:
        code, output = await shell(command)
        if code:
            raise UsageError(f"Setting up task {self.name} failed: {output}")

    async def judge(self, folder: Path, shell: Shell, before: dict[str, bytes], answer: str) -> list[str]:
        """What is wrong with the outcome. Empty means a pass."""
        after = contents(folder)
        faults = self.check.answer.faults("the answer", answer)
        for name, check in self.check.files.items():
            if name in after:
                faults += check.faults(name, after[name].decode(errors="replace"))
            else:
                faults.append(f"{name} is missing")
        faults += [f"{name} was changed" for name in self.damaged(before, after)]
        if self.check.command and (await shell(self.check.command))[0]:
            faults.append("the check command failed")
        return faults

    def damaged(self, before: dict[str, bytes], after: dict[str, bytes]) -> list[str]:
        """The starting files that changed or went, though the task gives no leave for it."""
        changed = (name for name in before if after.get(name) != before[name])
        return [
            name
            for name in changed
            if name not in (*self.check.files, *self.check.may_change)
            and not any(fnmatchcase(name, pattern) for pattern in self.check.may_change)
        ]


def contents(folder: Path) -> dict[str, bytes]:
    files = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {str(f): (folder / f).read_bytes() for f in files if not {".git", *disk.CACHES} & {*f.parts}}


def load_tasks(paths: list[Path], only: str = "") -> list[Task]:
    tasks = []
    for path in paths:
        for file in sorted(path.rglob("*.toml")) if path.is_dir() else [path]:
            try:
                task = Task(**{"name": file.stem, **tomllib.loads(file.read_text("utf-8-sig"))})
                task.build = task.build and (file.parent / task.build).resolve(strict=True)
                tasks.append(task)
            except (OSError, ValueError) as error:
                raise UsageError(f"Cannot use the task file {file}: {error}") from error
    tasks = [task for task in tasks if any(part in task.name for part in only.split(","))]
    if not tasks:
        raise UsageError("No tasks found. Give .toml files or folders that hold them, and check --only.")
    return tasks
