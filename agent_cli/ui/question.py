"""The question before a side effect. What it shows is exactly what will happen."""

import os
import sys
import termios
from collections.abc import Awaitable, Callable

from rich.cells import chop_cells
from rich.text import Text

from agent_cli.core.events import Answer, Choice, Question
from agent_cli.core.text import count, label, visible
from agent_cli.core.threads import in_thread
from agent_cli.ui.screen import Screen
from agent_cli.ui.sheet import laid_out

_DIFF_STYLES = {"+": "green", "-": "red", "@": "cyan", "=": "bold"}


def preview(screen: Screen, text: str, kind: str) -> int:
    """Every row gets a gutter, so that nothing inside can pass for the program's own words."""
    block, rows = Text(), 0
    for line in visible(text).removesuffix("\n").split("\n") if text else ():
        style = _DIFF_STYLES.get(line[:1], "") if kind == "diff" else "" if kind == "table" else "bold"
        for index, row in enumerate(
            chop_cells(line.expandtabs(4), max(screen.console.width - 5, 10)) or [""]
        ):
            block.append(("\n" if rows else "") + ("  ┆ " if index else "  │ "), "dim").append(row, style)
            rows += 1
    if rows:
        screen.show(block)
    return rows


def present(screen: Screen, question: Question) -> None:
    screen.settle()
    screen.steps.shown = True
    screen.say(label(question.title), "bold")
    text = question.preview
    if question.kind == "table":
        text = laid_out(text, screen.console.width - 5)
    rows = preview(screen, text, question.kind)
    if rows > screen.console.height - 6:
        screen.say(
            f"{label(question.title)}: {count(rows, 'row')} above. Scroll up to read them all.", "yellow"
        )
    for warning in question.warnings:
        screen.say(f"  {label(warning)}", "yellow", 2)


async def ask(screen: Screen, read: Callable[[str], Awaitable[str]], question: Question) -> Answer:
    present(screen, question)
    choices: list[Choice] = ["yes", "no"]
    if question.always:
        choices.append("always")
    if question.confined:
        choices.append("unconfined")
    offer = " ".join(f"[{word[0]}]{word[1:]}" for word in choices)
    return _answer(await read(f"{offer}, or say why not: " if question.always else f"{offer}: "), choices)


def _answer(typed: str, choices: list[Choice]) -> Answer:
    said = typed.strip()
    return next((Answer(word) for word in choices if said.lower() in (word[0], word)), Answer("no", said))


async def ask_all(
    screen: Screen, read: Callable[[str], Awaitable[str]], questions: list[Question]
) -> list[Answer]:
    for question in questions:
        present(screen, question)
    typed = await read(f"{len(questions)} edits: [y]es [n]o [e]ach, or say why not: ")
    if typed.strip().lower() not in ("e", "each"):
        return [_answer(typed, ["yes", "no"])] * len(questions)
    answers = []
    for number, question in enumerate(questions, 1):
        typed = await read(f"{number}. {label(question.title)} [y]es [n]o: ")
        answers.append(Answer(_answer(typed, ["yes"]).choice))
    return answers


async def read_line(prompt: str) -> str:
    """For questions outside the chat. Without a terminal, the answer is no."""
    if not sys.stdin.isatty():
        print(f"{prompt}no (there is no terminal to ask on; pass --yes)", file=sys.stderr)
        return ""
    termios.tcflush(sys.stdin, termios.TCIFLUSH)
    print(prompt, end="", file=sys.stderr, flush=True)
    return os.fsdecode(await in_thread(lambda: os.read(sys.stdin.fileno(), 1024)))
