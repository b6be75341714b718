"""Answers from documents and code, and quotes what the answer rests on."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from agent_cli.core.errors import AgentError, NotDone
from agent_cli.core.events import Notice, Sources
from agent_cli.core.text import count, fenced, one_line, some
from agent_cli.core.turn import Turn
from agent_cli.jobs import each, learned, material, orient, reach, series, whole
from agent_cli.jobs.job import UNLIKELY, Job
from agent_cli.jobs.scene import Scene
from agent_cli.workspace import extracts, ranking
from agent_cli.workspace.documents.formats import IMAGES
from agent_cli.workspace.passages import Passage, is_prose
from agent_cli.workspace.tables.formats import format_of, is_table
from agent_cli.workspace.words import words

_ROOM, _NARROW = 1300, 750  # characters
_SURE = 0.6
_GAP = 0.15  # a sentence that scores this far below the best seldom holds the answer
_TASK = "Answer briefly from the text above, with its exact details, or say that it does not tell."
_OF_EXTRACTS = "Answer in one short sentence with the extracts' exact words, or say that they do not tell."


async def answer(turn: Turn, scene: Scene) -> str:
    if pictures := [name for name in scene.named if name.lower().endswith(IMAGES)]:
        return await _from_pictures(turn, scene, pictures)
    await scene.unlock(turn)
    needed = await reach.of(turn, scene)
    if needed == "folder":
        return await orient.overview(turn, scene)
    if needed == "uses" and (lines := await orient.uses(turn, scene)):
        return lines
    needed = "detail" if needed == "uses" else needed
    if needed in ("each", "across"):
        if files := await each.chosen(turn, scene):
            return await each.answer(turn, scene, files, compute=needed == "across")
        needed = "listing" if scene.named and needed == "each" else "detail"
    if not scene.named:
        await series.narrow(turn, scene)
    if unread := [*filter(None, map(scene.index.fault, scene.named))]:
        raise AgentError(unread[0])
    if not scene.named and (unread := scene.index.unread(scene.files)):
        turn.emit(Notice(f"Could not be searched: {some(unread)}. Name one to see why."))
    if needed != "detail" and (names := scene.named or [part.file for part in (await _found(scene))[:1]]):
        return await _from_all(turn, scene, names, needed)
    return await _from_passages(turn, scene)


async def _from_passages(turn: Turn, scene: Scene) -> str:
    """First from the best sentences, which is quick. If they do not tell, from a second search."""
    wide = await _named(turn, scene) if scene.named else await _found(scene)
    if not wide:
        raise NotDone("I found nothing about that in the files.")
    sentences = _first(await _sentences(scene, wide), _NARROW)
    text, told = await _ask(turn, scene, read := sentences or wide, _OF_EXTRACTS if sentences else _TASK)
    if not told and scene.general:
        turn.emit(Notice("Your files do not say. This is the model's own knowledge:"))
        return await turn.say(turn.request)
    if not told and sentences:
        turn.emit(Notice("Looking further."))
        more = await _further(turn, scene, sentences, wide)
        (text, told), read = await _ask(turn, scene, more, _OF_EXTRACTS), [*read, *more]
    if not told:
        searched = some(scene.named) or count(len(scene.texts()), "file")
        files = some([*dict.fromkeys(part.file for part in read)])
        did = f"searched {searched}, and read the likeliest parts of {'it' if files == searched else files}"
        if scene.named and all(material.whole(scene, name) in read for name in scene.named):
            did = f"read all of {searched}"
        turn.emit(Sources([], f"No source: I {did}."))
    return text


async def _ask(turn: Turn, scene: Scene, passages: Sequence[Passage], task: str) -> tuple[str, bool]:
    """The answer, and whether it is one."""
    await _read(turn, passages)
    texts = {name: scene.index.text(name) for name in {part.file for part in passages}}
    in_order = sorted(passages, key=lambda part: texts[part.file].find(part.text[:40]))
    show = material.extracts if all(is_prose(part.file) for part in passages) else material.shown
    before = f"\n\nEarlier question: {one_line(scene.thread.asked, 300)}" if scene.thread.before else ""
    text = await turn.answer(show(in_order) + before, task)
    if told := not await _gives_up(turn, scene, text):
        turn.emit(Sources(await scene.quotes(passages, turn.request, text)))
    return text, told


async def _sentences(scene: Scene, wide: Sequence[Passage]) -> list[Passage]:
    """Code is read by definition, and files to compare, or a follow-up's, each get their share."""
    if (scene.thread.before and not scene.named) or len(scene.named) > 1 or not is_prose(wide[0].file):
        return []
    return await extracts.ranked(
        scene.meanings, scene.index, scene.query, scene.likeness, _prose(scene), _GAP
    )


def _prose(scene: Scene) -> list[str]:
    return scene.named or [name for name in scene.texts() if is_prose(name)]


def _first(passages: Iterable[Passage], room: int) -> list[Passage]:
    """At least one."""
    chosen: list[Passage] = []
    for passage in passages:
        if (room := room - len(passage.text)) < 0 and chosen:
            break
        chosen.append(passage)
    return chosen


async def _further(turn: Turn, scene: Scene, read: Sequence[Passage], wide: list[Passage]) -> list[Passage]:
    """The passage around the best sentence, and the sentences that a document's own wording finds."""
    if scene.named and len(scene.index.text(scene.named[0])) <= 2 * _ROOM:
        return wide
    around = [part for part in scene.index.passages(read[0].file) if part.holds(read[0])]
    asked = f'"{one_line(turn.request, 500)}"\n\nWhat is the formal English term for the thing asked about?'
    term = await turn.line(asked, 'The formal term is "', '"', 20)
    among, ranked = _prose(scene), []
    for query in (f"{term}: {scene.query}", term) if term else (scene.query,):
        alike = await ranking.compared(scene.meanings, scene.index, query, among, [])
        found = await extracts.ranked(scene.meanings, scene.index, query, alike, among)
        ranked.append([one for one in found if one not in read and not any(p.holds(one) for p in around)])
    fresh = dict.fromkeys(one for row in zip_longest(*ranked) for one in row if one)
    return [*around, *_first(fresh, _NARROW)]


