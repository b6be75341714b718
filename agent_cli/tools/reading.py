"""read_file and list_files."""

import base64
import fnmatch
import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path

from agent_cli.core.errors import ToolError
from agent_cli.core.events import Answer, Question
from agent_cli.core.text import clip, count, size
from agent_cli.core.threads import in_thread
from agent_cli.core.tool import Action, Result
from agent_cli.workspace import content
from agent_cli.workspace.documents.formats import DOCUMENTS, IMAGES, MARKUP, WEB, suffix
from agent_cli.workspace.paths import Workspace, as_typed
from agent_cli.workspace.secrets import REACH, is_secret, mask, mask_part

_MAX_IMAGE = 20_000_000
_MAX_COUNTED = 200_000_000  # counting the lines of a larger file takes too long


def looking(work: Callable[[], Result | str], question: Question | None = None) -> Action:
    async def apply(_: Answer) -> Result:
        result = await in_thread(work)
        return Result(result) if isinstance(result, str) else result

    return Action(apply, question)


def secret_question(workspace: Workspace, path: Path, name: str) -> Question | None:
    if not (is_secret(path) or is_secret(name)):
        return None
    title = f"Let the model read {workspace.name(path)}? It may hold secrets."
    return Question(title, kind="secret", always=f"read {path}")


