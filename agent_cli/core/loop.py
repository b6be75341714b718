"""The plain tool loop: ask the model, run its calls, and repeat until it answers."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from agent_cli.core import prompts
from agent_cli.core.errors import AgentError, BadCall, NoNativeTools, Overflow
from agent_cli.core.events import Emit, Notice, Question
from agent_cli.core.messages import Call, Json, Message, result_of
from agent_cli.core.reply import Reply, usage_only
from agent_cli.core.slips import Nudge, Slips
from agent_cli.core.tool import Result, Tool
from agent_cli.core.window import Window

_RETRY_SILENCE = 600  # a parser error can wedge the server, so a retry does not wait for ever


class ToolLoop:
    def __init__(self, window: Window, max_steps: int) -> None:
        self._window, self._max_steps = window, max_steps
        self._history, self._dispatcher, self._emit = window.history, window.dispatcher, window.emit
        self._slips = Slips(window.dispatcher.offered)

    @property
    def acted(self) -> bool:
        return self._slips.tried

    async def converse(self) -> str:
        nudge: Nudge | None = None
        while True:
            for _ in range(self._max_steps):
                try:
                    reply = await self._ask(nudge)
                except BadCall:
                    nudge = self._slips.lost_call()
                else:
                    nudge = None if reply.calls else self._slips.review(reply)
                    if reply.calls:
                        await self._run(reply.calls)
                    elif not nudge:
                        return reply.text.strip()
                if nudge:
                    self._emit(Notice(nudge.notice))
                    self._history.add(Message("note", nudge.note))
            question = Question(f"The model has taken {self._max_steps} steps. Let it go on?", kind="steps")
            if not await self._dispatcher.approve(question):
                raise AgentError(
                    f"Stopped after {self._max_steps} steps. The max_steps setting raises the limit."
                )

    async def json(self, note: str, schema: Json) -> str:
        self._history.add(Message("note", note))
        return (await self._request(usage_only(self._emit), [], "writing JSON", schema)).text

    async def _ask(self, nudge: Nudge | None) -> Reply:
        names = [tool.name for tool in self._dispatcher.offered]
        schema = prompts.any_call(nudge.force) if nudge and nudge.force else None
        return await self._request(self._emit, names, "waiting for the model", schema, retry=bool(nudge))

    async def _request(
        self, show: Emit, names: list[str], activity: str, schema: Json | None, *, retry: bool = False
    ) -> Reply:
        """If it is interrupted or breaks off, what was said is kept."""
        window, reply = self._window, Reply(show, names)
        for _ in range(3):
            await window.fit()
            request = replace(window.request(), max_silence=_RETRY_SILENCE if retry else None)
            if schema:
                request = replace(request, schema=schema, think=False)
            try:
                await window.read(reply, request, activity)
                window.calibrate(reply.usage.prompt_tokens)
                return reply
            except Overflow:
                await window.overflowed()
            except NoNativeTools:
                window.model.tools = False
                self._emit(
                    Notice("The server takes no native tool calls, so the model gets its tools as text.")
                )
            finally:
                reply.calls = [self._dispatcher.mended(call) for call in reply.calls]
                if reply.text or reply.calls:
                    self._history.add(reply.message())
        raise AgentError("The conversation does not fit the window. Use /clear, or a larger --context.")

    async def _run(self, calls: Sequence[Call]) -> None:
        await self._dispatcher.review(calls)
        results = [await self._call(call, self._dispatcher.find(call.name), len(calls)) for call in calls]
        if images := tuple(image for result in results for image in result.images):
            self._history.add(Message("note", "The image:", images=images))
        self._slips.check_progress()

    async def _call(self, call: Call, tool: Tool | None, share: int) -> Result:
        acts = bool(tool and not tool.read_only)
        self._slips.tried |= acts
        if self._window.model.profile.jobs and self._slips.has_done(call):
            result = Result(
                "Not run again: you have done exactly this already. Answer the user now.", "failed"
            )
        else:
            result = await self._dispatcher.run(call, self._window.result_limit(share), tool)
        text = result.text + self._slips.after_call(call, result, acts=acts)
        self._history.add(result_of(call, text, failed=result.failed))
        await asyncio.sleep(0)
        return result
