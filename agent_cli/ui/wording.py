"""A tool call in plain words."""

import re

from agent_cli.core.events import ToolCall, ToolResult
from agent_cli.core.text import cause_in, one_line

# While it runs, once it has, and if it could not.
_VERBS = {
    "read_file": ("reading", "Read", "read", "{path}"),
    "read_changes": ("reading", "Read", "read", "{what}"),
    "list_files": ("listing", "Listed", "list", "{pattern} {path}"),
    "search_files": ("searching", "Searched", "search", "{path} for “{pattern}”"),
    "find_passages": ("searching", "Searched", "search", "for “{question}”"),
    "query_data": ("running", "Ran", "run", "the query"),
    "find_unusual": ("searching", "Searched", "search", "the log"),
    "write_file": ("writing", "Wrote", "write", "{path}"),
    "export_data": ("writing", "Wrote", "write", "{path}"),
    "edit_file": ("editing", "Edited", "edit", "{path}"),
    "run_command": ("running", "Ran", "run", "{command}"),
    "tidy_files": ("planning", "Carried out", "carry out", "{command}"),
    "try_small_fixes": ("trying", "Tried", "find", "small fixes"),
}


def _words(call: ToolCall) -> tuple[str, str, str, str]:
    if call.name not in _VERBS:
        given = ", ".join(f"{name} {value}" for name, value in call.arguments.items())
        return "calling", "Called", "call", f"{call.name} with {given}" if given else call.name
    doing, did, do, form = _VERBS[call.name]
    given_or_not = {name: value for name, value in call.arguments.items() if value not in (None, ".")}
    what = re.sub(r"\{(\w+)\}", lambda name: str(given_or_not.get(name[1], "")), form)
    return doing, did, do, what.strip() or "the folder"


def doing(call: ToolCall) -> str:
    verb, _, _, what = _words(call)
    return f"{verb} {one_line(what, 200)}"


def done(call: ToolCall, result: ToolResult | None, width: int) -> str:
    _, did, do, what = _words(call)
    what, detail = one_line(what, max(width - 30, 30)), result.summary if result else ""
    if result and result.failed:
        return f"Did not {do} {what}. {detail or cause_in(result.content.partition(chr(10))[0])}"
    return f"{did} {what}, {detail}" if detail else f"{did} {what}"
