"""OpenAI-compatible servers: vLLM, llama.cpp, LM Studio, and Ollama's own /v1."""

import json
import time
from collections.abc import AsyncGenerator, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any
from urllib.parse import quote

import httpx2
import openai

from agent_cli.backend import failures, profiles
from agent_cli.backend.address import client_options
from agent_cli.backend.ollama import TOP_TOKENS, Ollama, first_odds, is_cloud, refuse_cloud, same_model
from agent_cli.config import Settings
from agent_cli.core.errors import AgentError, BadCall
from agent_cli.core.events import Usage
from agent_cli.core.mend import as_object
from agent_cli.core.messages import Call, Json, Message
from agent_cli.core.model import Chunk, Model, Request

_UNKNOWN_WINDOW = 4096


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
            raise failures.refusal(
                self._native.address, getattr(error, "status_code", 200), str(error)
            ) from error

    async def _listed(self) -> dict[str, Json]:
        with self._errors():
            return {model.id: model.to_dict() for model in (await self._client.models.list()).data or []}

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
        model = Model(name, entry.get("max_model_len") or 0, thinking=True)  # vLLM
        model.guided = profiles.guided(name, (entry.get("meta") or {}).get("n_params"), self._settings.guide)
        self._is_ollama = (
            not model.window
            and "version" in await self._optional("/api/version")
            and entry.get("owned_by") != "llamacpp"
        )
        if self._is_ollama:
            model = await self._native.open(name)
            await self._native.call("/api/generate", {"model": name}, None)
            model.window = (await self._native.loaded(name)).get("context_length", 0)
        elif not model.window and "default_generation_settings" in (
            props := await self._optional("/props")
        ):  # llama.cpp
            model.window = props["default_generation_settings"].get("n_ctx", 0)
            model.vision = props.get("modalities", {}).get("vision", False)
            model.tools = props.get("chat_template_caps", {}).get("supports_tool_calls", True)
        elif not model.window:  # LM Studio
            facts = await self._optional(f"/api/v0/models/{quote(name)}")
            model.window, model.vision = facts.get("loaded_context_length", 0), facts.get("type") == "vlm"
        model.window = min(filter(None, (model.window, self._settings.context)), default=_UNKNOWN_WINDOW)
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
        if not request.think:
            body["temperature"] = request.temperature or self._settings.temperature
            if self._is_ollama:
                body["reasoning_effort"] = "none"
        if request.max_tokens:
            body["max_tokens"] = request.max_tokens
        if request.opening:  # vLLM must be told to continue it; the others do so unasked
            body["messages"].append({"role": "assistant", "content": request.opening})
            body["extra_body"] |= {"continue_final_message": True, "add_generation_prompt": False}
        if request.stop:
            body["stop"] = [*request.stop]
        if request.odds:
            body |= {"logprobs": True, "top_logprobs": TOP_TOKENS}
        if request.schema:  # llama.cpp refuses a grammar beside tools
            body["response_format"] = {
                "type": "json_schema",
                "json_schema": {"name": "answer", "schema": request.schema},
            }
        elif request.tools:
            body["tools"] = request.tools
        return body

    async def chat(self, request: Request) -> AsyncGenerator[Chunk, None]:
        parts: dict[int, list[str]] = {}
        end, usage, started, first = "", None, time.monotonic(), 0.0
        with self._errors():
            stream: Any = await self._client.chat.completions.create(stream=True, **self._body(request))
            async with stream:
                async for event in stream:
                    first, usage = first or time.monotonic(), event.usage or usage
                    for choice in event.choices or ():
                        end, delta = choice.finish_reason or end, choice.delta
                        for piece in delta.tool_calls or ():
                            call = parts.setdefault(piece.index, ["", ""])
                            call[0] += getattr(piece.function, "name", "") or ""
                            call[1] += getattr(piece.function, "arguments", "") or ""
                        thinking = getattr(delta, "reasoning_content", "") or getattr(delta, "reasoning", "")
                        odds = first_odds(choice.logprobs and choice.logprobs.to_dict().get("content"))
                        yield Chunk(delta.content or "", thinking or "", odds=odds)
        counted = usage and Usage(
            usage.prompt_tokens, first - started, usage.completion_tokens, time.monotonic() - first
        )
        if end == "length":
            yield Chunk(end=end, usage=counted)
        elif end:
            try:
                calls = [
                    Call(name, as_object(json.loads(text or "{}", strict=False)))
                    for name, text in parts.values()
                ]
            except ValueError as error:
                raise BadCall(str(error)) from error
            yield Chunk(calls=calls, end="stop", usage=counted)


def _alternating(request: Request) -> list[Json]:
    """Many chat templates refuse two user messages in a row."""
    merged: list[Message] = []
    for message in request.messages:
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
