"""The one place that wires the parts together."""

import os
import shutil
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, suppress
from functools import partial
from pathlib import Path

from agent_cli import disk
from agent_cli.backend.address import Address
from agent_cli.config import Settings
from agent_cli.core import prompts
from agent_cli.core.agent import Agent
from agent_cli.core.dispatch import Dispatcher
from agent_cli.core.errors import AgentError, UsageError
from agent_cli.core.events import Afterwards, Approve, Emit, Notice, Progress
from agent_cli.core.messages import History, Json
from agent_cli.core.model import Backend, Model
from agent_cli.core.tool import Tool
from agent_cli.core.transcript import Seen, Transcript, as_stored, turns
from agent_cli.core.window import Window
from agent_cli.jobs.helper import Helper
from agent_cli.store.folder import SessionFolder, prune_undo
from agent_cli.store.sessions import Saved, Store
from agent_cli.store.undo import Journal
from agent_cli.tools.builtin import builtin_tools
from agent_cli.tools.commands import Commands
from agent_cli.tools.functions import load_functions
from agent_cli.tools.instructions import instructions
from agent_cli.tools.mcp_servers import Server
from agent_cli.tools.passages import Finder
from agent_cli.tools.query import Querier
from agent_cli.tools.reading import Reader
from agent_cli.tools.sandbox import Sandbox
from agent_cli.workspace import content, indexing
from agent_cli.workspace.index import Index
from agent_cli.workspace.meanings import Meanings
from agent_cli.workspace.paths import Workspace

_MAX_INSTRUCTIONS = 8000


def workspace_roots(settings: Settings) -> list[Path]:
    here = Path.cwd()
    if not settings.workspace and Path.home().resolve().is_relative_to(here):
        raise UsageError(
            f"{here} holds all your files. Start in a project's folder, or choose it with "
            f"`--workspace {here}`."
        )
    for root in settings.workspace:
        if not root.is_dir():
            raise UsageError(f"The workspace {root} is not a folder.")
    return list(dict.fromkeys(settings.workspace or [here]))


def workspace_of(settings: Settings) -> Workspace:
    hidden = [folder.resolve() for folder in (disk.config_dir(), disk.data_dir(), disk.cache_dir())]
    return Workspace(workspace_roots(settings), hidden, [*settings.tools, *settings.origins])


