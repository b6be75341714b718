"""anydoc's model of a document as plain lines. Markdown's escapes and stars would spoil quotes."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

import anydoc

RAISED = "\ue000"
"""Put before raised text."""
_ROMAN = {"m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50, "xl": 40}
_ROMAN |= {"x": 10, "ix": 9, "v": 5, "iv": 4, "i": 1}


def render(document: anydoc.Document) -> str:
    numbers = {note.id: number for number, note in enumerate(document.notes, 1)}
    writer = _Writer(numbers)
    notes = (f"[{note.kind} {numbers[note.id]}: {writer.line(note.blocks)}]" for note in document.notes)
    return with_raised("\n\n".join([*writer.blocks(document.blocks), *notes]))


def with_raised(text: str) -> str:
    """10^6, since 106 is another number. Raised letters, as in 1st, read well as they are."""
    text = re.sub(rf"{RAISED}([-+−]?){RAISED}?(?=\d)", r"^\1", text)
    return text.replace(RAISED, "")


def struck(text: str) -> str:
    return f"[struck out: {text.strip()}] " if text.strip() else text


class _Writer:
    def __init__(self, notes: dict[str, int]) -> None:
        self._notes = notes

    def line(self, blocks: Iterable[anydoc.Block]) -> str:
        return " ".join(" ".join(self.blocks(blocks)).split())

    def blocks(self, blocks: Iterable[anydoc.Block]) -> Iterator[str]:
        for block in blocks:
            if block.list:
                text = "\n".join(self._items(block.list))
            elif block.table:
                text = "\n".join(self._rows(block.table))
            elif block.blocks:
                text = "\n".join(self.blocks(block.blocks))
            else:
                text = block.text or self._inline(block.content or ()).strip()
            if text.strip():
                yield f"{'#' * block.level} {text}" if block.level else text

    def _items(self, items: anydoc.List) -> Iterator[str]:
        for number, item in enumerate(items.items, items.start):
            label = item.marker_label or _label(items.marker, number)
            yield f"{label} " + "\n".join(self.blocks(item.blocks)).replace("\n", "\n  ")

    def _rows(self, table: anydoc.Table) -> Iterator[str]:
        grid = table.grid
        if table.kind == "layout":
            yield from (t for row in grid for slot in row if slot.cell for t in self.blocks(slot.cell.blocks))
            return
        texts = [[self.line(slot.cell.blocks) if slot.cell else "" for slot in row] for row in grid]
        for row, cells in zip(grid, texts, strict=True):
            for column, slot in enumerate(row):
                # A label that spans rows speaks for each. A figure would be counted twice.
                if slot.origin_col == column and slot.origin_row is not None:
                    above = texts[slot.origin_row][column]
                    cells[column] = above if re.search(r"[^\W\d]{4}", above) else ""
            if any(cells):
                yield " | ".join(cells).rstrip(" |")

    def _inline(self, content: Iterable[anydoc.Inline]) -> str:
        runs = groupby(content, lambda piece: bool(piece.style and piece.style.strike))
        texts = (("".join(map(self._piece, run)), is_struck) for is_struck, run in runs)
        return "".join(struck(text) if is_struck else text for text, is_struck in texts)

    def _piece(self, piece: anydoc.Inline) -> str:
        match piece.kind:
            case "link":
                text, target = self._inline(piece.content or ()), piece.target
                outside = target and target.kind == "external" and target.value.removeprefix("mailto:")
                return f"{text} <{outside}>" if outside and text.strip() and outside not in text else text
            case "image":
                return f"[picture: {' '.join(piece.alt.split())}]" if piece.alt else ""
            case "note_ref":
                return f"[note {self._notes.get(piece.note_id or '', '')}]"
            case "line_break":
                return "\n"
            case "checkbox":
                return "[x] " if piece.checked else "[ ] "
            case "math":
                return f"${piece.text}$"
        return piece.text or ""


def _label(marker: str, number: int) -> str:
    if marker == "bullet":
        return "-"
    label = str(number)
    if marker.endswith("alpha") and number > 0:
        label = chr(97 + (number - 1) % 26) * ((number - 1) // 26 + 1)
    elif marker.endswith("roman") and 0 < number < 4000:
        label = ""
        for letters, worth in _ROMAN.items():
            label, number = label + letters * (number // worth), number % worth
    return f"{label.upper() if marker.startswith('upper') else label}."
