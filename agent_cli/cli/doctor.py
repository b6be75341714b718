"""`agent doctor`: what is wrong, and the fix. It changes nothing."""

import os
import re
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Literal

from agent_cli import config, disk
from agent_cli.backend import install, machine
from agent_cli.backend.address import Address
from agent_cli.backend.connect import backend_for, pick_model
from agent_cli.backend.failures import ServerDown
from agent_cli.backend.ollama import ENCODER, Ollama
from agent_cli.cli.options import Options
from agent_cli.core.errors import AgentError
from agent_cli.core.model import Backend, Model
from agent_cli.core.text import one_line
from agent_cli.store.sessions import Store
from agent_cli.tools import proof, repos, sandbox, seatbelt
from agent_cli.ui.screen import Screen

Finding = tuple[Literal["ok", "warn", "FAIL"], str, str]
_STYLES = {"ok": "", "warn": "yellow", "FAIL": "red"}


async def doctor(options: Options) -> int:
    screen = Screen(sys.stdout)
    settings, untrusted = config.load(options.settings, options.config)
    backend = backend_for(settings)
    try:
        findings = [finding async for finding in _server(backend, settings)]
        usable = not any(level == "FAIL" for level, _, _ in findings)
        findings += [finding async for finding in _sandbox(settings)] + [*_machine()]
        if untrusted:
            advice = f"{untrusted.file} is not trusted yet. `agent chat` shows it and asks."
            findings.append(("warn", "settings", advice))
        for finding in findings:
            _show(screen, *finding)
        if usable and "model" in options.settings:
            from agent_cli.cli.trial import trial

            async for worked, text in trial(settings, backend, await backend.open(settings.model), screen):
                _show(screen, "ok" if worked else "warn", "trial", text)
    finally:
        await backend.close()
    return int(any(level == "FAIL" for level, _, _ in findings))


def _show(screen: Screen, level: str, topic: str, text: str) -> None:
    text, _, commands = text.partition("\n")
    screen.settle()
    screen.say(f"{level:5}{topic:10}{text}", _STYLES[level], 15)
    if commands:  # not wrapped, so that they can be copied
        print(commands, flush=True)


async def _server(backend: Backend, settings: config.Settings) -> AsyncIterator[Finding]:
    address, topic = Address.parse(settings.host), "server"
    try:
        await backend.models()
        yield "ok", topic, f"{address} answers."
        if not address.local:
            plain_text = ", unencrypted. Use https" * (address.scheme == "http")
            yield "warn", "privacy", f"The server is another machine: your text goes there{plain_text}."
        elif listens_everywhere(address.port):
            yield (
                "warn",
                "privacy",
                "The server is open to the network. Restart it with OLLAMA_HOST=127.0.0.1.",
            )
        else:
            yield "ok", "privacy", "The server is on this machine, on loopback."
        topic = "model"
        model = await pick_model(backend, settings.model)
        yield (
            ("ok", topic, f"{model.name}, with tools.")
            if model.tools
            else (
                "warn",
                topic,
                f"{model.name} has no native tools, so it gets them as text. `agent models pull` offers "
                "one that has.",
            )
        )
        small = model.window < 8192
        yield (
            "warn" if small else "ok",
            "window",
            f"{model.window:,} tokens." + " It will fill quickly: raise --context if memory allows." * small,
        )
        if isinstance(backend, Ollama):
            if model.profile.jobs and not await backend.has_encoder():
                fix = f"`agent models pull {ENCODER}` (230 MB) matches them by meaning too."
                yield "warn", "encoder", f"Requests and passages are matched by their words alone. {fix}"
            with suppress(AgentError):  # older servers do not say
                off = (await backend.call("/api/status")).get("cloud", {}).get("disabled")
                yield (
                    ("ok", "cloud", "Off.")
                    if off
                    else (
                        "warn",
                        "cloud",
                        "The server contacts ollama.com. Restart it with OLLAMA_NO_CLOUD=1.",
                    )
                )
            yield await _processor(backend, model)
    except AgentError as error:
        fix = ""
        if isinstance(error, ServerDown) and isinstance(backend, Ollama) and install.can_start(backend):
            fix = (
                " `agent chat` starts it."
                if machine.find_ollama()
                else " Ollama is not installed; `agent chat` offers to."
            )
        yield "FAIL", topic, str(error).partition(" Start it")[0] + fix if fix else str(error)


async def _processor(server: Ollama, model: Model) -> Finding:
    if not await server.loaded(model.name):
        await server.keep_loaded(model)
    loaded = await server.loaded(model.name)
    on_gpu = loaded.get("size_vram", 0) / (loaded.get("size") or 1)
    if 0 < on_gpu < 1:
        return (
            "warn",
            "processor",
            f"{1 - on_gpu:.0%} of the model spills from GPU to CPU, which is slow. "
            "Use a smaller --context or model.",
        )
    return "ok", "processor", "GPU." if on_gpu else "CPU. A GPU would be several times faster."


async def _sandbox(settings: config.Settings) -> AsyncIterator[Finding]:
    if missing := repos.problem():
        yield "warn", "git", missing
    off = "It is switched off, by --no-sandbox or the sandbox setting."
    if problem := sandbox.problem() if settings.sandbox else off:
        yield "warn", "sandbox", f"Commands run unconfined. {problem}"
        return
    tried = await proof.prove(settings)
    distrust = "Do not rely on it: use --read-only, and please report this."
    if tried.broken:
        yield "FAIL", "sandbox", f"A plain command fails in it ({one_line(tried.broken, 200)}). {distrust}"
        return
    if tried.escaped:
        yield "FAIL", "sandbox", f"A command wrote outside its workspace. {distrust}"
    else:
        yield "ok", "sandbox", "Tried: a command cannot write outside its workspace."
    if settings.sandbox_network:
        yield "warn", "sandbox", "Commands have the network, by the sandbox_network setting."
    elif tried.connected:
        yield "FAIL", "sandbox", f"A command connected to a port of this machine. {distrust}"
    else:
        yield "ok", "sandbox", "Tried: a command cannot connect to a port of this machine."
    if tried.git_error:
        yield (
            "FAIL",
            "git",
            f"It fails in the sandbox ({one_line(tried.git_error, 200)}). Answer u to run it unconfined.",
        )
    elif not missing:
        yield "ok", "git", "Tried: it commits in the sandbox."
    if sys.platform == "darwin":
        yield "warn", "sandbox", "The macOS sandbox is untested beyond these checks."


def _machine() -> Iterator[Finding]:
    try:
        if (disk.data_dir() / "sessions.db").exists():
            Store(disk.data_dir()).check()
        yield (
            "ok",
            "data",
            f"Sessions are in {disk.data_dir()}, settings in {disk.config_dir() / 'config.toml'}.",
        )
    except AgentError as error:
        yield "FAIL", "data", str(error)
    if os.geteuid() == 0:
        yield (
            "warn",
            "user",
            "You are root, so an unconfined command can change the whole system. Use an ordinary account.",
        )


def listens_everywhere(port: int) -> bool:
    if sys.platform == "darwin":
        return bool(re.search(rf"\*\.{port}\s.*LISTEN", seatbelt.netstat()))
    tables = "".join(
        file.read_text() for file in map(Path, ("/proc/net/tcp", "/proc/net/tcp6")) if file.exists()
    )
    return bool(re.search(rf": 0+:{port:04X} 0+:0000 0A", tables))
