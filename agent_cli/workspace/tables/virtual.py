"""The tables `files`, `folders` and `commits`, which are made anew for each query."""

import datetime
import os
import re
import shutil
import stat
import subprocess
import time
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import islice

from agent_cli.core.errors import ToolError
from agent_cli.core.text import size
from agent_cli.workspace import content
from agent_cli.workspace.paths import Workspace
from agent_cli.workspace.secrets import is_secret, mask
from agent_cli.workspace.tables.database import Database
from agent_cli.workspace.tables.table import Column, Kind, Table

MAX_FILES = 500_000
MAX_COMMITS = 100_000
MAX_DIFFS = 1000
SECONDS = 60
_MAX_TEXT = 500_000_000
_TYPES = {
    "files": "path name folder extension size:BIGINT modified:TIMESTAMP age_days:DOUBLE mode "
    "is_executable:BOOLEAN lines:BIGINT words:BIGINT content",
    "folders": "path name parent files:BIGINT size:BIGINT",
    "commits": "hash author email date:TIMESTAMP subject path added:BIGINT removed:BIGINT diff",
}
_KINDS: dict[str, Kind] = {"": "text", "TIMESTAMP": "timestamp", "BOOLEAN": "boolean"}
READ = frozenset({"lines", "words", "content"})
"""The columns of `files` for which a file is opened."""
CHANGES = frozenset({"path", "added", "removed", "diff"})
DESCRIPTIONS = {
    "files": "Table files (one row per file, in all folders): path, name, "
    "extension (no dot), size (bytes), modified (timestamp), age_days, mode (octal text), is_executable, "
    "lines (number), words (number), content (text)",
    "folders": "Table folders (with all below each): path, name, parent, files (number), size (bytes)",
    "commits": "Table commits (git history, one row per commit and changed file): hash, author, email, "
    "date (timestamp), subject, path, added (lines), removed (lines), diff (text)",
}


def empty(db: Database, name: str) -> Table:
    fields = [field.partition(":")[::2] for field in _TYPES[name].split()]
    listed = ", ".join(f"{column} {kind or 'VARCHAR COLLATE NOCASE'}" for column, kind in fields)
    db.all(f"CREATE OR REPLACE TABLE stored_{name} ({listed})")
    columns = [Column(column, _KINDS.get(kind, "number")) for column, kind in fields]
    return Table(f"stored_{name}", columns, 0, (name,), name=name)


def _insert(db: Database, table: Table, rows: Iterator[list[str]]) -> None:
    cells = ", ".join(f"nullif(cells[{i + 1}], '')" for i in range(len(table.columns)))
    db.insert(table.stored, cells, rows)


def _entries(workspace: Workspace) -> Iterator[tuple[str, os.stat_result]]:
    paths = dict.fromkeys(islice((p for r in workspace.roots for p in workspace.walk(r)), MAX_FILES + 1))
    if len(paths) > MAX_FILES:
        raise ToolError(f"The workspace has over {MAX_FILES:,} files. Start in a smaller folder.")
    for path in sorted(paths):
        with suppress(OSError):
            yield workspace.name(path), os.lstat(path)


def list_folders(db: Database, table: Table, workspace: Workspace) -> None:
    sizes: dict[str, list[int]] = {}
    for path, info in _entries(workspace):  # a folder comes before what it holds
        if stat.S_ISDIR(info.st_mode):
            sizes[path] = []
            continue
        while (path := os.path.dirname(path)) in sizes:
            sizes[path].append(info.st_size)
    rows = (
        [path, os.path.basename(path), os.path.dirname(path) or ".", str(len(held)), str(sum(held))]
        for path, held in sizes.items()
    )
    _insert(db, table, rows)


def list_files(db: Database, table: Table, workspace: Workspace) -> None:
    def rows() -> Iterator[list[str]]:
        now = time.time()
        for shown, info in _entries(workspace):
            if stat.S_ISDIR(info.st_mode):
                continue
            folder, name = os.path.split(shown)
            yield [
                *(shown, name, folder or ".", os.path.splitext(name)[1][1:].lower(), str(info.st_size)),
                str(datetime.datetime.fromtimestamp(int(info.st_mtime))),
                f"{(now - info.st_mtime) / 86400:.4f}",
                f"{stat.S_IMODE(info.st_mode):03o}",
                str(stat.S_ISREG(info.st_mode) and bool(info.st_mode & 0o111)),
            ]

    _insert(db, table, rows())


