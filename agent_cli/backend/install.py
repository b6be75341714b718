"""Gets a local Ollama running, installing it first if the user agrees."""

import asyncio
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from agent_cli import disk
from agent_cli.backend.failures import ServerDown
from agent_cli.backend.machine import fastest_variables, find_ollama
from agent_cli.backend.ollama import Ollama
from agent_cli.core.errors import AgentError
from agent_cli.core.events import Approve, Emit, Notice, Question

_INSTALLER = "https://ollama.com/install.sh"


async def run_visibly(*argv: str) -> None:
    """The program keeps the terminal, for its progress bars and for sudo."""
    process = await asyncio.create_subprocess_exec(*argv, stdout=sys.stderr)
    try:
        if await process.wait():
            raise AgentError(f"{Path(argv[0]).name} failed. Its own message is above.")
    finally:
        with suppress(ProcessLookupError):
            process.terminate()


def _packaged() -> list[tuple[str, list[str]]]:
    ways = [("Homebrew (about 50 MB)", ["brew", "install", "ollama"])] if shutil.which("brew") else []
    if conda := next(filter(shutil.which, ("micromamba", "mamba", "conda")), None):
        package, size = (
            ("ollama", "up to 1.5 GB") if shutil.which("nvidia-smi") else ("ollama=*=cpu*", "about 30 MB")
        )
        command = [
            conda,
            "create",
            "-qy",
            "-p",
            str(disk.data_dir() / "ollama"),
            "--override-channels",
            "-c",
            "conda-forge",
            package,
        ]
        ways.append((f"{conda} ({size})", command))
    return ways


async def install(approve: Approve) -> None:
    disk.private_dir(disk.data_dir())
    for way, command in _packaged():
        if await approve(Question(f"Ollama is not installed. Install it with {way}?", " ".join(command))):
            await run_visibly(*command)
            return
    url = os.getenv("AGENT_OLLAMA_INSTALLER", _INSTALLER)
    title = "Ollama is not installed. Run its official installer (up to 2 GB; it may ask for sudo)?"
    if not shutil.which("curl") or not await approve(Question(title, url)):
        raise AgentError(
            "Ollama is needed. Get it from https://ollama.com/download, or point --host at a server."
        )
    with tempfile.NamedTemporaryFile(suffix=".sh") as script:
        await run_visibly("curl", "-fsSL", "-o", script.name, url)
        await run_visibly("sh", script.name)


async def answers(server: Ollama) -> bool:
    try:
        await server.call("/api/version")
    except ServerDown:
        return False
    return True


def can_start(server: Ollama) -> bool:
    return server.address.local and server.address.scheme == "http" and not server.address.path


async def _start(server: Ollama, emit: Emit) -> None:
    """The server outlives the chat, because other terminals may be using it by then."""
    if not (program := find_ollama()):
        raise AgentError("Ollama is not installed. Run `agent models pull` in a terminal to set it up.")
    log = disk.private_dir(disk.data_dir()) / "ollama.log"
    env = {
        **fastest_variables(),
        **os.environ,
        "OLLAMA_HOST": str(server.address),
        "OLLAMA_NO_CLOUD": "0" if server.settings.allow_cloud else "1",
    }
    with log.open("wb") as output:
        process = subprocess.Popen(
            [program, "serve"],
            env=env,
            cwd="/",
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
    for _ in range(300):
        ended = process.poll() is not None
        if await answers(server):
            emit(
                Notice(
                    f"Started Ollama at {server.address}. It stays running; `kill {process.pid}` stops it."
                )
            )
            return
        if ended:
            break
        await asyncio.sleep(0.1)
    process.kill()
    raise AgentError(f"`ollama serve` did not start. Its log is {log}")


async def ensure_running(server: Ollama, approve: Approve | None, emit: Emit) -> None:
    """Without `approve`, nothing is installed."""
    if can_start(server) and not await answers(server):
        if approve and not find_ollama():
            await install(approve)
        if not await answers(server):  # an installer may have started it
            await _start(server, emit)
