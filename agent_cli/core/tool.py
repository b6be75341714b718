"""What a tool is: a schema, and a function that prepares an action without doing it."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal
from urllib.parse import unquote

from agent_cli.core.events import Answer, Question
from agent_cli.core.messages import Json
from agent_cli.core.rows import Rows


@dataclass(frozen=True)
class Result:
    text: str
    """For the model. Code reads the other fields."""
    status: Literal["ok", "failed", "error", "mistyped", "declined"] = "ok"
    """A call that `failed` did run, as a command with an exit code does. One with an `error` could not."""
    images: tuple[str, ...] = ()
    rows: Rows | None = None
    refusal: Answer | None = None
    files: tuple[str, ...] = ()
    """Those whose text it shows."""
    summary: str = ""
    """For people: what came of it, in a few words."""

    @property
    def failed(self) -> bool:
        return self.status != "ok"


@dataclass(frozen=True)
class Action:
    apply: Callable[[Answer], Awaitable[Result]]
    question: Question | None = None
    files: tuple[Path, ...] = ()
    """The only paths it writes, moves or deletes. With none, a tool with side effects may touch anything."""


@dataclass
class Tool:
    name: str
    description: str
    parameters: Json
    prepare: Callable[[Json], Awaitable[Action]]
    read_only: bool = False
    source: str = "built in"
    edits: bool = False
    """It changes the one file in its `path`, and preparing it is cheap."""
    enabled: bool = True
    unlisted: tuple[str, ...] = ()
    """Parameters that only jobs use, and that a model need not read about."""

    @property
    def built_in(self) -> bool:
        return self.source == "built in"

    def spec(self) -> Json:
        fields = {k: v for k, v in self.parameters["properties"].items() if k not in self.unlisted}
        parameters = self.parameters | {"properties": fields}
        function = {"name": self.name, "description": self.description, "parameters": parameters}
        return {"type": "function", "function": function}

    def example(self) -> Json:
        """The shape of a correct call."""
        fields = self.parameters.get("properties", {})
        required = self.parameters.get("required", [])
        arguments = {name: f"<{fields.get(name, {}).get('type', 'value')}>" for name in required}
        return {"name": self.name, "arguments": arguments}


def flatten(schema: Json) -> Json:
    """Inline `$ref` and `allOf`, and turn nullable unions into their type, since Ollama drops them."""

    def walk(given: object, open_refs: tuple[str, ...]) -> Json:
        if not isinstance(given, dict):  # `true` allows anything
            return {}
        node = {key: value for key, value in given.items() if key not in ("title", "$defs", "definitions")}
        if isinstance(ref := node.pop("$ref", None), str):
            if ref in open_refs or not ref.startswith("#/"):
                return {"type": "object", **node}
            return walk({**_target(schema, ref), **node}, (*open_refs, ref))
        if isinstance(options := node.pop("anyOf", None) or node.pop("oneOf", None), list):
            options = [walk(option, open_refs) for option in options if option is not False]
            options = [option for option in options if option.get("type") != "null"]
            node = {**options[0], **node} if len(options) == 1 else {**node, "anyOf": options}
        if "const" in node:
            node["enum"] = [node.pop("const")]
        if (default := node.pop("default", None)) is not None:
            node["description"] = f"{node.get('description', '')} Default: {default}".strip()
        for key in ("items", "additionalProperties"):
            if isinstance(node.get(key), dict):
                node[key] = walk(node[key], open_refs)
        if fields := node.get("properties"):
            node["properties"] = {k: walk(v, open_refs) for k, v in fields.items() if v is not False}
        for part in node.pop("allOf", ()):
            node = _both(walk(part, open_refs), node)
        return node

    return {"type": "object", "properties": {}, **walk(schema, ())}


def _both(one: Json, other: Json) -> Json:
    both = one | other
    if "properties" in both:
        both["properties"] = one.get("properties", {}) | other.get("properties", {})
    if "required" in both:
        both["required"] = [*dict.fromkeys([*one.get("required", ()), *other.get("required", ())])]
    return both


def _target(schema: Json, ref: str) -> Json:
    found: Any = schema
    with suppress(LookupError, TypeError, ValueError):
        for part in unquote(ref).split("/")[1:]:
            found = found[
                int(part) if isinstance(found, list) else part.replace("~1", "/").replace("~0", "~")
            ]
        return dict(found)
    return {}
