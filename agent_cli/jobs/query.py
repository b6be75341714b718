"""Computes an answer with SQL: from tables and logs, or from the list of files and their history."""

import re
from collections.abc import Sequence
from os.path import basename, dirname, splitext

from agent_cli.core.errors import NotDone
from agent_cli.core.events import Notice
from agent_cli.core.rows import Rows, shown
from agent_cli.core.text import count, fenced, some
from agent_cli.core.turn import Turn
from agent_cli.jobs import examples, learned, mending, omissions, tables
from agent_cli.jobs.job import LIKELY, UNLIKELY, Job
from agent_cli.jobs.scene import Scene
from agent_cli.tools.query import is_table
from agent_cli.workspace.tables.formats import format_of
from agent_cli.workspace.words import words

_LISTED = 50
_OF_SOME_LOGS = ("ip", "path", "status", "duration_ms")  # a model copies them from an example
_BREAKDOWN = 0.75
_FIRST_GROUP = re.compile(r"(?is)(.*\bGROUP BY\b.*?)\s+LIMIT 1;?")
SQL_ENDS = (";\n", "--")  # what follows is the model talking to itself


async def query_tables(turn: Turn, scene: Scene) -> str:
    names = await chosen_tables(turn, scene)
    worked, asked, own = "", scene.thread.asked, scene.query
    if sql := last_query(turn, scene, names):
        scene.query += " " + " ".join(exchange.request for exchange in turn.earlier[-2:])
    schema = await tables.schema(scene, names)
    if format_of(names[0]) == "log":  # other tables share no columns with any example
        lacking = {*_OF_SOME_LOGS} - {*re.findall(r"\w+", schema)}
        worked = await examples.like(scene, "log", most=2, about=own, without=lacking)
        # Under another name, a model adds a condition to pick the file.
        worked = worked.replace("FROM log", f"FROM {schema.split()[0]}")
    before = building_on(sql) if sql else asked and f"The next question builds on: {asked}"
    return await _query(turn, scene, names, schema, worked, before)


def last_query(turn: Turn, scene: Scene, names: Sequence[str]) -> str:
    """A follow-up often adds a condition to that query. A new question would inherit its conditions."""
    follows = turn.recalls and not scene.thread.fresh and {*names} & {*scene.recent}
    return turn.earlier[-1].sql if follows else ""


def building_on(sql: str) -> str:
    return f"The last query, which the next question may build on:\n{fenced(sql, 'sql')}"


async def query_files(turn: Turn, scene: Scene) -> str:
    names: list[examples.Kind] = ["files", "commits"] if scene.in_git else ["files"]
    said = set(words(scene.query))
    folders = scene.folders or [
        f for f in dict.fromkeys(map(dirname, scene.files)) if basename(f).lower() in said
    ]
    hints = [f"The files in {folder} have path LIKE '{folder}/%'." for folder in folders[:2]]
    hints += [f"One has path = '{name}'." for name in scene.named[:2]]
    schema = await tables.schema(scene, names)
    worked = await examples.like(scene, *names)
    hints += [] if worked else ["To list files: SELECT path FROM files."]
    types = " ".join({splitext(name)[1] for name in scene.files})
    return await _query(turn, scene, names, schema, worked, "\n".join(hints), known=types)


