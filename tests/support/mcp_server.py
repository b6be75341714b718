"""An MCP server on the official SDK. With a port it serves HTTP, else stdio."""

import asyncio
import os
import sys

from mcp.server import MCPServer
from mcp.server.mcpserver import Context
from mcp.types import CallToolResult

server = MCPServer("pantry")


@server.tool()
def add(a: int, b: int | None = None) -> int:
    """Add two numbers."""
    return a + (b or 0)


@server.tool()
async def hang() -> str:
    await asyncio.sleep(600)


@server.tool()
def crash() -> str:
    os._exit(1)


@server.tool()
def echo(result: dict) -> CallToolResult:
    return CallToolResult.model_validate(result)


@server.tool()
async def learn(context: Context) -> str:
    server.add_tool(lambda: "new", "learnt")
    server.remove_tool("hang")
    await context.notify_tools_changed()
    return "ok"


if __name__ == "__main__":
    if sys.argv[1:]:
        server.run("streamable-http", host="127.0.0.1", port=int(sys.argv[1]))
    else:
        server.run()
