import json
import os
import resource
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from agent_cli.core.messages import Call, Message
from agent_cli.disk import data_dir
from agent_cli.store.sessions import Store
from tests.conftest import AGENT


def test_list_show_search_export_delete(cli, server, ws):
    server.play("Plums are ```ripe``` <img src=x> \x1b[2Jnow.")
    cli("run", "about crème zanzibar")
    cli("run", "other")
    session = cli("sessions", "list").stdout.splitlines()[1].split()[0]
    assert (
        "Agent: Plums are" in (shown := cli("sessions", "show", session[:6]).stdout) and "\x1b" not in shown
    )
    assert cli("sessions", "search", "CREME", "zanzi").stdout.startswith(session)
    assert "No session" in cli("sessions", "search", '"a OR (b*').stdout
    assert (
        "````text\nPlums are ```ripe``` <img src=x> now.\n````" in cli("sessions", "export", session).stdout
    )
    cli("sessions", "export", session, "out.json")
    assert json.loads((ws / "out.json").read_text())[-1]["role"] == "assistant"
    assert "exists" in cli("sessions", "export", session, "out.json", code=1).stderr
    assert [path.stat().st_mode & 0o077 for path in (data_dir(), data_dir() / "sessions.db")] == [0, 0]
    cli("sessions", "delete", session)
    assert "No session starts" in cli("sessions", "show", session, code=2).stderr
    assert not any(b"zanzibar" in file.read_bytes() for file in data_dir().glob("sessions.db*"))


def test_a_session_open_elsewhere_is_continued_as_a_copy(start):
    first = start()
    first.turn("shared")
    second = start(resume=True)
    first.turn("left")
    second.turn("right")
    for agent, own in ((first, "left"), (second, "right")):
        assert [m.content for m in agent.app.store.entries(agent.app.session) if m.role == "user"] == [
            "shared",
            own,
        ]


def test_several_first_runs_at_once(server, cli):
    runs = [subprocess.Popen([AGENT, "run", f"task {n}"], stdin=subprocess.DEVNULL) for n in range(4)]
    assert [run.wait() for run in runs] == [0] * 4
    assert len(cli("sessions", "list").stdout.splitlines()) == 4


def test_a_locked_store_stops_the_turn_and_loses_nothing(agent, server):
    agent.app.store._db.execute("PRAGMA busy_timeout=50")
    with closing(sqlite3.connect(data_dir() / "sessions.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "locked" in agent.turn("remember me").error and not server.chats
    assert agent.turn(None).status == "answered"
    assert agent.app.store.entries(agent.app.session) == agent.app.agent.history.entries


def test_a_full_disk_leaves_files_whole_and_the_turn_can_go_on(agent, server, ws):
    (ws / "a.txt").write_text("old")
    agent.turn()
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (2000, limits[1]))
    try:
        result = agent.call("edit_file", path="a.txt", old_text="old", new_text="new" * 1000)
        done = agent.turn("remember me")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert result.failed and os.listdir(ws) == ["a.txt"] and (ws / "a.txt").read_text() == "old"
    assert "disk space" in done.error
    agent.turn(None)
    assert "remember me" in str(agent.app.store.entries(agent.app.session))


@pytest.mark.parametrize("damage", [lambda data: data[:5000], lambda data: b"junk" * 999])
def test_a_damaged_store_is_named_and_kept(cli, server, damage):
    cli("run", "hi")
    file = data_dir() / "sessions.db"
    file.write_bytes(damaged := damage(file.read_bytes()))
    assert f"{file} is damaged" in cli("run", "hi", code=1).stderr
    cli("run", "--no-save", "hi")
    assert file.read_bytes() == damaged


def test_a_store_from_a_newer_release_is_refused_untouched(cli, server):
    cli("run", "hi")
    with closing(sqlite3.connect(file := data_dir() / "sessions.db")) as db:
        db.execute("PRAGMA user_version=99")
    before = file.read_bytes()
    assert "newer release" in cli("run", "hi", code=1).stderr
    assert file.read_bytes() == before


def test_a_version_1_store_opens_whole(cli, server, start):
    shutil.unpack_archive(Path(__file__).parents[1] / "fixtures/store-v1.tar.gz", data_dir())
    with closing(Store(data_dir())) as store:
        assert store.inputs() == ["how many jars?"]
        assert store.entries("00000001") == [
            Message("user", "how many jars?"),
            Message("assistant", calls=(Call("read_file", {"path": "crème.txt"}, "call_1"),), own=True),
            Message("tool", "Error: gone", call_id="call_1", tool="read_file", failed=True),
            Message("note", "The image:", images=("iVBORw==",)),
            Message("assistant", "Nine.", "hm"),
            Message("rewind", count=1),
            Message("trim", count=3),
            Message("summary", "No jars were found.", count=4),
            Message("assistant", "Three."),
        ]
    agent = start()
    agent.app.start_session(agent.app.store.get("00000001"))
    assert agent.wait(agent.app.journal.diff()) == "=== /workspace/a.txt\n@@ -1 +1 @@\n-old\n+new\n"
    agent.app.start_session()
    assert "how many jars?" in cli("sessions", "search", "jars").stdout
    assert cli("sessions", "export", "00000001").stdout == (
        "# A conversation, exported from agent\n\n## how many jars?\n\nThree.\n"
    )
    cli("run", "--session", "00000001", "and now?")
    assert server.said().endswith("No jars were found.\nhow many jars?\nThree.\nand now?")
