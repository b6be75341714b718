"""Has the files that a message needs read while it is typed: by the program, and then by the model."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from agent_cli.backend.address import Address
from agent_cli.cli.app import App
from agent_cli.core.errors import AgentError
from agent_cli.workspace.indexing import Background

_SHORTEST, _LONGEST = 15, 2000  # characters of a draft
_PAUSE = 0.4


class ReadingAlong:
    def __init__(self, app: App, background: Background) -> None:
        self._app, self._background = app, background
        self._draft, self._changed = "", asyncio.Event()

    def typed(self, draft: str) -> None:
        self._draft = draft.strip("\n").rstrip()
        self._changed.set()

    @asynccontextmanager
    async def while_typing(self) -> AsyncIterator[None]:
        self._changed.clear()
        work = asyncio.create_task(self._follow())
        try:
            yield
        finally:
            work.cancel()
            await asyncio.gather(work, return_exceptions=True)

    async def _follow(self) -> None:
        # What is not sent yet must not reach another machine.
        while Address.parse(self._app.settings.host).local and self._app.helper.system():
            await self._changed.wait()
            await asyncio.sleep(_PAUSE)
            self._changed.clear()
            if _SHORTEST <= len(self._draft) <= _LONGEST and self._draft[0] not in "/!":
                with suppress(AgentError, OSError), self._background.paused():
                    await self._read(self._draft)

    async def _read(self, draft: str) -> None:
        if request := await self._app.helper.foresee(draft):
            while await self._app.agent.read_more_of(request) and not self._changed.is_set():
                pass
