"""Opens a turn: fetches what the request is about, and leads a small model through common jobs.

Whatever it does goes through the dispatcher, so it asks and is undone like the model's own calls.
Afterwards the model is free to go on.
"""

import json
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Protocol

from agent_cli.core import draft, prompts
from agent_cli.core.errors import AgentError
from agent_cli.core.intent import Intent
from agent_cli.core.messages import Json, Message
from agent_cli.core.steps import Steps
from agent_cli.core.text import fenced
from agent_cli.core.threads import in_thread
from agent_cli.core.tool import Result, Tool

_FIX_ATTEMPTS = 3
_SECOND_TRY = 0.7
_NONE = "none of these"


@dataclass
class Lead:
    """A read that the model would probably start with."""

    tool: Tool
    arguments: Json
    label: str
    text: str = ""
    """What it will show, where that is known."""
    editable: bool = False
    remark: str = ""

    @property
    def path(self) -> str:
        return str(self.arguments["path"])


class Scout(Protocol):
    def overview(self) -> str:
        """What is in the workspace."""

    def leads(self, intent: Intent, request: str, output: str) -> list[Lead]:
        """`output` is that of a command which was run for the request."""

    def leads_in(self, name: str, intent: Intent) -> list[Lead]: ...

    def few_files(self) -> list[str]:
        """All the files, if they are few."""

    def new_files(self, intent: Intent) -> list[str]: ...

    def files_with(self, text: str, intent: Intent) -> list[str]: ...

    def command(self, intent: Intent) -> str:
        """The command that runs the tests, or shows the changes, that the request is about."""


