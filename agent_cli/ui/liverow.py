"""The one row at the bottom that is redrawn: an open line, what is being waited for, and typed text."""

import time

from rich.cells import cell_len

_SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏"
_BAR = 10
SPIN = 0.25
LONG_WAIT = 4


def spinner() -> str:
    return _SPINNER[int(time.monotonic() / SPIN) % len(_SPINNER)]


def bar(share: float) -> str:
    filled = round(min(share, 1) * _BAR)
    return "█" * filled + "░" * (_BAR - filled)


def tail(text: str, width: int) -> str:
    text = text[-width:].expandtabs(4) if width > 0 else ""
    while cell_len(text) > max(width, 0):
        text = text[1:]
    return text


def row(text: str, typed: str, width: int, *, dim: bool) -> str:
    typed = f"  > {tail(typed, width // 2)}" if typed else ""
    text = tail(text, width - cell_len(typed))
    return (f"\x1b[2m{text}\x1b[0m" if text and dim else text) + (typed if text else typed.lstrip())
