"""try_small_fixes."""

import asyncio
import os
import re
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from agent_cli import disk
from agent_cli.core.errors import ToolError
from agent_cli.core.text import count
from agent_cli.core.threads import in_thread
from agent_cli.core.tool import Action
from agent_cli.tools import process
from agent_cli.tools.commands import Commands
from agent_cli.tools.rehearsal import StandIn
from agent_cli.tools.writing import Writer
from agent_cli.workspace import content
from agent_cli.workspace.mutations import Edit, applied, mutations
from agent_cli.workspace.secrets import is_secret

SECONDS = 20
_WORKERS = min(os.cpu_count() or 1, 4)
_LONGEST = 200  # lines
_MEMORY_KB = 4_000_000  # a changed loop may never end
_DOUBT = "Found by trying small changes until the tests passed. Check that it is what the code should do."


@dataclass(frozen=True)
class _Version:
    file: str
    old: str
    edit: Edit


@dataclass
class Repairer:
    commands: Commands
    writer: Writer

    async def try_small_fixes(self, command: str, places: list[str]) -> Action:
        """Find a small slip that fails a test command. A place is a.py:3-9."""
        if not self.commands.confined:
            raise ToolError("Without a sandbox, nothing may run unasked. Use edit_file.")
        versions = await in_thread(lambda: [one for place in places for one in self._versions(place)])
        versions.sort(key=lambda version: version.edit[0])
        queue, passing, deadline = iter(versions), list[_Version](), time.monotonic() + SECONDS
        async with asyncio.TaskGroup() as workers:
            for _ in range(_WORKERS if versions else 0):
                workers.create_task(self._try(command, queue, passing, deadline))
        if not passing:
            tried = len(versions) - len([*queue])
            raise ToolError(f"None of {count(tried, 'small change')} made the tests pass.")
        best = min(passing, key=versions.index)
        action = await in_thread(
            lambda: self.writer.edit_file(best.file, best.old, applied(best.old, best.edit))
        )
        assert action.question
        return replace(
            action, question=replace(action.question, warnings=(*action.question.warnings, _DOUBT))
        )

    def _versions(self, place: str) -> Iterator[_Version]:
        workspace = self.writer.workspace
        if not (parts := re.fullmatch(r"(.+\.py):(\d+)(?:-(\d+))?", place)) or is_secret(parts[1]):
            raise ToolError(f"{place} is not a place in Python code, such as a.py:3-9.")
        path, first = workspace.find(parts[1]), int(parts[2])
        if not path.is_relative_to(workspace.root):
            raise ToolError(f"{parts[1]} is not in the first folder of the workspace. Use edit_file.")
        old, last = "".join(content.blocks(path, source=True)), min(int(parts[3] or first), first + _LONGEST)
        name = os.path.relpath(path, workspace.root)
        with suppress(SyntaxError):
            yield from (_Version(name, old, edit) for edit in mutations(old, first, last))

    async def _try(
        self, command: str, queue: Iterator[_Version], passing: list[_Version], end: float
    ) -> None:
        """On a stand-in of the workspace, until any worker has found a version that passes."""
        workspace = self.writer.workspace
        with disk.scratch() as scratch, suppress(ToolError):
            folder, given = disk.private_dir(scratch / "files"), disk.private_dir(scratch / "given")
            await in_thread(lambda: StandIn(workspace, folder))
            box = self.commands.box.around(folder, scratch, [given, *_lend_venv(workspace.root, folder)])
            # Only the confined shell writes to the stand-in, where the tests may have left links.
            script = f'ulimit -v {_MEMORY_KB}; cp -R "$0/." . || exit\n{command}'
            argv, env = await in_thread(
                lambda: box.wrap(["bash", "-c", script, str(given)], box.access(command, [], []))
            )

            async def passes(version: _Version, seconds: float) -> bool:
                (file := given / version.file).parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(os.fsencode(applied(version.old, version.edit)))
                done = await process.run(argv, folder, env, seconds, lambda _: None)
                file.write_bytes(os.fsencode(version.old))
                return not (done.code or done.stopped)

            limit = 0.0
            while not passing and time.monotonic() < end and (version := next(queue, None)):
                if not limit:
                    began = time.monotonic()
                    if await passes(replace(version, edit=(0, 0, 0, "")), SECONDS):
                        return  # the failure does not show here, so a pass would prove nothing
                    limit = 0.5 + 4 * (time.monotonic() - began)
                if await passes(version, limit):
                    passing.append(version)


def _lend_venv(root: Path, folder: Path) -> list[Path]:
    """A stand-in has only an empty folder for a virtual environment."""
    if not (own := root / ".venv").is_dir() or own.is_symlink():
        return []
    (folder / own.name).rmdir()
    (folder / own.name).symlink_to(own)
    return [own]
