"""Lists a folder as git would, whatever its files are called and whatever poses as an ignore file."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from pathspec.patterns.gitignore.spec import GitIgnoreSpecPattern

from agent_cli import disk
from agent_cli.core.threads import checkpoint

_SKIPPED = disk.CACHES | disk.MACHINERY
_SOURCES = (".git/info/exclude", ".gitignore", ".ignore")  # a later one overrules an earlier one
_MARKS = frozenset(source.partition("/")[0] for source in _SOURCES)
_MAX_RULES = 1_000_000


class _Rules:
    """Judges an entry by itself, as its folders were judged on the way down. `GitIgnoreSpec` does not."""

    def __init__(self, text: str) -> None:
        self._rules: list[tuple[re.Pattern[str], bool, bool]] = []
        for line in reversed(text.splitlines()):
            with suppress(ValueError, re.error):  # git passes over a line that makes no sense
                # The added star keeps `a/**` from matching the folder `a` itself.
                if (rule := GitIgnoreSpecPattern(re.sub(r"/\*\*$", "/**/*", line))).regex:
                    self._rules.append((rule.regex, "/" in line.rstrip("/ "), bool(rule.include)))
        # Most names match no rule, and one search tells that several times faster than one for each.
        self._any_path = _any_of(regex for regex, by_path, _ in self._rules if by_path)
        self._any_name = _any_of(regex for regex, by_path, _ in self._rules if not by_path)

    def ignores(self, path: str) -> bool | None:
        """None if no rule is about it. A folder's path ends in a slash."""
        name = path[path.rfind("/", 0, -1) + 1 :]
        if self._any_name.search(name) or self._any_path.search(path):
            for regex, by_path, verdict in self._rules:
                match = regex.search(path if by_path else name)
                if match and not (match.lastgroup and match.end() < len(match.string)):  # only a parent
                    return verdict
        return None


def _any_of(regexes: Iterable[re.Pattern[str]]) -> re.Pattern[str]:
    return re.compile("|".join(re.sub(r"\(\?P<\w+>", "(?:", regex.pattern) for regex in regexes) or "(?!)")


_parse = lru_cache(maxsize=256)(_Rules)
_Scope = list[tuple[int, _Rules]]
"""Rules, strongest first, each with the length of the path that it is relative to."""


def walk(folder: Path, top: Path, depth: int | None) -> Iterator[str]:
    """What lies below `folder` and is not ignored, by the rules of the folders from `top` down."""
    settings = Path(os.getenv("XDG_CONFIG_HOME") or Path.home() / ".config")
    scope = _read(_prefix(top), _global_file() or str(settings / "git/ignore"))
    for parent in reversed(folder.parents):
        if parent.is_relative_to(top):
            scope = _rules_in(_prefix(parent)) + scope
    # Whoever names an ignored folder wants to see what is in it.
    scope = [] if folder != top and _ignored(_prefix(folder), scope) else scope
    pending = [(_prefix(folder), scope, 1)]
    while pending:
        checkpoint()
        path, scope, level = pending.pop()
        try:
            entries = [(entry.name, entry.is_dir(follow_symlinks=False)) for entry in os.scandir(path)]
        except OSError:
            continue
        if any(name in _MARKS for name, _ in entries):
            scope = _rules_in(path) + scope
        for name, is_folder in entries:
            if name in _SKIPPED or (
                scope and _ignored(f"{path}{name}/" if is_folder else path + name, scope)
            ):
                continue
            yield path + name
            if is_folder and level != depth:
                pending.append((f"{path}{name}/", scope, level + 1))


def _prefix(folder: Path) -> str:
    return os.path.join(folder, "")


def _ignored(path: str, scope: _Scope) -> bool:
    for start, rules in scope:
        if (verdict := rules.ignores(path[start:])) is not None:
            return verdict
    return False


def _rules_in(folder: str) -> _Scope:
    return [rules for source in reversed(_SOURCES) for rules in _read(folder, folder + source)]


def _read(folder: str, file: str) -> _Scope:
    return [(len(folder), _parse(text))] if (text := _text(file)) else []


def _global_file() -> str:
    named = re.search(r'(?im)^\s*excludesfile\s*=\s*"?(.+?)"?\s*$', _text(os.path.expanduser("~/.gitconfig")))
    return os.path.expanduser(named[1]) if named else ""


def _text(file: str) -> str:
    if os.path.isfile(file):  # opening a pipe would wait for ever
        with suppress(OSError), open(file, encoding="utf-8-sig", errors="surrogateescape") as stream:
            return stream.read(_MAX_RULES)
    return ""
