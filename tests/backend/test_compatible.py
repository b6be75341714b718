import json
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


def streams(server, *deltas):
    def answer(handler, _):
        del server.routes["/v1/chat/completions"]
        handler.answer(**{"Content-Type": "text/event-stream"})
        for choice in (*({"delta": delta} for delta in deltas), {"finish_reason": "tool_calls"}):
            handler.wfile.write(f"data: {json.dumps({'choices': [choice]})}\n\n".encode())

    server.routes["/v1/chat/completions"] = answer


@pytest.mark.parametrize("marks", [({"index": 0}, {"index": 0}), ({}, {}), ({"id": "a"}, {"id": "b"})])
@pytest.mark.parametrize("named_again", [{}, {"name": "read_file"}])
def test_parallel_calls_stay_apart(start, server, ws, marks, named_again):
    pieces = []
    for mark, name in zip(marks, "ab", strict=True):
        (ws / name).write_text(f"jar {name}")
        pieces.append(mark | {"function": {"name": "read_file", "arguments": '{"path"'}})
        pieces.append(mark | {"function": named_again | {"arguments": f': "{name}"}}'}})
    streams(server, *({"tool_calls": [piece]} for piece in pieces))
    start(host=f"{server.url}/v1", guide=False).turn()
    assert server.results() == ["jar a", "jar b"]


def test_a_constrained_request_keeps_the_tools_in_its_prompt(start, server):
    server.play("Three.", '{"n": 3}')
    agent = start(host=f"{server.url}/v1", guide=False)
    agent.wait(agent.app.agent.turn("count", schema={"type": "object"}))
    assert server.chats[1]["tools"] == server.chats[0]["tools"] and server.chats[1]["tool_choice"] == "none"


def test_a_server_without_a_call_parser_gets_tools_as_text(start, server, ws):
    (ws / "a").write_text("3 jars")
    refusal = '"auto" tool choice requires --enable-auto-tool-choice and --tool-call-parser to be set'
    server.play(Reply(error=refusal, status=400), 'Action: {"name": "read_file", "arguments": {"path": "a"}}')
    assert start(host=f"{server.url}/v1", guide=False).turn().status == "answered"
    assert "Observation: 3 jars" in server.said() and "tools" not in server.chats[-1]


@pytest.mark.parametrize(
    "refusal",
    [
        "The number of tokens to keep is greater than the context length (n_keep: 9000 >= n_ctx: 8000)",
        "request (9000 tokens) exceeds the available context size (8000 tokens), try increasing it",
    ],
)
def test_an_unknown_window_is_learnt_from_the_refusal(start, server, refusal):
    server.routes["/v1/models"] = lambda h, _: h.answer({"data": [{"id": "tiny:1b", "owned_by": "llamacpp"}]})
    server.routes["/props"] = lambda h, _: h.answer({"default_generation_settings": {"n_ctx": 0}})
    agent = start(host=f"{server.url}/v1", guide=False)
    assert agent.app.model.window == 16384
    server.play(Reply(error=refusal, status=400))
    assert agent.turn().status == "answered" and agent.app.model.window == 8000


@pytest.mark.parametrize(
    "delta", [{"content": 5}, {"tool_calls": "x"}, {"tool_calls": [{"function": []}]}, 3]
)
def test_a_field_of_the_wrong_type_is_the_servers_fault(cli, server, delta):
    streams(server, delta)
    assert "another form" in cli("run", "hi", "--host", f"{server.url}/v1", code=1, AGENT_GUIDE="0").stderr
