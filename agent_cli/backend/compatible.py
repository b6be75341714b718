"""OpenAI-compatible servers: vLLM, llama.cpp, LM Studio, and Ollama's own /v1."""

import json
import re
import time
from collections.abc import AsyncGenerator, Iterator, Sequence
from contextlib import aclosing, contextmanager, suppress
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

import httpx2
import openai

from agent_cli.backend import failures, shapes
from agent_cli.backend.address import client_options
from agent_cli.backend.ollama import TOP_TOKENS, Ollama, first_odds, is_cloud, refuse_cloud, same_model
from agent_cli.backend.profiles import profile_of
from agent_cli.config import Settings
from agent_cli.core.errors import AgentError, BadCall, Overflow
from agent_cli.core.events import Usage
from agent_cli.core.mend import as_object
from agent_cli.core.messages import Call, Json, Message
from agent_cli.core.model import Chunk, Model, Request

_UNKNOWN_WINDOW = 16384  # until the server's refusal names the real one
_STANDARD = ("temperature", "top_p", "presence_penalty", "frequency_penalty")


class Compatible:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._native = Ollama(settings)  # for what only each server's own API tells
        self._is_ollama = False
        options = client_options(settings)
        allowed = options.pop("headers")

        async def only_our_headers(request: httpx2.Request) -> None:
            # The SDK adds keys and account ids from OPENAI_* variables, which are for another host.
            for name in set(request.headers) - {"host", "accept", "content-type", "content-length"}:
                del request.headers[name]
            request.headers.update(allowed)

        http = httpx2.AsyncClient(event_hooks={"request": [only_our_headers]}, **options)
        self._client = openai.AsyncOpenAI(
            base_url=str(self._native.address), api_key="none", http_client=http, max_retries=0, timeout=20
        )

    async def close(self) -> None:
        await self._client.close()
        await self._native.close()

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except (openai.APIConnectionError, httpx2.HTTPError) as error:
            raise failures.unreachable(self._native.address, error) from error
        except (openai.APIError, ValueError) as error:
            body = getattr(error, "body", None)
            message = body.get("message") if isinstance(body, dict) else body
            status = getattr(error, "status_code", 200)
            raise failures.refusal(self._native.address, status, str(message or error)) from error

    def _checked(self, answer: object) -> Json:
        """The SDK builds its objects from whatever came."""
        fields: Any = answer.to_dict(warnings=False) if isinstance(answer, openai.BaseModel) else answer
        failures.check(self._native.address, fields, shapes.OPENAI)
        return dict(fields)

    async def _listed(self) -> dict[str, Json]:
        with self._errors():
            listed = self._checked(await self._client.get("/models", cast_to=object))
        return {model["id"]: model for model in listed.get("data") or () if model.get("id")}

    async def models(self) -> list[str]:
        return [name for name in await self._listed() if self._settings.allow_cloud or not is_cloud(name, {})]

    async def _optional(self, path: str, body: Json | None = None) -> Json:
        with suppress(AgentError):
            return await self._native.call(path, body)
        return {}

    async def open(self, name: str) -> Model:
        refuse_cloud(self._settings, name)
        listed = await self._listed()
        entry = next((entry for known, entry in listed.items() if same_model(known, name)), None)
        if entry is None:
            raise AgentError(f"The server has no model {name}. It has: {', '.join(listed) or 'none'}.")
        meta = entry.get("meta") or {}
        model = Model(name, entry.get("max_model_len") or 0, thinking=True)  # vLLM
        model.profile = profile_of(self._settings, name, meta.get("n_params"))
        self._is_ollama = (
            not model.window
            and "version" in await self._optional("/api/version")
            and entry.get("owned_by") != "llamacpp"
        )
        if self._is_ollama:
            model = await self._native.open(name)
            await self._native.call("/api/generate", {"model": name}, None)
            model.window = (await self._native.loaded(name)).get("context_length", 0)
        elif not model.window and "default_generation_settings" in (props := await self._optional("/props")):
            if not (props["default_generation_settings"] or {}).get("n_ctx"):  # llama.cpp, with many models
                props = await self._optional(f"/props?model={quote(name)}")
            model.window = (props.get("default_generation_settings") or {}).get("n_ctx") or 0
            model.vision = (props.get("modalities") or {}).get("vision", False)
            model.tools = (props.get("chat_template_caps") or {}).get("supports_tool_calls", True)
        elif not model.window:  # LM Studio
            facts = await self._optional(f"/api/v0/models/{quote(name)}")
            model.window, model.vision = facts.get("loaded_context_length") or 0, facts.get("type") == "vlm"
        guess = min(_UNKNOWN_WINDOW, meta.get("n_ctx_train") or _UNKNOWN_WINDOW)
        model.window = min(filter(None, (model.window, self._settings.context)), default=guess)
        return model

    async def embed(self, texts: Sequence[str]) -> list[list[float]]:
        return await self._native.embed(texts) if self._is_ollama else []

    async def keep_loaded(self, model: Model) -> None:
        """These servers decide that themselves."""

    def _body(self, request: Request) -> Json:
        body: Json = {
            "model": request.model.name,
            "messages": [{"role": "system", "content": request.system}, *_alternating(request)],
            "stream_options": {"include_usage": True},
            "extra_body": {"chat_template_kwargs": {"enable_thinking": request.think}},
            "timeout": httpx2.Timeout(request.max_silence or self._settings.stall_timeout, connect=5),
        }
        for key, value in request.sampling(self._settings.temperature).items():
            if key in _STANDARD:  # strict servers refuse any other
                body[key] = value
        if isinstance(request.effort, str) or (self._is_ollama and not request.think):
            body["reasoning_effort"] = request.effort or "none"
        if request.max_tokens:
            body["max_tokens"] = request.max_tokens
        if request.opening:  # vLLM must be told to continue it; the others do so unasked
            body["messages"].append({"role": "assistant", "content": request.opening})
            body["extra_body"] |= {"continue_final_message": True, "add_generation_prompt": False}
        if request.stop:
            body["stop"] = [*request.stop]
        if request.odds:
            body |= {"logprobs": True, "top_logprobs": TOP_TOKENS}
        if request.schema:
            body["response_format"] = {
                "type": "json_schema",
                "json_schema": {"name": "answer", "schema": request.schema},
            }
        if request.tools:
            body["tools"] = request.tools
            if request.schema:  # they stay in the prompt, for the cache
                body["tool_choice"] = "none"
        return body

    async def chat(self, request: Request) -> AsyncGenerator[Chunk, None]:
        try:
            async with aclosing(self._chat(request)) as chunks:
                async for chunk in chunks:
                    yield chunk
        except Overflow as error:
            if named := re.search(r"(?:context (?:size|length)|n_ctx)[^\d_]{0,12}(\d{4,})", str(error)):
                request.model.window = min(request.model.window, int(named[1]))
            raise

    async def _chat(self, request: Request) -> AsyncGenerator[Chunk, None]:
        calls: list[_Pieces] = []
        end, usage, started, first = "", None, time.monotonic(), 0.0
        with self._errors():
            stream: Any = await self._client.chat.completions.create(stream=True, **self._body(request))
            async with stream:
                async for sent in stream:
                    event = self._checked(sent)
                    first, usage = first or time.monotonic(), event.get("usage") or usage
                    for choice in event.get("choices") or ():
                        end, delta = choice.get("finish_reason") or end, choice.get("delta") or {}
                        for piece in delta.get("tool_calls") or ():
                            _join(calls, piece)
                        thinking = delta.get("reasoning_content") or delta.get("reasoning") or ""
                        odds = first_odds((choice.get("logprobs") or {}).get("content"))
                        yield Chunk(delta.get("content") or "", thinking, odds=odds)
        counted = None
        if usage:
            read, written = usage.get("prompt_tokens") or 0, usage.get("completion_tokens") or 0
            counted = Usage(read, first - started, written, time.monotonic() - first)
        if end == "length":
            yield Chunk(end=end, usage=counted)
        elif end:
            yield Chunk(calls=[call.whole() for call in calls], end="stop", usage=counted)


