"""The chat: read a line, act on it, and keep the model warm in between."""

import asyncio
import re
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from functools import partial
from pathlib import Path

from rich.text import Text

from agent_cli import __version__, config, disk
from agent_cli.backend.ollama import KEEP_ALIVE_SECONDS, Ollama
from agent_cli.cli.along import ReadingAlong
from agent_cli.cli.options import Options
from agent_cli.cli.slash import Slash
from agent_cli.cli.start import running
from agent_cli.core.errors import AgentError
from agent_cli.core.events import Progress, Question, Waiting
from agent_cli.core.pace import in_words
from agent_cli.core.text import label
from agent_cli.store.sessions import Store
from agent_cli.store.speeds import remembered
from agent_cli.ui import question
from agent_cli.ui.completion import Completions
from agent_cli.ui.keyboard import Interrupted, Keyboard
from agent_cli.ui.replay import replay, show_request
from agent_cli.ui.screen import Screen
from agent_cli.workspace.indexing import Background

_SERVER_WAIT = 5  # seconds after launch that input waits for MCP servers


class Repl:
    def __init__(self, options: Options, keyboard: Keyboard) -> None:
        self._options, self.keyboard, self.screen = options, keyboard, Screen(sys.stdout)
        self.screen.above, self.screen.typed, self.screen.steps.folds = keyboard.above, keyboard.typed, True
        keyboard.changed, keyboard.unfold = self.screen.refresh, self.screen.steps.unfold
        self._first: asyncio.Task[str] | None = None
        self._cold = asyncio.Event()
        self._busy = False

    async def run(self, first: asyncio.Task[str]) -> None:
        """`first` is the prompt that has been open since launch."""
        self._first = first
        with closing(Store(None if self._options.no_save else disk.data_dir())) as store:
            self.keyboard.recall(store.inputs())
            await self._run(store)

    async def _run(self, store: Store) -> None:
        options, settings = self._options, await self._settings()
        approve = partial(question.ask, self.screen, self._reply)
        async with running(options, settings, store, self.screen, approve, self._set_up) as self.app:
            self._servers_due = asyncio.get_running_loop().time() + _SERVER_WAIT
            self.slash = Slash(self.app, self.screen, self.keyboard, self._cold.set)
            self.keyboard.bell = settings.bell
            self.app.agent.dispatcher.approve_all = partial(question.ask_all, self.screen, self._reply)
            self.screen.hide_thinking = settings.think == "hidden"
            self.keyboard.status = self._status
            self.keyboard.completer = Completions(self.app.workspace, self.slash.help, self.slash.choices)
            traits = ["nothing is saved"] if options.no_save else []
            self.screen.show(
                Text.assemble(
                    (f"agent {__version__}", "bold"), (" · ".join(["", *traits, "/help for commands"]), "dim")
                )
            )
            replay(self.screen, self.app.turns())
            self._background = Background(self._indexing, self.keyboard.redraw)
            warming = asyncio.create_task(self._keep_warm())
            try:
                with remembered(self.app.agent.window.reading.speeds, keep=not options.no_save):
                    await self._converse()
            finally:
                warming.cancel()
                await asyncio.gather(warming, return_exceptions=True)
                self._background.stop()

    async def _indexing(self) -> AsyncIterator[Progress]:
        if self.app.settings.index and self.app.agent.dispatcher.find("find_passages"):
            async for progress in self.app.indexing():
                yield progress

    async def _converse(self) -> None:
        along = ReadingAlong(self.app, self._background)
        self.keyboard.drafted = along.typed
        while not self.slash.leaving:
            reading, self._first = self._first or self.keyboard.read(), None
            try:
                async with along.while_typing():
                    line = (await reading).strip("\n").rstrip()
            except EOFError:
                return
            except Interrupted:
                self.screen.say("Ctrl-D or /exit leaves.", "dim")
                continue
            if line:
                self._busy, before = True, len(self.app.agent.history.entries)
                show_request(self.screen, line)
                with self._background.paused():
                    await self.keyboard.during(self._handle(line))
                self._busy = False
                self.screen.settle()
                self.screen.say("")
                # A job's requests do not hold this turn's answer yet.
                if len(self.app.agent.history.entries) != before and self.app.helper.system():
                    self._cold.set()

    async def _handle(self, line: str) -> None:
        if len(line) < 10_000:
            with suppress(AgentError):  # saving the message itself reports the same fault
                self.app.store.remember_input(self.app.session, line)
        try:
            await self._wait_for_servers()
            if command := self._command(line):
                await self.slash.run(command[1], command[2] or "")
            elif line.startswith("!") and "\n" not in line:
                await self._shell(line[1:].strip())
            else:
                await self.app.agent.turn(line)
        except (AgentError, OSError) as error:
            self.screen.settle()
            self.screen.say(str(error), "red")
        except Exception as error:
            self.screen.settle()
            self.screen.say(
                f"Unexpected {type(error).__name__}: {error}. This is a bug; the conversation is kept.", "red"
            )

    def _command(self, line: str) -> re.Match[str] | None:
        command = re.fullmatch(r"/([\w-]+)(?:\s+(.*))?", line, re.DOTALL)
        return command if command and self.slash.takes(command[1], line) else None

    async def _reply(self, offer: str) -> str:
        """To a question. A slash command there is a no, and runs once the turn is over."""
        if self._command(line := (await self.keyboard.ask(offer)).strip()):
            self.keyboard.queue(line)
            return ""
        return line

    async def _shell(self, command: str) -> None:
        self.screen(Waiting("running"))
        result = await self.app.commands.run(command, confined=False, timeout=None)
        self.screen.settle()
        if result.failed:
            self.screen.say(result.summary, "red")
        output = self.app.agent.dispatcher.shorten(result.text, self.app.agent.window.page())
        await self.app.agent.tell(f"The user ran `{command}`:\n{output}")

    async def _wait_for_servers(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout_at(self._servers_due):
                await self.app.servers_ready()

    async def _keep_warm(self) -> None:
        """A request never cancels this: that would abort the model's loading too."""
        await self._wait_for_servers()
        pause = 0.05  # lets a message that was typed at once go first
        while True:
            await asyncio.sleep(pause)
            self._cold.clear()
            with suppress(AgentError, OSError), self._background.paused():
                self.slash.models = await self.app.backend.models()
                if not self._busy:  # else the real request does the same reading
                    await self.app.agent.warm()
            while not self._cold.is_set():
                try:
                    await asyncio.wait_for(self._cold.wait(), KEEP_ALIVE_SECONDS / 2)
                except TimeoutError:
                    with suppress(AgentError):
                        await self.app.backend.keep_loaded(self.app.model)
            pause = 1  # one change of settings is often followed by another

    def _status(self) -> str:
        window, used = self.app.agent.window, sum(self.app.agent.breakdown().values())
        parts = [
            label(window.model.name),
            "",
            f"{used / window.model.window:.0%} of {window.model.window // 1024}k",
        ]
        if self.screen.speed:
            parts.append(f"{self.screen.speed:.1f} tokens/s")
        if window.dispatcher.read_only:
            parts[0] += " · read-only"
        if self._background.progress:
            return " · ".join([parts[0], in_words(self._background.progress)])
        root = self.app.workspace.root
        folder = label(
            f"~/{root.relative_to(Path.home())}" if root.is_relative_to(Path.home()) else str(root)
        )
        room = max(self.screen.console.width - len(" · ".join(parts)) - 1, 8)
        parts[1] = folder if len(folder) <= room else "…" + folder[1 - room :]
        return " · ".join(parts)

    @asynccontextmanager
    async def _prompt_aside(self) -> AsyncIterator[None]:
        if self._first and self._first.cancel():
            await asyncio.gather(self._first, return_exceptions=True)
            self._first = None
        with self.keyboard.released():
            yield

    async def _settings(self) -> config.Settings:
        options = self._options
        settings, untrusted = config.load(options.settings, options.config)
        if untrusted:
            title = f"Trust {untrusted.file}? It can run code, widen the sandbox or send your text elsewhere."
            async with self._prompt_aside():
                if await question.ask(self.screen, question.read_line, Question(title, untrusted.text)):
                    untrusted.trust()
                    return config.load(options.settings, options.config)[0]
        return settings

    async def _set_up(self, server: Ollama) -> None:
        from agent_cli.cli.models import set_up

        async with self._prompt_aside():
            await set_up(server, self.screen)
