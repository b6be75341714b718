"""Shows the last turns of a resumed conversation."""

from rich.text import Text

from agent_cli.core.events import ToolResult
from agent_cli.core.text import clip, count, plain
from agent_cli.core.transcript import Seen
from agent_cli.ui.screen import Screen

_TURNS = 3


def show_request(screen: Screen, text: str) -> None:
    screen.show(Text.assemble(("> ", "bold cyan"), (plain(clip(text, 1000)).replace("\n", "\n  "), "bold")))


def replay(screen: Screen, turns: list[Seen]) -> None:
    if not turns:
        return
    screen.say(f"Resumed after {count(len(turns), 'turn')}.\n", "dim")
    for turn in turns[-_TURNS:]:
        show_request(screen, turn.request)
        for event in turn.events:
            screen(event)
            if isinstance(event, ToolResult) and event.correction:
                show_request(screen, event.correction)
        screen.say("")
    screen.steps.forget()  # only the start of their output is kept