@dataclass
class Reader:
    workspace: Workspace
    page: Callable[[], int]
    vision: Callable[[], bool]

    def read_file(
        self, path: str, offset: int | None = None, limit: int | None = None, source: bool | None = None
    ) -> Action:
        """Read a file. offset and limit count lines."""
        file = self.workspace.find(path)
        if file.is_dir():
            return self.list_files(path)
        question = secret_question(self.workspace, file, path)
        return looking(lambda: self._read(file, offset, limit, bool(source), masked=not question), question)

    def list_files(self, path: str | None = None, pattern: str | None = None) -> Action:
        """List files. pattern is a glob."""
        if path and "*" in path:
            path, pattern = None, path
        folder = self.workspace.find(path or ".")
        if pattern in (None, "", "*", "**", "**/*", "."):
            return looking(lambda: self.tree(folder, self.page() // 2) or "The folder is empty.")
        return looking(lambda: self._glob(folder, pattern or ""))

    def tree(self, folder: Path, budget: int) -> str:
        """As many levels as fit."""
        if not folder.is_dir():
            return self._entry(str(folder))
        shown = ""
        for depth in range(1, 9):
            paths = sorted(islice(self.workspace.walk(folder, depth), budget))
            parents = {os.path.dirname(path) for path in paths}
            text = "\n".join(self._entry(path) for path in paths if path not in parents)
            if len(text) > budget:
                return shown or self._cut(text.split("\n"), budget)
            if text == shown:
                break
            shown = text
        return shown

    def _entry(self, path: str) -> str:
        name = self.workspace.name(path)
        if os.path.isdir(path):
            return f"{name}/"
        length = os.lstat(path).st_size
        return f"{name} ({size(length)})" if length > 20_000 else name

    @staticmethod
    def _cut(names: Iterable[str], budget: int) -> str:
        text = "\n".join(names)
        if len(text) <= budget:
            return text
        return (
            text[:budget].rpartition("\n")[0] + "\n[There are more. Use list_files with a path or a pattern.]"
        )

    def _glob(self, folder: Path, pattern: str) -> Result:
        glob = as_typed(pattern).lower().removeprefix("./").replace("**/", "*")
        glob = glob if any(mark in glob for mark in "*?[") else f"*{glob}*"
        names = map(self.workspace.name, self.workspace.walk(folder))
        found = sorted(
            name for name in names if fnmatch.fnmatchcase(f"/{as_typed(name).lower()}", f"*/{glob}")
        )
        if not found:
            return Result(
                f"No name matches {pattern}. The files are:\n{self.tree(folder, 600)}", summary="no match"
            )
        matches = count(len(found), "match")
        return Result(f"{matches}:\n{self._cut(found, self.page() // 2)}", summary=matches)

    def _read(
        self, file: Path, offset: int | None, limit: int | None, source: bool, *, masked: bool
    ) -> Result:
        length = content.regular_size(file)
        if suffix(file) in IMAGES:
            return self._image(file, length)
        rendered = suffix(file) in MARKUP and not source
        text, span = self._lines(file, offset, limit, source, masked=masked, seen=not rendered)
        if rendered and suffix(file) in (*WEB, ".ipynb"):
            text = text.removesuffix("\n") + "\n[This is its text. To edit it, read it with source=true.]"
        return Result(text, files=(self.workspace.name(file),) if masked else (), summary=span)

    def _lines(
        self, file: Path, offset: int | None, limit: int | None, source: bool, *, masked: bool, seen: bool
    ) -> tuple[str, str]:
        """The text, and which lines it is."""
        length, blocks = content.regular_size(file), partial(content.blocks, file, source=source)
        budget, first = self.page(), max(offset or 1, 1)
        if offset and offset < 0:
            first = max(sum(block.count("\n") for block in blocks()) + offset + 1, 1)
        if length > 8 * budget and not limit and not offset and suffix(file) not in DOCUMENTS:
            budget //= 6  # nobody reads such a file from the top: a sample shows what to search for
        lines, total, around = _page(
            blocks(), first, limit if limit and limit > 0 else None, budget, length <= _MAX_COUNTED
        )
        text, last = "".join(lines), first + len(lines) - 1
        if not lines:
            return (
                f"The file has only {count(total or 0, 'line')}." if total else "The file is empty.",
                "nothing there",
            )
        span = f"line {first}" if first == last else f"lines {first}–{last}"
        cut, text = len(text) > budget, text[:budget]
        if masked:
            before, after = around
            text = mask_part(before + "".join(lines) + after, len(before), len(before) + len(text))
        if cut:
            return (
                f"{text}\n[Line {first} is cut here. Use search_files to see other parts of it, "
                f"or offset={first + 1}.]"
            ), f"the start of {span}"
        if seen:
            self.workspace.saw(file, first, None if last == total else last)
        if (first, last) == (1, total):
            return text, count(last, "line")
        rest = (
            ""
            if last == total
            else f" Use search_files to find something in it, or offset={last + 1} to read on."
        )
        whole = f"{total:,}" if total else size(length)
        return text.removesuffix("\n") + f"\n[Lines {first}-{last} of {whole}.{rest}]", span

    def _image(self, file: Path, length: int) -> Result:
        if not self.vision():
            try:
                return Result(clip(mask(content.document(file)), self.page()))
            except ToolError as error:
                other = "The user can pick a vision model with /model"
                raise ToolError(f"This model cannot see images. {other}. {error}") from error
        if length > _MAX_IMAGE:
            raise ToolError(f"{file.name} is over {size(_MAX_IMAGE)}. Scale it down first.")
        return Result("The image follows.", images=(base64.b64encode(file.read_bytes()).decode(),))


def _page(
    blocks: Iterable[str], first: int, limit: int | None, budget: int, count_all: bool
) -> tuple[list[str], int | None, tuple[str, str]]:
    """Lines from `first` that fit the budget (at least one), the number of lines if counted, and the text
    on both sides, by which a secret that the page cuts through is still known."""
    lines: list[str] = []
    before = after = ""
    passed, full, unended = 0, False, False
    for block in blocks:
        if full and not count_all:
            return lines, None, (before, after)
        ends, unended = block.count("\n"), not block.endswith("\n")
        if not full and passed + ends + unended >= first + len(lines):
            parts = block.split("\n")
            if not lines:
                before = (before + "\n".join([*parts[: first - 1 - passed], ""]))[-REACH:]
            for index in range(first + len(lines) - 1 - passed, ends + unended):
                line = parts[index] + "\n" * (index < ends)
                budget -= len(line)
                if full := bool(lines) and (budget < 0 or len(lines) == limit):
                    after = "\n".join(parts[index:])[:REACH]
                    break
                lines.append(line)
            full |= budget < 0
        elif not lines:
            before = block[-REACH:]
        passed += ends
    return lines, passed + unended, (before, after)
