"""JSON and JSON Lines as grids: one row an object, with nested fields flattened."""

import json
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any

from agent_cli.core.errors import ToolError
from agent_cli.core.text import count, one_line
from agent_cli.workspace.secrets import mask
from agent_cli.workspace.tables.table import Grid

_MAX_LISTS = 20
# Numbers stay as they are written, which is exact and quicker.
_DECODER = json.JSONDecoder(parse_float=str, parse_int=str, parse_constant=lambda _: None, strict=False)


def grids(lines: Iterator[str], name: str) -> Iterator[Grid]:
    head = list(islice(filter(str.strip, lines), 5))
    notes: list[str] = []
    whole = [line.startswith("{") and _parse(line) is not None for line in head]
    if len(head) > 1 and (whole[0] or sum(whole) > 1):
        yield from _tables(_each_line(chain(head, lines), notes), "", notes)
        return
    if not head:
        return
    try:
        document = _DECODER.decode("".join(chain(head, lines)))
    except (ValueError, RecursionError) as error:
        raise ToolError(f"{name} is not valid JSON: {error}. Correct it first.") from error
    for part, items in list(_lists(document, ""))[:_MAX_LISTS] or [("", [document])]:
        if all(isinstance(item, list) for item in items):
            yield Grid(([*map(_cell, item)] for item in items), part=part, decimal=".")
        else:
            yield from _tables(items, part, [])


def _parse(line: str) -> Any:
    try:
        record, end = _DECODER.raw_decode(line := line.strip())  # a third quicker than decode
        return record if end == len(line) else None
    except (ValueError, RecursionError):
        return None


def _each_line(lines: Iterable[str], notes: list[str]) -> Iterator[Any]:
    broken = []
    for line in lines:
        if (record := _parse(line)) is not None:
            yield record
        elif line.strip():
            broken.append(line)
    if broken:
        first = one_line(mask(broken[0]), 40)
        notes.append(f"{count(len(broken), 'line')} without valid JSON left out, first: {first}")


def _lists(node: Any, path: str, depth: int = 0) -> Iterator[tuple[str, list[Any]]]:
    """The collections of records in a document, with the keys that lead to them."""
    if isinstance(node, list):
        if node and (not path or isinstance(node[0], dict | list)):
            yield path, node
    elif isinstance(node, dict) and depth < 5:
        items = list(node.values())
        if (
            len(items) > 1
            and all(isinstance(item, dict) for item in items)
            and items[0].keys() & items[1].keys()
        ):
            yield path, [{"key": key, **item} for key, item in node.items()]
        elif not path and len(items) > 30 and not any(isinstance(item, dict | list) for item in items):
            yield path, [{"key": key, "value": item} for key, item in node.items()]
        else:
            for key, item in node.items():
                yield from _lists(item, f"{path} {key}".strip(), depth + 1)


def _tables(records: Iterable[Any], part: str, notes: list[str]) -> Iterator[Grid]:
    """The records, then each list of objects inside them, whose rows repeat the fields around it."""
    headings: list[str] = []
    inner: dict[str, list[dict[str, Any]]] = {}

    def rows() -> Iterator[list[str]]:
        for record in records:
            if type(record) is not dict:
                record = {"value": record}
            row = list(record.values())
            if list(record) == headings and set(map(type, row)) == {str}:
                yield row
                continue
            flat = dict(_flatten(record, ""))
            lists = {k: v for k, v in flat.items() if type(v) is list and v and type(v[0]) is dict}
            for key, items in lists.items():
                around = {k: v for k, v in flat.items() if type(v) is not list}
                inner.setdefault(key, []).extend(_within(around, key, i) for i in items if type(i) is dict)
            if not flat.keys() <= (known := set(headings)):
                headings.extend(key for key in flat if key not in known)
            yield [_cell(flat.get(key)) for key in headings]

    yield Grid(rows(), headings, part, decimal=".", notes=notes)
    for key, items in islice(inner.items(), _MAX_LISTS):
        yield from _tables(items, f"{part} {key}".strip(), [])


def _within(around: dict[str, Any], key: str, item: dict[str, Any]) -> dict[str, Any]:
    return around | {f"{key} {name}" if name in around else name: value for name, value in item.items()}


def _flatten(record: dict[str, Any], prefix: str) -> Iterator[tuple[str, Any]]:
    for key, value in record.items():
        if type(value) is dict and len(value) <= 100 and len(prefix) < 100:
            yield from _flatten(value, f"{prefix}{key} ")
        else:
            yield prefix + key, value


def _cell(value: Any) -> str:
    if type(value) is str:
        return value
    if value is None:
        return ""
    if type(value) is list and all(type(item) is str for item in value):
        return ", ".join(value)
    return json.dumps(value, ensure_ascii=False)
