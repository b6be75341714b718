"""Choosing a part of a file, and putting a new version in its place, byte for byte."""

import re
from collections.abc import Mapping, Sequence

from agent_cli.core.messages import Call
from agent_cli.core.text import fenced, lines_of, same_start
from agent_cli.core.threads import in_thread
from agent_cli.core.tool import Result
from agent_cli.core.turn import Turn
from agent_cli.jobs.scene import Scene
from agent_cli.workspace.passages import Passage
from agent_cli.workspace.words import words

_NAMED_PART = re.compile(
    r"(?m)^\s*(?:(?:async |export |pub )*(?:def|class|func|fn|function) |\[|##+ )([\w. -]+)"
)
_LANGUAGES = {"py": "python", "md": "markdown", "txt": "text", "yml": "yaml", "js": "javascript"}
_LANGUAGES |= {"docx": "markdown", "xlsx": "csv"}


def language(name: str) -> str:
    suffix = name.rpartition(".")[2].lower()
    return _LANGUAGES.get(suffix, suffix if "." in name and suffix.isalnum() else "text")


def holding(passages: Sequence[Passage], quoted: str) -> list[Passage]:
    """The passages that the quoted lines come from. A line that is in several tells nothing."""
    lines = {" ".join(line.split()) for line in quoted.split("\n")} - {""}
    homes = [[part for part in passages if line in " ".join(part.text.split())] for line in lines]
    return [part for part in passages if [part] in homes]


def fitted(old: str, draft: str) -> str:
    """With the indentation and the last line end that a code block loses."""
    draft = draft.strip("\n").rstrip()
    indent, written = _indent(old), _indent(draft)
    if indent and not written:
        draft = "".join(indent + line if line.strip() else line for line in lines_of(draft))
    return draft + old[len(old.rstrip()) :]


def _indent(text: str) -> str:
    return min(re.findall(r"(?m)^[ \t]*(?=\S)", text), key=len, default="")


def doubt(old: str, new: str, request: str) -> str:
    """Why `new` may not be meant to stand in for all of `old`."""
    had, has = ({*_NAMED_PART.findall(text)} for text in (old, new))
    dropped = [name for name in had - has if not {*words(name)} & {*words(request)}]
    # A draft that only leaves something out is a removal, and one with as many parts a renaming.
    if dropped and len(has) < len(had) and not {*new.split("\n")} <= {*old.split("\n")}:
        return f"It left out {min(dropped)}, which must stay."
    was, now = (dict(re.findall(r"(?m)^(.*\S) +#( .+)$", text)) for text in (old, new))
    lost = {*was.values()} - {*now.values()}
    if lost and any(code not in was and remark not in old for code, remark in now.items()):
        return f"It replaced the comment #{min(lost)}, which must stay."
    before, after = ([line.strip() for line in text.split("\n") if line.strip()] for text in (old, new))
    if len(before) > 2 and len(after) <= len(before) / 2 and not set(after) <= set(before):
        return "It held only a piece. Write all of the text, with the lines that stay."
    return ""


def with_part(text: str, part: Passage, new: str) -> str:
    lines = lines_of(text)
    return "".join([*lines[: part.first - 1], new, *lines[part.first - 1 + part.lines :]])


def edit_of(name: str, old: str, new: str) -> Call:
    """The call that turns the file's text into `new`. Lines around the change tell it from its doubles."""
    before, after = lines_of(old), lines_of(new)
    start = same_start(before, after)
    end, margin = same_start(before[start:][::-1], after[start:][::-1]), 0
    while True:
        above, below = max(start - margin, 0), max(end - margin, 0)
        was, now = ("".join(lines[above : len(lines) - below]) for lines in (before, after))
        if was == old or (was.strip() and now and old.find(was) == old.rfind(was)):
            return Call("edit_file", {"path": name, "old_text": was, "new_text": now})
        margin = 2 * margin + 1


async def put(turn: Turn, scene: Scene, edits: Mapping[str, tuple[str, str]]) -> dict[str, Result]:
    """For each file its old and new text. They are reviewed together, and the index takes them in."""
    results = await turn.together([edit_of(name, *texts) for name, texts in edits.items()])
    await in_thread(lambda: scene.index.update([*edits], named=True))
    return dict(zip(edits, results, strict=True))


def report(result: Result) -> str:
    """Of an edit that was made."""
    title, _, changed = result.text.partition("\n")
    return f"{title}\n{fenced(changed, 'diff')}"
