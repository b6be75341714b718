import os
import socket
import subprocess
import sys
import time
from pathlib import Path

from tests.support.processes import alive, free_port

SCRIPT = str(Path(__file__).parents[1] / "support" / "mcp_server.py")


def test_stdio_calls_ask_and_a_crash_is_just_an_error(start):
    agent = start(mcpServers={"pantry": {"command": sys.executable, "args": [SCRIPT]}})
    assert agent.call("add", a="2", b=3).text == "5"
    assert agent.questions[0].title == "Call add (MCP pantry)"
    assert "'a' is a required property" in agent.call("add").text
    agent.app.settings.mcp_servers["pantry"].timeout = 0.5
    assert "did not answer in time" in agent.call("hang").text
    assert agent.call("crash").failed and agent.call("add", a=1).failed
    assert agent.turn().status == "answered"


def test_streamable_http(start):
    port = free_port()
    with subprocess.Popen([sys.executable, SCRIPT, str(port)], stderr=subprocess.DEVNULL) as process:
        try:
            while process.poll() is None:
                with socket.socket() as probe:
                    if not probe.connect_ex(("127.0.0.1", port)):
                        break
                time.sleep(0.05)
            agent = start(
                mcpServers={
                    "web": {"type": "http", "url": f"http://127.0.0.1:{port}/mcp", "read_only_tools": ["add"]}
                }
            )
            assert agent.call("add", a=2, b=2).text == "4" and not agent.questions
        finally:
            process.kill()


def test_stuck_and_failing_servers_are_named_and_left_out(start):
    nap = f"600.{os.getpid()}"
    agent = start(
        mcpServers={
            "stuck": {"command": "sleep", "args": [nap], "timeout": 0.3},
            "broken": {"command": "sh", "args": ["-c", "echo no licence >&2; exit 1"]},
            "absent": {"command": "no-such-program"},
        }
    )
    assert "stuck is unavailable: it did not answer" in agent.notices and "no licence" in agent.notices
    assert "absent is unavailable" in agent.notices
    assert agent.turn().status == "answered" and not alive(f"sleep {nap}")
