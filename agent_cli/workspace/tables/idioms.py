"""Makes what other databases allow, and what models assume, mean the same in DuckDB."""

import re
from collections.abc import Callable

import sqlglot
from sqlglot import exp
from sqlglot.dialects.postgres import Postgres
from sqlglot.time import format_time

from agent_cli.workspace.tables import values
from agent_cli.workspace.tables.binding import Bound, identifier
from agent_cli.workspace.tables.table import Column

_COMPARISONS = (exp.EQ, exp.NEQ, exp.GT, exp.GTE, exp.LT, exp.LTE)
_ON_TEXT = (
    *(exp.Like, exp.ILike, exp.RegexpLike, exp.RegexpExtract, exp.RegexpReplace, exp.Substring, exp.Left),
    *(exp.Right, exp.Lower, exp.Upper, exp.Trim, exp.Length, exp.Replace, exp.StrPosition, exp.SplitPart),
    *(exp.Contains, exp.StartsWith),
)
_ARITHMETIC = (exp.Sum, exp.Avg, exp.Mul, exp.Div)
_NOW = "CAST(NOW() AS TIMESTAMP)"


def adapt(bound: Bound) -> None:
    steps: list[Callable[[exp.Expr, Bound], exp.Expr | None]] = [
        _dates,
        _casts,
        _comparisons,
        _texts,
        _numbers,
    ]
    for step in steps:
        for node in reversed(list(bound.tree.walk())):  # the inner ones first
            parent, key, index = node.parent, node.arg_key, node.index
            if (new := step(node, bound)) is not None and parent and key:
                parent.set(key, new, index)


def _sql(template: str, *parts: exp.Expr) -> exp.Expr:
    """`template` has :a and :b where the parts go."""
    named = {name: part.copy() for name, part in zip("ab", parts, strict=False)}
    return exp.replace_placeholders(sqlglot.parse_one(template, "duckdb"), **named)


def _string(node: exp.Expr | None) -> str | None:
    return node.name if node is not None and node.is_string else None


def _moment(node: exp.Expr, bound: Bound) -> exp.Expr:
    column = bound.column(node)
    if _string(node) == "now":
        return _sql(_NOW)
    if node.is_string or (column and column.kind == "text"):
        return _sql("CAST(:a AS TIMESTAMP)", node)
    return node


def _modified(node: exp.Expr, modifiers: list[exp.Expr]) -> exp.Expr | None:
    """SQLite's date('now', '-7 days', 'start of month')."""
    for modifier in (_string(m) or "" for m in modifiers):
        if shift := re.fullmatch(r"([-+]?) ?(\d+) ([a-z]+?)s?", modifier.lower()):
            node = _sql(f"(:a {shift[1] or '+'} INTERVAL {shift[2]} {shift[3]})", node)
        elif start := re.fullmatch(r"start of (day|month|year)", modifier):
            node = _sql(f"DATE_TRUNC('{start[1]}', :a)", node)
        elif modifier not in ("localtime", "utc"):
            return None
    return node


def _dates(node: exp.Expr, bound: Bound) -> exp.Expr | None:
    if isinstance(node, exp.TimeToStr):
        return _strftime(node, bound)
    name = node.name.lower() if isinstance(node, exp.Anonymous) else node.key
    if not isinstance(node, exp.Func):
        return None
    arguments: list[exp.Expr] = list(node.iter_expressions())
    if name in ("date", "datetime", "time", "julianday", "unixepoch"):
        first, *modifiers = arguments or [_sql(_NOW)]
        if (moment := _modified(_moment(first, bound), modifiers)) is None:
            return None
        if name in ("julianday", "unixepoch"):
            return exp.Anonymous(this=name, expressions=[moment])
        return _sql(f"CAST(:a AS {'TIMESTAMP' if name == 'datetime' else name})", moment)
    if name == "to_char" or isinstance(node, exp.ToChar):
        return _to_char(arguments)
    kind = column.kind if arguments and (column := bound.column(arguments[0])) else ""
    parses = name.replace("_", "") in ("strtotime", "strtodate", "todate", "tsordstodate")
    if (parses and kind in ("date", "timestamp")) or (name == "year" and kind == "number"):
        return arguments[0]  # it is that already
    return None


