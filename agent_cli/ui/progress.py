"""A progress bar for downloads."""

from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress, TextColumn, TimeRemainingColumn

from agent_cli.core.text import one_line, plain


class Bar:
    def __init__(self, console: Console) -> None:
        columns = (
            TextColumn("{task.description}", markup=False),
            BarColumn(),
            DownloadColumn(),
            TimeRemainingColumn(),
        )
        self._progress = Progress(*columns, console=console, transient=True)
        self._task = self._progress.add_task("")

    def __call__(self, status: str, done: int, total: int) -> None:
        """An empty status takes the bar away."""
        self._progress.update(
            self._task, description=one_line(plain(status), 30), completed=done, total=total or None
        )
        (self._progress.start if status else self._progress.stop)()
