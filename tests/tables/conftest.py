import asyncio

import pytest

from agent_cli.core.rows import shown
from agent_cli.tools.query import Querier
from agent_cli.workspace.paths import Workspace


class Data:
    """A workspace and its querier, without the waiting."""

    def __init__(self, folder, wait):
        self.folder, self.wait = folder, wait
        self.querier = Querier(Workspace([folder], hidden=[folder / "own"]), lambda: 2000)
        self.notes = ""

    def write(self, name, content):
        (path := self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())

    def run(self, sql, among=()):
        result = self.wait(self.querier.run(sql, among))
        self.notes = "\n".join(result.notes)
        return result

    def ask(self, sql, among=()):
        """The rows, as `a|1; b|2`."""
        return "; ".join("|".join(map(shown, row)) for row in self.run(sql, among).rows)

    def describe(self, *names, request=""):
        return self.wait(self.querier.describe(names, request))


@pytest.fixture
def data(ws):
    with asyncio.Runner() as runner:
        yield Data(ws, runner.run)
