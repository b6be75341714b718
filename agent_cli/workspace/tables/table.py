"""A table on its way in, as cells of text, and once it is loaded."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal

Kind = Literal["text", "number", "date", "timestamp", "boolean"]


@dataclass
class Grid:
    rows: Iterable[Sequence[str]]
    headings: list[str] | None = None
    """May grow while the rows are read. None for a table laid out by a person, with titles and totals."""
    part: str = ""
    """The sheet, or the key in a JSON object."""
    decimal: str = ""
    """The decimal mark, where the format fixes it."""
    separator: str = ","
    texts: tuple[str, ...] = ()
    """Columns that are text whatever they hold."""
    notes: list[str] = field(default_factory=list)
    doubts: dict[str, str] = field(default_factory=dict)
    """Notes that only matter to one column."""


@dataclass
class Column:
    name: str
    kind: Kind = "text"
    heading: str = ""
    unit: str = ""
    units_in: str = ""
    """The column that gives each row's currency or unit, where they differ."""
    text_in: str = ""
    """The column with the cells as typed, where some are not of this kind."""
    day_first: bool = True
    counts: bool = False
    """Text that starts with numbers of different lengths, so it does not sort as text."""
    notes: list[str] = field(default_factory=list)
    """Given with each query that uses the column."""


@dataclass
class Table:
    stored: str
    """Its name in the database."""
    columns: list[Column]
    length: int
    sources: tuple[str, ...]
    part: str = ""
    name: str = ""
    notes: list[str] = field(default_factory=list)

    @property
    def is_log(self) -> bool:
        return bool(self.columns) and self.columns[0].name == "line"

    @property
    def shape(self) -> set[str]:
        """The same for tables that can be stacked."""
        return {column.name for column in self.columns if column.heading} or {c.name for c in self.columns}

    def column(self, name: str) -> Column | None:
        """By its name, or by its heading in the file."""
        wanted = snake(name).replace("_", "")
        exact = (column for column in self.columns if column.name == name.lower())
        loose = (
            column
            for column in self.columns
            if wanted and wanted in (column.name.replace("_", ""), snake(column.heading).replace("_", ""))
        )
        return next(exact, None) or next(loose, None)


def snake(text: str) -> str:
    text = re.sub(r"(?<=[a-z]{2})(?=[A-Z])", "_", text.replace("\xad", ""))
    text = text.replace("%", " percent ").replace("#", " number ").casefold()
    # Only Latin letters lose their accents: in other scripts the marks are part of the word.
    text = re.sub(r"(?<=[a-z])[\u0300-\u036f]+", "", unicodedata.normalize("NFKD", text))
    letters = (c if unicodedata.category(c)[0] in "LMN" else " " for c in unicodedata.normalize("NFC", text))
    return "_".join("".join(letters).split())[:60]


def unique(name: str, taken: Iterable[str]) -> str:
    names, candidate, number = set(taken), name, 1
    while candidate in names:
        number += 1
        candidate = f"{name}_{number}"
    return candidate


def literal(text: str) -> str:
    return "'" + text.replace("'", "''").replace("\0", "") + "'"
