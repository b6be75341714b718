import asyncio
import os
import shutil
import socket

import pytest

from agent_cli.core.events import ToolOutput
from agent_cli.disk import config_dir, data_dir
from tests.support.processes import alive
from tests.support.server import call

confined = pytest.mark.confined


@pytest.fixture(params=[pytest.param(True, marks=confined), False], ids=["confined", "unconfined"])
def either(request, start):
    return lambda **settings: start(sandbox=request.param, **settings)


def test_output_streams_and_the_exit_code_comes_back(either):
    agent = either()
    assert (
        agent.sh("echo one; echo two >&2; printf 'a\\033[2Jb'; exit 3").text == "one\ntwo\nab\n[Exit code 3.]"
    )
    assert any(isinstance(event, ToolOutput) for event in agent.events)


@pytest.mark.parametrize("command", ["cat", "read x </dev/tty", "$EDITOR x", "echo x | $PAGER"])
def test_nothing_waits_for_a_keyboard(either, command):
    assert "Stopped" not in either(command_timeout=10).sh(command).text


def test_a_background_child_neither_hangs_the_turn_nor_stays(either):
    nap = f"sleep 40.{os.getpid()}"
    text = either(command_timeout=10).sh(f"{nap} & echo ready").text
    assert text.startswith("ready\n") and "background" in text and not alive(nap)


def test_a_child_that_escapes_the_group_is_reported(start):
    command = "python3 -c 'import os, time; os.fork() or (os.setsid(), time.sleep(2))'; sleep 0.2"
    assert "still running" in start(sandbox=False).sh(command).text


def test_endless_output_is_bounded_and_the_rest_can_be_read(either):
    agent = either(command_timeout=0.5)
    assert len(text := agent.sh("yes").text) < 4000 and "Stopped" in text
    assert "long-text-2.txt" in agent.sh("seq 1 50000").text
    assert agent.call("read_file", path="long-text-2.txt", offset=25000, limit=1).text.startswith("25000\n")


def test_cancelling_ends_the_child_and_answers_the_call(either, server):
    nap, agent = f"sleep 41.{os.getpid()}", either()
    server.play(call("run_command", command=f"touch made; echo go; {nap}; true"))

    async def interrupt():
        turn = asyncio.create_task(agent.app.agent.turn("go"))
        while not any(isinstance(event, ToolOutput) for event in agent.events):
            await asyncio.sleep(0.01)
        turn.cancel()
        await asyncio.wait([turn])

    agent.wait(interrupt())
    assert not alive(nap)
    assert "Interrupted" in agent.app.agent.history.entries[-1].content
    assert agent.undo().text == "Undone: made"


def test_always_covers_the_exact_command_only(agent):
    agent.answers = ["always", *["no"] * 9]
    others = ["ls; touch m", "ls > m", "ls $(touch m)", "touch m | ls", "ls\ntouch m", "lsblk", "ls "]
    for command in ["ls", "ls", *others]:
        agent.sh(command)
    assert [question.preview for question in agent.questions] == ["ls", *others]


@confined
def test_a_command_sees_and_writes_nothing_beside_the_workspace(agent, ws, home, monkeypatch):
    (home / "diary.txt").write_text("private")
    (ws.parent / "client.txt").write_text("private")
    for name, value in {
        "MY_API_KEY": "private",
        "DATABASE_URL": "pg://u:private@db",
        "COLOUR": "plum",
    }.items():
        monkeypatch.setenv(name, value)
    text = agent.sh(
        "cat ~/diary.txt ../client.txt; env | grep -e =private -e :private -e plum; echo x > "
        "../new; echo x > ~/new"
    ).text
    assert "private" not in text and "COLOUR=plum" in text
    assert not (ws.parent / "new").exists() and not (home / "new").exists()
    assert "sandbox may be the cause" in agent.sh("touch /usr/agent-test").text
    assert agent.sh("echo kept > $TMPDIR/t").text and agent.sh("cat $TMPDIR/t").text == "kept"


