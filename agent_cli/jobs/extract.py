"""Takes the fields of a schema from one document. The model copies, and the program converts and checks."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from agent_cli.core.messages import Json
from agent_cli.core.text import fenced
from agent_cli.core.threads import in_thread
from agent_cli.core.turn import Turn
from agent_cli.jobs import forms, issuer, material, printed
from agent_cli.jobs.fields import Field, Settled, described
from agent_cli.jobs.scene import Scene
from agent_cli.workspace import quoting
from agent_cli.workspace.passages import Passage, is_prose
from agent_cli.workspace.tables.formats import is_table

_FOR_A_FIELD = 900
_NAME = re.compile(r"(?=[^\W\da-z])[^\d\n]{3,60}")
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
    form = is_prose(name) and not is_table(name)
    given = f"{fenced(forms.flattened(forms.attachments_first(text)) if form else text)}\n\n"
    listed = "\n".join(f"- {described(key, spec)}" for key, spec in fields.items())
    shape = {key: value for key, value in schema.items() if key in ("$defs", "definitions")}
    shape |= {"type": "object", "required": [*fields], "additionalProperties": False}
    shape["properties"] = {key: printed.asked_as(spec) for key, spec in fields.items()}
    task = f"{request}\nFrom this document, take:\n{listed}\n{_TASK}".lstrip()
    said, unsure = await turn.fill(given + task, shape, 60 * len(fields) + len(text) // 2)
    settled = {
        key: await Field(turn, scene.meanings, given, key, spec, passages).settle(
            said.get(key), unsure=key in unsure
        )
        for key, spec in fields.items()
    }
    settled |= await _with_the_issuer(turn, given, text, fields, settled, passages)
    for key, (value, found, rival) in settled.items():
        if rival is not None:
            record.note = f"{record.note} The {key} may be {rival}.".lstrip()
        record.answer[key] = value
        if found:
            record.sources[key] = quoting.place(scene.index, found)
        elif printed.is_fact(fields[key]):
            record.not_in_text.append(key)
    return record


async def _with_the_issuer(
    turn: Turn,
    given: str,
    text: str,
    fields: dict[str, Json],
    settled: dict[str, Settled],
    passages: Sequence[Passage],
) -> dict[str, Settled]:
    """The fields that mean the issuer and hold another name. The cache loses the document here."""
    names = {
        key: value
        for key, (value, found, _) in settled.items()
        if found and printed.is_copied(fields[key]) and _NAME.fullmatch(str(value))
    }
    name, there = printed.read(await issuer.name(turn, given, text) if names else "", {}, passages)
    if not (others := [k for k in names if there and issuer.may_replace(str(name), names[k], k, text)]):
        return {}
    kind = await issuer.kind(turn, given)
    meant = [key for key in others if await issuer.is_meant_by(turn, described(key, fields[key]), kind)]
    return {key: (name, there, names[key]) for key in meant}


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
