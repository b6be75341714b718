"""Runs a command, and repairs it after an error."""

import re
from contextlib import suppress
from datetime import date

from agent_cli.core.errors import NotDone
from agent_cli.core.events import Change
from agent_cli.core.text import clip
from agent_cli.core.threads import in_thread
from agent_cli.core.turn import Turn
from agent_cli.jobs import examples, material, suite
from agent_cli.jobs.job import LIKELY, Job
from agent_cli.jobs.scene import Scene
from agent_cli.jobs.transform import last_error
from agent_cli.workspace.languages import is_script
from agent_cli.workspace.passages import is_prose
from agent_cli.workspace.redactor import Redactor, names_secret

_SHORT = 900


async def run(turn: Turn, scene: Scene) -> str:
    guessed = [] if scene.folders else [hit.passage.file for hit in scene.hits[:3]]
    meant = scene.named or guessed
    tests = await in_thread(lambda: _test_command(scene, meant or scene.in_folders(scene.files)))
    scripts = [] if tests else [name for name in meant if is_script(name)][:1]
    notes = [] if scene.named else [name for name in scene.spoken() if is_prose(name) and name in guessed]
    given = "\n\n".join(
        [
            await examples.like(scene, "bash"),
            material.listing(scene, 250),
            *(_usage(scene, name) for name in scripts),
            *(material.shown(material.about(scene, name, _SHORT)) for name in notes[:1]),
            *([f"The command that runs the tests: {tests}"] if tests else []),
        ]
    )
    given += f"\n\nToday is {date.today()}." if scripts else ""
    task = f"{turn.request}\nWrite a simple bash command for this."
    async for attempt in turn.attempts(given, task, "bash", tokens=250):
        result = await turn.call("run_command", command=in_workspace(attempt.text))
        # Tests that fail have been run all the same.
        if not result.failed or (result.status == "failed" and attempt.text.strip() == tests):
            # The answer of `agent run` ends up in logs.
            whole = names_secret({"command": attempt.text})
            return turn.tell(Redactor().text(result.text, whole=whole), shown=True)
        if not all(_is_output(scene, change) for change in turn.journal.turn_changes()):
            raise NotDone("The command failed after it had changed files, so it was not tried again.")
        attempt.send_back(last_error(result.text) if "Traceback (" in result.text else clip(result.text, 400))
    raise NotDone(turn.fault)


def in_workspace(command: str) -> str:
    """Models write /path/to/ for the current folder."""
    return re.sub(r"(?<![\w/.])/path/to/(?:your/)?", "", command.strip())


def _test_command(scene: Scene, meant: list[str]) -> str:
    with suppress(NotDone):
        if any(map(suite.is_test, meant[:1])):
            return suite.command(scene.workspace.root, scene.files, scene.named, whole=True)
    return ""


def _usage(scene: Scene, name: str) -> str:
    """A short script shows its arguments only when it is seen whole."""
    script = material.whole(scene, name)
    return material.shown([script]) if len(script.text) <= _SHORT else material.head(scene, name, 8)


def _is_output(scene: Scene, change: Change) -> bool:
    """As `> out.csv` leaves when the command before it fails."""
    path = scene.workspace.path(change.path)
    return (
        change.kind == "created" and path.is_file() and (change.path in scene.new or not path.stat().st_size)
    )


def _fit(scene: Scene) -> float:
    if scene.new and (scene.folders or any(is_script(hit.passage.file) for hit in scene.hits[:1])):
        return LIKELY
    return 1 if scene.named or scene.folders else 0.4  # it is what a model says when it has no idea


JOB = Job(
    "bash",
    "Running a command",
    "run a program or shell command, or print part of a file",
    run,
    ("run_command",),
    _fit,
    changes=True,
    source="files",
    aliases=("ls", "grep", "find", "cat", "du", "wc", "tar", "chmod", "awk", "print", "head", "tail"),
    examples=("start the backup script", "compress the exports"),
)
