"""A conversation as Markdown or JSON."""

import json
from dataclasses import replace

from agent_cli.core.messages import Message
from agent_cli.core.text import fenced, one_line, plain
from agent_cli.workspace.redactor import Redactor, names_secret

_SPEAKERS = {"user": "You", "assistant": "Agent", "note": "Note to the model", "summary": "Summary"}


def masked(entries: list[Message]) -> list[Message]:
    redactor = Redactor()
    secret = {call.id for entry in entries for call in entry.calls if names_secret(call.arguments)}

    def hide(entry: Message) -> Message:
        return replace(
            entry,
            content=redactor.text(entry.content, whole=entry.call_id in secret),
            thinking=redactor.text(entry.thinking),
            calls=tuple(replace(call, arguments=redactor.data(call.arguments)) for call in entry.calls),
        )

    for entry in entries:  # a secret may be mentioned before the text that shows it to be one
        hide(entry)
    return [hide(entry) for entry in entries]


def as_json(entries: list[Message]) -> str:
    return json.dumps([entry.as_json() for entry in masked(entries)], indent=2) + "\n"


def as_markdown(entries: list[Message]) -> str:
    """All text is fenced, so that a viewer neither runs its HTML nor fetches its images."""
    parts = []
    for entry in masked(entries):
        if entry.role == "tool":
            parts.append(f"Result:\n\n{_fenced(entry.content)}")
        elif entry.content:
            parts.append(f"## {_SPEAKERS[entry.role]}\n\n{_fenced(entry.content)}")
        parts += [f"Call:\n\n{_fenced(call.as_json())}" for call in entry.calls]
    return "\n\n".join(parts) + "\n"


def _fenced(text: str) -> str:
    return fenced(plain(text), "text")


def as_text(entries: list[Message]) -> str:
    parts = []
    for entry in entries:
        if entry.role in ("user", "assistant", "summary") and entry.content:
            parts.append(f"{_SPEAKERS[entry.role]}: {entry.content}")
        parts += [f"  → {one_line(call.as_json(), 200)}" for call in entry.calls]
        parts += [f"  ← {one_line(entry.content, 200)}"] * (entry.role == "tool")
    return "\n".join(parts)
