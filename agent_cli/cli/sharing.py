"""/export, /copy and /commit."""

import time
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from rich.style import Style
from rich.text import Text

from agent_cli import disk
from agent_cli.cli.app import App
from agent_cli.cli.sessions import export_to
from agent_cli.core.errors import AgentError
from agent_cli.core.events import Done
from agent_cli.core.text import count, label, plain
from agent_cli.core.threads import in_thread
from agent_cli.core.transcript import last_said
from agent_cli.ui import clipboard
from agent_cli.ui.screen import Screen

FORMS = ("md", "html", "json")


@dataclass
class Sharing:
    app: App
    screen: Screen

    async def export(self, name: str) -> None:
        entries = self.app.agent.history.entries  # with any that could not be saved
        if not any(entry.role == "user" for entry in entries):
            raise AgentError("There is nothing to export yet.")
        if (form := name.lstrip(".").lower() or "md") in FORMS:
            folder = disk.private_dir(disk.data_dir() / "exports")
            file = folder / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{self.app.session}.{form}"
        else:
            file = self.app.workspace.root / Path(name.strip("\"'")).expanduser()
        export_to(file, entries, self.app.store.shown(self.app.session))
        self.screen.show(Text.assemble(("Saved ", "green"), (label(str(file)), Style(link=file.as_uri()))))

    async def copy(self, what: str) -> None:
        if what not in ("", "code"):
            raise AgentError("Use /copy or /copy code.")
        if not (text := last_said(self.app.turns(), code=bool(what))):
            raise AgentError(f"There is no {'code block' if what else 'answer'} to copy yet.")
        copied, said = (
            await in_thread(lambda: clipboard.copy(plain(text))),
            count(text.count("\n") + 1, "line"),
        )
        unsure = f"Asked the terminal to copy {said}. If it did not, install wl-clipboard or xclip."
        self.screen.say(f"Copied {said}." if copied else unsure, "dim")

    async def commit(self, wish: str) -> None:
        if not self.app.agent.dispatcher.find("run_command"):
            raise AgentError("That takes run_command, which is off: see /readonly and /tools.")
        ends = (event for turn in self.app.turns() for event in turn.events if isinstance(event, Done))
        created = [path for done in ends for path in done.paths("created")]
        script = partial(self.app.helper.commit, wish, created)
        await self.app.agent.turn(f"Commit the changes. {wish}".strip(), script=script)
