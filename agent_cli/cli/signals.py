"""Runs a command to its exit code."""

import os
import signal
import sys
from collections.abc import Coroutine
from typing import Any, NoReturn


def finish(work: Coroutine[Any, Any, int]) -> NoReturn:
    """A signal cancels the work, so that it saves, ends its children and restores the terminal."""
    import asyncio
    import logging
    import warnings

    if not os.getenv("AGENT_DEBUG"):
        logging.disable()  # libraries would write into the chat
        warnings.simplefilter("ignore")

    async def guarded() -> int:
        task, caught = asyncio.ensure_future(work), list[int]()

        def cancel() -> None:
            if task.cancelling():  # httpx does that for a moment while it connects, and would swallow ours
                asyncio.get_running_loop().call_later(0.01, cancel)
            else:
                task.cancel()

        def stop(number: int) -> None:
            if not caught:
                cancel()
            caught.append(number)

        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            asyncio.get_running_loop().add_signal_handler(number, stop, number)
        try:
            return await task
        except asyncio.CancelledError:
            return 128 + (caught or [signal.SIGHUP])[0]

    sys.exit(asyncio.run(guarded()))
