"""What the loop needs from a model server."""

from collections.abc import AsyncGenerator, Sequence
from dataclasses import dataclass
from typing import Protocol

from agent_cli.core.events import Usage
from agent_cli.core.messages import Call, Json, Message


@dataclass
class Model:
    name: str
    window: int
    tools: bool = True
    thinking: bool = False
    vision: bool = False
    guided: bool = False
    """Small enough to need leading through common jobs."""


def needs_guide(parameters: float | None, setting: bool | None) -> bool:
    return 0 < (parameters or 0) < 4e9 if setting is None else setting


@dataclass(frozen=True)
class Request:
    model: Model
    system: str
    messages: Sequence[Message]
    tools: Sequence[Json] = ()
    think: bool = False
    schema: Json | None = None
    max_tokens: int | None = None
    temperature: float | None = None
    max_silence: float | None = None


@dataclass(frozen=True)
class Chunk:
    text: str = ""
    thinking: str = ""
    calls: Sequence[Call] = ()
    end: str = ""
    """Set on the last chunk: "length" when the reply ran out of room, else "stop"."""
    usage: Usage | None = None


class Backend(Protocol):
    async def models(self) -> list[str]: ...

    async def open(self, name: str) -> Model: ...

    def chat(self, request: Request) -> AsyncGenerator[Chunk, None]: ...

    async def keep_loaded(self, model: Model) -> None: ...

    async def close(self) -> None: ...
