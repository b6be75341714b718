"""A conversation as a page to send: requests, answers and their evidence, in Markdown or HTML."""

import re
from collections.abc import Callable, Iterator, Sequence

from markdown_it import MarkdownIt

from agent_cli.core.events import Afterwards, Done, Sources, Text, ToolResult
from agent_cli.core.rows import Rows, shown
from agent_cli.core.text import fenced, one_line, plain, some
from agent_cli.core.transcript import EXPORT_TITLE, Seen

_HEAD = """<!doctype html>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width">
<title>Conversation</title>
<style>
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif }
body { max-width: 48rem; margin: 2rem auto; padding: 0 1rem }
h2 { font-size: 1.15rem; margin-top: 2.5rem }
pre { padding: .75rem; background: #8882; white-space: pre-wrap }
blockquote { margin: .5rem 0; padding-left: 1rem; border-left: 3px solid #8886 }
table { border-collapse: collapse }
td, th { padding: .2rem .7rem; border-bottom: 1px solid #8886; text-align: left }
</style>
"""


def as_markdown(turns: Sequence[Seen], hide: Callable[[str], str]) -> str:
    """`hide` masks secrets."""
    page = _Page(lambda text: plain(hide(text)))
    blocks = (block for turn in turns for block in page.turn(turn) if block)
    return "\n\n".join([f"# {EXPORT_TITLE}", *blocks]) + "\n"


def as_html(markdown: str) -> str:
    return _HEAD + str(MarkdownIt("js-default").disable(["image", "link", "autolink"]).render(markdown))


class _Page:
    def __init__(self, clean: Callable[[str], str]) -> None:
        self._clean, self._parser = clean, MarkdownIt().enable("table")

    def turn(self, turn: Seen) -> Iterator[str]:
        request = self._clean(turn.request)
        short = len(request) <= 300 and "\n" not in request
        yield f"## {self._words(one_line(request, 300 if short else 80))}"
        yield "" if short else fenced(request, "text")
        for event in turn.events:
            if isinstance(event, ToolResult) and event.correction:
                yield f"*Then corrected:* {self._words(event.correction)}"
        done = next((event for event in turn.events if isinstance(event, Done)), Done("interrupted"))
        tables = [event for event in turn.events if isinstance(event, Rows)]
        tables = [rows for rows in tables if not rows.sql or rows is tables[-1]]  # earlier queries were tries
        if not tables or any(
            isinstance(event, Text) for event in turn.events
        ):  # else the rows are the answer
            yield self._answer(done.answer)
        for rows in tables:
            yield from self._rows(rows)
        for sources in [event for event in turn.events if isinstance(event, Sources)][-1:]:
            for quote in sources.quotes:
                yield f"> “{self._words(quote.text)}”\\\n> — {self._words(f'{quote.file}, {quote.place}')}"
            yield self._words(sources.coverage)
        yield "" if done.status == "answered" else self._words(done.error or "Interrupted.")
        for kind in ("created", "changed", "deleted"):
            if paths := done.paths(kind):
                yield f"*{kind.capitalize()}:* {self._words(some(paths, 50))}"
        for event in turn.events:
            if isinstance(event, Afterwards):
                yield f"*Afterwards:* {self._words(event.text)}"

    def _words(self, text: str) -> str:
        return re.sub(r"[\\`*_\[\]<>|&~#]", r"\\\g<0>", " ".join(self._clean(text).split()))

    def _answer(self, text: str) -> str:
        """Fenced if a viewer might run or fetch anything in it, or it would swallow what follows."""
        *tokens, _, after, _ = self._parser.parse(f"x\n\n{(text := self._clean(text))}\n\nend\n\nend")
        kinds = {part.type for token in tokens for part in (token, *(token.children or ()))}
        risky = kinds & {"html_block", "html_inline", "image", "link_open"} or re.search(r"!\[|\]:", text)
        if risky or after.content != "end":
            return fenced(text, "text")
        return text if "fence" in kinds else re.sub(r"(?<=[^\n|])\n(?=[^\W\d])", "  \n", text)

    def _rows(self, rows: Rows) -> Iterator[str]:
        lines = [rows.columns, ["---"] * len(rows.columns), *(map(shown, row) for row in rows.rows)]
        yield "\n".join(f"| {' | '.join(map(self._words, line))} |" for line in lines)
        yield self._words(f"{rows.summary(len(rows.rows))}.")
        yield from (self._words(f"Note: {note}") for note in rows.notes)
        yield fenced(self._clean(rows.sql), "sql") if rows.sql else ""
