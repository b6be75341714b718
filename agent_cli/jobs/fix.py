"""Makes failing tests pass: it finds the function at fault, and takes back each try that fails."""

import re
from dataclasses import dataclass

from agent_cli.core.errors import NotDone
from agent_cli.core.events import Notice
from agent_cli.core.messages import Json
from agent_cli.core.text import fenced
from agent_cli.core.threads import in_thread
from agent_cli.core.turn import Turn
from agent_cli.jobs import parts, suite, suspects
from agent_cli.jobs.job import Job
from agent_cli.jobs.scene import Scene
from agent_cli.workspace.passages import Passage

_CONTEXT = 1500
_MOST_BUGS = 4


async def fix(turn: Turn, scene: Scene) -> str:
    command = await in_thread(lambda: suite.command(scene.workspace.root, scene.files, scene.named))
    result = await turn.call("run_command", command=command)
    if not result.failed:
        raise NotDone("The tests pass as they are.")
    await in_thread(lambda: scene.index.update(scene.files))
    repair, places = _Repair(turn, scene, command, result.text), list[str]()
    while repair.output and len(places) < _MOST_BUGS and (place := await repair.first_failure()):
        places.append(place)
    if not places:
        raise NotDone("The tests still fail. Each try was taken back.")
    if repair.output:
        raise NotDone(f"A change to {', '.join(places)} fixed some tests, but others still fail.")
    return turn.tell(f"The tests pass after a change to {', '.join(places)}.")


@dataclass
class _Repair:
    turn: Turn
    scene: Scene
    command: str
    output: str
    """Of the tests, or empty once they pass."""

    async def first_failure(self) -> str:
        """The place that was changed, if a change helped."""
        failure = suite.first_failure(self.output)
        found = suspects.reached(self.scene, failure, self.output)
        if place := await self._slip(found):
            return place
        found = await suspects.ranked(self.turn, found, failure)
        for part in found[:2]:
            # Shown a bug, a model often copies it. So it first has to name it, and then writes blind.
            for way in (self._mend, self._write_afresh):
                if await way(part, failure, 2 if len(found) == 1 else 1):
                    await in_thread(lambda: self.scene.index.update([part.file], named=True))  # noqa: B023
                    return part.place
        return ""

    async def _slip(self, found: list[Passage]) -> str:
        """Hundreds of small changes are tried in the time that a model takes to write one."""
        turn, places = self.turn, [part.place for part in found if part.file.endswith(".py")]
        if not places or not turn.can("try_small_fixes"):
            return ""
        mark = turn.journal.mark()
        if (await turn.call("try_small_fixes", command=self.command, places=places)).failed:
            return ""
        return turn.journal.turn_changes()[-1].path if await self._helped(mark) else ""

    async def _helped(self, mark: int) -> bool:
        """Runs the tests. Unless they got further, the edits since `mark` are taken back."""
        helped = False
        try:
            result = await self.turn.call("run_command", command=self.command)
            helped = not result.failed or suite.has_moved_on(self.output, result.text)
        finally:
            if not helped:
                await self.turn.journal.take_back(mark)
                self.turn.emit(Notice("I took that edit back, since no test showed that it helps."))
        if helped:
            self.output = result.text if result.failed else ""
        return helped

    def _given(self, part: Passage, failure: str, code: str) -> str:
        text = self.scene.index.text(part.file)
        shown = text.replace(part.text, code) if len(text) <= _CONTEXT else code
        return f"{part.file}:\n{fenced(shown, parts.language(part.file))}\n\nA test fails:\n{fenced(failure)}"

    async def _mend(self, part: Passage, failure: str, tries: int) -> bool:
        given, name = self._given(part, failure, part.text), suspects.name_of(part)
        cause = await self.turn.line(
            f"{given}\n\nWhat is the small bug in {name}? One sentence.", "The bug is", ". "
        )
        task = f"The bug is {cause.rstrip('.')}.\nWrite only {name} again, fixed, without comments."
        lead = part.text[: part.text.find(name) + len(name)] if name in part.text else ""
        return await self._try(part, given, task, tries, lead)

    async def _write_afresh(self, part: Passage, failure: str, tries: int) -> bool:
        if not (head := re.match(r'(?s)\s*(?:async )?def .*?:\n(?:\s*""".*?"""\n)?', part.text)):
            return False
        indent = re.split(r"\S", part.text[head.end() :].lstrip("\n"), maxsplit=1)[0]
        given = self._given(part, failure, f"{head[0]}{indent}...\n")
        task = f"Implement {suspects.name_of(part)} so that the test passes, without comments."
        return await self._try(part, given, task, tries, head[0])

    async def _try(self, part: Passage, given: str, task: str, tries: int, lead: str) -> bool:
        turn, text, language = self.turn, self.scene.index.text(part.file), parts.language(part.file)
        tokens, indent = 150 + len(part.text) // 2, part.text[: -len(part.text.lstrip())]
        stop = (f"\n{indent}def ", '\n"""', "\nif __name__", "\nprint(", "\n#")  # the function is over
        async for attempt in turn.attempts(
            given, task, language, lead=lead, tries=tries, tokens=tokens, stop=stop
        ):
            new, mark = parts.fitted(part.text, attempt.text), turn.journal.mark()
            if new.split() == part.text.split():
                attempt.send_back("It changed nothing.")
            elif (edited := await turn.call("edit_file", **_edit(text, part, new))).failed:
                attempt.send_back(edited.text)
            elif await self._helped(mark):
                return True
            else:
                attempt.send_back("The tests still failed.")
        return False


def _edit(text: str, part: Passage, new: str) -> Json:
    return parts.edit_of(part.file, text, parts.with_part(text, part, new)).arguments


JOB = Job(
    "test_repair",
    "Fixing the tests",
    "make failing tests pass",
    fix,
    ("run_command", "edit_file"),
    lambda scene: any(map(suite.is_test, scene.files)) or "Cargo.toml" in scene.files,
    changes=True,
    examples=("CI is failing on test_login",),
)
