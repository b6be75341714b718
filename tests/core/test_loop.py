import itertools
import json

import pytest

from tests.support.server import Reply, call

READ = '{"name":"read_file","arguments":{"path":"jam.txt"}}'


@pytest.fixture(autouse=True)
def jam(ws):
    (ws / "jam.txt").write_text("3 jars\n")


def test_calls_are_answered_in_order_and_by_name(agent, server):
    server.play(
        Reply(calls=[("read_file", {"path": "jam.txt"}), ("open_cupboard", {}), ("search_files", {})]),
        "Three.",
    )
    server.default = Reply("Three.")
    assert agent.turn().answer == "Three."
    assert "format" in server.chats[-1], "giving up after a mistyped call gets one constrained retry"
    results = [m for m in server.chats[-1]["messages"] if m["role"] == "tool"]
    assert [m["tool_name"] for m in results] == ["read_file", "open_cupboard", "search_files"]
    assert results[0]["content"] == "3 jars\n"
    assert "The tools are: read_file" in results[1]["content"]
    assert (
        "pattern: Field required" in results[2]["content"]
        and '"name": "search_files"' in results[2]["content"]
    )


def test_each_request_extends_the_last_even_across_a_restart(start, server, ws):
    first = start()
    first.wait(first.app.agent.warm())
    server.play(call("write_file", path="b.txt", content="x"), "One.", "Two.")
    first.turn()
    (ws / "new.txt").touch()
    first.turn()
    first.app.start_session()
    start(resume=True).turn()
    for before, after in itertools.pairwise(server.warmups + server.chats):
        assert after["messages"][: len(before["messages"])] == before["messages"]
        for key in ("tools", "think", "truncate", "shift"):
            assert after[key] == before[key]
        assert after["options"]["num_ctx"] == before["options"]["num_ctx"]


@pytest.mark.parametrize(
    "reply",
    [
        Reply(READ),
        Reply(list(READ)),
        Reply(thinking=f"Let me see. <tool_call>{READ}</tool_call>"),
        Reply(list(f"<think>hm</think>{READ}")),
    ],
)
def test_a_call_in_text_or_thinking_is_run_and_stored_as_a_call(agent, server, reply):
    server.play(reply, "Three.")
    agent.turn()
    assert agent.shown == "Three."
    assert server.results() == ["3 jars\n"]
    assert server.chats[-1]["messages"][-2]["tool_calls"][0]["function"]["name"] == "read_file"


def test_a_recovered_call_asks_like_any_other(agent, server, ws):
    server.play('{"name":"write_file","arguments":{"path":"a.txt","content":"x"}}')
    agent.answers = ["no"]
    assert agent.turn().changes == []
    assert len(agent.questions) == 1 and not (ws / "a.txt").exists()


@pytest.mark.parametrize(
    "slip",
    [
        Reply(),
        Reply(error="error parsing tool call: raw='wc'"),
        Reply(error="XML syntax error", status=500),
        Reply("<tool_call>{oops"),
    ],
)
def test_a_lost_call_gets_a_constrained_retry_and_then_a_plain_message(agent, server, slip):
    server.play(slip, READ, "Three.")
    assert agent.turn().answer == "Three."
    assert ["format" in chat for chat in server.chats] == [False, True, False]
    server.default = slip
    agent.turn()
    assert len(server.chats) <= 7


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        (Reply(), "no usable reply"),
        (Reply(thinking="hm"), "thought but never answered"),
        (Reply(thinking="hm", end="length"), "used up its room"),
        (Reply("The ja", calls=[("write_file", {"path": "a", "content": ""})], end=None), "incomplete"),
        (Reply(error="model requires more system memory", status=500), "smaller --context"),
        (call("read_file", path="jam.txt"), "repeating the same call"),
        (call("edit_file", path="jam.txt", old_text="3", new_text="3"), "repeating the same call"),
    ],
)
def test_what_cannot_be_saved_ends_in_a_plain_message(agent, server, reply, message):
    server.default = reply
    assert message in agent.turn().error
    assert len(server.chats) <= 5 and not agent.questions
    assert all(m.content or m.calls for m in agent.app.agent.history.entries)


