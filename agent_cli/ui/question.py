"""The question before a side effect. What it shows is exactly what will happen."""

import os
import sys
import termios
from collections.abc import Awaitable, Callable

from rich.cells import chop_cells
from rich.text import Text

from agent_cli.core.events import Answer, Question
from agent_cli.core.text import count, visible
from agent_cli.core.threads import in_thread
from agent_cli.ui.screen import Screen, label

_DIFF_STYLES = {"+": "green", "-": "red", "@": "cyan", "=": "bold"}


def preview(screen: Screen, text: str, *, is_diff: bool) -> int:
    """Every row gets a gutter, so that nothing inside can pass for the program's own words."""
    block, rows = Text(), 0
    for line in visible(text).removesuffix("\n").split("\n") if text else ():
        style = _DIFF_STYLES.get(line[:1], "") if is_diff else "bold"
        for index, row in enumerate(
            chop_cells(line.expandtabs(4), max(screen.console.width - 5, 10)) or [""]
        ):
            block.append("\n" * bool(rows) + ("  ┆ " if index else "  │ "), "dim").append(row, style)
            rows += 1
    if rows:
        screen.show(block)
    return rows


def present(screen: Screen, question: Question) -> None:
    screen.settle()
    screen.say(label(question.title), "bold")
    rows = preview(screen, question.preview, is_diff=question.kind == "diff")
    if rows > screen.console.height - 6:
        screen.say(
            f"{label(question.title)}: {count(rows, 'row')} above. Scroll up to read them all.", "yellow"
        )
    for warning in question.warnings:
        screen.say(f"  {label(warning)}", "yellow", 2)


async def ask(screen: Screen, read: Callable[[str], Awaitable[str]], question: Question) -> Answer:
    present(screen, question)
    choices = {"y": "yes", "n": "no"} | ({"a": "always"} if question.always else {})
    choices |= {"u": "unconfined"} if question.confined else {}
    offer = " ".join(f"[{key}]{word[1:]}" for key, word in choices.items())
    typed = (await read(f"{offer}{', or say why not' * bool(question.always)}: ")).strip()
    for key, word in choices.items():
        if typed.lower() in (key, word):
            return Answer(word)  # type: ignore[arg-type]
    return Answer("no", typed)


async def read_line(prompt: str) -> str:
    """For questions outside the chat. Without a terminal, the answer is no."""
    if not sys.stdin.isatty():
        print(f"{prompt}no (there is no terminal to ask on; pass --yes)", file=sys.stderr)
        return ""
    termios.tcflush(sys.stdin, termios.TCIFLUSH)
    print(prompt, end="", file=sys.stderr, flush=True)
    return os.fsdecode(await in_thread(lambda: os.read(sys.stdin.fileno(), 1024)))
