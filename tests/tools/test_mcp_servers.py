import asyncio
import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

from agent_cli.core.tool import flatten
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


def test_no_part_of_a_result_is_lost_and_new_tools_arrive(start):
    agent = start(mcpServers={"pantry": {"command": sys.executable, "args": [SCRIPT]}})
    parts = [
        {"type": "text", "text": "Found."},
        {"type": "resource_link", "name": "jam", "uri": "file:///jam.txt"},
        {"type": "image", "data": "aGk=", "mimeType": "image/png"},
    ]
    result = agent.call("echo", result={"content": parts, "structuredContent": {"jars": 3}})
    assert result.images == ("aGk=",) and all(
        s in result.text for s in ("Found.", "file:///jam.txt", '"jars"')
    )
    failure = agent.call("echo", result={"content": [], "isError": True})
    assert failure.failed and "Done" not in failure.text
    agent.call("learn")

    async def listed():
        while not agent.app.agent.dispatcher.find("learnt"):
            await asyncio.sleep(0.01)

    agent.wait(asyncio.wait_for(listed(), 20))
    assert agent.call("learnt").text == "new" and not agent.app.agent.dispatcher.find("hang")


@pytest.mark.parametrize(
    ("field", "flat"),
    [
        ({"$ref": "#/$defs/pair/anyOf/1"}, {"type": "integer"}),
        ({"$ref": "#/$defs/a~1b"}, {"type": "boolean"}),
        ({"$ref": "#/$defs/pair/anyOf/7"}, {}),
        ({"anyOf": [False, {"type": "string"}]}, {"type": "string"}),
        ({"anyOf": [True, {"type": "null"}]}, {}),
        (
            {"allOf": [{"$ref": "#/$defs/named"}, {"properties": {"b": True}, "required": ["b"]}]},
            {"properties": {"a": {}, "b": {}}, "required": ["b"]},
        ),
    ],
)
def test_odd_schemas_are_flattened(field, flat):
    known = {
        "pair": {"anyOf": [{}, {"type": "integer"}]},
        "a/b": {"type": "boolean"},
        "named": {"properties": {"a": {}}},
    }
    assert flatten({"$defs": known, "properties": {"x": field}})["properties"]["x"] == flat
