import asyncio
import datetime
import os
import re
import tracemalloc

import openpyxl
import pypdf
import pytest

from agent_cli.core.messages import Call
from agent_cli.workspace import content
from tests.support.documents import at, docx, para, pdf
from tests.support.server import call


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("block", [1 << 20, 64])
def test_text_reads_and_searches_alike_however_it_was_saved(agent, ws, monkeypatch, encoding, newline, block):
    monkeypatch.setattr(content, "_BLOCK", block)
    text = "plain\n" * 9 + "crème €3\n"
    (ws / "a.txt").write_bytes(text.replace("\n", newline).encode(encoding))
    assert agent.call("read_file", path="a.txt").text == text
    assert agent.call("search_files", pattern="CRÈME").text.endswith("a.txt:10: crème €3")


def test_following_the_pages_gives_the_whole_file(agent, ws, monkeypatch):
    monkeypatch.setattr(content, "_BLOCK", 5000)
    text = "\n".join(f"line {n} " + "x" * (n % 50) for n in range(3000))
    (ws / "a.log").write_text(text)
    pages, offset = [], None
    while not pages or offset:
        page, _, note = agent.call("read_file", path="a.log", offset=offset).text.rpartition("\n")
        pages.append(page)
        offset = (found := re.search(r"offset=(\d+)", note)) and int(found[1])
    assert "\n".join(pages) == text
    assert agent.call("read_file", path="a.log", offset=9999).text == "The file has only 3,000 lines."


def test_odd_files_get_a_quick_answer(agent, ws):
    os.mkfifo(ws / "pipe")
    (ws / "a.bin").write_bytes(bytes(range(256)))
    (ws / "line.txt").write_text("x" * 5_000_000 + "needle")
    with (ws / "huge.log").open("wb") as huge:
        huge.write(b"a line of the log\n" * 300_000)
        huge.truncate(2_000_000_000)
    assert "pipe, socket or device" in agent.call("read_file", path="pipe").text
    assert "pipe, socket or device" in agent.call("write_file", path="pipe", content="x").text
    assert "binary" in agent.call("read_file", path="a.bin").text
    tracemalloc.start()
    assert "of 2 GB" in agent.call("read_file", path="huge.log").text
    assert "is cut here" in agent.call("read_file", path="line.txt").text
    assert tracemalloc.get_traced_memory()[1] < 50e6
    tracemalloc.stop()
    (ws / "huge.log").unlink()
    assert agent.call("search_files", pattern="needle").text.endswith("xneedle")


def test_listing_and_search_honour_ignore_files(agent, ws):
    for name in ("src/a.py", "build/b.py", "node_modules/c.py", "d.log", ".github/e.py"):
        (ws / name).parent.mkdir(exist_ok=True)
        (ws / name).write_text("plum")
    (ws / ".gitignore").write_text("build/\n*.log\n")
    assert agent.call("list_files").text.split() == [".github/e.py", ".gitignore", "src/a.py"]
    assert agent.call("list_files", pattern="**/*.py").text == "2 matches:\n.github/e.py\nsrc/a.py"
    assert agent.call("search_files", pattern="plum").text.startswith("2 matching lines in 2 files")
    assert "plum" in agent.call("search_files", pattern="plum", path="d.log").text


def test_search_takes_text_that_is_no_regex_and_folds_a_log(agent, ws):
    (ws / "a.py").write_text("total(jars[0]\n")
    (ws / "a.log").write_text("".join(f"{n} ERROR retry {n}\n" for n in range(5000)) + "9 ERROR disk full\n")
    assert "a.py:1:" in agent.call("search_files", pattern="total(jars[0]").text
    found = agent.call("search_files", pattern="error").text
    assert found.startswith("5,001 matching lines") and "disk full" in found and len(found) < 500


def test_a_slow_search_can_be_cancelled(agent, ws):
    (ws / "a.txt").write_text("a" * 60 + "!")
    search = agent.app.agent.dispatcher.run(Call("search_files", {"pattern": "^(a|a)+\\1$"}), 1000)
    with pytest.raises(TimeoutError):
        agent.wait(asyncio.wait_for(search, 0.3))


def test_the_overview_is_bounded_and_attached_files_come_along(agent, server, ws):
    for n in range(500):
        (ws / f"note-{n}.txt").write_text(f"jar {n}")
    (ws / "my file.md").write_text("spaced")
    agent.turn('compare @note-7.txt with @"my file.md", mail a@b.nl, use @property')
    assert len(server.chats[0]["messages"][1]["content"]) < 1200
    assert server.attached() == ["jar 7", "spaced"]


def test_documents_are_read_searched_and_attached(agent, server, ws):
    pdf(ws / "a.PDF", at(10, 100, "plum in a pdf"))
    docx(ws / "b.docx", para("plum 7"))
    book = openpyxl.Workbook()
    book.active.append(["plum", 3, 0.1 + 0.2, datetime.date(2024, 2, 1)])
    book.save(ws / "c.xlsx")
    agent.turn("see @a.PDF @b.docx @c.xlsx")
    assert server.attached() == [
        "[page 1]\nplum in a pdf",
        "plum 7",
        "plum | 3 | 0.3 | 2024-02-01",
    ]
    assert agent.call("search_files", pattern="plum").text.startswith("3 matching lines in 3 files")


def test_unreadable_documents_say_why(agent, ws):
    locked = pypdf.PdfWriter(pdf(ws / "locked.pdf", at(10, 100, "plum")))
    locked.encrypt("x")
    locked.write(ws / "locked.pdf")
    (ws / "torn.docx").write_bytes(b"\xd0\xcf\x11\xe0" + bytes(600))
    (ws / "torn.xlsx").write_bytes(b"PK\x03\x04")
    for name, why in {
        "locked.pdf": "encrypted",
        "torn.docx": "damaged",
        "torn.xlsx": "damaged",
    }.items():
        assert why in agent.call("read_file", path=name).text
    assert "could not read locked.pdf" in agent.call("search_files", pattern="plum").text


def test_images_go_only_to_models_with_vision(start, server, ws):
    (ws / "a.png").write_bytes(b"\x89PNG")
    assert "cannot see images" in start().call("read_file", path="a.png").text
    server.models["tiny:1b"] = {"capabilities": ["completion", "tools", "vision"]}
    server.play(call("read_file", path="a.png"))
    start().turn()
    assert server.chats[-1]["messages"][-1]["images"] == ["iVBORw=="]
