"""What a job cannot do, it says, and a bad draft goes back with its fault."""

from functools import partial

import pytest

from agent_cli.jobs import each, whole
from agent_cli.tools import rehearsal
from tests.support.server import Reply

BROKEN = b"%PDF-1.4 junk"
TABLE = "no,client\n" + "".join(f"{n},C{n % 3}\n" for n in range(900))
TEST = "import unittest\nimport lib\nclass T(unittest.TestCase):\n def test(_): assert lib.two() == 2\n"
LIB = "def two():\n    return 8\n"
confined = partial(pytest.param, marks=pytest.mark.confined)


@pytest.mark.parametrize(
    ("given", "job", "said", "asked", "error"),
    [
        ({"a.txt": "jam\n"}, "search_documents", "", "xylophone", "found nothing about"),
        ({"a.pdf": BROKEN}, "create_file", "", "make b.md from a.pdf", "a.pdf"),
        ({"a.txt": "jam\n"}, "create_file", "b.zip", "pack it", "not text"),
        ({"a.txt": "jam\n"}, "create_file", "notes", "save it", "Name the new file"),
        (
            {"a.txt": "x\n", "b.txt": "x\n"},
            "edit_text",
            "c.txt",
            "fix a.txt or b.txt",
            "which of those files",
        ),
        ({"a.txt": "jam\n"}, "global_replace", "", "swap them", "what to replace"),
        ({"a.log": ""}, "log_story", "", "what happened in a.log?", "could not do that"),
        ({"tests/a.test.ts": ""}, "test_repair", "", "tests fail", "no tests that I know"),
        confined(
            {"test_a.py": TEST, "lib.py": LIB.replace("8", "2")},
            "test_repair",
            "",
            "tests fail",
            "pass as they are",
        ),
        confined(
            {"test_a.py": TEST.replace("import lib\n", "")}, "test_repair", "", "tests fail", "in which code"
        ),
    ],
)
def test_it_says_why(agent, model, files, given, job, said, asked, error):
    files(given)
    model.play(job, "draft", lines=[said])
    done = agent.turn(asked)
    assert error in done.error and not done.changes and not model.drafted


def test_a_named_file_that_cannot_be_read_ends_the_turn(agent, model, files):
    files({"a.pdf": BROKEN})
    model.play("search_documents")
    assert agent.turn("who signed a.pdf?").error.startswith("a.pdf")


@pytest.mark.parametrize(("name", "when"), [("a.txt", "What does that ask for?"), ("a.png", "->")])
def test_a_file_that_vanishes_is_not_answered_from(agent, server, model, files, ws, name, when):
    def play(body):
        if when in body["messages"][-2]["content"]:
            (ws / name).unlink(missing_ok=True)
        return model(body)

    files({name: "jam\n"})
    model.play("search_documents")
    server.default = play
    assert name in agent.turn(f"what is in {name}?").error


def test_without_a_table_the_next_job_answers(agent, model, files):
    files({"a.txt": "jam\n"})
    model.play("query_table", "SELECT 1", says="Jam.")
    assert agent.turn("sum a.txt").answer == "Jam." and not model.drafted


@pytest.mark.parametrize(("reach", "error"), [("copy", "page setting"), ("gist", "characters to read")])
def test_a_text_that_is_too_long(agent, model, files, monkeypatch, reach, error):
    monkeypatch.setattr(whole, "MOST", 10_000)
    files({"a.txt": "A line of it.\n" * 1000})
    model.play("search_documents")
    model.reach = reach
    assert error in agent.turn("all of a.txt").error


@pytest.mark.parametrize(("most", "facts", "error"), [(1, "party", "run --each"), (9, "", "which facts")])
def test_rows_take_few_enough_files_and_a_fact(agent, model, files, monkeypatch, most, facts, error):
    monkeypatch.setattr(each, "MOST_FILES", most)
    files({"a.txt": "Alder\n", "b.txt": "Birch\n"})
    model.play("search_documents", lines=[facts])
    model.reach = "each"
    assert error in agent.turn("from a.txt and b.txt").error


def test_a_new_file_that_cannot_be_written_is_not_reported(agent, server, model, files):
    files({"a.txt": "Alder\n", "b.txt": "Birch\n"})
    model.play("create_file", lines=["party"])
    model.reach = "each"
    server.default = lambda body: Reply('{"party": null}') if "format" in body else model(body)
    assert "outside" in agent.turn("put the party of a.txt and b.txt in ../c.csv").error


def test_nor_is_an_empty_one(agent, model, monkeypatch):
    async def odds(_, name, request):
        return {"empty": 1} if name == "contents" else {}

    monkeypatch.setattr("agent_cli.jobs.learned.odds", odds)
    model.play("create_file")
    assert "outside" in agent.turn("an empty ../c.txt").error


@pytest.mark.parametrize("reply", [Reply(""), Reply("Half", end="length")])
def test_no_reply_or_half_of_one_is_no_answer(agent, server, model, reply):
    server.default = lambda body: model(body) if body.get("logprobs") else reply
    assert agent.turn("hello").status == "failed"


def test_a_job_uses_no_tool_that_is_off(agent, model, files):
    files({"a.csv": TABLE})
    agent.app.agent.dispatcher.find("export_data").enabled = False
    model.play("create_file", "SELECT * FROM a")
    assert "export_data is switched off" in agent.turn("copy a.csv to b.csv").error


