"""What each family of models is sent. tests/live checks it against Ollama's own renderers."""

import pytest

from agent_cli.core.errors import AgentError
from tests.support.server import Reply, call
from tests.support.small_model import SmallModel


def closing_renderer(body):
    return "".join(f"<{m['role']}>{m['content'].strip()}</>" for m in body["messages"]) + "<assistant>"


def test_an_opening_is_continued_though_the_renderer_closes_messages(start, server, ws):
    server.models, server.parameters = {"gemma4:e4b": {"modelfile": "FROM x\nRENDERER gemma4\n"}}, 8e9
    server.render, server.default = closing_renderer, SmallModel()
    server.default.play("write_new", "jam")
    start().turn("make a.txt")
    assert (ws / "a.txt").read_text() == "jam\n" and server.prompts[-1].endswith("<assistant>```text\n")
    ahead, *rest = server.prompts
    assert ahead.endswith("</><user>") and all(prompt.startswith(ahead) for prompt in rest)
    assert sum("_debug_render_only" in body for _, _, body in server.seen) == 1


def test_a_server_that_cannot_render_is_asked_once(start, server):
    server.models, server.parameters = {"tiny:1b": {"template": "{{ .Prompt }}"}}, 1e9
    server.default = SmallModel()
    assert start().turn("what now?").answer == "Done."
    assert sum("_debug_render_only" in body for _, _, body in server.seen) == 1


def test_no_penalty_works_against_copying(agent, server):
    agent.turn()
    assert server.chats[0]["options"].items() >= {"presence_penalty": 0, "repeat_penalty": 1}.items()


@pytest.mark.parametrize(("think", "level"), [("off", "low"), ("on", "medium")])
@pytest.mark.parametrize(("path", "key"), [("", "think"), ("/v1", "reasoning_effort")])
def test_gpt_oss_gets_a_level_also_with_a_schema(start, server, think, level, path, key):
    server.models = {"gpt-oss:20b": {}}
    server.play("Hello.", "{}")
    agent = start(think=think, host=server.url + path)
    agent.wait(agent.app.agent.turn("hi", schema={"type": "object"}))
    assert [chat[key] for chat in server.chats] == [level, "low"]


def test_llama_3_2_gets_its_tools_as_text(start, server):
    server.models = {"llama3.2:3b": {}}
    start(guide=False).turn()
    assert "tools" not in server.chats[0] and "read_file" in server.chats[0]["messages"][0]["content"]


def test_the_users_profile_overrides_only_what_it_names(start, server, user_settings):
    server.models = {"mine": {"model_info": {"general.architecture": "qwen35"}}}
    user_settings.write_text('[[profile]]\nnames = "^mine"\njobs = false\nsampling = { top_k = 7 }\n')
    (agent := start()).turn()
    assert agent.app.model.profile.cache == "checkpoints" and server.chats[0]["tools"]
    assert server.chats[0]["options"].items() >= {"top_k": 7, "presence_penalty": 0}.items()


@pytest.mark.parametrize("line", ["job = true", 'cache = "all"', 'names = "("'])
def test_a_wrong_profile_is_named(cli, user_settings, line):
    user_settings.write_text(f"[[profile]]\n{line}\n")
    assert f"profile.0.{line.split()[0]}" in cli("run", "hi", code=2).stderr


@pytest.mark.parametrize(
    "error",
    [
        "EOF",
        "expected element type <function> but have <parameter>",
        "The model produced output that does not match the expected peg-native format",
        "Failed to parse input at pos 12: <tool_call>",
    ],
)
@pytest.mark.parametrize("status", [200, 500])
def test_a_parser_error_is_asked_again(agent, server, error, status):
    server.play(Reply(error=error, status=status), call("list_files"), "Empty.")
    assert agent.turn().answer == "Empty."


@pytest.mark.parametrize(
    ("path", "answer"),
    [
        ("/api/tags", {"models": ["tiny:1b"]}),
        ("/api/tags", {"models": {"name": 1}}),
        ("/api/show", {"capabilities": 3}),
        ("/api/show", {"model_info": []}),
        ("/api/chat", {"message": "hi", "done": True}),
        ("/api/chat", {"message": {"content": ["hi"]}, "done": True}),
        ("/api/chat", {"message": {"tool_calls": [7]}, "done": True}),
        ("/api/chat", {"eval_count": "many", "done": True}),
    ],
)
def test_a_field_of_the_wrong_type_is_the_servers_fault(start, server, path, answer):
    server.routes[path] = lambda handler, _: handler.answer(answer)
    try:
        error = start(model="tiny:1b").turn().error
    except AgentError as raised:
        error = str(raised)
    assert "another form" in error


def test_the_trial_says_what_works(cli, server):
    server.default = Reply("Rome.")
    report = cli("doctor", "-m", "tiny:1b").stdout
    assert "ok   trial     Small talk: 0 s." in report and "warn trial     Editing: 0 s. Failed" in report
    assert "Small talk" not in cli("doctor").stdout
