import pytest

from tests.support.server import Reply, call

TEST = (
    "import unittest\nfrom lib import two\nclass T(unittest.TestCase):\n    def test(self): "
    "assert two() == 2\n"
)


@pytest.fixture
def agent(start, server):
    server.models["tiny:1b"] = {"model_info": {"general.parameter_count": 10**9}}
    return start()


def test_a_draft_becomes_an_edit_that_asks_and_is_not_shown(agent, server, ws):
    (ws / "list.md").write_bytes(b"- fig\r\n- plum\r\n")
    server.play(Reply(["```md\n- fig\n", "- plum\n- lime\n```", "\nLet me explain", " at length"]), "Added.")
    assert agent.turn("add lime to the list").answer == agent.shown == "Added."
    assert (ws / "list.md").read_bytes() == b"- fig\r\n- plum\r\n- lime\r\n"
    assert "+- lime" in agent.questions[0].preview
    first, second = (chat["messages"] for chat in server.chats)
    assert second[: len(first)] == first and "at length" not in str(second)


@pytest.mark.parametrize(
    "reply", [Reply("```\nhalf", end="length"), Reply("```\nhalf\n```", end=None), Reply("Which one?")]
)
def test_an_unfinished_draft_changes_nothing(agent, server, ws, reply):
    (ws / "a.txt").write_text("whole\n")
    server.play(reply)
    agent.turn("change a.txt")
    assert not agent.questions


def test_a_refusal_ends_the_guiding(agent, server, ws):
    server.play("```\nx\n```", "Not done.")
    agent.answers = ["no"]
    assert agent.turn("create a.txt and run it").changes == []
    assert len(agent.questions) == 1 and "declined" in server.said()


def test_only_the_fitting_part_of_a_long_file_is_sent(agent, server, ws):
    (ws / "a.py").write_text(before := "".join(f"def step_{n}x():\n    return {n}\n\n\n" for n in range(300)))
    server.play("```python\ndef step_77x():\n    return 0\n```")
    agent.turn("make step_77x in a.py return 0")
    assert (ws / "a.py").read_text() == before.replace("return 77\n", "return 0\n")
    assert "step_78x" not in server.said()


def test_a_short_number_finds_its_place_and_the_new_value_does_not(agent, server, ws):
    (ws / "a.ini").write_text("".join(f"[room-{n}]\nseats = 10\n\n" for n in range(200)))
    agent.turn("set the seats of room 7 to 150 in a.ini")
    assert server.attached()[0] == "[room-7]\nseats = 10"


def test_a_missing_file_is_created_however_it_is_asked_for(agent, server, ws):
    (ws / "main.py").write_text("open('a.json')\n")
    server.play('{"wants": "a change"}', "```\n{}\n```")
    assert [change.path for change in agent.turn("an empty a.json would be nice").changes] == ["a.json"]


def test_a_rename_reaches_every_file_and_only_whole_words(agent, server, ws):
    for name in ("a.py", "b.py", ".env"):
        (ws / name).write_text("calc(calculate, calc)\n")
    server.play('{"old": "calc", "new": "total"}')
    assert [change.path for change in agent.turn("rename calc to total").changes] == ["a.py", "b.py"]
    assert (ws / "b.py").read_text() == "total(calculate, total)\n"


def test_a_fix_is_checked_by_running_the_tests_again(agent, server, ws):
    (ws / "test_lib.py").write_text(TEST)
    (ws / "lib.py").write_text("def two():\n    return 1\n")
    server.play(*(f"```\ndef two():\n    return {n}\n```" for n in (3, 2)))
    agent.turn("the tests fail, fix them")
    assert [question.kind for question in agent.questions] == ["command", "diff"] * 2 + ["command"]
    assert "return 2" in (ws / "lib.py").read_text()


def test_a_fix_that_does_not_work_is_not_reported_as_one(agent, server, ws):
    (ws / "test_lib.py").write_text(TEST)
    (ws / "lib.py").write_text("def two():\n    return 1\n")
    server.default = Reply("```\ndef two():\n    return 3\n```")
    assert "still fail" in agent.turn("the tests fail, fix them").error
    assert [question.kind for question in agent.questions] == ["command", "diff", "command"]


def test_a_branch_is_compared_with_its_base(agent, server, ws, git):
    git("init", "-qb", "main")
    git("commit", "--allow-empty", "-qm", "first")
    git("checkout", "-qb", "work")
    (ws / "a.txt").write_text("plum\n")
    git("add", ".")
    git("commit", "-qm", "second")
    agent.turn("write a PR description")
    assert agent.questions[0].preview == "git diff --merge-base main" and "+plum" in server.said()


def test_a_question_gets_the_fitting_file_once_and_a_general_one_gets_none(agent, server, ws):
    for n in range(20):
        (ws / f"{n}.txt").write_text(
            "The lease needs three months of notice." if n == 7 else f"Nothing to see {n}."
        )
    agent.turn("why is the sky blue?")
    assert "```" not in server.said()
    for _ in range(2):
        agent.turn("what notice does the lease need?")
    assert server.said().count("three months") == 1 and "Nothing to see" not in server.said()


def test_a_large_log_is_searched_not_read(agent, server, ws):
    (ws / "a.log").write_text("INFO fine\n" * 50_000 + "FATAL disk full\n" + "INFO fine\n" * 50_000)
    agent.turn("why did it stop? see a.log")
    assert "disk full" in server.said() and "INFO" not in server.said()


def test_a_repeated_side_effect_happens_once(agent, server, ws):
    server.play(*[call("edit_file", path="a.txt", old_text="", new_text="x\n")] * 2)
    agent.turn("what now?")
    assert (ws / "a.txt").read_text() == "x\n" and "Not run again" in server.results()[-1]


def test_the_examples_are_left_out_when_thinking(agent, start, server):
    agent.turn()
    assert "slogan" in server.said()
    start(think="on").turn()
    assert "slogan" not in server.said()


def test_a_larger_model_is_not_led(start, server, ws):
    (ws / "a.txt").write_text("plum\n")
    start().turn("change a.txt and run the tests")
    assert "plum" in server.said() and len(server.chats) == 1 and "code block" not in server.said()
