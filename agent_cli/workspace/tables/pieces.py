"""Boils the table being loaded down to the rows that may be totals, and the sums between them."""

from collections.abc import Iterator
from decimal import Decimal

from agent_cli.workspace.tables.database import Database, quoted
from agent_cli.workspace.tables.table import Column
from agent_cli.workspace.tables.totals import Piece

_EVERY_ROW = 5000  # in a longer table only the ends and the rows with gaps can be totals
_MAX_GAPPED = 50_000  # more rows with gaps than this are missing values


def pieces(db: Database, columns: list[Column]) -> Iterator[tuple[int, Piece]]:
    """In order, each with the number of its file."""
    numbers = [quoted(c.name) for c in columns if c.kind == "number"]
    if not numbers:
        return
    counts = ", ".join(f"count({quoted(c.name)})" for c in columns)
    length, *filled = db.one(f"SELECT count(*), {counts} FROM raw_typed")
    # A total leaves descriptions empty. Of the numbers, it leaves an id empty, which comes first.
    dense = {
        quoted(c.name): length - cells
        for c, cells in zip(columns, filled, strict=True)
        if 2 * cells > length and (c.kind != "number" or c is columns[0])
    }
    gaps = " + ".join(["0", *(f"({name} IS NULL)::INT" for name, n in dense.items() if n < _MAX_GAPPED)])
    texts = [f"if({quoted('_misfit_' + c.name)}, {quoted(c.text_in)}, NULL)" for c in columns if c.text_in]
    texts += [quoted(c.name) for c in columns if c.kind == "text"]
    dates = [f"{quoted(c.name)} IS NOT NULL" for c in columns if c.kind in ("date", "timestamp")]
    ends = "SELECT _part, min(_n) AS _low, max(_n) AS _high FROM raw_typed GROUP BY 1"
    single = f"{length <= _EVERY_ROW} OR _n = _low OR _n > _high - 5 OR {gaps} > 0"
    db.all(
        f"CREATE TABLE raw_single AS SELECT _part, _n, 1, [{', '.join(f'{n}::DOUBLE' for n in numbers)}], "
        f"[{', '.join(texts)}]::VARCHAR[], {gaps}, {' OR '.join(dates) or 'false'} "
        f"FROM raw_typed JOIN ({ends}) USING (_part) WHERE {single}"
    )
    rows = db.all("FROM raw_single")
    if len(rows) < length:
        sums = ", ".join(f"sum(t.{name})::DOUBLE" for name in numbers)
        rows += db.all(
            f"SELECT s._part, min(t._n), count(*), [{sums}], [], 0, true "
            "FROM raw_typed t ASOF JOIN raw_single s ON t._part = s._part AND t._n >= s._n "
            "WHERE t._n > s._n GROUP BY s._part, s._n"
        )
    for part, n, size, cells, words, empty, dated in sorted(rows, key=lambda row: row[:2]):
        words = [word for word in words if word]
        label, details = " ".join(words[:2]), max(len(words) - 1, 0)
        yield part, Piece(n, size, [*map(_millionths, cells)], label, empty, details, dated)


def _millionths(value: float | None) -> int | None:
    return round(Decimal(repr(value)) * 1_000_000) if value and abs(value) < 1e30 else None
