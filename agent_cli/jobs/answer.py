"""Answers from documents and code, and names the passages."""

from agent_cli.core.errors import AgentError, NotDone
from agent_cli.core.events import Notice, Sources
from agent_cli.core.text import count, fenced, lines_of, some
from agent_cli.core.turn import Turn
from agent_cli.jobs import material, series
from agent_cli.jobs.job import UNLIKELY, Job
from agent_cli.jobs.scene import Scene
from agent_cli.workspace.documents.formats import DOCUMENTS, IMAGES, suffix
from agent_cli.workspace.index import words
from agent_cli.workspace.passages import Passage
from agent_cli.workspace.tables.formats import format_of

_ROOM = 1300
_ELLIPTIC = 8  # words: a question this short leans on the one before
_TASK = (
    "Answer from the text above, briefly, with its exact details, in the question's language. "
    "If it does not say, say so."
)


async def answer(turn: Turn, scene: Scene) -> str:
    if pictures := [name for name in scene.named if name.lower().endswith(IMAGES)]:
        results = [await turn.call("read_file", path=name) for name in pictures]
        if failed := [result.text for result in results if result.failed]:
            raise NotDone(failed[0])
        if images := tuple(image for result in results for image in result.images):
            return await turn.say(turn.request, images)
        text = await turn.answer("\n\n".join(fenced(result.text) for result in results), _TASK)
        turn.emit(Sources(pictures))
        return text
    await scene.unlock(turn)
    if not scene.named:
        await series.narrow(turn, scene)
    if unread := [scene.index.fault(name) for name in scene.named if scene.index.fault(name)]:
        raise AgentError(unread[0])
    passages = await _named(turn, scene) if scene.named else await _found(turn, scene)
    if not scene.named and (
        unread := [n for n in scene.files if suffix(n) in DOCUMENTS and scene.index.fault(n)]
    ):
        turn.emit(Notice(f"Could not be searched: {some(unread)}. Name one to see why."))
    if not passages:
        raise NotDone("I found nothing about that in the files.")
    for passage in passages:
        result = await turn.call("read_file", path=passage.file, offset=passage.first, limit=passage.lines)
        if result.failed:
            raise NotDone(result.text)
    text = await turn.answer(material.shown(passages), _TASK)
    turn.emit(Sources([_place(scene, passage) for passage in passages]))
    return text


async def _named(turn: Turn, scene: Scene) -> list[Passage]:
    """Each named file gets its share, and no other file is mixed in."""
    files = [material.whole(scene, name) for name in scene.named]
    if sum(len(file.text) for file in files) <= 2 * _ROOM:
        return files
    question = f"{turn.request}\n\nDoes that ask for one detail, or about the whole file?"
    odds = await turn.odds(question, "It asks about the", ["detail", "whole"])
    if odds["detail"] > odds["whole"]:
        await scene.understand(turn, scene.named)
    passages = []
    for file in files:
        hits = scene.search([file.file]) if odds["detail"] > odds["whole"] else []
        start = file.text[: turn.page // len(files)]
        start = start if start == file.text else start.rpartition("\n")[0] or start
        passages += material.leading(hits, _ROOM // len(files), 0.3) or [Passage(file.file, 1, start)]
    return passages


async def _found(turn: Turn, scene: Scene) -> list[Passage]:
    texts = scene.texts()
    passages = _with_section(scene, material.leading(scene.search(texts), _ROOM))
    recent = [name for name in scene.recent if name in texts]
    if recent and (len(words(turn.request)) <= _ELLIPTIC or not passages):
        again = scene.search(recent, f"{scene.query} {turn.earlier[-1].request}")
        passages = list(dict.fromkeys([*material.leading(again, _ROOM // 2), *passages[:2]]))
    return passages


def _with_section(scene: Scene, passages: list[Passage]) -> list[Passage]:
    """Where the two best are clauses of one section, the answer may be in any clause of it."""
    if len(passages) < 2 or not passages[0].under or passages[0].label != passages[1].label:
        return passages
    section = [part for part in scene.index.passages(passages[0].file) if part.label == passages[0].label]
    return section if sum(len(part.text) for part in section) <= 1.3 * _ROOM else passages


def _place(scene: Scene, passage: Passage) -> str:
    total = len(lines_of(scene.index.text(passage.file)))
    return passage.file if passage.lines >= total else f"{passage.place} of {count(total, 'line')}"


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
