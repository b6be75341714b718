import pytest

from tests.support.files import tree
from tests.support.server import call


@pytest.fixture
def pantry(ws):
    (ws / "deep/empty").mkdir(parents=True)
    for name, data in {
        "a.txt": b"a\r\n",
        "deep/b\nb é.bin": b"\0\1",
        ".env": b"x",
        ".gitignore": b".env\n",
        ".gitattributes": b"* text eol=lf\n",
    }.items():
        (ws / name).write_bytes(data)
    (ws / ".env").chmod(0o600)
    (ws / "link").symlink_to("a.txt")
    return ws


@pytest.mark.parametrize(
    "command",
    [
        "echo b > a.txt",
        "rm -r deep .env link",
        "mkdir -p new/er; mv a.txt new/er/",
        "chmod +x a.txt; ln -sf deep link",
        "rm a.txt; mkdir a.txt; touch a.txt/x; rm -r deep; touch deep",
        "rm -r deep; ln -s .. deep",
    ],
)
def test_undo_restores_exactly_what_a_command_changed(agent, pantry, command):
    before = tree(pantry)
    agent.sh(command)
    assert (after := tree(pantry)) != before
    for _ in range(2):
        assert not agent.undo().left and tree(pantry) == before
        assert not agent.redo().left and tree(pantry) == after


def test_undo_repeats_by_turn_and_survives_a_restart(start, server, pantry):
    first, states = start(), []
    for n in range(2):
        states.append(tree(pantry))
        server.play(
            call("write_file", path=f"new/{n}.txt", content="x"),
            call("run_command", command=f"echo {n} >> a.txt"),
            "Ok.",
        )
        assert {(c.path, c.kind) for c in first.turn().changes} == {
            (f"new/{n}.txt", "created"),
            ("a.txt", "changed"),
        }
    first.app.start_session()
    agent = start(resume=True)
    assert "=== a.txt\n@@ -1 +1,3 @@\n a\n+0\n+1\n" in agent.wait(agent.app.journal.diff())
    for state in reversed(states):
        agent.undo()
        assert tree(pantry) == state
    assert ["earlier turn" in question.warnings[0] for question in agent.questions] == [False, True]
    assert agent.undo().text == "There is nothing to undo."
