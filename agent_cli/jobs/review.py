"""Describes the changes in a git repository, from their diff."""

import shlex
from pathlib import Path

from agent_cli.core.errors import NotDone
from agent_cli.core.text import fenced
from agent_cli.core.threads import in_thread
from agent_cli.core.turn import Turn
from agent_cli.jobs.job import Job
from agent_cli.jobs.scene import Scene
from agent_cli.tools.repos import git


async def review(turn: Turn, scene: Scene) -> str:
    commands = await in_thread(lambda: _commands(scene.workspace.root))
    if not commands:
        raise NotDone("There are no commits here to compare with.")
    prompt = f"{turn.request}\nWhich changes is that about: {', '.join(commands)}?"
    odds = await turn.odds(prompt, "About the", [*commands])
    result = await turn.call("run_command", command=commands[max(odds, key=odds.__getitem__)])
    if result.failed:
        raise NotDone(result.text)
    return await turn.answer(fenced(result.text, "diff"), "Describe each change above in plain words.")


def _commands(root: Path) -> dict[str, str]:
    if not git(root, "rev-parse", "--verify", "HEAD"):
        return {}
    commands = {"uncommitted work": "git diff HEAD", "staged work": "git diff --cached"}
    others = git(root, "for-each-ref", "--format=%(refname:short)", "--no-contains", "HEAD", "refs/heads")
    if base := next((name for name in ("main", "master", "develop") if name in others), ""):
        commands = {"branch or pull request": f"git diff --merge-base {shlex.quote(base)}", **commands}
    return commands | {"last commit": "git show"}


JOB = Job(
    "describe_diff",
    "Reading the changes",
    "a commit message, PR description or review of their changes",
    review,
    ("run_command",),
    lambda scene: scene.in_git and not scene.piped,
    examples=("draft a commit message",),
)
