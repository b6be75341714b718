"""The one way from a call to its result: validate, prepare, approve, snapshot, apply."""

import json
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Protocol

from agent_cli.core import mend
from agent_cli.core.errors import AgentError, ToolError
from agent_cli.core.events import Answer, Approve, Change, Emit, Question, ToolCall, ToolResult
from agent_cli.core.messages import Call
from agent_cli.core.text import clip
from agent_cli.core.tool import Action, Result, Tool
from agent_cli.core.undone import Undone


class BadArguments(ToolError):
    """The arguments do not fit the schema."""


class Journal(Protocol):
    async def gaps(self, files: tuple[Path, ...]) -> list[str]:
        """Warnings about what could not be undone."""

    def record(self, files: tuple[Path, ...]) -> AbstractAsyncContextManager[None]: ...

    def begin_turn(self) -> None: ...

    def turn_changes(self) -> list[Change]: ...

    async def undo(self, approve: Approve) -> Undone:
        """Take back the last turn that changed files. It asks about whatever may not be the agent's."""

    async def redo(self, approve: Approve) -> Undone: ...

    def mark(self) -> int: ...

    async def take_back(self, mark: int) -> Undone:
        """Take back this turn's file edits since the mark, without asking. What commands did stays."""


@dataclass
class Dispatcher:
    tools: list[Tool]
    approve: Approve
    emit: Emit
    journal: Journal
    set_aside: Callable[[str, str], str]
    """Keeps text that is too long to send, and gives a name under which read_file pages it.

    The second argument is that name, with `{}` for a number.
    """
    approve_all: Callable[[list[Question]], Awaitable[list[Answer]]] | None = None
    """Asks about several edits at once."""
    read_only: bool = False
    always: set[str] = field(default_factory=set)
    read: list[Result] = field(default_factory=list)
    """This turn's results that show the text of files."""
    _reviewed: dict[str, tuple[object, Answer] | Exception] = field(default_factory=dict)

    @property
    def offered(self) -> list[Tool]:
        return [tool for tool in self.tools if tool.enabled and (tool.read_only or not self.read_only)]

    def find(self, name: str) -> Tool | None:
        tools = {tool.name: tool for tool in self.offered}
        return tools.get(mend.tool_name(name, list(tools)) or "")

    def mended(self, call: Call) -> Call:
        tool = self.find(call.name)
        return Call(tool.name, mend.arguments(call.arguments, tool.parameters), call.id) if tool else call

    def shorten(self, text: str, limit: int, show: int | None = None) -> str:
        if len(text) <= limit:
            return text
        name = self.set_aside(text, "long-text-{}.txt")
        rest = f"\n[All of it is in {name}: use search_files or read_file on that.]"
        return clip(text, show or limit // 2) + (rest if self.find("read_file") else "")

    async def review(self, calls: Sequence[Call]) -> None:
        """Ask about edits together before any is run. One that then comes out otherwise asks again."""
        tools = [tool for call in calls if (tool := self.find(call.name)) and tool.edits]
        if not self.approve_all or len(tools) < max(len(calls), 2):
            return
        questions, paths = dict[str, Question](), list[object]()
        for call, tool in zip(calls, tools, strict=True):
            try:
                if question := (await self._question(tool, await tool.prepare(call.arguments)))[0]:
                    questions[call.id] = question
            except Exception as error:  # `run` reports it
                if call.arguments.get("path") not in paths:  # else it may build on an earlier one
                    self._reviewed[call.id] = error  # a second try could pass a guard that the first met
            paths.append(call.arguments.get("path"))
        if len(questions) > 1:
            answers = await self.approve_all([*questions.values()])
            for (key, question), answer in zip(questions.items(), answers, strict=True):
                self._reviewed[key] = _gist(question), answer

    async def fault(self, call: Call) -> str:
        """Why an edit could not be made. It asks and changes nothing."""
        try:
            await next(tool for tool in self.tools if tool.name == call.name).prepare(call.arguments)
        except Exception as error:
            return _reason(error)
        return ""

    async def run(self, call: Call, limit: int, tool: Tool | None = None) -> Result:
        """Never fails: whatever goes wrong becomes text for the model."""
        self.emit(ToolCall(call.id, call.name, call.arguments))
        try:
            result = await self._run(call, tool or self.find(call.name))
            result = replace(result, text=self.shorten(result.text, limit))
        except Exception as error:
            result = Result(clip(f"Error: {_reason(error)}", limit), "error")
        if result.files:
            self.read.append(result)
        if result.rows:
            self.emit(result.rows)
        told = ToolResult(call.id, call.name, result.text, result.failed, result.summary)
        if (refusal := result.refusal) is not None:
            told = replace(told, declined=True, correction=refusal.reason if refusal.typed else "")
        self.emit(told)
        return result

    async def _run(self, call: Call, tool: Tool | None) -> Result:
        if tool is None:
            names = ", ".join(tool.name for tool in self.offered) or "none"
            raise ToolError(f"There is no tool {call.name!r}. The tools are: {names}.")
        reviewed = self._reviewed.pop(call.id, None)
        try:
            if isinstance(reviewed, Exception):
                raise reviewed
            action = await tool.prepare(call.arguments)
        except BadArguments as error:
            return Result(f"Error: {error}. A correct call: {json.dumps(tool.example())}", "mistyped")
        answer = Answer("yes")
        question, agreed = await self._question(tool, action)
        if question:
            # A no stands whatever has changed since.
            stands = reviewed and (reviewed[0] == _gist(question) or not reviewed[1])
            answer = reviewed[1] if reviewed and stands else await self.approve(question)
            if answer.choice == "always" and question.always:
                self.always |= agreed
        if not answer:
            advice = f"{answer.reason} Do not try it again. Say that it was not done.".lstrip()
            advice = f"The user says: {answer.reason}" if answer.typed and answer.reason else advice
            summary = "You said no." if answer.typed else answer.reason
            return Result(f"The user declined this. {advice}", "declined", refusal=answer, summary=summary)
        async with nullcontext() if tool.read_only else self.journal.record(action.files):
            return await action.apply(answer)

    async def _question(self, tool: Tool, action: Action) -> tuple[Question | None, set[str]]:
        """What must be asked, and what an "always" would then cover."""
        if (question := action.question) is None:
            return None, set()
        gaps = [] if tool.read_only else await self.journal.gaps(action.files)
        # An "always" does not stretch to a loss that its question did not name.
        agreed = {question.always, *(f"{question.always}\0{gap}" for gap in gaps)}
        asked = replace(question, warnings=(*question.warnings, *gaps))
        return None if agreed <= self.always else asked, agreed


def _reason(error: Exception) -> str:
    return str(error) if isinstance(error, AgentError) else f"{type(error).__name__}: {error}"


def _gist(question: Question) -> object:
    """Without line numbers and context, which an earlier edit of the file moves."""
    lines = question.preview.split("\n")
    changed = [line for line in lines if question.kind != "diff" or line.startswith(("+", "-"))]
    return question.title, question.warnings, changed
