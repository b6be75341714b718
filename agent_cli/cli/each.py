"""`agent run --each`: the same task for each file, in a conversation of its own."""

import asyncio
import json
import sys
from contextlib import closing, redirect_stdout
from dataclasses import asdict
from glob import glob
from pathlib import Path

from agent_cli import disk
from agent_cli.cli.app import App, workspace_of
from agent_cli.cli.options import Options
from agent_cli.cli.run import load_schema
from agent_cli.cli.start import connected, trusted_settings
from agent_cli.cli.worker import Task, Worker
from agent_cli.core.errors import UsageError
from agent_cli.core.pace import Pace, in_words
from agent_cli.core.text import count, label, some
from agent_cli.core.threads import in_thread
from agent_cli.jobs import each
from agent_cli.store.batch import Batch
from agent_cli.store.sessions import Store
from agent_cli.ui.screen import Screen
from agent_cli.workspace.paths import Workspace


def _files(workspace: Workspace, patterns: list[str], out: Path | None) -> list[str]:
    found = [
        path
        for pattern in patterns
        for name in ([pattern] if (workspace.root / pattern).exists() else None)
        or sorted(glob(pattern, root_dir=workspace.root, recursive=True))
        for path in [workspace.root / name]
    ]
    below = (
        Path(file) for path in found for file in (sorted(workspace.walk(path)) if path.is_dir() else [path])
    )
    names = [
        workspace.name(path) for path in below if path.is_file() and path.resolve() != (out and out.resolve())
    ]
    if not names:
        raise UsageError(f"No file in {workspace.root} matches {some(patterns)}. Quote the pattern: '*.pdf'")
    return [*dict.fromkeys(names)]


async def run_each(
    options: Options,
    prompt: str,
    schema: Path | None,
    patterns: list[str],
    out: Path | None,
    jobs: int,
    *,
    yes: bool,
) -> int:
    if not (prompt.strip() or schema):
        raise UsageError("Give a prompt or --schema, as in: agent run --each '*.pdf' \"summarise it\"")
    if options.resume or options.session:
        raise UsageError("With --each, every file gets a new conversation. To go on, give the same --out.")
    screen, task = Screen(sys.stderr), Task(prompt.strip(), load_schema(schema) if schema else None, yes)
    settings, failed = trusted_settings(options, screen), list[str]()
    with closing(Store(None if options.no_save else disk.data_dir())) as store:
        latest = next(iter(store.recent(limit=1)), None)
        async with connected(settings, screen, latest.model if latest else "") as (backend, model):
            names = await in_thread(lambda: _files(workspace_of(settings), patterns, out))
            identity = json.dumps([task.prompt, task.schema, str(workspace_of(settings).root)])
            with closing(Batch(out, identity, task.columns)) as batch, redirect_stdout(sys.stderr):
                left = [name for name in reversed(names) if not batch.has(name)]
                pace, finished = Pace("files", total := len(left)), list[str]()
                if total < len(names):
                    screen.say(f"{out} has {count(len(names) - total, 'file')} already.", "dim")

                async def serve() -> None:
                    worker = Worker(task, batch)
                    async with App(
                        settings, store, backend, model, worker.emit, worker.approve
                    ) as worker.app:
                        worker.app.start_session()
                        await worker.app.servers_ready()
                        while left:
                            record = await worker.work(left.pop())
                            batch.add(asdict(record), task.row(record))
                            (failed if record.error else finished).append(record.file)
                            said = f"{in_words(pace.at(len(finished) + len(failed)))}. {label(record.file)}"
                            screen.say(f"{said} {each.check(record)}", "red" if record.error else "dim")

                workers = [asyncio.create_task(serve()) for _ in range(min(jobs, total))]
                try:
                    await asyncio.gather(*workers)
                finally:
                    for worker in workers:
                        worker.cancel()
                    await asyncio.gather(*workers, return_exceptions=True)
    if failed:
        screen.say(f"{count(len(failed), 'file')} failed: {some([*map(label, failed)])}", "red")
    return 1 if failed else 0
