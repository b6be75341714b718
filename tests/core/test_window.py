import itertools

import pytest

from agent_cli.core.errors import AgentError
from agent_cli.core.messages import History
from tests.support.server import OVERFLOW, Reply, call


def summarising(body):
    return body["messages"][-1]["content"].startswith("Summarise the conversation")


def test_200_turns_in_4096_tokens_never_overflow_or_reload(start, server, ws):
    (ws / "pantry.txt").write_text("".join(f"shelf {n} holds {n * 7} jars\n" for n in range(3000)))
    offsets = itertools.count(1, 7)

    def model(body):
        if summarising(body):
            return Reply("We counted jars.")
        if body["messages"][-1]["role"] == "user":
            return call("read_file", path="pantry.txt", offset=next(offsets), limit=40)
        return Reply("Those shelves are well stocked, as far as I can tell from these lines. " * 2)

    server.default = model
    agent = start(context=4096)
    for turn in range(200):
        request = "the shelf code is PLUM-41" if turn == 0 else f"look at part {turn}"
        assert agent.turn(request).status == "answered"
        assert request in server.said()
    assert server.overflows == 0
    assert "PLUM-41" in server.said()
    real = [chat for chat in server.chats if not summarising(chat)]
    assert {(c["options"]["num_ctx"], c["truncate"], c["messages"][0]["content"]) for c in server.chats} == {
        (4096, False, agent.app.agent.window.system)
    }
    rewrites = sum(b["messages"][: len(a["messages"])] != a["messages"] for a, b in itertools.pairwise(real))
    assert rewrites == len(agent.notices.splitlines()) < len(real) / 5
    for chat in server.chats:
        calls = [c["id"] for m in chat["messages"] for c in m.get("tool_calls", [])]
        assert calls == [m["tool_call_id"] for m in chat["messages"] if m["role"] == "tool"]
    assert History(agent.app.store.entries(agent.app.session)).view == agent.app.agent.history.view


def test_one_long_turn_keeps_its_request(start, server, ws):
    steps = iter(range(15))

    def model(body):
        if summarising(body) or (step := next(steps, None)) is None:
            return Reply("Fine.")
        return call("write_file", path=f"{step}.txt", content=f"{step} plum and fig " * 100)

    server.default = model
    agent = start(context=4096)
    assert agent.turn("fill the pantry").answer == "Fine."
    assert "summarised" in agent.notices
    assert all({"role": "user", "content": "fill the pantry"} in chat["messages"] for chat in server.chats)


def test_an_overflow_error_is_recovered_from(start, server):
    agent = start(context=4096)
    server.play("word " * 400, Reply(error=OVERFLOW, status=400), "Summary.", "Answer.")
    server.default = Reply("Answer.")
    agent.turn()
    assert agent.turn("again").status == "answered"
    assert len(str(server.chats[-1])) < len(str(server.chats[1]))


@pytest.mark.parametrize("failure", [Reply(), Reply("Half a sum", end=None), Reply(error="boom", status=500)])
def test_a_failed_summary_loses_nothing(agent, server, failure):
    agent.turn()
    before = list(agent.app.agent.history.view)
    server.play(failure)
    with pytest.raises(AgentError):
        agent.wait(agent.app.agent.window.summarise(keep=0))
    assert agent.app.agent.history.view == before


def test_a_message_larger_than_the_window_is_readable_in_pages(start, server):
    agent = start(context=4096)
    agent.turn("".join(f"row {n}\n" for n in range(100_000)))
    assert "long-text-1.txt" in server.said() and "in pages" in agent.notices
    assert agent.call("read_file", path="long-text-1.txt", offset=50_001, limit=1).text.startswith(
        "row 50000\n"
    )
    assert "row 77777" in agent.call("search_files", pattern="77777", path="long-text-1.txt").text
