"""Turns a Python function's signature and docstring into a tool's schema and validation."""

import inspect
import re
from collections.abc import Awaitable, Callable
from typing import Any, get_type_hints

from pydantic import BaseModel, ConfigDict, Field, ValidationError, create_model

from agent_cli.core.dispatch import BadArguments
from agent_cli.core.messages import Json
from agent_cli.core.tool import Action, Tool, flatten


def tool_from(
    function: Callable[..., Any], prepare: Callable[[Json], Awaitable[Action]], **traits: Any
) -> Tool:
    """`prepare` gets the function's keyword arguments, validated."""
    doc = inspect.getdoc(function) or ""
    hints = get_type_hints(function, include_extras=True)
    parameters = [
        p
        for p in inspect.signature(function).parameters.values()
        if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)
    ]
    only = hints.get(parameters[0].name) if len(parameters) == 1 else None
    whole = inspect.isclass(only) and issubclass(only, BaseModel)
    # Aliases let a parameter have any name, also one that pydantic reserves.
    fields: Json = {
        f"field{i}": (hints.get(p.name, str), Field(... if p.default is p.empty else p.default, alias=p.name))
        for i, p in enumerate(parameters)
    }
    model: Any = only if whole else create_model("Arguments", __config__=ConfigDict(extra="forbid"), **fields)
    schema = flatten(model.model_json_schema())
    schema.pop("additionalProperties", None)
    for name, field in schema["properties"].items():
        if line := re.search(rf"(?m)^\s*(?::param )?{re.escape(name)}(?: \(.*?\))?: (.+)", doc):
            field["description"] = f"{line[1]} {field.get('description', '')}".strip()

    async def validated(arguments: Json) -> Action:
        try:
            value = model.model_validate(arguments)
        except ValidationError as error:
            faults = (f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors()[:5])
            raise BadArguments("; ".join(faults)) from error
        if whole:
            return await prepare({parameters[0].name: value})
        return await prepare({p.name: getattr(value, key) for key, p in zip(fields, parameters, strict=True)})

    summary = re.split(r"(?m)^\s*(?:Args:|Arguments:|Returns:|:param )", doc)[0]
    return Tool(function.__name__, " ".join(summary.split()), schema, validated, **traits)
