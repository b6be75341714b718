"""Seeing and steering a turn, in a real terminal."""

import base64
import json
import threading

import pytest
from prompt_toolkit.document import Document

from agent_cli import disk
from agent_cli.ui.completion import Completions
from agent_cli.workspace.paths import Workspace
from tests.support.server import Reply, call


def edits(*names):
    return Reply(calls=[("edit_file", {"path": n, "old_text": "fig", "new_text": "plum"}) for n in names])


def test_each_step_is_one_plain_line_and_a_key_opens_it(chat, server, ws):
    (ws / "a.txt").write_text("one\ntwo\nthree\nfig\n")
    server.play(
        call("read_file", path="a.txt", offset=2, limit=2),
        call("search_files", pattern="fig", path="."),
        call("edit_file", path="a.txt", old_text="absent", new_text="x"),
        call("query_data", sql="SELECT 41 + 1 AS answer"),
        edits("a.txt"),
        call("run_command", command="seq 100"),
        call("run_command", command="rm a.txt"),
    )
    terminal = chat()
    terminal.say("go")
    for answer in ("y", "y", "keep it"):
        terminal.answer(answer)
    terminal.ready()
    text = terminal.text
    assert "● Read a.txt, lines 2–3\n● Searched for “fig”, 1 matching line in 1 file\n● Did not edit" in text
    assert text.count("41 + 1") == text.count("Changed") == 1 and "The user" not in text
    assert "  30\n  … 64 more lines (Ctrl-O)\n  95" in text
    terminal.send("\x0f\x0f")
    terminal.see("  │ 64\n")


def test_esc_stops_a_turn_and_typed_text_shows_and_is_queued(chat, server):
    typed = threading.Event()
    server.play(lambda _: typed.wait(20) and Reply("First."), "Second.", Reply("late", wait=60))
    terminal = chat()
    terminal.say("one", "waiting for the model")
    terminal.send("two")
    terminal.see("> two")
    terminal.send("\r")
    terminal.see("two (queued)")
    typed.set()
    terminal.see("Second.")
    terminal.say("three", "waiting for the model")
    terminal.send("\x1b[Afour")
    terminal.see("> four")
    terminal.send("\r")
    terminal.see("four (queued)")
    assert "Interrupted" not in terminal.text
    terminal.send("\x1b")
    terminal.until(lambda: terminal.text.endswith("\n> four"))
    assert "Interrupted." in terminal.text and len(server.chats) == 3


def test_a_long_wait_has_an_estimate_and_ends_with_a_bell(chat, server):
    disk.private_dir(disk.cache_dir()).joinpath("speeds.json").write_text(json.dumps({"tiny:1b": 10}))
    server.play(Reply("Read.", wait=5.5))
    terminal = chat()
    terminal.until(lambda: server.warmups)
    terminal.say("jam " * 100, "the model is reading, about 40 s left")
    assert b"\x07" not in terminal.raw
    terminal.until(lambda: b"\x07" in terminal.raw)
    assert "Read." in terminal.text


def test_edits_are_reviewed_together_and_each_can_be_refused(chat, server, ws):
    for name in "abcde":
        (ws / name).write_text("fig\n")
    server.play(edits("a", "b", "c"), edits("d", "e"))
    terminal = chat()
    terminal.say("go", "3 edits:")
    assert terminal.text.count("│ +plum") == 3
    for answer in "eyny":
        terminal.answer(answer)
    terminal.see("2 edits:")
    (ws / "e").write_text("fig tree\n")
    terminal.answer("y")
    terminal.see("│ +plum tree")
    terminal.answer("n")
    terminal.see("Changed: a, c, d")
    assert (ws / "b").read_text() + (ws / "e").read_text() == "fig\nfig tree\n"


def test_a_review_does_not_pass_the_guard_on_unread_files(chat, server, ws):
    (ws / "a").write_text("precious\n")
    server.play(Reply(calls=[("write_file", {"path": name, "content": "x\n"}) for name in "abc"]))
    terminal = chat()
    terminal.say("go", "2 edits:")
    terminal.answer("y")
    terminal.see("Created: b, c")
    assert (ws / "a").read_text() == "precious\n"


def test_read_only_and_back(chat, server):
    terminal = chat()
    terminal.say("/readonly", "Read-only.")
    terminal.say("/clear", "New session")
    terminal.say("go", "Done.")
    terminal.see("tiny:1b · read-only")
    terminal.say("/readonly", "can change files again")
    terminal.say("go", "Done.")
    assert ["edit_file" in str(body["tools"]) for body in server.chats] == [False, True]


