"""The entry point: which command runs, and last-resort errors."""

import gc
import os
import sys

from agent_cli.cli.signals import finish
from agent_cli.core.errors import AgentError, UsageError

_NOT_A_CHAT = {"-h", "--help", "--version", "--install-completion", "--show-completion"}


def _dispatch(arguments: list[str]) -> None:
    first = arguments[0] if arguments else "chat"
    if (
        (first == "chat" or first.startswith("-"))
        and not _NOT_A_CHAT & {*arguments}
        and not os.getenv("_AGENT_COMPLETE")
    ):
        from agent_cli.cli.chat import chat

        # Even the options are read only once the prompt is up.
        finish(chat(arguments[first == "chat" :]))
    from agent_cli.cli.commands import app

    app(arguments, prog_name="agent")


def main() -> None:
    gc.set_threshold(200_000)  # imports make many objects and no garbage
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "__all__"  # slow to look for, and some send telemetry
    # httpx imports its own command line if it can, which is slow.
    sys.modules["httpx._main"] = None  # type: ignore[assignment]
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    try:
        _dispatch(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
    except Exception as error:
        if os.getenv("AGENT_DEBUG"):
            raise
        from agent_cli.core.text import plain

        message = str(error)
        if not isinstance(error, AgentError | OSError):
            message = f"Unexpected {type(error).__name__}: {error}. This is a bug; AGENT_DEBUG=1 shows where."
        print(f"agent: {plain(message)}", file=sys.stderr)
        sys.exit(2 if isinstance(error, UsageError) else 1)