def _to_char(arguments: list[exp.Expr]) -> exp.Expr | None:
    if len(arguments) != 2 or not re.search("[YMD]", form := _string(arguments[1]) or ""):
        return None
    form = format_time(form, Postgres.TIME_MAPPING | {"Month": "%B", "Mon": "%b", "Day": "%A"}) or ""
    return exp.TimeToStr(this=arguments[0], format=exp.Literal.string(form))


def _strftime(node: exp.Expr, bound: Bound) -> exp.Expr | None:
    first, form = node.this, node.args["format"]
    if "%" in (_string(first) or ""):
        first, form = form, first
    modifiers = [node.args[key] for key in ("culture", "zone") if node.args.get(key)]
    if (moment := _modified(_moment(first, bound), modifiers)) is None:
        return None
    if _string(form) == "%s":
        return _sql("EPOCH(:a)", moment)
    text = exp.TimeToStr(this=moment, format=form)
    if node.parent and re.fullmatch(r"%-?[YmdHMSjwW]", _string(form) or ""):
        others = list(node.parent.iter_expressions())
        compared = isinstance(node.parent, exp.Predicate)
        if compared and any(o.is_number or re.fullmatch(r"\d", _string(o) or "") for o in others):
            return _sql("CAST(:a AS INT)", text)
        if isinstance(node.parent, exp.Add | exp.Sub | exp.Div):
            return _sql("CAST(:a AS INT)", text)
    return text


def _casts(node: exp.Expr, bound: Bound) -> exp.Expr | None:
    if isinstance(node, exp.Cast) and node.to.is_type(*exp.DataType.NUMERIC_TYPES):
        if node.to.is_type(*exp.DataType.REAL_TYPES) and not node.to.expressions:
            node.set("to", exp.DataType.build("DOUBLE"))  # REAL has seven digits, and DECIMAL three decimals
        elif node.to.is_type("INT"):
            node.set("to", exp.DataType.build("BIGINT"))
        if (column := bound.column(node.this)) and column.kind == "text":
            node.set("this", _as_number(node.this, column, bound))
    elif isinstance(node, exp.Div):  # 7 / 2 is 3.5, and dividing by zero gives nothing
        node.set("typed", False)
        node.set("safe", not node.expression.is_number and not isinstance(node.expression, exp.Nullif))
    elif isinstance(node, exp.Ordered):
        node.set("nulls_first", False)  # an empty cell is not the lowest
    elif isinstance(node, exp.Max | exp.Min) and node.expressions and isinstance(node.parent, exp.Expr):
        extreme = exp.Greatest if isinstance(node, exp.Max) else exp.Least
        return extreme(this=node.this, expressions=node.expressions, ignore_nulls=True)
    return None


def _as_number(node: exp.Expr, column: Column, bound: Bound) -> exp.Expr:
    bound.notes.append(f"{column.name} is text: the number that starts each cell was used, if there is one")
    return _sql("LEADING_NUMBER(:a)", node)


