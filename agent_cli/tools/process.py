"""Runs a child process so that it cannot wait for a keyboard, flood memory or outlive the call."""

import asyncio
import codecs
import os
import signal
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

_KEPT = 1 << 20  # of each end of the output
_SHOWN = 20_000
_MAX_OUTPUT = 1 << 30
_UNATTENDED = {
    **dict.fromkeys(("PAGER", "GIT_PAGER", "MANPAGER"), "cat"),
    **dict.fromkeys(("EDITOR", "VISUAL"), "false"),
    "GIT_EDITOR": "true",  # takes the message that git prepared, so that `rebase --continue` finishes
    "GIT_TERMINAL_PROMPT": "0",
    "NO_COLOR": "1",
    "TERM": "dumb",
    "PYTHONUNBUFFERED": "1",
    # A cached module outlives a same-size edit made within the same second.
    "PYTHONDONTWRITEBYTECODE": "1",
}


@dataclass(frozen=True)
class Finished:
    code: int
    output: str
    stopped: str = ""
    """Why it was ended early."""
    left_running: bool = False


class _Collector(asyncio.SubprocessProtocol):
    def __init__(self, show: Callable[[str], None]) -> None:
        self.ended, self.closed = asyncio.Event(), asyncio.Event()
        self.head, self.tail, self.total = bytearray(), bytearray(), 0
        self._show = show
        self._decode = codecs.getincrementaldecoder("utf-8")("replace").decode

    def pipe_data_received(self, fd: int, data: bytes) -> None:
        if self.total < _SHOWN:
            more = "\n[more output follows, not shown]\n" if self.total + len(data) >= _SHOWN else ""
            self._show(self._decode(data[: _SHOWN - self.total]) + more)
        self.total += len(data)
        (self.head if len(self.head) < _KEPT else self.tail).extend(data)
        del self.tail[:-_KEPT]
        if self.total > _MAX_OUTPUT:
            self.ended.set()

    def pipe_connection_lost(self, fd: int, exc: Exception | None) -> None:
        self.closed.set()

    def process_exited(self) -> None:
        self.ended.set()

    def output(self) -> str:
        lost = self.total - len(self.head) - len(self.tail)
        gap = f"\n[… {lost:,} bytes were not kept …]\n".encode() if lost else b""
        return (self.head + gap + self.tail).decode(errors="replace")


async def run(
    argv: Sequence[str],
    folder: Path,
    env: Mapping[str, str],
    timeout: float | None,
    show: Callable[[str], None],
) -> Finished:
    transport, child = await asyncio.get_running_loop().subprocess_exec(
        lambda: _Collector(show),
        *argv,
        cwd=folder,
        env={**env, **_UNATTENDED},
        stdin=asyncio.subprocess.DEVNULL,
        stderr=asyncio.subprocess.STDOUT,
        start_new_session=True,
    )
    stopped = ""
    try:
        await asyncio.wait_for(child.ended.wait(), timeout)
        if child.total > _MAX_OUTPUT:
            stopped = "its output has no end"
    except TimeoutError:
        stopped = f"it took over {timeout:g} s"
    finally:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(transport.get_pid(), signal.SIGKILL)
        try:
            with suppress(TimeoutError):
                await asyncio.wait_for(asyncio.gather(child.closed.wait(), child.ended.wait()), 0.3)
            left_running = not child.closed.is_set()
        finally:
            transport.close()
    code = transport.get_returncode()
    return Finished(-signal.SIGKILL if code is None else code, child.output(), stopped, left_running)
