"""Finding one's way in a folder: what it is for, and where a name is used."""

import re
from os.path import basename

from agent_cli.core.events import Sources
from agent_cli.core.text import clip, count, fenced
from agent_cli.core.threads import in_thread
from agent_cli.core.turn import Turn
from agent_cli.jobs import material
from agent_cli.jobs.scene import Scene
from agent_cli.workspace.languages import is_code
from agent_cli.workspace.passages import Passage

_README, _NAMES = 900, 500  # characters
_MOST_USES = 40
_NO_PROSE = re.compile(r"(?m)^\s*(?:<|\[!\[|!\[|\.\. ).*$")  # badges and pictures


async def overview(turn: Turn, scene: Scene) -> str:
    listed = await turn.call("list_files")
    readmes = (name for name in scene.files if basename(name).lower().startswith("readme"))
    start: list[Passage] = []
    if readme := min(readmes, key=lambda name: name.count("/"), default=""):
        start = [Passage(readme, 1, _NO_PROSE.sub("", scene.index.text(readme))[:_README])]
        await turn.call("read_file", path=readme, limit=max(start[0].lines, 1))
    evidence = f"The files:\n{fenced(clip(listed.text, _NAMES))}\n\n{material.shown(start)}"
    text = await turn.answer(evidence.strip(), "Answer in two or three sentences.")
    read = f"the start of {readme} and the files' names" if readme else "the files' names"
    turn.emit(Sources(await scene.quotes(start, turn.request, text), f"I read only {read}."))
    return text


async def uses(turn: Turn, scene: Scene) -> str:
    """Each line of code that holds the name. The lines are the answer. Empty if no name is clear."""
    code = [*filter(is_code, scene.files)]
    await in_thread(lambda: scene.index.update(code, named=True))  # all of each, since it gives a count
    if not (names := scene.symbols(turn.request)[:2] or scene.subjects[:1]):
        return ""
    holds = re.compile(rf"\b(?:{'|'.join(names)})\b").search
    texts = {name: scene.index.text(name) for name in code}
    found = {
        file: [
            f"{number}: {line.strip()[:200]}"
            for number, line in enumerate(text.split("\n"), 1)
            if holds(line)
        ]
        for file, text in texts.items()
        if holds(text)
    }
    total = sum(map(len, found.values()))
    lead = f"`{'` or `'.join(names)}` is in {count(total, 'line')} of {count(len(found), 'file')} of code"
    lines = [f"{file}:{line}" for file, own in found.items() for line in own]
    lead += f". The first {_MOST_USES}:" if total > _MOST_USES else ":"
    return turn.tell(f"{lead}\n{fenced(chr(10).join(lines[:_MOST_USES]), 'text')}")
