"""Slips in a query that its rows show, and that the program can mend without the model."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from agent_cli.core.errors import ToolError
from agent_cli.core.rows import Rows
from agent_cli.jobs.scene import Scene
from agent_cli.workspace.tables.formats import format_of
from agent_cli.workspace.words import words

_MOSTLY = 0.5
_LEVEL = re.compile(r"\blevel = '(\w+)' AND | AND level = '(\w+)'")


async def mended(scene: Scene, rows: Rows, names: Sequence[str]) -> tuple[str, str] | None:
    """A better query, and why, in words for the user."""
    from agent_cli.workspace.tables.winners import among_the_named

    with suppress(ToolError):
        for sql, why in _wider(scene, rows.sql, names) if rows.is_nothing else ():
            if sql != rows.sql and not (await scene.querier.run(sql, names)).is_nothing:
                return sql, why
        if nameless(rows) and (queries := among_the_named(rows.sql)):
            [[share]] = (await scene.querier.run(queries[0], names)).rows
            if isinstance(share, float) and share > _MOSTLY:  # else it is the wrong column
                return queries[1], "Rows without a name came first, so I leave them out."
    return None


def nameless(rows: Rows) -> str:
    """The column that was to name the winner, if it is empty."""
    return rows.columns[0] if rows.total == 1 and len(rows.columns) > 1 and rows.rows[0][0] is None else ""


def _wider(scene: Scene, sql: str, names: Sequence[str]) -> Iterator[tuple[str, str]]:
    # People quote a piece of a text, and models take it for the whole.
    loose = re.sub(r" (?:=|I?LIKE) '%?((?=[^']*[^\W\d]{3})[^'%]{5,})%?'(?!')", r" LIKE '%\1%'", sql)
    yield loose, "No row has just that text, so I look for it as a part."
    if format_of(names[0]) != "log":
        return
    anywhere = re.sub(r"\bcomponent = '([^'%]+)'", r"raw ILIKE '%\1%'", sql)
    yield anywhere, "No component has that entry, so I look for its name in whole lines."
    # A model takes whatever is asked of a log for an error.
    if (level := _LEVEL.search(sql)) and "LIKE" in sql:
        name = level[1] or level[2]
        if not any(word.startswith(name[:3].lower()) for word in words(scene.context)):
            yield sql.replace(level[0], "", 1), f"No {name} entry has that text, so I look at all levels."
