"""Shows the loop's events in normal scrollback, with one live row at the bottom."""

import asyncio
import textwrap
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import TextIO

from rich.cells import cell_len
from rich.console import Console, RenderableType
from rich.segment import Segment
from rich.style import Style
from rich.text import Text

from agent_cli.core import events
from agent_cli.core.messages import Json
from agent_cli.core.pace import in_words
from agent_cli.core.rows import Rows
from agent_cli.core.text import count, one_line, plain, some, visible
from agent_cli.ui.markdown import MarkdownStream
from agent_cli.ui.rows import render

_SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏"
_FRAME = 0.05
_SPIN = 0.25
_CLEAR_ROW = "\r\x1b[K"


class Screen:
    def __init__(self, file: TextIO) -> None:
        self.console = Console(file=file, markup=False, emoji=False, highlight=False)
        self.hide_thinking = False
        self.speed = 0.0
        self.above: Callable[[], AbstractContextManager[None]] = nullcontext
        self._file, self._live = file, file.isatty() and not self.console.is_dumb_terminal
        self._stream: MarkdownStream | None = None
        self._activity, self._since = "", 0.0
        self._progress = ""  # of long work, shown in place of each step's activity
        self._output: str | None = None  # the open line of a command's output
        self._drawn = ""
        self._rows_shown = False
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

    def markdown(self, text: str) -> None:
        self._feed(text, "")
        self.settle()

    def __call__(self, event: events.Event) -> None:
        match event:
            case events.Text(text):
                self._feed(text, "")
            case events.Thinking() if self.hide_thinking:
                self._activity = "thinking"
            case events.Thinking(text):
                self._feed(text, "dim")
            case events.Waiting(activity):
                self._activity, self._since = activity, time.monotonic()
            case events.Usage():
                self.settle()
                if event.reply_seconds and event.reply_tokens > 1:
                    self.speed = event.reply_tokens / event.reply_seconds
            case events.ToolCall(_, name, arguments):
                self.show(
                    Text.assemble(("● ", "cyan"), describe_call(name, arguments, self.console.width - 3))
                )
                self._activity, self._since = "working", time.monotonic()
            case events.ToolOutput(text):
                *lines, self._output = (
                    ((self._output or "") + text).replace("\r\n", "\n").replace("\r", "\n").split("\n")
                )
                if lines:
                    self.show(Text(plain("\n".join(f"  {line}" for line in lines)), "dim"))
            case events.ToolResult():
                self._result(event)
            case Rows():
                self.show(render(event))
                self._rows_shown = True
            case events.Working(_, title):
                self.settle()
                self.say(f"{title}…", "dim")
            case events.Progress():
                self._progress = in_words(event) if event.done < event.total else ""
                self._activity, self._since = self._activity or "working", time.monotonic()
            case events.Sources():
                self._sources(event)
            case events.Notice(text):
                self.say(text, "yellow")
            case events.Done():
                self._done(event)
        self._schedule(max(self._last_frame + _FRAME - time.monotonic(), 0))

    def settle(self) -> None:
        """Finish what is open, and clear the live row."""
        if self._stream:
            self._stream.close()
        if self._output:
            self.say(f"  {self._output}", "dim")
        self._stream, self._activity, self._output = None, "", None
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

    def _result(self, result: events.ToolResult) -> None:
        streamed = self._output is not None
        self.settle()
        lines = result.content.splitlines() or [""]
        if self._rows_shown:
            lines, self._rows_shown = [], False
        elif streamed:
            lines = [line for line in lines[-4:] if line.startswith("[") and line.endswith(".]")]
        elif result.failed or result.name != "read_file":
            lines = [lines[0].rstrip(":"), *(line for line in lines[1:][-2:] if line.startswith("Warning:"))]
        elif len(lines) > 1:
            lines = [
                lines[-1][1:].partition(".")[0]
                if lines[-1].startswith("[Lines ")
                else count(len(lines), "line")
            ]
        for line in lines:
            self.say(
                f"  {one_line(line, 300 if result.failed else max(self.console.width - 4, 10))}",
                "red" if result.failed else "dim",
                2,
            )

    def _done(self, done: events.Done) -> None:
        if self._progress:
            self.say(f"Stopped while {self._progress.partition(', about')[0]}.", "yellow")
        self._progress = ""
        self.settle()
        if done.status != "answered":
            self.say(done.error or "Interrupted.", "red" if done.error else "yellow")
        for kind in ("created", "changed", "deleted"):
            if paths := [label(change.path) for change in done.changes or () if change.kind == kind]:
                self.say(f"{kind.capitalize()}: {some(paths, 10)}", "green")
        if unknown := [label(change.path) for change in done.changes or () if change.kind == "unknown"]:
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
            else (plain(self._output or ""), True)
        )
        # A server sends nothing while the model writes a call, which can take minutes.
        if self._activity and (now - self._last_token > 2 if self._stream else now - self._since > 0.2):
            doing = self._progress or f"{self._activity} {now - self._since:.0f} s"
            row, dim = (
                (f"{row} {_SPINNER[int(now / _SPIN) % 10]} {doing}").lstrip(),
                True,
            )
        width = self.console.width - 1
        if self._stream:
            self._stream.width = width + 1
        row = row[-width:].expandtabs(4)
        while cell_len(row) > width:
            row = row[1:]
        self._draw(f"\x1b[2m{row}\x1b[0m" if row and dim else row)
        if self._activity:
            self._schedule(_SPIN)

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


def label(text: str) -> str:
    return visible(text).replace("\n", "\\n").replace("\t", "\\t")


def describe_call(name: str, arguments: Json, width: int) -> str:
    shown = (
        str(value)
        for key, value in arguments.items()
        if key not in ("content", "old_text", "new_text", "files")
    )
    return label(one_line(" ".join([name, *shown]), max(width, 20)))
