"""Output for `agent run`: the answer on stdout and the rest on stderr, or events as JSON Lines."""

import asyncio
import json
import re
import sys
from dataclasses import asdict, replace
from decimal import Decimal
from typing import TextIO, TypeVar

from agent_cli.core import events
from agent_cli.core.messages import Json
from agent_cli.core.text import plain
from agent_cli.ui.screen import Screen
from agent_cli.workspace.redactor import Redactor, names_secret
from agent_cli.workspace.secrets import is_secret

Shown = TypeVar("Shown", events.ToolResult, events.Notice, events.Question)


def print_json(file: TextIO, event: events.Event | events.Question, **extra: object) -> None:
    kind = re.sub(r"(?<=.)(?=[A-Z])", "_", type(event).__name__).lower()
    print(json.dumps({"type": kind, **asdict(event), **extra}, default=_cell), file=file, flush=True)


def _cell(value: object) -> float | str:
    return float(value) if isinstance(value, Decimal) else str(value)


class Masking:
    """What a run prints ends up in logs, so only the model's own words may hold a secret."""

    def __init__(self, emit: events.Emit) -> None:
        self._emit, self._redactor = emit, Redactor()
        self._whole, self._unfinished = False, ""

    def __call__(self, event: events.Event) -> None:
        if isinstance(event, events.ToolOutput):  # by whole lines, or a secret could come in halves
            lines, end, self._unfinished = (self._unfinished + event.text).rpartition("\n")
            self._output(lines + end)
            return
        self._output(self._unfinished)
        self._unfinished = ""
        if isinstance(event, events.ToolCall):
            self._whole = names_secret(event.arguments)
            event = replace(event, arguments=self._redactor.data(event.arguments))
        elif isinstance(event, events.ToolResult):
            event = self._masked(event, "content" if self._whole else "")
        elif isinstance(event, events.Notice):
            event = self._masked(event)
        self._emit(event)

    def question(self, question: events.Question) -> events.Question:
        # `always` names the file itself, where the call may have named a link to it.
        self._whole |= question.kind != "command" and is_secret(question.always.partition(" ")[2])
        return self._masked(question, "preview" if self._whole and question.kind in ("diff", "table") else "")

    def _output(self, text: str) -> None:
        if text:
            self._emit(events.ToolOutput(self._redactor.text(text, whole=self._whole)))

    def _masked(self, item: Shown, whole: str = "") -> Shown:
        """`whole` names the field that holds lines of a file that is a secret by name."""
        texts = {name: value for name, value in vars(item).items() if isinstance(value, str)}
        changes: Json = {name: self._redactor.text(text, whole=name == whole) for name, text in texts.items()}
        return replace(item, **changes)


class Patience:
    """Says on stderr what a run is waiting for, where no terminal shows a spinner."""

    def __init__(self, emit: events.Emit, every: float = 30) -> None:
        self._emit, self._every, self._activity = emit, every, ""
        self._timer: asyncio.TimerHandle | None = None

    def __call__(self, event: events.Event) -> None:
        self._emit(event)
        if isinstance(event, events.Waiting):
            self._activity = event.activity
        elif isinstance(event, events.ToolCall):
            self._activity = f"running {event.name}"
        elif not isinstance(event, events.Text | events.Thinking | events.ToolOutput):
            return
        self._wait(self._every)

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _wait(self, total: float) -> None:
        self.close()
        if not sys.stderr.isatty():
            self._timer = asyncio.get_running_loop().call_later(self._every, self._remind, total)

    def _remind(self, total: float) -> None:
        print(plain(f"Nothing for {total:g} s: still {self._activity}."), file=sys.stderr, flush=True)
        self._wait(total + self._every)


class Headless:
    """Only the last reply is the answer, so text waits unless someone is watching it come."""

    def __init__(self, *, streams: bool) -> None:
        self.screen, self.streams = Screen(sys.stderr), streams
        self._said: list[str] = []

    def __call__(self, event: events.Event) -> None:
        if isinstance(event, events.Text) and not self.streams:
            self._said.append(event.text)
            return
        answered = isinstance(event, events.Done) and event.status == "answered"
        if self._said and not isinstance(event, events.Usage | events.Sources | events.Progress):
            if not answered:
                self.screen.say("".join(self._said).strip(), "dim")
            self._said.clear()
        self.screen(event)
