"""The agent loop: ask the model, run its calls, and repeat until it answers."""

import asyncio
import json
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Protocol

from agent_cli.core import prompts
from agent_cli.core.coach import Coach, Nudge
from agent_cli.core.dispatch import Dispatcher
from agent_cli.core.errors import AgentError, BadCall, Overflow
from agent_cli.core.events import Done, Emit, Notice, Question, Waiting
from agent_cli.core.messages import Call, History, Json, Message, result_of
from agent_cli.core.reply import Reply
from agent_cli.core.threads import in_thread
from agent_cli.core.tool import Tool
from agent_cli.core.validate import validated_json
from agent_cli.core.window import Window

_RETRY_SILENCE = 600  # a parser error can wedge the server, so a retry does not wait for ever


class Grounding(Protocol):
    def overview(self) -> str:
        """What is in the workspace."""

    def lookups(self, request: str) -> list[tuple[Tool, Json]]:
        """Reads that the model would start with, which cost less when made for it."""


@dataclass
class Agent:
    window: Window
    history: History
    dispatcher: Dispatcher
    grounding: Grounding
    emit: Emit
    max_steps: int
    page: int
    """The most characters that one tool result may take, however large the window."""

    def limit(self, results: int = 1) -> int:
        return max(min(self.page, self.window.chars(min(0.3, 0.45 / results))), 200)

    async def warm(self) -> None:
        """Have the server read all that is known of the next request."""
        messages = [*self.history.view, *await self._opening()]
        if messages and self.window.used(messages) <= self.window.limit:
            with suppress(AgentError):
                request = replace(self.window.request(messages), max_tokens=1)
                await Reply(lambda _: None, []).read(self.window.backend, request)

    async def turn(self, text: str | None, attached: str = "", schema: Json | None = None) -> Done:
        """Answer `text`, or with None, answer the last request again. Cancel the task to interrupt."""
        request = text or next((m.content for m in reversed(self.history.view) if m.role == "user"), "")
        coach = Coach(request, self.dispatcher.offered)
        self.dispatcher.journal.begin_turn()
        done = Done("interrupted")
        try:
            try:
                await (self._begin(text, attached, coach) if text else self._take_back_reply())
                answer = await self._steps(coach) if self.dispatcher.offered or not schema else ""
                done = Done("answered", await self._structured(schema) if schema else answer)
            finally:
                self.history.close_open_calls()
        except AgentError as error:
            done = Done("failed", error=str(error))
        finally:
            changes = self.dispatcher.journal.turn_changes()
            done = replace(done, changes=changes if changes or coach.expects_change else None)
            self.emit(done)
        return done

    async def tell(self, note: str) -> None:
        """Let the model know something at its next turn."""
        self.history.add(*await self._opening(), Message("note", note))

    async def _ask(self, schema: Json | None = None, nudge: Nudge | None = None) -> Reply:
        """One request. If it is interrupted or breaks off, what was said is kept."""
        names = [] if schema else [tool.name for tool in self.dispatcher.offered]
        if nudge and nudge.force:
            schema = prompts.any_call(nudge.force)
        for _ in range(3):
            await self.window.fit()
            request = replace(self.window.request(), max_silence=_RETRY_SILENCE if nudge else None)
            if schema:
                request = replace(request, schema=schema, think=False)
            reply = Reply(self.emit, names)
            self.emit(Waiting("waiting for the model"))
            try:
                await reply.read(self.window.backend, request)
                self.window.calibrate(reply.usage.prompt_tokens)
                return reply
            except Overflow:
                self.window.overflowed()
            finally:
                reply.calls = [self.dispatcher.mended(call) for call in reply.calls]
                if reply.text or reply.calls:
                    self.history.add(reply.message())
        raise AgentError("The conversation does not fit the window. Use /clear, or a larger --context.")

    async def _opening(self) -> list[Message]:
        overview = "" if self.history.view else await in_thread(self.grounding.overview)
        return [Message("note", overview)] if overview else []

    async def _begin(self, text: str, attached: str, coach: Coach) -> None:
        def fitted(part: str) -> str:
            short = self.dispatcher.shorten(part, self.window.chars(0.5), show=self.limit() // 2)
            if short != part:
                self.emit(Notice("The input is too long for the window: the model can read it in pages."))
            return short

        self.history.close_open_calls()
        content = f"{fitted(attached)}\n\n{fitted(text)}" if attached else fitted(text)
        self.history.add(*await self._opening(), Message("user", content))
        if lookups := await in_thread(lambda: self.grounding.lookups(text)):
            calls = tuple(Call(tool.name, arguments) for tool, arguments in lookups)
            self.history.add(Message("assistant", calls=calls))
            await self._run(calls, coach, [tool for tool, _ in lookups])

    async def _take_back_reply(self) -> None:
        view = self.history.view
        if not any(message.role == "user" for message in view):
            raise AgentError("There is nothing to retry yet.")
        self.history.add(*[Message("rewind", count=1)] * view[-1].reply())

    async def _steps(self, coach: Coach) -> str:
        nudge: Nudge | None = None
        while True:
            for _ in range(self.max_steps):
                try:
                    reply = await self._ask(nudge=nudge)
                except BadCall:
                    nudge = coach.lost_call()
                else:
                    nudge = None if reply.calls else coach.review(reply)
                    if reply.calls:
                        await self._run(tuple(reply.calls), coach)
                        coach.check_progress()
                    elif not nudge:
                        return reply.text.strip()
                if nudge:
                    self.emit(Notice(nudge.notice))
                    self.history.add(Message("note", nudge.note))
            question = Question(f"The model has taken {self.max_steps} steps. Let it go on?", kind="steps")
            if not await self.dispatcher.approve(question):
                raise AgentError(
                    f"Stopped after {self.max_steps} steps. The max_steps setting raises the limit."
                )

    async def _structured(self, schema: Json) -> str:
        """A request of its own, because a constrained reply cannot call tools."""
        note = f"Give the answer as JSON that fits this schema, and nothing else:\n{json.dumps(schema)}"
        for _ in range(3):
            self.history.add(Message("note", note))
            reply = await self._ask(schema)
            try:
                return validated_json(reply.text, schema)
            except ValueError as error:
                wrong = str(error)
            note = f"That does not fit the schema: {wrong}. Give the corrected JSON."
        raise AgentError(f"The model's answer does not fit the schema: {wrong}")

    async def _run(self, calls: tuple[Call, ...], coach: Coach, tools: list[Tool] | None = None) -> None:
        images: tuple[str, ...] = ()
        for index, call in enumerate(calls):
            tool = tools[index] if tools else self.dispatcher.find(call.name)
            # The slack is for the lines that a tool adds to a full page.
            result = await self.dispatcher.run(call, self.limit(len(calls)) + 300, tool)
            warning = coach.after_call(call, result, acts=bool(tool and not tool.read_only))
            self.history.add(result_of(call, result.text + warning, failed=result.failed))
            images += result.images
            await asyncio.sleep(0)
        if images:
            self.history.add(Message("note", "The image:", images=images))
