"""Gives a request to the likeliest job, and to the next when that one cannot do it."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from agent_cli.core import prompts
from agent_cli.core.errors import AgentError, NotDone
from agent_cli.core.events import Notice, Sources, Waiting, Working
from agent_cli.core.model import Request
from agent_cli.core.text import clip, one_line
from agent_cli.core.threads import in_thread
from agent_cli.core.tool import Result
from agent_cli.core.turn import Refused, Turn
from agent_cli.core.window import Window
from agent_cli.jobs import (
    answer,
    choose,
    correct,
    edit,
    fix,
    history,
    incident,
    query,
    reconcile,
    rename,
    reply,
    review,
    run,
    tidy,
    write,
)
from agent_cli.jobs.foresight import Foreseen, Foresight
from agent_cli.jobs.job import Job
from agent_cli.jobs.scene import Scene, mentions
from agent_cli.tools.query import Querier
from agent_cli.tools.reading import Reader
from agent_cli.workspace.index import Index
from agent_cli.workspace.meanings import Meanings

JOBS = (
    *(reply.JOB, answer.JOB, query.TABLES, incident.JOB, query.FILES, history.JOB, review.JOB),
    *(edit.JOB, rename.JOB, write.JOB, tidy.JOB, run.JOB, fix.JOB),
)
_OVERVIEW = 1000
_MOST_JOBS = 3
_WORTH_TRYING, _SURE = 0.03, 0.8


@dataclass
class Helper:
    window: Window
    reader: Reader
    querier: Querier
    index: Index
    meanings: Meanings

    def _offered(self) -> set[str]:
        return {tool.name for tool in self.window.dispatcher.offered if tool.built_in}

    def _jobs(self) -> list[Job]:
        """With those that are switched off, so that a request for one is not taken for another."""
        others = [tool for tool in self.window.dispatcher.offered if not tool.built_in]
        does = "; ".join(f"{tool.name} ({one_line(tool.description, 60)})" for tool in others)
        return [*JOBS, *([Job("use_tool", "", one_line(does, 800), _to_the_loop)] if others else [])]

    def system(self) -> str:
        if not self.window.model.profile.jobs or "read_file" not in self._offered():
            return ""
        own = self.window.system.replace(prompts.SYSTEM, prompts.JOBS_SYSTEM)
        return f"{choose.menu(self._jobs())}\n\n{own}"

    async def warm(self) -> None:
        """Load the encoder."""
        await self.meanings.of(["."])

    def scene(self) -> Scene:
        return Scene(self.reader.workspace, self.index, self.querier, self.meanings)

    async def cite(self, turn: Turn, read: Sequence[Result], answer: str) -> None:
        """Only lines that the model was shown, and that are in the files."""
        files = [*dict.fromkeys(name for result in read for name in result.files)]
        shown = {line.strip() for result in read for line in result.text.split("\n")} - {""}
        await in_thread(lambda: self.index.update(files))
        passages = [
            replace(part, first=number, text=line)
            for name in files
            for part in self.index.passages(name)
            for number, line in enumerate(part.text.split("\n"), part.first)
            if line.strip() in shown
        ]
        if quotes := await self.scene().quotes(passages, turn.request, answer):
            turn.emit(Sources(quotes))

    async def commit(self, wish: str, created: Sequence[str], turn: Turn) -> str:
        return await review.commit(turn, self.scene(), wish, created)

    def overview(self) -> str:
        if "read_file" not in self._offered():
            return ""
        roots = self.reader.workspace.roots
        listing = "\n".join(self.reader.tree(root, _OVERVIEW // len(roots)) for root in roots).strip()
        return f"Files in the folder:\n{listing}" if listing else "The folder is empty."

    def attachments(self, request: str) -> list[str]:
        # `@property` and `@someone` are no files, while a mistyped `@notes.txt` deserves its error.
        return [
            name
            for name in mentions(clip(request, 4000))
            if name and (self.reader.workspace.path(name).exists() or re.search(r"\.\w{1,4}$", name))
        ]

    async def run(self, turn: Turn) -> str | None:
        try:
            return await self._run(turn)
        finally:
            self.index.show_text()

    async def foresee(self, draft: str) -> Request | None:
        """Do what a turn would do before its first request to the model, and give that request."""
        try:
            await self.run(Foresight(self.window, self.system(), draft))
        except Foreseen as foreseen:
            return foreseen.request
        return None

    async def _run(self, turn: Turn) -> str | None:
        if await correct.wanted_after_all(turn, self.meanings, self._jobs()):
            await correct.amend(turn, turn.earlier[-1].request, turn.request)
        job = None
        try:
            match await correct.stance(turn, self.meanings, self._jobs()):
                case "undo":
                    return turn.tell(await correct.take_back(turn))
                case "part_undo":
                    job = replace(edit.JOB, run=partial(edit.edit, putting_back=True))
                case "correction":
                    same_edit = correct.is_of_one_edit(turn)
                    with suppress(Refused):  # after a no, the message stands as a request of its own
                        turn.emit(Notice(await correct.take_back(turn)))
                        await correct.amend(turn, turn.earlier[-1].request, turn.request)
                        job = edit.JOB if same_edit else None
        except Refused as refused:
            if not refused.answer.typed:
                return _declined(turn, refused)
        while True:
            try:
                return await self._try_jobs(turn, job)
            except Refused as refused:
                if not (refused.answer.typed and refused.answer.reason):
                    return _declined(turn, refused)
                await correct.amend(turn, turn.request, refused.answer.reason)

    async def _try_jobs(self, turn: Turn, known: Job | None) -> str | None:
        scene = self.scene()
        turn.emit(Waiting("looking at the files"))
        await scene.survey(turn, follows=known is not None)
        ranked = [(known, 1.0)] if known else await choose.rank(turn, scene, self._jobs())
        if ranked[0][0] in (query.TABLES, answer.JOB) and (pair := await reconcile.pair(turn, scene)):
            ranked = [(replace(answer.JOB, title="Comparing", run=partial(reconcile.side_by_side, *pair)), 1)]
        first = ranked[0][0]
        # Words may claim a change, so the turn then ends with what changed. Rows claim nothing.
        words = first.source != "table" or not scene.thread.before
        turn.expects_change |= words and sum(share for job, share in ranked if job.changes) > 0.2
        if missing := [name for name in first.needs if not turn.can(name)]:
            raise AgentError(
                f"That takes {missing[0]}, which is off: see /readonly, /tools and the read_only setting."
            )
        # A failed change never ends in words about it, nor a failed look-up in an edit or a guess.
        others = [
            job
            for job, share in ranked[1:]
            if share >= _WORTH_TRYING
            and (job.changes if first.changes else job.source and (job.changes or job.source != first.source))
            and job.title
            and all(map(turn.can, job.needs))
        ]
        faults = []
        for job in [first, *others][:_MOST_JOBS]:
            if job.title:
                turn.emit(Working(job.name, job.title))
            scene.sure = job is first and ranked[0][1] > _SURE
            await scene.show(source=job.edits)
            before = turn.journal.turn_changes()
            try:
                said = await job.run(turn, scene)
                # A command that stands in for a failed edit has not done it unless a file changed.
                if job is first or first.source or said is None or turn.journal.turn_changes() != before:
                    return said
            except NotDone as error:
                faults.append(str(error).removeprefix("Error: "))
                if turn.journal.turn_changes() != before:
                    break
        raise AgentError(f"I could not do that. {faults[0]}")


def _declined(turn: Turn, refused: Refused) -> str:
    turn.declined = True
    return turn.tell(f"Not done. {refused.answer.reason}".strip())


async def _to_the_loop(*_: object) -> None:
    return None