@pytest.mark.parametrize(("draft", "fault"), [("", "was empty"), ("new", "only a piece")])
def test_a_draft_of_an_edit_goes_back(agent, model, files, ws, draft, fault):
    files({"a.txt": "a\nb\nc\nd\n"})
    model.play("edit_text", draft, "a\nb\nc\nnew")
    agent.turn("change the end of a.txt")
    assert fault in model.drafted[1] and (ws / "a.txt").read_text() == "a\nb\nc\nnew\n"


def test_a_draft_that_failed_is_not_tried_twice(agent, model):
    model.play("bash", "false")
    assert agent.turn("do it").error and len(agent.questions) == 1


@pytest.mark.confined
@pytest.mark.parametrize(
    ("script", "fault"),
    [
        ("def (", "invalid syntax"),
        ("raise KeyError('fig')", "KeyError"),
        ("pass", "wrote nothing"),
        ("open('b.xml', 'w').write('<a>')", "does not parse"),
    ],
)
def test_a_script_goes_back(agent, model, files, script, fault):
    files({"a.csv": TABLE})
    model.play("create_file", script, "open('b.xml', 'w').write('<a/>')")
    assert agent.turn("convert a.csv to b.xml").answer == "Wrote b.xml." and fault in model.drafted[1]
    assert all("def (" not in question.preview for question in agent.questions)


@pytest.mark.confined
def test_a_script_that_changes_its_input_is_no_success(agent, model, files):
    files({"a.csv": TABLE})
    model.play("create_file", "open('a.csv', 'w'); open('b.xml', 'w').write('<a/>')")
    assert "only to read" in agent.turn("convert a.csv to b.xml").error


@pytest.mark.parametrize(
    ("path", "condition", "error"),
    [("b.txt", "true", "must end in"), ("a.csv", "true", "Give the new file"), ("b.csv", "false", "No row")],
)
def test_an_export_needs_a_new_table_and_rows(agent, files, path, condition, error):
    files({"a.csv": TABLE})
    assert error in agent.call("export_data", sql=f"SELECT * FROM a WHERE {condition}", path=path).text


@pytest.mark.confined
def test_a_workspace_too_large_to_plan_in(agent, files, monkeypatch):
    monkeypatch.setattr(rehearsal, "MAX_FILES", 1)
    files({"a": "", "b": ""})
    assert "too many to plan" in agent.call("tidy_files", command="rm a").text


@pytest.mark.confined
@pytest.mark.parametrize(
    ("draft", "fault"), [("():\n    return 8", "It changed nothing"), ("(:", "would not parse")]
)
def test_a_draft_of_a_fix_goes_back(agent, model, files, draft, fault):
    files({"test_a.py": TEST, "lib.py": LIB})
    model.play("test_repair", draft, "():\n    return 2", lines=["the value."])
    assert "tests pass" in agent.turn("tests fail").answer and fault in model.drafted[1]
    assert [question.kind for question in agent.questions] == ["command", "diff", "command"]


@pytest.mark.confined
def test_a_fix_of_some_tests_is_not_one_of_all(agent, model, files):
    tests = {f"test_{n}.py": f"import lib\ndef test():\n    assert lib.two() == {n}\n" for n in (2, 99)}
    files(tests | {"lib.py": LIB})
    model.play("test_repair", "():\n    return 2", lines=["the value."])
    assert "others still fail" in agent.turn("tests fail").error


@pytest.fixture
def repository(git, files):
    files({"a.txt": "jam\n"})
    for command in ("init", "add .", "commit -m Start"):
        git(*command.split())


def test_git_has_nothing_on_it(repository, agent, model):
    model.play("describe_diff", picks=["uncommitted"])
    assert "found no" in agent.turn("xylophone").error


def test_a_history_that_cannot_be_shown(repository, agent, model, monkeypatch):
    monkeypatch.setattr("agent_cli.jobs.history.literal", lambda text: f"'{text}' nonsense")
    model.play("who_changed")
    assert "nonsense" in agent.turn("Start jam").error


def commit(agent):
    return agent.wait(agent.app.agent.turn("Commit.", script=partial(agent.app.helper.commit, "", [])))


def test_a_commit_takes_a_repository(agent):
    assert "no git repository" in commit(agent).error


@pytest.mark.parametrize(
    ("text", "subject", "error"),
    [
        ("jam\n", "x", "nothing to commit"),
        ("fig\n", "", "no message"),
        confined("fig\n", "x", "did not commit"),
    ],
)
def test_a_commit_that_fails_says_so(repository, agent, server, files, text, subject, error):
    files({"a.txt": text, ".git/index.lock": ""})
    server.play(f'{{"subject": "{subject}"}}')
    assert error in commit(agent).error


@pytest.mark.confined
def test_a_fix_that_helps_nothing_is_taken_back(agent, model, files):
    files({"test_a.py": TEST, "lib.py": LIB})
    model.play("test_repair", "():\n    return 9", lines=["the value."])
    assert "Each try was taken back" in agent.turn("tests fail").error


def test_the_last_change_of_a_named_file_is_its_newest(repository, agent, model, files, git):
    files({"a.txt": "jam\n" + "and more of it\n" * 50})
    git("commit", "-am", "Newest", "--date", "2099-01-01")
    model.play("who_changed")
    assert "Newest" in agent.turn("who touched a.txt?").answer
