"""Shows the last turns of a resumed conversation."""

from rich.text import Text

from agent_cli.core.events import ToolCall
from agent_cli.core.messages import Message
from agent_cli.core.text import clip, count, plain
from agent_cli.ui.screen import Screen

_TURNS = 3


def show_request(screen: Screen, text: str) -> None:
    screen.show(Text.assemble(("> ", "bold cyan"), (plain(clip(text, 1000)).replace("\n", "\n  "), "bold")))


def replay(screen: Screen, entries: list[Message]) -> None:
    starts = [index for index, entry in enumerate(entries) if entry.role == "user"]
    if not starts:
        return
    screen.say(f"Resumed after {count(len(starts), 'turn')}.", "dim")
    last = entries[starts[-_TURNS:][0] :]
    for entry, following in zip(last, [*last[1:], None], strict=True):
        if entry.role == "user":
            screen.say("")
            show_request(screen, entry.content)
        elif entry.role == "assistant":
            if not (
                following and (following.own or (following.role == "note" and entry.content[:1] in "{`"))
            ):  # drafts and plans
                screen.markdown(clip(entry.content, 4000))
            for call in entry.calls:
                screen(ToolCall(call.id, call.name, call.arguments))
        elif entry.failed:
            screen.say("  " + entry.content.partition("\n")[0][:200], "red", 2)
    screen.settle()
    screen.say("")
