"""`agent run`: one task, with no terminal needed."""

import json
import sys
from contextlib import closing, redirect_stdout
from pathlib import Path

from agent_cli import disk
from agent_cli.cli.options import Options
from agent_cli.cli.start import running, trusted_settings
from agent_cli.core.decoding import decode
from agent_cli.core.errors import AgentError, UsageError
from agent_cli.core.events import Answer, Done, Emit, Question
from agent_cli.core.messages import Json
from agent_cli.core.text import plain, size
from agent_cli.core.threads import in_thread
from agent_cli.store.sessions import Store
from agent_cli.ui.headless import Headless, print_json
from agent_cli.ui.question import present

_MAX_INPUT = 200_000_000


def unattended(question: Question, *, yes: bool, sandbox: bool) -> Answer:
    """The answer when nobody is there to give one."""
    if question.kind == "steps" or not yes:
        return Answer("no", "Nobody is here to approve it: that needs --yes. Say that it was not done.")
    if question.kind == "command" and sandbox and not question.confined:
        return Answer("no", "No sandbox works here, so commands need --no-sandbox as well as --yes.")
    return Answer("yes")


async def run(options: Options, prompt: str, schema_file: Path | None, *, yes: bool, as_json: bool) -> int:
    schema, piped = _schema(schema_file) if schema_file else None, await in_thread(_piped)
    if not (prompt.strip() or piped):
        raise UsageError('Give a prompt, as in: agent run "summarise README.md"')
    stdout = sys.stdout
    watched = Headless(streams=stdout.isatty() and sys.stderr.isatty() and not schema)
    emit: Emit = (lambda event: print_json(stdout, event)) if as_json else watched

    async def approve(question: Question) -> Answer:
        answer = unattended(question, yes=yes, sandbox=settings.sandbox)
        if as_json:
            print_json(stdout, question, approved=bool(answer))
        elif question.kind != "steps":
            present(watched.screen, question)
        return answer

    try:
        settings = trusted_settings(options, emit)
        # What a user's tool prints is not part of the answer.
        with (
            closing(Store(None if options.no_save else disk.data_dir())) as store,
            redirect_stdout(sys.stderr),
        ):
            async with running(options, settings, store, emit, approve) as app:
                await app.servers_ready()
                done = await app.agent.turn(prompt.strip() or piped, piped if prompt.strip() else "", schema)
    except AgentError as error:
        if as_json:
            emit(Done("failed", error=str(error)))
        raise
    if done.status == "answered" and not (as_json or watched.streams):
        print(plain(done.answer))
    return 0 if done.status == "answered" else 1


def _piped() -> str:
    if not sys.stdin or sys.stdin.isatty():
        return ""
    with open(sys.stdin.fileno(), "rb", closefd=False) as stream:
        data = stream.read(_MAX_INPUT + 1)
    if len(data) > _MAX_INPUT:
        raise UsageError(
            f"The input is over {size(_MAX_INPUT)}. Save it in the workspace and name the file instead."
        )
    text = decode(data).text.replace("\r\n", "\n").strip("\n") if data else ""
    if "\0" in text[:4096]:
        raise UsageError("The input is binary. For a document or an image, name the file: @report.pdf")
    return text


def _schema(file: Path) -> Json:
    from jsonschema import SchemaError
    from jsonschema.validators import validator_for

    try:
        schema = json.loads(decode(file.read_bytes()).text)
        if not isinstance(schema, dict):
            raise ValueError("it is not a JSON object")
        validator_for(schema).check_schema(schema)
    except (OSError, ValueError, SchemaError) as error:
        raise UsageError(f"Cannot use the schema {file}: {getattr(error, 'message', error)}") from error
    return schema
