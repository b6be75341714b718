"""Keeps the model's replies, so that a request that has not changed costs no model time."""

import hashlib
import json
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from pydantic import TypeAdapter

from agent_cli import disk
from agent_cli.core.model import Backend, Chunk, Model, Request

_CHUNKS = TypeAdapter(list[Chunk])


@dataclass
class Replay:
    server: Backend
    folder: Path
    sampling: str
    """The settings that change a reply and are not in the request."""
    replayed: int = 0

    async def chat(self, request: Request) -> AsyncGenerator[Chunk, None]:
        file = self.folder / _key(request, self.sampling)
        if file.exists():
            self.replayed += 1
            for chunk in _CHUNKS.validate_json(file.read_bytes()):
                yield chunk
            return
        chunks = []
        async with aclosing(self.server.chat(request)) as stream:
            async for chunk in stream:
                chunks.append(chunk)
                yield chunk
        if chunks and chunks[-1].end:
            disk.write_atomically(file, _CHUNKS.dump_json(chunks), 0o600)

    async def models(self) -> list[str]:
        return await self.server.models()

    async def open(self, name: str) -> Model:
        return await self.server.open(name)

    async def embed(self, texts: Sequence[str]) -> list[list[float]]:
        return await self.server.embed(texts)

    async def keep_loaded(self, model: Model) -> None:
        await self.server.keep_loaded(model)

    async def close(self) -> None:
        await self.server.close()


def _key(request: Request, sampling: str) -> str:
    # The ids of calls are random.
    messages = [
        replace(m, call_id="", calls=tuple(replace(c, id="") for c in m.calls)) for m in request.messages
    ]
    return hashlib.sha256(
        json.dumps([asdict(replace(request, messages=messages)), sampling]).encode()
    ).hexdigest()
