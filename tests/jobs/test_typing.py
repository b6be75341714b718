import pytest

from agent_cli.backend.address import Address

NOTES = "".join(f"Room {number} has {number + 10} chairs.\n" for number in range(25))


def read_ahead(server):
    return [body["messages"][-1]["content"] for body in server.warmups if body["messages"]]


@pytest.fixture
def summary(encoder, model, files):
    files({"notes.txt": NOTES})
    encoder.means("summarise", "search_documents", "gist")
    model.play("search_documents", says="Rooms and chairs.")


def test_the_model_reads_a_named_file_in_pieces_before_enter(summary, chat, server, model):
    terminal = chat()
    terminal.ready()
    terminal.send("summarise notes.txt")
    terminal.until(lambda: any("Room 24" in text and "Answer" in text for text in read_ahead(server)))
    pieces = [text for text in read_ahead(server) if "Room 1 " in text]
    assert len(pieces) > 2 and not server.chats and "Read notes.txt" not in terminal.text
    terminal.send("\r")
    terminal.see("Rooms and chairs.")
    assert all(model.prompts[0].startswith(piece) for piece in pieces)


def test_a_draft_reaches_no_other_machine(summary, chat, server):
    # That spelling reaches this machine, but does not count as local.
    host = f"127.1:{server.server_port}"
    assert not Address.parse(host).local
    terminal = chat("--host", host)
    terminal.ready()
    terminal.send("summarise notes.txt")
    for _ in range(75):
        terminal.pump()
    assert "notes.txt" not in str(server.seen)


@pytest.mark.parametrize(
    ("draft", "labels"),
    [
        ("summarise .env please", ("search_documents", "gist")),
        ("make the tests pass", ("test_repair",)),
        ("an empty file new.txt", ("create_file", "empty")),
        ("never mind all that", ("undo",)),
    ],
)
def test_a_draft_asks_shows_and_changes_nothing(encoder, agent, model, files, ws, draft, labels):
    files({".env": "PLUM=jam\n", "a.ini": "wait = 1\n", "test_a.py": "open('ran', 'w')\n"})
    model.play("edit_text", "wait = 2")
    agent.turn("change a.ini")
    encoder.means(draft, *labels)

    def state():
        entries = agent.app.agent.history.entries
        return len(agent.events), len(agent.questions), len(entries), sorted(ws.iterdir())

    before = state()
    assert agent.wait(agent.app.helper.foresee(draft)) is None
    assert state() == before and (ws / "a.ini").read_text() == "wait = 2\n"
