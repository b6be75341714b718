"""The user's own tools: the public functions of a Python file."""

import importlib.util
import inspect
import json
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any

from pydantic_core import to_jsonable_python

from agent_cli.core.errors import UsageError
from agent_cli.core.events import Answer, Question
from agent_cli.core.messages import Json
from agent_cli.core.threads import in_thread
from agent_cli.core.tool import Action, Result, Tool
from agent_cli.tools.schema import tool_from


def as_json(value: Any, indent: int | None = None) -> str:
    return json.dumps(to_jsonable_python(value, fallback=str), ensure_ascii=False, indent=indent)


def call_question(name: str, source: str, arguments: Json) -> Question:
    shown = as_json(arguments, 2)
    warning = "It runs outside the sandbox. Undo covers only what it does in the workspace."
    return Question(f"Call {name} ({source})", shown, "tool", (warning,), f"call {name} {shown}")


def load_functions(file: Path) -> list[Tool]:
    spec = importlib.util.spec_from_file_location(f"agent_tools_{file.stem}", file)
    if not file.is_file() or not spec or not spec.loader:
        raise UsageError(f"There is no Python file {file} to load tools from.")
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    try:
        # From source: a cached compiled copy is not what the user trusted.
        exec(compile(file.read_bytes(), file, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        frames = [
            frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(file)
        ]
        line = frames[-1] if frames else getattr(error, "lineno", 1)
        raise UsageError(f"Cannot load {file}, line {line}: {type(error).__name__}: {error}") from error
    tools = [
        _tool(function, file)
        for name, function in vars(module).items()
        if inspect.isfunction(inspect.unwrap(function) if callable(function) else None)
        and function.__module__ == spec.name
        and not name.startswith("_")
    ]
    if not tools:
        raise UsageError(f"{file} defines no public function to use as a tool.")
    return tools


def _tool(function: Callable[..., Any], file: Path) -> Tool:
    read_only = getattr(function, "read_only", False) is True

    async def prepare(arguments: Json) -> Action:
        async def apply(_: Answer) -> Result:
            value = await in_thread(lambda: function(**arguments))
            value = await value if inspect.isawaitable(value) else value
            return Result("Done." if value is None else value if isinstance(value, str) else as_json(value))

        return Action(apply, None if read_only else call_question(function.__name__, file.name, arguments))

    try:
        return tool_from(function, prepare, read_only=read_only, source=file.name)
    except Exception as error:
        where = f"{file}, line {inspect.unwrap(function).__code__.co_firstlineno}"
        why = str(error).split("\n")[0]
        raise UsageError(
            f"Cannot make a tool of {function.__name__} ({where}): {why} Helpers' names start with _."
        ) from error
