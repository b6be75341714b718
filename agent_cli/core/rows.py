"""The result of a query."""

import datetime
from dataclasses import dataclass
from decimal import Decimal

from agent_cli.core.text import count, one_line, plain, some

Cell = str | int | float | Decimal | datetime.date | None


@dataclass(frozen=True)
class Rows:
    sql: str
    """As it was run, which may differ from how it was written. Empty unless a model wrote the query."""
    columns: tuple[str, ...]
    rows: tuple[tuple[Cell, ...], ...]
    """The first of `total`."""
    total: int
    sources: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    """Doubts, in plain words."""
    sum: str = ""
    """Of the last column, where the rows are groups that add up."""

    @property
    def remarks(self) -> list[str]:
        return [*self.notes, *([f"together they make {self.sum}"] if self.sum else [])]

    def summary(self, visible: int) -> str:
        said = f"The first {visible} of " if visible < self.total else ""
        said += count(self.total, "row") + (f" from {some([*self.sources], 3)}" if self.sources else "")
        return f"{said}, which add up to {self.sum}" if self.sum else said

    @property
    def empty(self) -> bool:
        """Also true for the sum of no rows."""
        return all(cell is None for row in self.rows for cell in row)

    @property
    def is_nothing(self) -> bool:
        """No rows, or a count of none."""
        return self.empty or self.rows == ((0,),)

    def text(self, limit: int = 2000) -> str:
        """For the model: as many rows as fit in `limit` characters."""
        notes = [f"Note: {one_line(note, 300)}" for note in self.remarks]
        lines = [" | ".join(self.columns)]
        room = limit - sum(map(len, (*lines, *notes))) - 40
        widest = max(room // max(len(self.columns) * len(self.rows), 1), 200)
        for row in self.rows:
            line = " | ".join("NULL" if cell is None else one_line(shown(cell), widest) for cell in row)
            room -= len(line) + 1
            if room < 0 and len(lines) > 1:
                break
            lines.append(line)
        if len(lines) - 1 < self.total:
            lines.append(f"[The first {len(lines) - 1} of {self.total:,} rows.]")
        elif self.total != 1:
            lines.append(f"[{count(self.total, 'row')}]")
        return plain("\n".join([*lines, *notes]))


def shown(cell: Cell) -> str:
    if cell is None:
        return ""
    if isinstance(cell, bool):
        return str(cell).lower()
    if isinstance(cell, float):
        return f"{round(cell, 4):.15g}" if abs(cell) >= 1 else f"{cell:.4g}"
    if isinstance(cell, Decimal):
        return f"{cell:f}"
    if isinstance(cell, datetime.datetime) and cell.microsecond:
        return str(cell).removesuffix("000")
    return str(cell)
