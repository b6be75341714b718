"""A table's schema in as few tokens as a model needs to write a query."""

import re
from collections.abc import Mapping

from agent_cli.core.rows import shown
from agent_cli.core.text import count, one_line, plain
from agent_cli.workspace.secrets import mask
from agent_cli.workspace.tables import masking
from agent_cli.workspace.tables.database import Database, quoted
from agent_cli.workspace.tables.table import Column, Table, literal, snake

_FEW = 8
_DETAILED = 14
_LISTED = 60
_MAX_WORDS = 60
_SMALL = 2000
_MESSAGES = 2000
_USUAL = {"ip", "user", "method", "path", "status", "duration_ms", "value", "level"}
_IN_LOGS = {"component": "the program, module or tag", "path": "the URL"}


def describe(db: Database, table: Table, request: str, keys: Mapping[str, str]) -> str:
    """`keys` are the columns that join other tables. Shown their values, a model picks one at random."""
    words = re.findall(r"\w+", request.lower())[:_MAX_WORDS]
    asked = set(snake(" ".join(words)).split("_"))
    twins = {column.text_in for column in table.columns}
    columns = [column for column in table.columns if column.name not in twins]
    detailed = _DETAILED
    if table.is_log:
        # A model picks one of a log's file names, and takes the number of a line for a figure.
        hidden = ("file", "line") if table.column("time") else ("file",)
        filled = db.one(
            f"SELECT {', '.join(f'count({quoted(c.name)})' for c in columns)} FROM {table.stored}"
        )
        cells = {column.name: number for column, number in zip(columns, filled, strict=True)}
        columns = [column for column in columns if cells[column.name] and column.name not in hidden]
        # The keys of a few lines would take most of the model's reading time.
        rare = [c for c in columns if 2 * cells[c.name] < table.length and c.name not in _USUAL | asked]
        columns.sort(key=lambda column: column in rare)
        detailed = min(detailed, sum(column not in rare for column in columns))
    if len(columns) > _DETAILED == detailed:
        first = sorted(columns, key=lambda c: not (asked | {"message", "raw"}) & {*c.name.split("_")})[
            :_DETAILED
        ]
        columns.sort(key=lambda column: column not in first)
    lines = [f"{table.name} ({count(table.length, 'row')})"]
    for column in columns[:detailed]:
        joins = column.name in keys and f"{column.name}: key to JOIN {keys[column.name]}"
        lines.append(f"  {joins or _column(db, table, column, words)}")
    if rest := [column.name for column in columns[detailed:]]:
        more = f" and {len(rest) - _LISTED} more" if len(rest) > _LISTED else ""
        lines.append(f"  also: {', '.join(rest[:_LISTED])}{more}")
    return plain("\n".join([*lines, *_named_row(db, table, columns[:_DETAILED], words)]))


def _named_row(db: Database, table: Table, columns: list[Column], words: list[str]) -> list[str]:
    """The one row that the request names. Without it, a model takes the examples for that row's values."""
    texts = [quoted(column.name) for column in columns if column.kind == "text"]
    if not texts or not 2 < table.length <= _SMALL or table.is_log:
        return []
    named = " OR ".join(f"(len({name}) > 4 AND {_is_said(name, words)})" for name in texts)
    listed = ", ".join(quoted(column.name) for column in columns)
    if len(rows := db.all(f"SELECT {listed} FROM {table.stored} WHERE {named} LIMIT 2")) != 1:
        return []
    cells = [*map(shown, rows[0])]
    secrets = masking.among(db, [table], cells)
    return ["One row: " + " | ".join(one_line(mask(cell, secrets), 30) for cell in cells)]


def _is_said(value: str, words: list[str]) -> str:
    """SQL for whether the request holds all of that value."""
    spaced = rf"' ' || trim(regexp_replace(lower({value}), '[^\pL\pN_]+', ' ', 'g')) || ' '"
    return f"contains({literal(' ' + ' '.join(words) + ' ')}, {spaced})"


