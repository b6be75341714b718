"""Runs tasks through the real loop, each in a scratch workspace."""

import asyncio
import json
import tempfile
import time
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, chdir, suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

from agent_cli.core.events import Done, Emit, Event, Usage
from agent_cli.core.loop import Agent
from agent_cli.evals.task import Shell, Task

OpenAgent = Callable[[Path, Emit], AbstractAsyncContextManager[tuple[Agent, Shell]]]


@dataclass
class Outcome:
    name: str
    faults: list[str] = field(default_factory=list)
    seconds: float = 0
    requests: int = 0
    prompt_tokens: int = 0
    reply_tokens: int = 0

    def count(self, event: Event) -> None:
        if isinstance(event, Usage):
            self.requests += 1
            self.prompt_tokens += event.prompt_tokens
            self.reply_tokens += event.reply_tokens


async def run_task(task: Task, open_agent: OpenAgent, timeout: float, transcripts: Path) -> Outcome:
    outcome = Outcome(task.name)
    # Changing folder too keeps what the user's own tools write inside the scratch workspace.
    with tempfile.TemporaryDirectory(prefix="agent-eval-") as scratch, chdir(scratch):
        folder = Path(scratch).resolve()
        async with open_agent(folder, outcome.count) as (agent, shell):
            before = await task.lay_out(folder, shell)
            started, done = time.monotonic(), Done("failed", error=f"no answer within {timeout:g} s")
            with suppress(TimeoutError):
                done = await asyncio.wait_for(agent.turn(task.prompt), timeout)
            outcome.seconds = time.monotonic() - started
            outcome.faults = [done.error] * bool(done.error) + await task.judge(
                folder, shell, before, done.answer
            )
    entries = [
        {key: value for key, value in asdict(entry).items() if value} for entry in agent.history.entries
    ]
    (transcripts / f"{task.name}.json").write_text(
        json.dumps({**asdict(outcome), "transcript": entries}, indent=1)
    )
    return outcome


def summary(outcomes: list[Outcome]) -> str:
    passed, seconds = sum(not o.faults for o in outcomes), sum(o.seconds for o in outcomes)
    each = f", {seconds / passed:.1f} s per finished task" if passed else ""
    return (
        f"{passed} of {len(outcomes)} passed ({passed / len(outcomes):.0%}) in {seconds:.0f} s{each}\n"
        f"{sum(o.requests for o in outcomes)} requests, "
        f"{sum(o.prompt_tokens for o in outcomes):,} prompt tokens "
        f"(cached ones included), {sum(o.reply_tokens for o in outcomes):,} reply tokens"
    )
