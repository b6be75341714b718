"""Shows each tool call as one line, with a command's output under it, and keeps all output to unfold."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from rich.console import Console
from rich.text import Text

from agent_cli.core.events import ToolCall, ToolResult
from agent_cli.core.text import count, label, plain
from agent_cli.ui import wording

_HEAD, _TAIL = 30, 6  # the lines of a command that show unless it is unfolded
_KEPT_STEPS, _KEPT_LINES = 50, 2000


@dataclass
class Steps:
    console: Console
    show: Callable[[Text], None]
    say: Callable[[str, str, int], None]
    folds: bool = False
    """Whether someone is there to unfold what is left out."""
    shown: bool = False
    """Whether a question or a table has shown the running step."""
    open_line: str = ""
    _call: ToolCall | None = None
    _count: int = 0
    _lines: deque[str] = field(default_factory=lambda: deque(maxlen=_KEPT_LINES))
    _past: deque[tuple[str, str]] = field(default_factory=lambda: deque(maxlen=_KEPT_STEPS))
    _unfolded: int = 0

    def begin(self, call: ToolCall | None) -> None:
        self._call, self._count, self._unfolded, self.shown = call, 0, 0, False
        self._lines.clear()

    def forget(self) -> None:
        self._past.clear()

    def output(self, text: str) -> None:
        self._announce()
        *lines, self.open_line = (self.open_line + text).replace("\r\n", "\n").replace("\r", "\n").split("\n")
        self._print(lines[: max(_HEAD - self._count, 0)] if self._call and self.folds else lines)
        self._count += len(lines)
        self._lines += lines

    def end_line(self) -> None:
        if self.open_line:
            self.output("\n")

    def end(self, result: ToolResult) -> None:
        call = self._call or ToolCall(result.id, result.name, {})
        if self.folds and (hidden := self._count - _HEAD) > 0:
            if hidden > _TAIL:
                self.say(f"  … {count(hidden - _TAIL, 'more line')} (Ctrl-O)", "cyan", 2)
            self._print([*self._lines][-min(hidden, _TAIL) :])
        ran = self._count or (result.name == "run_command" and result.summary and not result.declined)
        line = wording.done(call, None if ran else result, self.console.width)
        if ran:
            self._announce()
            if result.summary:
                self.say(f"  {result.summary}", "red" if result.failed else "dim", 2)
        elif not (self.folds if result.declined else self.shown and not result.failed):
            self.say(f"● {label(line)}", "red" if result.failed else "", 2)
        self._past.append((line, "\n".join(self._lines) if self._count else result.content))
        self.begin(None)

    def unfold(self) -> None:
        """Show the last step's full output, and each further time that of the step before."""
        if self._unfolded >= len(self._past):
            self.say("There is no earlier step." if self._past else "There is no step to show yet.", "dim", 0)
            self._unfolded = 0
            return
        self._unfolded += 1
        line, output = self._past[-self._unfolded]
        self.say(f"● {label(line)}", "bold", 2)
        self.show(Text("\n".join(f"  │ {row}" for row in plain(output).rstrip().split("\n"))))

    def _announce(self) -> None:
        if self._call and not self.shown:
            self.say(f"● {label(wording.done(self._call, None, self.console.width))}", "", 2)
            self.shown = True

    def _print(self, lines: list[str]) -> None:
        if lines:
            self.show(Text(plain("\n".join(f"  {line}" for line in lines)), "dim"))
