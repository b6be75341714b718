"""Changes existing files: the model names the file, quotes the place, and rewrites that part."""

import os
import re
from collections.abc import AsyncIterator

from agent_cli.core.errors import NotDone
from agent_cli.core.events import Notice
from agent_cli.core.text import fenced, one_line, some
from agent_cli.core.turn import Turn
from agent_cli.jobs import companions, learned, lines, material, parts
from agent_cli.jobs.job import UNLIKELY, Job
from agent_cli.jobs.scene import Scene
from agent_cli.workspace.documents.formats import BINARY
from agent_cli.workspace.languages import is_code
from agent_cli.workspace.passages import Passage
from agent_cli.workspace.quoting import sentences

_WHOLE = 600  # characters: finding the place in a shorter file takes longer than rewriting it
_ROOM, _LINES_ROOM = 1300, 800
_CLEAR_LEAD = 1.6
_NOTHING = "I found nothing to change there."


async def edit(turn: Turn, scene: Scene, *, putting_back: bool = False) -> str:
    await scene.unlock(turn)
    files = [name for name in scene.named or scene.files if not name.lower().endswith((*BINARY, ".gz"))]
    files = (putting_back and [name for name in files if name in scene.recent]) or files
    files = _still_meant(scene, files) or files
    kinds = await learned.odds(scene.meanings, "edits", turn.request)
    kinds |= {"in_place": 1, "everywhere": 0, "rewrite": 0} if putting_back else {}
    if lines.may_do(kinds) and not turn.piped and (report := await _in_lines(turn, scene, files, kinds)):
        return turn.tell(report, shown=True)
    await scene.understand(turn, files)
    faults = []
    async for names in _targets(turn, scene, files):
        edits: dict[str, tuple[str, str]] = {}
        inputs = [name for name in scene.named if name not in names]
        for name in names:
            old = text = scene.index.text(name)
            # From the bottom up, so that no edit moves the lines of the next.
            for part in sorted(await _places(turn, scene, name), key=lambda part: -part.first):
                try:
                    edits[name] = old, (text := await _rewrite(turn, scene, part, text, inputs))
                except NotDone as error:
                    faults.append(f"{part.place} was left as it is. {error}")
        results = await parts.put(turn, scene, edits := await companions.added(turn, scene, edits))
        faults += [f"{name} was left as it is." for name, result in results.items() if result.failed]
        if done := [name for name, result in results.items() if not result.failed]:
            left = [fault for fault in faults if fault.startswith(tuple(names))]
            left += _elsewhere(scene, [*names, *edits], [edits[name] for name in done])
            if left:
                turn.emit(Notice("\n".join(left)))
            return turn.tell("\n".join([*(parts.report(results[name]) for name in done), *left]), shown=True)
        if not all(fault.endswith(_NOTHING) for fault in faults):
            break
    raise NotDone(faults[0] if faults else "I found no text file that this is about. Name the file.")


def _still_meant(scene: Scene, files: list[str]) -> list[str]:
    """The files just edited, for a follow-up that points to no other. Else a like file may be taken."""
    calls = (call for exchange in scene.thread.before for call in exchange.calls)
    edited = {call.arguments["path"] for call in calls if call.name == "edit_file"}
    if scene.named or not (edited and scene.thread.leans):
        return []
    pointed = {*scene.spoken(), *(part.file for part in _by_words(scene, files))}
    return [name for name in files if name in edited] if pointed <= edited else []


async def _in_lines(turn: Turn, scene: Scene, files: list[str], kinds: dict[str, float]) -> str:
    shown = [] if scene.named else await _likely(turn, scene, files)
    if report := await lines.alter_one(turn, scene, shown, kinds):
        return report
    shown = shown or await _likely(turn, scene, files)
    return await lines.alter(turn, scene, shown, kinds) if shown else ""


