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
    "lease.md": "# Lease of Unit 7\n\n## Rent\n\nThe rent is 2,400 euros a month.\n\n## Ending it\n\n"
    "Either side may end the lease with six months of written notice.\n",
    "invoices.csv": "number,client,amount,status\n"
    + "".join(
        f"{n},{('Alder', 'Birch', 'Cedar')[n % 3]},{n % 97 * (n % 3 + 2)}.50,{'paid' if n % 5 else 'open'}\n"
        for n in range(1000, 1900)
    ),
}


def converse(terminal):
    for request in (
        "How much warning must we give before moving out?",
        "Total of the open invoices per client?",
    ):
        terminal.say(request, request)
        terminal.until(lambda: terminal.text.endswith("tokens/s\n>"), 300)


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
        (folder := Path(home, "office")).mkdir()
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
