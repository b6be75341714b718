"""Hides the secrets in cells. A cell lacks what gives a password away in the file: the name before it."""

import re
from collections.abc import Iterable, Sequence

from agent_cli.workspace.secrets import found
from agent_cli.workspace.tables.database import Database, quoted
from agent_cli.workspace.tables.table import Column, Table


def in_cell(column: Column, cell: str) -> set[str]:
    return found(cell) | ({cell} if found(f'{column.name} = "{cell}"') - found(cell) else set())


def among(db: Database, tables: Iterable[Table], cells: Sequence[str]) -> set[str]:
    """The secrets in these cells of a result, under whatever heading the query put them."""
    text = "\n".join(cells)
    secrets = found(text)
    for table in tables:
        for column in filter(_is_for_secrets, table.columns):
            name, parts = f"{quoted(column.name)}::VARCHAR", [*{*cells, *re.split(r"[\s,:=]+", text)}]
            stored = f"SELECT DISTINCT {name} FROM {table.stored} WHERE {name} IN (SELECT unnest(?))"
            secrets.update(*(in_cell(column, cell) for (cell,) in db.all(stored, parts)))
    return secrets


def _is_for_secrets(column: Column) -> bool:
    return column.kind == "text" and bool(in_cell(column, "k3Vq9xTz7LmP2w"))