@dataclass
class _Pieces:
    index: int | None
    id: str | None
    name: str = ""
    arguments: str = ""

    def whole(self) -> Call:
        try:
            return Call(self.name, as_object(json.loads(self.arguments or "{}", strict=False)))
        except ValueError as error:
            raise BadCall(str(error)) from error

    def is_followed_by(self, name: str) -> bool:
        """Some servers repeat a call's name in each of its pieces."""
        with suppress(BadCall):
            return bool(name and self.whole().name and (self.arguments or name != self.name))
        return False


def _join(calls: list[_Pieces], piece: Json) -> None:
    """Some servers give all the calls of a reply one index, or none."""
    function, index = piece.get("function") or {}, piece.get("index")
    name = function.get("name") or ""
    call = next((call for call in reversed(calls) if index in (call.index, None)), None)
    if not call or call.is_followed_by(name) or (name and piece.get("id") not in (None, "", call.id)):
        calls.append(call := _Pieces(index, piece.get("id")))
    call.name = call.name or name
    call.arguments += function.get("arguments") or ""


def _alternating(request: Request) -> list[Json]:
    """Many chat templates refuse two user messages in a row."""
    merged: list[Message] = []
    for message in request.messages or [Message("note", ".")]:
        if message.role in ("user", "note") and merged and merged[-1].role in ("user", "note"):
            last = merged.pop()
            message = Message(
                "user", f"{last.content}\n\n{message.content}", images=last.images + message.images
            )
        merged.append(message)
    return [*map(_wire, merged)]


def _wire(message: Message) -> Json:
    wire: Json = {"role": "user" if message.role == "note" else message.role, "content": message.content}
    if message.images:
        kinds = {"/": "jpeg", "U": "webp"}  # by the first base64 digit of the file's signature
        urls = (f"data:image/{kinds.get(image[0], 'png')};base64,{image}" for image in message.images)
        wire["content"] = [
            {"type": "text", "text": message.content},
            *({"type": "image_url", "image_url": {"url": url}} for url in urls),
        ]
    if message.calls:
        wire["tool_calls"] = [
            {
                "id": call.id,
                "type": "function",
                "function": {"name": call.name, "arguments": json.dumps(call.arguments, ensure_ascii=False)},
            }
            for call in message.calls
        ]
    if message.call_id:
        wire["tool_call_id"] = message.call_id
    return wire