def test_copy(chat, server, monkeypatch):
    monkeypatch.setenv("SSH_TTY", "/dev/pts/0")  # so that no real clipboard is touched
    server.play(answer := "Run this:\n```sh\nls -l\n```\nThen look.")
    terminal = chat()
    terminal.say("/copy", "no answer to copy")
    terminal.say("how?", "Then look.")
    for command, text in (("/copy", answer), ("/copy code", "ls -l")):
        terminal.say(command, "Asked the terminal")
        assert b"\x1b]52;c;" + base64.b64encode(text.encode()) + b"\x07" in terminal.raw


@pytest.mark.confined
def test_commit_drafts_asks_and_runs_nothing_of_the_repository_unasked(chat, server, ws, git):
    for name in ("a.txt", ".env"):
        (ws / name).write_text("KEY=fig\n")
    for command in (
        "init",
        "add .",
        "commit -m Start",
        "config user.name t",
        "config user.email t@example.com",
    ):
        git(*command.split())
    for key in ("filter.mine.clean", "diff.mine.textconv", "diff.external"):
        git("config", key, "touch ran; cat")
    (ws / ".git/info/attributes").write_text("a.txt filter=mine diff=mine\n")
    (ws / ".env").write_text("KEY=damson\n")
    (ws / "a.txt").write_text("KEY=plu\n")
    (ws / "private.txt").write_text("mine\n")
    server.play(call("write_file", path="new.txt", content="x\n"), "Made.")
    server.play('{"subject": "Raise the fee to 5.95"}')  # the diff has no such number
    server.play('{"subject": "Change things"}', """{"subject": "Use 'plum' $(id)"}""")
    terminal = chat()
    terminal.say("go")
    terminal.answer("y")
    terminal.say("/commit", "git commit -m 'Change things'")
    assert "+KEY=plu" in server.said() and "damson" not in server.said() and not (ws / "ran").exists()
    terminal.answer("name the fruit")
    terminal.see("$(id)")
    terminal.answer("y")
    terminal.see("create mode")
    assert "name the fruit" in server.said()
    assert git("show", "--name-only", "--format=%s") == "Use 'plum' $(id)\n\n.env\na.txt\nnew.txt\n"


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("Bak", "contracts/Bakker.docx"),
        ("ctbkr", "contracts/Bakker.docx"),
        ("resume", "cv/Résumé.txt"),
        ("c", "contracts/"),
    ],
)
def test_any_part_of_a_name_finds_the_file(ws, typed, first):
    for name in ("contracts/Bakker.docx", "contracts/old/backup-keys.txt", "cv/Résumé.txt"):
        (ws / name).parent.mkdir(parents=True, exist_ok=True)
        (ws / name).touch()
    offers = Completions(Workspace([ws]), {}, list).get_completions(Document(f"see @{typed}"), None)
    assert next(offers).text == first


def test_an_impossible_path_among_edits_fails_alone(chat, server, ws):
    for name in "ab":
        (ws / name).write_text("fig\n")
    server.play(edits("a", "x" * 5000, "n\0ul", "b"))
    terminal = chat()
    terminal.say("go", "2 edits:")
    terminal.answer("y")
    terminal.see("Changed: a, b")


@pytest.mark.parametrize(
    ("columns", "shown"),
    [
        (100, "  │ Birch and Sons of Lower Harbour Street  2,200  a\\x1bb\\nc\n"),
        (40, "  │ fee       2,200\n  │ note      a\\x1bb\\nc\n"),
    ],
)
def test_a_new_table_is_approved_in_columns_or_value_by_value(chat, server, columns, shown):
    content = 'supplier,fee,note\nBirch and Sons of Lower Harbour Street,"2,200","a\x1bb\nc"\n'
    server.play(call("write_file", path="fees.csv", content=content))
    terminal = chat(columns=columns)
    terminal.send("go\r")
    terminal.see("[y]es")
    assert "Create fees.csv (1 row)" in terminal.text and shown in terminal.text


def test_a_slash_command_at_a_question_is_a_no_and_then_runs(chat, server, ws):
    server.play(call("write_file", path="new.txt", content="x\n"), "Not made.")
    terminal = chat()
    terminal.say("go")
    terminal.answer("/help")
    terminal.see("/readonly")
    assert not (ws / "new.txt").exists() and "/help" not in str(server.chats[-1])
