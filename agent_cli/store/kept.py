"""Every version that a session's journal keeps, to list and to copy out."""

import os
import time
from pathlib import Path

from agent_cli import disk
from agent_cli.core.errors import AgentError
from agent_cli.core.text import size
from agent_cli.store.recorder import Recorder
from agent_cli.store.restore import write_version
from agent_cli.store.version import Version

_ID = 12


def show_or_save(recorder: Recorder, wanted: str, file: Path | None, *, recover: bool = True) -> list[str]:
    """The lines for the user."""
    if wanted and not file:
        raise AgentError("After the version's id, give the name of a new file to save it as.")
    with recorder.opened(recover=recover):
        if not file:
            return _listing(recorder) or ["This session keeps no file versions."]
        _copy_out(recorder, wanted, file)
        return [f"Saved {file}"]


def _versions(recorder: Recorder) -> dict[tuple[str, str], tuple[Version, str]]:
    found: dict[tuple[str, str], tuple[Version, str]] = {}
    for entry in recorder.log.entries:
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(entry.time))
        for path, step in entry.steps.items():
            for side, version in zip(("before", "after"), step, strict=True):
                if version and version.blob and version.copied:
                    found.setdefault((path, version.blob), (version, f"{when}  {side + ' ' + entry.kind:14}"))
    return found


def _listing(recorder: Recorder) -> list[str]:
    rows = sorted(_versions(recorder).items(), key=lambda row: row[0][0])
    return [f"{blob[:_ID]}  {when}  {size(v.size):>9}  {path}" for (path, blob), (v, when) in rows]


def _copy_out(recorder: Recorder, wanted: str, file: Path) -> None:
    fitting = {blob: v for (_, blob), (v, _) in _versions(recorder).items() if blob.startswith(wanted)}
    if len(fitting) != 1:
        raise AgentError(f"{wanted!r} is not the id of one kept version. Take it from the list of versions.")
    if os.path.lexists(file):
        raise AgentError(f"{file} exists. Give another name.")
    try:
        with disk.replacing(file) as draft:
            write_version(draft, fitting.popitem()[1], recorder.vault)
    except OSError as error:
        raise AgentError(f"Cannot write {file}: {error.strerror or error}.") from error