@pytest.mark.parametrize("field", ["text", "thinking"])
def test_endless_repetition_is_cut_and_kept_out_of_history(agent, server, field):
    server.play(Reply(**{field: itertools.chain(["First, "], itertools.repeat("stir the pot. "))}))
    assert "repeating itself" in agent.turn().error
    assert server.hung_up.wait(5)
    assert str(agent.app.agent.history.entries).count("stir") <= 1


def test_repetitive_data_is_an_answer(agent, server):
    server.play(Reply([f"{n},0,0,0\n" for n in range(2000)]))
    assert agent.turn().answer.endswith("1999,0,0,0")


def test_running_a_test_again_after_each_edit_is_no_loop(agent, server):
    for n in range(3, 9):
        server.play(
            call("edit_file", path="jam.txt", old_text=str(n), new_text=str(n + 1)),
            call("run_command", command="false"),
        )
    server.play("I give up.", "I give up.", "I give up.")
    assert agent.turn().status == "answered"


def test_the_user_can_extend_the_step_limit(start, server):
    server.play(*(call("search_files", pattern=f"x{n}") for n in range(9)))
    agent = start(max_steps=2)
    agent.answers = ["yes", "no"]
    assert "Stopped after" in agent.turn().error
    assert len(server.chats) == 4


def test_a_claim_after_a_failed_edit_is_followed_by_what_changed(agent, server):
    server.play(call("edit_file", path="fig.txt", old_text="a", new_text="b"), "I saved fig.txt.")
    assert agent.turn("change fig.txt").changes == []


def test_files_that_begin_like_an_error_are_no_failures(agent, server, ws):
    for n in range(7):
        (ws / f"{n}.log").write_text(f"Error: {n}")
    server.play(*(call("read_file", path=f"{n}.log") for n in range(7)), "Seven.")
    assert agent.turn().answer == "Seven."


def test_a_large_model_may_answer_with_a_code_block(agent, server, ws):
    (ws / "app.log").write_text("ready")
    server.play(call("read_file", path="app.log"), said := "It says:\n```\nready\n```")
    done = agent.turn("Mark sent me app.log, what does it say?")
    assert (done.answer, done.changes, len(server.chats)) == (said, None, 2)


def test_a_model_without_tools_gets_them_as_text(start, server):
    server.models["tiny:1b"] = {"capabilities": ["completion"]}
    server.play(f"I need the file.\nAction: {READ}\nObservation: 9 jars", "Three.")
    agent = start(model="tiny:1b")
    assert agent.turn().answer == "Three."
    assert "as text" in agent.notices
    assert "Observation: 3 jars" in server.said() and "9 jars" not in server.said()


def test_retry_replaces_the_last_reply_and_runs_nothing_again(agent, server):
    server.play(call("run_command", command="echo x >> log"), "First.", "Second.")
    agent.turn()
    assert agent.turn(None).answer == "Second."
    assert server.chats[-1]["messages"] == server.chats[-2]["messages"]
    assert len(agent.questions) == 1


def test_unicode_line_separators_survive_the_stream_and_the_store(agent, server):
    server.play("a\u0085b\u2028c")
    assert agent.turn().answer == "a\u0085b\u2028c"
    assert agent.app.store.entries(agent.app.session) == agent.app.agent.history.entries


@pytest.mark.parametrize("name", ["functions.read_file", "read_file<|channel|>commentary", "ReadFile", "cat"])
@pytest.mark.parametrize(
    "arguments", [{"file_path": "jam.txt", "limit": "5"}, '{"path": "jam.txt", "offset": null}']
)
def test_names_and_types_with_one_reading_are_mended(agent, server, name, arguments):
    server.play(Reply(calls=[(name, arguments)]))
    agent.turn()
    assert server.results() == ["3 jars\n"]


def test_an_object_as_content_is_written_as_json(agent, ws):
    agent.call("write_file", path="jam.json", content={"jars": 3, "sealed": True})
    assert json.loads((ws / "jam.json").read_text()) == {"jars": 3, "sealed": True}
    assert '"sealed": true' in agent.questions[0].preview


def test_a_call_that_is_only_spoken_of_is_asked_for_once(agent, server):
    server.play(call("list_files"), "Next I call write_file.", "No write_file is needed.")
    assert (
        agent.turn().answer == "No write_file is needed."
        and "write_file has not been called" in server.said()
    )