def _comparisons(node: exp.Expr, bound: Bound) -> exp.Expr | None:
    if not isinstance(node, (*_COMPARISONS, exp.In, exp.Between)):
        return None
    others: list[exp.Expr] = [other for other in node.iter_expressions() if other is not node.this]
    found = bound.source(node.this)
    if not found or not others:
        return None
    table, column = found
    strings = [other for other in others if other.is_string]
    if isinstance(node, exp.EQ | exp.NEQ) and _string(others[0]) in ("", "-", "–", "—"):
        return _sql(":a IS NULL" if isinstance(node, exp.EQ) else ":a IS NOT NULL", node.this)
    if table.name in ("files", "commits") and column.name in ("extension", "folder", "path"):
        for other in strings:
            text = other.name.lstrip("*.") if column.name == "extension" else other.name.removeprefix("./")
            other.set("this", text.rstrip("/") or ".")
        name = _string(others[0]) if isinstance(node, exp.EQ) else None
        if name and "/" not in name and (table.name, column.name) == ("commits", "path"):
            return _sql(
                "PARSE_FILENAME(:a) = :b", node.this, others[0]
            )  # a file is often named without its folder
    if column.kind == "text":
        second = bound.column(others[0])
        if all(other.is_number for other in others) or (second and second.kind == "number"):
            exact = isinstance(node, exp.EQ | exp.NEQ | exp.In)
            node.set(
                "this",
                _sql("TRY_CAST(:a AS DOUBLE)", node.this) if exact else _as_number(node.this, column, bound),
            )
    elif column.kind == "number":
        numbers = [values.number(other.name) for other in strings]
        if all(numbers):
            for other, number in zip(strings, numbers, strict=True):
                other.replace(exp.Literal.number(f"{number.value:f}" if number else 0))
        else:
            node.set("this", _as_text(node.this, column))
        if (second := bound.column(others[0])) and second.kind == "text":
            others[0].replace(_sql("TRY_CAST(:a AS DOUBLE)", others[0]))
    elif column.kind != "boolean":
        _compare_dates(node, others, column)
    if isinstance(node, exp.NEQ) and strings:  # what is empty is "not paid" too
        return exp.NullSafeNEQ(this=node.this, expression=node.expression)
    if isinstance(node, exp.In) and isinstance(node.parent, exp.Not) and strings:
        return _sql("COALESCE(:a, FALSE)", node)
    return None


def _compare_dates(node: exp.Expr, others: list[exp.Expr], column: Column) -> None:
    """The column is compared as finely as the value is written, so the last day of a range counts whole."""
    if not all(isinstance(other, exp.Literal) for other in others):
        return
    texts = [other.name for other in others]
    days = [values.day(text, column.day_first) for text in texts]
    if all(days):
        for other, day in zip(others, days, strict=True):
            other.replace(exp.Literal.string(day))
        if column.kind == "timestamp":
            node.set("this", _sql("CAST(:a AS DATE)", node.this))
        return
    for pattern, template in (
        (r"\d{4}", "YEAR(:a)"),
        (r"\d{4}-\d\d", "STRFTIME(:a, '%Y-%m')"),
        (r"\d{4}-\d\d-\d\d", "STRFTIME(:a, '%Y-%m-%d')"),  # such as 31 April
        (r"\d\d?:\d\d(:\d\d)?", "CAST(:a AS TIME)"),
    ):
        if all(re.fullmatch(pattern, text) for text in texts):
            node.set("this", _sql(template, node.this))
            return


def _as_text(node: exp.Expr, column: Column | None) -> exp.Expr:
    if column and column.text_in and column.kind == "number":
        twin = node.copy()
        twin.set("this", identifier(column.text_in))
        return twin
    return _sql("CAST(:a AS TEXT)", node)


def _texts(node: exp.Expr, bound: Bound) -> exp.Expr | None:
    if not isinstance(node, _ON_TEXT):
        return None
    column = bound.column(node.this)
    cast = isinstance(node.this, exp.Cast) and not node.this.to.is_type(*exp.DataType.TEXT_TYPES)
    if (
        cast
        or (column and column.kind != "text")
        or isinstance(node.this, exp.Year | exp.Month | exp.Extract)
    ):
        node.set("this", _as_text(node.this, column))
    if isinstance(node, exp.Like):
        if column and column.name == "extension" and node.expression.is_string:
            node.expression.set("this", re.sub(r"^%?\.", "", node.expression.name))
        like = exp.ILike(**node.args)
        if column and (node.args.get("negate") or isinstance(node.parent, exp.Not)):
            like.set("this", _sql("COALESCE(:a, '')", like.this))
        return like
    return None


def _numbers(node: exp.Expr, bound: Bound) -> exp.Expr | None:
    column = bound.column(node)
    if column and column.kind == "text" and isinstance(node.parent, _ARITHMETIC):
        return _as_number(node, column, bound)
    if column and column.counts and isinstance(node.parent, exp.Max | exp.Min | exp.Ordered):
        return _as_number(node, column, bound)
    return None
