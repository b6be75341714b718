"""Watches the tool loop for the slips that models make, and says what to do about each."""

from collections import Counter
from dataclasses import dataclass

from agent_cli.core.errors import AgentError
from agent_cli.core.messages import Call
from agent_cli.core.reply import Reply
from agent_cli.core.tool import Result, Tool

_MAX_RETRIES = 2
_MAX_ERRORS_IN_A_ROW = 6


@dataclass(frozen=True)
class Nudge:
    note: str
    notice: str
    force: tuple[Tool, ...] = ()
    """The next reply is constrained to a call of one of these."""


class Slips:
    def __init__(self, tools: list[Tool]) -> None:
        self._tools = tools
        self._seen: Counter[tuple[str, str]] = Counter()
        self._given: Counter[str] = Counter()
        self._errors = 0
        self._last_action: object = None
        self._acted = self._mistyped = False
        self.tried = False
        """Whether the model called anything with a side effect."""

    def after_call(self, call: Call, result: Result, *, acts: bool) -> str:
        """A warning to add to the result."""
        key = (call.as_json(), result.text)
        self._mistyped = result.status == "mistyped"
        self._errors = self._errors + 1 if result.status in ("error", "mistyped") else 0
        if acts and not result.failed and key not in self._seen:
            self._acted, self._last_action = True, (call.name, call.arguments)
            # After a new change, looking again is progress.
            self._seen = Counter(dict.fromkeys(self._seen, 1))
        self._seen[key] += 1
        if self._seen[key] == 3:
            return "\nYou made this same call three times. Do something else, or answer now."
        return ""

    def has_done(self, call: Call) -> bool:
        """Doing it twice would file or append twice. Commands are exempt: tests are run again."""
        return call.name != "run_command" and (call.name, call.arguments) == self._last_action

    def check_progress(self) -> None:
        if max(self._seen.values(), default=0) > 3:
            raise AgentError("The model kept repeating the same call, so it was stopped. Try rephrasing.")
        if self._errors >= _MAX_ERRORS_IN_A_ROW:
            raise AgentError(
                "The model's calls kept failing, so it was stopped. Try a more specific request."
            )

    def lost_call(self) -> Nudge:
        if not self._tools or not self._may("lost", _MAX_RETRIES):
            raise AgentError("The model gave no usable reply. Use /retry, or rephrase.")
        names = ", ".join(tool.name for tool in self._tools)
        note = f"That was not a valid tool call. Send it again, to one of: {names}."
        return Nudge(note, "The model's call was unreadable; asking again.", tuple(self._tools))

    def review(self, reply: Reply) -> Nudge | None:
        """What to do about a reply without calls. None accepts it as the answer."""
        if reply.end != "stop":
            raise AgentError(unfinished(reply))
        if not reply.text and reply.thinking and not reply.unclear:
            if not self._may("thought"):
                raise AgentError("The model thought but never answered. Try /think off, then /retry.")
            return Nudge("Now give your answer.", "The model thought but did not answer; asking again.")
        if not reply.text or (reply.unclear and not self._acted and self._given["lost"] < _MAX_RETRIES):
            return self.lost_call()
        if self._mistyped and self._may("mistyped"):
            return Nudge(
                "Send the corrected call.",
                "The model gave up on a wrong call; asking again.",
                tuple(self._tools),
            )
        named = [tool.name for tool in self._tools if not tool.read_only and tool.name in reply.text]
        if self._seen and not self.tried and any("_" in name for name in named) and self._may("named"):
            note = f"{named[0]} has not been called. If the task needs it, call it now."
            return Nudge(note, "The model named a tool without calling it; asking again.")
        return None

    def _may(self, kind: str, times: int = 1) -> bool:
        self._given[kind] += 1
        return self._given[kind] <= times


def unfinished(reply: Reply) -> str:
    if reply.end == "repetition":
        return "The model kept repeating itself, so it was stopped. Use /retry, or rephrase."
    if not reply.end:
        return "The reply is incomplete: the server ended it early. Use /retry."
    if reply.thinking and not reply.text:
        return "The model used up its room while thinking. Try /think off, then /retry."
    return "The reply was cut off at the length limit. Ask it to continue, or for less at once."
