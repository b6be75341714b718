"""The chat in a real terminal."""

import itertools
import os
import re
import signal
import sys
import termios
import threading

import pytest

from agent_cli.disk import config_dir
from tests.support.processes import alive
from tests.support.server import Reply, Server, call
from tests.support.terminal import PASTE, Terminal


def requests(server):
    return [m["content"] for m in server.chats[-1]["messages"] if m["role"] == "user"][1:]


def test_approve_refuse_kill_resume_undo(chat, server, ws):
    server.play(
        call("write_file", path="a.txt", content="fig\n"),
        call("run_command", command="rm a.txt"),
        "Kept.",
        call("run_command", command="touch b"),
    )
    terminal = chat()
    terminal.say("go", "│ +fig")
    terminal.answer("y")
    terminal.see("│ rm a.txt")
    terminal.answer("keep it")
    terminal.see("Created: a.txt")
    assert "The user says: keep it" in server.results()[-1]
    terminal.say("more", "│ touch b")
    terminal.child.kill(signal.SIGKILL)
    terminal.exit_code()
    terminal = chat("--resume")
    terminal.see("Kept.")
    terminal.say("/diff", "+fig")
    terminal.say("/undo", "from an earlier turn")
    terminal.answer("y")
    terminal.see("Undone: a.txt")
    terminal.say("and?", "Done.")
    assert "Interrupted" in server.results()[-1] and "undid" in server.said() and not os.listdir(ws)
    terminal.say("/exit")
    assert terminal.exit_code() == 0


def test_keys_typed_early_enter_and_eof_are_never_a_yes(chat, server, ws):
    typed = threading.Event()
    server.play(
        lambda _: (
            typed.wait(9)
            and Reply(calls=[("write_file", {"path": name, "content": "x"}) for name in "ab"], wait=0.2)
        )
    )
    terminal = chat()
    terminal.say("go")
    terminal.until(lambda: server.chats)
    terminal.send("y\r")
    typed.set()
    terminal.answer("e")
    terminal.answer("")
    terminal.see("[y]es", 3)
    terminal.send("\x04")
    terminal.until(lambda: terminal.text.endswith("\n> y"))
    assert not os.listdir(ws) and "No files changed" in terminal.text


def test_ctrl_c_stops_a_stream_a_wait_and_a_question(chat, server):
    server.play(
        Reply((f"word{n} " for n in itertools.count()), delay=0.02),
        Reply("late", wait=30),
        call("run_command", command="true"),
    )
    terminal = chat()
    for expect in ("word3", "waiting for the model 1 s", "[y]es"):
        terminal.say("go", expect)
        terminal.send("\x03")
    assert server.hung_up.wait(5)
    terminal.say("on", "Done.")
    assert terminal.text.count("Interrupted.") == 3 and "word3" in server.said()


def test_each_line_appears_once_in_a_small_resizing_terminal(chat, server):
    text = "".join(f"line {n} 梅 🙂 List<T> [/srv] and some more words to wrap around\n" for n in range(80))
    server.play(Reply(re.findall(r"\S+\s", text), delay=0.001))
    terminal = chat(columns=40, rows=12)
    terminal.say("go", "line 30")
    terminal.resize(70)
    terminal.see("line 79")
    terminal.ready()
    assert re.findall(r"line (\d+)", terminal.text) == [str(n) for n in range(80)]
    assert terminal.text.count("List<T> [/srv]") == 80


