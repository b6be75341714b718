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
from agent_cli.core.tool import Action
from agent_cli.tools.reading import looking, secret_question
from agent_cli.workspace import content
from agent_cli.workspace.paths import Workspace, is_secret

if TYPE_CHECKING:
    import regex

_SECONDS = 30
_MAX_MATCHES = 200_000
_MAX_KINDS = 2000
_WIDTH = 200
_NUMBERS = re.compile(r"[0-9a-f]*\d[0-9a-f]*")


@dataclass
class Hits:
    total: int = 0
    files: dict[str, int] = field(default_factory=dict)
    lines: list[tuple[str, int, str]] = field(default_factory=list)
    """The first matches: file, line number, text."""
    kinds: dict[tuple[str, str], list[tuple[str, int, str]]] = field(default_factory=dict)
    """The first and last of the matches that differ only in numbers."""
    repeats: dict[tuple[str, str], int] = field(default_factory=dict)
    skipped: list[str] = field(default_factory=list)
    stopped: bool = False

    def add(self, name: str, number: int, text: str) -> None:
        self.total += 1
        self.files[name] = self.files.get(name, 0) + 1
        if len(self.lines) < _MAX_KINDS:
            self.lines.append((name, number, text))
        kind = (name, _NUMBERS.sub("", text))
        if kind in self.kinds or len(self.kinds) < _MAX_KINDS:
            self.kinds.setdefault(kind, [])[1:] = [(name, number, text)]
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
        return looking(lambda: self._search(pattern, start, glob), question)

    def _search(self, pattern: str, start: Path, glob: str) -> str:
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
            hits = self.scan(compiled, self.files(start, glob), deadline)
            if hits.total or hits.stopped:
                return preface + report(hits, self.page() // 2)
        return report(hits, 0) + ". Try one shorter keyword."

    def files(self, start: Path, glob: str = "") -> Iterator[str]:
        if not start.is_dir():
            yield str(start)
            return
        for root in self.workspace.roots if start == self.workspace.root else [start]:
            for path in sorted(self.workspace.walk(root)):
                wanted = not is_secret(path) and (not glob or Path(path).match(glob.replace("**/", "")))
                if wanted and _is_plain_file(path):
                    yield path

    def scan(self, pattern: "regex.Pattern[str]", files: Iterator[str], deadline: float) -> Hits:
        hits = Hits()
        for path in files:
            name = self.workspace.name(path)
            try:
                for number, text in _matches(pattern, path, deadline):
                    hits.add(name, number, text)
                    if hits.total >= _MAX_MATCHES:
                        raise TimeoutError
            except TimeoutError:
                hits.stopped = True
                break
            except (ToolError, OSError) as error:
                if isinstance(error, OSError) or Path(path).suffix.lower() in content.DOCUMENTS:
                    hits.skipped.append(name)
        return hits


def _is_plain_file(path: str) -> bool:
    try:
        return stat.S_ISREG(os.lstat(path).st_mode)
    except OSError:
        return False


def _matches(pattern: "regex.Pattern[str]", file: str, deadline: float) -> Iterator[tuple[int, str]]:
    number, rest = 1, ""
    for block in content.blocks(file):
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
            yield (
                number,
                "…" * (low > start)
                + block[low : min(end, low + _WIDTH)].rstrip()
                + "…" * (end > low + _WIDTH),
            )
        rest = block[counted:]


def report(hits: Hits, budget: int) -> str:
    head = (
        f"{count(hits.total, 'matching line')} in {count(len(hits.files), 'file')}"
        if hits.total
        else "No matches"
    )
    if hits.stopped:
        head += ", and the search stopped early: narrow the path or the pattern"
    if hits.skipped:
        head += f" (could not read {some(hits.skipped)})"
    rows = [f"{name}:{number}: {text}" for name, number, text in hits.lines]
    if sum(map(len, rows)) > budget // 2 and len(hits.kinds) < len(rows) / 2:
        head += ". Lines that differ only in numbers are folded"
        rows = []
        for kind in sorted(hits.kinds, key=hits.repeats.__getitem__):
            ends = [f"{name}:{number}: {text}" for name, number, text in hits.kinds[kind]]
            between = hits.repeats[kind] - len(ends)
            rows.append((f"\n({between:,} more like it)\n" if between else "\n").join(ends))
    text = "\n".join(rows)
    if len(text) > budget:
        files = some([f"{name} ({n})" for name, n in hits.files.items()], 10)
        text = (
            text[:budget].rpartition("\n")[0]
            + f"\n[Cut. Narrow the path or the pattern. Matches are in {files}]"
        )
    return f"{head}:\n{text}" if text else head
