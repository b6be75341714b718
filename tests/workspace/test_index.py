import os
import time

import pytest

from agent_cli.workspace import indexing
from agent_cli.workspace.documents.reader import READER
from agent_cli.workspace.index import Index
from agent_cli.workspace.paths import Workspace
from tests.support.documents import docx, para
from tests.support.server import Reply, call

TOKEN = "ghp_" + "a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8"


def cached():
    return b"".join(path.read_bytes() for path in indexing.folder().rglob("*") if path.is_file())


def find(agent, question):
    return agent.call("find_passages", question=question).text


def test_it_follows_changes_moves_and_deletions(agent, ws):
    (ws / "a.txt").write_text("Dogs are welcome.\n")
    assert find(agent, "dogs") == "a.txt:1:\nDogs are welcome."
    (ws / "a.txt").write_text("Cats are welcome.\n")
    assert find(agent, "dogs") == "Nothing found."
    (ws / "a.txt").rename(ws / "b.txt")
    assert find(agent, "cats") == "b.txt:1:\nCats are welcome."


def test_a_later_run_neither_parses_nor_encodes_again(encoder, cli, start, ws, monkeypatch):
    docx(ws / "a.docx", para("Dogs are welcome."))
    assert "Indexed 1 file." in cli("index").stderr
    encoder.seen.clear()
    monkeypatch.setattr(READER, "text", None)
    agent = start()
    assert "Dogs are welcome." in find(agent, "dogs") and encoder.seen == ["dogs"]
    assert agent.call("read_file", path="a.docx").text == "Dogs are welcome.\n"


def test_only_a_changed_passage_is_encoded_again(encoder, cli, ws):
    text = "".join(f"# Part {n}\n\n{f'Clause {n} is long enough. ' * 12}\n\n" for n in range(9))
    (ws / "a.md").write_text(text)
    cli("index")
    encoder.seen.clear()
    (ws / "a.md").write_text(text.replace("Clause 4", "Rule 4"))
    cli("index")
    assert len(encoder.seen) == 1 and "Rule 4" in encoder.seen[0]


def test_meaning_reaches_every_passage_once_indexed(encoder, cli, start, ws):
    for n in range(300):
        (ws / f"{n:03}.txt").write_text("Dogs are welcome.\n" if n == 250 else f"Clause {n}.\n")
    encoder.means("chiens", "search_documents")
    encoder.means("Dogs", "search_documents")
    cli("index")
    assert find(start(), "les chiens ?").startswith("250.txt:1:")


def test_it_is_private_and_holds_no_secret_or_deleted_text(cli, start, ws):
    (ws / ".env").write_text("PLUM=jamjar\n")
    (ws / "a.md").write_text(f"Deploy with {TOKEN} today.\n")
    (ws / "old.txt").write_text("Bergamot Holdings\n")
    cli("index")
    assert b"Bergamot Holdings" in cached()
    (ws / "old.txt").unlink()
    cli("index")
    assert b"Bergamot Holdings" not in cached()
    start().app.index.update([".env"], named=True)
    assert b"Deploy with" in cached() and b"jamjar" not in cached() and TOKEN.encode() not in cached()
    assert indexing.folder().stat().st_mode & 0o077 == 0
    assert sorted(path.name for path in ws.iterdir()) == [".env", "a.md"]
    cli("index", "--delete")
    assert not indexing.folder().exists()


def test_a_mask_of_an_earlier_run_does_not_reach_an_edit(cli, start, ws):
    (ws / "a.md").write_text(f"Deploy with {TOKEN} today.\n")
    cli("index")
    line = find(agent := start(), "deploy").split("\n")[1]
    agent.call("edit_file", path="a.md", old_text=line, new_text=line.replace("today", "now"))
    assert (ws / "a.md").read_text() == f"Deploy with {TOKEN} now.\n"


@pytest.mark.parametrize(("options", "env"), [(["--no-save"], {}), ([], {"AGENT_INDEX": "false"})])
def test_none_is_kept_if_the_user_says_so(cli, server, ws, options, env):
    (ws / "a.txt").write_text("Dogs are welcome.\n")
    server.play(call("find_passages", question="dogs"), "Yes.")
    cli("run", *options, "dogs?", **env)
    assert "Dogs are welcome." in server.results()[0] and not indexing.folder().exists()


def test_a_damaged_one_is_replaced(cli, start, ws):
    (ws / "a.txt").write_text("Dogs are welcome.\n")
    cli("index")
    next(indexing.folder().rglob("*.db")).write_bytes(b"junk" * 2000)
    assert "Dogs are welcome." in find(start(), "dogs")
    cli("index")
    assert b"Dogs are welcome." in cached()


def test_two_programs_share_one(start, ws):
    one, other = start(), start()
    for word in ("dogs", "cats", "hens"):
        (ws / "a.txt").write_text(f"We keep {word}.\n")
        assert word in find(one, word) and word in find(other, word)
        one, other = other, one


def test_that_of_an_unused_workspace_expires(cli, server, ws, tmp_path):
    (ws / "a.txt").write_text("Bergamot Holdings\n")
    cli("index")
    os.utime(next(indexing.folder().iterdir()), (0, time.time() - 31 * 86400))
    (tmp_path / "other").mkdir()
    cli("index", "-w", tmp_path / "other")
    assert b"Bergamot" not in cached()


def test_common_words_still_sort_what_a_rare_one_finds(ws):
    filler = "The rest of this clause is the same in all of them. " * 5
    for n in range(1100):
        clauses = (f"Rent is due monthly. {filler}", f"The notice period is {n} days. {filler}")
        (ws / ("bakker.md" if n == 700 else f"{n}.md")).write_text("\n\n".join((clauses[0], *clauses) * 2))
    index = Index(workspace := Workspace([ws]))
    index.update(files := workspace.plain_files(), named=True)
    assert "700 days" in index.search("Bakker's notice period", files)[0].passage.text
    assert "notice" in index.search("the notice period", files)[0].passage.text


def test_a_search_names_what_it_could_not_read(agent, ws):
    (ws / "a.pdf").write_bytes(b"%PDF-1.4 junk")
    assert "Could not be searched: a.pdf" in find(agent, "dogs")


def test_a_chat_builds_it_while_idle_and_not_during_a_turn(encoder, chat, server, ws):
    for n in range(150):
        (ws / f"{n}.txt").write_text(f"Clause {n}.\n")
    server.routes["/api/embed"] = lambda *request: (time.sleep(0.05), encoder(*request))
    during = []
    server.play(
        lambda _: Reply(during.append(len(encoder.seen)) or time.sleep(0.2) or "Hello." for _ in range(8))
    )
    terminal = chat()
    terminal.see("indexing by meaning: ")
    terminal.send("hi\r")
    terminal.see("Hello." * 8)
    assert during[-1] == during[2] < 150
    deadline = time.monotonic() + 30
    while len({*encoder.seen}) < 150 and time.monotonic() < deadline:
        time.sleep(0.1)
    assert len({*encoder.seen}) == 150


def test_half_a_character_in_a_notebook_is_no_crash(agent, ws):
    (ws / "a.ipynb").write_text('{"cells": [{"cell_type": "code", "source": "dogs \\ud800"}]}')
    assert "dogs ?" in find(agent, "dogs")
