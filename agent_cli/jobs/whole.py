"""Goes through every part of documents that are too long to read at once."""

import re
from collections.abc import AsyncIterator, Iterator, Sequence

from agent_cli.core.errors import AgentError
from agent_cli.core.events import Notice, Sources, Text
from agent_cli.core.evidence import unsupported
from agent_cli.core.pace import Pace
from agent_cli.core.text import count, fenced, some
from agent_cli.core.turn import Turn
from agent_cli.jobs import material
from agent_cli.jobs.scene import Scene
from agent_cli.workspace import quoting
from agent_cli.workspace.passages import Passage

MOST = 5_000_000  # characters
_LISTED_FROM = 2000  # a small model overlooks things in a longer part
_NONE = "none"


def parts(file: Passage, size: int) -> Iterator[Passage]:
    """Of about equal length, cut before a heading if one is near, or else at the widest gap."""
    text, start, line = file.text, 0, file.first
    while start < len(text):
        end = start + -(-(len(text) - start) // -(-(len(text) - start) // size))
        if end < len(text):
            near = (text.rfind(gap, (start + end) // 2, start + size) for gap in ("\n#", "\n\n", "\n", " "))
            end = next((at + 1 for at in near if at > 0), end)
        if text[start:end].strip():
            yield Passage(file.file, line, text[start:end])
        start, line = end, line + text.count("\n", start, end)


def coverage(scene: Scene, names: Sequence[str]) -> str:
    texts = [*map(scene.index.text, names)]
    said = f"Read all of {some([*names])}: {count(sum(map(len, texts)), 'character')}."
    gaps = sum(text.count("[not read: ") for text in texts)
    return f"{said} {count(gaps, 'part')} could not be read." if gaps else said


async def _each_part(turn: Turn, scene: Scene, names: Sequence[str], size: int) -> AsyncIterator[Passage]:
    files = [material.whole(scene, name) for name in names]
    if sum(len(file.text) for file in files) > MOST or any(map(scene.index.is_cut, names)):
        raise AgentError(f"That is over {MOST:,} characters to read. Ask for a detail, or name fewer files.")
    pieces = [part for file in files for part in parts(file, size)]
    pace = Pace("reading part by part", len(pieces))
    for done, part in enumerate(pieces):
        turn.emit(pace.at(done))
        yield part
    turn.emit(pace.at(len(pieces)))


async def _points(turn: Turn, text: str, task: str, tokens: int) -> list[str]:
    """Without any that misquotes the text."""
    prompt = f"{fenced(text)}\n\n{turn.request}\n{task}"
    written = await turn.line(prompt, "-", "\n\n", tokens)
    lines = (re.sub(r"^\s*(?:[-*•]|\d+[.)]) ", "", line).strip() for line in written.split("\n"))
    points = [line for line in dict.fromkeys(lines) if line and line.strip(".*").lower() != _NONE]
    for point in points:
        if missing := unsupported(point, f"{text} {turn.request}"):
            points[points.index(point)] += f" [not in the text: {some(missing)}]"
    return points


async def listing(turn: Turn, scene: Scene, names: Sequence[str]) -> tuple[str, Sources]:
    """The program joins the parts' lists, so none of them is lost in a second pass."""
    task = f"List those that are in this text, one short line each. If there are none, write: {_NONE}"
    found, quotes = dict[str, None](), []
    async for part in _each_part(turn, scene, names, min(_LISTED_FROM, turn.page)):
        for point in await _points(turn, part.text, task, 200 + len(part.text) // 2):
            source = await quoting.supporting(scene.meanings, [part], "", point, 1)
            quotes += [scene.quote(sentence, point) for sentence in source]
            line = f"- {point}" + (f" ({part.file})" if len(names) > 1 else "")
            if line not in found:
                found[line] = None
                turn.emit(Text(f"{line}\n"))
    return "\n".join(found), Sources([*dict.fromkeys(quotes)], coverage(scene, names))


async def notes(turn: Turn, scene: Scene, names: Sequence[str]) -> str:
    """What the files say on the request, short enough to read at once."""
    task = "This is one part of the text. Note its main points for that, in at most four short lines."
    noted: dict[str, list[str]] = {name: [] for name in names}
    async for part in _each_part(turn, scene, names, turn.page * 2 // 3):
        noted[part.file] += await _points(turn, part.text, task, 160)
    texts, room = {name: "\n".join(points) for name, points in noted.items()}, turn.page // len(names)
    for name in names:
        while len(long := texts[name]) > room:
            turn.emit(Notice(f"Shortening the notes on {name}."))
            pieces = parts(Passage(name, 1, long), turn.page)
            shorter = [point for piece in pieces for point in await _points(turn, piece.text, task, 160)]
            texts[name] = "\n".join(shorter)[: len(long) * 3 // 4]
    return "\n\n".join(f"Notes on all of {name}:\n{fenced(text)}" for name, text in texts.items())
