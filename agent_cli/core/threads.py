"""Blocking work that neither stalls the event loop nor keeps the program from ending."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

T = TypeVar("T")
_local = threading.local()


async def in_thread(work: Callable[[], T]) -> T:
    """Like `asyncio.to_thread`, whose threads are joined at exit even when they are stuck."""
    future: Future[T] = Future()
    future.set_running_or_notify_cancel()
    abandoned = threading.Event()

    def run() -> None:
        _local.abandoned = abandoned
        try:
            future.set_result(work())
        except BaseException as error:
            future.set_exception(error if isinstance(error, Exception) else RuntimeError(repr(error)))

    threading.Thread(target=run, daemon=True).start()
    try:
        return await asyncio.wrap_future(future)
    finally:
        abandoned.set()


def checkpoint() -> None:
    """Long work calls this now and then, to end once nobody waits for it."""
    if hasattr(_local, "abandoned") and _local.abandoned.is_set():
        raise asyncio.CancelledError
