"""A turn that is only tried, on a message that is still being typed. It shows, asks and changes nothing."""

from agent_cli.core.events import Answer, Emit, Question
from agent_cli.core.messages import Call
from agent_cli.core.model import Request
from agent_cli.core.reply import Reply
from agent_cli.core.tool import Result, Tool
from agent_cli.core.turn import Turn
from agent_cli.core.window import Window
from agent_cli.workspace.secrets import is_secret


class Foreseen(Exception):
    """The turn has come to its first request to the model, or else to something that it may not do."""

    def __init__(self, request: Request | None = None) -> None:
        self.request = request


class Foresight(Turn):
    def __init__(self, window: Window, system: str, draft: str) -> None:
        super().__init__(window, system, draft, window.history.view)
        self.emit, self.approve = lambda _: None, _unasked

    async def _call(self, call: Call, label: str, tool: Tool | None = None) -> Result:
        # Jobs take a file's text from the index. The call shows the step, or asks about a secret.
        if call.name == "read_file" and not is_secret(str(call.arguments["path"])):
            return Result("")
        raise Foreseen

    async def _read(self, request: Request, activity: str, show: Emit | None = None) -> Reply:
        raise Foreseen(request)


async def _unasked(_: Question) -> Answer:
    raise Foreseen
