"""Makes a new file: the model writes its text, or, from many rows of data, the query or script that does."""

import mimetypes
import os
import re
from collections.abc import Awaitable, Callable
from functools import partial

from agent_cli.core.errors import AgentError, NotDone
from agent_cli.core.events import Notice
from agent_cli.core.evidence import unsupported
from agent_cli.core.sheet import as_text
from agent_cli.core.text import count, fenced, some
from agent_cli.core.turn import Turn
from agent_cli.jobs import each, incident, learned, material, parts, reach, series, sources, tables, whole
from agent_cli.jobs.job import LIKELY, UNLIKELY, Job
from agent_cli.jobs.scene import Scene
from agent_cli.jobs.transform import transform
from agent_cli.tools.export import FORMS
from agent_cli.tools.query import is_table
from agent_cli.workspace.documents.formats import BINARY, COMPOSED, MARKUP, suffix
from agent_cli.workspace.languages import is_code
from agent_cli.workspace.passages import Passage, is_prose
from agent_cli.workspace.words import words

_ROOM, _SURE = 700, 0.55
_OF_A_TABLE = 4  # two words of its name or headings
_NOT_TEXT = re.compile(r"zip|x-tar|^(?:audio|image)/(?!svg)")


async def write(turn: Turn, scene: Scene) -> str:
    await scene.unlock(turn)
    # A page that is made from another keeps its markup.
    await scene.show(source=any(suffix(name) in MARKUP for name in scene.new))
    done = []
    # Asked for an empty file, a model fills it with whatever it has seen.
    blank = (await learned.odds(scene.meanings, "contents", turn.request)).get("empty", 0) > _SURE
    make: Callable[[Turn, Scene, str], Awaitable[str]]
    for target in scene.new or [await _name(turn, scene)]:
        if not _is_text(target):
            raise NotDone(f"{target} is not text, so it cannot be written.")
        if scene.thread.keeps and _can_keep(turn, scene, target):
            make = _keep
        elif blank and not (scene.named or turn.piped):
            make = _blank
        elif is_table(target) and (files := await _documents(turn, scene)):
            make = partial(_collect, files=files)
        else:
            make = transform if await _from_data(turn, scene, target) else _compose
        done.append(await make(turn, scene, await _placed(turn, scene, target)))
    return turn.tell(report := "\n".join(done), shown=report.count("\n") < len(done))


async def _placed(turn: Turn, scene: Scene, name: str) -> str:
    """In the folder that the request gives in words, if it does."""
    said, stem = {*words(turn.request.replace(name, ""))}, os.path.splitext(name)[0]
    folders = {
        os.path.dirname(file)
        for file in scene.files
        if os.path.basename(os.path.dirname(file)).lower() in said
        or os.path.splitext(os.path.basename(file))[0] == stem
    }
    paths = [path for folder in sorted(folders - {""})[:4] if (path := f"{folder}/{name}") not in scene.files]
    if "/" in name or not paths:
        return name
    asked = f"{turn.request}\nIs the new file `{name}` or `{'` or `'.join(paths)}`?"
    return path if (path := await turn.line(asked, "The new file is `", "`")) in paths else name


def _is_text(name: str) -> bool:
    return suffix(name) not in {*BINARY} - {*COMPOSED} and not _NOT_TEXT.search(
        mimetypes.guess_type(name)[0] or ""
    )


def _fit(scene: Scene) -> float:
    if scene.new:
        return LIKELY if any(map(_is_text, scene.new)) else UNLIKELY
    return UNLIKELY * 4 if scene.named else 0.5


async def _name(turn: Turn, scene: Scene) -> str:
    name = await turn.line(f"{turn.request}\nWhat is the new file called?", "The new file is `", "`")
    name = name if suffix(name) not in (".xls", ".doc") else f"{name}x"
    if "." not in os.path.basename(name):
        raise NotDone("Name the new file.")
    if scene.workspace.path(name).exists():
        raise NotDone(f"{name} exists already. Give the new file another name.")
    return name


async def _from_data(turn: Turn, scene: Scene, target: str) -> bool:
    if is_code(target) or turn.piped:
        return False
    if scene.named:
        return any(map(is_table if is_table(target) else scene.is_data, scene.named))
    if not is_table(target):
        return False
    if scene.thread.before and turn.earlier[-1].sql:
        return True
    await scene.compare_tables()
    if not (likely := tables.likely(scene)):
        return False
    # Written from a few passages, a table of rows would pass for all of them.
    if tables.fit(scene, likely[0]) >= _OF_A_TABLE or any(
        is_table(hit.passage.file) for hit in scene.hits[:1]
    ):
        return True
    found = await sources.locate(turn, scene)
    return found["table"] > max(found.get("text", 0), found["none"] / 4)


async def _documents(turn: Turn, scene: Scene) -> list[str]:
    """Those that each give one row, if that is what the request asks."""
    if turn.piped or any(map(is_table, scene.named)) or not any(is_prose(n) for n in scene.files):
        return []
    return await each.chosen(turn, scene) if await reach.of(turn, scene) in ("each", "across") else []


