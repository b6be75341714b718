"""search_files."""

import os
import re
import stat
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from agent_cli.core.errors import ToolError
from agent_cli.core.text import count, some
from agent_cli.core.tool import Action, Result
from agent_cli.tools.reading import looking, secret_question
from agent_cli.workspace import content
from agent_cli.workspace.documents.formats import DOCUMENTS, WEB, suffix
from agent_cli.workspace.paths import Workspace, as_typed
from agent_cli.workspace.secrets import REACH, is_secret, mask_part

if TYPE_CHECKING:
    import regex

_SECONDS = 30
_MAX_MATCHES = 200_000
_MAX_KINDS = 2000
_WIDTH = 200
_NUMBERS = re.compile(r"[0-9a-f]*\d[0-9a-f]*")


@dataclass(frozen=True)
class Hit:
    """A part of a line, with the text around it: masking is left until the hit is known to be shown."""

    name: str
    number: int
    around: str
    start: int
    end: int

    def row(self, *, masked: bool) -> str:
        around, start, end = self.around, self.start, self.end
        text = mask_part(around, start, end) if masked else around[start:end]
        left, right = (
            "" if edge in ("", "\n") else "…" for edge in (around[:start][-1:], around[end : end + 1])
        )
        return f"{self.name}:{self.number}: {left}{text.rstrip()}{right}"


@dataclass
class Hits:
    total: int = 0
    files: dict[str, int] = field(default_factory=dict)
    lines: list[Hit] = field(default_factory=list)
    """The first matches."""
    kinds: dict[tuple[str, str], list[Hit]] = field(default_factory=dict)
    """The first and last of the matches that differ only in numbers."""
    repeats: dict[tuple[str, str], int] = field(default_factory=dict)
    skipped: list[str] = field(default_factory=list)
    partly: list[str] = field(default_factory=list)
    binary: list[str] = field(default_factory=list)
    secret: list[str] = field(default_factory=list)
    stopped: bool = False

    def add(self, hit: Hit) -> None:
        self.total += 1
        self.files[hit.name] = self.files.get(hit.name, 0) + 1
        if len(self.lines) < _MAX_KINDS:
            self.lines.append(hit)
        kind = (hit.name, _NUMBERS.sub("", hit.around[hit.start : hit.end]))
        if kind in self.kinds or len(self.kinds) < _MAX_KINDS:
            self.kinds.setdefault(kind, [])[1:] = [hit]
            self.repeats[kind] = self.repeats.get(kind, 0) + 1


