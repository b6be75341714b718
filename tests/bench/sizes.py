"""Every command and tool through the command line, at a usual size and at ten times that."""

import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from agent_cli.core.messages import Message
from agent_cli.store.sessions import Store
from tests.bench.harness import Run, install_ours
from tests.support.server import Reply, Server, call
from tests.support.terminal import PASTE


class Bench:
    def __init__(self, program, home, server):
        self.program, self.home, self.server = program, home, server
        self.env = {
            "HOME": str(home),
            "XDG_DATA_HOME": str(home),
            "OLLAMA_HOST": server.url,
            "PATH": os.environ["PATH"],
        }

    def folder(self, files=0):
        folder = Path(tempfile.mkdtemp(dir=self.home))
        for n in range(files):
            (folder / f"pkg{n // 100}").mkdir(exist_ok=True)
            (folder / f"pkg{n // 100}/mod{n}.py").write_text(
                f"def handler_{n}(request):\n    return request\n" * 40
            )
        return folder

    def command(self, folder, *arguments):
        began = time.monotonic()
        done = subprocess.run(
            [self.program, *arguments], cwd=folder, env=self.env, input=b"", capture_output=True, check=True
        )
        return time.monotonic() - began, done.stdout

    def tools(self, folder, *calls):
        """Seconds from each call to the request with its result."""
        self.server.times.clear()
        self.server.script = list(calls)
        events = map(json.loads, self.command(folder, "run", "--yes", "--json", "go")[1].splitlines())
        assert not [event for event in events if event.get("failed")]
        return [
            after - before for before, after in zip(self.server.times, self.server.times[1:], strict=False)
        ]

    def chat(self, folder, *arguments):
        return Run([self.program, *arguments], folder, self.env)


def timed(run, keys, expected):
    began = time.monotonic()
    run.send(keys)
    run.see(expected)
    return time.monotonic() - began


def sessions(bench, scale):
    folder = bench.folder()
    with closing(Store(bench.home / "agent")) as store:
        for n in range(200 * scale + 1):
            turns = range(250 * scale if n == 200 * scale else 10)
            entries = [
                Message(role, f"About invoice {n} and part {turn}. " * 8)
                for turn in turns
                for role in ("user", "assistant")
            ]
            store.append(f"{n:08x}", folder, "tiny:1b", *entries)
    yield "`sessions list`", "200 sessions", bench.command(folder, "sessions", "list")[0]
    yield "`sessions search`", "200 sessions", bench.command(folder, "sessions", "search", "invoice")[0]
    with bench.chat(folder, "--resume") as run:
        run.see("% of")
        yield "`chat --resume` to the status line", "500 messages", time.monotonic() - run.started


def tree(bench, scale):
    folder = bench.folder(5000 * scale)
    calls = (
        call("list_files"),
        call("list_files", pattern="*mod77*"),
        call("search_files", pattern="handler_77\\b"),
    )
    for name, seconds in zip(
        ("`list_files`", "`list_files` with a pattern", "`search_files`"),
        bench.tools(folder, *calls),
        strict=True,
    ):
        yield name, "5,000 files", seconds
    yield "`agent run` that names a file", "5,000 files", bench.command(folder, "run", "explain mod77.py")[0]
    with bench.chat(folder) as run:
        run.see("% of")
        run.rest(0.5)
        yield "`@` completion", "5,000 files", timed(run, "@pkg7/", "mod701")


def snapshots(bench, scale):
    calls = (call("run_command", command=f"echo {n} > out.txt") for n in range(3))
    folder = bench.folder(2000 * scale)
    first, _, later = bench.tools(folder, *calls)
    yield "First command, with its snapshots", "2,000 files", first
    yield "Later command, with its snapshots", "2,000 files", later


def undo_store(bench):
    """Three sessions of four commands in 20,000 files of 100 kB, no two alike. True if within the targets."""
    folder = bench.folder()
    for n in range(20_000):
        (folder / f"part{n // 100}").mkdir(exist_ok=True)
        (folder / f"part{n // 100}/{n}.bin").write_bytes(os.urandom(100_000))
    os.sync()
    print(
        "\n| Session, in 20,000 files and 2 GB | First command, s | Slowest later one, s | Saved data, MB |"
    )
    print("|---|---|---|---|")
    seconds, used = [], []
    for session in range(1, 4):
        calls = (call("run_command", command=f"echo {session} {n} > out.txt") for n in range(4))
        first, *later = bench.tools(folder, *calls)
        seconds += [first, *later]
        saved = (path for top in ("agent", ".local") for path in (bench.home / top).rglob("*"))
        used.append(sum(path.lstat().st_blocks for path in saved) * 512 / 1e6)
        print(f"| {session} | {first:.2f} | {max(later):.2f} | {used[-1]:,.1f} |", flush=True)
    return max(seconds[1:]) < 0.5 and used[-1] <= 1.1 * used[0]


def large_files(bench, scale):
    folder = bench.folder()
    with (folder / "big.log").open("w") as log:
        for _ in range(100 * scale):
            log.write("2025-01-01 12:00:00 INFO request handled in 12 ms\n" * 20_000)
    (folder / "long.txt").write_text("".join(f"value {n} = {n % 7}\n" for n in range(2000 * scale)))
    calls = {
        ("`read_file`, first page", "100 MB"): call("read_file", path="big.log"),
        ("`read_file`, last page", "100 MB"): call("read_file", path="big.log", offset=2_000_000 * scale - 9),
        ("`search_files`", "100 MB"): call("search_files", pattern="timeout"),
        ("`edit_file` with its diff", "2,000 lines"): call(
            "edit_file", path="long.txt", old_text="value 999 =", new_text="v ="
        ),
    }
    for row, seconds in zip(calls, bench.tools(folder, *calls.values()), strict=True):
        yield *row, seconds


def typing(bench, scale):
    folder = bench.folder()
    yield "`--help`", "", bench.command(folder, "--help")[0]
    yield "`agent run`", "", bench.command(folder, "run", "hi")[0]
    with bench.chat(folder) as run:
        run.see("% of")
        yield (
            "A paste, to the reply",
            "100 kB",
            timed(run, PASTE.format("a pasted line here.\r" * 5000 * scale) + "\r", "Done."),
        )
        bench.server.script = [Reply((f"w{n} " for n in range(9999)), delay=0.01)]
        run.rest(0.3)
        timed(run, "go\r", "w20")
        yield "Ctrl-C, to the prompt", "", timed(run, "\x03", "% of")
        run.rest(1)
        before = run.cpu()
        run.rest(5)
        yield "CPU in 5 idle seconds", "", run.cpu() - before


def main():
    program, server = install_ours(), Server()
    if sys.argv[1:] != ["undo"]:
        both_sizes(program, server)
    with tempfile.TemporaryDirectory() as home:
        met = undo_store(Bench(program, Path(home), server))
    print(f"\nTargets, 0.5 s a command and 10% more disk in all: {'met' if met else 'MISSED'}")


def both_sizes(program, server):
    print("\n| What | Usual size | Seconds | At ten times |\n|---|---|---|---|")
    for group in (typing, sessions, tree, snapshots, large_files):
        columns = []
        for scale in (1, 10):
            with tempfile.TemporaryDirectory() as home:
                columns.append(list(group(Bench(program, Path(home), server), scale)))
        for (what, size, usual), (_, _, large) in zip(*columns, strict=True):
            print(f"| {what} | {size} | {usual:.3f} | {f'{large:.3f}' if size else ''} |", flush=True)


if __name__ == "__main__":
    main()
