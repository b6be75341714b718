"""The two things that a turn is made of: asking the model, and running calls."""

import asyncio
import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from agent_cli.core import prompts
from agent_cli.core.coach import Coach
from agent_cli.core.errors import AgentError, Overflow
from agent_cli.core.events import Event, Usage, Waiting
from agent_cli.core.messages import Call, Json, Message, result_of
from agent_cli.core.reply import Reply
from agent_cli.core.text import fenced
from agent_cli.core.tool import Result, Tool
from agent_cli.core.window import Window

_RETRY_SILENCE = 600  # a parser error can wedge the server, so a retry does not wait for ever


@dataclass
class Steps:
    window: Window
    coach: Coach
    temperature: float | None = None
    """Raised for a second attempt, which would otherwise repeat the first."""

    def note(self, text: str) -> None:
        self.window.history.add(Message("note", text))

    async def ask(self, force: Sequence[Tool] = (), *, retry: bool = False) -> Reply:
        """A reply for the user to see. With `force`, it can only be a call to one of those tools."""
        names = [tool.name for tool in self.window.dispatcher.offered]
        reply = Reply(self.window.emit, names, json_ends if force else None)
        return await self._request(
            reply, "waiting for the model", prompts.any_call(force) if force else None, retry
        )

    async def ask_aside(
        self, note: str, activity: str, schema: Json | None = None, ends: Callable[[str], bool] | None = None
    ) -> Reply:
        """A reply for the program to read."""

        def usage_only(event: Event) -> None:
            if isinstance(event, Usage):
                self.window.emit(event)

        self.note(note)
        return await self._request(
            Reply(usage_only, [], json_ends if schema else ends), activity, schema, False
        )

    async def decide(self, question: str, **fields: Json) -> Json:
        """A constrained answer about the request. Empty if there is none."""
        schema = {"type": "object", "properties": fields, "required": list(fields)}
        note = f"Request: {self.coach.intent.text}\n\n{question} Reply in JSON."
        reply = await self.ask_aside(note, "planning", schema)
        with suppress(ValueError):
            if isinstance(answer := json.loads(reply.text), dict):
                return answer
        return {}

    async def _request(self, reply: Reply, activity: str, schema: Json | None, retry: bool) -> Reply:
        """If it is interrupted or breaks off, what was said is kept."""
        window = self.window
        for _ in range(3):
            await window.fit()
            request = replace(
                window.request(), temperature=self.temperature, max_silence=_RETRY_SILENCE if retry else None
            )
            if schema:
                request = replace(request, schema=schema, think=False)
            window.emit(Waiting(activity))
            try:
                await reply.read(window.backend, request)
                window.calibrate(reply.usage.prompt_tokens)
                return reply
            except Overflow:
                await window.overflowed()
            finally:
                reply.calls = [window.dispatcher.mended(call) for call in reply.calls]
                if reply.text or reply.calls:
                    window.history.add(reply.message())
        raise AgentError("The conversation does not fit the window. Use /clear, or a larger --context.")

    async def run(self, calls: Sequence[Call]) -> None:
        """The calls of the model's last reply."""
        results = [
            await self._run(call, self.window.dispatcher.find(call.name), len(calls)) for call in calls
        ]
        self._show_images(results)
        self.coach.check_progress()

    async def run_own(
        self, tool: Tool, arguments: Json, label: str = "", share: int = 1, text: str = ""
    ) -> Result:
        """A call that the program makes. The model sees only its result, or `text`, under `label`."""
        call = Call(tool.name, arguments)
        self.window.history.add(Message("assistant", calls=(call,), own=True))
        result = await self._run(call, tool, share, label, text)
        self._show_images([result])
        return result

    def built_in(self, name: str) -> Tool | None:
        return next((t for t in self.window.dispatcher.offered if t.name == name and t.built_in), None)

    async def call_built_in(self, name: str, label: str = "", **arguments: object) -> Result:
        tool = self.built_in(name)
        return await self.run_own(tool, arguments, label) if tool else Result("", failed=True)

    async def command(self, command: str) -> Result:
        return await self.call_built_in("run_command", f"Output of `{command}`", command=command)

    async def _run(
        self, call: Call, tool: Tool | None, share: int, label: str = "", text: str = ""
    ) -> Result:
        # The slack is for the lines that a tool adds to a full page.
        limit = self.window.page(share) + 300
        if self.window.model.guided and self.coach.has_done(call):
            result = Result(
                "Not run again: you have done exactly this already. Answer the user now.", failed=True
            )
        else:
            result = await self.window.dispatcher.run(call, limit, tool)
        text = text if text and result.text.startswith(text.rstrip()) else result.text
        text = f"{label}:\n{fenced(text)}" if label else text
        text += self.coach.after_call(call, result, acts=bool(tool and not tool.read_only))
        self.window.history.add(result_of(call, text, failed=result.failed))
        await asyncio.sleep(0)
        return result

    def _show_images(self, results: list[Result]) -> None:
        if images := tuple(image for result in results for image in result.images):
            self.window.history.add(Message("note", "The image:", images=images))


def json_ends(text: str) -> bool:
    """A constrained model can go on writing white space after its JSON."""
    return text.endswith(("}\n\n\n", "]\n\n\n", " " * 60, "\n" * 8, "\t" * 20))
