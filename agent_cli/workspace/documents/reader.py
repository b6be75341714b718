"""Has documents parsed in another process, which can be stopped, and keeps each version's text."""

import atexit
import json
import os
import select
import subprocess
import sys
import threading
import time
from contextlib import suppress

from agent_cli.core.errors import ToolError
from agent_cli.core.text import size
from agent_cli.core.threads import checkpoint

MAX_BYTES = 100_000_000
SECONDS = 600.0
PAGE_SECONDS = 60.0
_KEPT = 200_000_000  # characters


class TooSlow(ToolError):
    pass


class Documents:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None
        self._known: dict[str, tuple[tuple[int, ...], str | ToolError]] = {}
        self._tried: dict[str, float] = {}
        """For a file that took too long, the time that it was given."""
        self._kept = 0

    def text(self, path: str, seconds: float = 0) -> str:
        info, seconds = os.stat(path), seconds or SECONDS
        if info.st_size > MAX_BYTES:
            raise ToolError(f"{os.path.basename(path)} is over {size(MAX_BYTES)}. Split it first.")
        version = (info.st_ino, info.st_size, info.st_mtime_ns, info.st_ctime_ns)
        with self._lock:
            known, outcome = self._known.get(path, ((), ""))
            if known != version or (isinstance(outcome, TooSlow) and seconds > self._tried[path]):
                try:
                    outcome = self._parse(path, seconds)
                except ToolError as error:
                    outcome, self._tried[path] = error, seconds
                self._keep(path, version, outcome)
        if isinstance(outcome, ToolError):
            raise type(outcome)(str(outcome))
        return outcome

    def _keep(self, path: str, version: tuple[int, ...], outcome: str | ToolError) -> None:
        self._kept += len(str(outcome)) - len(str(self._known.pop(path, ((), ""))[1]))
        while self._known and self._kept > _KEPT:
            self._kept -= len(str(self._known.pop(next(iter(self._known)))[1]))
        self._known[path] = version, outcome

    def _parse(self, path: str, seconds: float) -> str:
        name, deadline, pieces = os.path.basename(path), time.monotonic() + seconds, []
        try:
            self._send(path)
            while "text" in (message := self._receive(min(deadline, time.monotonic() + PAGE_SECONDS))):
                pieces.append(message["text"])
        except BaseException as error:
            self.close()
            if isinstance(error, TimeoutError):
                raise TooSlow(f"{name} takes too long to read. Split it, or save it as text.") from error
            if isinstance(error, EOFError | BrokenPipeError):
                raise ToolError(f"{name} is damaged or takes too much memory. Save it as text.") from error
            raise
        if "error" in message:
            raise ToolError(f"{name} {message['error']}")
        return "".join(pieces)

    def _send(self, path: str) -> None:
        if not self._process or self._process.poll() is not None:
            self._process = subprocess.Popen(
                # -P keeps the workspace's own modules from being imported.
                [sys.executable, "-P", "-m", f"{__package__}.worker"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
                bufsize=0,
            )
            self._unread = bytearray()
        assert self._process.stdin
        self._process.stdin.write(json.dumps(os.path.abspath(path)).encode() + b"\n")

    def _receive(self, deadline: float) -> dict[str, str]:
        assert self._process and self._process.stdout
        searched = 0
        while (end := self._unread.find(b"\n", searched)) < 0:
            checkpoint()
            if time.monotonic() > deadline:
                raise TimeoutError
            searched = len(self._unread)
            if select.select([self._process.stdout], [], [], 0.1)[0]:
                if not (data := self._process.stdout.read(1 << 20)):
                    raise EOFError
                self._unread += data
        message: dict[str, str] = json.loads(self._unread[:end])
        del self._unread[: end + 1]
        return message

    def close(self) -> None:
        if process := self._process:
            self._process = None
            with process, suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, 9)  # with any Tesseract that it started


READER = Documents()
atexit.register(READER.close)
