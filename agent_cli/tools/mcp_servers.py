"""Tools from MCP servers. Each server lives in its own task, so a stuck one holds up nothing else."""

import asyncio
import importlib
import json
import os
import re
import tempfile
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any

from agent_cli.config import McpServer
from agent_cli.core.dispatch import BadArguments
from agent_cli.core.errors import ToolError
from agent_cli.core.events import Answer, Emit, Notice
from agent_cli.core.messages import Json
from agent_cli.core.text import one_line
from agent_cli.core.threads import in_thread
from agent_cli.core.tool import Action, Result, Tool, flatten
from agent_cli.core.validate import faults
from agent_cli.tools.functions import as_json, call_question

if TYPE_CHECKING:
    import mcp

_START_SECONDS = 30


class Server:
    def __init__(
        self, name: str, config: McpServer, folder: Path, offer: Callable[[str, list[Tool]], None], emit: Emit
    ) -> None:
        """`offer` replaces the tools of one source."""
        self.name, self._config, self._folder = name, config, folder
        self._source, self._offer, self._emit = f"MCP {name}", offer, emit
        self.settled, self._changed = asyncio.Event(), asyncio.Event()
        self._task = asyncio.create_task(self._serve())

    async def close(self) -> None:
        self._task.cancel()
        await asyncio.wait([self._task], timeout=6)

    async def _serve(self) -> None:
        with tempfile.TemporaryFile("w+", errors="replace") as log:
            try:
                await in_thread(lambda: importlib.import_module("mcp"))
                async with (
                    asyncio.timeout(min(self._config.timeout, _START_SECONDS)) as start,
                    AsyncExitStack() as stack,
                ):
                    client = await self._connect(stack, log)
                    await self._list(client)
                    start.reschedule(None)
                    listening = asyncio.create_task(self._listen(client))
                    stack.callback(listening.cancel)
                    self.settled.set()
                    while await self._changed.wait():
                        self._changed.clear()
                        await self._list(client)
            except ImportError:
                self._tell("needs the mcp extra: run `pip install '.[mcp]'` in the checkout.")
            except Exception as error:
                log.seek(0)
                said = one_line(log.read()[-400:], 400)
                self._tell(f"is unavailable: {_reason(error)}." + (f" It said: {said}" if said else ""))
            finally:
                self.settled.set()

    def _tell(self, fault: str) -> None:
        self._emit(Notice(f"MCP server {self.name} {fault}"))

    async def _list(self, client: "mcp.Client") -> None:
        pages = [await client.list_tools(cache_mode="bypass")]
        while cursor := pages[-1].next_cursor:
            pages.append(await client.list_tools(cursor=cursor))
        tools = []
        for listed in (tool for page in pages for tool in page.tools):
            try:
                tools.append(self._tool(client, listed))
            except (AttributeError, TypeError, RecursionError):
                self._tell(f"gives {listed.name} a broken schema, so it is left out.")
        self._offer(self._source, tools)

    async def _listen(self, client: "mcp.Client") -> None:
        """Since protocol version 2026-07-28, a server tells of changes only when asked to."""
        with suppress(Exception):
            async with client.listen(tools_list_changed=True) as changes:
                async for _ in changes:
                    self._changed.set()

    async def _notified(self, message: object) -> None:
        if getattr(message, "method", "") == "notifications/tools/list_changed":
            self._changed.set()

    async def _connect(self, stack: AsyncExitStack, log: IO[str]) -> "mcp.Client":
        import httpx2
        import mcp
        from mcp.client.streamable_http import streamable_http_client

        config = self._config
        transport: Any
        if config.url:
            headers = {name: os.path.expandvars(value) for name, value in config.headers.items()}
            http = httpx2.AsyncClient(
                headers=headers, trust_env=False, timeout=httpx2.Timeout(None, connect=5)
            )
            transport = streamable_http_client(config.url, http_client=await stack.enter_async_context(http))
        elif config.command:
            env = {name: os.path.expandvars(value) for name, value in config.env.items()}
            command = mcp.StdioServerParameters(
                command=config.command, args=config.args, env=env, cwd=self._folder
            )
            transport = mcp.stdio_client(command, errlog=log)  # type: ignore[arg-type]
        else:
            raise ValueError("its settings give neither a command nor a url")
        return await stack.enter_async_context(mcp.Client(transport, message_handler=self._notified))

    def _tool(self, client: "mcp.Client", listed: "mcp.Tool") -> Tool:
        source = self._source
        # The server's own read-only hint is a claim, so only the user's word skips the question.
        read_only = listed.name in self._config.read_only_tools

        async def prepare(arguments: Json) -> Action:
            if wrong := faults(arguments, listed.input_schema):
                raise BadArguments(wrong)
            question = None if read_only else call_question(listed.name, source, arguments)
            return Action(lambda answer: apply(arguments, answer), question)

        async def apply(arguments: Json, _: Answer) -> Result:
            try:
                result = await asyncio.wait_for(
                    client.call_tool(listed.name, arguments), self._config.timeout
                )
            except Exception as error:
                raise ToolError(f"MCP server {self.name} failed: {_reason(error)}.") from error
            return _result(result)

        name = re.sub(r"[^\w-]", "_", listed.name)
        return Tool(
            name, (listed.description or "").strip(), flatten(listed.input_schema), prepare, read_only, source
        )


def _result(result: "mcp.types.CallToolResult") -> Result:
    texts, images = list[str](), list[str]()
    for part in result.content:
        inner: Any = getattr(part, "resource", part)
        if part.type == "image":
            images.append(part.data)
        about = (part.type, getattr(inner, "name", ""), getattr(inner, "uri", ""))
        texts.append(getattr(inner, "text", None) or f"[{' '.join(str(word) for word in about if word)}]")
    if (data := result.structured_content) and not _repeats(data, texts):
        texts.append(as_json(data))
    text = "\n".join(texts) or ("It failed, and gave no reason." if result.is_error else "Done.")
    return Result(text, "failed" if result.is_error else "ok", tuple(images))


def _repeats(data: Any, texts: list[str]) -> bool:
    """Most servers send the same both ways, with a plain value wrapped as `result`."""

    def parsed(text: str) -> Any:
        try:
            return json.loads(text)
        except ValueError:
            return text

    values = [*map(parsed, texts)]
    return any(data in (value, {"result": value}) for value in (*texts, *values, texts, values))


def _reason(error: BaseException) -> str:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    return (
        "it did not answer in time" if isinstance(error, TimeoutError) else str(error) or type(error).__name__
    )
