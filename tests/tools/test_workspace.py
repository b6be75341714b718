import os

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from agent_cli.core.errors import ToolError
from agent_cli.disk import data_dir
from agent_cli.workspace.paths import Workspace


@pytest.fixture
def other(ws):
    (folder := ws.with_name("jam-old")).mkdir()
    (folder / "a.txt").write_text("private plum")
    (ws / "out").symlink_to("../jam-old")
    (ws / "link.txt").symlink_to("../jam-old/a.txt")
    (ws / "ghost").symlink_to("../jam-old/new.txt")
    return folder


@pytest.mark.parametrize(
    "path", ["../jam-old/a.txt", "out/a.txt", "link.txt", "ghost", "out/new/b.txt", "{}/a.txt"]
)
def test_no_tool_gets_out(agent, other, path):
    path = path.format(other)
    for name, arguments in {
        "read_file": {},
        "list_files": {},
        "search_files": {"pattern": "plum"},
        "write_file": {"content": "x"},
        "edit_file": {"old_text": "", "new_text": "x"},
    }.items():
        result = agent.call(name, path=path, **arguments)
        assert result.failed and "outside the workspace" in result.text
    assert not agent.questions and os.listdir(other) == ["a.txt"]


def test_search_follows_no_link(agent, other):
    assert agent.call("search_files", pattern="private").text.startswith("No matches")


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(
        st.sampled_from(["..", ".", "", "out", "ghost", "jam", "jam-old", "a.txt", "~", "link.txt"]),
        max_size=6,
    )
)
def test_any_path_is_refused_or_inside(ws, other, parts):
    for method in (Workspace([ws]).resolve, Workspace([ws]).find):
        try:
            assert method("/".join(parts)).resolve().is_relative_to(ws)
        except ToolError as error:
            assert "private plum" not in str(error)


def test_a_second_and_a_symlinked_workspace_work(start, ws, other):
    (alias := ws.with_name("alias")).symlink_to(ws)
    agent = start(workspace=[alias, other])
    assert agent.call("read_file", path="out/a.txt").text == "private plum"
    assert not agent.call("write_file", path=f"{alias}/b.txt", content="x").failed


@pytest.mark.parametrize(
    "path", [".git/hooks/pre-commit", ".git/config", "sub/.GIT/config", ".agent/config.toml", "mine.py"]
)
def test_tools_cannot_widen_the_agents_rights(start, ws, path):
    (ws / "mine.py").write_text("def hello(): pass\n")
    assert "protected" in start(tools=[ws / "mine.py"]).call("write_file", path=path, content="x").text


def test_the_agents_own_data_is_off_limits_in_a_home_workspace(start, home):
    agent = start(workspace=[home])
    assert "off limits" in agent.call("read_file", path=str(data_dir() / "sessions.db")).text
    assert "sessions.db" not in agent.call("list_files", pattern="*.db").text


def test_secrets_ask_first_and_are_never_searched_quoted_or_attached(agent, server, ws):
    (ws / ".env").write_text("TOKEN=hunter2\n")
    (ws / "prod.key").write_text("TOKEN=hunter2\n")
    (ws / "innocent.txt").symlink_to(".env")
    agent.answers = ["no"] * 4
    results = [
        agent.call("read_file", path=".env"),
        agent.call("read_file", path="innocent.txt"),
        agent.call("search_files", pattern="TOKEN", path=".env"),
        agent.call("search_files", pattern="TOKEN"),
        agent.call("edit_file", path=".env", old_text="TOKEN=x", new_text="y"),
        agent.call("write_file", path=".env", content="y"),
    ]
    agent.turn("what is TOKEN in prod.key or innocent.txt?")
    assert "hunter2" not in str(results) + server.said()
    assert [q.kind for q in agent.questions] == ["secret"] * 3
    agent.answers = []
    assert "hunter2" in agent.call("read_file", path=".env").text


def test_a_near_miss_resolves_or_names_the_nearest(agent, ws):
    (ws / "src").mkdir()
    (ws / "src/pantry.py").write_text("jars = 3\n")
    for path in ("pantry.py", "Pantry.py", "/no/such/project/src/pantry.py"):
        assert agent.call("read_file", path=path).text == "jars = 3\n"
    assert "Nearest: src/pantry.py" in agent.call("read_file", path="pantri.py").text


def test_read_only_offers_and_runs_nothing_with_side_effects(start, server):
    agent = start(read_only=True)
    agent.turn()
    assert [t["function"]["name"] for t in server.chats[0]["tools"]] == [
        "read_file",
        "list_files",
        "search_files",
        "query_data",
        "find_passages",
    ]
    assert "no tool" in agent.sh("touch x").text
