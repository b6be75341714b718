"""Tools from MCP servers. Each server lives in its own task, so a stuck one holds up nothing else."""

import asyncio
import importlib
import os
import re
import tempfile
from collections.abc import Callable
from contextlib import AsyncExitStack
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
        self, name: str, config: McpServer, folder: Path, add: Callable[[Tool], None], emit: Emit
    ) -> None:
        self.name, self._config, self._folder = name, config, folder
        self.settled = asyncio.Event()
        self._task = asyncio.create_task(self._serve(add, emit))

    async def close(self) -> None:
        self._task.cancel()
        await asyncio.wait([self._task], timeout=6)

    async def _serve(self, add: Callable[[Tool], None], emit: Emit) -> None:
        with tempfile.TemporaryFile("w+", errors="replace") as log:
            try:
                await in_thread(lambda: importlib.import_module("mcp"))
                async with (
                    asyncio.timeout(min(self._config.timeout, _START_SECONDS)) as start,
                    AsyncExitStack() as stack,
                ):
                    client = await self._connect(stack, log)
                    page = await client.list_tools()
                    listed = list(page.tools)
                    while page.next_cursor:
                        page = await client.list_tools(cursor=page.next_cursor)
                        listed += page.tools
                    start.reschedule(None)
                    for tool in listed:
                        add(self._tool(client, tool))
                    self.settled.set()
                    await asyncio.Future()
            except ImportError:
                emit(
                    Notice(
                        f"MCP server {self.name} needs the mcp extra: run `pip install '.[mcp]'` in the "
                        "checkout."
                    )
                )
            except Exception as error:
                log.seek(0)
                said = one_line(log.read()[-400:], 400)
                emit(
                    Notice(
                        f"MCP server {self.name} is unavailable: {_reason(error)}."
                        + f" It said: {said}" * bool(said)
                    )
                )
            finally:
                self.settled.set()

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
        return await stack.enter_async_context(mcp.Client(transport))

    def _tool(self, client: "mcp.Client", listed: "mcp.Tool") -> Tool:
        source = f"MCP {self.name}"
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
            parts = [
                getattr(getattr(part, "resource", part), "text", f"[{part.type}]") for part in result.content
            ]
            return Result(
                "\n".join(parts) or as_json(result.structured_content or "Done."),
                "failed" if result.is_error else "ok",
            )

        name = re.sub(r"[^\w-]", "_", listed.name)
        return Tool(
            name, (listed.description or "").strip(), flatten(listed.input_schema), prepare, read_only, source
        )


def _reason(error: BaseException) -> str:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    return (
        "it did not answer in time" if isinstance(error, TimeoutError) else str(error) or type(error).__name__
    )
