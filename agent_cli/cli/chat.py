"""`agent chat`: paints the prompt first, and loads everything else while the user types."""

import asyncio
import sys
from typing import TYPE_CHECKING

from agent_cli.core.errors import UsageError
from agent_cli.core.threads import in_thread
from agent_cli.ui.keyboard import Keyboard

if TYPE_CHECKING:
    from agent_cli.cli.repl import Repl


def _load(arguments: list[str], keyboard: Keyboard) -> "Repl":
    from agent_cli.cli.options import Options
    from agent_cli.cli.repl import Repl

    if not arguments:
        return Repl(Options(), keyboard)
    from agent_cli.cli.commands import chat_options

    return Repl(chat_options(arguments), keyboard)


async def chat(arguments: list[str]) -> int:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise UsageError("`agent chat` needs a terminal. In a pipe or a script, use `agent run PROMPT`.")
    with Keyboard() as keyboard:
        first = asyncio.create_task(keyboard.read())
        painted = asyncio.create_task(keyboard.painted.wait())
        try:
            await asyncio.wait([first, painted], return_when=asyncio.FIRST_COMPLETED)
            await (await in_thread(lambda: _load(arguments, keyboard))).run(first)
        finally:
            first.cancel()
            await asyncio.gather(first, return_exceptions=True)
    return 0
