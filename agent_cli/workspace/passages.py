"""Cuts a text where its own layout does: at definitions, sections and paragraphs."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate, pairwise

from agent_cli.core.text import lines_of
from agent_cli.workspace.documents.formats import BINARY, DOCUMENTS

SIZE = 450
"""Characters. A model reads this in three seconds and writes it in twelve."""
_DEFINITION = 1300  # a function is kept whole up to here, as half of one cannot be understood
_TINY = 60
_DEEPEST = 30
_PROSE = (".md", ".mdx", ".txt", ".rst", *BINARY, ".eml", ".rtf")
_HEADING = re.compile(r"#{1,6} \S|\[[^\n,]*\]\s*$")
_FUNCTION = re.compile(r"\s*(?:(?:async|export|pub|default) )*(?:def|func|fn|function)\b")
_CONTINUES = re.compile(r"\s*(?:[)\]}]|</|(?:else|elif|except|finally)\b.*:\s*$|$)")


@dataclass(frozen=True)
class Passage:
    file: str
    first: int
    """Its first line, counted from 1."""
    text: str
    under: str = ""
    """The headings or definitions that it stands under."""
    row: int = field(default=0, compare=False)
    """Its place in the index."""

    @property
    def lines(self) -> int:
        return len(lines_of(self.text))

    @property
    def place(self) -> str:
        return f"{self.file}:{self.first}" + (f"-{self.first + self.lines - 1}" if self.lines > 1 else "")

    def holds(self, other: "Passage") -> bool:
        return self.file == other.file and self.first <= other.first < self.first + self.lines

    @property
    def label(self) -> str:
        return f"{self.file}, under {self.under}" if self.under else self.file


def is_prose(file: str) -> bool:
    return file.lower().endswith((*_PROSE, *DOCUMENTS))


def split(file: str, text: str) -> list[Passage]:
    layout = _Layout(lines_of(text), prose=file.lower().endswith(_PROSE))
    passages = []
    for start, stop in layout.spans(0, len(layout.lines)):
        filled = [i for i in range(start, stop) if layout.lines[i].strip()]
        if filled:
            part = "".join(layout.lines[filled[0] : filled[-1] + 1])
            header = filled[0] and file.lower().endswith((".csv", ".tsv"))
            under = layout.lines[0].strip()[:200] if header else _nearest(layout.ancestors[filled[0]])
            passages.append(Passage(file, filled[0] + 1, part, under))
    return passages


def parents(file: str, lines: list[str]) -> list[str]:
    """For each line, the nearest headings or definitions that it stands under."""
    return [*map(_nearest, ancestors(file, lines))]


def ancestors(file: str, lines: list[str]) -> list[tuple[str, ...]]:
    return _Layout(lines, prose=file.lower().endswith(_PROSE)).ancestors


def _nearest(titles: tuple[str, ...]) -> str:
    return " > ".join(titles[-2:])


class _Layout:
    def __init__(self, lines: list[str], *, prose: bool) -> None:
        self.lines, self._prose = lines, prose
        self._offsets = [0, *accumulate(map(len, lines))]
        self._indents = [min(len(line) - len(line.lstrip()), _DEEPEST) for line in lines]
        self._headings = [bool(_HEADING.match(line)) and (prose or line[0] == "[") for line in lines]
        self.ancestors = list(self._ancestors())

    def _ancestors(self) -> Iterator[tuple[str, ...]]:
        """Lines under the same titles share one tuple."""
        above: list[tuple[int, tuple[str, ...]]] = []
        for line, indent, heading in zip(self.lines, self._indents, self._headings, strict=True):
            depth = (len(line) - len(line.lstrip("#")) or 7) - 8 if heading else indent
            counts = not _CONTINUES.match(line)
            while counts and above and above[-1][0] >= depth:
                above.pop()
            yield (titles := above[-1][1] if above else ())
            if counts and (heading or not self._prose):
                above.append((depth, (*titles, line.strip("# \t\n:{")[:60])))

    def _size(self, start: int, stop: int) -> int:
        return self._offsets[stop] - self._offsets[start]

    def spans(self, start: int, stop: int) -> Iterator[tuple[int, int]]:
        ranks = {
            i: (self._indents[i], not self._headings[i], bool(self.lines[i - 1].strip()))
            for i in range(start + 1, stop)
            if not _CONTINUES.match(self.lines[i]) and not self.lines[i - 1].lstrip().startswith("@")
        }
        if not ranks or self._size(start, stop) <= SIZE:
            yield start, stop
            return
        best = min(ranks.values())
        cuts = [start, *(i for i, rank in ranks.items() if rank == best), stop]
        # Pieces that no heading or blank line sets apart belong together.
        loose = best[1:] == (True, True)
        for begin, end in pairwise(cuts):
            joins = end < stop and (
                self._size(start, end) < (SIZE // 2 if loose else _TINY) and not self._defines(begin, end)
            )
            if joins:
                continue
            whole = self._defines(start, end) and self._size(start, end) <= _DEFINITION
            if whole or self._size(start, end) <= SIZE:
                yield start, end
            elif (start, end) == (cuts[0], stop):
                yield from self._after_lead(start, begin, end)
            else:
                yield from self.spans(start, end)
            start = end

    def _after_lead(self, start: int, begin: int, end: int) -> Iterator[tuple[int, int]]:
        """A short lead, such as a heading, joins the first part of the long piece that follows it."""
        (_, first), *rest = self.spans(begin, end)
        yield from [(start, first), *rest]

    def _defines(self, start: int, stop: int) -> bool:
        return any(_FUNCTION.match(line) for line in self.lines[start : min(start + 3, stop)])
