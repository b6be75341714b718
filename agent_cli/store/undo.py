"""Undo and redo. Each is the reversal of some journal entries, and is journalled like any action."""

import time
from collections.abc import AsyncIterator, Callable, Collection, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Literal, TypeVar

from agent_cli.config import Settings
from agent_cli.core.errors import AgentError
from agent_cli.core.events import Approve, Change, Emit, Question, Waiting
from agent_cli.core.text import size, some
from agent_cli.core.threads import in_thread
from agent_cli.core.undone import Undone
from agent_cli.store import describe, gitstate
from agent_cli.store.folder import SessionFolder
from agent_cli.store.log import Entry, Kind, Pending, new_id
from agent_cli.store.recorder import Recorder
from agent_cli.store.restore import restore
from agent_cli.store.reversal import CHANGED_SINCE, NOT_CHOSEN, Reversal
from agent_cli.store.scan import UNKNOWN, Scope
from agent_cli.store.version import Steps, net, same
from agent_cli.workspace.paths import Workspace

T = TypeVar("T")
Verb = Literal["undo", "redo"]
_SLOW = 50_000_000


class Journal:
    def __init__(self, folder: SessionFolder, workspace: Workspace, settings: Settings, emit: Emit) -> None:
        self.recorder = Recorder(folder, settings.undo_limit_gb * 1e9)
        self._elsewhere = [str(path) for path in settings.sandbox_write]
        self._log, self._workspace, self._emit = self.recorder.log, workspace, emit
        self._temp = str(folder.temp)
        self._hidden = [*map(str, workspace.hidden), str(folder.home.resolve())]
        self._turn = self._previous_turn = ""
        self._this_turn: list[Entry] = []
        self._unknown: set[str] = set()
        self._named: set[str] = set()  # as not covered, in the last question
        self._to_copy = 0

    def begin_turn(self) -> None:
        self._previous_turn, self._turn = self._log.latest_turn(), new_id()
        self._this_turn, self._unknown = [], set()
        self._log.note_turn(self._turn)

    def turn_changes(self) -> list[Change]:
        unknown = [Change(f"{self._workspace.name(path)}/", "unknown") for path in sorted(self._unknown)]
        unseen = tuple(f"{path}/" for path in self._unknown)
        steps = net(entry.steps for entry in self._this_turn)
        return [*self._changes({p: step for p, step in steps.items() if not p.startswith(unseen)}), *unknown]

    async def gaps(self, files: tuple[Path, ...]) -> list[str]:
        state, self._to_copy = await self._do(lambda: self.recorder.snapshots.survey(self._scope(files)))
        self._named = set(describe.uncovered(state)) - {self._temp}
        gaps = describe.gaps(state, list(self._named), self._workspace.name)
        if not files and (outside := [path for path in self._elsewhere if path not in state]):
            gaps.append(f"Undo does not cover {', '.join(outside)} (outside the workspace)")
        return gaps

    @asynccontextmanager
    async def record(self, files: tuple[Path, ...]) -> AsyncIterator[None]:
        """Only what happens inside can be the agent's: changes made between actions are the user's."""
        if self._to_copy > _SLOW:
            self._emit(Waiting(f"copying {size(self._to_copy)} for undo"))
        pending = await self._do(lambda: self._begin(files))
        if self._to_copy > _SLOW:
            self._emit(Waiting("working"))
        try:
            yield
        finally:
            unknown, self._to_copy = self._unknown, 0
            self._unknown = unknown | set(map(str, self._workspace.roots))  # should the check not finish
            try:
                after = await self._do(lambda: self.recorder.finish(pending), recover=False)
            except AgentError as error:
                raise AgentError(f"The action ran, but its changes are not listed yet. {error}") from error
            self._this_turn.append(pending.entry)
            self._unknown = unknown | {path for path, version in after.items() if version.size == UNKNOWN}

    async def undo(self, approve: Approve, only: Collection[Path] = ()) -> Undone:
        return await self._reverse("undo", approve, only)

    async def redo(self, approve: Approve) -> Undone:
        return await self._reverse("redo", approve, ())

    def mark(self) -> int:
        return len(self._this_turn)

    async def take_back(self, mark: int) -> Undone:
        edits = [entry for entry in self._this_turn[mark:] if entry.kind == "edit" and not entry.reversed]
        if not net(entry.steps for entry in edits):
            return Undone("undo", "nothing")

        def work() -> Undone:
            reversal = self._plan(edits)
            reversal.leave(reversal.changed_since, CHANGED_SINCE)
            done, _ = self._carry_out(reversal, "edit")
            return Undone("undo", "done", tuple(self._changes(done)), self._left(reversal))

        return await self._do(work)

    async def diff(self) -> str:
        def work() -> str:
            steps = self._shown(net(entry.steps for entry in self._log.entries))
            return describe.diffs(steps, self.recorder.vault, self._workspace.name)

        return await self._do(work)

    async def _do(self, work: Callable[[], T], *, recover: bool = True) -> T:
        def opened() -> T:
            with self.recorder.opened(recover=recover):
                return work()

        return await in_thread(opened)

    def _scope(self, files: tuple[Path, ...]) -> Scope:
        roots = self._workspace.roots
        if not files:
            return Scope(list(map(str, roots)), (), [self._temp], self._hidden, whole=True)
        parents = {str(p) for file in files for p in file.parents if any(map(p.is_relative_to, roots))}
        return Scope(list(map(str, files)), sorted(parents), (), self._hidden)

    def _begin(self, files: tuple[Path, ...]) -> Pending:
        before = self.recorder.snapshot(scope := self._scope(files))
        missed = set(describe.uncovered(before)) - self._named - {self._temp}
        if unnamed := sorted(p for p in missed if not before[p].is_folder or before[p].size == UNKNOWN):
            raise AgentError(
                f"Nothing was done, because undo could not keep a copy of "
                f"{some(list(map(self._workspace.name, unnamed)))}. Try again: the question will name it."
            )
        entry = Entry(self._turn, "edit" if files else "command")
        return self.recorder.begin(entry, scope, before, self._workspace.roots)

    def _target(self, verb: Verb) -> list[Entry]:
        """The last undo, or else the entries of the last turn that changed something."""
        turns: dict[str, list[Entry]] = {}
        for entry in self._log.entries:
            if not entry.reversed and (entry.kind == "undo") == (verb == "redo"):
                turns.setdefault(entry.id if verb == "redo" else entry.turn, []).append(entry)
        for entries in reversed(turns.values()):
            moved = any(before != after for entry in entries for before, after in entry.heads.values())
            if moved or self._shown(net(entry.steps for entry in entries)):
                return entries
        return []

    async def _reverse(self, verb: Verb, approve: Approve, only: Collection[Path]) -> Undone:
        if not self._this_turn:  # a turn that only asks for this is not "the last turn"
            self._log.note_turn(self._previous_turn)
        if not (entries := await self._do(lambda: self._target(verb))):
            return Undone(verb, "nothing")
        reversal = await self._do(lambda: self._plan(entries))
        if only:
            others = [path for path in reversal.steps if not any(map(Path(path).is_relative_to, only))]
            reversal.leave(others, NOT_CHOSEN)
        if (question := self._doubt(verb, entries, reversal)) and not await approve(question):
            return Undone(verb, "declined")
        if since := {path: step for path, step in reversal.moves.items() if path in reversal.changed_since}:
            title = f"These have changed since. {verb.capitalize()} them too?"
            if not await approve(self._question(verb, title, since)):
                reversal.leave(since, CHANGED_SINCE)

        def work() -> Undone:
            done, complete = self._carry_out(reversal, verb)
            # What failed or was not chosen can be tried again, as long as trying gets anywhere.
            if not only and (complete or not done):
                for entry in entries:
                    entry.reversed = True
                self._log.save()
            left = self._left(reversal)
            notes = self._git_notes(entries)
            if not reversal.steps:
                notes.append("The files were as before already.")
            if left:
                notes.append("/versions lists every version that is kept.")
            return Undone(verb, "done", tuple(self._changes(done)), left, tuple(notes))

        return await self._do(work)

    def _doubt(self, verb: Verb, entries: list[Entry], reversal: Reversal) -> Question | None:
        moves = {path: step for path, step in reversal.moves.items() if path not in reversal.changed_since}
        doubts = []
        if verb == "undo" and entries[0].turn not in (self._turn, self._previous_turn):
            when = time.strftime("%d %b %H:%M", time.localtime(entries[0].time))
            doubts.append(f"These changes are from an earlier turn, of {when}.")
        if unsure := reversal.unsure & moves.keys():
            if any(entry.killed for entry in entries):
                doubts.append("An action was cut off, so some of these changes may be your own since then.")
            else:
                doubts.append("A command was running, so a file that you saved meanwhile is listed too.")
        if verb == "undo" and len(unsure) > 1:
            doubts.append("To take back only some, answer no and use /undo PATH.")
        if not doubts:
            return None
        return self._question(verb, f"{verb.capitalize()} these changes?", moves or reversal.moves, doubts)

    def _question(self, verb: Verb, title: str, moves: Steps, doubts: Sequence[str] = ()) -> Question:
        words = {"created": "bring back", "changed": "revert", "deleted": "remove"}
        rows = (f"{words[c.kind]:10}  " + c.path.replace("\n", "\\n") for c in self._changes(moves))
        back = f"/{'redo' if verb == 'undo' else 'undo'} brings back what this replaces."
        return Question(title, "\n".join(rows), "undo", (*doubts, back))

    def _plan(self, entries: list[Entry]) -> Reversal:
        paths = sorted({path for entry in entries for path in entry.steps})
        return Reversal(entries, self.recorder.snapshot(Scope(paths=paths)), self.recorder.vault)

    def _carry_out(self, reversal: Reversal, kind: Kind) -> tuple[Steps, bool]:
        """What was changed, and whether nothing failed."""
        # Files may have been saved while the user was deciding.
        now = self.recorder.snapshot(scope := Scope(paths=sorted(reversal.moves)))
        stale = [
            path
            for path in scope.paths
            if not same(now.get(path), reversal.now.get(path))
            or (path in now and not now[path].copied and not now[path].is_folder)
        ]
        reversal.leave(stale, "it changed just now")
        reversal.now = now
        pending = self.recorder.begin(Entry(self._turn, kind), scope, now, self._workspace.roots)
        self._this_turn.append(pending.entry)
        complete = restore(reversal, self.recorder.vault)
        self.recorder.finish(pending)
        return pending.entry.steps, complete and not stale

    def _git_notes(self, entries: list[Entry]) -> list[str]:
        before = {git: heads[0] for entry in reversed(entries) for git, heads in entry.heads.items()}
        return [
            f"Git's state differs in {self._workspace.name(str(Path(git).parent))}/: it was on {was} and "
            f"is on {now or 'nothing'}. See `git status`."
            for git, was in before.items()
            if was and (now := gitstate.head(git)) != was
        ]

    def _left(self, reversal: Reversal) -> tuple[tuple[str, str], ...]:
        left = {}
        for path, why in sorted(reversal.left.items()):
            git, name = gitstate.repository(path), self._workspace.name
            if why != NOT_CHOSEN and path != self._temp:
                left[f"{name(git)}/" if git else describe.label(path, reversal.steps[path], name)] = why
        return tuple(left.items())

    def _shown(self, steps: Steps) -> Steps:
        """The sandbox's /tmp is only watched to notice moves out of it."""
        return {path: step for path, step in steps.items() if path != self._temp}

    def _changes(self, steps: Steps) -> list[Change]:
        return describe.changes(self._shown(steps), self._workspace.name)
