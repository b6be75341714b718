"""Checks a value against a JSON Schema from outside."""

import json
from typing import Any

from agent_cli.core.messages import Json


def faults(value: Any, schema: Json) -> str:
    """What is wrong, or nothing."""
    from jsonschema.validators import validator_for
    from referencing import Registry

    # The empty registry keeps a `$ref` from being fetched over the network.
    errors = validator_for(schema)(schema, registry=Registry()).iter_errors(value)
    return "; ".join([f"{error.json_path}: {error.message[:200]}" for error in errors][:5])


def validated_json(text: str, schema: Json) -> str:
    """`text` as one line of JSON. Raises ValueError if it is none, or does not fit."""
    value = json.loads(text.strip().removeprefix("```json").strip("`"))
    if wrong := faults(value, schema):
        raise ValueError(wrong)
    return json.dumps(value, allow_nan=False)
