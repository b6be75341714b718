"""An MCP server on the official SDK. With a port it serves HTTP, else stdio."""

import asyncio
import os
import sys

from mcp.server import MCPServer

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


if __name__ == "__main__":
    if sys.argv[1:]:
        server.run("streamable-http", host="127.0.0.1", port=int(sys.argv[1]))
    else:
        server.run()