@dataclass
class Guide:
    steps: Steps
    scout: Scout
    intent: Intent
    _leads: list[Lead] = field(default_factory=list)

    async def open(self, request: str) -> None:
        intent, shell, guided = self.intent, self._tool("run_command"), self.steps.window.model.guided
        command = (
            await in_thread(lambda: self.scout.command(intent))
            if guided and shell and not intent.pasted
            else ""
        )
        output = await self._run_command(command) if command else Result("")
        leads = await in_thread(lambda: self.scout.leads(intent, request, output.text))
        if guided and leads and intent.unsure and not intent.pasted and self._tool("edit_file"):
            choice = await self._decide(
                "Does the user want a file changed, or only an answer?",
                wants={"enum": ["a change", "an answer"]},
            )
            if choice.get("wants") == "a change":
                intent = self.intent = replace(intent, change=True)
                leads = await in_thread(lambda: self.scout.leads(intent, request, output.text))
        await self._follow(leads)
        if not guided or not self._tool("read_file") or self.steps.coach.declined:
            return
        if intent.change and self._tool("edit_file") and not (intent.tests and command and not output.failed):
            await self._change(command if intent.tests else "")
        elif intent.own and not (self._leads or command or intent.pasted or intent.run):
            await self._find_file()
        if intent.run and shell and not command and not self.steps.coach.declined:
            self.steps.note(f"{intent.text}\n\nCall run_command.")
            await self.steps.run((await self.steps.ask([shell])).calls)
        if self.steps.coach.declined:
            return
        self.steps.temperature = None
        if self.steps.coach.changed:
            self.steps.note(prompts.closing("ran" if intent.run else "changed", intent.dutch))
        elif not intent.change and (self._leads or command or intent.pasted or intent.run):
            self.steps.note(
                f"{intent.text}\n\n({prompts.closing('diff' if intent.git else 'answer', intent.dutch)})"
            )

    def _tool(self, name: str) -> Tool | None:
        return next((t for t in self.steps.window.dispatcher.offered if t.name == name and t.built_in), None)

    async def _call(self, name: str, label: str = "", **arguments: object) -> Result:
        tool = self._tool(name)
        return await self.steps.run_own(tool, arguments, label) if tool else Result("", failed=True)

    async def _run_command(self, command: str) -> Result:
        return await self._call("run_command", f"Output of `{command}`", command=command)

    async def _follow(self, leads: list[Lead]) -> None:
        self._leads += leads
        view = self.steps.window.history.view
        for lead in leads:
            known = lead.text and any(
                m.content.startswith(lead.label) and lead.text in m.content for m in view
            )
            if self.intent.change or not known:
                await self.steps.run_own(
                    lead.tool, lead.arguments, lead.label, 1 if lead.text else len(leads), lead.text
                )
            if lead.remark:
                self.steps.note(lead.remark)

    async def _decide(self, question: str, **fields: Json) -> Json:
        schema = {"type": "object", "properties": fields, "required": list(fields)}
        reply = await self.steps.ask_aside(
            f"Request: {self.intent.text}\n\n{question} Reply in JSON.", "planning", schema
        )
        with suppress(ValueError):
            if isinstance(answer := json.loads(reply.text), dict):
                return answer
        return {}

    async def _find_file(self) -> None:
        if names := await in_thread(self.scout.few_files):
            name = (await self._decide("Which file is this about?", file={"enum": [*names, _NONE]})).get(
                "file"
            )
            if name in names:
                await self._follow(await in_thread(lambda: self.scout.leads_in(name, self.intent)))

    async def _change(self, test_command: str) -> None:
        if self.intent.everywhere and not self.intent.pasted and await self._replace_everywhere():
            return
        new = await in_thread(lambda: self.scout.new_files(self.intent))
        if not (new or self._leads or self.intent.pasted or (self.intent.create and not self.intent.add)):
            await self._find_file()
        for _ in range(_FIX_ATTEMPTS if test_command else 1):
            editable = {lead.path: lead for lead in self._leads if lead.editable}
            changed = False
            for name in await self._targets([*new, *editable], new):
                changed |= await (self._rewrite(editable[name]) if name in editable else self._create(name))
                if self.steps.coach.declined:
                    return
            if not (test_command and editable) or (
                changed and not (await self._run_command(test_command)).failed
            ):
                return
            if self.steps.coach.declined:
                return
            self.steps.temperature = _SECOND_TRY
        raise AgentError(
            f"The tests still fail after {_FIX_ATTEMPTS} attempts. Give a hint, or try a larger model."
        )

    async def _targets(self, names: list[str], new: list[str]) -> list[str]:
        if len(names) < 2 or (new and not self.intent.add):
            return new[:1] or names
        files = {"type": "array", "items": {"enum": names}, "minItems": 1, "maxItems": len(names)}
        chosen = (await self._decide("Which files must be changed? List only those.", files=files)).get(
            "files"
        )
        return [name for name in names if name in (chosen or ())]

    async def _replace_everywhere(self) -> bool:
        text = {"type": "string", "maxLength": 100}
        swap = await self._decide(
            "Which exact word or value must be replaced, and by what?", old=text, new=text
        )
        old, new = str(swap.get("old", "")), str(swap.get("new", ""))
        if not (old.strip() and new and old != new and new in self.intent.text):
            return False
        names = await in_thread(lambda: self.scout.files_with(old, self.intent))
        # One file is better served by a draft, which can leave some matches alone.
        if len(names) == 1 and any(lead.editable and "offset" not in lead.arguments for lead in self._leads):
            return False
        for name in names:
            await self._call("edit_file", path=name, old_text=old, new_text=new, replace_all=True)
        return bool(names)

    async def _draft(self, name: str, order: str, original: str) -> str | None:
        def ends(text: str) -> bool:
            block = draft.code_block(text, original)
            return bool(block and text[block[1] :].strip())

        reply = await self.steps.ask_aside(order, f"writing {name}", ends=ends)
        if reply.calls:  # the model chose a tool after all
            await self.steps.run(reply.calls)
            return None
        block = draft.code_block(reply.text, original) if reply.end == "stop" else None
        return block[0] if block else None

    async def _create(self, name: str) -> bool:
        order = (
            f"{self.intent.text}\n\nNo tool is needed. Reply with the complete content of {name} in a "
            "code block."
        )
        content = await self._draft(name, order, "")
        return bool(content) and not (await self._call("write_file", path=name, content=content)).failed

    async def _rewrite(self, lead: Lead) -> bool:
        part, original = "offset" in lead.arguments, lead.text
        what = f"just this part of {lead.path}, updated," if part else f"the complete updated {lead.path}"
        first = "Say in one sentence what is wrong. Then reply" if self.intent.tests else "Reply"
        order = (
            f"{self.intent.text}\n\nNo tool is needed. {first} with {what} in a code block, keeping "
            "every other line."
        )
        if self.steps.temperature or (part and lead is not self._leads[-1]):
            order = f"{lead.label}:\n{fenced(lead.text)}\n\n{order}"
        context = "".join(other.text for other in self._leads if other.path == lead.path)
        for _ in range(1 if self.intent.tests else 2):
            if (written := await self._draft(lead.path, order, lead.text)) is None:
                break
            fault = "That changes nothing. Say which line must change and how"
            if (new := draft.merge(lead.text, written, self.intent, context)) != lead.text:
                result = await self._call("edit_file", path=lead.path, old_text=lead.text, new_text=new)
                lead.text, fault = lead.text if result.failed else new, "Fix that"
                if "\nWarning: " not in result.text:
                    break
            elif self.intent.tests:  # left in view, it would be copied by the next attempt
                self.steps.window.history.add(Message("rewind", count=2))
            order = f"{fault}. Then give {what} in a code block."
        return lead.text != original
