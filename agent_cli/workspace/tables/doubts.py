"""What a reader of one query's result should know before trusting it."""

import re
from collections.abc import Iterator
from contextlib import suppress

import duckdb
from sqlglot import exp

from agent_cli.core.rows import shown
from agent_cli.core.text import one_line
from agent_cli.workspace.secrets import mask
from agent_cli.workspace.tables import masking
from agent_cli.workspace.tables.binding import Bound
from agent_cli.workspace.tables.database import Database, quoted
from agent_cli.workspace.tables.describe import examples


def about(db: Database, bound: Bound) -> tuple[str, ...]:
    notes = list(bound.notes)
    for name, table in bound.tables.items():
        columns = table.columns if bound.starred else bound.used(table)
        own = [*table.notes, *(note for column in columns for note in column.notes)]
        notes += [f"{name}: {note}" for note in own] if len(bound.tables) > 1 else own
    return tuple(dict.fromkeys([*notes, *_absent_values(db, bound), *_ties(db, bound)]))


def _absent_values(db: Database, bound: Bound) -> Iterator[str]:
    """A misspelt value gives a count of 0, or leaves nothing out, and looks like an answer."""
    for node in bound.tree.find_all(exp.EQ, exp.NullSafeNEQ, exp.In):
        found = bound.source(node.this)
        if not found or found[1].kind != "text" or found[1].name == "content":
            continue
        table, column = found
        for text in [other.name for other in node.iter_expressions() if other.is_string][:10]:
            if not db.all(f"SELECT 1 FROM {table.stored} WHERE {quoted(column.name)} = ? LIMIT 1", text):
                known = examples(db, table, column, re.findall(r"\w+", text.lower()))
                yield f"no row has {column.name} '{text}'; its values: {known}"


def sum_of_groups(db: Database, bound: Bound) -> str:
    """A model often splits what was asked for as one figure."""
    tree = bound.tree
    if not (isinstance(tree, exp.Select) and tree.args.get("group")) or tree.find(exp.Limit, exp.Having):
        return ""
    figure = tree.selects[-1].unalias()
    mixed = any(column.units_in for table in bound.tables.values() for column in bound.used(table))
    if isinstance(figure, exp.Sum | exp.Count) and not (
        mixed or tree.find(exp.Distinct, exp.Rollup, exp.Cube)
    ):
        total, groups = db.one(f"SELECT sum(#{len(tree.selects)}), count(*) FROM ({bound.runnable()})")
        if groups > 1 and total is not None:
            return shown(total)
    return ""


def _ties(db: Database, bound: Bound) -> Iterator[str]:
    """LIMIT 1 hides that the second row ranks the same."""
    tree = bound.tree
    order, limit = tree.args.get("order"), tree.args.get("limit")
    if not (isinstance(tree, exp.Select) and order and isinstance(limit, exp.Limit)) or tree.args.get(
        "offset"
    ):
        return
    keys = [key.this for key in order.expressions]
    if limit.expression.name != "1" or any(isinstance(key, exp.Literal) for key in keys):
        return
    with suppress(duckdb.BinderException):
        rows = db.all(bound.runnable(tree.select(*(key.copy() for key in keys)).limit(2)))
        if len(rows) == 2 and rows[0] != rows[1] and rows[0][-len(keys) :] == rows[1][-len(keys) :]:
            cells = [*map(shown, rows[1][: -len(keys)][:3])]
            secrets = masking.among(db, bound.tables.values(), cells)
            other = ", ".join(one_line(mask(cell, secrets), 40) for cell in cells)
            yield f"there is a tie for first place, with at least: {other}"
