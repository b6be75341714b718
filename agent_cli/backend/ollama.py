"""Ollama's native API, as raw JSON: its Python client drops `truncate`, call ids and `remote_host`."""

import asyncio
import json
import math
import re
import time
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing, suppress
from dataclasses import replace

import httpx

from agent_cli.backend import failures, machine, shapes, window_size
from agent_cli.backend.address import Address, client_options
from agent_cli.backend.profiles import profile_of
from agent_cli.config import Settings
from agent_cli.core.errors import AgentError
from agent_cli.core.events import Usage
from agent_cli.core.mend import as_object
from agent_cli.core.messages import Call, Json, Message
from agent_cli.core.model import Chunk, Model, Request

ENCODER = "granite-embedding:107m"
KEEP_ALIVE_SECONDS = 600
TOP_TOKENS = 20  # the most that servers allow
_MAX_REPLY = 16384
_GATHER = 0.06
_NEXT = "<the next message>"


def refuse_cloud(settings: Settings, name: str, described: Json | None = None) -> None:
    if not settings.allow_cloud and is_cloud(name, described or {}):
        raise AgentError(
            f"{name} runs in Ollama's cloud, so your text would leave this machine. "
            "Pick a local model, or pass --allow-cloud."
        )


def is_cloud(name: str, described: Json) -> bool:
    return bool(
        (re.search(r"(?i)[:-]cloud\s*$", name) and ":" in name)
        or described.get("remote_host")
        or described.get("remote_model")
    )