class App:
    """Use it with `async with`, then start a session."""

    agent: Agent
    session: str
    journal: Journal

    def __init__(
        self, settings: Settings, store: Store, backend: Backend, model: Model, emit: Emit, approve: Approve
    ) -> None:
        self.settings, self.store, self.backend, self._first_model = settings, store, backend, model
        self._emit, self._approve = Transcript(emit, self._keep_shown), approve
        self._meanings = Meanings(backend.embed)
        self._servers: list[Server] = []
        self._cleanup = AsyncExitStack()
        self._folder: SessionFolder | None = None
        self._window: Window | None = None

    @property
    def model(self) -> Model:
        return self._window.model if self._window else self._first_model

    async def __aenter__(self) -> "App":
        settings = self.settings
        async with AsyncExitStack() as cleanup:
            disk.clear_leftovers()
            self._temp = cleanup.enter_context(disk.scratch())
            cleanup.callback(lambda: self._folder.release() if self._folder else None)
            self.workspace = workspace_of(settings)
            self.commands = Commands(
                Sandbox(self.workspace, settings, disk.private_dir(self._temp / "tmp")), self._emit
            )
            self._reader = Reader(
                self.workspace, lambda: self.agent.window.page(), lambda: self.agent.window.model.vision
            )
            self._querier = Querier(self.workspace, self._reader.page)
            cache = partial(indexing.cache_of, self.workspace.roots)
            self.index = Index(self.workspace, cache if self.store.file and settings.index else None)
            cleanup.callback(self.index.close)
            content.use_stored(self.index.parsed)
            finder = Finder(self.workspace, self.index, self._meanings)
            builtin = builtin_tools(self._reader, self._querier, finder, self.commands)
            self.tools: list[Tool] = []
            for tool in builtin:
                tool.enabled = settings.builtin_tools
            for tool in (*builtin, *(tool for file in settings.tools for tool in load_functions(file))):
                self._add_tool(tool)
            for name, config in settings.mcp_servers.items():
                self._servers.append(Server(name, config, self.workspace.root, self._offer, self._emit))
                cleanup.push_async_callback(self._servers[-1].close)
            self._cleanup = cleanup.pop_all()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._cleanup.aclose()

    def _offer(self, source: str, tools: list[Tool]) -> None:
        off = {tool.name for tool in self.tools if tool.source == source and not tool.enabled}
        self.tools[:] = [tool for tool in self.tools if tool.source != source]
        for tool in tools:
            self._add_tool(tool)
            tool.enabled = tool.name not in off

    def _add_tool(self, tool: Tool) -> None:
        if any(known.name == tool.name for known in self.tools):
            tool.name = f"{tool.source.split()[-1].removesuffix('.py')}_{tool.name}"
        self.tools.append(tool)

    def _keep_shown(self, events: list[Json]) -> None:
        with suppress(AgentError):  # saving the messages has reported the same fault
            turn = sum(entry.role == "user" for entry in self.agent.history.entries)
            self.store.keep_shown(self.session, turn, events)

    def keep_afterwards(self, text: str) -> None:
        for last in self.turns()[-1:]:
            self._keep_shown([*map(as_stored, [*last.events, Afterwards(text)])])

    def turns(self) -> list[Seen]:
        return turns(self.agent.history.entries, self.store.shown(self.session))

    def indexing(self) -> AsyncIterator[Progress]:
        """A server on another machine gets only the passages that a request needs."""
        local = Address.parse(self.settings.host).local
        return indexing.build(self.workspace, self.index, self._meanings if local else None)

    async def servers_ready(self) -> None:
        for server in self._servers:
            await server.settled.wait()

    def start_session(self, saved: Saved | None = None) -> None:
        if saved and self._folder and saved.id == self.session:
            return
        home = disk.data_dir() if self.store.file else self._temp
        session = saved.id if saved else os.urandom(4).hex()
        folder = SessionFolder(home, session)
        free = folder.lock()
        entries = self.store.entries(session) if saved else []
        if not free:
            original, session = folder, os.urandom(4).hex()
            folder = SessionFolder(home, session)
            folder.lock()
            self.store.append(session, self.workspace.root, self.model.name, *entries)
            for turn, events in self.store.shown(saved.id).items() if saved else ():
                self.store.keep_shown(session, turn, events)
            with suppress(FileNotFoundError):
                shutil.copytree(original.aside, folder.aside)
            self._emit(
                Notice(f"That session is open in another terminal, so this is a copy of it: {session}.")
            )
        if self._folder:
            self._folder.release()
        self.session, self._folder = session, folder
        prune_undo(home)
        self.workspace.start_over(folder.aside)
        self.commands.box.temp = disk.private_dir(folder.temp)
        self.journal = Journal(folder, self.workspace, self.settings, self._emit)
        if self.journal.recorder.log.unfinished:
            self._emit(Notice("The last action was cut off. /undo lists what changed and can take it back."))
        history = History(
            entries, lambda entry: self.store.append(session, self.workspace.root, self.model.name, entry)
        )
        history.close_open_calls()
        dispatcher = Dispatcher(self.tools, self._approve, self._emit, self.journal, folder.set_aside)
        window = Window(
            self.backend,
            self.model,
            self.settings.system or prompts.SYSTEM,
            history,
            dispatcher,
            self._emit,
            self.settings.page,
            self.settings.think != "off",
        )
        dispatcher.read_only = self.settings.read_only
        if last := self._window:  # what the user has switched stays so
            window.think, window.reading = last.think, last.reading
            dispatcher.read_only, dispatcher.approve_all = (
                last.dispatcher.read_only,
                last.dispatcher.approve_all,
            )
        window.system += instructions(
            self.workspace.root, min(window.chars(0.2), _MAX_INSTRUCTIONS), self._emit
        )
        self._window = window
        self.helper = Helper(window, self._reader, self._querier, self.index, self._meanings)
        self.agent = Agent(window, self.helper, self.settings.max_steps, self._emit.begin)

    def use(self, model: Model) -> None:
        self.agent.window.model = model
        self.agent.window.scale = 1
        if not model.tools:
            self._emit(Notice(f"{model.name} has no native tool calls, so it gets its tools as text."))
