"""The text that a model wrote, as syntax trees of one read-only query."""

import logging
import re
from collections.abc import Iterator

import sqlglot
from sqlglot import exp

from agent_cli.core.errors import ToolError

MAX_LENGTH = 20_000
_MAX_BUILT = 100_000
_DIALECTS = ("duckdb", "mysql", "postgres", "sqlite", "tsql")
_WRITES = (exp.DML, exp.DDL, exp.Drop, exp.Alter, exp.Into, exp.Command, exp.Set, exp.Pragma)
_READ_ONLY = "Only one SELECT can be run, and nothing was changed. Write a SELECT for the rows that you want."
_TOKENS = re.compile(
    r"""'(?:[^']|'')*'|"(?:[^"]|"")*"|--[^\n]*|`(?P<ticked>[^`]*)`"""
    r"|(?<![\w\])])\[(?P<bracketed>[^\W\d][^\[\],']*)\]"
    r"|(?P<lead>\b(?:FROM|JOIN)\s+)(?P<file>[\w./*~-]*[/.*][\w./*-]*\w|table\b)(?![\w.]*\s*[()])",
    re.IGNORECASE,
)
logging.getLogger("sqlglot").setLevel(logging.CRITICAL)  # it would print over the chat


def trees(sql: str) -> Iterator[exp.Query]:
    """One for each dialect that can read it, the likeliest first."""
    if len(sql) > MAX_LENGTH:
        raise ToolError(f"The query has over {MAX_LENGTH:,} characters. Write a shorter one.")
    sql = re.sub(r"\A\s*```\w*\n|```\s*\Z", "", sql).strip()
    if listing := re.fullmatch(r"(?i)(?:DESCRIBE|DESC|PRAGMA table_info)[ (]+(.+?)\)?;?", sql):
        sql = f"SELECT * FROM {listing[1]} LIMIT 3"
    fault, seen = "", False
    for dialect in _DIALECTS:
        try:
            statements = sqlglot.parse(_requote(sql, "`" if dialect == "mysql" else '"'), dialect)
        except sqlglot.errors.ParseError as error:
            where = error.errors[0] if error.errors else {}
            fault = fault or f"near: {where.get('start_context', '')[-30:]}{where.get('highlight', '')}"
            continue
        except (sqlglot.errors.SqlglotError, RecursionError, ValueError, IndexError):
            fault = fault or "at a quote or bracket"
            continue
        found = [s for s in statements if s and not isinstance(s, exp.Semicolon)]
        if len(found) != 1 or not isinstance(found[0], exp.Query) or found[0].find(*_WRITES):
            if seen:
                continue
            raise ToolError(_READ_ONLY)
        seen = True
        _refuse_vast_values(found[0])
        yield found[0]
    if not seen:
        raise ToolError(
            f"The SQL has a syntax error {fault}"
            if re.match(r"(?i)\W*(select|with|from)", sql)
            else _READ_ONLY
        )


def _refuse_vast_values(tree: exp.Query) -> None:
    """DuckDB's memory limit does not count a list or a text that a function builds in one cell."""
    for node in tree.find_all(exp.GenerateSeries, exp.Repeat, exp.Pad):
        sizes = (float(n.name) for n in node.find_all(exp.Literal) if n.is_number)
        if not isinstance(node.parent, exp.Table) and max(sizes, default=0) > _MAX_BUILT:
            raise ToolError(f"A list or text of over {_MAX_BUILT:,} items needs too much memory.")


def _requote(sql: str, quote: str) -> str:
    """Names in backticks, brackets or double quotes, and bare paths, in the quotes that the dialect knows."""

    def requote(match: re.Match[str]) -> str:
        name = match["ticked"] or match["bracketed"] or match["file"]
        if match[0].startswith('"'):
            name = match[0][1:-1].replace('""', '"')
        return f"{match['lead'] or ''}{quote}{name.replace(quote, quote * 2)}{quote}" if name else match[0]

    return _TOKENS.sub(requote, sql)
