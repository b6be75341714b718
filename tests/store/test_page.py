"""Exports, and what a resumed chat shows."""

import re

import pytest
from markdown_it import MarkdownIt

from tests.support.server import call
from tests.support.small_model import SmallModel


@pytest.fixture
def worked(start, server, ws):
    server.parameters, server.default = 3e9, (model := SmallModel())
    (ws / "lease.txt").write_text("The notice period is 45 days.\n")
    (ws / "sales.csv").write_text("region,amount\n<b>North|East,4510.50\nSouth,2.00\n")
    agent = start()
    model.play("search_documents", says=["First try: 45 days.", "It is 45 days."])
    agent.turn("notice in lease.txt?")
    agent.turn(None)
    model.play("query_table", "SELECT region, amount FROM sales")
    agent.turn("amounts in sales.csv?")
    agent.app.start_session()


def test_a_resumed_chat_shows_what_was_seen_and_exports_outside_the_workspace(worked, chat, ws):
    terminal = chat("--resume")
    terminal.ready()
    assert "It is 45 days.\nSource: lease.txt, line 1" in terminal.text and "First try" not in terminal.text
    assert re.search(r"North\|East +4510.50 +█", terminal.text)
    terminal.say("/export html", "Saved")
    assert sorted(path.name for path in ws.iterdir()) == ["lease.txt", "sales.csv"]
    [page] = (file.read_text() for file in (ws.parent / "home").rglob("*.html"))
    assert "<td>&lt;b&gt;North|East</td>\n<td>4510.50</td>" in page and "SELECT region" in page
    assert "“The notice period is 45 days.”<br>\n— lease.txt, line 1" in page
    assert not re.search(f"First try|read_file|{re.escape(str(ws))}", page)


@pytest.mark.parametrize(
    "answer",
    [
        "<script>alert(1)</script>",
        "see ![x](http://example.com/x.png)",
        "![x][a]\n\n[a]: http://example.com/x.png",
        "| `a|<img src=x>` |\n|--|--|",
        "```\nnever closed",
        "[click](javascript:alert(1)) <http://example.com>",
    ],
)
def test_no_viewer_runs_or_fetches_anything_of_a_page(agent, server, cli, answer):
    server.play(answer, call("list_files"), "**Bold** and `List<T>`.")
    agent.turn("<img src=x> ![x](y)")
    agent.turn("next")
    html = MarkdownIt().enable("table").render(cli("sessions", "export", agent.app.session).stdout)
    assert not re.search("<script|<img|<a ", html)
    assert html.endswith("<h2>next</h2>\n<p><strong>Bold</strong> and <code>List&lt;T&gt;</code>.</p>\n")


def test_a_page_and_a_resumed_chat_tell_of_corrections_and_undo(chat, server, ws, cli):
    (ws / "a.ini").write_text("days = 30\n")
    edits = (call("edit_file", path="a.ini", old_text="30", new_text=days) for days in ("45", "60"))
    server.play(*edits, "Changed.")
    terminal = chat()
    terminal.say("make it 45")
    terminal.answer("no, *60*")
    terminal.answer("y")
    terminal.say("/undo", "Undone")
    terminal.say("/export page.md", "Saved")
    assert (ws / "page.md").read_text() == (
        "# A conversation, exported from agent\n\n"
        "## make it 45\n\n*Then corrected:* no, \\*60\\*\n\nChanged.\n\n*Changed:* a.ini\n\n"
        "*Afterwards:* Undone: a.ini\n"
    )
    terminal.say("/exit")
    terminal.exit_code()
    (resumed := chat("--resume")).ready()
    assert "> no, *60*" in resumed.text and "Changed: a.ini\nUndone: a.ini" in resumed.text
