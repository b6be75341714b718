"""`agent eval`."""

import sys
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from agent_cli import disk
from agent_cli.cli.app import App
from agent_cli.cli.options import Options
from agent_cli.cli.run import unattended
from agent_cli.cli.start import connected, trusted_settings
from agent_cli.config import Settings
from agent_cli.core.agent import Agent
from agent_cli.core.errors import AgentError
from agent_cli.core.events import Answer, Approve, Emit, Question, Waiting
from agent_cli.core.model import Backend, Model
from agent_cli.evals.replay import Replay
from agent_cli.evals.report import summary
from agent_cli.evals.runner import OpenAgent, run_task, warm
from agent_cli.evals.task import BUNDLED, Shell, load_tasks
from agent_cli.store.sessions import Store
from agent_cli.tools import sandbox
from agent_cli.ui.screen import Screen


def scratch_agents(settings: Settings, backend: Backend, model: Model) -> OpenAgent:
    @asynccontextmanager
    async def open_agent(folder: Path, emit: Emit, approve: Approve) -> AsyncIterator[tuple[Agent, Shell]]:
        # A task's build script runs in our own Python, wherever that is installed.
        readable = [*settings.sandbox_read, Path(sys.prefix), Path(sys.base_prefix)]
        scratch = settings.model_copy(
            update={"workspace": [folder], "sandbox_write": [], "sandbox_read": readable}
        )
        async with App(scratch, Store(None), backend, model, emit, approve) as app:
            app.start_session()
            await app.servers_ready()

            async def shell(command: str) -> tuple[int, str]:
                done, _ = await app.commands.execute(command, settings.sandbox, 120, lambda _: None)
                return done.code, done.output

            yield app.agent, shell

    return open_agent


async def evaluate(
    options: Options,
    paths: list[Path],
    only: str,
    timeout: float,
    *,
    set_aside: bool,
    yes: bool,
    replay: bool,
) -> int:
    tasks = load_tasks(paths or [BUNDLED / ("set-aside" if set_aside else "tuning")], only)
    screen = Screen(sys.stdout)
    settings = trusted_settings(options, screen)
    if settings.sandbox and sandbox.problem():
        raise AgentError(
            f"Tasks run the model's commands without asking, but {sandbox.problem()} Or pass --no-sandbox."
        )

    async def approve(question: Question) -> Answer:
        # The user's own tools act outside the scratch folder, so they still need --yes.
        return unattended(question, yes=yes or question.kind != "tool", sandbox=settings.sandbox)

    async with connected(settings, screen) as (server, model):
        cache = Replay(
            server, disk.private_dir(disk.data_dir() / "evals" / "replies"), str(settings.temperature)
        )
        backend = cache if replay else server

        open_agent = scratch_agents(settings, backend, model)
        screen(Waiting(f"loading {model.name}"))
        await warm(open_agent, approve)
        transcripts = Path(
            tempfile.mkdtemp(
                prefix=time.strftime("%Y%m%d-%H%M-"), dir=disk.private_dir(disk.data_dir() / "evals")
            )
        )
        screen.say(f"{model.name}, {len(tasks)} tasks. Transcripts: {transcripts}", "dim")
        outcomes = []
        for number, task in enumerate(tasks, 1):
            screen(Waiting(f"{number}/{len(tasks)} {task.name}"))
            outcomes.append(outcome := await run_task(task, open_agent, approve, timeout, transcripts))
            cost = f"{outcome.seconds:5.1f} s {outcome.requests:2} requests"
            screen.say(
                " ".join(["FAIL" if outcome.faults else "pass", cost, task.name, *outcome.jobs]),
                "red" if outcome.faults else "green",
            )
            for fault in outcome.faults[:3]:
                screen.say(f"     {fault}", "dim")
    screen.settle()
    screen.say(summary(outcomes), "bold")
    if cache.replayed:
        screen.say(f"{cache.replayed} replies were replayed, so the task times are too short.", "dim")
    return 0
