"""Completion for slash commands, their arguments and @paths."""

import heapq
import math
import os
import re
import time
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from agent_cli import disk
from agent_cli.workspace.paths import Workspace, as_typed

_MOST = 200
_FRESH = 10  # seconds that a list of all files is good for


@dataclass
class Completions(Completer):
    workspace: Workspace
    commands: dict[str, str]
    choices: Callable[[str], list[str]]
    _names: dict[str, str] = field(default_factory=dict)
    _listed: float = -math.inf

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
        """What the folder holds under that start, and then any file with those letters in its path."""
        seen = set()
        for find in (self._beside, self._anywhere):
            for path in map(as_typed, find(typed.lstrip('"'))):  # which the workspace finds again
                if path.isprintable() and path not in seen:
                    seen.add(path)
                    quoted = f'"{path}' if path.endswith("/") else f'"{path}"'
                    yield Completion(quoted if " " in path else path, -len(typed), display=path)

    def _beside(self, typed: str) -> list[str]:
        (folder, start), root, names = os.path.split(typed), self.workspace.root, []
        with suppress(OSError, ValueError):
            names = [name for name in os.listdir(root / folder) if _folded(name).startswith(_folded(start))]
        names = sorted(name for name in names if name not in disk.CACHES and (start or name[0] != "."))
        paths = (os.path.join(folder, name) for name in names[:_MOST])
        return [f"{path}/" if (root / path).is_dir() else path for path in paths]

    def _anywhere(self, typed: str) -> list[str]:
        if not (wanted := _folded(typed)) or typed.endswith("/"):
            return []
        if time.monotonic() - self._listed > _FRESH:
            self._names = {name: _folded(name) for name in self.workspace.names(2)}
            self._listed = time.monotonic()
        scattered = re.compile("".join(f"[^{letter}]*+{letter}" for letter in map(re.escape, wanted)))

        def rank(name: str) -> tuple[bool, ...]:
            end = os.path.basename(path := self._names[name])
            return not end.startswith(wanted), wanted not in end, wanted not in path, not scattered.match(end)

        fitting = (name for name, path in self._names.items() if scattered.match(path))
        return heapq.nsmallest(_MOST, fitting, key=lambda name: (rank(name), len(name), name))


def _folded(name: str) -> str:
    """Without case and accents."""
    if name.isascii():
        return name.lower()
    return "".join(
        c for c in unicodedata.normalize("NFKD", as_typed(name).casefold()) if not unicodedata.combining(c)
    )
