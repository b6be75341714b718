"""Shows the loop's events in normal scrollback, with one live row at the bottom."""

import asyncio
import textwrap
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import replace
from typing import TextIO

from rich.console import Console, RenderableType
from rich.segment import Segment
from rich.style import Style
from rich.text import Text

from agent_cli.core import events
from agent_cli.core.pace import in_words, time_left
from agent_cli.core.rows import Rows
from agent_cli.core.text import label, one_line, plain, some
from agent_cli.ui import liverow, wording
from agent_cli.ui.markdown import MarkdownStream
from agent_cli.ui.rows import render
from agent_cli.ui.steps import Steps

_FRAME = 0.05
_CLEAR_ROW = "\r\x1b[K"


class Screen:
    def __init__(self, file: TextIO) -> None:
        self.console = Console(file=file, markup=False, emoji=False, highlight=False)
        self.hide_thinking = False
        self.speed = 0.0
        self.above: Callable[[], AbstractContextManager[None]] = nullcontext
        self.typed: Callable[[], str] = str
        self.steps = Steps(self.console, self.show, self.say)
        self._expected = 0.0
        self._file, self._live = file, file.isatty() and not self.console.is_dumb_terminal
        self._stream: MarkdownStream | None = None
        self._activity, self._since = "", 0.0
        self._progress: events.Progress | None = None  # of long work, shown in place of each step's activity
        self._drawn = ""
        self._timer: asyncio.TimerHandle | None = None
        self._last_frame = self._last_token = 0.0

    def show(self, renderable: RenderableType) -> None:
        # The terminal wraps text itself, so that copying a line of code gives the original.
        if isinstance(renderable, Text):
            segments = Segment.apply_style(
                renderable.render(self.console, "\n"),
                self.console.get_style(renderable.style) if not renderable.spans else None,
            )
        else:
            segments = self.console.render(renderable)
        if self.console.no_color:
            segments = Segment.remove_color(segments)
        text = "".join(style.render(part) if style and self._live else part for part, style, _ in segments)
        with self.above():
            self._write(_CLEAR_ROW * bool(self._drawn) + text)
        self._drawn = ""

    def say(self, text: str, style: str = "", hang: int = 0) -> None:
        """Wrapped between words on a terminal, with later rows indented by `hang`."""
        lines = plain(text).split("\n")
        if self._live:
            wrapper = textwrap.TextWrapper(
                max(self.console.width - 1, 20),
                subsequent_indent=" " * hang,
                break_long_words=False,
                break_on_hyphens=False,
            )
            lines = [wrapper.fill(line) if len(line) > wrapper.width else line for line in lines]
        self.show(Text("\n".join(lines), style))

    def __call__(self, event: events.Event) -> None:
        match event:
            case events.Text(text):
                self._feed(text, "")
            case events.Thinking() if self.hide_thinking:
                self._activity = "thinking"
            case events.Thinking(text):
                self._feed(text, "dim")
            case events.Waiting(activity, seconds):
                self._activity, self._expected, self._since = activity, seconds, time.monotonic()
            case events.Usage():
                self.settle()
                if event.reply_seconds and event.reply_tokens > 1:
                    self.speed = event.reply_tokens / event.reply_seconds
            case events.ToolCall():
                self.settle()
                self.steps.begin(event)
                self._activity = label(one_line(wording.doing(event), self.console.width // 2))
                self._expected, self._since = 0, time.monotonic()
            case events.ToolOutput(text):
                self.steps.output(text)
            case events.ToolResult():
                self.settle()
                self.steps.end(event)
            case Rows():
                self.show(render(event))
                self.steps.shown = True
            case events.Working(_, title):
                self.settle()
                self.say(f"{title}…", "dim")
            case events.Progress():
                self._progress = event if event.done < event.total else None
                self._activity, self._since = self._activity or "working", time.monotonic()
            case events.Sources():
                self._sources(event)
            case events.Notice(text):
                self.say(text, "yellow")
            case events.Afterwards(text):
                self.say(label(text), "green")
            case events.Done():
                self._done(event)
        self.refresh()

    def refresh(self) -> None:
        self._schedule(max(self._last_frame + _FRAME - time.monotonic(), 0))

    def settle(self) -> None:
        """Finish what is open, and clear the live row."""
        if self._stream:
            self._stream.close()
        self.steps.end_line()
        self._stream, self._activity = None, ""
        self._draw("")

    def _feed(self, text: str, style: str) -> None:
        if self._stream and self._stream.style != style:
            self._stream.close()
            self._stream = None
        self._stream = self._stream or MarkdownStream(self.console, self.show, style)
        self._stream.feed(plain(text))
        self._last_token = time.monotonic()

    def _sources(self, sources: events.Sources) -> None:
        self.settle()
        for quote in sources.quotes:
            link = Style(link=quote.link, color="cyan")
            self.show(Text.assemble(("Source: ", "dim"), (label(f"{quote.file}, {quote.place}"), link)))
            self.say(f"  “{quote.text}”", "dim", 3)
        if sources.coverage:
            self.say(sources.coverage, "dim")

    def _done(self, done: events.Done) -> None:
        self.settle()
        if self._progress:
            self.say(f"Stopped while {in_words(replace(self._progress, seconds_left=None))}.", "yellow")
        self._progress = None
        self.steps.begin(None)
        if done.status != "answered":
            self.say(done.error or "Interrupted.", "red" if done.error else "yellow")
        for kind in ("created", "changed", "deleted"):
            if paths := [*map(label, done.paths(kind))]:
                self.say(f"{kind.capitalize()}: {some(paths, 10)}", "green")
        if unknown := [*map(label, done.paths("unknown"))]:
            self.say(f"Not checked for changes: {', '.join(unknown)}", "yellow")
        if done.changes == []:
            self.say("No files changed.", "dim")

    def _schedule(self, delay: float) -> None:
        if self._live and (not self._timer or self._timer.when() > time.monotonic() + delay + _FRAME):
            if self._timer:
                self._timer.cancel()
            self._timer = asyncio.get_running_loop().call_later(delay, self._frame)

    def _frame(self) -> None:
        self._timer, self._last_frame = None, (now := time.monotonic())
        row, dim = (
            (self._stream.tail, bool(self._stream.style))
            if self._stream
            else (plain(self.steps.open_line), True)
        )
        # A server sends nothing while the model writes a call, which can take minutes.
        if self._activity and (now - self._last_token > 2 if self._stream else now - self._since > 0.2):
            row, dim = f"{row} {liverow.spinner()} {self._doing(now - self._since)}".lstrip(), True
        if self._stream:
            self._stream.width = self.console.width
        self._draw(liverow.row(row, label(self.typed()), self.console.width - 1, dim=dim))
        if self._activity:
            self._schedule(liverow.SPIN)

    def _doing(self, seconds: float) -> str:
        if progress := self._progress:
            return f"{liverow.bar(progress.done / progress.total)} {in_words(progress)}"
        if not self._stream and self._expected > max(liverow.LONG_WAIT, seconds):
            left = time_left(self._expected - seconds)
            return (
                f"{liverow.bar(seconds / self._expected)} the model is reading{f', {left}' if left else ''}"
            )
        return f"{self._activity} {seconds:.0f} s"

    def _draw(self, row: str) -> None:
        if row != self._drawn:
            self._write(
                row[len(self._drawn) :] if self._drawn and row.startswith(self._drawn) else _CLEAR_ROW + row
            )
            self._drawn = row

    def _write(self, text: str) -> None:
        with suppress(OSError):  # a closed terminal must not stop the turn from being saved
            self._file.write(text)
            self._file.flush()
