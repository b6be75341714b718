import asyncio
import gc
import os
import socket
import subprocess
import sys
from contextlib import AsyncExitStack
from pathlib import Path

import pytest
from hypothesis import settings

from agent_cli.backend.ollama import ENCODER
from agent_cli.cli.options import Options
from agent_cli.cli.start import running, trusted_settings
from agent_cli.core.events import Answer, Notice, Sources, Text
from agent_cli.core.messages import Call
from agent_cli.disk import data_dir
from agent_cli.store.sessions import Store
from agent_cli.tools import sandbox
from tests.support.encoder import Encoder
from tests.support.processes import run_forked
from tests.support.server import Server
from tests.support.terminal import Terminal

AGENT = str(Path(sys.executable).with_name("agent"))
gc.set_threshold(200_000)  # as the program does
settings.register_profile("quick", derandomize=True, database=None, deadline=None, max_examples=150)
settings.load_profile("quick")


def pytest_runtest_setup(item):
    if item.get_closest_marker("confined") and sandbox.problem() and not os.getenv("CI"):
        pytest.skip(sandbox.problem())


@pytest.fixture(scope="session")
def dead_end():
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{reserved.getsockname()[1]}"


@pytest.fixture
def home(tmp_path, monkeypatch, dead_end):
    for name in [n for n in os.environ if n.startswith(("AGENT_", "OLLAMA_", "XDG_", "GIT_", "NO_COLOR"))]:
        monkeypatch.delenv(name)
    for name in ("COLUMNS", "LINES"):
        monkeypatch.delenv(name, raising=False)
    (folder := tmp_path / "home").mkdir()
    monkeypatch.setenv("HOME", str(folder))
    monkeypatch.setenv("OLLAMA_HOST", dead_end)  # or a test could pass thanks to an Ollama that runs here
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    return folder


@pytest.fixture
def ws(home, tmp_path, monkeypatch):
    (folder := tmp_path / "jam").mkdir()
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def server(home, monkeypatch):
    scripted = Server()
    monkeypatch.setenv("OLLAMA_HOST", scripted.url)
    yield scripted
    scripted.stop()


@pytest.fixture
def encoder(server):
    server.models[ENCODER] = {"capabilities": ["embedding"]}
    server.routes["/api/embed"] = Encoder()
    return server.routes["/api/embed"]


class Driver:
    """The whole app in this process, with a scripted user."""

    def __init__(self, runner, stack, options):
        self.wait, self.events, self.questions, self.answers = runner.run, [], [], []
        store = Store(data_dir())
        stack.callback(store.close)
        settings = trusted_settings(options, self.events.append)
        self.app = self.wait(
            stack.enter_async_context(running(options, settings, store, self.events.append, self._approve))
        )
        self.wait(self.app.servers_ready())

    async def _approve(self, question):
        self.questions.append(question)
        answer = self.answers.pop(0) if self.answers else "no" if question.kind == "steps" else "yes"
        answer = answer() if callable(answer) else answer
        return answer if isinstance(answer, Answer) else Answer(answer)

    def turn(self, text="go"):
        return self.wait(self.app.agent.turn(text))

    def call(self, name, /, **arguments):
        self.app.journal.begin_turn()
        dispatcher = self.app.agent.dispatcher
        return self.wait(
            dispatcher.run(dispatcher.mended(Call(name, arguments)), self.app.agent.window.page() + 300)
        )

    def sh(self, command):
        return self.call("run_command", command=command)

    def undo(self, *only):
        self.app.journal.begin_turn()
        return self.wait(self.app.journal.undo(self._approve, only))

    def redo(self):
        self.app.journal.begin_turn()
        return self.wait(self.app.journal.redo(self._approve))

    @property
    def shown(self):
        return "".join(event.text for event in self.events if isinstance(event, Text))

    @property
    def cited(self):
        """For each answer, its quotes."""
        found = (event.quotes for event in self.events if isinstance(event, Sources))
        return [[f"{quote.file}, {quote.place}: {quote.text}" for quote in quotes] for quotes in found]

    @property
    def notices(self):
        return "\n".join(event.text for event in self.events if isinstance(event, Notice))


@pytest.fixture
def start(ws, server):
    with asyncio.Runner() as runner:
        stack = AsyncExitStack()
        yield lambda resume=False, **settings: Driver(runner, stack, Options(settings, resume=resume))
        runner.run(stack.aclose())


@pytest.fixture
def agent(start):
    return start()


@pytest.fixture
def cli(ws):
    def run(*arguments, stdin="", code=0, timeout=60, **env):
        if stdin or env:
            argv, env = [AGENT, *map(str, arguments)], os.environ | env
            done = subprocess.run(argv, input=stdin, capture_output=True, text=True, env=env, timeout=timeout)
        else:  # most of a launch is imports
            done = run_forked(arguments, os.environ, timeout)
        assert "Traceback" not in done.stderr and "Unexpected" not in done.stderr, done.stderr
        assert done.returncode == code, done.stdout + done.stderr
        return done

    return run


@pytest.fixture
def chat(ws):
    opened = []

    def open_chat(*arguments, **options):
        opened.append(Terminal([AGENT, *arguments], **options))
        return opened[-1]

    yield open_chat
    for terminal in opened:
        terminal.close()
        assert b"Traceback" not in terminal.raw and b"Unexpected" not in terminal.raw, terminal.text


@pytest.fixture
def git(ws):
    def run(*arguments):
        command = ["git", "-c", "user.name=test", "-c", "user.email=test@example.com", *arguments]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout

    return run


@pytest.fixture
def user_settings(home):
    from agent_cli.disk import config_dir

    config_dir().mkdir(parents=True)
    return config_dir() / "config.toml"
