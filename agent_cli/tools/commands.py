"""run_command."""

import os
import re
import shutil
import sys
from collections.abc import Callable
from dataclasses import dataclass

from agent_cli.core.errors import ToolError
from agent_cli.core.events import Answer, Emit, Question, ToolOutput
from agent_cli.core.text import plain, some
from agent_cli.core.threads import in_thread
from agent_cli.core.tool import Action, Result
from agent_cli.tools import process, repos, sandbox
from agent_cli.tools.watch import Watch
from agent_cli.workspace.secrets import MASK

_DENIED = re.compile(
    r"(?i)read-only file system|network is unreachable|name resolution|could ?n.t (?:resolve"
    r"|connect)|could not resolve"
    r"|name or service not known|connection refused|failed to connect|EAI_AGAIN|ENOTFOUND"
    r"|operation not permitted|resource busy"
)
_BACKGROUND = re.compile(r"(?<![&>|])&(?![&>])|\b(?:nohup|setsid)\b")


@dataclass
class Commands:
    box: sandbox.Sandbox
    emit: Emit

    @property
    def confined(self) -> bool:
        return self.box.settings.sandbox and not sandbox.problem()

    def run_command(self, command: str) -> Action:
        """Run a shell command."""
        if not command.strip() or "\0" in command:
            raise ToolError("Give the command as one piece of text.")
        if hidden := MASK.search(command):
            raise ToolError(f"{hidden[0]} only stands for a hidden secret. Use edit_file, which keeps it.")
        if command.startswith("apply_patch"):
            raise ToolError("There is no apply_patch here. Use edit_file.")

        obstacle = self.box.obstacle(command) if self.confined else ""
        refusal = f"{obstacle}, or answer u to run it unconfined."

        async def apply(answer: Answer) -> Result:
            confined = self.confined and answer.choice != "unconfined"
            if confined and obstacle:
                raise ToolError(refusal)
            return await self.run(command, confined=confined, timeout=self.box.settings.command_timeout)

        title = "Run in the sandbox" if self.confined else "Run unconfined"
        warnings = (f"The sandbox will refuse this. {refusal}",) if obstacle else self._warnings(command)
        return Action(apply, Question(title, command, "command", warnings, f"run {command}", self.confined))

    def _warnings(self, command: str) -> tuple[str, ...]:
        if not self.confined:
            return ("No sandbox: it has all your rights. `agent doctor` says why.",)
        warnings = [f"It can also write the repository {store}." for store in self.box.stores_opened(command)]
        if "/tmp" in command and sys.platform != "darwin":
            warnings.append(f"Its /tmp is really {self.box.temp}.")
        return tuple(warnings)

    async def run(self, command: str, *, confined: bool, timeout: float | None) -> Result:
        done, notes = await self.execute(command, confined, timeout, lambda text: self.emit(ToolOutput(text)))
        failed = bool(done.code or done.stopped or notes)
        if done.stopped:
            notes.append(f"Stopped, because {done.stopped}.")
        elif done.code:
            notes.append(f"Exit code {done.code}.")
        if confined and "could not write config file" in done.output:
            notes.append("Git's settings are protected. Answering u runs it unconfined.")
        elif confined and done.code and (_DENIED.search(done.output) or self._names_unseen_file(done.output)):
            notes.append(
                "The sandbox may be the cause: it has no network and writes only to the workspace. "
                "Answering u runs it unconfined."
            )
        if done.left_running:
            notes.append("A background process is still running.")
        elif _BACKGROUND.search(command):
            notes.append("Any background process that was still running has been stopped.")
        output = plain(done.output.replace("\r\n", "\n").replace("\r", "\n")).rstrip()
        text = "\n".join([output, *(f"[{note}]" for note in notes)]).lstrip("\n")
        return Result(
            text or "[Done, with no output.]", "failed" if failed else "ok", summary=" ".join(notes)
        )

    async def execute(
        self, command: str, confined: bool, timeout: float | None, show: Callable[[str], None]
    ) -> tuple[process.Finished, list[str]]:
        workspace = self.box.workspace
        argv = [shutil.which("bash") or "/bin/sh", "-c", command]
        if not confined:
            return await process.run(argv, workspace.root, os.environ, timeout, show), []
        outers = await in_thread(lambda: list(repos.around(workspace.roots)))
        watch = await in_thread(lambda: Watch(workspace.roots, [outer.store for outer in outers]))
        argv, env = await in_thread(
            lambda: self.box.wrap(argv, self.box.access(command, outers, watch.repositories))
        )
        try:
            done = await process.run(argv, workspace.root, env, timeout, show)
        finally:
            disarmed = some([workspace.name(path) for path in watch.disarm(command)])
        return done, [
            f"The sandbox disabled {disarmed}, and put back what was there: only the user may change these."
        ] if disarmed else []

    def _names_unseen_file(self, output: str) -> bool:
        lines = (line for line in output[-2000:].splitlines() if "No such file" in line)
        return any(
            os.path.exists(path) for line in lines for path in re.findall(r"(?<![\w.])/[\w./-]+", line)[-1:]
        )
