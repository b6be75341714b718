"""Builds requests that fit the model's window: counting, dropping old output, summarising."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from agent_cli.core import prompts
from agent_cli.core.dispatch import Dispatcher
from agent_cli.core.errors import AgentError, BadCall, Overflow
from agent_cli.core.events import Emit, Notice, Waiting
from agent_cli.core.messages import History, Message, trimmed
from agent_cli.core.model import Backend, Model, Request
from agent_cli.core.reading_time import ReadingTime
from agent_cli.core.reply import Reply
from agent_cli.core.text import clip, one_line

_BYTES_PER_TOKEN = 3.4
_IMAGE_TOKENS = 1000


def estimate(text: str) -> int:
    return round((len(text) if text.isascii() else len(text.encode(errors="replace"))) / _BYTES_PER_TOKEN)


def _cost(message: Message) -> int:
    if message.own:
        return 0
    text = message.content + message.thinking + "".join(call.as_json() for call in message.calls)
    return 8 + estimate(text) + _IMAGE_TOKENS * len(message.images)


@dataclass
class Window:
    backend: Backend
    model: Model
    system: str
    history: History
    dispatcher: Dispatcher
    emit: Emit
    max_page: int
    think: bool = False
    scale: float = 1.0
    """The server's count over our estimate, from the last request."""
    reading: ReadingTime = field(default_factory=ReadingTime)

    async def read(self, reply: Reply, request: Request, activity: str = "") -> Reply:
        seconds, unread = self.reading.expect(request)
        if activity:
            self.emit(Waiting(activity, round(seconds, 1)))
        await reply.read(self.backend, request)
        self.reading.learn(request, unread, reply.usage.prompt_seconds)
        return reply

    @property
    def limit(self) -> int:
        """The most that a prompt may take: the rest is for the reply."""
        return self.model.window - min(self.model.window // 4, 8192)

    def chars(self, share: float) -> int:
        """How much text takes this share of the limit, at the density of logs and code."""
        return int(self.limit * share * 2.5)

    def page(self, results: int = 1) -> int:
        """The most characters for each of this many tool results."""
        return max(min(self.max_page, self.chars(min(0.3, 0.45 / results))), 200)

    def result_limit(self, results: int = 1) -> int:
        """With slack for the lines that a tool adds to a full page."""
        return self.page(results) + 300

    def request(self, messages: Sequence[Message] | None = None) -> Request:
        messages = prompts.without_own_calls(self.history.view if messages is None else messages)
        if not self.model.vision:
            messages = [replace(m, images=()) if m.images else m for m in messages]
        tools, think = self.dispatcher.offered, self.think and self.model.thinking
        if self.model.native_tools:
            return Request(self.model, self.system, messages, [tool.spec() for tool in tools], think)
        system = self.system + (prompts.text_protocol(tools) if tools else "")
        return Request(self.model, system, [*map(prompts.as_text, messages)], think=think)

    def breakdown(self, messages: Sequence[Message] | None = None) -> dict[str, int]:
        messages = self.history.view if messages is None else messages
        parts = {
            "system prompt": 30 + estimate(self.system),
            "tools": sum(estimate(json.dumps(tool.spec()["function"])) for tool in self.dispatcher.offered),
            "conversation": sum(_cost(m) for m in messages if m.role != "tool"),
            "tool output": sum(_cost(m) for m in messages if m.role == "tool"),
        }
        return {name: round(tokens * self.scale) for name, tokens in parts.items()}

    def used(self, messages: Sequence[Message] | None = None) -> int:
        return sum(self.breakdown(messages).values())

    def calibrate(self, prompt_tokens: int) -> None:
        if prompt_tokens:
            self.scale = min(max(self.scale * prompt_tokens / self.used(), 0.5), 4)

    async def overflowed(self) -> None:
        """The server refused what seemed to fit. Its next count corrects the estimate fully."""
        self.scale *= 1.25
        await self._make_room(min(self.used(), self.limit))

    async def fit(self) -> None:
        if self.used() > self.limit:
            await self._make_room(self.limit)

    async def _make_room(self, full: int) -> None:
        view, floor = self.history.view, self.used([])
        request = [m for m in view if m.role == "user"][-1:]
        if self.used(request) > self.limit:
            raise AgentError(
                f"The system prompt, the tools and your message do not fit a window of {self.model.window:,} "
                "tokens. Start with a larger --context, or switch tools off with /tools."
            )
        # Each cut makes the model read everything again, so it must free a lot.
        latest = max((i for i, m in enumerate(view) if m.role in ("assistant", "user")), default=0)
        if self.used(trimmed(view, latest)) <= floor + (full - floor) * 0.45:
            self.history.add(Message("trim", count=latest))
            self.emit(Notice("The window was full: old tool output was dropped."))
        else:
            await self.summarise(keep=(full - floor) // 4, required=True)

    async def summarise(self, keep: int, *, required: bool = False) -> None:
        """Replace all but about the last `keep` tokens by a summary."""
        view, before = self.history.view, self.used()
        cut = self._cut(keep)
        summary = await self._summary(view[:cut])
        if not summary and not required:
            raise AgentError("The model wrote no summary. The conversation is as it was.")
        # A small model's summary misses things, so the user's own words go along.
        asked = [f"- {one_line(m.content, 300)}" for m in self.history.entries if m.role == "user"][:-1]
        text = f"Summary of the conversation so far:\n{summary or '(none)'}"
        if asked:
            text += "\n\nThe user's earlier messages:\n" + clip("\n".join(asked), self.chars(0.1))
        self.history.add(Message("summary", text, count=cut))
        how = "summarised" if summary else "reduced to your own words, as the model gave no summary"
        self.emit(Notice(f"Older messages were {how}: {before:,} → {self.used():,} tokens."))

    def _cut(self, keep: int) -> int:
        view = self.history.view
        cut, tokens = len(view), 0.0
        for index in range(len(view) - 1, 0, -1):
            tokens += _cost(view[index]) * self.scale
            # The newest results get extra room: the model has not read them yet.
            if tokens > (keep if cut < len(view) else 2.5 * keep):
                break
            if view[index].role != "tool":
                cut = index
        return cut

    async def _summary(self, old: list[Message]) -> str:
        tokens = min(self.limit // 8, 600)
        ask = Message("note", prompts.SUMMARISE.format(words=tokens // 2))
        # Untouched messages are still in the server's cache, so they are tried first.
        for messages in (old, trimmed(old, len(old))):
            if self.used([*messages, ask]) + tokens <= self.model.window:
                request = replace(self.request([*messages, ask]), think=False, max_tokens=tokens)
                try:
                    reply = await self.read(Reply(lambda _: None, []), request, "summarising")
                except (Overflow, BadCall):
                    continue
                return clip(reply.text.strip(), tokens * 5) if reply.end else ""
        return ""
