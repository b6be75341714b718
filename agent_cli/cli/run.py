"""`agent run`: one task, with no terminal needed."""

import json
import sys
from contextlib import closing, redirect_stdout
from pathlib import Path

from agent_cli import disk
from agent_cli.cli.options import Options
from agent_cli.cli.piped import piped_text
from agent_cli.cli.start import running, trusted_settings
from agent_cli.core.decoding import decode
from agent_cli.core.errors import AgentError, UsageError
from agent_cli.core.events import Answer, Done, Question
from agent_cli.core.messages import Json
from agent_cli.core.text import plain
from agent_cli.core.threads import in_thread
from agent_cli.store.sessions import Store
from agent_cli.ui.headless import Headless, Masking, Patience, print_json
from agent_cli.ui.question import present


def unattended(question: Question, *, yes: bool, sandbox: bool) -> Answer:
    """The answer when nobody is there to give one."""
    if question.kind == "steps" or not yes:
        return Answer("no", "Nobody is here to approve it: that needs --yes.", typed=False)
    if question.kind == "command" and sandbox and not question.confined:
        return Answer(
            "no", "No sandbox works here, so commands need --no-sandbox as well as --yes.", typed=False
        )
    return Answer("yes")


async def run(options: Options, prompt: str, schema_file: Path | None, *, yes: bool, as_json: bool) -> int:
    schema, stdout = load_schema(schema_file) if schema_file else None, sys.stdout
    watched = Headless(streams=stdout.isatty() and sys.stderr.isatty() and not schema)
    masking = Masking((lambda event: print_json(stdout, event)) if as_json else watched)
    emit = Patience(masking)

    async def approve(question: Question) -> Answer:
        answer = unattended(question, yes=yes, sandbox=settings.sandbox)
        if as_json:
            print_json(stdout, masking.question(question), approved=bool(answer))
        elif question.kind != "steps":
            present(watched.screen, masking.question(question))
        return answer

    try:
        settings = trusted_settings(options, emit)
        piped = await in_thread(lambda: piped_text(settings, optional=bool(prompt.strip())))
        if not (prompt.strip() or piped):
            raise UsageError('Give a prompt, as in: agent run "summarise README.md"')
        # What a user's tool prints is not part of the answer.
        with (
            closing(Store(None if options.no_save else disk.data_dir())) as store,
            closing(emit),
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


def load_schema(file: Path) -> Json:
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
