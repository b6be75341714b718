"""tidy_files."""

import os
import re
import shutil
from dataclasses import dataclass, replace
from pathlib import Path

from agent_cli import disk
from agent_cli.core.errors import ToolError
from agent_cli.core.events import Answer, Question
from agent_cli.core.text import clip, count, printable, visible
from agent_cli.core.threads import in_thread
from agent_cli.core.tool import Action, Result
from agent_cli.tools.commands import Commands
from agent_cli.tools.rehearsal import Plan, StandIn
from agent_cli.workspace.secrets import mask

_SECONDS = 60
_DELETES = re.compile(r"\b(?:rm|unlink|delete)\b")


@dataclass
class Tidier:
    commands: Commands

    async def tidy_files(self, command: str) -> Action:
        """Move, copy or delete files with mv, cp or rm."""
        if not self.commands.confined:
            return self.commands.run_command(command)  # nothing may run unasked, so there is no plan
        workspace, plan = self.commands.box.workspace, await self._rehearse(command)
        if plan.deletes and not _DELETES.search(command):
            raise ToolError(
                f"That would lose {plan.deletes[0]}: each file needs its own name, in the workspace."
            )
        lines = _lines(plan)
        if not lines:
            raise ToolError("That matches no file. Check the paths and patterns against the files above.")
        sources = [*(old for old, _ in plan.moves + plan.copies), *plan.deletes]
        targets = [new for _, new in plan.moves + plan.copies]
        touched = [
            *(old for old, _ in plan.moves),
            *plan.deletes,
            *targets,
            *plan.new_folders,
            *plan.old_folders,
        ]
        files = tuple(workspace.check_writable(workspace.root / name) for name in touched)
        seen = _versions(workspace.root, [*sources, *targets])

        async def apply(_: Answer) -> Result:
            if _versions(workspace.root, [*sources, *targets]) != seen:
                raise ToolError("The files changed while the user was deciding, so nothing was done.")
            _carry_out(plan, workspace.root)  # not in a thread: Ctrl-C must not leave it half done
            return Result(f"Done: {_summary(plan)}.\n" + clip("\n".join(lines), 1000), summary=_summary(plan))

        return Action(apply, Question(_summary(plan).capitalize(), "\n".join(lines), "plan"), files)

    async def _rehearse(self, command: str) -> Plan:
        box = self.commands.box
        with disk.scratch() as scratch:
            folder = disk.private_dir(scratch / "files")
            stand_in = await in_thread(lambda: StandIn(box.workspace, folder))
            stage = box.around(folder, scratch)
            script = re.sub(rf"{re.escape(str(box.workspace.root))}(?![\w.-])", ".", command)
            (stage.temp / "plan").write_bytes(os.fsencode(script))  # it may be too long for an argument
            commands = replace(self.commands, box=stage)
            done, _ = await commands.execute('. "$TMPDIR/plan"', True, _SECONDS, lambda _: None)
            # A loop's exit code is that of its last round.
            if (
                done.code
                or done.stopped
                or re.search(r"(?m)^(?:mv|cp|rm|mkdir|bash|\S*/bash|\S*/plan): ", done.output)
            ):
                raise ToolError(clip(mask(done.output.strip()), 300) or "The command failed.")
            return await in_thread(stand_in.plan)


def _lines(plan: Plan) -> list[str]:
    filled = {str(parent) for _, new in plan.moves + plan.copies for parent in Path(new).parents}
    lines = [
        *(f"delete {name}" for name in plan.deletes),
        *(f"move {old} → {new}" for old, new in plan.moves),
        *(f"copy {old} → {new}" for old, new in plan.copies),
        *(f"make {name}/" for name in plan.new_folders if name not in filled),
        *(f"delete {name}/" for name in plan.old_folders),
    ]
    return [visible(printable(line)).replace("\n", "\\n") for line in lines]


def _summary(plan: Plan) -> str:
    kinds = {"delete": len(plan.deletes), "move": len(plan.moves), "copy": len(plan.copies)}
    parts = [f"{verb} {count(number, 'file')}" for verb, number in kinds.items() if number]
    return ", ".join(parts) or f"change {count(len(plan.new_folders + plan.old_folders), 'folder')}"


def _versions(root: Path, names: list[str]) -> list[tuple[str, int]]:
    paths = (root / name for name in names)
    return [(os.path.realpath(p.parent), p.lstat().st_ctime_ns if os.path.lexists(p) else 0) for p in paths]


def _carry_out(plan: Plan, root: Path) -> None:
    for name in plan.new_folders:
        (root / name).mkdir(exist_ok=True)
    for old, new in plan.copies:
        shutil.copy2(root / old, root / new)
    for old, new in plan.moves:
        (root / old).rename(root / new)
    for name in plan.deletes:
        (root / name).unlink()
    for name in plan.old_folders:
        if not any((root / name).iterdir()):
            (root / name).rmdir()
