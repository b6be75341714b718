"""What the user saw of each turn, kept so that a resumed chat and an export can show it again."""

import re
import textwrap
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from decimal import Decimal
from itertools import groupby, pairwise
from typing import Any

from agent_cli.core import events
from agent_cli.core.events import Change, Done, Event, Quote, Sources, Text, ToolCall, ToolOutput, ToolResult
from agent_cli.core.messages import History, Json, Message
from agent_cli.core.rows import Cell, Rows
from agent_cli.core.text import clip, one_line

_KINDS: dict[str, Any] = {
    "text": Text,
    "tool_call": ToolCall,
    "tool_output": ToolOutput,
    "tool_result": ToolResult,
    "rows": Rows,
    "working": events.Working,
    "sources": Sources,
    "notice": events.Notice,
    "afterwards": events.Afterwards,
    "done": Done,
}
_NAMES = {kind: name for name, kind in _KINDS.items()}
_ROWS, _OUTPUT = 200, 4000
EXPORT_TITLE = "A conversation, exported from agent"


@dataclass(frozen=True)
class Seen:
    request: str
    events: list[Event]


class Transcript:
    """Passes events on, and saves those of a turn when it ends."""

    def __init__(self, emit: events.Emit, save: Callable[[list[Json]], None]) -> None:
        self._emit, self._save = emit, save
        self._kept: list[Event] | None = None

    def __call__(self, event: Event) -> None:
        self._emit(event)
        if self._kept is None:
            return
        if isinstance(event, events.Usage) and self._kept and isinstance(last := self._kept[-1], Text):
            self._kept[-1] = Text(last.text.removesuffix("\n") + "\n")  # a reply ends its line
        elif type(event) in _NAMES and not (isinstance(event, ToolOutput) and len(self._kept) > 5000):
            self._kept.append(event)
        if isinstance(event, Done):
            kept, self._kept = self._kept, None
            self._save([*map(as_stored, _joined(kept))])

    def begin(self) -> None:
        self._kept = []


def _joined(kept: list[Event]) -> list[Event]:
    joined: list[Event] = []
    for kind, run in groupby(kept, type):
        if kind in (Text, ToolOutput):
            text = "".join(vars(event)["text"] for event in run)
            joined.append(Text(text) if kind is Text else ToolOutput(clip(text, _OUTPUT)))
        else:
            joined += run
    return joined


def as_stored(event: Event) -> Json:
    """Without the bulk, which the conversation's own entries hold."""
    if isinstance(event, ToolCall):
        event = replace(event, arguments={k: one_line(str(v), 300) for k, v in event.arguments.items()})
    elif isinstance(event, ToolResult):
        event = replace(event, content=event.content[:300])
    elif isinstance(event, Rows):
        rows = [[*map(_stored_cell, row)] for row in event.rows[:_ROWS]]
        return {"type": "rows", **vars(event), "rows": rows}
    return {"type": _NAMES[type(event)], **asdict(event)}


def _stored_cell(cell: Cell) -> object:
    if isinstance(cell, Decimal):
        return [str(cell)]  # as a JSON number it would lose digits
    return cell if isinstance(cell, int | float | None) else str(cell)


def _event(stored: Json) -> Event:
    fields = {name: value for name, value in stored.items() if name != "type"}
    if "quotes" in fields:
        fields["quotes"] = [Quote(**quote) for quote in fields["quotes"]]
    if fields.get("changes"):
        fields["changes"] = [Change(**change) for change in fields["changes"]]
    if "rows" in fields:
        fields["rows"] = [[Decimal(*c) if isinstance(c, list) else c for c in row] for row in fields["rows"]]
    event: Event = _KINDS[stored["type"]](**fields)
    return event


def turns(entries: Sequence[Message], shown: Mapping[int, list[Json]]) -> list[Seen]:
    """`shown` has the last attempt of each turn, by its number from 1."""
    starts = [index for index, entry in enumerate(entries) if entry.role == "user"]
    return [
        Seen(entries[start].content, [*map(_event, shown[n])] if n in shown else _pieced(entries[start:end]))
        for n, (start, end) in enumerate(pairwise([*starts, len(entries)]), 1)
    ]


def is_export(text: str) -> bool:
    """Of a page as it reads, or of its markup."""
    return f"# {EXPORT_TITLE}" in text[:100] or f"<h1>{EXPORT_TITLE}" in text[:1000]


def last_said(seen: Sequence[Seen], *, code: bool) -> str:
    """The last answer, or the last code block or query."""
    for event in (event for turn in reversed(seen) for event in reversed(turn.events)):
        if isinstance(event, Done) and event.answer:
            if not code:
                return event.answer
            if blocks := re.findall(
                r"(?ms)^( *)(`{3,}|~{3,})[^\n]*\n(.*?)\n(?: *\2|\Z)", event.answer + "\n"
            ):
                return textwrap.dedent(blocks[-1][2])
        elif code and isinstance(event, Rows) and event.sql:
            return event.sql
    return ""


def _pieced(entries: Sequence[Message]) -> list[Event]:
    """For a turn that was killed, or saved in format 1."""
    view = History(entry for entry in entries if entry.role not in ("trim", "summary")).view
    calls = {call.id: call for message in view for call in message.calls}
    pieced: list[Event] = []
    for message in view:
        if call := calls.get(message.call_id):
            pieced.append(ToolCall(call.id, call.name, call.arguments))
            pieced.append(ToolResult(call.id, call.name, message.content, message.failed))
    answer = next((message.content for message in reversed(view) if message.reply()), "")
    return [*pieced, Text(answer), Done("answered" if answer else "interrupted", answer)]
