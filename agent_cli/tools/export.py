"""export_data."""

import csv
import io
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from agent_cli.core.errors import ToolError
from agent_cli.core.sheet import as_text
from agent_cli.core.text import count
from agent_cli.core.threads import in_thread
from agent_cli.core.tool import Action
from agent_cli.tools.query import Querier
from agent_cli.tools.writing import Writer

NO_ROWS = "No row matched. Use fewer conditions, and only values that occur."
FORMS = (".csv", ".tsv", ".json", ".xlsx")
_PREVIEWED = 12


@dataclass
class Exporter:
    querier: Querier
    writer: Writer

    async def export_data(self, sql: str, path: str, files: list[str] | None = None) -> Action:
        """Save a SQL SELECT as a new CSV, JSON or XLSX file."""
        if (form := Path(path).suffix.lower()) not in FORMS:
            raise ToolError(f"The name must end in one of: {', '.join(FORMS)}.")
        if self.writer.workspace.resolve(path).exists():
            raise ToolError(f"{path} exists already. Give the new file another name.")
        rows = await self.querier.run(sql, files or ())
        if rows.empty:
            raise ToolError(NO_ROWS)
        text = await self.querier.export(sql, "csv" if form == ".xlsx" else form[1:], files or ())
        action = await in_thread(lambda: self.writer.write_file(path, text))
        question = action.question
        assert question
        if question.kind == "table":
            preview = as_text([*islice(csv.reader(io.StringIO(question.preview)), _PREVIEWED)])
        else:
            preview = "\n".join(question.preview.split("\n", _PREVIEWED)[:_PREVIEWED])
        origin = f"{count(rows.total, 'row')} in all, from: {rows.sql}"
        warnings = (origin, *question.warnings, *(f"Note: {note}" for note in rows.notes))
        return replace(action, question=replace(question, preview=preview, warnings=warnings))
