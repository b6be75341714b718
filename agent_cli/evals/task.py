"""The task format: starting files, a prompt, and a check of the outcome."""

import re
import tomllib
from collections.abc import Awaitable, Callable
from pathlib import Path

from pydantic import BaseModel, ConfigDict, field_validator, model_validator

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
    prompt: str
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
        for name, text in self.files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(text.encode())
        if self.setup:
            code, output = await shell(self.setup)
            if code:
                raise UsageError(f"The setup command of task {self.name} failed: {output}")
        return _contents(folder)

    async def judge(self, folder: Path, shell: Shell, before: dict[str, bytes], answer: str) -> list[str]:
        """What is wrong with the outcome. Empty means a pass."""
        after = _contents(folder)
        faults = self.check.answer.faults("the answer", answer)
        for name, check in self.check.files.items():
            if name in after:
                faults += check.faults(name, after[name].decode(errors="replace"))
            else:
                faults.append(f"{name} is missing")
        allowed = {*self.check.files, *self.check.may_change}
        faults += [f"{n} was changed" for n in before if n not in allowed and after.get(n) != before[n]]
        if self.check.command and (await shell(self.check.command))[0]:
            faults.append("the check command failed")
        return faults


def _contents(folder: Path) -> dict[str, bytes]:
    files = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {str(f): (folder / f).read_bytes() for f in files if not {".git", "__pycache__"} & {*f.parts}}


def load_tasks(paths: list[Path], only: str = "") -> list[Task]:
    tasks = []
    for path in paths:
        for file in sorted(path.rglob("*.toml")) if path.is_dir() else [path]:
            try:
                tasks.append(Task(**{"name": file.stem, **tomllib.loads(file.read_text("utf-8-sig"))}))
            except (OSError, ValueError) as error:
                raise UsageError(f"Cannot use the task file {file}: {error}") from error
    tasks = [task for task in tasks if any(part in task.name for part in only.split(","))]
    if not tasks:
        raise UsageError("No tasks found. Give .toml files or folders that hold them, and check --only.")
    return tasks