def _column(db: Database, table: Table, column: Column, words: list[str]) -> str:
    name = quoted(column.name)
    if column.name == "raw" and table.is_log:
        return "raw: the whole entry"
    if column.name == "value" and table.is_log:
        return "value: the first number in the message"
    if column.kind == "boolean":
        return f"{column.name}: true or false"
    if column.name == "message" and table.is_log:
        return f"message: LIKE {_openings(db, table, words)}"
    if column.name in _IN_LOGS and table.is_log:
        return f"{column.name} ({_IN_LOGS[column.name]}): {examples(db, table, column, words)}"
    if column.kind == "text":
        return f"{column.name}: {examples(db, table, column, words)}"
    low, high, distinct, filled = db.one(
        f"SELECT min({name}), max({name}), approx_count_distinct({name}), count({name}) FROM {table.stored}"
    )
    # Digits are the dearest tokens, and a number's range tells a model little, except that 60% is 60.
    span = (
        "" if column.kind == "number" and column.unit != "%" else f" {shown(low)[:19]} to {shown(high)[:19]}"
    )
    if column.kind == "number" and 2 < distinct <= _FEW < table.length // 2:
        every = db.all(f"SELECT DISTINCT {name} FROM {table.stored} WHERE {name} IS NOT NULL ORDER BY 1")
        span = " " + ", ".join(shown(value) for (value,) in every)
    if filled < table.length and not column.text_in:
        span += ", or NULL"
    if column.text_in:
        twin = quoted(column.text_in)
        other = f"SELECT {twin} FROM {table.stored} WHERE {name} IS NULL AND {twin} IS NOT NULL GROUP BY 1"
        odd = db.all(f"{other} ORDER BY count(*) DESC, 1 LIMIT 3")
        span += f"; {column.text_in} also has {', '.join(_value(mask(text), 20) for (text,) in odd)}"
    return f"{column.name}: {column.kind}{f' in {column.unit}' if column.unit else ''}{span}"


def _openings(db: Database, table: Table, words: list[str]) -> str:
    """How a log's messages start. Shown a whole one, a model asks for just that one."""
    if phrase := _quoted_in(db, table, words):
        return literal(f"%{phrase}%")
    start = r"regexp_extract(message, '^(?:[^\s\d]+(?:\s+|$)){1,3}')"
    found = db.all(
        f"SELECT trim({start}) AS v FROM {table.stored} GROUP BY 1 ORDER BY count(*) DESC, v LIMIT 500"
    )
    asked = {word[:4] for word in words if len(word) > 3}
    starts = sorted(
        (text for (text,) in found if text),
        key=lambda text: -len(asked & {word[:4] for word in re.findall(r"\w+", text.lower())}),
    )
    return ", ".join([*(literal(f"{mask(text)[:40]}%") for text in starts[:3]), "'%…%'"])


def _quoted_in(db: Database, table: Table, words: list[str]) -> str:
    """The longest run of the request's words that messages hold, as they spell it."""
    kinds = f"SELECT DISTINCT left(message, 200) FROM {table.stored} LIMIT {_MESSAGES}"
    text = "\n".join(message for (message,) in db.all(kinds) if message)
    best = ""
    for start in range(len(words) - 1):
        for stop in range(start + 2, len(words) + 1):
            run = r"[^\w\n]{1,3}".join(map(re.escape, words[start:stop]))
            if not (found := re.search(rf"(?i)\b{run}\b", text)):
                break
            if sum(len(word) > 3 for word in words[start:stop]) > 1:  # "of the" is in any log
                best = max(best, found[0], key=len)
    return mask(best)


def examples(db: Database, table: Table, column: Column, words: list[str]) -> str:
    """All the values if they are few. Else those that the request mentions, or the commonest."""
    name = quoted(column.name)
    stems = [
        re.escape(word[:-1] if len(word) > 4 else word)
        for word in words
        if len(word) > 3 or not word.isalpha()
    ]
    whole = _is_said("v", words)
    pattern = literal(rf"(?:^|[^\pL\pN])(?:{'|'.join(stems)})")
    partly = f"len(list_distinct(regexp_extract_all(lower(v), {pattern})))" if stems else "0"
    anything = literal("|".join(re.escape(word[:4]) for word in words) or "^$")
    score = f"CASE WHEN regexp_matches(lower(v), {anything}) THEN 10 * ({whole})::INT + {partly} ELSE 0 END"
    counted = (
        f"SELECT arg_min(left({name}, 300), rowid) COLLATE C AS v, count(*) AS n, min(rowid) AS place "
        f"FROM {table.stored} WHERE {name} IS NOT NULL GROUP BY lower({name})"
    )
    common = f"{counted} ORDER BY n DESC, place LIMIT 50000"
    found = db.all(
        f"SELECT v, {score} AS score FROM ({common}) ORDER BY score DESC, n DESC, place LIMIT {_FEW + 1}"
    )
    if not found:
        return "always empty"
    found = [(mask(text, masking.in_cell(column, text)), score) for text, score in found]
    if len(found) <= _FEW and sum(len(text) for text, _ in found) <= 120:
        return ", ".join(_value(text, 120) for text, _ in found)
    best = [text for text, score in found[:4] if score and (score >= 10 or score == found[0][1])]
    chosen = best[: 4 if found[0][1] >= 10 else 2] or [
        text for text, _ in found[: 2 if len(found[0][0]) < 20 else 1]
    ]
    return ", ".join(_value(text, 70 if best else 40) for text in chosen) + (
        ", …" if len(found) > len(chosen) else ""
    )


def _value(text: str, limit: int) -> str:
    return literal(one_line(text, limit))
