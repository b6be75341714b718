"""Makes the README's picture from a conversation with a real model. Options go to `agent chat`."""

import io
import os
import re
import sys
import tempfile
from pathlib import Path

from rich.console import Console
from rich.style import Style
from rich.terminal_theme import MONOKAI
from rich.text import Text

from tests.bench.harness import ROOT
from tests.support.terminal import Terminal

COLUMNS = 84
FILES = {
    "settings.ini": "[server]\nport = 8000\n\n[database]\nname = shop\npool_size = 5\n",
    "server.log": "09:14:02 INFO GET /cart 200\n" * 30_000
    + "09:14:03 ERROR database pool exhausted: 5 in use\n",
}


def converse(terminal):
    def wait(ending):
        terminal.until(lambda: terminal.text.endswith(ending), 300)

    terminal.say("Why did the shop go down? See server.log", "●")
    wait("\n>")
    terminal.say("Raise the pool size in settings.ini to 20", "●")
    wait("why not:")
    terminal.answer("y")
    wait("\n>")


def picture(screen, rows):
    console = Console(file=io.StringIO(), record=True, width=COLUMNS)
    for y in range(rows):
        cells = (screen.buffer[y][x] for x in range(COLUMNS))
        console.print(
            Text.assemble(
                *((c.data, Style(color=c.fg.replace("brown", "yellow"), bold=c.bold)) for c in cells)
            )
        )
    svg = console.export_svg(title="agent", theme=MONOKAI)
    # A README must not make its reader's browser fetch fonts.
    return re.sub(r"(?s)@font-face \{.*?\}", "", svg)


def main():
    with tempfile.TemporaryDirectory() as home:
        (folder := Path(home, "shop")).mkdir()
        for name, text in FILES.items():
            (folder / name).write_text(text)
        argv = [Path(sys.executable).with_name("agent"), "chat", *sys.argv[1:]]
        terminal = Terminal(
            argv, COLUMNS, 60, cwd=folder, env=os.environ | {"HOME": home, "TERM": "xterm-256color"}
        )
        converse(terminal)
        (ROOT / "docs/chat.svg").write_text(picture(terminal.screen, terminal.text.count("\n") + 1))
        terminal.close()


if __name__ == "__main__":
    main()
