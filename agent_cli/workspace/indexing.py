"""Builds the index while nothing else wants the machine, and keeps it where only its owner can read it."""

import asyncio
import hashlib
import os
import shutil
import time
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from agent_cli import __version__, disk
from agent_cli.core.events import Progress
from agent_cli.core.pace import Pace
from agent_cli.core.threads import in_thread
from agent_cli.workspace import ranking
from agent_cli.workspace.index import Index
from agent_cli.workspace.meanings import Meanings
from agent_cli.workspace.paths import Workspace

KEEP_DAYS = 30
_FORMAT = f"{__version__} 1"  # another release may read, cut or encode files differently
_AT_ONCE = 4  # passages: a request that comes meanwhile shares the machine with them for 0.3 s
_SLICE = 0.2
_LOOK_AGAIN = 30


def folder() -> Path:
    return disk.cache_dir() / "index"


def cache_of(roots: Sequence[Path]) -> Path:
    """Also clears those of workspaces that are no longer used."""
    key = ascii([_FORMAT, bool(shutil.which("tesseract")), *roots])
    own = disk.private_dir(folder() / hashlib.sha256(key.encode()).hexdigest()[:16])
    os.utime(own)
    for other in folder().iterdir():
        with suppress(OSError):
            if time.time() - other.stat().st_mtime > KEEP_DAYS * 86400:
                disk.remove_tree(other)
    return own


async def build(workspace: Workspace, index: Index, meanings: Meanings | None) -> AsyncIterator[Progress]:
    """Words first, since they are quick. It works only when the next step is asked for."""
    files = await in_thread(workspace.plain_files)
    await in_thread(lambda: index.keep_only(files))
    stale = await in_thread(lambda: index.stale(files, patient=True))
    pace, left = Pace("reading files", len(stale)), stale[::-1]

    def take_some() -> None:
        until = time.monotonic() + _SLICE
        while left and time.monotonic() < until:
            index.take(left.pop())

    while left:
        yield pace.at(len(stale) - len(left))
        await in_thread(take_some)
    pace, done = Pace("indexing by meaning", await in_thread(index.waiting)), 0
    while meanings and (parts := await in_thread(lambda: index.without_vector(None, _AT_ONCE))):
        if not await ranking.learn(meanings, index, parts):
            return
        yield pace.at(done := done + len(parts))


class Background:
    """Starts when the first pause ends."""

    def __init__(self, steps: Callable[[], AsyncIterator[Progress]], show: Callable[[], None]) -> None:
        self.progress: Progress | None = None
        self._steps, self._show = steps, show
        self._work: asyncio.Task[None] | None = None
        self._pauses = 0

    def stop(self) -> None:
        if self._work:
            self._work.cancel()
        self._work = self.progress = None

    @contextmanager
    def paused(self) -> Iterator[None]:
        """A page that is being parsed is given up, since the model slows beside any other work."""
        self.stop()
        self._pauses += 1
        try:
            yield
        finally:
            self._pauses -= 1
            if not self._pauses:
                self._work = asyncio.create_task(self._run())

    async def _run(self) -> None:
        await asyncio.sleep(1)
        while True:
            began = time.monotonic()
            with suppress(OSError):
                async for progress in self._steps():
                    self.progress = progress
                    self._show()
            if self.progress:
                self.progress = None
                self._show()
            await asyncio.sleep(min(max(_LOOK_AGAIN, 50 * (time.monotonic() - began)), 10 * _LOOK_AGAIN))
