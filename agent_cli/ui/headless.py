"""Output for `agent run`: the answer on stdout and the rest on stderr, or events as JSON Lines."""

import json
import re
import sys
from dataclasses import asdict
from typing import TextIO

from agent_cli.core import events
from agent_cli.ui.screen import Screen


def print_json(file: TextIO, event: events.Event | events.Question, **extra: object) -> None:
    kind = re.sub(r"(?<=.)(?=[A-Z])", "_", type(event).__name__).lower()
    print(json.dumps({"type": kind, **asdict(event), **extra}), file=file, flush=True)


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
        if self._said and not isinstance(event, events.Usage):
            if not answered:
                self.screen.say("".join(self._said).strip(), "dim")
            self._said.clear()
        self.screen(event)
