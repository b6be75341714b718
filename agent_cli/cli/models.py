"""`agent models`, and the set-up of a first run."""

import sys
from contextlib import suppress

from agent_cli.backend import install
from agent_cli.backend.connect import backend_for, pick_model
from agent_cli.backend.failures import NoSuchModel
from agent_cli.backend.ollama import Ollama
from agent_cli.backend.pull import Puller
from agent_cli.cli.options import Options
from agent_cli.cli.start import trusted_settings
from agent_cli.core.errors import AgentError, UsageError
from agent_cli.core.events import Answer, Question
from agent_cli.core.text import plain, size
from agent_cli.ui import question
from agent_cli.ui.progress import Bar
from agent_cli.ui.screen import Screen


async def set_up(
    server: Ollama, screen: Screen, *, yes: bool = False, source: str = "", name: str = ""
) -> str:
    """Get the server running and a model installed: `source`, or else the configured one if it is missing."""

    async def approve(asked: Question) -> Answer:
        if not yes:
            return await question.ask(screen, question.read_line, asked)
        question.present(screen, asked)
        screen.say("yes (--yes)", "dim")
        return Answer("yes")

    await install.ensure_running(server, approve, screen)
    puller, wanted = Puller(server, approve, screen, Bar(screen.console)), server.settings.model
    if source:
        name = await puller.pull(source, name)
    else:
        try:
            name = (await pick_model(server, wanted)).name
        except NoSuchModel:
            name = await (puller.pull(wanted) if wanted else puller.first_model())
    with suppress(AgentError):  # it may be no chat model
        if (await server.open(name)).profile.jobs:
            await puller.offer_encoder()
    return name


async def pull(options: Options, source: str, name: str, *, yes: bool) -> int:
    screen = Screen(sys.stderr)
    server = backend_for(trusted_settings(options, screen))
    try:
        if not isinstance(server, Ollama):
            raise UsageError(
                "Only Ollama can pull models. Leave /v1 off the host, or use the server's own tools."
            )
        screen.say(f"{await set_up(server, screen, yes=yes, source=source, name=name)} is ready.", "green")
    finally:
        await server.close()
    return 0


async def list_models(options: Options) -> int:
    screen = Screen(sys.stderr)
    server = backend_for(trusted_settings(options, screen))
    try:
        if isinstance(server, Ollama):
            await install.ensure_running(server, None, screen)
            rows = []
            for tag in await server.installed():
                can = (await server.show(tag["name"])).get("capabilities", [])
                rows.append(f"{tag['name']:30} {size(tag.get('size', 0)):>9}  {', '.join(can)}")
        else:
            rows = await server.models()
    finally:
        await server.close()
    print(plain("\n".join(rows)) or "No models. Get one with `agent models pull`.")
    return 0