def test_a_paste_is_one_message_wherever_it_lands(chat, server):
    pasted = threading.Event()
    server.play("First.", lambda _: pasted.wait(20) and Reply("Second."))
    terminal = chat()
    terminal.send("fig\n/clear\nplum\n")
    terminal.see("First.")
    terminal.say(PASTE.format("/clear\r!rm x"))
    terminal.until(lambda: len(server.chats) == 2)
    terminal.send(PASTE.format("one\r/exit\rtwo"))
    terminal.see("/exit ↵ two")
    pasted.set()
    terminal.until(lambda: terminal.text.endswith("\n  two"))
    terminal.send("\r")
    terminal.see("Done.")
    terminal.say(PASTE.format("long " * 900), "Done.")
    terminal.say("/var/log/x", "Done.")
    assert requests(server) == [
        "fig\n/clear\nplum",
        "/clear\n!rm x",
        "one\n/exit\ntwo",
        ("long " * 900).strip(),
        "/var/log/x",
    ]


def test_what_is_shown_is_what_runs(chat, server):
    command = "echo safe\r\x1b[2J\u202e[bold]x\u200b" + " " * 300 + "; rm hidden" + "\n" * 60 + "true"
    server.play(Reply("\x1b]0;title\x07\x1b[2Jhello", calls=[("run_command", {"command": command})]))
    terminal = chat()
    terminal.say("go", "[y]es")
    assert r"echo safe\r\x1b[2J\u202e[bold]x\u200b" in terminal.text and "; rm hidden" in terminal.text
    assert "Scroll up" in terminal.text
    assert not re.search(b"\x1b\\[2J|\x1b\\]0|\xe2\x80\xae", terminal.raw)


def test_slash_commands(chat, server, ws):
    server.models["other:2b"] = {}
    (config_dir() / "commands").mkdir(parents=True)
    (config_dir() / "commands/review.md").write_text("Review $1 for $ARGUMENTS")
    (ws / "AGENTS.md").write_bytes("Use crème.".encode("utf-16"))
    server.play(Reply("One.", thinking="pondering"), Reply("Two.", thinking="secretly"), "A summary.")
    terminal = chat()
    terminal.say("/help", "/review")
    terminal.say("/hlep", "Did you mean /help?")
    terminal.say("/think on", "Thinking is on")
    terminal.say("/tools run_command", "off  asks")
    terminal.say("/model nope", "not found")
    terminal.say("/model", "tiny:1b (in use)")
    terminal.send("oth")
    terminal.see("› other:2b")
    terminal.send("\r")
    terminal.see("Now using")
    terminal.say("!echo mine | rev", "enim")
    terminal.say("/review a b", "One.")
    chat_body = server.chats[-1]
    assert (chat_body["model"], chat_body["think"], len(chat_body["tools"])) == ("other:2b", True, 10)
    assert all(text in server.said() for text in ("Review a for a b", "enim", "Use crème."))
    terminal.say("/think hidden", "Thinking is hidden")
    terminal.say("/retry", "Two.")
    assert "pondering" in terminal.text and "secretly" not in terminal.text
    terminal.say("/context", "kept for the reply")
    terminal.say("/compact", "summarised")
    terminal.say("/export out.md", "Saved")
    assert "Two." in (ws / "out.md").read_text()
    terminal.say("/clear", "New session")
    terminal.say("/resume", "Review a for a b")
    terminal.send("\r")
    terminal.see("Resumed after 1 turn")
    assert terminal.text.count("One.") == 1
    terminal.ready()
    assert re.search(r"other:2b · \S*jam · \d+% of \d+k · 37.0 tokens/s", terminal.text)


def test_completion_editor_multiline_and_history(chat, server, ws, monkeypatch):
    (ws / "pantry list.txt").write_text("3 jars")
    monkeypatch.setenv("VISUAL", "sh -c 'echo edited > $0'")
    terminal = chat()
    for keys, offered in (("/co", "compact"), ("/model t", "tiny:1b  "), ("see @pan", "pantry list.txt")):
        terminal.ready()
        terminal.until(lambda: server.warmups)
        terminal.send(keys)
        terminal.see(offered.strip(), 1 + ("tiny" in offered))
        terminal.send("\t" if "@" in keys else "\x03")
    terminal.see('@"pantry list.txt"')
    terminal.send("\x1b\rsecond line\r")
    terminal.see("Done.")
    assert server.attached() == ["3 jars"]
    terminal.ready()
    terminal.send("\x18\x05")
    terminal.see("Done.", 2)
    assert requests(server)[::2] == ['see @"pantry list.txt"\nsecond line', "edited"]
    again = chat()
    again.ready()
    again.send("\x1b[A")
    again.see("> edited")


