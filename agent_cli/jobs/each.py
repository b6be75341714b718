"""Does the same for each of many documents, and gives one row for each."""

import os
import re
from collections import defaultdict
from collections.abc import Sequence
from fnmatch import fnmatchcase

from agent_cli.core.errors import AgentError, NotDone
from agent_cli.core.events import Notice
from agent_cli.core.pace import Pace
from agent_cli.core.rows import Rows
from agent_cli.core.sheet import as_text
from agent_cli.core.text import count, one_line, some
from agent_cli.core.turn import Turn
from agent_cli.jobs import query
from agent_cli.jobs.extract import Record, extract
from agent_cli.jobs.scene import Scene
from agent_cli.workspace.passages import is_prose
from agent_cli.workspace.tables.formats import is_table
from agent_cli.workspace.words import stem, words

MOST_FILES = 1000
_MOST_FIELDS = 12
_OFFERED, _LEADING = 5, 6
_WORKED = {
    False: '"Put the tenant and rent of every lease in a table"\nFacts: tenant, rent\n'
    '"who signed each letter, and when"\nFacts: signed by, date',
    True: '"which of the policies are with a Swiss insurer?"\nFacts: country of the insurer\n'
    '"how many of the leases start after May"\nFacts: start date\n'
    '"what do the receipts from Ulm add up to"\nFacts: town, total amount\n'
    '"which offer is the cheapest"\nFacts: price',
}


async def chosen(turn: Turn, scene: Scene) -> list[str]:
    """The documents that the request is about. Empty unless there are several."""
    globs = [
        glob.lower() for glob in re.findall(r"[\w./-]*\*[\w./*-]*(?<!\.)", scene.query) if glob.strip("*")
    ]
    matching = [n for n in scene.files if any(fnmatchcase(f"/{n.lower()}", f"*/{glob}") for glob in globs)]
    if given := scene.named or matching:
        return given if len(given) > 1 and not any(map(scene.is_data, given)) else []
    documents = [n for n in scene.files if is_prose(n) and not is_table(n)]
    groups = _groups(scene, scene.in_folders(documents) or documents)
    await scene.understand(turn, documents)
    hits, said = [hit.passage.file for hit in scene.search(documents)], _stems(scene.query)
    # Like documents all speak of the same things. If only one does, the question is about that one.
    alone = bool(hits) and hits[:_LEADING].count(hits[0]) > 0.7 * _LEADING
    if alone and not any(said & _stems(title) for title in groups):
        return []
    if len(groups) < 2:
        return next(iter(groups.values()), [])
    found = [*dict.fromkeys(hits)][:10]

    def fit(title: str) -> float:
        share = len({*groups[title]}.intersection(found)) / (len(groups[title]) + len(found))
        return share + bool(said & _stems(title))

    titles = sorted(groups, key=fit, reverse=True)[:_OFFERED]
    options = [f"{title}: {some([*map(os.path.basename, groups[title])], 2)}" for title in titles]
    asked = f'"{one_line(turn.request, 500)}"\n\nWhich files is that about?'
    odds = await turn.choice(asked, options, "It is about option")
    return groups[max(titles, key=lambda title: (odds[titles.index(title)] + 0.1) * (fit(title) + 0.1))]


def _stems(text: str) -> set[str]:
    return {stem(word.removesuffix("s")) for word in words(text) if len(word) > 2 and word.isalpha()}


def _groups(scene: Scene, documents: Sequence[str]) -> dict[str, list[str]]:
    """Each folder, and the files whose names share a word with the request."""
    groups, said = defaultdict[str, list[str]](list), _stems(scene.query)
    for name in documents:
        folders = name.split("/")[:-1]
        for depth in range(len(folders), 0, -1):
            groups["/".join(folders[:depth]) + "/"].append(name)
        for shared in sorted(said & _stems(os.path.basename(name))):
            groups[f"*{shared}*"].append(name)
        if not folders:
            groups["./"].append(name)
    titles = {tuple(names): title for title, names in reversed(groups.items()) if len(names) > 1}
    return {title: [*names] for names, title in titles.items()}


async def _fields(turn: Turn, *, compute: bool) -> list[str]:
    asked = (
        f'Name the facts to look up in each document.\n{_WORKED[compute]}\n"{one_line(turn.request, 700)}"'
    )
    listed = await turn.line(asked, "Facts:")
    fields = dict.fromkeys(
        re.sub(r"^and |\(.*", "", name.strip(" .`*\"'")).strip() for name in listed.split(",")
    )
    if not (named := [name for name in fields if name and name.lower() not in ("file", "file name")]):
        raise NotDone("Say which facts to take from each file.")
    return named[:_MOST_FIELDS]


async def rows(turn: Turn, scene: Scene, files: Sequence[str], *, compute: bool = False) -> Rows:
    if len(files) > MOST_FILES:
        raise AgentError(f"That is over {MOST_FILES:,} files. Use `agent run --each`, which can resume.")
    fields = await _fields(turn, compute=compute)
    turn.emit(Notice(f"Taking {', '.join(fields)} from {count(len(files), 'file')}: {some([*files], 3)}"))
    schema = {"properties": {name: {"type": "string"} for name in fields}}
    pace, records = Pace("reading each file", len(files)), list[Record]()
    for name in files:
        turn.emit(pace.at(len(records)))
        try:
            records.append(await extract(turn, scene, name, schema))
        except NotDone as error:
            records.append(Record(name, error=str(error)))
    turn.emit(pace.at(len(files)))
    table = tuple((r.file, *map((r.answer or {}).get, fields), source(r), check(r)) for r in records)
    doubtful = [record.file for record in records if check(record)]
    notes = (f"See the check column for {some(doubtful)}.",) if doubtful else ()
    return Rows("", ("file", *fields, "source", "check"), table, len(table), tuple(files), notes)


def source(record: Record) -> str:
    """With each place's fields, unless there is only one place."""
    fields = defaultdict[str, list[str]](list)
    for name, place in record.sources.items():
        fields[place].append(name)
    return "; ".join(
        f"{', '.join(own)}: {place}" if len(fields) > 1 else place for place, own in fields.items()
    )


def check(record: Record) -> str:
    missing = f"Not in the text: {', '.join(record.not_in_text)}." if record.not_in_text else ""
    return " ".join(filter(None, [record.error, missing, record.note]))


async def answer(turn: Turn, scene: Scene, files: Sequence[str], *, compute: bool) -> str:
    """With `compute`, a query over the rows counts, adds up or picks among them."""
    turn.emit(table := await rows(turn, scene, files, compute=compute))
    if not compute or not turn.can("query_data"):
        return turn.tell(query.as_answer(table), shown=True)
    scene.named = [
        turn.set_aside(as_text([row[:-2] for row in (table.columns, *table.rows)]), "documents-{}.csv")
    ]
    try:
        computed = await query.query_tables(turn, scene)
    except NotDone:
        return turn.tell(query.as_answer(table), shown=True)
    if gaps := [str(row[0]) for row in table.rows if row[-1]]:
        turn.emit(Notice(doubt := f"This may be incomplete: check {some(gaps)}."))
        computed += f"\n{doubt}"
    return turn.tell(computed, shown=True)
