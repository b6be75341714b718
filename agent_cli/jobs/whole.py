"""Goes through every part of documents that are too long to read at once."""

import re
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Sequence

from agent_cli.core.errors import AgentError
from agent_cli.core.events import Notice, Sources, Text
from agent_cli.core.evidence import unsupported
from agent_cli.core.pace import Pace
from agent_cli.core.text import count, fenced, one_line, some
from agent_cli.core.turn import Turn
from agent_cli.jobs import material
from agent_cli.jobs.scene import Scene
from agent_cli.workspace import quoting
from agent_cli.workspace.passages import Passage

MOST = 5_000_000  # characters
_LISTED_FROM = 500  # asked for a list from a longer text, a small model overlooks half
_SHORT = 80
_SURE, _PERHAPS = 0.3, 0.1
_NONE = "none"


def parts(file: Passage, size: int) -> Iterator[Passage]:
    """Cut before a heading if one is near, or else at the widest gap. A paragraph may run over a little."""
    text, start, line = file.text, 0, file.first
    while start < len(text):
        end = start + size
        if end < len(text):
            near = [text.rfind(gap, start + size // 4, end) for gap in ("\n#", "\n\n")]
            near += [text.find("\n\n", end, end + min(size, _LISTED_FROM))]
            near += [text.rfind(gap, start + size // 4, end) for gap in ("\n", ". ", " ")]
            end = next((at + 1 for at in near if at > 0), end)
        if text[start:end].strip():
            yield Passage(file.file, line, text[start:end])
        start, line = end, line + text.count("\n", start, end)


def paragraphs(file: Passage) -> Iterator[Passage]:
    """A heading or a short line goes with what follows."""
    line = file.first
    for text in re.findall(rf"(?s).{{{_SHORT}}}.*?\n\n+|.+", file.text):
        yield from parts(Passage(file.file, line, text), _LISTED_FROM)
        line += text.count("\n")


def coverage(scene: Scene, names: Sequence[str]) -> str:
    texts = [*map(scene.index.text, names)]
    said = f"Read all of {some([*names])}: {count(sum(map(len, texts)), 'character')}."
    gaps = sum(text.count("[not read: ") for text in texts)
    return f"{said} {count(gaps, 'part')} could not be read." if gaps else said


async def _each_part(
    turn: Turn, scene: Scene, names: Sequence[str], cut: Callable[[Passage], Iterable[Passage]]
) -> AsyncIterator[Passage]:
    files = [material.whole(scene, name) for name in names]
    if sum(len(file.text) for file in files) > MOST or any(map(scene.index.is_cut, names)):
        raise AgentError(f"That is over {MOST:,} characters to read. Ask for a detail, or name fewer files.")
    pieces = [part for file in files for part in cut(file)]
    pace = Pace("reading part by part", len(pieces))
    for done, part in enumerate(pieces):
        turn.emit(pace.at(done))
        yield part
    turn.emit(pace.at(len(pieces)))


async def _points(turn: Turn, prompt: str, text: str, tokens: int) -> list[str]:
    """One that misquotes the text is marked."""
    written = await turn.line(prompt, "-", "\n\n", tokens)
    lines = (re.sub(r"^\s*(?:[-*•]|\d+[.)]) ", "", line).strip() for line in written.split("\n"))
    points = [line for line in dict.fromkeys(lines) if line and line.strip(".*").lower() != _NONE]
    checked = ((point, unsupported(point, f"{text} {turn.request}")) for point in points)
    return [f"{point} [not in the text: {some(missing)}]" if missing else point for point, missing in checked]


async def _main_points(turn: Turn, part: Passage) -> list[str]:
    task = "This is one part of the text. Note its main points for that, in at most four short lines."
    return await _points(turn, f"{fenced(part.text)}\n\n{turn.request}\n{task}", part.text, 160)


async def listing(turn: Turn, scene: Scene, names: Sequence[str]) -> tuple[str, Sources]:
    """The program joins the parts' lists, so none of them is lost in a second pass."""
    asked = f'"{one_line(turn.request, 500)}"\n\nWhat is to be listed?'
    kind = await turn.line(asked, 'Each item of the list is one "', '"') or "item"
    lead = f'The user asks: "{one_line(turn.request, 500)}"\nSay whether this passage has one for that list.'
    found, perhaps, quotes = dict[str, None](), dict[str, None](), []
    async for part in _each_part(turn, scene, names, paragraphs):
        given = f"{lead}\n\nPassage: {part.text.strip()}\n\n"
        # Asked for a yes or a no, it says yes to nearly all.
        odds = (await turn.odds(f"{given}Is there an actual {kind} in it?", "There is", ["an", "no"]))["an"]
        if odds < _PERHAPS:
            continue
        task = f"Copy only the words that state each actual {kind}, one line for each."
        points = await _points(turn, given + task, part.text, 300 if odds > _SURE else 60)
        for point in points if odds > _SURE else points[:1]:
            line = f"- {point}" + (f" ({part.file})" if len(names) > 1 else "")
            source = await quoting.supporting(scene.meanings, [part], "", point, 1)
            quotes += [scene.quote(sentence, point) for sentence in source]
            if odds <= _SURE:
                perhaps[line] = None
            elif line not in found:
                found[line] = None
                turn.emit(Text(f"{line}\n"))
    doubtful = ["\nPerhaps also:", *perhaps] if perhaps else []
    if doubtful:
        turn.emit(Text("\n".join(doubtful)))
    return "\n".join([*found, *doubtful]).strip(), Sources([*dict.fromkeys(quotes)], coverage(scene, names))


async def notes(turn: Turn, scene: Scene, names: Sequence[str]) -> str:
    """What the files say on the request, short enough to read at once."""
    noted: dict[str, list[str]] = {name: [] for name in names}
    async for part in _each_part(turn, scene, names, lambda file: parts(file, turn.page * 2 // 3)):
        noted[part.file] += await _main_points(turn, part)
    texts, room = {name: "\n".join(points) for name, points in noted.items()}, turn.page // len(names)
    for name in names:
        while len(long := texts[name]) > room:
            turn.emit(Notice(f"Shortening the notes on {name}."))
            pieces = parts(Passage(name, 1, long), turn.page)
            shorter = [point for piece in pieces for point in await _main_points(turn, piece)]
            texts[name] = "\n".join(shorter)[: len(long) * 3 // 4]
    return "\n\n".join(f"Notes on all of {name}:\n{fenced(text)}" for name, text in texts.items())
