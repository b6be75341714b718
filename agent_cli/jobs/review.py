"""Describes the changes in a git repository, from their diff, and commits them."""

import shlex
from collections.abc import Sequence

from agent_cli.core.errors import NotDone
from agent_cli.core.evidence import unsupported
from agent_cli.core.messages import Json
from agent_cli.core.text import clip, fenced, plain, some
from agent_cli.core.threads import in_thread
from agent_cli.core.turn import Refused, Turn
from agent_cli.jobs.job import Job
from agent_cli.jobs.scene import Scene
from agent_cli.tools import changes, repos
from agent_cli.workspace.secrets import is_secret

_FOR_A_SUBJECT = 2500  # characters of the diff
_MESSAGE: Json = {"type": "object", "properties": {"subject": {"type": "string"}}, "required": ["subject"]}


async def review(turn: Turn, scene: Scene) -> str:
    kinds = [*await in_thread(lambda: changes.kinds(scene.workspace.root))]
    odds = await turn.odds(
        f"{turn.request}\nWhich changes is that about: {', '.join(kinds)}?", "About the", kinds
    )
    diff = await _diff(turn, scene, max(odds, key=odds.__getitem__))
    return await turn.answer(fenced(diff, "diff"), "Describe each change above in plain words.")


async def _diff(turn: Turn, scene: Scene, what: str) -> str:
    if (result := await turn.use(changes.reader(scene.workspace), what=what)).failed:
        raise NotDone(result.text.removeprefix("Error: "))
    return result.text


async def commit(turn: Turn, scene: Scene, wish: str, created: Sequence[str]) -> str:
    """What is staged. With nothing staged, the changes to tracked files, and the files in `created`."""
    root = scene.workspace.root
    if not await in_thread(lambda: repos.git(root, "rev-parse", "--git-dir")):
        raise NotDone(repos.problem() or "This is no git repository. `!git init` makes one.")
    staged = await in_thread(lambda: repos.git(root, "diff", "--cached", "--name-only", "-z"))
    changed = [] if staged else await in_thread(lambda: changes.names(root, changes.UNCOMMITTED))
    others = await in_thread(lambda: repos.git(root, "ls-files", "-z", "--others", "--exclude-standard"))
    new = [] if staged else [name for name in others if name in created and not is_secret(name)]
    if not (staged or changed or new):
        raise NotDone("There is nothing to commit." + (f" Stage {some(others)} first." if others else ""))
    diff = (
        await _diff(turn, scene, changes.STAGED if staged else changes.UNCOMMITTED)
        if staged or changed
        else ""
    )
    given = fenced(clip(diff, _FOR_A_SUBJECT), "diff") + "".join(f"\nNew file: {name}" for name in new[:20])
    adding = (
        "" if staged else shlex.join(["git", "--literal-pathspecs", "add", "--", *changed, *new]) + " &&\n"
    )
    while True:
        task = f"Write the subject of a commit message for this: imperative, under 60 characters. {wish}"
        said, _ = await turn.fill(f"{given}\n\n{task}".strip(), _MESSAGE, 600)
        if not (subject := plain(str(said.get("subject") or "")).strip()):
            raise NotDone("The model wrote no message.")
        # It may be about a change that was undone. Forgetting costs the server its cache, so only then.
        if turn.earlier[-1].request and unsupported(subject, f"{given} {wish}"):
            turn.forget()
            continue
        try:
            result = await turn.call(
                "run_command", command=adding + shlex.join(["git", "commit", "-m", subject])
            )
        except Refused as refused:
            if not refused.answer.reason:
                return turn.tell("Not committed.")
            wish += f'\nNot "{subject}". The user says: {refused.answer.reason}'
            continue
        if result.failed:
            raise NotDone("Git did not commit. Its message is above.")
        return turn.tell(f"Committed: {subject}", shown=True)


JOB = Job(
    "describe_diff",
    "Reading the changes",
    "a commit message, PR description or review of their changes",
    review,
    ("read_file",),
    lambda scene: scene.in_git and not scene.piped,
    examples=("draft a commit message",),
)
