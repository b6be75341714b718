import os
import re
import signal
from pathlib import Path

import pytest

from agent_cli.core.events import Change
from agent_cli.core.messages import Call
from agent_cli.disk import private_dir
from agent_cli.store import scan
from tests.support.files import tree
from tests.support.server import call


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
        "mkdir fixed; touch fixed/x; mv a.txt deep; chmod 555 fixed deep",
    ],
)
def test_undo_restores_exactly_what_a_command_changed(agent, pantry, command):
    before = tree(pantry)
    agent.sh(command)
    assert (after := tree(pantry)) != before
    for _ in range(2):
        assert not agent.undo().left and tree(pantry) == before
        assert not agent.redo().left and tree(pantry) == after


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
    agent = start(resume=True)
    assert "=== a.txt\n@@ -1 +1,3 @@\n a\n+0\n+1\n" in agent.wait(agent.app.journal.diff())
    for state in reversed(states):
        agent.undo()
        assert tree(pantry) == state
    assert ["earlier turn" in question.warnings[0] for question in agent.questions] == [False, True]
    assert agent.undo().text == "There is nothing to undo."


def read(folder):
    return {name: data for name, (_, data) in tree(folder).items() if data is not False}


@pytest.mark.parametrize("command", ["mv data/results.csv .", "gzip big.log", "rm -r data/* big.log"])
def test_ignored_folders_and_large_files_are_covered(agent, ws, command):
    (ws / ".gitignore").write_text("data/\n")
    (ws / "data").mkdir()
    (ws / "data/results.csv").write_text("1,2")
    os.utime(ws / "data/results.csv", (1000, 1000))
    (ws / "big.log").write_bytes(b"line\n" * 2_500_000)
    before = tree(ws)
    agent.sh(command)
    assert agent.app.journal.turn_changes() and "Undo" not in str(agent.questions[0].warnings)
    agent.undo()
    assert tree(ws) == before and (ws / "data/results.csv").stat().st_mtime == 1000


def test_a_folder_that_a_command_closed_is_opened_again(agent, pantry):
    before = tree(pantry)
    agent.sh("chmod 0 deep")
    assert not agent.undo().left and tree(pantry) == before


def test_several_workspaces_and_names_that_are_not_utf_8(start, ws):
    (other := ws.parent / "other").mkdir()
    (ws / os.fsdecode(b"caf\xe9")).write_text("x")
    agent = start(workspace=[ws, other])
    agent.sh(f"mv caf* {other}")
    agent.undo()
    assert os.listdir(bytes(ws)) == [b"caf\xe9"] and not os.listdir(other)


def test_the_new_half_of_a_move_stays_when_the_old_half_cannot_come_back(agent, ws):
    (ws / "a.yml").write_text("original")
    agent.sh("mv a.yml a.old.yml; echo x > other")
    (ws / "a.yml").write_text("mine")
    agent.answers = ["yes", "no"]
    assert dict(agent.undo().left).keys() == {"a.yml", "a.old.yml"}
    assert read(ws) == {"a.yml": b"mine", "a.old.yml": b"original"}


def test_a_later_edit_is_replaced_only_on_a_yes_and_redo_brings_it_back(agent, ws):
    agent.call("write_file", path="a", content="the agent's")
    (ws / "a").write_text("mine")
    agent.undo()
    assert "changed since" in agent.questions[-1].title and read(ws) == {}
    agent.redo()
    assert read(ws) == {"a": b"mine"} and agent.redo().status == "nothing"


def test_what_changed_during_a_command_is_listed_and_can_be_picked_from(agent, ws):
    agent.sh("echo 1 > made; echo 2 > saved-meanwhile")
    agent.answers = ["no"]
    assert agent.undo().status == "declined" and len(read(ws)) == 2
    assert agent.questions[-1].preview.split() == ["remove", "made", "remove", "saved-meanwhile"]
    assert agent.undo(ws / "made").text == "Undone: made" and list(read(ws)) == ["saved-meanwhile"]
    assert "earlier turn" not in str(agent.questions[-1].warnings)


def test_a_file_saved_during_the_undo_question_is_left(agent, ws):
    agent.sh("echo 1 > a")
    agent.answers = [lambda: (ws / "a").write_text("mine") and "yes"]
    assert agent.undo().left == (("a", "it changed just now"),) and read(ws) == {"a": b"mine"}


def test_an_earlier_turn_is_undone_only_after_a_question(agent, ws):
    agent.call("write_file", path="a", content="x")
    agent.sh("true")
    agent.answers = ["no"]
    assert agent.undo().status == "declined" and "earlier turn" in agent.questions[-1].warnings[0]
    assert read(ws) == {"a": b"x"}


def test_an_action_with_named_files_is_undone_exactly_and_without_a_question(agent, pantry):
    journal, before = agent.app.journal, read(pantry)

    async def tidy():
        async with journal.record((pantry / "deep", pantry / "sorted/deep")):
            os.renames(pantry / "deep", pantry / "sorted/deep")
            (pantry / "mine").write_text("saved meanwhile")

    journal.begin_turn()
    agent.wait(tidy())
    agent.undo()
    assert read(pantry) == before | {"mine": b"saved meanwhile"} and not (pantry / "sorted").exists()
    assert not agent.questions and "sorted/deep/empty/" in str(journal.turn_changes())