async def _gives_up(turn: Turn, scene: Scene, text: str) -> bool:
    """Whether the answer says that the text has none."""
    subject = {word for word in words(turn.request) if len(word) > 3}  # it would outweigh the "not"
    rest = " ".join(word for word in text.split() if not subject.intersection(words(word)))
    if meant := await learned.odds(scene.meanings, "findings", rest or text):
        return meant["missing"] > _SURE
    asked = f'"{one_line(text, 300)}"\n\nWhat does that reply do?'
    odds = await turn.choice(asked, ["it gives an answer", "it says that it found none"], "It does option")
    return odds[1] > _SURE


async def _read(turn: Turn, passages: Sequence[Passage]) -> None:
    for name in dict.fromkeys(passage.file for passage in passages):
        spans = [(part.first, part.first + part.lines) for part in passages if part.file == name]
        first, end = min(spans)[0], max(end for _, end in spans)
        result = await turn.call("read_file", path=name, offset=first, limit=end - first)
        if result.failed:
            raise NotDone(result.text)


async def _from_pictures(turn: Turn, scene: Scene, names: Sequence[str]) -> str:
    results = [await turn.call("read_file", path=name) for name in names]
    if failed := [result.text for result in results if result.failed]:
        raise NotDone(failed[0])
    if images := tuple(image for result in results for image in result.images):
        return await turn.say(turn.request, images)
    passages = [Passage(name, 1, result.text) for name, result in zip(names, results, strict=True)]
    text = await turn.answer("\n\n".join(fenced(passage.text) for passage in passages), _TASK)
    turn.emit(Sources(await scene.quotes(passages, turn.request, text)))
    return text


async def _from_all(turn: Turn, scene: Scene, names: Sequence[str], needed: reach.Reach) -> str:
    files = [material.whole(scene, name) for name in names]
    await _read(turn, files)
    if fits := sum(len(file.text) for file in files) <= (_NARROW if needed == "listing" else turn.page):
        evidence = material.shown(files)
    elif needed == "copy":
        raise AgentError(material.too_long(turn))
    elif needed == "gist":
        evidence = await whole.notes(turn, scene, names)
    else:
        text, sources = await whole.listing(turn, scene, names)
        turn.tell(text := text or "I found none.", shown=bool(sources.quotes))
        turn.emit(sources)
        return text
    text = await turn.answer(evidence, _TASK)
    passages = files if fits else [part for name in names for part in scene.index.passages(name)]
    turn.emit(Sources(await scene.quotes(passages, turn.request, text), whole.coverage(scene, names)))
    return text


async def _named(turn: Turn, scene: Scene) -> list[Passage]:
    """Each named file gets its share, and no other file is mixed in."""
    files = [material.whole(scene, name) for name in scene.named]
    if (length := sum(len(file.text) for file in files)) > _ROOM:
        await scene.understand(turn, scene.named)
    if length <= 2 * _ROOM:
        return files
    room = _ROOM // len(files)
    return [
        passage
        for name in scene.named
        for passage in material.leading(scene.search([name]), room, 0.3) or scene.index.passages(name)[:1]
    ]


async def _found(scene: Scene) -> list[Passage]:
    texts = scene.texts()
    passages = _with_section(scene, material.leading(scene.search(texts), _ROOM))
    if passages and not scene.thread.before:
        return passages
    texts = [name for name in texts if not is_table(name)] or texts
    recent = [name for name in scene.recent if name in texts]
    if other := _turned_to(scene, texts, recent):
        return material.leading(await scene.find(scene.context, [other]), _ROOM)
    anywhere = material.leading(await scene.find(scene.context, texts), _ROOM // 2)
    own = [] if scene.subjects else [part for part in passages if part.file in texts][:1]
    return list(dict.fromkeys([*anywhere, *material.leading(scene.search(recent, scene.context), 0), *own]))


def _turned_to(scene: Scene, texts: list[str], recent: list[str]) -> str:
    """For "and at Alder?", the file called so. Shown the last file too, a model keeps to that."""
    known = {*words(" ".join([*recent, scene.thread.asked]))}
    new = {word for word in words(scene.query) if len(word) > 3} - known
    named = [name for name in texts if is_prose(name) and new.intersection(words(name))]
    return named[0] if len(named) == 1 else ""


def _with_section(scene: Scene, passages: list[Passage]) -> list[Passage]:
    """Where the two best are clauses of one section, the answer may be in any clause of it."""
    if len(passages) < 2 or not passages[0].under or passages[0].label != passages[1].label:
        return passages
    section = [part for part in scene.index.passages(passages[0].file) if part.label == passages[0].label]
    return section if sum(len(part.text) for part in section) <= 1.3 * _ROOM else passages


def _fit(scene: Scene) -> float:
    if scene.named and all(scene.is_data(name) or format_of(name) == "delimited" for name in scene.named):
        return UNLIKELY
    return 1 if scene.files or scene.named else 0


JOB = Job(
    "search_documents",
    "Answering from the files",
    "answer or summarise from their documents or code",
    answer,
    ("read_file",),
    _fit,
    source="text",
    examples=(
        "What does the policy say about refunds?",
        "Wie viele Tage Frist nennt der Mietvertrag?",
        "which function checks the password?",
    ),
)
