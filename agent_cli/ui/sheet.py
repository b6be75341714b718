"""A new table as lines to approve. No cell is cut."""

import csv
import io
from itertools import zip_longest
from textwrap import TextWrapper

from rich.cells import cell_len, set_cell_size

from agent_cli.core.text import label

_GAP = "  "


def laid_out(text: str, width: int) -> str:
    """CSV in columns if they fit, and else with a line for each value that is there."""
    head, *rows = [[*map(label, row)] for row in csv.reader(io.StringIO(text))]
    widths = [max(map(cell_len, column)) for column in zip_longest(head, *rows, fillvalue="")]
    if not rows or sum(widths) + len(_GAP) * (len(widths) - 1) <= width:
        lines = [head, ["─" * own for own in widths], *rows]
        return "\n".join(_GAP.join(map(set_cell_size, line, widths)).rstrip() for line in lines)
    names = [set_cell_size(name, max(map(cell_len, head))) + _GAP for name in head]
    wrapper = TextWrapper(width, subsequent_indent=" " * min(cell_len(names[0]), width // 2))
    records = (zip(names, row, strict=False) for row in rows)
    return "\n\n".join(
        "\n".join(wrapper.fill(name + cell) for name, cell in cells if cell) for cells in records
    )
