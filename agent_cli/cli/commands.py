"""The command line. Each command imports what it needs when it runs, to keep start-up short."""

import os
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from agent_cli import __version__
from agent_cli.cli.options import Options
from agent_cli.cli.signals import finish
from agent_cli.core.errors import UsageError

app = typer.Typer(
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
sessions = typer.Typer(
    help="List, show, search, export and delete saved conversations.", no_args_is_help=True
)
models = typer.Typer(help="List and download models.", no_args_is_help=True)
app.add_typer(sessions, name="sessions")
app.add_typer(models, name="models")

Model = Annotated[
    str | None, Option("--model", "-m", metavar="NAME", help="Default: the last used, or one with tools.")
]
Host = Annotated[
    str | None, Option(metavar="URL", help="The server. End it with /v1 for an OpenAI-compatible one.")
]
Workspace = Annotated[
    list[Path] | None,
    Option("--workspace", "-w", metavar="DIR", help="A folder to work in. Repeatable. Default: this one."),
]
Context = Annotated[int | None, Option(metavar="N", help="The window, in tokens.")]
ReadOnly = Annotated[bool, Option("--read-only", help="Offer no tool with side effects.")]
Tools = Annotated[
    list[Path] | None, Option(metavar="FILE.py", help="Load its functions as tools. Repeatable.")
]
System = Annotated[str | None, Option(metavar="TEXT", help="Replace the system prompt.")]
Config = Annotated[Path | None, Option(metavar="FILE", help="Use these settings instead of the workspace's.")]
AllowCloud = Annotated[bool, Option("--allow-cloud", help="Permit models that run in Ollama's cloud.")]
NoSandbox = Annotated[bool, Option("--no-sandbox", help="Run commands unconfined.")]
Resume = Annotated[bool, Option("--resume", "-r", help="Continue this workspace's latest session.")]
Session = Annotated[str | None, Option(metavar="ID", help="Continue this session.")]
NoSave = Annotated[bool, Option("--no-save", help="Store nothing, input history included.")]
Id = Annotated[str, Argument(metavar="ID", help="A session's id, or the start of it.")]


def _options(command: typer.Context) -> Options:
    """The options that several commands share."""
    given = command.params
    names = ("model", "host", "workspace", "context", "read_only", "tools", "system", "allow_cloud")
    settings = {
        name: given[name]
        for name in names
        if given.get(name) not in (None, [], ()) and given[name] is not False
    }
    if given.get("no_sandbox"):
        settings["sandbox"] = False
    if given.get("no_save") and (given["resume"] or given["session"]):
        raise UsageError(
            "--no-save leaves saved sessions alone, so it cannot continue one. Drop one of the options."
        )
    return Options(
        settings,
        Path(given["config"]) if given.get("config") else None,
        given.get("resume", False),
        given.get("session"),
        given.get("no_save", False),
    )


@app.callback(invoke_without_command=True)
def root(version: Annotated[bool, Option("--version", help="Show the version.")] = False) -> None:
    """A terminal agent on local models. Without a command, it starts a chat."""
    if version:
        print(f"agent {__version__}")
        raise typer.Exit


@app.command()
def chat(
    given: typer.Context,
    model: Model = None,
    host: Host = None,
    workspace: Workspace = None,
    context: Context = None,
    read_only: ReadOnly = False,
    tools: Tools = None,
    system: System = None,
    config: Config = None,
    allow_cloud: AllowCloud = False,
    no_sandbox: NoSandbox = False,
    resume: Resume = False,
    session: Session = None,
    no_save: NoSave = False,
) -> Options:
    """Chat with a model that can read, edit and run things here."""
    return _options(given)


@app.command()
def run(
    given: typer.Context,
    prompt: Annotated[list[str] | None, Argument(help="The task. Piped input is attached.")] = None,
    yes: Annotated[
        bool, Option("--yes", "-y", help="Approve what would ask. Without it, that is denied.")
    ] = False,
    as_json: Annotated[bool, Option("--json", help="Print events as JSON Lines.")] = False,
    schema: Annotated[
        Path | None, Option(metavar="FILE", help="Answer with JSON that fits this schema.")
    ] = None,
    each: Annotated[
        list[str] | None, Option(metavar="GLOB", help="Do it for each matching file. Quote it. Repeatable.")
    ] = None,
    out: Annotated[
        Path | None,
        Option(metavar="FILE", help="With --each: a .csv or .jsonl file to write, or to go on with."),
    ] = None,
    jobs: Annotated[int, Option(metavar="N", min=1, max=32, help="With --each: files to do at once.")] = 1,
    model: Model = None,
    host: Host = None,
    workspace: Workspace = None,
    context: Context = None,
    read_only: ReadOnly = False,
    tools: Tools = None,
    system: System = None,
    config: Config = None,
    allow_cloud: AllowCloud = False,
    no_sandbox: NoSandbox = False,
    resume: Resume = False,
    session: Session = None,
    no_save: NoSave = False,
) -> None:
    """Do one task, with the answer on stdout."""
    options = _options(given)
    if each:
        if (
            all(map(os.path.isfile, each))
            and len(prompt or ()) > (not schema)
            and any(map(os.path.isfile, prompt or ()))
        ):
            raise UsageError("The shell has expanded the pattern after --each. Quote it: '*.pdf'")
        from agent_cli.cli.each import run_each

        finish(run_each(options, " ".join(prompt or ()), schema, each, out, jobs, yes=yes))
    if out or jobs > 1:
        raise UsageError("--out and --jobs go with --each.")
    from agent_cli.cli.run import run

    finish(run(options, " ".join(prompt or ()), schema, yes=yes, as_json=as_json))


@app.command()
def index(
    given: typer.Context,
    delete: Annotated[bool, Option("--delete", help="Delete the index of every workspace.")] = False,
    host: Host = None,
    workspace: Workspace = None,
    config: Config = None,
) -> None:
    """Index the workspace now, as an idle chat does."""
    options = _options(given)
    from agent_cli.cli.index import index

    finish(index(options, delete=delete))


@app.command("eval")
def evaluate(
    given: typer.Context,
    tasks: Annotated[
        list[Path] | None, Argument(help="Task files or folders. Default: the bundled tuning set.")
    ] = None,
    set_aside: Annotated[
        bool, Option("--set-aside", help="Run the bundled tasks that are kept for reporting.")
    ] = False,
    only: Annotated[
        str, Option(metavar="NAMES", help="Only tasks with one of these comma-separated parts in their name.")
    ] = "",
    timeout: Annotated[float, Option(metavar="SECONDS", min=1, help="The most that a task may take.")] = 240,
    yes: Annotated[bool, Option("--yes", "-y", help="Approve calls to your own and MCP tools too.")] = False,
    replay: Annotated[
        bool, Option("--replay", help="Keep replies, and reuse those to the same request.")
    ] = False,
    model: Model = None,
    host: Host = None,
    context: Context = None,
    read_only: ReadOnly = False,
    tools: Tools = None,
    system: System = None,
    config: Config = None,
    allow_cloud: AllowCloud = False,
    no_sandbox: NoSandbox = False,
) -> None:
    """Measure a model on task files."""
    options = _options(given)
    from agent_cli.cli.evaluate import evaluate

    finish(evaluate(options, tasks or [], only, timeout, set_aside=set_aside, yes=yes, replay=replay))


@app.command()
def doctor(
    given: typer.Context,
    model: Model = None,
    host: Host = None,
    workspace: Workspace = None,
    context: Context = None,
    config: Config = None,
    allow_cloud: AllowCloud = False,
) -> None:
    """Check the server, model, privacy and sandbox. With --model, try each kind of work on it."""
    options = _options(given)
    from agent_cli.cli.doctor import doctor

    finish(doctor(options))


@models.command("list")
def list_models(
    given: typer.Context, host: Host = None, config: Config = None, allow_cloud: AllowCloud = False
) -> None:
    """Show the installed models."""
    options = _options(given)
    from agent_cli.cli.models import list_models

    finish(list_models(options))


@models.command()
def pull(
    given: typer.Context,
    source: Annotated[
        str,
        Argument(
            help=(
                "A name in Ollama's library, smollm3:3b (from Hugging Face), a GGUF file or a weights folder."
            )
        ),
    ] = "",
    name: Annotated[str, Option(help="What to call an imported model.")] = "",
    yes: Annotated[bool, Option("--yes", "-y", help="Download and install without asking.")] = False,
    model: Model = None,
    host: Host = None,
    config: Config = None,
    allow_cloud: AllowCloud = False,
) -> None:
    """Get a model. Without a source, set up whatever a chat still needs."""
    options = _options(given)
    from agent_cli.cli.models import pull

    finish(pull(options, source, name, yes=yes))


@sessions.command("list")
def list_sessions() -> None:
    """Show all sessions, newest first."""
    from agent_cli.cli.sessions import list_sessions

    list_sessions()


@sessions.command()
def show(session: Id) -> None:
    """Print a conversation."""
    from agent_cli.cli.sessions import show

    show(session)


@sessions.command()
def search(
    words: list[str], limit: Annotated[int, Option(min=1, help="The most sessions to show.")] = 50
) -> None:
    """Find sessions with a message that has all these words."""
    from agent_cli.cli.sessions import search

    search(" ".join(words), limit)


@sessions.command()
def export(
    session: Id,
    file: Annotated[Path | None, Argument(help="Ends in .md, .html or .json. Default: stdout.")] = None,
    as_json: Annotated[bool, Option("--json", help="Every message and call, as JSON.")] = False,
) -> None:
    """Write a conversation as a page to send."""
    from agent_cli.cli.sessions import export

    export(session, file, as_json=as_json)


@sessions.command()
def versions(
    session: Id,
    version: Annotated[str, Argument(help="An id from the list.")] = "",
    file: Annotated[Path | None, Argument(help="A new file to save it as.")] = None,
) -> None:
    """List the file versions that undo keeps, or save one."""
    from agent_cli.cli.sessions import versions

    versions(session, version, file)


@sessions.command()
def delete(ids: list[str]) -> None:
    """Delete sessions, with their input history and undo snapshots."""
    from agent_cli.cli.sessions import delete

    delete(ids)


def chat_options(arguments: list[str]) -> Options:
    alone = typer.Typer(add_completion=False)  # building every command takes time
    alone.command()(chat)
    try:
        options: Options = alone(arguments, prog_name="agent chat", standalone_mode=False)
    except typer.TyperException as error:
        raise UsageError(f"{error.format_message()} See `agent chat --help`.") from error
    return options