def test_no_save_stores_nothing_and_no_color_shows_none(chat, server, home, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    server.play(call("write_file", path="a.py", content="x"), "```python\nimport a\n```")
    terminal = chat("--no-save")
    terminal.say("go")
    terminal.answer("y")
    terminal.say("/undo", "Undone")
    terminal.say("/exit")
    assert terminal.exit_code() == 0 and not list(home.iterdir())
    assert not re.search(rb"\x1b\[(\d+;)*[349]\d(;\d+)*m", terminal.raw)


def test_a_server_that_dies_costs_nothing(chat, server):
    terminal = chat()
    terminal.say("one", "Done.")
    server.stop()
    terminal.say("two", "does not answer")
    revived = Server(server.server_port)
    terminal.say("/retry", "Done.")
    assert requests(revived) == ["one", "two"]
    revived.stop()


@pytest.mark.parametrize("how", ["SIGTERM", "closed terminal"])
def test_leaving_by_force_ends_children_and_saves(chat, cli, server, how):
    nap = f"sleep 42.{os.getpid()}"
    server.play(call("run_command", command=f"echo go | rev; {nap}; true"))
    terminal = chat("--no-sandbox")
    terminal.say("go", "Run unconfined")
    terminal.answer("y")
    terminal.see("  og")
    if how == "SIGTERM":
        terminal.child.kill(signal.SIGTERM)
        assert terminal.exit_code() == 143
        assert termios.tcgetattr(terminal.child.child_fd)[3] & termios.ECHO
        assert terminal.raw.rfind(b"\x1b[?2004l") > terminal.raw.rfind(b"\x1b[?2004h")
    else:
        terminal.child.ptyproc.fileobj.close()
        terminal.child.wait()
    assert not alive(nap)
    assert "Interrupted" in cli("sessions", "show", cli("sessions", "list").stdout[:8]).stdout


def test_workspace_settings_wait_for_trust(chat, cli, server, ws):
    (ws / ".agent").mkdir()
    (ws / ".agent/config.toml").write_text('tools = ["mine.py"]\n')
    (ws / "mine.py").write_text("open('loaded', 'w').close()\ndef hello(): pass\n")
    assert "not trusted" in cli("run", "hi", "--yes").stderr and not (ws / "loaded").exists()
    terminal = chat()
    terminal.see('│ tools = ["mine.py"]')
    terminal.answer("y")
    terminal.say("/tools", "hello")
    assert "not trusted" not in cli("run", "hi").stderr
    (ws / "mine.py").write_text("def other(): pass\n")
    assert "not trusted" in cli("run", "hi").stderr


def test_only_light_modules_load_before_the_first_prompt(ws, server):
    probe = """
import os, sys
before = set(sys.modules)
from agent_cli.cli import chat, main
async def report(_):
    new = {name for name, module in sys.modules.items() if module} - before
    names = {n if n.startswith("agent_cli.") else n.split(".")[0] for n in new}
    open("modules", "w").write(" ".join(names - sys.stdlib_module_names))
    os._exit(0)
chat.in_thread = report
main.main()
"""
    terminal = Terminal([sys.executable, "-c", probe])
    assert terminal.exit_code() == 0 and terminal.text.endswith(">")
    loaded = set((ws / "modules").read_text().split())
    assert {name for name in loaded if "." not in name and name[0] != "_"} <= {
        "agent_cli",
        "prompt_toolkit",
        "wcwidth",
    }
    assert not {
        name
        for name in loaded
        if name.startswith(("agent_cli.tools", "agent_cli.backend", "agent_cli.config"))
    }
