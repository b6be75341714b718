"""A conversation for a file or a terminal."""

import json
from dataclasses import replace

from agent_cli.core import transcript
from agent_cli.core.messages import Json, Message
from agent_cli.core.text import one_line
from agent_cli.workspace.redactor import Redactor, names_secret

_SPEAKERS = {"user": "You", "assistant": "Agent", "summary": "Summary"}


def masked(entries: list[Message], redactor: Redactor) -> list[Message]:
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
    return json.dumps([entry.as_json() for entry in masked(entries, Redactor())], indent=2) + "\n"


def as_page(entries: list[Message], shown: dict[int, list[Json]], *, html: bool) -> str:
    from agent_cli.store import page

    masked(entries, redactor := Redactor())  # it learns the secrets there
    markdown = page.as_markdown(transcript.turns(entries, shown), redactor.text)
    return page.as_html(markdown) if html else markdown


def as_text(entries: list[Message]) -> str:
    parts = []
    for entry in entries:
        if entry.role in ("user", "assistant", "summary") and entry.content:
            parts.append(f"{_SPEAKERS[entry.role]}: {entry.content}")
        parts += [f"  → {one_line(call.as_json(), 200)}" for call in entry.calls]
        if entry.role == "tool":
            parts.append(f"  ← {one_line(entry.content, 200)}")
    return "\n".join(parts)
