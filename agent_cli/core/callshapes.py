"""Readers for the ways in which model families write a tool call as text."""

import ast
import json
import re
from collections.abc import Callable
from typing import Any

from agent_cli.core.mend import as_object
from agent_cli.core.messages import Call, Json

Read = tuple[list[Call], int] | None
"""The calls found at a position, and where they end."""

TAGS = (
    *("<tool_call>", "<tools>", "<function>", "<function=", "<function-call>", "<function_call>"),
    *("<|tool_call", "<|python_", "<|start|>", "<|channel|>", "<｜tool▁", "<｜DSML", "<｜｜DSML", "<‖DSML"),
    "[TOOL_CALLS]",
)
_DSML = r"[｜‖]+DSML[｜‖]+"
_WRAPPER = re.compile(
    r"(?:\s|[,;]|```(?:json|xml|python|tool_code|tool_call)?|\[TOOL_CALLS\]|functools|tool_code\s*=|Action:"
    r"|</?\|?/?(?:tool_calls?|tools|function[-_]call|function|python_(?:start|end|tag)|tool_call_(?:start|end))\|?>"
    r"|</tool\b>?|<｜tool▁calls?▁(?:begin|end)｜>|function<｜tool▁sep｜>|<\|(?:call|end)\|>"
    rf"|</?{_DSML}(?:tool|function)_calls>|<\|start\|>assistant|<\|channel\|>)*"
)
_NAMED_JSON = re.compile(
    r"(?:<function=|commentary to=)?([\w.-]+)"
    r"(?:>|\[ARGS\]|<｜tool▁sep｜>|<\|constrain\|>|<\|message\|>|```|json|\s|Action Input:)+(?=\{)"
)
# Per family: what opens a call, one argument, what may close it.
_TAGGED = [
    tuple(re.compile(part, re.DOTALL) for part in family)
    for family in (
        (
            r"<function=([\w.-]+)>",
            r"\s*<parameter=([\w-]+)>\n?(.*?)\n?</parameter>",
            r"\s*(?:</function>|(?=</tool_call>)|\Z)",
        ),
        (
            rf'<{_DSML}invoke name="([\w.-]+)">',
            rf'\s*<{_DSML}parameter name="([\w-]+)"[^>]*>(.*?)</{_DSML}parameter>',
            rf"\s*</{_DSML}invoke>",
        ),
        (
            r"([\w.-]+)(?=\s*<arg_key>)",
            r"\s*<arg_key>(.*?)</arg_key>\s*<arg_value>(.*?)</arg_value>",
            r"\s*(?=</tool_call>|\Z)",
        ),
        (r"call:([\w.-]+)\{", r'\s*(\w+):\s*(?:<\|"\|>(.*?)<\|"\|>|([^,{}<]*))\s*,?', r"\s*\}"),
    )
]
_PYTHONIC = re.compile(r"(?:call:)?(?=\[?\s*[\w.]+\()")
_DECODER = json.JSONDecoder(strict=False)


def holds_call(text: str) -> bool:
    """A few of the tags are plain XML too, so a call must follow."""
    starts = re.finditer(
        "|".join([*map(re.escape, TAGS), r'\{\s*"name":\s*"\w+",\s*"(?:arguments|parameters)":']), text
    )
    return any(
        start[0] not in ("<tools>", "<function>") or read_calls(text[start.start() :])[0] for start in starts
    )


def read_calls(text: str) -> tuple[list[Call], int]:
    """The run of calls that `text` starts with, and where it ends."""
    calls: list[Call] = []
    position = _skip(text, 0)
    while found := _read_one(text, position):
        calls += found[0]
        position = _skip(text, found[1])
    return calls, position


def _skip(text: str, position: int) -> int:
    wrapper = _WRAPPER.match(text, position)
    return wrapper.end() if wrapper else position


def _read_one(text: str, position: int) -> Read:
    readers: tuple[Callable[[str, int], Read], ...] = (_json, _tagged, _named_json, _pythonic)
    for reader in readers:
        try:
            if found := reader(text, position):
                return found
        except (ValueError, RecursionError):
            continue
    return None


def _decode(text: str, position: int) -> tuple[Any, int]:
    try:
        return _DECODER.raw_decode(text, position)
    except ValueError:
        # Loose quoting is repaired. Text that stops in mid-value is not: that would invent a call.
        loose = re.split(r"</tool_call>|\n```\s*\Z", text[position:], maxsplit=1)[0].rstrip()
        if not re.search(r"""["'\d\]el]\s*,?\s*\}[\s,}\]]*\Z""", loose):
            raise
        import json_repair

        return json_repair.loads(loose), position + len(loose)


def _json(text: str, position: int) -> Read:
    if not re.compile(r"\[?\s*\{").match(text, position):
        return None
    value, end = _decode(text, position)
    return [_from_object(item) for item in (value if isinstance(value, list) else [value])], end


def _from_object(item: Any) -> Call:
    if isinstance(item, dict) and isinstance(item.get("function"), dict):
        item = item["function"]
    if not isinstance(item, dict) or not isinstance(item.get("name"), str) or "description" in item:
        raise ValueError("data or a tool's definition, not a call")
    rest = {key: value for key, value in item.items() if key not in ("name", "type", "id")}
    return Call(item["name"], as_object(item.get("arguments", item.get("parameters", rest))))


def _named_json(text: str, position: int) -> Read:
    if not (head := _NAMED_JSON.match(text, position)):
        return None
    value, end = _decode(text, head.end())
    return [Call(head[1], as_object(value))], end


def _tagged(text: str, position: int) -> Read:
    for opener, argument, closer in _TAGGED:
        if head := opener.match(text, position):
            values: Json = {}
            end = head.end()
            while pair := argument.match(text, end):
                values[pair[1]], end = pair[pair.lastindex or 2], pair.end()
            if tail := closer.match(text, end):
                return [Call(head[1], values)], tail.end()
    return None


def _pythonic(text: str, position: int) -> Read:
    if not (head := _PYTHONIC.match(text, position)):
        return None
    for closer in re.compile(r"\)(?:\s*\])?").finditer(text, head.end()):
        try:
            tree = ast.parse(text[head.end() : closer.end()], mode="eval").body
        except SyntaxError:
            continue
        return [
            _from_node(node) for node in (tree.elts if isinstance(tree, ast.List) else [tree])
        ], closer.end()
    return None


def _from_node(node: ast.expr) -> Call:
    if not isinstance(node, ast.Call) or node.args:
        raise ValueError("not a call with named arguments")
    values = {str(keyword.arg): ast.literal_eval(keyword.value) for keyword in node.keywords}
    return Call(ast.unparse(node.func), json.loads(json.dumps(values, default=str)))
