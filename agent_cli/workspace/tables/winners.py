"""A ranking may be won by the rows that have no name, such as the log lines with no path."""

import sqlglot
from sqlglot import exp


def among_the_named(sql: str) -> tuple[str, str] | None:
    """A query for the share of its rows that have a name, and the ranking of only those."""
    tree = sqlglot.parse_one(sql, "duckdb")
    if not (isinstance(tree, exp.Select) and isinstance(key := tree.selects[0].unalias(), exp.Column)):
        return None
    share = tree.select(f"COUNT({key.sql('duckdb')}) / COUNT(*)", append=False, dialect="duckdb")
    for clause in ("group", "having", "order", "limit"):
        share.set(clause, None)
    return share.sql("duckdb"), tree.where(key.copy().is_(exp.null()).not_()).sql("duckdb")
