"""Puts a document's figures beside the rows about its party, such as a contract beside its bills.

A small model picks the wrong rows and says that they agree, so it writes nothing here.
"""

import re
from collections import Counter
from decimal import Decimal
from os.path import basename, splitext

from agent_cli.core.errors import NotDone
from agent_cli.core.events import Sources
from agent_cli.core.evidence import unsupported
from agent_cli.core.rows import shown
from agent_cli.core.text import one_line, some
from agent_cli.core.threads import in_thread
from agent_cli.core.turn import Turn
from agent_cli.jobs import learned, material, query, tables
from agent_cli.jobs.scene import Scene
from agent_cli.tools.query import is_table
from agent_cli.workspace import quoting
from agent_cli.workspace.passages import is_prose
from agent_cli.workspace.tables import values

_PERHAPS, _SURE = 0.2, 0.85
_KINDS = ("what a document says", "a figure from our records", "whether our records agree with a document")
_MOST_QUOTES = 4


async def pair(turn: Turn, scene: Scene) -> tuple[str, str, str] | None:
    """If the request holds a table against a document: those two, and the name that links them."""
    every = [name for name in scene.files if is_prose(name) and not is_table(name)]
    if not (every and turn.can("query_data") and any(map(is_table, scene.files))):
        return None
    if (await learned.odds(scene.meanings, "spans", turn.request)).get("both", 0) < _PERHAPS:
        return None
    hits = await scene.find(scene.query, [name for name in scene.named if name in every] or every)
    document, common = hits[0].passage.file if hits else "", Counter(w for n in every for w in _name_words(n))
    own = sorted((word for word in _name_words(document) if common[word] == 1), key=lambda w: (-len(w), w))
    await in_thread(lambda: scene.index.update([*filter(is_table, scene.files)]))
    among = [*filter(is_table, scene.named)] or tables.ranked(scene)[:5]
    links = ((table, word) for table in among for word in own if word in scene.index.text(table).lower())
    if not (link := next(links, None)):
        return None
    asked = f'"{one_line(turn.request, 500)}"\n\nWhat does that ask?'
    return (document, *link) if (await turn.choice(asked, _KINDS, "It asks option"))[-1] > _SURE else None


def _name_words(file: str) -> set[str]:
    return {*re.findall(r"[^\W\d_]{4,}", splitext(basename(file))[0].lower())}


async def side_by_side(document: str, table: str, name: str, turn: Turn, scene: Scene) -> str:
    sql = f"SELECT * FROM t WHERE CONCAT_WS(' ', *COLUMNS(*)) ILIKE '%{name}%'"
    if not (rows := (result := await turn.call("query_data", sql=sql, files=[table])).rows):
        raise NotDone(result.text)
    amounts = (shown(cell) for row in rows.rows for cell in row if isinstance(cell, Decimal | float))
    said = f"Here are the rows that name “{name}” and the amounts in {document}, to compare."
    if others := unsupported("; ".join(amounts), scene.index.text(document)):
        said += f" In the rows but not in the document: {some(others)}."
    turn.tell(said)
    priced = [
        sentence
        for sentence in quoting.sentences(material.whole(scene, document))
        if any(map(values.currency, re.findall(r"[^\d\s.,()]+", sentence.text)))
    ]
    more = f"{document} has more amounts." if len(priced) > _MOST_QUOTES else ""
    turn.emit(Sources([*map(scene.quote, priced[:_MOST_QUOTES])], more))
    return turn.tell(f"{query.as_answer(rows)}\n{said}", shown=True)