@confined
def test_the_network_is_closed_until_the_user_opens_it(start, server, ws):
    connect = f"python3 -c 'import socket; socket.create_connection((\"127.0.0.1\", {server.server_port}))'"
    agent = start()
    assert "sandbox may be the cause" in agent.sh(connect).text
    agent.answers = ["unconfined"]
    assert not agent.sh(connect).failed
    assert agent.sh(connect).failed
    assert not start(sandbox_network=True).sh(connect).failed
    with socket.socket(socket.AF_UNIX) as listener:
        listener.bind("../service")
        listener.listen()
        assert agent.sh(
            "python3 -c 'import socket; socket.socket(socket.AF_UNIX).connect(\"../service\")'"
        ).failed


@confined
def test_settings_open_more_paths(start, ws):
    for name in ("in", "out"):
        (ws.parent / name).mkdir()
    (ws.parent / "in/a").write_text("x")
    agent = start(sandbox_read=[ws.parent / "in"], sandbox_write=[ws.parent / "out"])
    assert not agent.sh("cp ../in/a ../out/").failed and agent.sh("touch ../in/b").failed
    assert (ws.parent / "out/a").exists()


@confined
@pytest.mark.parametrize(
    "command",
    [
        "echo x > .git/hooks/pre-commit",
        "git config core.fsmonitor x",
        "mv .git moved",
        "echo x > sub/.git/hooks/pre-commit",
        "mv sub moved",
        "echo x >> .agent/config.toml",
        "rm mine.py",
    ],
)
def test_a_command_cannot_widen_the_agents_rights(start, ws, git, command):
    git("init", "-q")
    git("init", "-q", "sub")
    (ws / ".agent").mkdir()
    (ws / "mine.py").write_text("def hello(): pass\n")
    assert start(tools=[ws / "mine.py"]).sh(command).failed


@confined
@pytest.mark.parametrize(
    ("command", "path"),
    [
        ("echo ../x > .git/commondir", ".git/commondir"),
        ("mkdir .agent; touch .agent/config.toml", ".agent"),
        ("git init -q new; touch new/.git/hooks/pre-commit", "new/.git/hooks"),
        ("git init -q new; git -C new config core.fsmonitor x", "new/.git/config"),
        ("git init -q --separate-git-dir=store new", "new/.git"),
        ("git init -q new; ln -s ../../x new/.git/config.worktree", "new/.git/config.worktree"),
    ],
)
def test_control_files_that_a_command_adds_are_disabled(agent, ws, git, command, path):
    git("init", "-q")
    assert f"disabled {path}" in agent.sh(command).text and not (ws / path).exists()


@confined
def test_a_home_workspace_still_hides_the_agents_own_folders(start, home):
    agent = start(workspace=[home])
    assert (
        agent.sh(f"echo x > {config_dir()}/config.toml").failed
        and agent.sh(f"cat {data_dir()}/sessions.db").failed
    )
    assert agent.sh("mv .config moved").failed


@confined
def test_everyday_work_runs(agent, ws, home):
    (home / ".gitconfig").write_text("[user]\nname = Test\nemail = test@example.com\n")
    (ws / "Makefile").write_text("all:\n\tpytest -q\n")
    (ws / "test_a.py").write_text("def test(): assert 1\n")
    commands = [
        "git init -q",
        "git add . && git commit -qm first && git log",
        "make",
        "python3 -m venv --without-pip .venv && .venv/bin/python -V",
    ]
    for command in commands + ["node -e 1"] * bool(shutil.which("node")):
        result = agent.sh(command)
        assert not result.failed and "disabled" not in result.text, result.text


@confined
def test_toolchains_in_the_home_folder_run(agent, home, monkeypatch):
    for folder in (".nvm/versions/node/v1/bin", ".pyenv/shims", ".local/bin"):
        (home / folder).mkdir(parents=True)
        (home / folder / "tool").write_text(f"#!/bin/sh\necho {folder}\n")
        (home / folder / "tool").chmod(0o755)
        monkeypatch.setenv("PATH", f"{home / folder}:{os.environ['PATH']}")
        assert agent.sh("tool").text == folder
