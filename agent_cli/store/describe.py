"""The journal's records, put into words."""

import os
import stat
from collections.abc import Callable, Iterable

from agent_cli.core.decoding import decode
from agent_cli.core.events import Change
from agent_cli.core.text import diff
from agent_cli.store import gitstate
from agent_cli.store.scan import UNKNOWN
from agent_cli.store.vault import Vault
from agent_cli.store.version import State, Step, Steps, Version

_MAX_DIFF = 10_000_000
_MANY = 20
Name = Callable[[str], str]


def changes(steps: Steps, name: Name) -> list[Change]:
    """A repository counts as one thing, and a folder only if nothing in it is listed."""
    parents = {os.path.dirname(path) for path in steps}
    found: dict[str, Change] = {}
    for path, (old, new) in sorted(steps.items()):
        git = gitstate.repository(path)
        shown = f"{name(git)}/" if git and git != path else label(path, Step(old, new), name)
        if git and git != path:
            found.setdefault(shown, Change(shown, "changed"))
        elif git or path not in parents or not shown.endswith("/"):
            found[shown] = Change(shown, "created" if not old else "deleted" if not new else "changed")
    return list(found.values())


def label(path: str, versions: Iterable[Version | None], name: Name) -> str:
    if all(version.is_folder for version in versions if version):
        return f"{name(path)}/"
    return name(path)


def uncovered(state: State) -> list[str]:
    """Pipes, sockets and devices hold no data."""
    return [
        path
        for path, version in state.items()
        if not version.copied and stat.S_IFMT(version.mode) in (stat.S_IFREG, stat.S_IFLNK, stat.S_IFDIR)
    ]


def gaps(state: State, missed: list[str], name: Name) -> list[str]:
    """Names all that is missed. Among many, a folder stands for its files if none is covered."""
    folders = {path for path in missed if state[path].is_folder}
    reasons: dict[str, set[str]] = {}
    for path in folders:
        unread = state[path].size == UNKNOWN or not os.access(path, os.R_OK | os.X_OK)
        why = "unreadable, or too many files" if unread else "can be rebuilt"
        reasons.setdefault(why, set()).add(f"{name(path)}/")
    if files := set(missed) - folders:
        mixed = {os.path.dirname(path) for path in state.keys() - files}
        for path in files:
            why = "no room on the disk or within undo_limit_gb, or copying failed"
            folder = os.path.dirname(path)
            shown = f"{name(folder)}/" if len(files) > _MANY and folder not in mixed else name(path)
            reasons.setdefault(why if os.access(path, os.R_OK) else "unreadable", set()).add(shown)
    return [
        f"Undo does not cover {', '.join(sorted(names))} ({why})" for why, names in sorted(reasons.items())
    ]


def diffs(steps: Steps, vault: Vault, name: Name) -> str:
    parts = []
    for path, step in steps.items():
        versions = [version for version in step if version and version.blob]
        if not versions or gitstate.repository(path):
            continue
        if not all(version.copied for version in versions):
            body = "(no copy to compare)\n"
        elif any(version.size > _MAX_DIFF for version in versions):
            body = "(too large to compare)\n"
        else:
            old, new = (decode(vault.path(v.blob).read_bytes()).text if v and v.blob else "" for v in step)
            body = "(binary)\n" if "\0" in old + new else diff(old, new).replace("\r\n", "\n")
        parts.append(f"=== {name(path)}\n{body}")
    return "".join(parts)
