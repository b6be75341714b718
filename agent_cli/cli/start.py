"""From options to a running App: settings, server, model and session."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from agent_cli import config
from agent_cli.backend import install
from agent_cli.backend.address import Address
from agent_cli.backend.connect import backend_for, pick_model
from agent_cli.backend.failures import NoSuchModel, ServerDown
from agent_cli.backend.ollama import Ollama
from agent_cli.cli.app import App, workspace_roots
from agent_cli.cli.options import Options
from agent_cli.config import Settings
from agent_cli.core.events import Approve, Emit, Notice
from agent_cli.core.model import Backend, Model
from agent_cli.store.sessions import Saved, Store

SetUp = Callable[[Ollama], Awaitable[None]]


def trusted_settings(options: Options, emit: Emit) -> Settings:
    settings, untrusted = config.load(options.settings, options.config)
    if untrusted:
        emit(
            Notice(
                f"{untrusted.file} is not trusted, so its host, tools and rights are ignored. "
                "`agent chat` asks about it."
            )
        )
    return settings


@asynccontextmanager
async def connected(
    settings: Settings, emit: Emit, last_used: str = "", set_up: SetUp | None = None
) -> AsyncIterator[tuple[Backend, Model]]:
    """Starts an installed server by itself. Anything that needs a download is left to `set_up`."""
    backend = backend_for(settings)
    try:
        if not (address := Address.parse(settings.host)).local:
            emit(Notice(f"The server is another machine: your messages and files go to {address}."))
        try:
            model = await pick_model(backend, settings.model, last_used)
        except (ServerDown, NoSuchModel):
            if not isinstance(backend, Ollama):
                raise
            await (set_up(backend) if set_up else install.ensure_running(backend, None, emit))
            model = await pick_model(backend, settings.model, last_used)
        yield backend, model
    finally:
        await backend.close()


def _wanted_session(options: Options, settings: Settings, store: Store, emit: Emit) -> Saved | None:
    root = workspace_roots(settings)[0]
    saved = store.get(options.session) if options.session else None
    if options.resume and not saved:
        saved = next(iter(store.recent(root, 1)), None)
    if options.resume and not saved:
        emit(Notice("There is no earlier session in this workspace, so this is a new one."))
    elif saved and saved.workspace != str(root):
        emit(Notice(f"That session began in {saved.workspace}. The workspace is now {root}."))
    return saved


@asynccontextmanager
async def running(
    options: Options,
    settings: Settings,
    store: Store,
    emit: Emit,
    approve: Approve,
    set_up: SetUp | None = None,
) -> AsyncIterator[App]:
    saved = _wanted_session(options, settings, store, emit)
    latest = saved or next(iter(store.recent(limit=1)), None)
    async with (
        connected(settings, emit, latest.model if latest else "", set_up) as (backend, model),
        App(settings, store, backend, model, emit, approve) as app,
    ):
        app.start_session(saved)
        app.use(model)
        yield app
