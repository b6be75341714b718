"""What a request spells out and a query passes over."""

import re

_NUMBER = re.compile(r"(?<![\w.,:-])(\d{1,4})(?![\w:%-]|[.,]\d)(?: \w+){0,2}")


def first(schema: str, request: str, sql: str) -> str:
    """A fault to send back, or nothing. The query may be right all the same."""
    request, sql = re.sub(r"\S+\.[a-z]\w{1,4}\b", "", request.lower()), sql.lower()  # without file names
    # A value of one word may be in the request by chance.
    values = re.findall(r"'%?([^\W\d]+ [^\W\d]+)[^'\n]*'", schema)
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