async def _collect(turn: Turn, scene: Scene, target: str, files: list[str]) -> str:
    table = await each.rows(turn, scene, files)
    content = as_text([table.columns, *table.rows], suffix(target))
    if (result := await turn.call("write_file", path=target, content=content)).failed:
        raise AgentError(result.text)
    return "\n".join(
        [f"Created {target}, with a row for each of {count(table.total, 'file')}.", *table.notes]
    )


def _can_keep(turn: Turn, scene: Scene, target: str) -> bool:
    last = turn.earlier[-1]
    if scene.named or turn.piped or last.declined or not last.answer:
        return False
    return bool(last.sql) if suffix(target) in FORMS else is_prose(target)


async def _keep(turn: Turn, scene: Scene, target: str) -> str:
    """The last result as it is. Asked to write it again, a model writes something else."""
    if suffix(target) in FORMS:
        query = next(call.arguments for call in reversed(turn.earlier[-1].calls) if "sql" in call.arguments)
        result = await turn.call("export_data", sql=query["sql"], path=target, files=query.get("files"))
    else:
        result = await turn.call("write_file", path=target, content=turn.earlier[-1].answer + "\n")
    if result.failed:
        raise NotDone(result.text)
    return f"Created {target}."


async def _blank(turn: Turn, scene: Scene, target: str) -> str:
    if (result := await turn.call("write_file", path=target, content="")).failed:
        raise NotDone(result.text)
    return f"Created {target}, with nothing in it."


async def _compose(turn: Turn, scene: Scene, target: str) -> str:
    if not (scene.named or turn.piped or is_code(target)):
        await series.narrow(turn, scene)
    needed = "detail"
    if not is_code(target) and sum(len(scene.index.text(name)) for name in scene.named) > turn.page:
        needed = await reach.of(turn, scene)
    used: list[Passage] = []
    if log := _log_to_tell_of(turn, scene, target):
        given = await incident.unusual(turn, scene, log)
    elif needed == "gist":
        given = await whole.notes(turn, scene, scene.named)
    elif needed == "listing":
        given = fenced((await whole.listing(turn, scene, scene.named))[0])
    else:
        given = material.shown(used := _material(turn, scene, target))
    given += f"\n\nInput:\n{fenced(turn.piped)}" if turn.piped else ""
    task = f"{turn.request}\nWrite the content of {target}."
    if is_code(target):
        task += " No comments or examples that were not asked for."
    elif not (scene.named or turn.piped):
        task += " Give all the facts, in few words."
    async for attempt in turn.attempts(given, task, parts.language(target), tokens=1500 + len(given) // 2):
        content = attempt.text.strip("\n") + "\n"
        said = [given, turn.request, *(f"{old.request}\n{old.answer}" for old in turn.earlier)]
        if own := [] if is_code(target) else unsupported(content, "\n".join(said)):
            turn.emit(Notice(f"Not from you or your files, in this draft: {some(own)}"))
        result = await turn.call("write_file", path=target, content=content)
        if not result.failed:
            report = [f"Created {target}."]
            if needed in ("gist", "listing"):
                report.append(whole.coverage(scene, scene.named))
            if used and not scene.named:
                report.append(f"Of your files, I read only: {some([part.place for part in used], 6)}")
            if own:
                report.append(f"Not from you or your files, so check: {some(own)}")
            return "\n".join(report)
        attempt.send_back(result.text)
    raise NotDone(turn.fault)


def _log_to_tell_of(turn: Turn, scene: Scene, target: str) -> str:
    """The log that a report is about. From the conversation alone, a model makes the events up."""
    if not is_prose(target) or scene.named or turn.piped or not turn.can("query_data"):
        return ""
    if scene.thread.leans and turn.earlier[-1].sql:
        return ""
    logs = [name for name in scene.recent if incident.is_log(name)]
    return logs[0] if logs and not (scene.thread.fresh and scene.search(scene.texts())) else ""


def _material(turn: Turn, scene: Scene, target: str) -> list[Passage]:
    if unread := [*filter(None, map(scene.index.fault, scene.named))]:
        raise NotDone(unread[0])
    files = [material.whole(scene, name) for name in scene.named]
    if is_code(target):  # code needs the shape of its data, and nothing that was only guessed at
        return [
            scene.index.passages(f.file)[0] if len(f.text) > turn.page // len(files) else f for f in files
        ]
    if sum(len(file.text) for file in files) > turn.page:
        raise NotDone(material.too_long(turn))
    if files or turn.piped or (scene.thread.leans and turn.earlier[-1].sql):  # its rows are in the recap
        return files
    records = material.records(scene)  # a template may go with them
    found = material.leading(scene.search(scene.texts()), _ROOM, 0.7, 1 if records else 2)
    return [*records, *(part for part in found if not (records and is_table(part.file)))]


JOB = Job(
    "create_file",
    "Writing a new file",
    "make a new file: written, translated, converted or filtered",
    write,
    ("write_file",),
    _fit,
    changes=True,
    examples=("Save a thank-you note as thanks.md", "I need the rows of staff.csv from Lyon as lyon.xml"),
)
