"""Mends a call's name, argument names and types, wherever there is one clear reading."""

import json
import re
from contextlib import suppress
from typing import Any

from agent_cli.core.messages import Json

# What models trained on other agents call the same thing.
_TOOL_SYNONYMS = {
    "read_file": "read cat view open view_file open_file get_file file_read",
    "list_files": "ls list list_dir list_directory glob find_files",
    "search_files": "grep search search_file search_text search_in_files search_code",
    "write_file": "write create_file save_file file_write",
    "edit_file": "edit replace str_replace replace_in_file replace_text modify_file update_file",
    "run_command": "bash sh shell run exec execute execute_command run_shell_command terminal",
}
_FIELD_SYNONYMS = {
    "path": "file filename file_path directory dir folder",
    "content": "contents text data body file_text",
    "old_text": "old old_string old_str search find",
    "new_text": "new new_string new_str replace replacement",
    "command": "cmd script",
    "pattern": "query regex search text keyword glob",
    "offset": "start start_line line",
    "limit": "lines count max_lines",
}


def _bare(name: str) -> str:
    return re.sub(r"[\W_]", "", name).lower()


def _resolve(name: str, known: list[str], synonyms: dict[str, str]) -> str | None:
    if name in known:
        return name
    for found in (
        [k for k in known if _bare(k) == _bare(name)],
        [k for k in known if _bare(name) in map(_bare, synonyms.get(k, "").split())],
        [k for k in known if name and k.endswith(f"_{name}")],
    ):
        if found:
            return found[0] if len(found) == 1 else None
    return None


def tool_name(name: str, offered: list[str]) -> str | None:
    if name not in offered:
        name = name.partition("<|")[0].strip().removesuffix("()").rpartition(".")[2]
    return _resolve(name, offered, _TOOL_SYNONYMS)


def as_object(arguments: Any) -> Json:
    """Arguments as servers and models deliver them: an object, JSON text, or nothing."""
    value = _coerce(arguments or {}, {"type": "object"})
    return value if isinstance(value, dict) else {"arguments": value}


def arguments(given: Json, schema: Json) -> Json:
    fields: Json = schema.get("properties", {})
    if len(given) == 1 and (key := next(iter(given))) in ("arguments", "parameters") and key not in fields:
        given = as_object(given[key])
    free = [name for name in fields if name not in given]
    mended: Json = {}
    for key, value in given.items():
        name = key if key in fields else _resolve(key, free, _FIELD_SYNONYMS) or key
        if name in free:
            free.remove(name)
        if value is not None or name in schema.get("required", ()):
            mended[name] = _coerce(value, fields.get(name, {}))
    return mended


def _coerce(value: Any, schema: Json) -> Any:
    kind = schema.get("type")
    if kind == "string":
        if isinstance(value, dict | list):
            return json.dumps(value, indent=2, ensure_ascii=False) + "\n"
        if isinstance(value, int | float):
            return json.dumps(value)
    elif kind and isinstance(value, str) and "string" not in kind:
        with suppress(ValueError, RecursionError):
            value = json.loads(value.lower() if kind == "boolean" else value, strict=False)
    if kind == "array" and value is not None:
        items = schema.get("items")
        values = value if isinstance(value, list) else [value]
        return [_coerce(item, items) for item in values] if isinstance(items, dict) else values
    if isinstance(value, dict) and schema.get("properties"):
        return arguments(value, schema)
    if isinstance(value, str) and value not in (choices := schema.get("enum", [value])):
        alike = [choice for choice in choices if str(choice).lower() == value.lower()]
        return alike[0] if len(alike) == 1 else value
    return value
