"""The conversation as a job sees it: what was asked and what came of it, without the steps between."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from agent_cli.core.messages import Call, Message
from agent_cli.core.text import clip

_DROPPED_AT_ONCE = 4  # each drop makes the server read the rest again


@dataclass
class Exchange:
    request: str = ""
    """Empty for notes that came before any request."""
    answer: str = ""
    declined: bool = False
    calls: list[Call] = field(default_factory=list)
    """Those that worked."""
    notes: list[str] = field(default_factory=list)
    """What the user did afterwards, such as their own commands."""

    @property
    def sql(self) -> str:
        return next(
            (str(call.arguments["sql"]) for call in reversed(self.calls) if "sql" in call.arguments), ""
        )

    def messages(self) -> list[Message]:
        answer = clip(self.answer, 3000) or "That was not done."
        said = [Message("user", self.request), Message("assistant", answer)] if self.request else []
        return [*said, *(Message("note", note) for note in self.notes)]


def exchanges(view: Sequence[Message]) -> list[Exchange]:
    failed = {message.call_id for message in view if message.failed}
    found = [Exchange()]
    for message in view:
        if message.role == "user":
            found.append(Exchange(message.content))
        elif message.role == "note":
            found[-1].notes.append(message.content)
        elif message.role == "assistant":
            found[-1].answer, found[-1].notes = message.content if message.reply() else "", []
            found[-1].declined = message.failed
            found[-1].calls += [call for call in message.calls if call.id not in failed]
    return found


def recap(earlier: Sequence[Exchange], room: int) -> list[Message]:
    """The latest exchanges that fit in `room` characters."""
    parts = [exchange.messages() for exchange in earlier]
    sizes = [sum(len(message.content) for message in part) for part in parts]
    start, total = 0, sum(sizes)
    while total > room:
        step = _DROPPED_AT_ONCE if start + _DROPPED_AT_ONCE < len(parts) else 1
        total -= sum(sizes[start : start + step])
        start += step
    return [message for part in parts[start:] for message in part]