async def _query(
    turn: Turn, scene: Scene, names: Sequence[str], schema: str, worked: str, hints: str = "", known: str = ""
) -> str:
    """`known` holds values that a query may share with the examples, besides those that the model sees."""
    given = "\n\n".join(filter(None, [schema, worked, hints]))
    task = f"{turn.request}\nWrite one SQL query that answers this, on one line."
    nothing: Rows | None = None
    on_screen = True
    reminded, last = False, last_query(turn, scene, names) if scene.thread.leans else ""
    async for attempt in turn.attempts(given, task, "sql", tokens=200, stop=SQL_ENDS):
        if examples.is_copied(worked, attempt.text, f"{schema} {hints} {turn.request} {known}"):
            return await _query(turn, scene, names, schema, "", hints)
        sql = omissions.with_new_value(schema, turn.request, last, attempt.text.strip())
        if nothing and nothing.is_nothing and omissions.asks_less(scene.context, nothing.sql, sql):
            break  # there are none, then, and other rows would answer another question
        fault = omissions.first(schema, turn.request, sql, follows=scene.thread.leans)
        fault = fault or omissions.of_follow_up(last, sql)
        if fault and not reminded:
            reminded = True
            attempt.send_back(fault, sure=False)
            continue
        result = await turn.call("query_data", sql=await _uncut(turn, scene, sql), files=list(names))
        if result.rows and (mended := await mending.mended(scene, result.rows, names)):
            better, why = mended
            turn.emit(Notice(why))
            result = await turn.call("query_data", sql=better, files=list(names))
        on_screen = bool(result.rows)
        if not result.rows:
            attempt.send_back(f"{result.text} Use only columns that exist.")
        elif result.rows.is_nothing and not nothing:
            # A wrong condition is far likelier than a true nothing.
            nothing = result.rows
            attempt.send_back(
                "; ".join(["No row matched", *nothing.notes, "use fewer conditions."]), sure=False
            )
        elif (column := mending.nameless(result.rows)) and not nothing:
            nothing = result.rows
            attempt.send_back(f"{column} is empty in those rows. Use another column.", sure=False)
        else:
            said = as_answer(result.rows)
            widened = nothing and nothing.is_nothing and not result.rows.is_nothing
            if nothing and widened and (lost := omissions.left_out(nothing.sql, result.rows.sql)):
                turn.emit(Notice(doubt := f"No row matched with {some(lost)}, so this is without that."))
                said += f"\nNote: {doubt}"
            return turn.tell(said, shown=True)
    if not nothing:
        raise NotDone(turn.fault)
    return turn.tell(as_answer(nothing), shown=on_screen)


async def _uncut(turn: Turn, scene: Scene, sql: str) -> str:
    """Asked for a figure of each group, a model may give only the first."""
    if (cut := _FIRST_GROUP.fullmatch(sql)) and (
        await learned.odds(scene.meanings, "shapes", turn.request)
    ).get("breakdown", 0) > _BREAKDOWN:
        return cut[1]
    return sql


def as_answer(rows: Rows) -> str:
    """The rows are the answer. A sentence around them would cost seconds and could misstate them."""
    if rows.empty:
        lines = ["No rows match."]
    elif rows.total == 1:
        cells = zip(rows.columns, rows.rows[0], strict=True)
        lines = [
            f"{column}: {shown(cell)}" if column.isidentifier() else shown(cell) for column, cell in cells
        ]
    else:
        lines = [" | ".join(rows.columns), *(" | ".join(map(shown, row)) for row in rows.rows[:_LISTED])]
        if rows.total > _LISTED:
            lines.append(f"These are the first of {count(rows.total, 'row')}.")
    return "\n".join([*lines, *(f"Note: {note}" for note in rows.remarks)])


async def chosen_tables(turn: Turn, scene: Scene) -> list[str]:
    await scene.compare_tables()
    if not scene.table_likeness or format_of([*tables.ranked(scene), ""][0]) == "log":
        await scene.translate(turn)  # a log's messages are looked up by their words
    named = [name for name in scene.named if is_table(name)]
    if not (chosen := named or [*filter(None, [scene.table, *tables.ranked(scene)])][:1]):
        raise NotDone("I found no table for that. Name the file.")
    return [tables.series(scene, name) for name in await tables.with_links(scene, chosen)]


def _tables_fit(scene: Scene) -> float:
    if scene.named:
        return LIKELY if any(map(is_table, scene.named)) else UNLIKELY
    follows = any(map(is_table, scene.recent)) and not scene.thread.fresh
    return LIKELY if follows else any(map(is_table, scene.files))


TABLES = Job(
    "query_table",
    "Querying the data",
    "a total, count, ranking or look-up in their tables or logs",
    query_tables,
    ("query_data",),
    _tables_fit,
    source="table",
    examples=(
        "average order value per shop?",
        "how often does the log show a timeout?",
        "Wie viel Miete haben wir 2023 bezahlt?",
    ),
)
FILES = Job(
    "file_stats",
    "Looking at the list of files",
    "questions about the files themselves: number, size, age, commits",
    query_files,
    ("query_data",),
    source="files",
    examples=("how many images are in assets?", "who changed db.py last, and when?"),
)
