"""Streams Markdown row by row. A finished row is printed once, and only the open row is redrawn.

The dialect is small on purpose: underscores, backslashes, HTML and links stay as written, since in
an agent's answers they are far more often code than markup.
"""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from rich.console import Console, RenderableType
from rich.text import Text

if TYPE_CHECKING:
    from agent_cli.ui.highlight import Highlighter

_INLINE = re.compile(
    r"(?P<ticks>`+)(?P<code>.+?)(?P=ticks)"
    r"|(?<![\w*/])\*\*(?P<bold>[^\s*/](?:.*?[^\s*])?)\*\*(?![\w*])"
    r"|(?<![^\s(])\*(?P<italic>\w(?:[^*]*?[\w.!?])?)\*(?![^\s.,;:!?)])"
)
_OPEN = re.compile(r"`|(?<![^\s(])\*+[^\s*]")
_FENCE = re.compile(r"( *)(`{3,}|~{3,})\s*([^`\s]*)[^`]*$")
_LEAD = re.compile(r"( *)(?:(#{1,6}) +|([-*+]) +|(\d+[.)] +)|(>) )?")
_RULE_ROW = re.compile(r"\s*\|?(\s*:?-+:?\s*\|)+(\s*:?-+:?\s*)?$")
_PATIENCE = 300  # characters to wait for markup to close
_TABLE_ROWS = 200


def inline(source: str, style: str = "") -> Text:
    text, position = Text(style=style), 0
    for match in _INLINE.finditer(source):
        text.append(source[position : match.start()])
        if match["code"]:
            text.append(match["code"], "cyan")
        else:
            text.append_text(inline(match["bold"] or match["italic"], "bold" if match["bold"] else "italic"))
        position = match.end()
    return text.append(source[position:])


class MarkdownStream:
    def __init__(self, console: Console, show: Callable[[RenderableType], None], style: str = "") -> None:
        self._console, self._show, self.style = console, show, style
        self.width = console.width
        self._source = ""  # of the open line, not yet styled
        self._row: Text | None = None  # of the open line, styled but not yet printed
        self._lead = self._hang = self._line_style = ""
        self._fence = ""
        self._code: Highlighter | None = None
        self._table: list[str] = []

    @property
    def tail(self) -> str:
        return (self._lead + self._row.plain if self._row else "") + self._source[-400:]

    def feed(self, text: str) -> None:
        *ended, rest = text.split("\n")
        for part in ended:
            self._source += part
            self._end_line()
        self._source += rest
        if (
            not self._code
            and len(self.tail) > 30
            and (self._row or not self._source.lstrip().startswith(("|", "```")))
        ):
            self._spill()

    def close(self) -> None:
        if self._source or self._row:
            self._end_line()
        self._end_table()

    def _end_line(self) -> None:
        line = self._source
        fence = _FENCE.match(line) if self._row is None else None
        if self._code:
            if fence and fence[2].startswith(self._fence) and not fence[3]:
                self._code = None
            self._show(self._code.line(line) if self._code else Text("╰─", "dim"))
        elif self._row is None and line.lstrip().startswith("|"):
            self._table.append(line)
            if len(self._table) >= _TABLE_ROWS:
                self._end_table()
        elif fence:
            from agent_cli.ui.highlight import Highlighter

            self._end_table()
            self._fence, self._code = fence[2], Highlighter(fence[3], self.style)
            self._show(Text(f"╭─ {fence[3]}".rstrip(), "dim"))
        else:
            self._start_line()
            self._add(len(self._source), last=True)
        self._source, self._row = "", None

    def _start_line(self) -> None:
        if self._row is None and (lead := _LEAD.match(self._source)):
            self._end_table()
            indent, heading, bullet, number, quote = lead.groups()
            self._lead = indent + ("• " if bullet else "│ " if quote else number or "")
            self._hang = self._lead if quote else " " * len(self._lead)
            self._line_style = "bold" if heading else ""
            self._source, self._row = self._source[lead.end() :], Text()

    def _spill(self) -> None:
        """Print the rows of a long line that can no longer change."""
        if len(self.tail) * (1 if self.tail.isascii() else 2) < self.width:
            return
        self._start_line()
        # Up to the last space that no open markup precedes.
        masked = _INLINE.sub(lambda match: "x" * len(match[0]), self._source)
        opener = _OPEN.search(masked)
        cut = masked.rfind(" ", 0, opener.start() if opener else None)
        if len(masked) - cut > _PATIENCE:
            cut = space if (space := masked.rfind(" ")) > 0 else len(masked)
        if cut > 0:
            self._add(cut, last=False)

    def _add(self, length: int, *, last: bool) -> None:
        row = (self._row or Text()) + inline(self._source[:length], self._line_style)
        self._source = self._source[length:]
        room = max(self.width - len(self._lead) - 1, 10)
        rows = [row] if row.cell_len <= room else list(row.wrap(self._console, room, overflow="fold"))
        self._row = None if last else rows.pop()
        for done in rows:
            done.rstrip()
            self._show(Text(self._lead, self.style) + done)
            self._lead = self._hang

    def _end_table(self) -> None:
        lines, self._table = self._table, []
        cells = [re.findall(r"\|((?:`[^`]*`|\\\||[^|])*)", line.strip().removesuffix("|")) for line in lines]
        if len(lines) < 2 or not _RULE_ROW.match(lines[1]) or max(map(len, cells)) * 8 > self.width:
            for line in lines:
                self._show(Text(line, self.style))
            return
        from rich import box
        from rich.table import Table

        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, style=self.style)
        for cell in cells[0] + [""] * (max(map(len, cells)) - len(cells[0])):
            table.add_column(inline(cell.strip()), overflow="fold")
        for row in cells[2:]:
            table.add_row(*(inline(cell.strip()) for cell in row))
        self._show(table)