@dataclass
class Searcher:
    workspace: Workspace
    page: Callable[[], int]

    def search_files(self, pattern: str, path: str | None = None) -> Action:
        """Find lines in files by a keyword or regex."""
        if not pattern.strip():
            raise ToolError("pattern is empty. Give a word to look for.")
        glob = path if path and "*" in path else ""
        start = self.workspace.find("." if glob else path or ".")
        question = secret_question(self.workspace, start, path or "") if start.is_file() else None
        return looking(lambda: self._search(pattern, start, glob, masked=not question), question)

    def _search(self, pattern: str, start: Path, glob: str, *, masked: bool) -> Result:
        import regex

        deadline, flags = time.monotonic() + _SECONDS, regex.IGNORECASE | regex.MULTILINE
        words = [regex.escape(word) for word in re.findall(r"[^\W_]{3,}", pattern)]
        # Models write text with brackets in it as if it were no regex, and whole phrases as keywords.
        # As in a log's levels, capitals are meant as capitals, if there are any such lines.
        readings = {f"(?-i:{pattern})": ""} if pattern.isupper() and pattern.isalpha() else {}
        readings |= {pattern: "", regex.escape(pattern, literal_spaces=True): ""}
        if len(words) > 1 and not re.search(r"[|\\^$]", pattern):
            readings["|".join(words)] = "No line has that exact text. With any of its words: "
        hits = Hits()
        for expression, preface in readings.items():
            try:
                compiled = regex.compile(expression, flags)
            except regex.error:
                continue
            hits = self.scan(compiled, self.files(start, glob), deadline, masked=masked)
            if hits.total or hits.stopped:
                return Result(preface + report(hits, self.page() // 2, masked=masked), summary=_head(hits))
        return Result(
            report(hits, 0, masked=masked) + ". Try one shorter keyword.",
            summary=_head(hits).replace("No", "no", 1),
        )

    def files(self, start: Path, glob: str = "") -> Iterator[str]:
        if not start.is_dir():
            yield str(start)
            return
        for root in self.workspace.roots if start == self.workspace.root else [start]:
            for path in sorted(self.workspace.walk(root)):
                wanted = not glob or Path(as_typed(path)).match(as_typed(glob).replace("**/", ""))
                if wanted and _is_plain_file(path):
                    yield path

    def scan(
        self, pattern: "regex.Pattern[str]", files: Iterator[str], deadline: float, *, masked: bool
    ) -> Hits:
        hits = Hits()
        for path in files:
            name = self.workspace.name(path)
            if masked and is_secret(path):
                hits.secret.append(name)
                continue
            try:
                for hit in _matches(pattern, path, name, deadline, hits):
                    hits.add(hit)
                    if hits.total >= _MAX_MATCHES:
                        raise TimeoutError
            except TimeoutError:
                hits.stopped = True
                break
            except (ToolError, OSError) as error:
                told = isinstance(error, OSError) or suffix(path) in (*DOCUMENTS, ".gz")
                (hits.skipped if told else hits.binary).append(name)
        return hits


def _is_plain_file(path: str) -> bool:
    try:
        return stat.S_ISREG(os.lstat(path).st_mode)
    except OSError:
        return False


def _matches(
    pattern: "regex.Pattern[str]", file: str, name: str, deadline: float, hits: Hits
) -> Iterator[Hit]:
    """A web page is searched as its markup, which edits need, and failing that as its text."""
    before = hits.total
    if suffix(file) in WEB:
        yield from _in_blocks(pattern, content.blocks(file, source=True), name, deadline)
    if hits.total > before:
        return
    blocks = content.blocks(file, seconds=_SECONDS / 3)
    if suffix(file) in DOCUMENTS:
        blocks = iter([text := "".join(blocks)])
        hits.partly += [name] if re.search(r"(?m)^\[not read: ", text) else []
    yield from _in_blocks(pattern, blocks, name, deadline)


def _in_blocks(
    pattern: "regex.Pattern[str]", blocks: Iterator[str], name: str, deadline: float
) -> Iterator[Hit]:
    number, rest = 1, ""
    for block in blocks:
        number += rest.count("\n")
        position = counted = 0
        while position < len(block):
            if (left := deadline - time.monotonic()) <= 0:
                raise TimeoutError
            if not (match := pattern.search(block, position, timeout=left, concurrent=True)):
                break
            start = block.rfind("\n", 0, match.start()) + 1
            end = block.find("\n", match.start()) % (len(block) + 1)
            if start == len(block):
                break
            number += block.count("\n", counted, start)
            counted, position = start, end + 1
            low = start if match.end() - start <= _WIDTH else max(start, match.start() - _WIDTH // 2)
            high, edge = min(end, low + _WIDTH), max(low - REACH, 0)
            yield Hit(name, number, block[edge : high + REACH // 2], low - edge, high - edge)
        rest = block[counted:]


def _head(hits: Hits) -> str:
    head = (
        f"{count(hits.total, 'matching line')} in {count(len(hits.files), 'file')}"
        if hits.total
        else "No matches"
    )
    if hits.stopped:
        head += ", and the search stopped early: narrow the path or the pattern"
    if hits.skipped:
        head += f" (could not read {some(hits.skipped)})"
    if hits.partly:
        head += f" (could read only part of {some(hits.partly)})"
    if hits.binary and not hits.total:
        head += f" (not text: {some(hits.binary, 3)})"
    if hits.secret:
        head += f" (left out, as they may hold secrets: {some(hits.secret, 3)})"
    return head


def report(hits: Hits, budget: int, *, masked: bool) -> str:
    head = _head(hits)
    rows: Iterator[str] = (hit.row(masked=masked) for hit in hits.lines)
    length = sum(len(hit.row(masked=False)) for hit in hits.lines)
    if length > budget // 2 and len(hits.kinds) < len(hits.lines) / 2:
        head += ". Lines that differ only in numbers are folded"
        rows = _folded(hits, masked=masked)
    text = ""
    while len(text) <= budget and (row := next(rows, "")):
        text += f"\n{row}" if text else row
    if len(text) > budget:
        files = some([f"{name} ({n})" for name, n in hits.files.items()], 10)
        text = (
            text[:budget].rpartition("\n")[0]
            + f"\n[Cut. Narrow the path or the pattern. Matches are in {files}]"
        )
    return f"{head}:\n{text}" if text else head


def _folded(hits: Hits, *, masked: bool) -> Iterator[str]:
    for kind in sorted(hits.kinds, key=hits.repeats.__getitem__):
        ends = [hit.row(masked=masked) for hit in hits.kinds[kind]]
        between = hits.repeats[kind] - len(ends)
        yield (f"\n({between:,} more like it)\n" if between else "\n").join(ends)
