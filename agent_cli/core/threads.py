"""Blocking work that neither stalls the event loop nor keeps the program from ending."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

T = TypeVar("T")
_local, _NEVER = threading.local(), threading.Event()


async def in_thread(work: Callable[[], T]) -> T:
    """Like `asyncio.to_thread`, whose threads are joined at exit even when they are stuck."""
    future: Future[T] = Future()
    future.set_running_or_notify_cancel()
    left = threading.Event()

    def run() -> None:
        _local.abandoned = left
        try:
            future.set_result(work())
        except BaseException as error:
            future.set_exception(error if isinstance(error, Exception) else RuntimeError(repr(error)))

    threading.Thread(target=run, daemon=True).start()
    try:
        return await asyncio.wrap_future(future)
    finally:
        left.set()


def abandoned() -> threading.Event:
    """Set once nobody waits for this thread's work."""
    return getattr(_local, "abandoned", _NEVER)


def checkpoint() -> None:
    """Long work calls this now and then, to end once nobody waits for it."""
    if abandoned().is_set():
        raise asyncio.CancelledError
