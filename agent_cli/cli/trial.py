"""`agent doctor --model`: one small task for each job, in a scratch folder, on the user's own model."""

from collections.abc import AsyncIterator

from agent_cli.cli.evaluate import scratch_agents
from agent_cli.cli.run import unattended
from agent_cli.config import Settings
from agent_cli.core.errors import AgentError
from agent_cli.core.events import Answer, Emit, Question, Waiting
from agent_cli.core.model import Backend, Model
from agent_cli.core.text import one_line
from agent_cli.evals.runner import run_task, warm
from agent_cli.evals.task import BUNDLED, load_tasks
from agent_cli.tools import sandbox

SECONDS = 60


async def trial(
    settings: Settings, backend: Backend, model: Model, emit: Emit
) -> AsyncIterator[tuple[bool, str]]:
    """Whether each worked, and a line on it."""
    built_in = {"tools": [], "mcp_servers": {}, "builtin_tools": True, "read_only": False, "system": ""}
    open_agent = scratch_agents(settings.model_copy(update=built_in | {"sandbox": True}), backend, model)

    async def approve(question: Question) -> Answer:
        return unattended(question, yes=True, sandbox=True)

    emit(Waiting(f"loading {model.name}"))
    await warm(open_agent, approve)
    outcomes = []
    for task in load_tasks([BUNDLED / "trial"]):
        if (task.setup or task.check.command) and sandbox.problem():
            yield False, f"{task.kind}: not tried, since it takes a sandbox."
            continue
        emit(Waiting(f"trying: {task.kind}"))
        try:
            outcomes.append(outcome := await run_task(task, open_agent, approve, SECONDS))
        except AgentError as error:
            yield False, f"{task.kind}: not tried. {one_line(str(error), 150)}"
            continue
        fault = f" Failed: {one_line(outcome.faults[0], 150)}" if outcome.faults else ""
        yield not fault, f"{task.kind}: {outcome.seconds:.0f} s.{fault}"
    worked = sum(not outcome.faults for outcome in outcomes)
    how = "with jobs" if model.profile.jobs else "in the plain tool loop"
    said = f"{worked} of {len(outcomes)} worked, {how}."
    if writing := sum(outcome.writing for outcome in outcomes):
        said += (
            f" It writes {sum(outcome.reply_tokens for outcome in outcomes) / writing:.0f} tokens a second."
        )
    yield worked == len(outcomes), said
