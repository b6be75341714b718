import pytest

pytestmark = pytest.mark.confined
TEST = "import unittest\nfrom lib import two\nclass T(unittest.TestCase):\n def test(_): assert two() == 2\n"
LIB = "def two():\n    return 8\n\n\ndef other():\n    return 0\n"


def two(value):
    """The program writes `def two`."""
    return f"():\n    return {value}"


def test_a_command_is_repaired_after_an_error(agent, model, files):
    files({"script.py": "print('ripe')\n"})
    model.play("bash", "script.py", "python3 script.py")
    assert agent.turn("run script.py").answer == "ripe" and "command not found" in model.drafted[1]


def test_a_command_that_failed_halfway_is_not_run_again(agent, model):
    model.play("bash", "echo x >> log; false", "echo x >> log")
    assert "not tried again" in agent.turn("note it").error and len(agent.questions) == 1


def test_an_empty_output_file_does_not_stop_the_repair(agent, model, ws):
    model.play("bash", "false > out", "echo x > out")
    assert agent.turn("note it").status == "answered" and (ws / "out").read_text() == "x\n"


def test_the_place_holder_for_a_path_means_the_workspace(agent, model, files):
    files({"jam/a.txt": "ripe"})
    model.play("bash", "cat /path/to/jam/a.txt")
    assert agent.turn("show it").answer == "ripe"


def test_a_half_written_output_does_not_stop_the_repair(agent, model, ws):
    model.play("bash", "(echo head; false) > out.csv", "echo x > out.csv")
    assert agent.turn("run it into out.csv").status == "answered" and (ws / "out.csv").read_text() == "x\n"


def test_a_slip_is_fixed_without_the_model(agent, model, files, ws):
    files({"test_lib.py": TEST, "lib.py": LIB.replace("8", "2 + 1")})
    model.play("test_repair")
    assert "tests pass" in agent.turn("the tests fail").answer and not model.drafted
    assert (ws / "lib.py").read_text() == LIB.replace("8", "2")


def test_each_failed_try_is_taken_back(agent, model, files, ws):
    files({"test_lib.py": TEST, "lib.py": LIB})
    model.play("test_repair", two(3), two(2), lines=["the value."])
    assert "tests pass" in agent.turn("the tests fail").answer
    assert (ws / "lib.py").read_text() == LIB.replace("8", "2")
    assert [question.kind for question in agent.questions] == ["command", "diff"] * 2 + ["command"]
    assert "-    return 8" in agent.questions[3].preview and "Ran 1 test" not in model.drafted[0]


def test_a_model_that_copies_the_bug_writes_the_function_without_seeing_it(agent, model, files, ws):
    files({"test_lib.py": TEST, "lib.py": LIB})
    model.play("test_repair", two(8), two(8), "    return 2", lines=["the value."])
    assert "tests pass" in agent.turn("the tests fail").answer and "return 8" not in model.drafted[-1]


def test_a_fix_that_does_not_work_is_not_reported_as_one(agent, model, files, ws):
    files({"test_lib.py": TEST, "lib.py": LIB})
    model.play("test_repair", two(3), lines=["the value."])
    done = agent.turn("the tests fail")
    assert "still fail" in done.error and done.changes == [] and (ws / "lib.py").read_text() == LIB


def test_two_bugs_are_fixed_in_turn(agent, model, files, ws):
    tests = {
        f"test_{name}.py": f"import lib\ndef test():\n    assert lib.{name}() == 2\n"
        for name in ("other", "two")
    }
    files(tests | {"lib.py": LIB})
    model.play("test_repair", two(2), lines=["the value."] * 2)
    assert "tests pass" in agent.turn("the tests fail").answer


def test_a_branch_is_compared_with_its_base(agent, model, files, git):
    git("init", "-qb", "main")
    git("commit", "--allow-empty", "-qm", "first")
    git("checkout", "-qb", "work")
    files({"a.txt": "plum\n"})
    git("add", ".")
    git("commit", "-qm", "second")
    model.play("describe_diff", picks=["branch"])
    agent.turn("write a PR description")
    assert not agent.questions and "+plum" in model.prompts[-1]


def test_a_deleted_file_is_described_as_deleted(agent, model, files, ws, git):
    files({"a.txt": "plum\n"})
    git("init", "-qb", "main")
    git("add", ".")
    git("commit", "-qm", "first")
    (ws / "a.txt").unlink()
    model.play("describe_diff", picks=["uncommitted"])
    agent.turn("describe my changes")
    assert "a.txt was deleted." in model.prompts[-1]


def test_a_jobs_own_answer_holds_no_secret(agent, model, files):
    files({".env": "PLUM=jamjar\nPORT=1\n"})
    model.play("bash", "cat .env")
    assert "PLUM" in (answer := agent.turn("run cat on .env").answer) and "jamjar" not in answer
    model.play("edit_text", "PLUM=figjar\nPORT=1")
    done = agent.turn("change .env")
    assert done.changes and "jar" not in done.answer


def test_the_code_behind_a_tests_helper_is_found(agent, model, files):
    test = TEST.replace("assert two() == 2", "check()") + "\n\n" * 300 + "CASES = [two]\n\n"
    files({"test_lib.py": test + "def check():\n assert CASES[0]() == 2\n", "lib.py": LIB.replace("8", "3")})
    model.play("test_repair")
    assert "tests pass" in agent.turn("see test_lib.py").answer


def test_an_edit_that_was_not_tested_is_taken_back_in_sight(agent, model, files, ws):
    files({"test_lib.py": TEST, "lib.py": LIB})
    model.play("test_repair", two(2), lines=["the value."])
    agent.answers = ["yes", "yes", "no"]
    agent.turn("the tests fail")
    assert (ws / "lib.py").read_text() == LIB and "took that edit back" in str(agent.events)


def test_a_command_is_written_with_the_projects_own_in_view(agent, model, files):
    files({"tests/test_lib.py": TEST, "lib.py": LIB, "README.md": "Pack it with `make box`.\n"})
    model.play("bash", "true")
    agent.turn("run the tests")
    agent.turn("pack it as the readme says")
    assert "runs the tests: python3 -m unittest tests/test_lib.py" in model.drafted[0]
    assert "`make box`" in model.drafted[1]


def test_failing_tests_are_the_answer_to_running_them(agent, model, files):
    files({"tests/test_lib.py": TEST, "lib.py": LIB})
    model.play("bash", "python3 -m unittest tests/test_lib.py")
    done = agent.turn("run the tests")
    assert done.status == "answered" and "FAILED" in done.answer
