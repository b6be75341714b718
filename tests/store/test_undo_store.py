"""What undo keeps on disk: its cost, its limit, its removal and its formats."""

import os
import resource
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from agent_cli import disk
from agent_cli.disk import data_dir
from agent_cli.store import index
from agent_cli.store.vault import Vault
from tests.support.files import tree


def copies():
    return sorted(file.read_bytes() for file in data_dir().glob("undo/objects/*"))


def test_sessions_share_copies_and_read_only_what_changed(start, ws, monkeypatch):
    for name in "ab":
        (ws / name).write_text(name)
    time.sleep(0.1)
    start().sh("true")
    (ws / "b").write_text("c")
    os.utime(ws / "b", ns=(0, (ws / "a").stat().st_mtime_ns))
    read, add = set(), Vault.add
    monkeypatch.setattr(Vault, "add", lambda self, file, size: read.add(file.name) or add(self, file, size))
    start().sh("true")
    assert read == {"b"} and copies() == [b"a", b"b", b"c"]
    assert not any(path.stat().st_mode & 0o077 for path in data_dir().rglob("*"))


def test_a_file_as_new_as_the_clocks_tick_is_not_taken_on_trust(ws, monkeypatch):
    (ws / "a").write_text("x")
    info = (ws / "a").stat()
    for age, trusted in ((10**6, False), (10**10, True)):
        monkeypatch.setattr(time, "time_ns", lambda age=age: info.st_ctime_ns + age)
        assert index.settled(info) == trusted


def test_deleting_a_session_removes_what_only_it_holds(start, cli, ws):
    (ws / "shared").write_text("shared")
    sessions = []
    for name in ("first", "second"):
        (ws / name).write_text(name)
        time.sleep(0.1)
        agent = start()
        agent.turn()
        agent.sh(f"rm {name}")
        sessions.append(agent.app.session)
        agent.app.start_session()
    cli("sessions", "delete", sessions[0])
    assert copies() == [b"second", b"shared"]
    cli("sessions", "delete", sessions[1])
    assert copies() == [] and not list(data_dir().glob("undo/index/*"))


def test_a_live_session_notices_that_copies_were_removed(agent, ws):
    (ws / "a").write_text("a")
    time.sleep(0.1)
    agent.sh("true")
    with (vault := Vault(data_dir(), 0)).locked():
        vault.keep_only(set())
    agent.sh("rm a")
    agent.undo()
    assert (ws / "a").read_text() == "a"


def test_an_old_sessions_copies_are_pruned(agent):
    for name in ("old", "new"):
        agent.call("write_file", path=name, content=name)
        if name == "old":
            os.utime(data_dir() / "sessions" / agent.app.session / "undo", (0, 0))
        agent.app.start_session()
    assert copies() == [b"new"]


def test_what_was_moved_to_tmp_outlasts_the_undo_copies(agent):
    temp = agent.app.commands.box.temp
    (temp / "cache").mkdir()
    (temp / "backup").write_text("only copy")
    os.utime(temp, (0, 0))
    for _ in range(2):
        agent.app.start_session()
    assert os.listdir(temp) == ["backup"]


def test_at_the_limit_spare_copies_give_way_and_history_does_not(start, ws):
    agent = start(undo_limit_gb=0.004)
    (ws / "deleted").write_bytes(precious := os.urandom(1_500_000))
    agent.sh("rm deleted")
    for _ in range(3):
        (ws / "big").write_bytes(os.urandom(1_500_000))
        agent.sh("true")
    assert "Undo" not in str(agent.questions) and len(copies()) == 2 and precious in copies()


def test_a_copy_that_fails_stops_the_action_and_leaves_no_part_behind(agent, ws):
    (ws / "big").write_bytes(data := os.urandom(2_000_000))
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1_000_000, limits[1]))
    try:
        result = agent.sh("rm big")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert "Nothing was done" in result.text and (ws / "big").exists() and copies() == []
    agent.sh("rm big")
    assert "does not cover big" in agent.questions[-1].warnings[-1]
    agent.undo()
    assert (ws / "big").read_bytes() == data


def test_a_full_disk_is_named_in_the_question_and_covered_again_once_there_is_room(agent, ws, monkeypatch):
    (ws / "a").write_text("text")
    agent.answers = ["no"]
    with monkeypatch.context() as full:
        full.setattr(Vault, "free", lambda _: 0)
        agent.sh("rm a")
    assert "does not cover a (no room" in agent.questions[0].warnings[-1] and copies() == []
    agent.sh("rm a")
    assert "Undo" not in str(agent.questions[1].warnings)
    assert not agent.undo().left and (ws / "a").read_text() == "text"


def test_a_damaged_copy_is_not_restored_and_the_new_half_stays(agent, ws):
    (ws / "a").write_text("text")
    agent.sh("gzip a")
    next(file for file in data_dir().glob("undo/objects/*") if file.read_bytes() == b"text").write_text(
        "junk"
    )
    assert "damaged" in agent.undo().text and os.listdir(ws) == ["a.gz"]


def test_only_the_leftovers_of_our_own_dead_processes_are_cleared(ws, home, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(home))
    (home / "agent-notes").mkdir()
    writer = (
        "from agent_cli import disk\n"
        "with disk.scratch(), disk.replacing(disk.Path('a')) as draft:\n"
        "    draft.touch(); print(flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(
        [sys.executable, "-c", writer], env=os.environ | {"TMPDIR": home}, **pipes
    ) as child:
        child.stdout.readline()
        disk.clear_leftovers()
        assert len(os.listdir(ws)) == 1 and len(os.listdir(home)) == 2
        child.kill()
    disk.clear_leftovers()
    assert not os.listdir(ws) and os.listdir(home) == ["agent-notes"]


@pytest.mark.parametrize("fixture", ["undo-v1", "undo-v2"])
def test_a_journal_of_each_format_undoes_whole_without_git(start, ws, monkeypatch, fixture):
    """Each holds a session of three turns, and the workspace before and after them."""
    archive = Path(__file__).parents[1] / f"fixtures/{fixture}.tar.gz"
    subprocess.run(["tar", "-xpf", archive, "-C", ws.parent], check=True)
    shutil.copytree(ws.parent / "data", data_dir())
    shutil.copytree(ws.parent / "after", ws, symlinks=True, dirs_exist_ok=True)
    for file in data_dir().glob("sessions/*/undo/*.json"):
        file.write_text(file.read_text().replace('"/workspace', f'"{ws}'))
    monkeypatch.setenv("PATH", "")
    agent = start()
    agent.app.start_session(agent.app.store.recent()[0])
    for reverse, expected in ((agent.undo, "before"), (agent.redo, "after")):
        assert [reverse().status for _ in range(4)] == ["done"] * 3 + ["nothing"]
        assert tree(ws) == tree(ws.parent / expected)
    assert not list(data_dir().glob("sessions/*/undo/git"))
