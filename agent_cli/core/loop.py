"""The agent loop: ask the model, run its calls, and repeat until it answers."""

import json
from contextlib import suppress
from dataclasses import dataclass, replace

from agent_cli.core.coach import Coach, Nudge
from agent_cli.core.errors import AgentError, BadCall
from agent_cli.core.events import Done, Notice, Question
from agent_cli.core.guide import Guide
from agent_cli.core.intent import Intent
from agent_cli.core.leads import Scout
from agent_cli.core.messages import Json, Message
from agent_cli.core.reply import Reply
from agent_cli.core.steps import Steps
from agent_cli.core.text import fenced
from agent_cli.core.threads import in_thread
from agent_cli.core.validate import validated_json
from agent_cli.core.window import Window


@dataclass
class Agent:
    window: Window
    scout: Scout
    max_steps: int

    def __post_init__(self) -> None:
        self.history, self.dispatcher, self._emit = (
            self.window.history,
            self.window.dispatcher,
            self.window.emit,
        )

    async def warm(self) -> None:
        """Have the server read all that is known of the next request."""
        messages = [*self.history.view, *await self._opening()]
        if messages and self.window.used(messages) <= self.window.limit:
            with suppress(AgentError):
                request = replace(self.window.request(messages), max_tokens=1)
                await Reply(lambda _: None, []).read(self.window.backend, request)

    async def tell(self, note: str) -> None:
        """Let the model know something at its next turn."""
        self.history.add(*await self._opening(), Message("note", note))

    async def turn(self, text: str | None, piped: str = "", schema: Json | None = None) -> Done:
        """Answer `text`, or with None, the last request again. Cancel the task to interrupt."""
        request = text or next((m.content for m in reversed(self.history.view) if m.role == "user"), "")
        intent = Intent.of(request, piped=bool(piped))
        steps = Steps(self.window, Coach(intent, self.dispatcher.offered))
        self.dispatcher.journal.begin_turn()
        done = Done("interrupted")
        try:
            try:
                self.history.close_open_calls()
                if text:
                    await self._record(text, piped)
                if text or self._rewind():
                    with suppress(BadCall):
                        await Guide(steps, self.scout, intent).open(request)
                answer = await self._converse(steps) if self.dispatcher.offered or not schema else ""
                done = Done("answered", await _structured(steps, schema) if schema else answer)
            finally:
                self.history.close_open_calls()
        except AgentError as error:
            done = Done("failed", error=str(error))
        finally:
            changes = self.dispatcher.journal.turn_changes()
            done = replace(done, changes=changes if changes or steps.coach.expects_change else None)
            self._emit(done)
        return done

    async def _converse(self, steps: Steps) -> str:
        nudge: Nudge | None = None
        while True:
            for _ in range(self.max_steps):
                try:
                    reply = await steps.ask(nudge.force if nudge else (), retry=bool(nudge))
                except BadCall:
                    nudge = steps.coach.lost_call()
                else:
                    nudge = None if reply.calls else steps.coach.review(reply)
                    if reply.calls:
                        await steps.run(reply.calls)
                    elif not nudge:
                        return reply.text.strip()
                if nudge:
                    self._emit(Notice(nudge.notice))
                    steps.note(nudge.note)
            question = Question(f"The model has taken {self.max_steps} steps. Let it go on?", kind="steps")
            if not await self.dispatcher.approve(question):
                raise AgentError(
                    f"Stopped after {self.max_steps} steps. The max_steps setting raises the limit."
                )

    async def _opening(self) -> list[Message]:
        overview = "" if self.history.view else await in_thread(self.scout.overview)
        return [Message("note", overview)] if overview else []

    async def _record(self, text: str, piped: str) -> None:
        def fitted(part: str) -> str:
            short = self.dispatcher.shorten(part, self.window.chars(0.5), show=self.window.page() // 2)
            if short != part:
                self._emit(Notice("The input is too long for the window: the model can read it in pages."))
            return short

        content = f"Input:\n{fenced(fitted(piped))}\n\n{fitted(text)}" if piped else fitted(text)
        self.history.add(*await self._opening(), Message("user", content))

    def _rewind(self) -> bool:
        """Take back the whole answer and return True, or, once it has had effects, only its last reply."""
        view = self.history.view
        start = max((index + 1 for index, message in enumerate(view) if message.role == "user"), default=0)
        if not start:
            raise AgentError("There is nothing to retry yet.")
        harmless = {tool.name for tool in self.dispatcher.tools if tool.read_only}
        afresh = all(message.tool in harmless for message in view[start:] if message.role == "tool")
        count = len(view) - start if afresh else int(view[-1].reply())
        self.history.add(*[Message("rewind", count=count)] * bool(count))
        return afresh


async def _structured(steps: Steps, schema: Json) -> str:
    """A request of its own, because a constrained reply cannot call tools."""
    note = f"Give the answer as JSON that fits this schema, and nothing else:\n{json.dumps(schema)}"
    for _ in range(3):
        reply = await steps.ask_aside(note, "writing JSON", schema)
        try:
            return validated_json(reply.text, schema)
        except ValueError as error:
            wrong = str(error)
        note = f"That does not fit the schema: {wrong}. Give the corrected JSON."
    raise AgentError(f"The model's answer does not fit the schema: {wrong}")
