"""query_data: read-only SQL over the workspace's tables, logs, files and commits."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeVar

from agent_cli.core.events import Answer
from agent_cli.core.rows import Rows
from agent_cli.core.threads import in_thread
from agent_cli.core.tool import Action, Result
from agent_cli.workspace.paths import Workspace
from agent_cli.workspace.tables.formats import is_table

if TYPE_CHECKING:
    from agent_cli.workspace.tables.queries import Queries

__all__ = ["Querier", "is_table"]
T = TypeVar("T")


@dataclass
class Querier:
    """Every method raises `ToolError` with a message that a model can act on."""

    workspace: Workspace
    page: Callable[[], int]
    _queries: "Queries | None" = None
    _turn: asyncio.Lock = field(default_factory=asyncio.Lock)

    def query_data(self, sql: str, files: list[str] | None = None) -> Action:
        """SQL SELECT on CSV, Excel, JSON or logs (FROM 'a.csv'), or files, folders, commits."""

        async def apply(_: Answer) -> Result:
            rows = await self.run(sql, files or ())
            return Result(rows.text(self.page()), rows=rows)

        return Action(apply)

    async def run(self, sql: str, among: Sequence[str] = ()) -> Rows:
        """`among` are the files that a made-up table name may stand for."""
        return await self._do(lambda queries: queries.run(sql, among))

    async def describe(self, names: Sequence[str], request: str) -> str:
        """A short schema of these files, folders or globs, or of `files` or `commits`."""
        return await self._do(lambda queries: queries.describe(names, request))

    async def linked(self, one: str, other: str) -> bool:
        """Whether a key joins the two."""
        return await self._do(lambda queries: queries.linked(one, other))

    async def columns(self, name: str) -> list[str]:
        return await self._do(lambda queries: queries.columns(name))

    async def export(self, sql: str, form: str, among: Sequence[str] = ()) -> str:
        """All the rows of a query, as the text of a file: csv, tsv or json."""
        return await self._do(lambda queries: queries.export(sql, form, among))

    async def _do(self, work: "Callable[[Queries], T]") -> T:
        def start() -> "Queries":
            from agent_cli.workspace.tables.queries import Queries

            return Queries(self.workspace)

        async with self._turn:
            queries = self._queries = self._queries or await in_thread(start)
            return await in_thread(lambda: work(queries))
