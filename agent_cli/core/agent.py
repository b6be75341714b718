"""Takes one message to its end: through a job if the model gets that help, else through the tool loop."""

import json
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Protocol

from agent_cli.core.errors import AgentError
from agent_cli.core.events import Done, Notice
from agent_cli.core.loop import ToolLoop
from agent_cli.core.messages import Json, Message
from agent_cli.core.model import Request
from agent_cli.core.reply import Reply
from agent_cli.core.text import fenced
from agent_cli.core.threads import in_thread
from agent_cli.core.tool import Result
from agent_cli.core.turn import Turn
from agent_cli.core.validate import validated_json
from agent_cli.core.window import Window, estimate

Script = Callable[[Turn], Awaitable[str]]
_PIECE = 200  # characters: about a second of reading


class Help(Protocol):
    """What the program does for the model."""

    def system(self) -> str:
        """The fixed prompt of the jobs' requests. Empty when the tool loop does all the work."""

    async def run(self, turn: Turn) -> str | None:
        """The answer, or None to leave the request to the tool loop."""

    async def cite(self, turn: Turn, read: Sequence[Result], answer: str) -> None:
        """Show what an answer of the tool loop rests on."""

    async def warm(self) -> None: ...

    def overview(self) -> str: ...

    def attachments(self, request: str) -> list[str]: ...


@dataclass
class Agent:
    window: Window
    help: Help
    max_steps: int
    begin: Callable[[], None] = lambda: None
    """Called as each turn starts."""

    def __post_init__(self) -> None:
        self.history, self.dispatcher = self.window.history, self.window.dispatcher
        self._emit = self.window.emit

    async def warm(self) -> None:
        """Have the server read all that is known of the next request."""
        if system := self.help.system():
            await self.help.warm()
            await self._read_ahead(Turn(self.window, system, "", self.history.view).model_request([]))
            return
        messages = [*self.history.view, *await self._opening()]
        if messages and self.window.used(messages) <= self.window.limit:
            await self._read_ahead(self.window.request(messages))

    async def read_more_of(self, request: Request) -> bool:
        """One more piece of its last message, if any is left. A server cannot be stopped while it reads."""
        *earlier, last = request.messages
        known = self.window.reading.cached(request)
        if known == len(last.content) or request.model.profile.cache != "prefix":
            return False
        piece = replace(last, content=last.content[: known + _PIECE])
        await self._read_ahead(Request(request.model, request.system, [*earlier, piece]))
        return True

    async def _read_ahead(self, request: Request, activity: str = "") -> None:
        with suppress(AgentError):
            request = replace(request, max_tokens=1, ahead=True)
            await self.window.read(Reply(lambda _: None, []), request, activity)

    def breakdown(self) -> dict[str, int]:
        """The tokens that each request starts with."""
        if not (system := self.help.system()):
            return self.window.breakdown()
        request = Turn(self.window, system, "", self.history.view).model_request([])
        return self.window.breakdown(request.messages) | {"system prompt": estimate(system), "tools": 0}

    async def tell(self, note: str) -> None:
        """Let the model know something at its next turn."""
        self.history.add(*await self._opening(), Message("note", note))

    async def turn(
        self, text: str | None, piped: str = "", schema: Json | None = None, script: Script | None = None
    ) -> Done:
        """Answer `text`, or with None, the last request again. Cancel the task to interrupt.

        A `script` does the work, in place of a job or the tool loop.
        """
        self.begin()
        self.dispatcher.journal.begin_turn()
        self.dispatcher.read.clear()
        done, loop, turn = Done("interrupted"), ToolLoop(self.window, self.max_steps), None
        try:
            try:
                self.history.close_open_calls()
                piped = self._fitted(piped)
                if text:
                    text = self._fitted(text)
                    content = f"Input:\n{fenced(piped)}\n\n{text}" if piped else text
                    self.history.add(*await self._opening(), Message("user", content))
                afresh = bool(text) or self._rewind()
                view = self.history.view
                start = max(index for index, message in enumerate(view) if message.role == "user")
                system = self.help.system() or (self.window.system if script else "")
                turn = Turn(self.window, system, text or view[start].content, view[:start], piped)
                if script:
                    self.history.add(Message("assistant", answer := await script(turn)))
                else:
                    answer = await self._answer(turn, loop, schema, afresh=afresh)
                done = Done("answered", answer)
            finally:
                self.history.close_open_calls()
        except AgentError as error:
            done = Done("failed", error=str(error))
        finally:
            changes = self.dispatcher.journal.turn_changes()
            expected = loop.acted or (turn and turn.expects_change)
            done = replace(done, changes=changes if changes or expected else None)
            self._emit(done)
        return done

    async def _answer(self, turn: Turn, loop: ToolLoop, schema: Json | None, *, afresh: bool) -> str:
        if turn.system and afresh and self.window.model.profile.cache == "checkpoints":
            # Such a cache resumes only near the end of an earlier prompt, and a job's prompts all part here.
            await self._read_ahead(turn.model_request([]), "reading the conversation")
        if turn.system and afresh and (answer := await self.help.run(turn)) is not None:
            answer = await _structured(turn.json, schema) if schema else answer
            self.history.add(Message("assistant", answer, failed=turn.declined))
            return answer
        for name in await in_thread(lambda: self.help.attachments(turn.request)) if afresh else ():
            await turn.attach(name)
        answer = await loop.converse() if self.dispatcher.offered or not schema else ""
        if answer and self.dispatcher.read and not loop.acted:
            await self.help.cite(turn, self.dispatcher.read, answer)
        return await _structured(loop.json, schema) if schema else answer

    async def _opening(self) -> list[Message]:
        overview = "" if self.history.view or self.help.system() else await in_thread(self.help.overview)
        return [Message("note", overview)] if overview else []

    def _fitted(self, text: str) -> str:
        short = self.dispatcher.shorten(text, self.window.chars(0.5), show=self.window.page() // 2)
        if short != text:
            self._emit(Notice("The input is too long for the window: the model can read it in pages."))
        return short

    def _rewind(self) -> bool:
        """Take back the whole answer and return True, or, once it has had effects, only its last reply."""
        view = self.history.view
        start = max((index + 1 for index, message in enumerate(view) if message.role == "user"), default=0)
        if not start:
            raise AgentError("There is nothing to retry yet.")
        harmless = {tool.name for tool in self.dispatcher.tools if tool.read_only}
        afresh = all(message.tool in harmless for message in view[start:] if message.role == "tool")
        if count := len(view) - start if afresh else int(view[-1].reply()):
            self.history.add(Message("rewind", count=count))
        return afresh


async def _structured(ask: Callable[[str, Json], Awaitable[str]], schema: Json) -> str:
    """A request of its own, because a constrained reply cannot call tools."""
    note = f"Give the answer as JSON that fits this schema, and nothing else:\n{json.dumps(schema)}"
    for _ in range(3):
        text = await ask(note, schema)
        try:
            return validated_json(text, schema)
        except ValueError as error:
            wrong = str(error)
        note = f"That does not fit the schema: {wrong}. Give the corrected JSON."
    raise AgentError(f"The model's answer does not fit the schema: {wrong}")
