import os

import pytest

from tests.support.files import tree

COMMIT = "git -c user.name=a -c user.email=a@example.com commit -q"


@pytest.fixture
def agent(start, ws, git):
    git("init", "-qb", "main")
    (ws / "sub").mkdir()
    for branch in ("feat", "main"):
        (ws / "sub/a").write_text(branch)
        git("add", "sub")
        git("commit", "-qm", branch)
        git("branch", f"at-{branch}")
    (ws / "sub/a").write_text("not committed")
    return start(sandbox=False)


@pytest.mark.parametrize(
    "command",
    [
        "rm -rf .git",
        "git checkout -qf at-feat",
        "git reset -q --hard HEAD~",
        "git stash -q",
        "git add sub",
        f"{COMMIT} -am more; git gc -q",
        "git branch -D at-feat",
    ],
)
def test_a_repository_goes_back_whole(agent, ws, git, command):
    def state():
        return git("status", "--porcelain", "--branch"), git("log", "--all", "--decorate"), tree(ws / "sub")

    before = state()
    agent.sh(command)
    assert ".git/" in [change.path for change in agent.app.journal.turn_changes()]
    if (ws / ".git").exists():
        os.utime(ws / "sub/a", (1, 1))
        git("status")  # as an editor does all the time
    undone = agent.undo()
    assert not undone.left and not undone.notes and state() == before
    git("fsck", "--full")


def test_looking_at_a_repository_is_no_change(agent, ws):
    (ws / "sub/a").write_text("main")
    os.utime(ws / "sub/a", (1, 1))
    index = (ws / ".git/index").read_bytes()
    agent.sh("git status")
    assert (ws / ".git/index").read_bytes() != index and agent.app.journal.turn_changes() == []


def test_a_repository_that_was_used_since_is_left_whole_and_said_to_differ(agent, git):
    agent.sh(f"{COMMIT} -am more")
    git("commit", "--allow-empty", "-qm", "mine")
    log, undone = git("log"), agent.undo()
    assert undone.left == ((".git/", "git has been used since"),) and "state differs" in undone.text
    assert git("log") == log


def test_a_checkout_in_the_repository_around_the_workspace_is_said_to_stay(agent, start, ws):
    inner = start(workspace=[ws / "sub"], sandbox=False)
    inner.sh("git checkout -qf at-feat")
    assert "it was on main at" in (text := inner.undo().text) and "is on at-feat" in text
    assert (ws / "sub/a").read_text() == "not committed"
