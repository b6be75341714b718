"""A path's state at one moment, and the difference between two moments."""

import stat
from collections.abc import Iterable
from typing import NamedTuple

NO_COPY = "?"


class Version(NamedTuple):
    mode: int
    blob: str = ""
    """The hash of its content. Empty for a folder whose entries have versions of their own."""
    size: int = 0
    mtime: int = 0
    """For a folder without a copy, a checksum that changes when anything in it does."""

    @property
    def copied(self) -> bool:
        return self.blob != NO_COPY

    @property
    def is_folder(self) -> bool:
        return stat.S_ISDIR(self.mode)


class Step(NamedTuple):
    old: Version | None
    new: Version | None


State = dict[str, Version]
Steps = dict[str, Step]


def same(a: Version | None, b: Version | None) -> bool:
    if a is None or b is None:
        return a is b
    if a.copied and b.copied:
        return (a.mode, a.blob) == (b.mode, b.blob)
    return (a.mode, a.size, a.mtime) == (b.mode, b.size, b.mtime)


def between(before: State, after: State) -> Steps:
    differing = [path for path, version in after.items() if before.get(path) != version]
    steps = {
        path: Step(before.get(path), after.get(path))
        for path in sorted([*differing, *(before.keys() - after.keys())])
    }
    # What turns up in a folder that was not entered before may have been there all along.
    unseen = tuple(f"{path}/" for path, (old, _) in steps.items() if old and old.is_folder and not old.copied)
    return {path: step for path, step in steps.items() if not same(*step) and not path.startswith(unseen)}


def net(actions: Iterable[Steps]) -> Steps:
    """Each path's first and last version, where they differ."""
    total: Steps = {}
    for steps in actions:
        for path, step in steps.items():
            total[path] = Step(total.get(path, step).old, step.new)
    return {path: step for path, step in total.items() if not same(*step)}