class Ollama:
    def __init__(self, settings: Settings) -> None:
        self.settings, self.address = settings, Address.parse(settings.host)
        self._http = httpx.AsyncClient(
            base_url=str(self.address).removesuffix("/v1"), **client_options(settings)
        )
        self._has_encoder: bool | None = None
        self._rendered: set[str] = set()
        """The models whose prompts the server can give us as text."""
        self._frame: tuple[Json, str] = {}, ""

    async def close(self) -> None:
        await self._http.aclose()

    async def call(self, path: str, body: Json | None = None, silence: float | None = 20) -> Json:
        async with aclosing(self._stream(path, body, silence, whole=True)) as answers:
            return next(iter([answer async for answer in answers]), {})

    async def _stream(
        self, path: str, body: Json | None, silence: float | None, *, whole: bool = False
    ) -> AsyncGenerator[Json, None]:
        content = None if body is None else json.dumps(body)
        timeout = httpx.Timeout(silence or self.settings.stall_timeout, connect=5)
        try:
            async with self._http.stream(
                "POST" if content else "GET",
                path,
                content=content,
                timeout=timeout,
                headers={"Content-Type": "application/json"},
            ) as response:
                if whole or not response.is_success:
                    yield self._parse(await response.aread(), response.status_code)
                    return
                rest, idle_since = b"", time.monotonic()
                async for data in response.aiter_bytes():
                    # Not `aiter_lines`, which also splits at U+0085 inside a JSON string.
                    caught_up = time.monotonic() - idle_since > 0.001
                    *lines, rest = (rest + data).split(b"\n")
                    for line in filter(None, lines):
                        yield (parsed := self._parse(line, 200))
                        caught_up &= not parsed.get("done")
                    if caught_up:  # waking for every token would take CPU from the model
                        await asyncio.sleep(_GATHER)
                    idle_since = time.monotonic()
                if rest.strip().endswith(b"}"):
                    yield self._parse(rest, 200)
        except httpx.HTTPError as error:
            raise failures.unreachable(self.address, error) from error

    def _parse(self, data: bytes, status: int) -> Json:
        text = data.decode(errors="replace")
        with suppress(ValueError):
            if isinstance(value := json.loads(text), dict):
                if status == 200 and not value.get("error"):
                    failures.check(self.address, value, shapes.OLLAMA)
                    return value
                text = str(value.get("error", text))
        raise failures.refusal(self.address, status, text)

    async def installed(self) -> list[Json]:
        tags = (await self.call("/api/tags")).get("models") or []
        tags = [tag | {"size": tag.get("size") or 0} for tag in tags if tag.get("name")]
        return [tag for tag in tags if self.settings.allow_cloud or not is_cloud(tag["name"], tag)]

    async def models(self) -> list[str]:
        return [tag["name"] for tag in await self.installed()]

    async def show(self, name: str) -> Json:
        refuse_cloud(
            self.settings, name
        )  # first by name: asking about a cloud model already leaves the machine
        shown = await self.call("/api/show", {"model": name})
        refuse_cloud(self.settings, name, shown)
        return shown

    async def open(self, name: str) -> Model:
        shown = await self.show(name)
        can = shown.get("capabilities") or ["completion", "tools"]
        if "completion" not in can:
            raise AgentError(f"{name} cannot chat: it is for {', '.join(can)}. Pick another with --model.")
        weights = next(
            (tag.get("size", 0) for tag in await self.installed() if same_model(tag["name"], name)), 0
        )
        renderer = re.search(r"(?m)^RENDERER (\S+)", shown.get("modelfile") or "")
        if renderer or shown.get("template"):
            self._rendered.add(name)
        profile = profile_of(
            self.settings,
            name,
            window_size.numbers(shown).get("general.parameter_count"),
            str((shown.get("model_info") or {}).get("general.architecture")),
            f"renderer:{renderer[1]}" if renderer else "",
        )
        if profile.flash_attention and self.address.local and machine.flash_attention_is_slow():
            profile = replace(profile, flash_attention=False)
        room = window_size.room_beside(weights) if self.address.local else None
        window = window_size.choose_window(shown, profile, self.settings.context, room)
        return Model(name, window, "tools" in can, "thinking" in can, "vision" in can, profile)

    async def has_encoder(self) -> bool:
        """One that only stands for a model in the cloud does not count, whatever the settings."""
        if self._has_encoder is None:
            tags = await self.installed()
            self._has_encoder = any(same_model(t["name"], ENCODER) and not is_cloud("", t) for t in tags)
        return self._has_encoder

    def forget_models(self) -> None:
        self._has_encoder = None

    async def embed(self, texts: Sequence[str]) -> list[list[float]]:
        with suppress(AgentError):  # words alone still find most things
            if await self.has_encoder():
                body = {"model": ENCODER, "input": texts, "keep_alive": KEEP_ALIVE_SECONDS}
                return list((await self.call("/api/embed", body, None)).get("embeddings") or [])
        return []

    async def loaded(self, name: str) -> Json:
        running = (await self.call("/api/ps")).get("models") or []
        return next((entry for entry in running if same_model(entry.get("name") or "", name)), {})

    def _loading(self, model: Model) -> Json:
        """What every request must repeat exactly, or the server loads the model again."""
        options = {"num_ctx": model.window}
        return {
            "model": model.name,
            "options": options,
            "truncate": False,
            "shift": False,
            "keep_alive": KEEP_ALIVE_SECONDS,
        }

    async def keep_loaded(self, model: Model) -> None:
        await self.call("/api/chat", {**self._loading(model), "messages": [], "stream": False}, None)

    async def chat(self, request: Request) -> AsyncGenerator[Chunk, None]:
        body: Json = self._loading(request.model) | {"stream": True, "think": request.effort}
        body["options"] |= request.sampling(self.settings.temperature)
        body["options"]["num_predict"] = request.max_tokens or _MAX_REPLY
        if request.stop:
            body["options"]["stop"] = request.stop
        if request.odds:
            body |= {"logprobs": True, "top_logprobs": TOP_TOKENS}
        if prompt := await self._raw_prompt(request):
            path, body = "/api/generate", body | {"prompt": prompt, "raw": True}
        else:
            last = [Message("assistant", request.opening)] if request.opening else []
            path, body = (
                "/api/chat",
                body | _conversation(request, last if request.messages else [Message("note", ".")]),
            )
        async with aclosing(self._stream(path, body, request.max_silence)) as lines:
            async for line in lines:
                yield _chunk(line)

    async def _raw_prompt(self, request: Request) -> str:
        """Most renderers close or trim a last assistant message, so the opening is added to their text."""
        if request.model.name not in self._rendered or not (request.opening or request.ahead):
            return ""
        if any(message.images for message in request.messages):
            return ""
        earlier = replace(request, messages=request.messages if request.ahead else request.messages[:-1])
        body: Json = self._loading(request.model) | {"stream": False, "think": request.effort}
        body |= _conversation(earlier, [Message("user", _NEXT)]) | {"_debug_render_only": True}
        body["options"]["num_predict"] = 1  # in case the server does not know that field
        # Rendering takes a tenth of a second, and a turn's requests differ only in their last message.
        if body != self._frame[0]:
            answer = await self.call("/api/chat", body, None)
            self._frame = body, (answer.get("_debug_info") or {}).get("rendered_template") or ""
        before, found, after = self._frame[1].rpartition(_NEXT)
        if not found:
            self._rendered.discard(request.model.name)
            return ""
        return (
            before
            if request.ahead
            else before + _wire(request.messages[-1])["content"] + after + request.opening
        )


