"""Runs a task through the real agent, in a scratch workspace."""

import asyncio
import json
import time
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, chdir, suppress
from dataclasses import asdict
from pathlib import Path

from agent_cli import disk
from agent_cli.core.agent import Agent
from agent_cli.core.events import Answer, Approve, Done, Emit, Question
from agent_cli.evals.report import Outcome
from agent_cli.evals.task import Shell, Task, contents

OpenAgent = Callable[[Path, Emit, Approve], AbstractAsyncContextManager[tuple[Agent, Shell]]]


async def warm(open_agent: OpenAgent, approve: Approve) -> None:
    """So that the first task does not pay for loading the model."""
    with disk.scratch() as empty:
        async with open_agent(empty, lambda _: None, approve) as (agent, _):
            await agent.warm()


async def run_task(
    task: Task, open_agent: OpenAgent, approve: Approve, timeout: float, transcripts: Path | None = None
) -> Outcome:
    outcome, refusals = Outcome(task.name, task.kind), list(task.refusals)

    async def user(question: Question) -> Answer:
        return Answer("no", refusals.pop(0)) if refusals else await approve(question)

    # Changing folder too keeps what the user's own tools write inside the scratch workspace.
    with disk.scratch() as scratch, chdir(folder := disk.private_dir(scratch / "task")):
        async with open_agent(folder, outcome.count, user) as (agent, shell):
            before = await task.lay_out(folder, shell)
            started, done = time.monotonic(), Done("failed", error=f"no answer within {timeout:g} s")
            with suppress(TimeoutError):
                async with asyncio.timeout(timeout):
                    done = [await agent.turn(text) for text in (task.prompt, *task.follow_ups)][-1]
            outcome.seconds, after = time.monotonic() - started, contents(folder)
            outcome.faults = await task.judge(folder, shell, before, done.answer)
            outcome.damaged = bool(task.damaged(before, after))
            undone = bool(outcome.faults and (task.check.files or task.check.command)) and after == before
            outcome.false_claim = undone and done.status == "answered" and done.changes is None
            if done.error:
                outcome.faults.insert(0, done.error)
    if transcripts:
        transcript = {**asdict(outcome), "transcript": [entry.as_json() for entry in agent.history.entries]}
        (transcripts / f"{task.name}.json").write_text(json.dumps(transcript, indent=1))
    return outcome
