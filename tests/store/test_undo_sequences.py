"""Seeded random sequences of actions, outside edits, kills, undo and redo. UNDO_SEQUENCES sets how many."""

import asyncio
import hashlib
import os
import random
import shutil
import signal
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from agent_cli import disk
from agent_cli.config import Settings
from agent_cli.core.errors import AgentError
from agent_cli.core.events import Answer
from agent_cli.store import kept
from agent_cli.store.folder import SessionFolder
from agent_cli.store.undo import Journal
from agent_cli.workspace.paths import Workspace
from tests.support.files import tree

NAMES = [
    "a",
    "b",
    "d",
    "d/a",
    "d/e/b",
    "ignored",
    "ignored/a",
    "ignored/b",
    os.fsdecode(b"caf\xe9"),
    "../two/a",
]


def hashed(data):
    return hashlib.sha256(data).hexdigest()[:12]


class World:
    def __init__(self, seed, folder):
        self.rng, self.folder, self.log = random.Random(seed), folder, []
        self.roots = [disk.private_dir(folder / "work/one"), disk.private_dir(folder / "work/two")]
        self.tight = self.rng.random() < 0.25  # too little room for the large files
        self.owed, self.listed = set(), set()
        (self.roots[0] / ".gitignore").write_text("ignored/\n")
        for _ in range(6):
            self.apply([self.change("write")])
        self.restart()

    def restart(self):
        session = SessionFolder(self.folder / "data", "0")
        settings = Settings(undo_limit_gb=0.002 if self.tight else 1)
        self.journal = Journal(session, Workspace(self.roots), settings, lambda _: None)

    def files(self):
        found = tree(self.folder / "work").items()
        return {path: hashed(data) for path, (_, data) in found if isinstance(data, bytes)}

    def change(self, *kinds):
        rng = self.rng
        there = [name for name in NAMES if os.path.lexists(self.roots[0] / name)]
        kind = rng.choice(kinds or ("write", "move", "move", "delete", "pack", "link", "chmod", "mkdir"))
        names = rng.choice(NAMES if kind in ("write", "mkdir") else there or NAMES), rng.choice(NAMES)
        self.log.append((kind, *names))
        source, target = (Path(os.path.normpath(self.roots[0] / name)) for name in names)
        return kind, source, target, rng.randbytes(8) * rng.choice([1] * 9 + [140_000])

    def apply(self, changes):
        for kind, source, target, data in changes:
            if any(path.parent.resolve() != path.parent for path in (source, target)):
                continue
            with suppress(OSError):
                if kind == "write" and not source.is_symlink():
                    source.parent.mkdir(parents=True, exist_ok=True)
                    source.write_bytes(data)
                elif kind == "move":
                    target.parent.mkdir(parents=True, exist_ok=True)
                    source.rename(target)
                elif kind == "delete":
                    (shutil.rmtree if source.is_dir() and not source.is_symlink() else os.unlink)(source)
                elif kind == "pack" and not os.path.lexists(target):
                    target.write_bytes(data[:8] + source.read_bytes()[:8])
                    source.unlink()
                elif kind == "link":
                    target.symlink_to("nowhere")
                elif kind == "chmod" and not source.is_symlink():
                    source.chmod(source.stat().st_mode ^ 0o010)
                elif kind == "mkdir":
                    source.mkdir(parents=True)

    def run(self, work, *, kill):
        if not kill:
            return asyncio.run(work())
        left = self.rng.randrange(70)

        def count_down(event, _):
            nonlocal left
            if event in ("open", "os.rename", "os.remove", "os.rmdir", "os.mkdir", "os.chmod", "os.symlink"):
                left -= 1
                if left < 0:
                    os.kill(os.getpid(), signal.SIGKILL)

        if not (child := os.fork()):
            try:
                with disk.scratch():
                    sys.addaudithook(count_down)
                    asyncio.run(work())
                os._exit(0)
            finally:
                os._exit(1)
        assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) in (0, -signal.SIGKILL)
        disk.clear_leftovers()
        assert not list((self.folder / "work").rglob(".agent-*"))
        return self.restart()

    def outside_edit(self):
        """What the user destroys by hand is owed only if undo had it already."""
        self.log.append("the user")
        before = set(self.files().values())
        self.apply([self.change("write", "write", "delete")])
        self.owed -= before - set(self.files().values()) - self.listed

    def act(self, *, kill=False):
        self.log.append(f"a yes, {kill=}")
        changes = [self.change() for _ in range(self.rng.randint(1, 3))]
        files = tuple(path for change in changes for path in change[1:3]) if self.rng.random() < 0.4 else ()
        self.journal.begin_turn()
        gaps = asyncio.run(self.journal.gaps(files))
        assert self.tight or not gaps
        named = {name for gap in gaps for name in gap[20 : gap.rindex(" (")].split(", ")}
        for path, content in self.files().items():
            if Workspace(self.roots).name(self.folder / "work" / path) not in named:
                self.owed.add(content)
            elif content not in self.listed:
                self.owed.discard(content)

        async def work():
            with suppress(AgentError):  # it refuses to start without a copy that it promised
                async with self.journal.record(files):
                    self.apply(changes)

        self.run(work, kill=kill)

    def reverse(self, verb, *, kill=False, answers=("yes", "yes", "no")):
        choices = [self.rng.choice(answers) for _ in range(2)]
        self.log.append(f"{verb}, {kill=}, {choices}")
        self.owed |= set(self.files().values())

        async def approve(_):
            return Answer(choices.pop(0))

        self.journal.begin_turn()
        self.run(lambda: getattr(self.journal, verb)(approve), kill=kill)

    def there_and_back(self):
        before = tree(self.folder / "work")
        self.act()
        if (after := tree(self.folder / "work")) != before and not self.tight:
            for verb, expected in (("undo", before), ("redo", after)):
                self.reverse(verb, answers=["yes"])
                assert tree(self.folder / "work") == expected

    def overtaken(self):
        """Whatever the action moved is still in the workspace after an undo, even a partial one."""
        before = self.files()
        self.act()
        after = self.files()
        moved = {content for path, content in before.items() if after.get(path) != content}
        if moved:
            self.outside_edit()
            moved &= set(self.files().values())
            moved -= {content for path, content in before.items() if after.get(path) == content}
            self.reverse("undo")
            assert moved <= set(self.files().values())

    def check(self):
        listed = {line[:12] for line in kept.show_or_save(self.journal.recorder, "", None) if "/" in line}
        assert self.listed <= listed and self.owed <= listed | set(self.files().values())
        self.listed = listed

    def play(self):
        for _ in range(10):
            kill = self.rng.random() < 0.25
            match self.rng.choice(["act", "act", "undo", "undo", "redo", "user", "back", "overtaken"]):
                case "act":
                    self.act(kill=kill)
                case "user":
                    self.outside_edit()
                case "back":
                    self.there_and_back()
                case "overtaken":
                    self.overtaken()
                case verb:
                    self.reverse(verb, kill=kill)
            if kill and self.rng.random() < 0.5:
                self.outside_edit()
            self.check()
        SessionFolder(self.folder / "data", "other").delete()  # which removes all that no session holds
        for content in self.owed & self.listed:
            kept.show_or_save(self.journal.recorder, content, out := self.folder / content)
            assert hashed(out.read_bytes()) == content


@pytest.mark.parametrize("seed", range(int(os.getenv("UNDO_SEQUENCES", "40"))))
def test_no_version_from_before_a_yes_or_an_undo_becomes_unreachable(seed, home, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(home))
    world = World(seed, tmp_path / "world")
    try:
        world.play()
    finally:
        print(*map(ascii, world.log), sep="\n")
        shutil.rmtree(world.folder)
