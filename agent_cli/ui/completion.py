"""Completion for slash commands, their arguments and @paths."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from agent_cli import disk
from agent_cli.workspace.paths import as_typed

_MOST = 200


@dataclass
class Completions(Completer):
    root: Path
    commands: dict[str, str]
    choices: Callable[[str], list[str]]

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        text = document.text_before_cursor
        if mention := re.search(r'(?<!\S)@("[^"]*|\S*)\Z', text[-500:]):
            yield from self._paths(mention[1])
        elif command := re.fullmatch(r"/(\S*)(?: (\S*))?", text):
            name, argument = command.groups()
            options = self.commands if argument is None else dict.fromkeys(self.choices(name), "")
            typed = name if argument is None else argument
            for option, meaning in options.items():
                if option.startswith(typed):
                    yield Completion(option, -len(typed), display_meta=meaning)

    def _paths(self, typed: str) -> Iterator[Completion]:
        folder, start = os.path.split(typed.lstrip('"'))
        names = []
        with suppress(OSError, ValueError):
            names = [
                name
                for name in os.listdir(self.root / folder)
                if as_typed(name).lower().startswith(as_typed(start).lower())
            ]
        for name in sorted(name for name in names if name not in disk.CACHES and (start or name[0] != "."))[
            :_MOST
        ]:
            path = os.path.join(folder, name) + "/" * (self.root / folder / name).is_dir()
            path = as_typed(path)  # which the workspace finds again
            if path.isprintable():
                quoted = '"' + path + '"' * (path[-1] != "/")
                yield Completion(
                    quoted if " " in path else path,
                    -len(typed),
                    display=path.removeprefix(folder).lstrip("/"),
                )
