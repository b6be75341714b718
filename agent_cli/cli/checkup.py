"""The checks of `agent doctor`. Each finding names its fix, and none changes anything."""

import os
import re
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Literal

from agent_cli import disk
from agent_cli.backend import install, machine
from agent_cli.backend.address import Address
from agent_cli.backend.connect import pick_model
from agent_cli.backend.failures import ServerDown
from agent_cli.backend.ollama import ENCODER, Ollama
from agent_cli.config import Settings
from agent_cli.core.errors import AgentError
from agent_cli.core.model import Backend, Model
from agent_cli.core.text import one_line
from agent_cli.store.sessions import Store
from agent_cli.tools import proof, repos, sandbox, seatbelt

Finding = tuple[Literal["ok", "warn", "FAIL"], str, str]
"""A level, a topic and a text."""
_SMALL_WINDOW = 8192
_DISTRUST = "Do not rely on it: use --read-only, and please report this."


async def server(backend: Backend, settings: Settings) -> AsyncIterator[Finding]:
    address, topic = Address.parse(settings.host), "server"
    try:
        await backend.models()
        yield "ok", topic, f"{address} answers."
        yield _privacy(address)
        topic = "model"
        model = await pick_model(backend, settings.model)
        yield _tools(model)
        yield _window(model)
        if isinstance(backend, Ollama):
            async for finding in _ollama(backend, model):
                yield finding
    except AgentError as error:
        yield "FAIL", topic, _with_fix(error, backend)


def _with_fix(error: AgentError, backend: Backend) -> str:
    if not (isinstance(error, ServerDown) and isinstance(backend, Ollama) and install.can_start(backend)):
        return str(error)
    cause = str(error).partition(" Start it")[0]
    if machine.find_ollama():
        return f"{cause} `agent chat` starts it."
    return f"{cause} Ollama is not installed; `agent chat` offers to."


def _privacy(address: Address) -> Finding:
    if not address.local:
        unencrypted = ", unencrypted. Use https" if address.scheme == "http" else ""
        return "warn", "privacy", f"The server is another machine: your text goes there{unencrypted}."
    if _listens_everywhere(address.port):
        return "warn", "privacy", "The server is open to the network. Restart it with OLLAMA_HOST=127.0.0.1."
    return "ok", "privacy", "The server is on this machine, on loopback."


def _listens_everywhere(port: int) -> bool:
    if sys.platform == "darwin":
        return bool(re.search(rf"\*\.{port}\s.*LISTEN", seatbelt.netstat()))
    files = map(Path, ("/proc/net/tcp", "/proc/net/tcp6"))
    tables = "".join(file.read_text() for file in files if file.exists())
    return bool(re.search(rf": 0+:{port:04X} 0+:0000 0A", tables))


def _tools(model: Model) -> Finding:
    if model.tools:
        return "ok", "model", f"{model.name}, with tools."
    fix = "`agent models pull` offers one that has."
    return "warn", "model", f"{model.name} has no native tools, so it gets them as text. {fix}"


def _window(model: Model) -> Finding:
    size = f"{model.window:,} tokens."
    if model.window < _SMALL_WINDOW:
        return "warn", "window", f"{size} It will fill quickly: raise --context if memory allows."
    return "ok", "window", size


async def _ollama(backend: Ollama, model: Model) -> AsyncIterator[Finding]:
    if model.profile.jobs and not await backend.has_encoder():
        fix = f"`agent models pull {ENCODER}` (230 MB) matches them by meaning too."
        yield "warn", "encoder", f"Requests and passages are matched by their words alone. {fix}"
    with suppress(AgentError):  # older servers do not say
        if (await backend.call("/api/status")).get("cloud", {}).get("disabled"):
            yield "ok", "cloud", "Off."
        else:
            yield "warn", "cloud", "The server contacts ollama.com. Restart it with OLLAMA_NO_CLOUD=1."
    if not await backend.loaded(model.name):
        await backend.keep_loaded(model)
    loaded = await backend.loaded(model.name)
    on_gpu = loaded.get("size_vram", 0) / (loaded.get("size") or 1)
    if 0 < on_gpu < 1:
        spill = f"{1 - on_gpu:.0%} of the model spills from GPU to CPU, which is slow."
        yield "warn", "processor", f"{spill} Use a smaller --context or model."
    else:
        yield "ok", "processor", "GPU." if on_gpu else "CPU. A GPU would be several times faster."


async def confinement(settings: Settings) -> AsyncIterator[Finding]:
    if missing := repos.problem():
        yield "warn", "git", missing
    off = "It is switched off, by --no-sandbox or the sandbox setting."
    if problem := sandbox.problem() if settings.sandbox else off:
        yield "warn", "sandbox", f"Commands run unconfined. {problem}"
        return
    tried = await proof.prove(settings)
    if tried.broken:
        yield "FAIL", "sandbox", f"A plain command fails in it ({one_line(tried.broken, 200)}). {_DISTRUST}"
        return
    if tried.escaped:
        yield "FAIL", "sandbox", f"A command wrote outside its workspace. {_DISTRUST}"
    else:
        yield "ok", "sandbox", "Tried: a command cannot write outside its workspace."
    if settings.sandbox_network:
        yield "warn", "sandbox", "Commands have the network, by the sandbox_network setting."
    elif tried.connected:
        yield "FAIL", "sandbox", f"A command connected to a port of this machine. {_DISTRUST}"
    else:
        yield "ok", "sandbox", "Tried: a command cannot connect to a port of this machine."
    if error := one_line(tried.git_error, 200):
        yield "FAIL", "git", f"It fails in the sandbox ({error}). Answer u to run it unconfined."
    elif not missing:
        yield "ok", "git", "Tried: it commits in the sandbox."
    if sys.platform == "darwin":
        yield "warn", "sandbox", "The macOS sandbox is untested beyond these checks."


def account() -> Iterator[Finding]:
    data, settings = disk.data_dir(), disk.config_dir() / "config.toml"
    try:
        if (data / "sessions.db").exists():
            Store(data).check()
        yield "ok", "data", f"Sessions are in {data}, settings in {settings}."
    except AgentError as error:
        yield "FAIL", "data", str(error)
    if os.geteuid() == 0:
        risk = "You are root, so an unconfined command can change the whole system."
        yield "warn", "user", f"{risk} Use an ordinary account."
