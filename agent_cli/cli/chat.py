"""`agent chat`: paints the prompt first, and loads everything else while the user types."""

import asyncio
import importlib
import sys
from contextlib import closing

from agent_cli import disk
from agent_cli.cli.options import Options
from agent_cli.core.errors import UsageError
from agent_cli.core.threads import in_thread
from agent_cli.store.sessions import Store
from agent_cli.ui.keyboard import Keyboard


async def chat(options: Options) -> int:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise UsageError("`agent chat` needs a terminal. In a pipe or a script, use `agent run PROMPT`.")
    with (
        closing(Store(None if options.no_save else disk.data_dir())) as store,
        Keyboard(store.inputs()) as keyboard,
    ):
        first = asyncio.create_task(keyboard.read())
        try:
            await keyboard.painted.wait()
            await in_thread(lambda: importlib.import_module("agent_cli.cli.repl"))
            from agent_cli.cli.repl import Repl

            await Repl(keyboard, first).run(options, store)
        finally:
            first.cancel()
            await asyncio.gather(first, return_exceptions=True)
    return 0
