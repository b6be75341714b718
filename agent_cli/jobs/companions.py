"""Carries a new value into the other files that the request speaks of. A model changes one and stops."""

from os.path import basename, splitext

from agent_cli.core.text import lines_of, one_line
from agent_cli.core.threads import in_thread
from agent_cli.core.turn import Turn
from agent_cli.jobs.places import alone, difference, is_telling
from agent_cli.jobs.scene import Scene
from agent_cli.workspace.documents.formats import BINARY
from agent_cli.workspace.passages import is_prose
from agent_cli.workspace.words import stem, words

Edits = dict[str, tuple[str, str]]
_MEANT_TOO = 0.7
_MOST_LINES, _MOST_READ, _MOST_ASKED = 8, 50, 4


async def added(turn: Turn, scene: Scene, edits: Edits) -> Edits:
    """`edits` has the old and the new text of each file. The result has those of its companions too."""
    result = dict(edits)
    changed = [pair for texts in edits.values() for pair in _changed_lines(*texts)]
    if not 0 < len(changed) <= _MOST_LINES:
        return result
    # A word of the changed file's name, or of a changed line of code, is no sign of another file.
    code = [] if all(map(is_prose, edits)) else [old for old, _ in changed]
    taken = _stems(" ".join([*(splitext(basename(name))[0] for name in edits), *code]))
    spoken = scene.spoken()
    signs = {name: frozenset(shared - taken) for name, shared in spoken.items() if shared - taken}
    names = [*scene.named, *(scene.recent if scene.thread.before else ()), *signs]
    names = [
        name
        for name in dict.fromkeys(names)
        if name not in edits and not name.lower().endswith((*BINARY, ".gz")) and not scene.is_data(name)
    ][:_MOST_READ]
    await in_thread(lambda: scene.index.update(names))
    texts = {name: _carried(scene.index.text(name), changed, turn.request) for name in names}
    names = [name for name in names if texts[name] != scene.index.text(name)]
    # Of several letters, "Alder's letter" is the one whose name says the most.
    rivals = [name for name in names if name in signs]
    outdone = {a for a in rivals for b in rivals if signs[a] == signs[b] and spoken[a] < spoken[b]}
    for name in [name for name in names if name not in outdone][:_MOST_ASKED]:
        if await _is_meant_too(turn, scene, next(iter(edits)), name):
            result[name] = scene.index.text(name), texts[name]
    return result


def _changed_lines(old: str, new: str) -> list[tuple[str, str]]:
    """Those in which one value became another, if the edit does nothing else."""
    before, after = lines_of(old), lines_of(new)
    pairs = [(a, b) for a, b in zip(before, after, strict=False) if a != b]
    return pairs if len(before) == len(after) and all(all(difference(*pair)) for pair in pairs) else []


def _carried(text: str, changed: list[tuple[str, str]], request: str) -> str:
    """A short value may mean something else there, so its line must share a word with the change."""
    lines = lines_of(text)
    carried = [*lines]
    for old, new in changed:
        was, now = difference(old, new)
        about, holds = _stems(f"{old} {request}"), alone(was)
        for number, line in enumerate(lines):
            if holds.search(line) and carried[number] == line and (is_telling(was) or about & _stems(line)):
                carried[number] = now.join(holds.split(line))
    return "".join(carried)


def _stems(text: str) -> set[str]:
    return {stem(word) for word in words(text) if len(word) > 3 and word.isalpha()}


async def _is_meant_too(turn: Turn, scene: Scene, first: str, other: str) -> bool:
    """A request may speak of a file to have it left alone."""
    request = one_line(f"{scene.thread.asked} {turn.request}", 700)
    asked = f'"{request}"\n\nWhich files does that ask to change?'
    options = [f"both {first} and {other}", f"{first}, but not {other}"]
    return (await turn.choice(asked, options, "It asks for option"))[0] > _MEANT_TOO
