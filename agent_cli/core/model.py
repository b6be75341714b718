"""What the loop needs from a model server."""

from collections.abc import AsyncGenerator, Mapping, Sequence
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
    """Its requests go to jobs, not to the tool loop."""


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
    opening: str = ""
    """The start of the reply, which the model continues."""
    stop: tuple[str, ...] = ()
    odds: bool = False
    """Asks how likely each first token was."""


@dataclass(frozen=True)
class Chunk:
    text: str = ""
    thinking: str = ""
    calls: Sequence[Call] = ()
    end: str = ""
    """Set on the last chunk: "length" when the reply ran out of room, else "stop"."""
    usage: Usage | None = None
    odds: Mapping[str, float] | None = None


class Backend(Protocol):
    async def models(self) -> list[str]: ...

    async def open(self, name: str) -> Model: ...

    def chat(self, request: Request) -> AsyncGenerator[Chunk, None]: ...

    async def embed(self, texts: Sequence[str]) -> list[list[float]]:
        """A vector of length 1 for each text. Empty if the server cannot give them."""

    async def keep_loaded(self, model: Model) -> None: ...

    async def close(self) -> None: ...
