import pytest

from agent_cli.core.errors import UsageError

TOOLS = '''
import enum
from os.path import join
from typing import Literal
from pydantic import BaseModel

class Size(enum.Enum):
    SMALL = "small"
    LARGE = "large"

class Box(BaseModel):
    w: int
    title: str | None = None

def pack(box: Box, size: Size, tags: list[str], sealed: bool = True, copy: Literal[1, 2] | None = None):
    """Pack a box.

    Args:
        tags: What to write on it.
    """
    return {"w": box.w, "size": size, "tags": tags, "sealed": sealed}

async def weigh(box: Box):
    return 10 // box.w

weigh.read_only = True

def leave():
    raise SystemExit(3)

def _helper(): pass
'''


@pytest.fixture
def agent(start, ws):
    (ws / "mine.py").write_text(TOOLS)
    return start(tools=[ws / "mine.py"], builtin_tools=False)


def test_the_schema_reaches_the_server_whole(agent, server):
    agent.turn()
    pack, weigh, _ = (tool["function"] for tool in server.chats[0]["tools"])
    box = {
        "properties": {"w": {"type": "integer"}, "title": {"type": "string"}},
        "required": ["w"],
        "type": "object",
    }
    assert pack["description"] == "Pack a box." and weigh["parameters"] == box
    assert pack["parameters"]["required"] == ["box", "size", "tags"]
    assert pack["parameters"]["properties"] == {
        "box": box,
        "size": {"enum": ["small", "large"], "type": "string"},
        "tags": {"items": {"type": "string"}, "type": "array", "description": "What to write on it."},
        "sealed": {"type": "boolean", "description": "Default: True"},
        "copy": {"enum": [1, 2], "type": "integer"},
    }


def test_a_tool_asks_unless_marked_read_only(agent):
    result = agent.call("pack", box='{"w": "2"}', size="Large", tags='["a"]', sealed="false")
    assert result.text == '{"w": 2, "size": "large", "tags": ["a"], "sealed": false}'
    assert agent.call("weigh", w=5).text == "2"
    assert [question.title for question in agent.questions] == ["Call pack (mine.py)"]


def test_failures_go_back_as_text(agent):
    assert "ZeroDivisionError" in agent.call("weigh", w=0).text
    assert "box.w: Field required" in agent.call("pack", box={}, size="small", tags=[]).text
    assert "SystemExit" in agent.call("leave").text


@pytest.mark.parametrize(
    "source",
    ["x = 1\ndef broken(:\n", "x = 1\nimport no_such_module\n", "x = 1\ndef f(a: 'Unknown'): pass\n"],
)
def test_a_file_that_fails_to_load_is_named_with_its_line(start, ws, source):
    (ws / "bad.py").write_text(source)
    with pytest.raises(UsageError, match=r"bad\.py, line 2"):
        start(tools=[ws / "bad.py"])
