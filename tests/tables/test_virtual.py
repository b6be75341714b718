import os
import time

import pytest

from agent_cli.core.errors import ToolError
from agent_cli.workspace.tables import virtual


@pytest.fixture
def folder(data, ws):
    data.write("src/run.SH", "echo one two\necho TODO")
    data.write("notes.txt", "a b c\n")
    data.write("photo.bin", b"\0" * 500)
    data.write(".env", "KEY=hunter2\n")
    data.write("own/settings.toml", "x = 1\n")
    data.write("../outside.txt", "hunter2\n")
    (ws / "link.txt").symlink_to(ws.parent / "outside.txt")
    (ws / "src/run.SH").chmod(0o750)
    os.utime(ws / "notes.txt", (then := time.time() - 40.5 * 86400, then))


@pytest.mark.parametrize(
    ("sql", "rows"),
    [
        ("SELECT COUNT(*) FROM files", "5"),
        ("SELECT path, MAX(size) FROM files", "photo.bin|500"),
        ("SELECT name, folder, mode FROM files WHERE is_executable = 1", "run.SH|src|750"),
        ("SELECT path FROM files WHERE mode = 750 AND folder = './src/'", "src/run.SH"),
        ("SELECT lines, words FROM files WHERE extension = '.sh'", "2|5"),
        ("SELECT name, FLOOR(age_days) FROM files WHERE modified < date('now', '-30 days')", "notes.txt|40"),
        ("SELECT f.path FROM files f WHERE f.content LIKE '%todo%' AND f.size > 1", "src/run.SH"),
        ("SELECT SUM(lines) FROM files", "3"),
        ("SELECT path FROM files WHERE content LIKE '%hunter2%'", ""),
    ],
)
def test_questions_about_files(data, folder, sql, rows):
    assert data.ask(sql) == rows


def test_a_star_reads_no_file_and_shows_no_empty_count(data, folder):
    assert data.run("SELECT * FROM files").columns[-1] == "is_executable"


def test_only_the_files_that_a_query_can_return_are_read(data, folder, monkeypatch):
    data.write("big.md", "word " * 1000)
    monkeypatch.setattr(virtual, "_MAX_TEXT", 100)
    assert data.ask("SELECT path FROM files WHERE content LIKE 'a b%' AND extension = 'txt'") == "notes.txt"
    with pytest.raises(ToolError, match="Add a condition"):
        data.run("SELECT path FROM files WHERE content LIKE 'a b%' OR extension = 'txt'")


@pytest.fixture
def history(data, git):
    git("init", "-q")
    data.write("a.py", "1\n2\n3\n")
    data.write("docs/é b.md", "x\n")
    git("add", ".")
    git("commit", "-qm", "Start", "--author=Ann <a@example.com>", "--date=2024-01-01T10:00:00")
    data.write("a.py", "1\n4\n")
    git("commit", "-qam", "Fix a", "--author=Bo <b@example.com>", "--date=2024-02-01T10:00:00")
    git("mv", "a.py", "c.py")
    git("commit", "-qm", "Move", "--author=Ann <a@example.com>", "--date=2024-03-01T10:00:00")


@pytest.mark.parametrize(
    ("sql", "rows"),
    [
        ("SELECT author, COUNT(*) FROM commits GROUP BY 1 ORDER BY 1", "Ann|2; Bo|1"),
        ("SELECT author, MAX(date) FROM commits WHERE path = 'a.py'", "Bo|2024-02-01 10:00:00"),
        ("SELECT path, added, removed FROM commits WHERE subject != 'Start'", "c.py|0|0; a.py|1|2"),
        ("SELECT author FROM commits JOIN files USING (path) WHERE name = 'é b.md'", "Ann"),
        ("SELECT author FROM commits WHERE path = 'é b.md'", "Ann"),
    ],
)
def test_questions_about_history(data, history, sql, rows):
    assert data.ask(sql) == rows


def test_history_runs_no_program_that_the_repository_names(data, history, git, ws):
    data.write(".git/run", f"#!/bin/sh\ntouch {ws}/ran\n")
    (ws / ".git/run").chmod(0o755)
    data.write(".gitattributes", "* diff=own\n")
    for key in ("core.fsmonitor", "core.pager", "diff.external", "diff.own.textconv", "gpg.program"):
        git("config", key, str(ws / ".git/run"))
    git("config", "log.showSignature", "true")
    assert data.ask("SELECT SUM(added) FROM commits") == "5"
    assert not (ws / "ran").exists()


def test_history_stays_inside_a_workspace_that_is_part_of_a_repository(data, history, ws):
    data.querier.workspace.roots = [ws / "docs"]
    assert data.ask("SELECT subject, path FROM commits") == "Start|é b.md"


def test_no_repository_no_history(data):
    with pytest.raises(ToolError, match="no git history"):
        data.run("SELECT * FROM commits")


def test_descriptions_have_every_column_and_no_example_rows(data, history):
    text = data.describe("files", "commits")
    assert all(name in text for name in data.run("SELECT * FROM files, commits").columns)
    assert "c.py" not in text and "Ann" not in text
    assert data.ask("SELECT MAX(size) FROM my_files", ["files"]) == "4"


def test_folders_count_all_that_is_below_them(data, ws):
    data.write("a/x.txt", "12")
    data.write("a/b/y.txt", "345")
    (ws / "a/none").mkdir()
    assert data.ask("FROM folders") == "a|a|.|2|5; a/b|b|a|1|3; a/none|none|a|0|0"
