"""What a request spells out and a query passes over."""

import re

_EQUALS = re.compile(r"(?i)\b(?:WHERE|AND) +(\w+) *= *'([^']*)'")
_NUMBER = re.compile(r"(?<![\w.,:-])(\d{1,4})(?![\w:%-]|[.,]\d)(?: \w+){0,2}")
_VALUE = re.compile(r"(?i)'((?:[^']|'')*)'|(?:[<>=]|\bBETWEEN) *(-?\d[\d.]*)")


def _values(sql: str) -> list[str]:
    """The texts and numbers that the query compares with."""
    conditions = re.search(r"(?is)\b(?:WHERE|HAVING)\b.*", sql)
    found = _VALUE.findall(conditions[0]) if conditions else []
    return [*dict.fromkeys(filter(None, (text.strip("%") or number for text, number in found)))]


def left_out(first: str, second: str) -> list[str]:
    """The values of the first query that the second lacks."""
    kept = {value.lower() for value in _values(second)}
    return [value for value in _values(first) if value.lower() not in kept]


def asks_less(request: str, first: str, second: str) -> bool:
    """Whether the second query is the first again, or only drops conditions, one of which the user gave."""
    if _repeats(first, second):
        return True
    dropped = {*re.findall(r"\w+", " ".join(left_out(first, second)).lower())}
    return bool(dropped.intersection(re.findall(r"\w+", request.lower()))) and not left_out(second, first)


def _repeats(last: str, sql: str) -> bool:
    return re.findall(r"[^\s;]", last.lower()) == re.findall(r"[^\s;]", sql.lower())


def with_new_value(schema: str, request: str, last: str, sql: str) -> str:
    """For "and in Gent?", a model may write the last query again. The value that was named then goes in."""
    said = " ".join(re.findall(r"\w+", request.lower()))
    for column, old in _EQUALS.findall(last) if _repeats(last, sql) else ():
        listed = re.findall(r"'([\w ]+)'", "".join(re.findall(rf"(?m)^  {column}\b.*", schema)))
        if len(new := [v for v in listed if v != old and f" {v.lower()} " in f" {said} "]) == 1:
            return sql.replace(f"'{old}'", f"'{new[0]}'")
    return sql


def of_follow_up(last: str, sql: str) -> str:
    """A model writes the last query again, or answers the few new words without its conditions."""
    if _repeats(last, sql):
        return "It was the last query again. Change that as the new question asks."
    for column, value in _EQUALS.findall(last):
        if not re.search(rf"(?i)\b{column}\b", sql):
            return f"It lost the condition {column} = '{value}'."
    return ""


def first(schema: str, request: str, sql: str, *, follows: bool = False) -> str:
    """A fault to send back, or nothing. The query may be right all the same."""
    request, sql = re.sub(r"\S+\.[a-z]\w{1,4}\b", "", request.lower()), sql.lower()  # without file names
    # A value of one word may be in the request by chance.
    values = re.findall(r"'%?([^\W\d]+ [^\W\d]+)[^'\n]*'", schema)
    if follows:  # but not among the few words of a follow-up
        said = {*re.findall(r"\w{3,}", request)}
        values += [value for value in re.findall(r"'(\w+)'", schema) if value.lower() in said]
    # Any digit will do, since a size or a date is written otherwise there. A table can be all of one year.
    if not re.search(r"(?<![\w-])\d", re.sub(r"limit 1\b", "", sql)):
        values += [
            found[0] for found in _NUMBER.finditer(request) if len(found[1]) < 4 or found[1] not in schema
        ]
    for value in values:
        if value.lower() in request and value.lower() not in sql:
            return f"It had no condition on '{value}'."
    for column in re.findall(r"(\w+) \(number\)", schema):  # a model counts files for their lines
        if re.search(rf"\b{column}\b", request) and not re.search(rf"\b{column}\b", sql):
            return f"It did not use the column {column}."
    return ""
