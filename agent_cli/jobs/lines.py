"""Changes values or words in place. The model quotes each line and writes it anew, and nothing else."""

import re
from collections.abc import Sequence
from itertools import zip_longest
from os.path import basename, dirname, splitext

from agent_cli.core.events import Notice
from agent_cli.core.text import lines_of, one_line, some
from agent_cli.core.threads import in_thread
from agent_cli.core.turn import Turn
from agent_cli.jobs import companions, focus, material, parts
from agent_cli.jobs.places import Place, alone, difference, find, is_telling, meant, same
from agent_cli.jobs.scene import Scene
from agent_cli.workspace.languages import is_code
from agent_cli.workspace.passages import Passage
from agent_cli.workspace.words import words

_MOST_LINES = 8
_ADDRESS = re.compile(r"[\w.+-]+@[\w.-]*\w|https?://[^\s\"']*[\w/]")
# Asked to add a line, a model writes it over another. So the odds of more than a value must be under these.
_FOR_WORDS, _FOR_NUMBERS = 0.25, 0.45


def may_do(kinds: dict[str, float]) -> bool:
    return bool(kinds) and kinds["rewrite"] < _FOR_NUMBERS


async def alter_one(turn: Turn, scene: Scene, shown: Sequence[Passage], kinds: dict[str, float]) -> str:
    """The report, or nothing unless the words point to one line of the named file or of `shown`."""
    if kinds["everywhere"] > kinds["in_place"] or (
        not scene.named and (scene.recent or _twins(scene, shown))
    ):
        return ""  # in a follow-up, the words that matter may be in the last request
    for line in await in_thread(lambda: focus.lines(scene, turn.request, shown)):
        new = await focus.rewritten(turn, old := line.text.strip())
        if new == old:  # it may hold the new value already, and be found for that
            continue
        if not (new and _suffice([(old, new)], [line], turn.request, kinds)):
            break
        # In code, `False` or `Exception` elsewhere is no sign of a copy.
        files = [] if is_code(line.file) else scene.named or [*dict.fromkeys(part.file for part in shown)]
        return await _put(turn, scene, [Place(line, old, new)], find(scene, files, old, new))
    return ""


async def alter(turn: Turn, scene: Scene, shown: Sequence[Passage], kinds: dict[str, float]) -> str:
    """The report, or nothing if the lines cannot be placed beyond doubt. `shown` has the best first."""
    pairs, unasked = await _pairs(turn, shown)
    if not _suffice(pairs, shown, turn.request, kinds):
        return ""
    everywhere = kinds["everywhere"] > kinds["in_place"]
    shown = [*shown, *([] if scene.named or everywhere else _twins(scene, shown))]
    files = list(dict.fromkeys(part.file for part in shown))
    chosen: list[Place] = []
    found: list[Place] = []
    for old, new in pairs:
        if not (places := find(scene, files, old, new)):
            return ""
        found += places
        if places := [place for place in places if not any(same(place, other) for other in chosen)]:
            if not (picked := places if everywhere else await meant(turn, scene, places, shown, old)):
                return ""
            chosen += picked
    if chosen and unasked:
        turn.emit(Notice(f"Left out, since your request does not give it: {one_line(unasked, 80)}"))
    return await _put(turn, scene, chosen, found)


def _suffice(
    pairs: list[tuple[str, str]], shown: Sequence[Passage], request: str, kinds: dict[str, float]
) -> bool:
    """Whether the request asks for no more than these lines."""
    changes = [difference(*pair) for pair in pairs]
    harmless = all(not was or (re.search(r"\d", was) and re.search(r"\d", now)) for was, now in changes)
    written = "\n".join([*(new for _, new in pairs), *(part.text for part in shown)])
    given = all(address in written for address in _ADDRESS.findall(request))
    return given and (harmless or kinds["rewrite"] <= _FOR_WORDS)


async def _put(turn: Turn, scene: Scene, chosen: list[Place], alike: list[Place]) -> str:
    """`alike` are the places of the old text, to be named if they stay."""
    files = dict.fromkeys(place.line.file for place in chosen)
    edits = await companions.added(turn, scene, {name: _texts(scene, name, chosen) for name in files})
    results = await parts.put(turn, scene, edits)
    alike = [place for place in alike if place.line.file in files or place.line.file not in edits]
    done = {name: parts.report(result) for name, result in results.items() if not result.failed}
    left = {p.line.place for p in (*alike, *chosen) if p in chosen or is_telling(difference(p.old, p.new)[0])}
    left -= {place.line.place for place in chosen if place.line.file in done}
    if done and left:
        done[""] = turn.tell(f"The old text is also in {some(sorted(left))}, which I left.")
    return "\n".join(done.values())


def _twins(scene: Scene, shown: Sequence[Passage]) -> list[Passage]:
    """The files beside those that the request speaks of too. It may name one only to have it left alone."""
    said, seen = {*words(scene.query)}, {part.file for part in shown}
    kinds = {(dirname(name), splitext(name)[1]) for name in seen}
    beside = (
        name for name in scene.files if name not in seen and (dirname(name), splitext(name)[1]) in kinds
    )
    spoken = [name for name in beside if {*words(splitext(basename(name))[0])} <= said]
    return [material.whole(scene, name) for name in spoken[:4]]


async def _pairs(turn: Turn, shown: Sequence[Passage]) -> tuple[list[tuple[str, str]], str]:
    """Each old line with its new one, and a further new line that nobody asked for."""
    prompt = f"{material.shown(shown)}\n\n{turn.request}\nList each line that must change, and its new text."
    said, pairs = "", list[tuple[str, str]]()
    for _ in range(_MOST_LINES):
        old = await _old_line(turn, prompt, said := f"{said}Old line: `", shown)
        new = await turn.line(prompt, said := f"{said}{old}`\nNew line: `", "`")
        said += f"{new}`\n\n"
        block = zip_longest(*(map(str.strip, text.split("\n")) for text in (old, new)), fillvalue="")
        if len(differing := [pair for pair in block if pair[0] != pair[1]]) == 1:
            old, new = differing[0]  # a whole block may be quoted for one line
        was, now = difference(old, new)
        if old == new:
            break
        # Once the work is done, a model goes on with changes of its own.
        if pairs and not alone(now).search(turn.request):
            return list(dict.fromkeys(pairs)), new
        cut_short = any(f"{old}`" in part.text and f"`{old}`" not in part.text for part in shown)
        if not (was and now) or "\n" in old + new or cut_short:
            return [], ""
        pairs.append((old, new))
        if not await turn.goes_on(prompt, said, "Old"):
            break
    return list(dict.fromkeys(pairs)), ""


async def _old_line(turn: Turn, prompt: str, opening: str, shown: Sequence[Passage]) -> str:
    """A model may stop at the quotation mark that ends a key."""
    old = await turn.line(prompt, opening, "`")
    lines = (line.strip() for part in shown for line in part.text.split("\n"))
    keyed = {line for line in lines if line.startswith(f'"{old}":')}
    return keyed.pop() if len(keyed) == 1 else old


def _texts(scene: Scene, name: str, places: list[Place]) -> tuple[str, str]:
    lines = lines_of(text := scene.index.text(name))
    for place in places:
        if place.line.file == name:
            lines[place.line.first - 1] = place.new.join(alone(place.old).split(lines[place.line.first - 1]))
    return text, "".join(lines)
