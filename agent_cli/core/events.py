"""What the loop tells its front end, and the one thing it asks."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Literal

from agent_cli.core.messages import Json
from agent_cli.core.rows import Rows


@dataclass(frozen=True)
class Waiting:
    activity: str
    seconds: float = 0
    """How long the model is likely to read first, if that is known."""


@dataclass(frozen=True)
class Text:
    text: str


@dataclass(frozen=True)
class Thinking:
    text: str


@dataclass(frozen=True)
class Usage:
    """Ends a request. `prompt_tokens` includes cached ones: only `prompt_seconds` shows a cache hit."""

    prompt_tokens: int = 0
    prompt_seconds: float = 0
    reply_tokens: int = 0
    reply_seconds: float = 0


@dataclass(frozen=True)
class ToolCall:
    id: str
    name: str
    arguments: Json


@dataclass(frozen=True)
class ToolOutput:
    text: str


@dataclass(frozen=True)
class ToolResult:
    id: str
    name: str
    content: str
    failed: bool
    summary: str = ""
    """For people: what came of it, in a few words."""
    declined: bool = False
    correction: str = ""
    """What the user typed in place of a yes."""


@dataclass(frozen=True)
class Working:
    """Names the job that has the request."""

    job: str
    title: str


@dataclass(frozen=True)
class Progress:
    activity: str
    done: int
    total: int
    seconds_left: int | None


@dataclass(frozen=True)
class Quote:
    """Words that the program has cut from a file."""

    file: str
    line: int
    """In the file's text, as read_file gives it."""
    place: str
    """Where a person finds it: `page 3`, `slide 2`, `line 40`, or under a heading."""
    text: str
    link: str


@dataclass(frozen=True)
class Sources:
    """What an answer rests on."""

    quotes: list[Quote]
    coverage: str = ""
    """How much was read, where the answer is about all of a file."""


@dataclass(frozen=True)
class Notice:
    text: str


@dataclass(frozen=True)
class Afterwards:
    """What came of an /undo or /redo. It is kept with the turn before it."""

    text: str


@dataclass(frozen=True)
class Change:
    path: str
    kind: Literal["created", "changed", "deleted", "unknown"]
    """`unknown` is for a folder that could not be checked."""


@dataclass(frozen=True)
class Done:
    """Ends a turn. `changes` is what was seen on disk, and None when the question did not come up."""

    status: Literal["answered", "failed", "interrupted"]
    answer: str = ""
    error: str = ""
    changes: list[Change] | None = None

    def paths(self, kind: str) -> list[str]:
        return [change.path for change in self.changes or () if change.kind == kind]


Event = (
    Waiting
    | Text
    | Thinking
    | Usage
    | ToolCall
    | ToolOutput
    | ToolResult
    | Rows
    | Working
    | Progress
    | Sources
    | Notice
    | Afterwards
    | Done
)
Emit = Callable[[Event], None]


@dataclass(frozen=True)
class Question:
    title: str
    preview: str = ""
    kind: Literal["diff", "table", "plan", "command", "tool", "secret", "steps", "setup", "undo"] = "setup"
    """For a table, the preview is CSV."""
    warnings: tuple[str, ...] = ()
    always: str = ""
    """What an "always" covers, exactly. Empty when it is not on offer."""
    confined: bool = False


Choice = Literal["yes", "no", "always", "unconfined"]


@dataclass(frozen=True)
class Answer:
    choice: Choice
    reason: str = ""
    typed: bool = True
    """False when the program refuses in the user's absence, so that the reason is no new request."""

    def __bool__(self) -> bool:
        return self.choice != "no"


Approve = Callable[[Question], Awaitable[Answer]]