def _conversation(request: Request, last: list[Message]) -> Json:
    profile, messages, replied = request.model.profile, list[Message](), False
    for message in request.messages:
        if message.role == "assistant" and not request.effort:
            message = replace(message, content=profile.before_reply + message.content, thinking="")
        elif message.role == "note" and request.think and replied:
            message = replace(message, content=message.content.join(profile.around_note))
        replied = bool(message.thinking) or (replied and message.role != "user")
        messages.append(message)
    system = {"role": "system", "content": request.system}
    given = {
        "messages": [system, *map(_wire, [*messages, *last])],
        "tools": request.tools,
        "format": request.schema,
    }
    return {key: value for key, value in given.items() if value}


def same_model(installed: str, name: str) -> bool:
    return installed.lower() in (name.lower(), f"{name.lower()}:latest")


def _wire(message: Message) -> Json:
    extras = {
        "thinking": message.thinking,
        "images": message.images,
        "tool_calls": [
            {"id": c.id, "function": {"name": c.name, "arguments": c.arguments}} for c in message.calls
        ],
        "tool_name": message.tool,
        "tool_call_id": message.call_id,
    }
    # Ollama takes `[img-0]` in any text for an image, and fails when there is none.
    content = message.content.replace("[img-", "[img\u2011")
    return {
        "role": "user" if message.role == "note" else message.role,
        "content": content,
        **{k: v for k, v in extras.items() if v},
    }


def _chunk(line: Json) -> Chunk:
    message = line.get("message") or {}
    functions = [call.get("function") or {} for call in message.get("tool_calls") or ()]
    calls = [Call(function.get("name") or "", as_object(function.get("arguments"))) for function in functions]
    end, usage = "", None
    if line.get("done"):
        end = "length" if line.get("done_reason") == "length" else "stop"
        usage = Usage(
            line.get("prompt_eval_count") or 0,
            (line.get("prompt_eval_duration") or 0) / 1e9,
            line.get("eval_count") or 0,
            (line.get("eval_duration") or 0) / 1e9,
        )
    text, thinking = message.get("content") or line.get("response") or "", message.get("thinking") or ""
    return Chunk(text, thinking, calls, end, usage, first_odds(line.get("logprobs")))


def first_odds(tokens: list[Json] | None) -> dict[str, float] | None:
    if not tokens:
        return None
    top = (entry for entry in tokens[0].get("top_logprobs") or () if entry.get("logprob") is not None)
    return {entry.get("token") or "": math.exp(min(entry["logprob"], 0)) for entry in top}
