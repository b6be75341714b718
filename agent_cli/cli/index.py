"""`agent index`."""

import sys
from contextlib import closing

from agent_cli import disk
from agent_cli.cli.options import Options
from agent_cli.cli.start import running, trusted_settings
from agent_cli.core.errors import UsageError
from agent_cli.core.events import Answer, Question
from agent_cli.core.text import count, label, some
from agent_cli.store.sessions import Store
from agent_cli.ui.screen import Screen
from agent_cli.workspace import indexing


async def index(options: Options, *, delete: bool) -> int:
    screen = Screen(sys.stderr)
    if delete:
        disk.remove_tree(indexing.folder())
        screen.say("Deleted the index of every workspace.")
        return 0
    if not (settings := trusted_settings(options, screen)).index:
        raise UsageError("The index setting is off, so no index would be kept.")

    async def refuse(_: Question) -> Answer:
        return Answer("no")

    with closing(Store(disk.data_dir())) as store:
        async with running(options, settings, store, screen, refuse) as app:
            async for progress in app.indexing():
                screen(progress)
            screen.settle()
            files = app.workspace.plain_files()
            screen.say(f"Indexed {count(len(files), 'file')}.")
            if unread := app.index.unread(files):
                screen.say(f"Could not be read: {some([*map(label, unread)], 20)}", "yellow")
            if app.index.waiting():
                screen.say(
                    "By words only: meaning takes the encoder, in an Ollama on this machine.", "yellow"
                )
    return 0
