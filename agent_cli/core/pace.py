"""How far a long piece of work is, and how long the rest will take."""

import time

from agent_cli.core.events import Progress


class Pace:
    def __init__(self, activity: str, total: int) -> None:
        self._activity, self._total, self._began = activity, total, time.monotonic()

    def at(self, done: int) -> Progress:
        left = max(self._total - done, 0)
        seconds = round((time.monotonic() - self._began) * left / done) if done else None
        return Progress(self._activity, done, done + left, seconds)


def in_words(progress: Progress) -> str:
    said = f"{progress.activity}: {progress.done:,} of {progress.total:,}"
    return f"{said}, {left}" if (left := time_left(progress.seconds_left or 0)) else said


def time_left(seconds: float) -> str:
    if seconds < 3:
        return ""
    return f"about {f'{5 * round(seconds / 5)} s' if seconds < 90 else f'{seconds / 60:.0f} min'} left"
