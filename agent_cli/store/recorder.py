"""Writes down what an action changes: a snapshot and a note before it, the difference after it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from agent_cli.core.errors import AgentError
from agent_cli.core.threads import checkpoint
from agent_cli.store import gitstate
from agent_cli.store.folder import SessionFolder, collect
from agent_cli.store.index import index_name
from agent_cli.store.log import Entry, Log, Pending
from agent_cli.store.scan import Scope
from agent_cli.store.snapshots import Snapshots
from agent_cli.store.vault import Vault
from agent_cli.store.version import State, between


class Recorder:
    def __init__(self, folder: SessionFolder, limit: float) -> None:
        self.vault, self.log = Vault(folder.home, limit), Log(folder.undo)
        self.snapshots = Snapshots(self.vault, lambda own: collect(self.vault, instead_of_indexes=own))
        self._loaded = False

    @contextmanager
    def opened(self, *, recover: bool = True) -> Iterator[None]:
        """Everything else happens inside this. It first completes the entry of an action that was killed."""
        try:
            with self.vault.locked():
                if not self._loaded:
                    self.log.load(self.vault)
                    self._loaded = True
                if recover and (pending := self.log.pending()):
                    if any(entry.id == pending.entry.id for entry in self.log.entries):
                        self.log.end(self.log.entries[-1])
                    else:
                        pending.entry.killed = True
                        self.finish(pending)
                yield
        except OSError as error:
            raise AgentError(
                f"Cannot keep copies for undo in {self.vault.folder}: {error.strerror or error}. "
                "Check disk space and permissions; `agent sessions delete` frees space."
            ) from error

    def snapshot(self, scope: Scope) -> State:
        if scope.whole and (name := index_name(scope.trees)) not in self.log.indexes:
            self.log.indexes.append(name)
            self.log.save()
        return self.snapshots.take(scope)

    def begin(self, entry: Entry, scope: Scope, before: State, roots: list[Path]) -> Pending:
        gits = {*gitstate.around(map(str, roots)), *_repositories(before, scope)}
        entry.heads = {git: [gitstate.head(git), ""] for git in gits}
        checkpoint()  # an action that was cancelled by now leaves no note
        self.log.begin(pending := Pending(entry, scope, before))
        self.log.note_turn(entry.turn)
        return pending

    def finish(self, pending: Pending) -> State:
        entry, after = pending.entry, self.snapshots.take(pending.scope)
        entry.steps = {
            path: step
            for path, step in between(pending.before, after).items()
            if not gitstate.alike(self.vault, path, *step)
        }
        for git in {*entry.heads, *_repositories(after, pending.scope)}:
            entry.heads[git] = [entry.heads.get(git, [""])[0], gitstate.head(git)]
        self.log.end(entry)
        return after


def _repositories(state: State, scope: Scope) -> set[str]:
    if scope.whole:
        return {path for path in state if path.endswith("/.git")}
    return {gitstate.repository(path) for path in scope.paths} - {""}
