"""Answers from the model's own knowledge, the conversation or piped input."""

from agent_cli.core.text import fenced
from agent_cli.core.turn import Turn
from agent_cli.jobs.job import LIKELY, UNLIKELY, Job
from agent_cli.jobs.scene import Scene


async def reply(turn: Turn, _: Scene) -> str:
    return await turn.say(f"Input:\n{fenced(turn.piped)}\n\n{turn.request}" if turn.piped else turn.request)


def _fit(scene: Scene) -> float:
    return UNLIKELY if scene.named or scene.new else LIKELY**3 if scene.piped else 1


JOB = Job(
    "reply",
    "",
    "small talk, general knowledge",
    reply,
    fit=_fit,
    source="none",
    examples=("hi there", "Explain what inflation is"),
)
