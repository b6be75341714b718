"""Takes the fields of a schema from one document. The model copies, and the program converts and checks."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from agent_cli.core.messages import Json
from agent_cli.core.text import fenced
from agent_cli.core.threads import in_thread
from agent_cli.core.turn import Turn
from agent_cli.jobs import forms, material, printed
from agent_cli.jobs.scene import Scene
from agent_cli.workspace import quoting
from agent_cli.workspace.passages import Passage, is_prose
from agent_cli.workspace.tables.formats import is_table
from agent_cli.workspace.words import words

_FOR_A_FIELD = 900
_SPLIT = 0.6  # with a vote under this for each of two values, neither is sure
_CLEARLY = 2  # the odds that a second value needs to replace the first
_NAME = re.compile(r"(?=[^\W\da-z])[^\d\n]{3,60}")
# Not the NO that starts a Norwegian tax number.
_NUMBER_SIGN = re.compile(
    r"(?:[^\W\d]+ ){0,3}(?:(?i:n[or]?[.°º:]+) ?|[Nn][or] |# ?)(\S*\d\S*(?: \d+\b| [/-] \S+)*)"
)
_ABSENT = "The document does not give it"
_TASK = "Copy each value exactly, without its label. Use null if there is none. Write JSON on one line."


@dataclass
class Record:
    file: str
    answer: Any = None
    sources: dict[str, str] = field(default_factory=dict)
    """Where each value stands."""
    not_in_text: list[str] = field(default_factory=list)
    """The fields whose value the program could not find in the file."""
    note: str = ""
    error: str = ""


async def extract(turn: Turn, scene: Scene, name: str, schema: Json, request: str = "") -> Record:
    """`schema` is that of an object."""
    await in_thread(lambda: scene.index.update([name], named=True))
    if not scene.index.text(name).strip():
        return Record(name, error=scene.index.fault(name) or f"{name} has no text.")
    fields: dict[str, Json] = schema["properties"]
    passages = await _material(turn, scene, name, fields)
    record, text = Record(name, {}), "\n".join(part.text for part in passages)
    if passages != [material.whole(scene, name)]:
        record.note = f"Read {len(text):,} of {len(scene.index.text(name)):,} characters."
    given = f"{fenced(forms.flattened(text) if is_prose(name) and not is_table(name) else text)}\n\n"
    listed = "\n".join(f"- {_described(key, spec)}" for key, spec in fields.items())
    shape = {key: value for key, value in schema.items() if key in ("$defs", "definitions")}
    shape |= {"type": "object", "required": [*fields], "additionalProperties": False}
    shape["properties"] = {key: printed.asked_as(spec) for key, spec in fields.items()}
    task = f"{request}\nFrom this document, take:\n{listed}\n{_TASK}".lstrip()
    said, unsure = await turn.fill(given + task, shape, 60 * len(fields) + len(text) // 2)
    for key, spec in fields.items():
        value, found, rival = await _Field(turn, given, key, spec, passages).settle(
            said.get(key), unsure=key in unsure
        )
        if rival is not None:
            record.note = f"{record.note} The {key} may be {rival}.".lstrip()
        record.answer[key] = value
        if found:
            record.sources[key] = quoting.place(scene.index, found)
        elif printed.is_fact(spec):
            record.not_in_text.append(key)
    return record


@dataclass
class _Field:
    turn: Turn
    given: str
    key: str
    spec: Json
    passages: Sequence[Passage]

    async def settle(self, said: Any, *, unsure: bool) -> tuple[Any, Passage | None, Any]:
        """The value, where it stands, and another that is about as likely. In doubt, it is asked again."""
        value, found = printed.read(copied := _unlabelled(self.key, said), self.spec, self.passages)
        is_name = bool(found and _NAME.fullmatch(str(copied)))
        doubtful = is_name or unsure or (copied is not None and not found)
        if not (printed.is_copied(self.spec) and doubtful):
            return value, found, None
        second = await (self._rival_of(copied) if is_name else self._again())
        other, there = printed.read(second, self.spec, self.passages)
        first = _ABSENT if copied is None else str(copied) if found else ""
        if not there or (first and other == value):
            return value, found, None
        votes = await _votes(self.turn, self._question(), second, first) if first else (1, 1)
        if math.prod(votes) > _CLEARLY * math.prod(1 - vote for vote in votes):
            value, found, other = other, there, value
        return value, found, other if min(votes) < _SPLIT and max(votes) > 1 - _SPLIT else None

    def _question(self) -> str:
        return f"{self.given}What is the {_described(self.key, self.spec)}?"

    async def _rival_of(self, name: str) -> str:
        """A model takes the first name that it meets, and without hesitating."""
        asked = f"{self.given}Which names in the document could be the {_described(self.key, self.spec)}?"
        return await self.turn.line(asked, f'The two candidates are "{name}" and "', '"', 30)

    async def _again(self) -> Any:
        """Asked in another way, a model makes other mistakes."""
        opening = f'The {self.key.replace("_", " ")} is "'
        return _unlabelled(
            self.key, await self.turn.line(f"{self._question()} Copy it exactly.", opening, '"')
        )


def _described(key: str, spec: Json) -> str:
    return f"{key} ({spec['description']})" if spec.get("description") else key


def _unlabelled(key: str, said: Any) -> Any:
    """For the field "order number", the value in "Order 1234" or in "Bestellung Nr. 1234 vom 3. Mai"."""
    if not isinstance(said, str):
        return said
    said, label = said.strip(" >|*:,"), "|".join(map(re.escape, words(key)))
    if "number" in words(key) and (signed := _NUMBER_SIGN.match(said)):
        return signed[1]
    return re.sub(rf"(?i)^(?:(?:{label})\b[.:]?\s+)+(?=\S*\d)", "", said)


async def _votes(turn: Turn, asked: str, one: str, other: str) -> tuple[float, float]:
    """The odds of `one`, asked in both orders, since a model leans to one letter."""
    if one.rstrip(".") in other or other.rstrip(".") in one:
        return 0, 0
    first, _ = await turn.choice(asked, [one, other], "The answer is option")
    _, second = await turn.choice(asked, [other, one], "The answer is option")
    return first, second


async def _material(turn: Turn, scene: Scene, name: str, fields: dict[str, Json]) -> Sequence[Passage]:
    """All of it if that fits. Else its start, which says what it is, and the best passages for each field."""
    if len((file := material.whole(scene, name)).text) <= turn.page:
        return [file]
    chosen = scene.index.passages(name)[:2]
    for key, spec in fields.items():
        hits = await scene.find(f"{key} {spec.get('description', '')}", [name])
        chosen += material.leading(hits, min(_FOR_A_FIELD, turn.page // len(fields)), 0.3, 3)
    return [
        Passage(name, part.first, part.text[: 2 * _FOR_A_FIELD], part.under)
        for part in sorted({*chosen}, key=lambda part: part.first)
    ]
