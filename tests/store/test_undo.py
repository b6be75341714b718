import os
import shutil

import pytest

from agent_cli.core.errors import AgentError
from agent_cli.disk import data_dir
from agent_cli.store import snapshots
from tests.support.server import call


def tree(folder):
    return {
        str(p.relative_to(folder)): (
            p.lstat().st_mode,
            os.readlink(p) if p.is_symlink() else p.is_file() and p.read_bytes(),
        )
        for p in folder.rglob("*")
    }


@pytest.fixture
def pantry(ws):
    (ws / "deep/empty").mkdir(parents=True)
    for name, data in {
        "a.txt": b"a\r\n",
        "deep/b\nb é.bin": b"\0\1",
        ".env": b"x",
        ".gitignore": b".env\n",
        ".gitattributes": b"* text eol=lf\n",
    }.items():
        (ws / name).write_bytes(data)
    (ws / ".env").chmod(0o600)
    (ws / "link").symlink_to("a.txt")
    return ws


@pytest.mark.parametrize(
    "command",
    [
        "echo b > a.txt",
        "rm -r deep .env link",
        "mkdir -p new/er; mv a.txt new/er/",
        "chmod +x a.txt; ln -sf deep link",
        "rm a.txt; mkdir a.txt; touch a.txt/x; rm -r deep; touch deep",
        "rm -r deep; ln -s .. deep",
    ],
)
def test_undo_restores_exactly_what_a_command_changed(agent, pantry, command):
    before = tree(pantry)
    agent.sh(command)
    assert tree(pantry) != before
    assert agent.app.journal.undo()[1] == []
    assert tree(pantry) == before


def test_undo_repeats_by_turn_and_survives_a_restart(start, server, pantry):
    first, states = start(), []
    for n in range(2):
        states.append(tree(pantry))
        server.play(
            call("write_file", path=f"new/{n}.txt", content="x"),
            call("run_command", command=f"echo {n} >> a.txt"),
            "Ok.",
        )
        assert {(c.path, c.kind) for c in first.turn().changes} == {
            (f"new/{n}.txt", "created"),
            ("a.txt", "changed"),
        }
    first.app.start_session()
    journal = start(resume=True).app.journal
    assert "=== a.txt\n@@ -1 +1,3 @@\n a\n+0\n+1\n" in journal.diff()
    for state in reversed(states):
        journal.undo()
        assert tree(pantry) == state
    with pytest.raises(AgentError, match="nothing to undo"):
        journal.undo()


def test_undo_never_overwrites_the_users_own_changes(agent, server, pantry):
    server.play(
        call("run_command", command="echo 1 > a.txt; mkdir d; touch d/x"),
        call("run_command", command="touch y"),
    )
    agent.answers = ["yes", lambda: (pantry / "during.txt").write_text("mine") and "yes"]
    agent.turn()
    (pantry / "a.txt").write_text("mine")
    (pantry / "d/mine").write_text("mine")
    assert agent.app.journal.undo() == (["d/x", "y"], ["a.txt: it has changed since"])
    assert [(pantry / name).read_text() for name in ("a.txt", "d/mine", "during.txt")] == ["mine"] * 3


def test_repositories_are_left_alone_and_nested_ones_are_covered(agent, pantry, git):
    git("init", "-q")
    git("add", "a.txt")
    git("init", "-q", "deep")
    before = tree(pantry)
    agent.sh("rm a.txt deep/*.bin")
    agent.app.journal.undo()
    assert tree(pantry) == before


def test_what_cannot_be_undone_is_said_first_and_never_deleted(agent, pantry, monkeypatch):
    monkeypatch.setattr(snapshots, "MAX_FILE", 100)
    (pantry / "big.log").write_text("x" * 101)
    (pantry / "build").mkdir()
    (pantry / "build/out").write_text("precious")
    (pantry / ".gitignore").write_text("build/\n")
    agent.sh("rm .gitignore; echo small > big.log")
    assert agent.questions[0].warnings[-1] == "Undo does not cover big.log, build/"
    assert "big.log: there is no copy of it" in agent.app.journal.undo()[1]
    assert (pantry / "build/out").exists() and (pantry / "big.log").exists()


def test_without_git_the_question_says_so_and_changes_are_still_listed(start, server, monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda _: None)
    server.play(call("write_file", path="a", content="x"))
    agent = start()
    assert [change.path for change in agent.turn().changes] == ["a"]
    assert "cannot be undone" in agent.questions[0].warnings[0]


def test_old_snapshots_are_pruned_and_deleted_with_their_session(agent, cli):
    sessions = []
    for n in range(2):
        agent.turn()
        agent.call("write_file", path=f"f{n}", content="x")
        sessions.append(data_dir() / "sessions" / agent.app.session)
        agent.app.start_session()
    os.utime(sessions[0] / "undo", (0, 0))
    agent.app.start_session()
    assert [(folder / "undo").exists() for folder in sessions] == [False, True]
    cli("sessions", "delete", sessions[1].name)
    assert not sessions[1].exists()
