"""Slash commands. One table drives dispatch, help and completion."""

import difflib
import json
import os
import re
import time
from collections.abc import Awaitable, Callable
from pathlib import Path

from agent_cli.backend.ollama import ENCODER, same_model
from agent_cli.cli.app import App
from agent_cli.cli.sharing import FORMS, Sharing
from agent_cli.core.errors import AgentError
from agent_cli.core.text import label, one_line
from agent_cli.core.threads import in_thread
from agent_cli.core.undone import Undone
from agent_cli.core.window import estimate
from agent_cli.store import kept
from agent_cli.tools.instructions import templates
from agent_cli.ui.keyboard import Keyboard
from agent_cli.ui.picker import Picker
from agent_cli.ui.question import preview
from agent_cli.ui.replay import replay
from agent_cli.ui.screen import Screen

_KEYS = {
    "@path": "attach a file; any part of its name finds it",
    "!command": "run your own command, unconfined",
    "Alt-Enter": "new line (or end the line with \\)",
    "Ctrl-X Ctrl-E": "write in $EDITOR",
    "Esc, Ctrl-C": "stop the turn",
    "Ctrl-O": "show a step's full output; again for the one before",
}
_THINK = ["on", "off", "hidden"]


class Slash:
    def __init__(self, app: App, screen: Screen, keyboard: Keyboard, warm: Callable[[], None]) -> None:
        self.leaving = False
        self.models: list[str] = []
        self._app, self._screen, self._keyboard, self._warm = app, screen, keyboard, warm
        sharing = Sharing(app, screen)
        self._table: dict[str, tuple[Callable[[str], Awaitable[None]], str, str]] = {
            "help": (self._help, "", "show this list"),
            "tools": (self._tools, "[NAME]", "list the tools, or switch one on or off"),
            "clear": (self._clear, "", "start a new session; this one stays saved"),
            "model": (self._model, "[NAME]", "switch to another model"),
            "think": (self._think, "[MODE]", "thinking: on, off or hidden"),
            "context": (self._context, "", "show what fills the window"),
            "compact": (self._compact, "", "summarise the conversation now"),
            "undo": (self._undo, "[PATH]", "take back the last turn's changes"),
            "redo": (self._redo, "", "bring back what /undo took back"),
            "versions": (self._versions, "[ID FILE]", "list the kept file versions, or save one"),
            "diff": (self._diff, "", "show this session's changes"),
            "retry": (self._retry, "", "ask for the last reply again"),
            "resume": (self._resume, "[ID]", "continue another session"),
            "export": (sharing.export, "[FILE]", "save the conversation as .md, .html or .json"),
            "copy": (sharing.copy, "[code]", "copy the last answer, or its last code block"),
            "commit": (sharing.commit, "[WISH]", "draft a commit message, and ask to commit"),
            "readonly": (self._read_only, "", "switch to read-only, or back"),
            "exit": (self._exit, "", "leave (or Ctrl-D)"),
        }
        self._templates = {
            name: text for name, text in templates(app.workspace.root).items() if name not in self._table
        }
        self.help = {name: entry[2] for name, entry in self._table.items()}
        self.help |= {label(name): label(one_line(text, 40)) for name, text in self._templates.items()}

    def takes(self, name: str, line: str) -> bool:
        """Pasted lines and paths such as /tmp are messages."""
        return name in self._templates or (
            "\n" not in line and (name in self._table or not os.path.exists(f"/{name}"))
        )

    def choices(self, name: str) -> list[str]:
        if name == "resume":
            return [saved.id for saved in self._app.store.recent(self._app.workspace.root, 20)]
        fixed = {"model": self.models, "think": _THINK, "copy": ["code"], "export": [*FORMS]}
        return (fixed | {"tools": [tool.name for tool in self._app.tools]}).get(name, [])

    async def run(self, name: str, argument: str) -> None:
        if name in self._table:
            await self._table[name][0](argument.strip())
        elif template := self._templates.get(name):
            await self._app.agent.turn(_fill(template, argument))
        else:
            close = difflib.get_close_matches(name, self.help, 1)
            raise AgentError(
                f"There is no /{name}. "
                + (f"Did you mean /{close[0]}?" if close else "/help lists the commands.")
            )

    def _rows(self, rows: dict[str, str]) -> None:
        width = max(map(len, rows), default=0)
        self._screen.say(
            "\n".join(f"{left:{width}}  {right}".rstrip() for left, right in rows.items()), hang=width + 2
        )

    async def _help(self, _: str) -> None:
        usage = {name: entry[1] for name, entry in self._table.items()}
        self._rows({f"/{name} {usage.get(name, '')}": text for name, text in self.help.items()} | _KEYS)

    async def _tools(self, argument: str) -> None:
        words = argument.split()
        for name in (word for word in words if word not in ("on", "off")):
            if not (
                chosen := [tool for tool in self._app.tools if name in (tool.name, tool.source.split()[-1])]
            ):
                raise AgentError(f"There is no tool {name}. /tools lists them.")
            enabled = "on" in words or ("off" not in words and not chosen[0].enabled)
            for tool in chosen:
                tool.enabled = enabled
            self._warm()
        scale, rows = self._app.agent.window.scale, {}
        for tool in self._app.tools:
            tokens = round(estimate(json.dumps(tool.spec()["function"])) * scale)
            on = tool in self._app.agent.dispatcher.offered
            state = f"{'on' if on else 'off':3}  {'' if tool.read_only else 'asks':4}"
            rows[tool.name] = f"{state}  {tokens:4} tokens  {tool.source}"
        self._rows(rows)

    async def _clear(self, _: str) -> None:
        self._app.start_session()
        self._screen.say("New session.", "dim")
        self._warm()

    async def _model(self, name: str) -> None:
        if not name:
            self.models = await self._app.backend.models()
            labels = {
                name: f"{name} (in use)" if same_model(name, self._app.model.name) else name
                for name in self.models
                if not same_model(name, ENCODER)
            }
            name = await self._keyboard.pick(Picker("Models", labels, self._screen.console.width))
        if name:
            self._app.use(await self._app.backend.open(name))
            self._screen.say(f"Now using {name}.", "dim")
            self._warm()

    async def _read_only(self, argument: str) -> None:
        dispatcher = self._app.agent.dispatcher
        if argument not in ("", "on", "off"):
            raise AgentError("Use /readonly, /readonly on or /readonly off.")
        dispatcher.read_only = argument == "on" if argument else not dispatcher.read_only
        self._screen.say(
            "Read-only." if dispatcher.read_only else "It can change files again, and asks first.", "dim"
        )
        self._warm()

    async def _think(self, mode: str) -> None:
        mode = mode or ("off" if self._app.agent.window.think else "on")
        if mode not in _THINK:
            raise AgentError("Use /think on, /think off or /think hidden.")
        if mode != "off" and not self._app.model.thinking:
            raise AgentError(f"{self._app.model.name} cannot think before it answers.")
        self._app.agent.window.think = mode != "off"
        self._screen.hide_thinking = mode == "hidden"
        self._screen.say(f"Thinking is {mode}.", "dim")
        self._warm()

    async def _context(self, _: str) -> None:
        window = self._app.agent.window
        parts = self._app.agent.breakdown()
        parts |= {
            "free": max(window.limit - sum(parts.values()), 0),
            "kept for the reply": window.model.window - window.limit,
        }
        self._rows(
            {name: f"{tokens:7,}" for name, tokens in parts.items()}
            | {"window": f"{window.model.window:7,} tokens"}
        )

    async def _compact(self, _: str) -> None:
        if not any(message.role == "assistant" for message in self._app.agent.history.view):
            raise AgentError("There is nothing to summarise yet.")
        await self._app.agent.window.summarise(keep=0)
        self._warm()

    async def _undo(self, path: str) -> None:
        self._app.journal.begin_turn()
        only = [Path(os.path.normpath(self._app.workspace.root / path))] if path else []
        await self._report(await self._app.journal.undo(self._app.agent.dispatcher.approve, only), "undid")

    async def _redo(self, _: str) -> None:
        self._app.journal.begin_turn()
        await self._report(await self._app.journal.redo(self._app.agent.dispatcher.approve), "redid")

    async def _report(self, undone: Undone, did: str) -> None:
        for index, line in enumerate(undone.lines):
            self._screen.say(label(line), "green" if undone.changes and not index else "yellow")
        if undone.changes:
            self._app.keep_afterwards(undone.lines[0])
            await self._app.agent.tell(f"The user {did} your changes. {undone.text}")

    async def _versions(self, argument: str) -> None:
        version, _, name = argument.partition(" ")
        file = self._app.workspace.root / Path(name.strip()).expanduser() if name else None
        lines = await in_thread(lambda: kept.show_or_save(self._app.journal.recorder, version, file))
        self._screen.say("\n".join(map(label, lines)))

    async def _diff(self, _: str) -> None:
        if not preview(self._screen, await self._app.journal.diff(), "diff"):
            self._screen.say("This session has changed no files.", "dim")

    async def _retry(self, _: str) -> None:
        await self._app.agent.turn(None)

    async def _resume(self, session: str) -> None:
        app, store = self._app, self._app.store
        if not session:
            labels = {
                saved.id: f"{time.strftime('%d %b %H:%M', time.localtime(saved.updated))} · {saved.title}"
                for saved in store.recent(app.workspace.root)
                if saved.id != app.session
            }
            if not labels:
                raise AgentError("This workspace has no other sessions.")

            def holding(text: str) -> set[str]:
                return {saved.id for saved, _ in store.search(text, 50)} if len(text) > 2 else set()

            session = await self._keyboard.pick(
                Picker("Sessions", labels, self._screen.console.width, holding)
            )
        if session:
            app.start_session(store.get(session))
            replay(self._screen, app.turns())
            self._warm()

    async def _exit(self, _: str) -> None:
        self.leaving = True


def _fill(template: str, argument: str) -> str:
    values = {"ARGUMENTS": argument} | {str(number): word for number, word in enumerate(argument.split(), 1)}
    text, used = re.subn(r"\$(ARGUMENTS|[1-9]\b)", lambda match: values.get(match[1], ""), template)
    return text if used else f"{text}\n\n{argument}".strip()
