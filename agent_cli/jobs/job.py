"""What a job is: a short script over the tools, and what it takes to choose it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Literal

from agent_cli.core.turn import Turn
from agent_cli.jobs.scene import Scene

UNLIKELY = 0.05
LIKELY = 5.0
Source = Literal["table", "text", "files", "none"]


@dataclass(frozen=True)
class Job:
    name: str
    """As the model knows it. No two may start alike, since the choice is read from one token."""
    title: str
    does: str
    run: Callable[[Turn, Scene], Awaitable[str | None]]
    """Gives the answer or raises `NotDone`. None hands the request to the tool loop."""
    needs: tuple[str, ...] = ()
    fit: Callable[[Scene], float] = lambda _: 1
    """How much the files involved speak for it. It multiplies the model's odds; 0 rules it out."""
    changes: bool = False
    edits: bool = False
    """Whether it needs the markup of a web page, and not its text."""
    source: Source | None = None
    """Where it finds the answer to a question. A job with none answers no questions."""
    examples: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    """What a model says instead of the name."""
