"""Values as a document prints them: finding them there, and turning them into a schema's types."""

import datetime
import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import Any

from agent_cli.core.evidence import unsupported
from agent_cli.core.messages import Json
from agent_cli.workspace import quoting
from agent_cli.workspace.passages import Passage
from agent_cli.workspace.tables import values
from agent_cli.workspace.words import words

# Dollars, or a town with its state and ZIP code.
_AMERICAN = re.compile(r"\$|\bUSD\b|[^\W\d]{3},? [A-Z]{2} \d{5}(?:-\d{4})?(?![\w/.-]| \d)")
_DIGITS = re.compile(r"\(?-?\d(?:[\d.,'’\xa0\u202f]| (?=\d{3}\b))*(?<=\d)\)?")


def _types(spec: Json) -> set[str]:
    kinds = [spec, *spec.get("anyOf", ())]
    named = (kind.get("type", []) for kind in kinds if isinstance(kind, dict))
    return {name for names in named for name in ([names] if isinstance(names, str) else names)} - {"null"}


def is_fact(spec: Json) -> bool:
    """A choice or a yes is the model's judgement, which no text spells out."""
    return not ({"enum", "const", "$ref"} & spec.keys()) and _types(spec) != {"boolean"}


def is_copied(spec: Json) -> bool:
    return is_fact(spec) and _types(spec) <= {"string", "number", "integer"} and "pattern" not in spec


def is_number(spec: Json) -> bool:
    return bool(_types(spec)) and _types(spec) <= {"number", "integer"}


def asked_as(spec: Json) -> Json:
    return {"type": ["string", "null"]} if is_copied(spec) else spec


def read(said: Any, spec: Json, passages: Sequence[Passage]) -> tuple[Any, Passage | None]:
    """The value in its type, and the sentence that holds it."""
    leaves = [*_leaves(said)] if is_fact(spec) else []
    found = [_holding(leaf, passages) for leaf in leaves]
    where = found[0] if found and all(found) else None
    if not isinstance(said, str) or not is_fact(spec):
        return said, where
    text, said = "\n".join(part.text for part in passages), said.strip()
    if is_number(spec):
        value: Any = _number(said, text)
    else:
        value = _date(said, text) if spec.get("format") == "date" else _unstopped(said) or None
    return value, None if value is None else where


def _unstopped(said: str) -> str:
    """Without the full stop of the sentence that a short value ended. That of Ltd. or B.V. stays."""
    *before, last = said.split() or [""]
    shortened = "." in last[:-1] or (len(last) <= 5 and last.istitle())
    return said if shortened or len(before) > 5 else said.removesuffix(".")


def _leaves(said: Any) -> Iterator[str]:
    if isinstance(said, dict | list):
        for item in said.values() if isinstance(said, dict) else said:
            yield from _leaves(item)
    elif said is not None and not isinstance(said, bool) and words(str(said)):
        yield str(said)


def _flat(text: str) -> str:
    return f" {' '.join(words(unicodedata.normalize('NFKC', text).casefold()))} "


def _holding(value: str, passages: Sequence[Passage]) -> Passage | None:
    """The same words, or the same date or number in another spelling."""
    flat, days = _flat(value), {values.day(value, True), values.day(value, False)} - {None}
    parts = [*(part for passage in passages for part in quoting.sentences(passage)), *passages]
    same = (part for part in parts if flat in _flat(part.text) and not unsupported(value, part.text))
    if days:
        respelled = (part for part in parts if days & values.days_in(part.text))
    else:
        figure = _DIGITS.search(value) if values.number(value) else None
        amount = figure and len(re.sub(r"\D", "", figure[0])) > 2 and not re.search(r"[^\W\d]{4}", value)
        respelled = (part for part in parts if amount and not unsupported(value, _unspaced(part.text)))
    return next(same, None) or next(respelled, None)


def _unspaced(text: str) -> str:
    return re.sub(r"(?<=\d)[ \xa0](?=\d{3}\b)", "\u202f", text)


def _number(said: str, text: str) -> float | int | None:
    marks = [n.mark for digits in _DIGITS.findall(text) if (n := values.number(digits)) and n.mark]
    decimal = max(".,", key=marks.count)
    figures = _DIGITS.findall(said)
    found = values.number(said, decimal) or (
        len(figures) == 1 and values.number(figures[0].strip("()"), decimal)
    )
    if not found:
        return None
    return int(found.value) if found.value == int(found.value) else float(found.value)


def _date(said: str, text: str) -> str | None:
    """For 03/04/2026, the order in which all the document's dates are possible, or else its country's."""
    said = re.sub(values.CLOCK, "", said)
    written = re.findall(r"\b\d\d?[-/.]\d\d?[-/.]\d{2,4}\b", text)
    orders = [first for first in (True, False) if all(values.day(date, first) for date in written)]
    day_first = orders[0] if len(orders) == 1 else not ("/" in said and _AMERICAN.search(text))
    day: datetime.date | None = values.day(said, day_first) or values.day(said, not day_first)
    if not day and len(within := values.days_in(said)) == 1:
        day = within.pop()
    return day.isoformat() if day else None