async def _likely(turn: Turn, scene: Scene, files: list[str]) -> list[Passage]:
    """The passages that may hold the lines to change. Each named file has its share."""
    await scene.understand(turn, files)
    query = scene.query if scene.thread.fresh else f"{scene.query} {turn.earlier[-1].request}"
    shares = files if scene.named else [name for name in scene.recent if name in files]
    if scene.subjects and (defining := _defining(scene, files)):
        return defining
    found = [] if scene.named else material.leading(scene.search(files), _LINES_ROOM, 0.55, 6)
    found += [] if scene.named else _by_words(scene, files)
    for name in shares[:4]:
        if len((whole := material.whole(scene, name)).text) <= _WHOLE:
            found = [*(part for part in found if part.file != name), whole]
        else:
            found += material.leading(scene.search([name], query), _LINES_ROOM // len(shares), 0.4, 6)
    return sorted(dict.fromkeys(found), key=lambda part: part.file not in scene.recent)


def _defining(scene: Scene, files: list[str]) -> list[Passage]:
    """The lines that give a value to the name that the conversation is about."""
    gives = re.compile(
        rf"\b{scene.subjects[0]}\b[\"']?(?:: [^=\n]+)? *[:=] *(?:[-\d\"']|True|False|true|false)"
    )
    lines = (line for name in files if is_code(name) for line in sentences(material.whole(scene, name)))
    return [line for line in lines if gives.search(line.text)][:6]


def _by_words(scene: Scene, files: list[str]) -> list[Passage]:
    """The best passage by words, if its file leads clearly. A row of names means little to the encoder."""
    hits = scene.index.search(scene.query, files)
    rival = next((hit.score for hit in hits if hit.passage.file != hits[0].passage.file), 0)
    return [hit.passage for hit in hits[:1] if hit.score > _CLEAR_LEAD * rival]


def _elsewhere(scene: Scene, names: list[str], edits: list[tuple[str, str]]) -> list[str]:
    """Whether other files should change too is the user's call, but they must know."""
    removed = (line for old, new in edits for line in {*old.split("\n")} - {*new.split("\n")})
    gone = [line.strip() for line in removed if len(line) >= 12]
    others = [n for n in scene.files if n not in names and any(line in scene.index.text(n) for line in gone)]
    return [f"The old text is also in {some(others)}, which I left."] if others and not scene.named else []


async def _targets(turn: Turn, scene: Scene, files: list[str]) -> AsyncIterator[list[str]]:
    """The files to change, and then another if none of those needed it."""
    if scene.named:
        yield files if len(files) < 2 else await _pick(turn, dict.fromkeys(files, ""), several=True)
        return
    best = {hit.passage.file: hit for hit in reversed(scene.search(files))}
    ranked = sorted(best, key=lambda name: -best[name].score)[:5]
    close = [name for name in ranked if best[name].score * _CLEAR_LEAD >= best[ranked[0]].score]
    hints = dict.fromkeys((name for name in scene.recent if name in files), " (just used)")
    for part in [*_by_words(scene, files), *(best[name].passage for name in close)]:
        hints.setdefault(part.file, f': "{one_line(material.best_line(part, scene.query), 70)}"')
    chosen = await _pick(turn, hints, several=False) if len(hints) > 1 else [*hints]
    yield chosen
    yield [name for name in [*hints, *ranked] if name not in chosen][:1]


async def _pick(turn: Turn, files: dict[str, str], *, several: bool) -> list[str]:
    listed = "\n".join(name + hint for name, hint in files.items())
    question = "Which of the files must be changed?" if several else "Which file must be changed for that?"
    said = await turn.line(f"{listed}\n\n{turn.request}\n{question}", "Change `", "\n" if several else "`")
    names = said.split("`. ")[0].split("`")[::2]
    picked = [name for name in files if name in names] or [n for n in files if os.path.basename(n) in names]
    if not picked and several:
        raise NotDone("I could not tell which of those files to change.")
    return picked if several else (picked or [*files])[:1]


async def _places(turn: Turn, scene: Scene, name: str) -> list[Passage]:
    whole, passages = material.whole(scene, name), scene.index.passages(name)
    if len(whole.text) <= _WHOLE or len(passages) == 1:
        return [whole]
    earlier = turn.earlier[-1].request if name in scene.recent else ""
    found = material.leading(scene.search([name], f"{scene.query} {earlier}"), _ROOM, 0.4)
    found = passages if len(whole.text) <= _ROOM else found or passages[-1:]
    if len(found) == 1:
        return found
    task = f"{turn.request}\nDo not change anything yet. Copy only the lines above where that change belongs."
    quoted = await turn.line(f"{material.shown(found)}\n\n{task}", "```\n", "```")
    return parts.holding(found, quoted) or [hit.passage for hit in scene.search([name])[:1]] or found[-1:]


async def _rewrite(turn: Turn, scene: Scene, part: Passage, text: str, inputs: list[str]) -> str:
    """The file's `text`, with that part written anew."""
    given = [f"Input:\n{fenced(turn.piped)}"] if turn.piped else []
    given += [material.shown(material.about(scene, name, _ROOM // len(inputs))) for name in inputs]
    given.append(f"{part.file}:\n{fenced(part.text, parts.language(part.file))}")
    task = f"{turn.request}\nWrite the text above again with that change. Keep all else, and add no remarks."
    tokens = 250 + (len(part.text) + len(turn.request) + len(turn.piped)) // 2
    async for attempt in turn.attempts("\n\n".join(given), task, parts.language(part.file), tokens=tokens):
        whole = parts.with_part(text, part, new := parts.fitted(part.text, attempt.text))
        if new.split() == part.text.split():
            # Pressed for a change where none belongs, a model invents one.
            if scene.named != [part.file] or not scene.sure:
                raise NotDone(_NOTHING)
            attempt.send_back("It changed nothing.")
        elif fault := parts.doubt(part.text, new, turn.request) or await turn.fault_in(
            parts.edit_of(part.file, scene.index.text(part.file), whole)
        ):
            attempt.send_back(fault)
        else:
            return whole
    raise NotDone(turn.fault)


JOB = Job(
    "edit_text",
    "Editing",
    "add, change or remove something inside an existing file",
    edit,
    ("edit_file",),
    lambda scene: (
        0 if not (scene.files or scene.named) else UNLIKELY if scene.new and not scene.names_code else 1
    ),
    changes=True,
    edits=True,
    examples=(
        "The port in web.ini should be 81",
        "It's annoying that the app has no dark mode",
        "drop the last paragraph of the intro, it's outdated",
    ),
)
