"""What the loop needs to know about the workspace without asking the model."""

from dataclasses import dataclass
from typing import Protocol

from agent_cli.core.intent import Intent
from agent_cli.core.messages import Json
from agent_cli.core.tool import Tool


@dataclass
class Lead:
    """A read that the model would probably start with."""

    tool: Tool
    arguments: Json
    label: str
    text: str = ""
    """What it will show, where that is known."""
    editable: bool = False
    remark: str = ""

    @property
    def path(self) -> str:
        return str(self.arguments["path"])


class Scout(Protocol):
    def overview(self) -> str:
        """What is in the workspace."""

    def leads(self, intent: Intent, request: str, output: str) -> list[Lead]:
        """`output` is that of a command which was run for the request."""

    def leads_in(self, name: str, intent: Intent) -> list[Lead]: ...

    def few_files(self) -> list[str]:
        """All the files, if they are few."""

    def new_files(self, intent: Intent) -> list[str]: ...

    def files_with(self, text: str, intent: Intent) -> list[str]: ...

    def command(self, intent: Intent) -> str:
        """The command that runs the tests, or shows the changes, that the request is about."""
