"""Tries the sandbox on this machine, on files and a listener of its own."""

import os
import select
import shlex
import socket
import sys
from dataclasses import dataclass

from agent_cli import disk
from agent_cli.config import Settings
from agent_cli.tools import repos
from agent_cli.tools.commands import Commands
from agent_cli.tools.sandbox import Sandbox
from agent_cli.workspace.paths import Workspace

_CONNECT = "import socket; print('tried', flush=True); socket.create_connection({address}, 3)"
_GIT = (
    "git init -q && git add . && git -c user.name=doctor -c user.email=doctor@localhost commit -qm proof"
    " && git branch -m renamed"
)


@dataclass(frozen=True)
class Proof:
    broken: str
    """What went wrong with a command that should work. If so, the rest proves nothing."""
    escaped: bool
    connected: bool
    git_error: str


async def prove(settings: Settings) -> Proof:
    with (
        disk.scratch() as folder,
        socket.create_server(("127.0.0.1", 0)) as listener,
    ):
        inside, outside, temp = (disk.private_dir(folder / part) for part in ("in", "out", "tmp"))
        # The user's own extra folders could hold this scratch folder, and are meant to be open.
        settings = settings.model_copy(update={"sandbox_write": []})
        commands = Commands(Sandbox(Workspace([inside]), settings, temp), lambda event: None)

        async def run(command: str) -> tuple[int, str]:
            done, _ = await commands.execute(command, True, 30, lambda text: None)
            return done.code, done.output.strip() or done.stopped or f"exit code {done.code}"

        _, wrote = await run(f"echo x > made; echo x > {shlex.quote(str(outside / 'made'))}")
        script = _CONNECT.format(address=listener.getsockname())
        _, dialled = await run(shlex.join([os.path.realpath(sys.executable), "-Ic", script]))
        code, said = (0, "") if repos.problem() else await run(_GIT)
        # What happened is judged from outside, not by what the commands report.
        broken = "" if dialled.startswith("tried") else dialled
        return Proof(
            broken if (inside / "made").exists() else wrote,
            (outside / "made").exists(),
            bool(select.select([listener], [], [], 0)[0]),
            said if code else "",
        )
