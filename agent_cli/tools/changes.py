"""Reads a repository's changes without asking. So git may run no program that the repository names."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from agent_cli.core.errors import ToolError
from agent_cli.core.messages import Json
from agent_cli.core.text import count
from agent_cli.core.tool import Action, Result, Tool
from agent_cli.tools import repos
from agent_cli.tools.reading import looking
from agent_cli.workspace.paths import Workspace
from agent_cli.workspace.secrets import mask

UNCOMMITTED, STAGED = "uncommitted work", "staged work"
_PLAIN = ("--no-ext-diff", "--no-textconv", "--no-color", "--no-renames", "--ignore-submodules", "--relative")


def kinds(root: Path) -> dict[str, list[str]]:
    """Git's arguments for each set of changes that can be read."""
    if not repos.git(root, "rev-parse", "--verify", "HEAD"):
        return {STAGED: ["diff", "--cached"]}
    found = {UNCOMMITTED: ["diff", "HEAD"], STAGED: ["diff", "--cached"]}
    others = repos.git(
        root, "for-each-ref", "--format=%(refname:short)", "--no-contains", "HEAD", "refs/heads"
    )
    if base := next((name for name in ("main", "master", "develop") if name in others), ""):
        found = {"branch or pull request": ["diff", "--merge-base", base], **found}
    return found | {"last commit": ["show", "--no-show-signature", "--format="]}


def _differ(root: Path, what: str) -> Callable[..., list[str]]:
    """Runs git on those changes, with any further arguments."""
    filters = repos.git(root, "config", "-z", "--name-only", "--get-regexp", r"^filter\.")
    verb, *arguments = kinds(root).get(what, ["diff", "--cached"])
    options = ("--no-optional-locks", "--literal-pathspecs", "-c", "diff.autoRefreshIndex=false")
    return partial(repos.git, root, *options, verb, *_PLAIN, *arguments, unset=filters)


def _names(diff: Callable[..., list[str]]) -> list[str]:
    return [record.split("\t", 2)[2] for record in diff("--numstat", "-z")]


def names(root: Path, what: str) -> list[str]:
    return _names(_differ(root, what))


def reader(workspace: Workspace) -> Tool:
    def read(what: str) -> Result:
        if not (changed := _names(diff := _differ(workspace.root, what))):
            raise ToolError(f"I found no {what} with changes.")
        readable = workspace.plain_files(changed)[:1000]
        lines = diff("--", *readable) if readable else []
        lines = [line for line in lines if not line.startswith(("diff --git ", "index "))]
        for name in changed[:1000]:
            if name not in readable:
                lines.append(
                    f"{name} changed too."
                    if os.path.lexists(workspace.root / name)
                    else f"{name} was deleted."
                )
        return Result(mask("\n".join(lines)), summary=count(len(changed), "file"))

    async def prepare(arguments: Json) -> Action:
        return looking(lambda: read(arguments["what"]))

    return Tool("read_changes", "", {}, prepare, read_only=True)
