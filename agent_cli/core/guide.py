"""Opens a turn: fetches what the request is about, and leads a small model through common jobs.

Whatever it does goes through the dispatcher, so it asks and is undone like the model's own calls.
Afterwards the model is free to go on.
"""

from dataclasses import dataclass, field, replace

from agent_cli.core import prompts
from agent_cli.core.editing import Editor
from agent_cli.core.intent import FILE_NAME, Intent
from agent_cli.core.leads import Lead, Scout
from agent_cli.core.steps import Steps
from agent_cli.core.threads import in_thread
from agent_cli.core.tool import Result


@dataclass
class Guide:
    steps: Steps
    scout: Scout
    intent: Intent
    _leads: list[Lead] = field(default_factory=list)

    async def open(self, request: str) -> None:
        steps = self.steps
        guided = steps.window.model.guided and bool(steps.built_in("read_file"))
        command = ""
        if guided and steps.built_in("run_command") and not self.intent.pasted:
            command = await in_thread(lambda: self.scout.command(self.intent))
        output = await steps.command(command) if command else Result("")
        leads = await in_thread(lambda: self.scout.leads(self.intent, request, output.text))
        if guided and (leads or FILE_NAME.search(self.intent.text)) and await self._wants_change():
            self.intent = replace(self.intent, change=True)
            leads = await in_thread(lambda: self.scout.leads(self.intent, request, output.text))
        await self._follow(leads)
        if guided and not steps.coach.declined:
            await self._lead(command, output)
        if guided and not steps.coach.declined:
            self._close(bool(self._leads or command))

    async def _lead(self, command: str, output: Result) -> None:
        steps, intent = self.steps, self.intent
        tests = command if intent.tests else ""
        if intent.change and steps.built_in("edit_file") and (output.failed or not tests):
            await self._change(tests)
        elif intent.own and not (self._leads or command or intent.pasted or intent.run):
            await self._find_file()
        if (
            intent.run
            and not command
            and not steps.coach.declined
            and (shell := steps.built_in("run_command"))
        ):
            steps.note(f"{intent.text}\n\nCall run_command.")
            await steps.run((await steps.ask([shell])).calls)

    def _close(self, fetched: bool) -> None:
        intent = self.intent
        if self.steps.coach.changed:
            self.steps.note(prompts.closing("ran" if intent.run else "changed", intent.dutch))
        elif not intent.change and (fetched or intent.pasted or intent.run):
            closing = prompts.closing("diff" if intent.git else "answer", intent.dutch)
            no_tool = "No tool is needed. " * (intent.git and intent.pasted)  # else it applies the diff
            self.steps.note(f"{intent.text}\n\n({no_tool}{closing})")
        elif intent.small_talk:
            self.steps.note(prompts.SMALL_TALK)
        elif intent.dutch and not intent.change:
            self.steps.note(prompts.IN_DUTCH)

    async def _change(self, tests: str) -> None:
        intent, editor = self.intent, Editor(self.steps, self.scout, self.intent, self._leads)
        if intent.everywhere and not intent.pasted and await editor.replace_everywhere():
            return
        new = await in_thread(lambda: self.scout.new_files(intent))
        if not (new or self._leads or intent.pasted or (intent.create and not intent.add)):
            await self._find_file()
        if tests and any(lead.editable for lead in self._leads):
            await editor.make_pass(tests)
        else:
            await editor.change(new)

    async def _wants_change(self) -> bool:
        if not self.intent.unsure or self.intent.pasted or not self.steps.built_in("edit_file"):
            return False
        question = "Does the user want a file changed, or only an answer?"
        choice = await self.steps.decide(question, wants={"enum": ["a change", "an answer"]})
        return choice.get("wants") == "a change"

    async def _find_file(self) -> None:
        if names := await in_thread(self.scout.few_files):
            choice = await self.steps.decide(
                "Which file is this about?", file={"enum": [*names, "none of these"]}
            )
            if (name := choice.get("file")) in names:
                await self._follow(await in_thread(lambda: self.scout.leads_in(name, self.intent)))

    async def _follow(self, leads: list[Lead]) -> None:
        self._leads += leads
        for lead in leads:
            earlier = (m.content for m in self.steps.window.history.view if m.content.startswith(lead.label))
            if self.intent.change or not (lead.text and any(lead.text in text for text in earlier)):
                share = 1 if lead.text else len(leads)
                await self.steps.run_own(lead.tool, lead.arguments, lead.label, share, lead.text)
            if lead.remark:
                self.steps.note(lead.remark)
