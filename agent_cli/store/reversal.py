"""Decides what taking back some journal entries may do to each path."""

import os
from collections.abc import Collection, Sequence

from agent_cli.store import gitstate
from agent_cli.store.log import Entry
from agent_cli.store.vault import Vault
from agent_cli.store.version import State, Step, Steps, net

CHANGED_SINCE = "it has changed since"
OTHER_HALF = "it may be the new half of a move whose old half is not back"
NOT_CHOSEN = "it was not chosen"


class Reversal:
    def __init__(self, entries: Sequence[Entry], now: State, vault: Vault) -> None:
        self.now, self._vault = now, vault
        self.steps: Steps = {
            path: step
            for path, step in net(entry.steps for entry in entries).items()
            if not gitstate.alike(vault, path, step.old, now.get(path))
        }
        self.left: dict[str, str] = {}
        self.changed_since: set[str] = set()
        self.unsure = {path for e in entries if e.kind == "command" or e.killed for path in e.steps}
        """Someone else may have made these changes."""
        self._find_obstacles(entries)
        for git in {gitstate.repository(path) for path in self.steps} - {""}:
            heads = [entry.heads[git] for entry in entries if git in entry.heads]
            self._treat_as_one(git, (heads[0][0], heads[-1][1]) if heads else ())
        self.leave((), "")

    @property
    def moves(self) -> Steps:
        """From what is there to what is wanted."""
        return {p: Step(self.now.get(p), step.old) for p, step in self.steps.items() if p not in self.left}

    def leave(self, paths: Collection[str], why: str) -> None:
        """And with them, whatever may be all that is left of them in the workspace."""
        more = dict.fromkeys(paths, why)
        while True:
            self.left = more | self.left
            # Half a repository is a broken one.
            gits = {gitstate.repository(path): why for path, why in self.left.items()}
            self.left |= {p: gits[git] for p in self.steps if (git := gitstate.repository(p)) and git in gits}
            if not (more := dict.fromkeys(self._other_halves(), OTHER_HALF)):
                return

    def _find_obstacles(self, entries: Sequence[Entry]) -> None:
        last: Steps = {}
        for entry in entries:
            for path in entry.steps.keys() & last.keys() & self.steps.keys():
                if not gitstate.alike(self._vault, path, last[path].new, entry.steps[path].old):
                    self.changed_since.add(path)  # between two actions
            last |= entry.steps
        for path, (old, new) in self.steps.items():
            current = self.now.get(path)
            closed = new and new.is_folder and not new.copied and current and current.is_folder
            if old and not old.copied:
                self.left[path] = "there is no copy of it"
            elif closed and old and old.is_folder:
                continue  # only its mode goes back
            elif closed or (current and not current.copied):
                self.left[path] = "no copy of it could be kept"
            elif not gitstate.alike(self._vault, path, new, current):
                self.changed_since.add(path)

    def _treat_as_one(self, git: str, heads: tuple[str, ...]) -> None:
        paths = {path for path in self.steps if gitstate.repository(path) == git}
        used_since = bool(heads) and gitstate.head(git) not in heads
        if git in self.steps and not self.steps[git].old:
            there = (os.path.join(folder, name) for folder, _, names in os.walk(git) for name in names)
            used_since = used_since or not paths.issuperset(there)
        else:
            # A later commit may need an object, and a spare one does no harm.
            for path in [p for p in paths if p.startswith(f"{git}/") and "/objects/" in p[len(git) :]]:
                if not self.steps[path].old:
                    del self.steps[path]
                    paths.remove(path)
        if used_since or paths & self.changed_since:
            self.left |= dict.fromkeys(paths, "git has been used since")

    def _other_halves(self) -> list[str]:
        lost = [(path, old, new) for path in self.left for old, new in [self.steps[path]] if old and old.blob]
        arrived = {path: new.blob for path, (_, new) in self.steps.items() if new and not new.is_folder}
        blobs, lost_blobs = set(arrived.values()), {old.blob for _, old, _ in lost if old.copied}
        # Content that went and is nowhere to be seen may be in any new file, as after `gzip`.
        untraced = any(
            not (old.copied and (new or old.blob in blobs or gitstate.repository(path)))
            and (not new or new.size < old.size)
            for path, old, new in lost
        )
        coming_back = {old.blob for path, (old, _) in self.steps.items() if old and path not in self.left}
        return [
            path
            for path, blob in arrived.items()
            if path not in self.left
            and (blob in lost_blobs or (untraced and not self.steps[path].old and blob not in coming_back))
        ]
