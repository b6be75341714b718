"""Splits streamed content into prose to show and calls to run, however it is chunked."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from agent_cli.core import mend
from agent_cli.core.callshapes import TAGS, read_calls
from agent_cli.core.messages import Call

_LINE_WORDS = ("call:", "functools[", "tool_code =", "commentary to=", "Action:")
_LOOK = 80  # how much text decides whether a call starts here
_STOPS = re.compile(r"[<\[{`\n]")
_EXAMPLE = re.compile(r"(?i)example|format|looks? like|e\.g\.|would|contain|says|voorbeeld|bevat")


@dataclass
class Sifted:
    text: str = ""
    """Held text that proved to be prose."""
    calls: list[Call] = field(default_factory=list)
    unclear: bool = False
    """A call may have been meant, but none can be run."""


class Sieve:
    def __init__(self, names: list[str]) -> None:
        self._names = names
        self._words = (*_LINE_WORDS, *(f"{name}(" for name in names))
        any_name = "(?:functions\\.)?(?:" + "|".join(map(re.escape, names)) + ")"
        self._opener = re.compile(
            r"(?:```(?:json|xml|python|tool_code|tool_call)?\s*|Action:\s*|functools|tool_code =\s*)?"
            rf"(?:\[?\s*\{{\s*[\"'](?:name[\"']\s*:\s*[\"'](?:{any_name}|[\w.]+\",\s*\"arguments\")"
            r"|type\":\s*\"function\"|function\":|arguments\":)"
            rf"|(?:\[|call:|commentary to=)?{any_name}(?:\(\s*(?:\w+\s*=|\))|\{{|\s+(?:json|<|\{{|Action))"
            r"|<tool_call>|<function=)"
        )
        self._pending = ""
        self._held: list[str] = []
        self._line = ""  # the shown part of the current line
        self._lead_in = ""  # the last shown line with words in it
        self._fenced = self._holding = False

    def feed(self, text: str, *, last: bool = False) -> str:
        """Take the next piece and return what is now sure to be prose."""
        if not self._names:
            return text
        if self._holding:
            self._held.append(text)
            return ""
        self._pending += text
        pending, position = self._pending, 0
        while position < len(pending) and not self._holding:
            ahead = pending[position : position + _LOOK]
            if self._suspect(ahead):
                self._holding = ahead.startswith(TAGS) or bool(self._opener.match(ahead))
                if self._holding or (len(ahead) < _LOOK and not last):
                    break
            step = position + 1
            if pending[position] != "\n" and not pending[position].isspace():
                step = stop.start() if (stop := _STOPS.search(pending, step)) else len(pending)
            self._passed(pending[position:step])
            position = step
        if position:
            self._pending = pending[position:]
        return pending[:position]

    def finish(self, *, complete: bool, quoted: Callable[[str], bool]) -> Sifted:
        """Settle what was held. `quoted` tells whether text came from the user or a tool."""
        prose = self.feed("", last=True)
        held = self._pending + "".join(self._held)
        if not self._holding:
            return Sifted(prose)
        if not complete:
            return Sifted(prose, unclear=True)
        calls, end = read_calls(held)
        if not calls:
            return Sifted(prose + held, unclear=held.startswith(("<tool_call>", "<function=", "{")))
        if quoted(re.sub(r"^```\w*|```$", "", held[:end].strip()).strip()):
            return Sifted(prose + held)
        if not held.startswith(TAGS):
            if not all(mend.tool_name(call.name, self._names) for call in calls):
                return Sifted(prose + held, unclear=not self._lead_in and not held[end:].strip())
            lead_in = self._line.strip() or self._lead_in
            embedded = held.startswith("`") or self._line.strip()
            if _EXAMPLE.search(lead_in) or (lead_in and embedded and held[end:].strip()):
                return Sifted(prose + held, unclear=bool(re.match(r"\W*(Step )?\d", lead_in)))
        return Sifted(prose, calls)

    def _suspect(self, ahead: str) -> bool:
        if self._fenced or (self._line.strip() and ahead[0] not in "<[{"):
            return False
        if self._line.count("`") % 2 or self._line.lstrip().startswith((">", "`" * 3)):
            return False
        openers: tuple[str, ...] = (*TAGS, '{"', "{'")
        if not self._line.strip():
            openers += (*self._words, "```", "{", "[")
        return any(ahead.startswith(o) or o.startswith(ahead) for o in openers if o[0] == ahead[0])

    def _passed(self, text: str) -> None:
        if text != "\n":
            self._line += text
            if len(self._line) > 2000:  # only its start and whether a code span is open matter
                self._line = self._line[:100] + "`" * (self._line.count("`", 100) % 2)
            return
        if self._line.lstrip().startswith(("```", "~~~")):
            self._fenced = not self._fenced
        self._lead_in = self._line.strip() or self._lead_in
        self._line = ""
