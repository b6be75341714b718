"""The conversation: an append-only list of entries, and the view of it that the model gets."""

import json
import os
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Literal

from agent_cli.core.text import printable

Json = dict[str, Any]
Role = Literal["user", "assistant", "tool", "note", "trim", "summary", "rewind"]
DROPPED = "[Output dropped to save room. Call the tool again if you need it.]"


@dataclass(frozen=True)
class Call:
    name: str
    arguments: Json
    id: str = field(default_factory=lambda: f"call_{os.urandom(4).hex()}")

    def as_json(self) -> str:
        return json.dumps({"name": self.name, "arguments": self.arguments}, ensure_ascii=False)


@dataclass(frozen=True)
class Message:
    """One entry. A note is the program speaking to the model.

    Three roles edit the view instead of joining it, each by `count` messages: `trim` drops the tool
    output in the first ones, `summary` stands in for the first ones, `rewind` takes back the last ones.
    """

    role: Role
    content: str = ""
    thinking: str = ""
    calls: tuple[Call, ...] = ()
    call_id: str = ""
    tool: str = ""
    failed: bool = False
    """A call did not work, or the user said no to the work of an answer."""
    images: tuple[str, ...] = ()
    count: int = 0
    own: bool = False
    """The program made these calls, not the model."""

    def as_json(self) -> Json:
        """Without the fields that are empty."""
        return {name: value for name, value in asdict(self).items() if value}

    @classmethod
    def from_json(cls, fields: Json) -> "Message":
        calls = tuple(Call(**call) for call in fields.get("calls", ()))
        return replace(cls(**fields), calls=calls, images=tuple(fields.get("images", ())))

    def reply(self) -> bool:
        return self.role == "assistant" and not self.calls


def result_of(call: Call, content: str, *, failed: bool = False) -> Message:
    return Message("tool", content, call_id=call.id, tool=call.name, failed=failed)


def trimmed(view: list[Message], count: int) -> list[Message]:
    def drop(message: Message) -> Message:
        bulky = message.role == "tool" and len(message.content) > 2 * len(DROPPED)
        return replace(message, content=DROPPED if bulky else message.content, images=(), thinking="")

    return [*map(drop, view[:count]), *view[count:]]


class History:
    def __init__(self, entries: Iterable[Message] = (), save: Callable[[Message], None] | None = None):
        self.entries: list[Message] = []
        self.view: list[Message] = []
        self._save = save
        self._saved = 0
        for entry in entries:
            self._apply(entry)
        self._saved = len(self.entries)

    def add(self, *entries: Message) -> None:
        """Append and save. What cannot be saved now stays queued, and goes with the next call."""
        for entry in entries:
            self._apply(replace(entry, content=printable(entry.content)))
        while self._save and self._saved < len(self.entries):
            self._save(self.entries[self._saved])
            self._saved += 1

    def close_open_calls(self) -> None:
        """Answer calls that never got a result, so that none is run again."""
        for answered, message in enumerate(reversed(self.view)):
            if message.role != "tool":
                text = "Interrupted before it finished. Do not repeat it unless the user asks."
                self.add(*(result_of(call, text, failed=True) for call in message.calls[answered:]))
                return

    def _apply(self, entry: Message) -> None:
        self.entries.append(entry)
        if entry.role == "rewind":
            del self.view[len(self.view) - entry.count :]
        elif entry.role == "trim":
            self.view = trimmed(self.view, entry.count)
        elif entry.role == "summary":
            old, kept = self.view[: entry.count], self.view[entry.count :]
            if not any(message.role == "user" for message in kept):
                kept = [message for message in old if message.role == "user"][-1:] + kept
            self.view = [Message("note", entry.content), *kept]
        else:
            self.view.append(entry)