def read_files(
    db: Database, table: Table, workspace: Workspace, paths: list[str], used: Collection[str]
) -> None:
    """Fills in the columns that need a file's text. Links, secrets and binary files keep them empty."""
    db.all("CREATE OR REPLACE TABLE raw_text (path VARCHAR, lines BIGINT, words BIGINT, content VARCHAR)")
    deadline, kept, stored, secrets = time.monotonic() + SECONDS, 0, 0, 0
    batch: list[list[str]] = []
    cells = "cells[1], cells[2], cells[3], cells[4]"
    for name in paths:
        path = workspace.path(name)
        if is_secret(path):
            secrets += 1
        if is_secret(path) or path.is_symlink():
            continue
        lines, words, blocks, ended = 0, 0, [], True
        try:
            for block in content.blocks(path, source="lines" in used):
                lines, ended = lines + block.count("\n"), block.endswith("\n")
                words += len(block.split()) if "words" in used else 0
                if "content" in used:
                    blocks.append(mask(block))
                    kept += len(block)
                if kept > _MAX_TEXT or time.monotonic() > deadline:
                    break
        except (ToolError, OSError):
            continue
        if kept > _MAX_TEXT or time.monotonic() > deadline:
            limit = f"{size(_MAX_TEXT)} or {SECONDS} s"
            raise ToolError(
                f"Reading the files takes over {limit}. Add a condition on folder, extension or size."
            )
        batch.append([name, str(lines + (not ended)), str(words), "".join(blocks)])
        if kept - stored > 10_000_000:
            db.insert("raw_text", cells, batch)
            batch, stored = [], kept
    db.insert("raw_text", cells, batch)
    db.all(
        f"UPDATE {table.stored} f SET lines = t.lines, words = t.words, content = t.content "
        "FROM raw_text t WHERE encode(f.path) = encode(t.path)"
    )
    db.drop("raw_text")
    if secrets:
        table.notes.append(f"files that may hold secrets ({secrets}) were not read")


def list_commits(db: Database, table: Table, workspace: Workspace, used: Collection[str]) -> None:
    """Unless a column about changes is used, each commit is one row, so that counting rows counts commits."""
    options = ["-z", "--format=%x01%h%x02%aN%x02%aE%x02%at%x02%s", f"-{MAX_COMMITS}"]
    if CHANGES & {*used}:
        options += ["--numstat", "--find-renames"]
    commits = ("\0" + _log(workspace, options)).split("\0\x01")[1:]
    if len(commits) == MAX_COMMITS:
        table.notes.append(f"only the last {MAX_COMMITS:,} commits were read")
    diffs = dict(_diffs(workspace)) if "diff" in used else {}
    if diffs and len(commits) > MAX_DIFFS:
        table.notes.append(f"only the last {MAX_DIFFS:,} commits have their diff")
    rows = (row for commit in commits for row in _commit_rows(commit))
    _insert(db, table, ([*row, diffs.get((row[0], row[5]), "")] if len(row) > 5 else row for row in rows))


def _diffs(workspace: Workspace) -> Iterator[tuple[tuple[str, str], str]]:
    """By hash and path: the changed lines, with two on either side."""
    options = ["--format=%x00%h", f"-{MAX_DIFFS}", "--patch", "-U2", "--no-prefix", "--find-renames"]
    for commit in _log(workspace, options).split("\0")[1:]:
        for patch in commit.split("\ndiff --git ")[1:]:
            if found := re.search(r"(?ms)^--- (.+?)\t?\n\+\+\+ (.+?)\t?\n(.*)", patch):
                old, new, hunks = found.groups()
                if not (is_secret(old) or is_secret(new)):
                    text = mask(re.sub(r"(?m)^@@.*?@@", "@@", hunks)).rstrip()
                    yield (commit.partition("\n")[0], old if new == "/dev/null" else new), text


def _log(workspace: Workspace, options: list[str]) -> str:
    if not shutil.which("git"):
        raise ToolError("git is not installed, so there is no table commits.")
    # A repository's settings can name programs for each of these to run.
    settings = ("core.fsmonitor=false", "protocol.allow=never", "core.quotePath=false")
    command = ["git", "--no-pager", *(part for setting in settings for part in ("-c", setting))]
    command += ["-c", "core.bigFileThreshold=300k"] if "--patch" in options else []
    command += ["log", "--no-ext-diff", "--no-textconv", "--no-show-signature", "--no-notes", "--no-color"]
    command += ["--no-follow", "--encoding=UTF-8", "--root", "--relative", *options]
    if not (workspace.root / ".git").exists():
        command += ["--", "."]
    env = os.environ | {"GIT_NO_LAZY_FETCH": "1", "GIT_OPTIONAL_LOCKS": "0", "GIT_ALLOW_PROTOCOL": ""}
    try:
        done = subprocess.run(
            command,
            cwd=workspace.root,
            env=env,
            capture_output=True,
            stdin=subprocess.DEVNULL,
            timeout=SECONDS,
        )
    except subprocess.TimeoutExpired as error:
        raise ToolError(f"git took over {SECONDS} s to list the changes. Run git log on one path.") from error
    if done.returncode:
        reason = done.stderr.decode(errors="replace").strip().partition("\n")[0].removeprefix("fatal: ")
        raise ToolError(f"There is no git history here: {reason}")
    return done.stdout.decode(errors="replace")


def _commit_rows(text: str) -> Iterator[list[str]]:
    head, *rest = text.split("\0")
    commit = head.split("\x02", 4)
    commit[3] = (
        str(datetime.datetime.fromtimestamp(int(commit[3]))) if re.fullmatch(r"\d{1,10}", commit[3]) else ""
    )
    entries = iter([entry for entry in rest if entry.strip()])
    changed = False
    for entry in entries:
        added, removed, path = entry.lstrip("\n").split("\t", 2)
        if not path:  # a rename: the old name, then the new
            *_, path = islice(entries, 2)
        changed = True
        yield [*commit, path, added.strip("-"), removed.strip("-")]
    if not changed:
        yield commit
