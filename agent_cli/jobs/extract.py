"""Takes the fields of a schema from one document. The model copies, and the program converts and checks."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from agent_cli.core.errors import NotDone
from agent_cli.core.messages import Json
from agent_cli.core.text import fenced
from agent_cli.core.threads import in_thread
from agent_cli.core.turn import Turn
from agent_cli.jobs import material, printed
from agent_cli.jobs.scene import Scene
from agent_cli.workspace import quoting
from agent_cli.workspace.passages import Passage

_FOR_A_FIELD = 900
_TASK = "Copy each value exactly as the document has it. Use null if it has none. Write JSON on one line."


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


async def extract(turn: Turn, scene: Scene, name: str, schema: Json) -> Record:
    """`schema` is that of an object."""
    await in_thread(lambda: scene.index.update([name], named=True))
    if not scene.index.text(name).strip():
        return Record(name, error=scene.index.fault(name) or f"{name} has no text.")
    fields: dict[str, Json] = schema["properties"]
    passages = await _material(turn, scene, name, fields)
    record, text = Record(name, {}), "\n".join(part.text for part in passages)
    if passages != [material.whole(scene, name)]:
        record.note = f"Read {len(text):,} of {len(scene.index.text(name)):,} characters."
    listed = "\n".join(f"- {key}: {spec.get('description', '')}".rstrip(": ") for key, spec in fields.items())
    # What is the same for each file comes first, so that the server reads it once.
    prompt = f"{turn.request}\nFrom one document, take:\n{listed}\n{_TASK}\n\nThe document:\n{fenced(text)}"
    wanted, again = [*fields], ""
    for _ in range(2):
        asked = {key: printed.asked_as(fields[key]) for key in wanted}
        shape = {key: value for key, value in schema.items() if key in ("$defs", "definitions")}
        shape |= {"type": "object", "properties": asked, "required": wanted, "additionalProperties": False}
        said = await _filled(turn, prompt + again, shape, 60 * len(wanted) + len(text) // 2)
        for key in wanted:
            value, found = printed.read(said.get(key), fields[key], passages)
            if found or not again:
                record.answer[key] = value
            if found:
                record.sources[key] = quoting.place(scene.index, found)
        record.not_in_text = [
            key for key in fields if key not in record.sources and printed.is_fact(fields[key])
        ]
        if not (wanted := record.not_in_text):
            break
        again = f"\n\nLook again for {', '.join(wanted)}, and copy the document's own words."
    return record


async def _filled(turn: Turn, prompt: str, schema: Json, tokens: int) -> Json:
    with suppress(ValueError):
        text = await turn.fill(prompt, schema, tokens)
        if isinstance(said := json.loads(re.sub(r"^\s*```\w*|```\s*$", "", text)), dict):
            return said
    raise NotDone("The model's JSON was too long or broken.")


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