def test_take_back_drops_only_the_edits_since_the_mark(agent, ws):
    journal, dispatcher = agent.app.journal, agent.app.agent.dispatcher
    agent.call("write_file", path="a", content="good\n")
    mark = journal.mark()
    for attempt in ("one", "two"):
        agent.wait(dispatcher.run(Call("edit_file", {"path": "a", "old_text": "", "new_text": attempt}), 999))
        agent.wait(dispatcher.run(Call("run_command", {"command": "echo ran > log"}), 999))
        assert agent.wait(journal.take_back(mark)).text == "Undone: a"
        assert read(ws) == {"a": b"good\n", "log": b"ran\n"}
    agent.undo()
    assert read(ws) == {}


def test_what_is_not_covered_is_named_in_full_and_its_loss_is_reported(start, ws):
    names = [f"app{n}/node_modules/" for n in range(7)]
    for name in names:
        (ws / name).mkdir(parents=True)
        (ws / name / "x.js").write_text("x")
    (ws / "big.log").write_bytes(b"x" * 2_000_000)
    agent = start(undo_limit_gb=0.001)
    agent.sh("echo y > app6/node_modules/x.js; gzip big.log")
    assert all(name in str(agent.questions[0].warnings) for name in (*names, "big.log (no room"))
    assert Change("app6/node_modules/", "changed") in agent.app.journal.turn_changes()
    assert dict(agent.undo().left)["big.log"] == "there is no copy of it" and (ws / "big.log.gz").exists()


def test_always_asks_again_when_more_is_at_stake(start, ws):
    agent = start(undo_limit_gb=0.001)
    agent.answers = ["always", "no"]
    for _ in range(2):
        agent.sh("rm -f *.log")
    (ws / "big.log").write_bytes(b"x" * 2_000_000)
    agent.sh("rm -f *.log")
    assert len(agent.questions) == 2 and (ws / "big.log").exists()


def test_a_workspace_too_large_to_check_is_not_called_unchanged(agent, pantry, monkeypatch):
    monkeypatch.setattr(scan, "MAX_FILES", 2)
    agent.sh("rm a.txt")
    assert "too many files" in agent.questions[0].warnings[-1]
    assert agent.app.journal.turn_changes() == [Change("./", "unknown")]


@pytest.mark.confined
def test_the_sandboxs_tmp_outlives_the_process_and_a_move_out_of_it_is_not_removed(cli, server, start, ws):
    server.play(call("run_command", command="echo report > /tmp/backup"), "Ok.")
    real = re.search(r"/tmp is really (.*)\.", cli("run", "--yes", "go").stderr)[1]
    assert read(Path(real)) == {"backup": b"report\n"}
    agent = start(resume=True)
    agent.sh("mv /tmp/backup .")
    agent.undo()
    assert read(ws) == {"backup": b"report\n"}


@pytest.mark.confined
@pytest.mark.parametrize("name", ["backup", "cache"])
def test_a_folder_moved_to_the_sandboxs_tmp_is_there_after_exit(cli, server, start, pantry, name):
    before = tree(pantry)
    server.play(call("run_command", command=f"mv deep /tmp/{name}"), "Ok.")
    real = re.search(r"/tmp is really (.*)\.", cli("run", "--yes", "go").stderr)[1]
    assert read(Path(real, name)) == {"b\nb é.bin": b"\0\1"}
    assert not start(resume=True).undo().left and tree(pantry) == before


def test_an_edit_says_that_it_splits_a_hard_link(agent, ws):
    agent.answers = ["always"]
    agent.call("write_file", path="a", content="old")
    (ws / "b").hardlink_to(ws / "a")
    agent.call("edit_file", path="a", old_text="old", new_text="new")
    assert "splits a hard link" in agent.questions[1].warnings[0]


def test_kill_9_during_a_command_then_resume_undo_redo_and_versions(chat, cli, server, ws, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(temp := private_dir(ws.parent / "temp")))
    (ws / "keep.txt").write_text("precious")
    server.play(call("run_command", command="rm keep.txt; echo gone$?; sleep 5"))
    terminal = chat()
    terminal.say("go")
    terminal.answer("y")
    terminal.see("gone0")
    terminal.child.kill(signal.SIGKILL)
    terminal.exit_code()
    [left_behind] = temp.iterdir()
    terminal = chat("--resume")
    terminal.see("was cut off")
    terminal.say("/undo", "bring back  keep.txt")
    terminal.answer("y")
    terminal.see("Undone: keep.txt")
    assert read(ws) == {"keep.txt": b"precious"} and not left_behind.exists()
    terminal.say("/redo", "Redone: keep.txt")
    terminal.say("/versions", "before command")
    session = cli("sessions", "list").stdout.split()[0]
    version = cli("sessions", "versions", session).stdout.split()[0]
    terminal.say(f"/versions {version} one copy", "Saved")
    cli("sessions", "versions", session, version, "two")
    assert "exists" in cli("sessions", "versions", session, version, "two", code=1).stderr
    assert read(ws) == {"one copy": b"precious", "two": b"precious"}
    assert len(list(temp.iterdir())) == 1, "a live process lost its folder"
