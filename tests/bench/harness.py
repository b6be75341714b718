"""Drives a program through a terminal and reads its cost from /proc."""

import os
import re
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pexpect

ROOT = Path(__file__).resolve().parents[2]
_ESCAPES = re.compile(rb"\x1b\[[0-?]*[ -/]*[@-~]")


def installed(name, *packages):
    """The program, in a scratch venv of its own."""
    venv = ROOT / ".bench" / name
    ours = name == "agent"
    if ours or not (venv / "bin" / name).exists():
        subprocess.run([os.getenv("BENCH_PYTHON", sys.executable), "-m", "venv", venv], check=True)
        subprocess.run([venv / "bin/pip", "install", "--quiet", *packages], check=True)
    return str(venv / "bin" / name)


def install_ours():
    return installed("agent", "-c", ROOT / "requirements.lock", ROOT)


class Run:
    def __init__(self, argv, folder, env):
        env = {"PATH": os.environ["PATH"], "TERM": "xterm-256color", "LANG": "C.UTF-8", **env}
        self.started, self.output = time.monotonic(), b""
        self.child = pexpect.spawn(argv[0], argv[1:], cwd=folder, env=env, dimensions=(30, 100))
        self.child.delaybeforesend = None

    def until(self, condition, timeout=120):
        deadline = time.monotonic() + timeout
        while not condition():
            if time.monotonic() > deadline:
                raise TimeoutError(self.output[-2000:])
            try:
                data = self.child.read_nonblocking(1 << 16, 0.002)
            except pexpect.TIMEOUT:
                continue
            if b"\x1b[6n" in data:
                self.child.send(b"\x1b[1;1R")
            self.output = self.output[-20_000:] + _ESCAPES.sub(b"", data)

    def see(self, text):
        self.until(lambda: text.encode() in self.output)
        self.output = b""

    def rest(self, seconds):
        deadline = time.monotonic() + seconds
        self.until(lambda: time.monotonic() > deadline)

    def send(self, keys):
        self.child.send(keys)

    def family(self):
        """The program and its descendants: a peer may run its interface and its agent apart."""
        found = [Path(f"/proc/{self.child.pid}")]
        stats = {}
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                stats[process] = (process / "stat").read_text().rpartition(")")[2].split()
        for parent in found:
            found += [process for process, fields in stats.items() if fields[1] == parent.name]
        return {process: stats[process] for process in found}

    def cpu(self):
        return sum(sum(map(int, fields[11:15])) for fields in self.family().values()) / os.sysconf(
            "SC_CLK_TCK"
        )

    def megabytes(self):
        peaks = re.findall(
            r"VmHWM:\s+(\d+)", "".join((process / "status").read_text() for process in self.family())
        )
        return sum(map(int, peaks)) / 1024

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self.family() if self.child.isalive() else ():
            with suppress(ProcessLookupError):
                os.kill(int(process.name), signal.SIGKILL)
        self.child.close(force=True)
