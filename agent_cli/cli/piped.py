"""What is piped into `agent run`."""

import os
import select
import sys

from agent_cli.config import Settings
from agent_cli.core.decoding import decode
from agent_cli.core.errors import AgentError, UsageError
from agent_cli.core.text import size

_MAX_INPUT = 200_000_000


def piped_text(settings: Settings, *, optional: bool) -> str:
    if not sys.stdin or sys.stdin.isatty():
        return ""
    data = _read(settings, optional=optional)
    if len(data) > _MAX_INPUT:
        raise UsageError(
            f"The input is over {size(_MAX_INPUT)}. Save it in the workspace and name the file instead."
        )
    text = decode(data).text.replace("\r\n", "\n").strip("\n") if data else ""
    if "\0" in text[:4096]:
        raise UsageError("The input is binary. For a document or an image, name the file: @report.pdf")
    return text


def _read(settings: Settings, *, optional: bool) -> bytes:
    """Many programs leave a child's stdin open and never write to it, which looks like a slow command."""
    data, quiet, told = bytearray(), 0.0, False
    step = min(settings.input_wait, 2)
    while len(data) <= _MAX_INPUT:
        if select.select([sys.stdin], [], [], step)[0]:
            if not (more := os.read(sys.stdin.fileno(), 1 << 20)):
                break
            data += more
            quiet = 0
            continue
        quiet += step
        if not told:
            told = True
            print("Waiting for piped input. If there is none, add </dev/null.", file=sys.stderr)
        if sys.stderr.isatty():  # whoever reads that can decide how long to wait
            continue
        if optional and not data and quiet >= settings.input_wait:
            print(f"No input in {quiet:g} s (the input_wait setting): going on without.", file=sys.stderr)
            break
        if quiet >= settings.stall_timeout:
            raise AgentError(
                f"The input stalled for {quiet:g} s. Close it, or raise the stall_timeout setting."
            )
    return bytes(data)
