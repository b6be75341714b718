"""Reads one streamed reply: shows it as it comes, and works out what it amounts to."""

import re
from collections.abc import Mapping
from contextlib import aclosing

from agent_cli.core.events import Emit, Event, Text, Thinking, Usage
from agent_cli.core.messages import Call, Message
from agent_cli.core.model import Backend, Request
from agent_cli.core.sieve import Sieve

_PROSE_RUT, _RUT = 800, 3000  # characters of exact repetition that no real answer has
# A constrained model can go on writing white space after its JSON.
_AFTER_JSON = ("}\n\n\n", "]\n\n\n", " " * 60, "\n" * 8, "\t" * 20)


def usage_only(emit: Emit) -> Emit:
    """For a reply that the program reads and the user does not."""

    def show(event: Event) -> None:
        if isinstance(event, Usage):
            emit(event)

    return show


class Reply:
    def __init__(self, emit: Emit, tool_names: list[str]) -> None:
        self._raw = ""
        self.calls: list[Call] = []
        self.usage = Usage()
        self.end = ""
        """One of stop, length and repetition, or empty when the stream broke off."""
        self.unclear = False
        self.odds: Mapping[str, float] = {}
        """The likeliest first tokens, if the request asked and the server tells."""
        self.sureness: list[float] = []
        """If so, for each character, the odds of the likeliest token there."""
        self._said: list[str] = []
        self._thought: list[str] = []
        self._emit, self._names = emit, tool_names
        self._sieve = Sieve(tool_names)
        self._inline = ""  # content that may still turn out to be a <think> tag
        self._phase = "start"
        self._recent = self._fresh = ""
        self._continues = False

    @property
    def text(self) -> str:
        return "".join(self._said)

    @property
    def thinking(self) -> str:
        return "".join(self._thought)

    async def read(self, backend: Backend, request: Request) -> "Reply":
        self._continues = bool(request.opening)  # then its first spaces are indentation
        try:
            async with aclosing(backend.chat(request)) as stream:
                async for chunk in stream:
                    self._think(chunk.thinking)
                    self._content(chunk.text)
                    self.calls += chunk.calls
                    self.odds = self.odds or chunk.odds or {}
                    if request.odds:
                        self.sureness += [max((chunk.odds or {}).values(), default=1)] * len(chunk.text)
                    self.end, self.usage = chunk.end or self.end, chunk.usage or self.usage
                    if self._in_a_rut(chunk.thinking + chunk.text):
                        self.end = "repetition"
                        break
                    if request.schema and not chunk.end:
                        self._raw += chunk.text
                        self.usage = Usage(reply_tokens=self.usage.reply_tokens + 1)
                        if self._raw.endswith(_AFTER_JSON):
                            self.end = "stop"
                            break
        finally:
            self._settle(request)
            self._emit(self.usage)
        return self

    def message(self) -> Message:
        return Message("assistant", self.text.rstrip(), self.thinking, tuple(self.calls))

    def _settle(self, request: Request) -> None:
        def quoted(text: str) -> bool:
            return any(
                text in m.content for m in request.messages if m.role in ("user", "tool") and not m.failed
            )

        if self._phase == "thinking":
            self._think(self._inline)
        else:
            self._say(self._sieve.feed(self._inline))
        complete = self.end == "stop"
        sifted = self._sieve.finish(complete=complete, quoted=quoted)
        self._say(sifted.text)
        self.calls, self.unclear = self.calls or sifted.calls, sifted.unclear
        if complete and not self.calls and not self.text:
            sieve = Sieve(self._names)
            sieve.feed(self.thinking[max(self.thinking.rfind("<tool_call>"), 0) :])
            self.calls = [
                c for c in sieve.finish(complete=True, quoted=quoted).calls if c.name in self._names
            ]
        if not complete:
            self.calls = []
        if self.end == "repetition":
            self._said, self._thought = [_without_rut(self.text)], []

    def _content(self, text: str) -> None:
        """Servers without a parser for the model leave its thinking at the start of the content."""
        if self._phase != "answer":
            text, self._inline = self._inline + text, ""
        if self._phase == "start":
            if "<think>".startswith(text.lstrip()):
                self._inline = text
                return
            self._phase = "thinking" if text.lstrip().startswith("<think>") else "answer"
            text = text.lstrip().removeprefix("<think>") if self._phase == "thinking" else text
        if self._phase == "thinking":
            thought, closer, text = text.partition("</think>")
            if closer:
                self._phase = "answer"
            else:
                thought, self._inline = thought[:-7], thought[-7:]
            self._think(thought)
        self._say(self._sieve.feed(text))

    def _say(self, text: str) -> None:
        if text := text if self._said or self._continues else text.lstrip():
            self._said.append(text)
            self._emit(Text(text))

    def _think(self, text: str) -> None:
        if text := text if self._thought else text.lstrip():
            self._thought.append(text)
            self._emit(Thinking(text))

    def _in_a_rut(self, text: str) -> bool:
        self._fresh += text
        if len(self._fresh) < 100:
            return False
        self._recent, self._fresh = (self._recent + self._fresh)[-_RUT:], ""
        return _rut(self._recent) > 0


def _rut(text: str) -> int:
    """The length of what `text` ends by repeating, else 0. Rows of data may go on for longer than prose."""
    for length in (_PROSE_RUT, _RUT):
        tail = text[-length:]
        shift = tail.find(tail[: length * 3 // 4], 1) if len(tail) == length else 0
        if (
            shift > 0
            and tail[shift:] == tail[:-shift]
            and (length == _RUT or re.fullmatch(r"[^\n]*[a-z] [a-z][^\n]*", tail[: 2 * shift]))
        ):
            return shift
    return 0


def _without_rut(text: str) -> str:
    period, end = _rut(text), len(text)
    while period and end > period and text[end - 1] == text[end - 1 - period]:
        end -= 1
    return text[:end]
