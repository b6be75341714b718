"""What the loop needs from a model server."""

import re
from collections.abc import AsyncGenerator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Literal, Protocol

from agent_cli.core.events import Usage
from agent_cli.core.messages import Call, Json, Message


@dataclass(frozen=True)
class Profile:
    """What differs between model families. docs/models.md describes each field."""

    __pydantic_config__: ClassVar[Json] = {"extra": "forbid"}

    names: re.Pattern[str] | None = None
    from_billions: float = 0
    jobs: bool = True
    tools: Literal["native", "text"] = "native"
    sampling: Mapping[str, float] = field(default_factory=dict)
    levels: tuple[str, str] | None = None
    cache: Literal["prefix", "checkpoints"] = "prefix"
    before_reply: str = ""
    around_note: tuple[str, str] = ("", "")
    growing_layers: float = 1
    flash_attention: bool = False


@dataclass
class Model:
    name: str
    window: int
    tools: bool = True
    thinking: bool = False
    vision: bool = False
    profile: Profile = field(default_factory=Profile)

    @property
    def native_tools(self) -> bool:
        return self.tools and self.profile.tools == "native"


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
    ahead: bool = False
    """It is only to be read: the next request starts the same, and adds a message of the user."""

    @property
    def effort(self) -> bool | str:
        """A model with levels cannot stop thinking."""
        return self.model.profile.levels[self.think] if self.model.profile.levels else self.think

    def sampling(self, temperature: float) -> Json:
        """Thinking needs the model's own, or it goes in circles."""
        if self.effort:
            return {}
        chosen = {"temperature": temperature, **self.model.profile.sampling}
        return chosen | {"temperature": self.temperature} if self.temperature else chosen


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
