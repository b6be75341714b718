"""Leads a small model through a change: which files, a draft of each, and the tests."""

from dataclasses import dataclass

from agent_cli.core import draft
from agent_cli.core.errors import AgentError
from agent_cli.core.intent import Intent
from agent_cli.core.leads import Lead, Scout
from agent_cli.core.messages import Message
from agent_cli.core.steps import Steps
from agent_cli.core.text import fenced
from agent_cli.core.threads import in_thread

_FIX_ATTEMPTS = 3
_SECOND_TRY = 0.7


@dataclass
class Editor:
    steps: Steps
    scout: Scout
    intent: Intent
    leads: list[Lead]

    async def replace_everywhere(self) -> bool:
        """False if that is not what the request comes down to."""
        text = {"type": "string", "maxLength": 100}
        question = "Which exact word or value must be replaced, and by what?"
        swap = await self.steps.decide(question, old=text, new=text)
        old, new = str(swap.get("old", "")), str(swap.get("new", ""))
        if not (old.strip() and new and old != new and new in self.intent.text):
            return False
        names = await in_thread(lambda: self.scout.files_with(old, self.intent))
        # One file is better served by a draft, which can leave some matches alone.
        if len(names) == 1 and any(lead.editable and "offset" not in lead.arguments for lead in self.leads):
            return False
        for name in names:
            if not self.steps.coach.declined:
                await self.steps.call_built_in(
                    "edit_file", path=name, old_text=old, new_text=new, replace_all=True
                )
        return bool(names)

    async def change(self, new: list[str]) -> bool:
        """One round of drafts, for the `new` files and the leads. True if any was applied."""
        editable = {lead.path: lead for lead in self.leads if lead.editable}
        changed = False
        for name in await self._targets([*new, *editable], new):
            if not self.steps.coach.declined:
                changed |= await (self._rewrite(editable[name]) if name in editable else self._create(name))
        return changed

    async def make_pass(self, tests: str) -> None:
        for _ in range(_FIX_ATTEMPTS):
            passed = await self.change([]) and not (await self.steps.command(tests)).failed
            if passed or self.steps.coach.declined:
                self.steps.temperature = None
                return
            self.steps.temperature = _SECOND_TRY
        raise AgentError(
            f"The tests still fail after {_FIX_ATTEMPTS} attempts. Give a hint, or try a larger model."
        )

    async def _targets(self, names: list[str], new: list[str]) -> list[str]:
        if len(names) < 2 or (new and not self.intent.add):
            return new[:1] or names
        files = {"type": "array", "items": {"enum": names}, "minItems": 1, "maxItems": len(names)}
        chosen = await self.steps.decide("Which files must be changed? List only those.", files=files)
        return [name for name in names if name in (chosen.get("files") or ())]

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
        return (
            bool(content)
            and not (await self.steps.call_built_in("write_file", path=name, content=content)).failed
        )

    async def _rewrite(self, lead: Lead) -> bool:
        part, original = "offset" in lead.arguments, lead.text
        what = f"just this part of {lead.path}, updated," if part else f"the complete updated {lead.path}"
        first = "Say in one sentence what is wrong. Then reply" if self.intent.tests else "Reply"
        order = (
            f"{self.intent.text}\n\nNo tool is needed. {first} with {what} in a code block, keeping "
            "every other line."
        )
        if self.steps.temperature or (part and lead is not self.leads[-1]):
            order = f"{lead.label}:\n{fenced(lead.text)}\n\n{order}"
        context = "".join(other.text for other in self.leads if other.path == lead.path)
        for _ in range(1 if self.intent.tests else 2):
            if (written := await self._draft(lead.path, order, lead.text)) is None:
                break
            fault = "That changes nothing. Say which line must change and how"
            if (new := draft.merge(lead.text, written, self.intent, context)) != lead.text:
                result = await self.steps.call_built_in(
                    "edit_file", path=lead.path, old_text=lead.text, new_text=new
                )
                lead.text, fault = lead.text if result.failed else new, "Fix that"
                if "\nWarning: " not in result.text:
                    break
            elif self.intent.tests:  # left in view, it would be copied by the next attempt
                self.steps.window.history.add(Message("rewind", count=2))
            order = f"{fault}. Then give {what} in a code block."
        return lead.text != original
