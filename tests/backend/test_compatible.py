import ssl
import subprocess

import pytest

from tests.support.server import Reply


def test_a_tool_conversation(start, server, ws):
    (ws / "a.txt").write_text("3 jars")
    server.play(
        Reply(calls=[("read_file", {"path": "a.txt"}), ("list_files", {})], thinking="hm"),
        Reply(["Th", "ree."]),
    )
    agent = start(host=f"{server.url}/v1", guide=False)
    assert agent.turn().answer == "Three." and agent.app.model.window == 8192
    messages = server.chats[-1]["messages"]
    assert [m["role"] for m in messages] == ["system", "user", "assistant", "tool", "tool"]
    assert [c["id"] for c in messages[2]["tool_calls"]] == [m["tool_call_id"] for m in messages[3:]]
    assert server.results() == ["3 jars", "a.txt"]
    assert [event.reply_tokens for event in agent.events if hasattr(event, "reply_tokens")] == [37, 37]


@pytest.mark.parametrize("end", ["stop", "length", None])
def test_half_a_call_is_never_run(start, server, end):
    server.default = Reply(calls=[("run_command", '{"command": "rm -rf build/tm')], end=end)
    agent = start(host=f"{server.url}/v1", guide=False)
    assert agent.turn().status == "failed" and not agent.questions


@pytest.mark.parametrize("path", ["", "/v1"])
def test_https_needs_the_ca_file(cli, server, ws, path):
    request = (
        "openssl req -x509 -newkey rsa:2048 -nodes -keyout k.pem -out ca.pem -subj /CN=test "
        "-addext subjectAltName=IP:127.0.0.1"
    )
    subprocess.run(request.split(), check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain("ca.pem", "k.pem")
    server.get_request = lambda: (context.wrap_socket(server.socket.accept()[0], server_side=True), None)
    host = server.url.replace("http", "https") + path
    assert "ca_file" in cli("run", "hi", "--host", host, code=1).stderr
    assert cli("run", "hi", "--host", host, AGENT_CA_FILE="ca.pem").stdout == "Done.\n"
