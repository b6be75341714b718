import os
import sys
import unicodedata

import pytest
from prompt_toolkit.document import Document

from agent_cli.ui.completion import Completions
from agent_cli.workspace.paths import Workspace
from tests.support.server import call

LATIN = os.fsdecode(b"caf\xe9")
any_bytes = pytest.mark.skipif(sys.platform == "darwin", reason="a Mac's disk takes only UTF-8 names")


@any_bytes
def test_a_name_that_is_not_utf8_works_in_every_tool(agent, ws):
    (ws / LATIN).mkdir()
    (file := ws / LATIN / f"{LATIN}.txt").write_text("plum\n")
    name = agent.call("list_files").text
    assert name == r"caf\xe9/caf\xe9.txt" and agent.app.workspace.path(name) == file
    assert f"{name}:1: plum" in agent.call("search_files", pattern="plum").text
    assert agent.call("read_file", path=agent.sh("ls */*").text).text == "plum\n"
    assert not agent.call("edit_file", path=name, old_text="plum", new_text="fig").failed
    assert file.read_text() == "fig\n"


@any_bytes
@pytest.mark.parametrize("suffix", ["", "/v1"])
def test_a_whole_run_in_a_folder_whose_name_is_not_utf8(cli, server, ws, monkeypatch, suffix):
    monkeypatch.setenv("OLLAMA_HOST", server.url + suffix)
    monkeypatch.setenv("AGENT_GUIDE", "0")
    (ws / LATIN).mkdir()
    (ws / LATIN / f"{LATIN}.bin").write_bytes(b"\0" * 99)
    monkeypatch.chdir(ws / LATIN)
    server.play(
        call("read_file", path=r"caf\xe9.bin"), call("run_command", command="cp caf* $'\\xff'"), "Ok."
    )
    assert cli("run", "--yes", "--no-sandbox", f"look at {LATIN}.bin").stdout == "Ok.\n"
    cli("run", "--resume", "--json", "more")
    session = cli("sessions", "list").stdout.split()[0]
    cli("sessions", "export", session, ws / "out.md")
    assert "look at caf" in (ws / "out.md").read_text()


@pytest.mark.parametrize(
    ("stored", "typed"),
    [
        (unicodedata.normalize("NFD", "Zoë/résumé.txt"), "Zoë/résumé.txt"),
        ("résumé.txt", unicodedata.normalize("NFD", "résumé.txt")),
        ("Anna’s notes.txt", "Anna's notes.txt"),
        ("Anna's notes.txt", "Anna’s notes.txt"),
        ("Shot 9.41\u202fAM.txt", "Shot 9.41 AM.txt"),
    ],
)
def test_a_name_is_found_however_it_is_typed(agent, ws, stored, typed):
    (file := ws / "in" / stored).parent.mkdir(parents=True)
    file.write_text("plum\n")
    assert agent.call("read_file", path=typed).text == "plum\n"
    assert agent.call("list_files", pattern=typed).text.startswith("1 match")
    agent.call("write_file", path=f"in/{typed}", content="fig\n")
    assert file.read_text() == "fig\n"


@pytest.mark.parametrize(
    "name", [".gitignore", "sub/.gitignore", ".ignore", ".git/info/exclude", "AGENTS.md"]
)
def test_a_pipe_that_poses_as_a_settings_file_stops_nothing(cli, server, ws, name):
    (ws / name).parent.mkdir(parents=True, exist_ok=True)
    os.mkfifo(ws / name)
    (ws / "a.txt").write_text("plum\n")
    server.play(call("search_files", pattern="plum"), call("run_command", command="rm a.txt"))
    cli("run", "go", "--yes", "--no-sandbox", timeout=30)
    assert "a.txt:1: plum" in server.said() and not (ws / "a.txt").exists()


@pytest.mark.parametrize(
    "rules",
    [
        "*.log\n!keep.log",
        "/b\nsub/deep/",
        "*\n!*/\n!*.py",
        "sub/*\n!sub/deep",
        "**/deep/*.py\n\\\n!",
        "b/",
        "sub/**\n!sub/d.log",
        "*.py\n!sub/",
    ],
)
def test_a_listing_agrees_with_git(ws, git, rules):
    git("init", "-q")
    for name in ("a.log", "keep.log", "b", "sub/b/c.py", "sub/d.log", "sub/e.tmp", "sub/deep/f.py"):
        (ws / name).parent.mkdir(parents=True, exist_ok=True)
        (ws / name).touch()
    (ws / ".gitignore").write_text(rules)
    (ws / "sub/.gitignore").write_text("*.tmp\n!d.log\n")
    for root in (ws, ws / "sub"):
        files = [name for name in Workspace([root]).names() if (root / name).is_file()]
        assert sorted(files) == git("-C", root, "ls-files", "--others", "--exclude-standard").split()


@pytest.mark.parametrize("stored", [pytest.param(LATIN, marks=any_bytes), "cafe\u0301\u202f1"])
def test_completion_offers_a_name_that_is_found_again(ws, stored):
    (ws / stored).touch()
    [offer] = Completions(Workspace([ws]), {}, list).get_completions(Document("@caf"), None)
    assert Workspace([ws]).find(offer.text.strip('"')) == ws / stored
