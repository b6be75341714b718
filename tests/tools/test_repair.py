import ast

import pytest

from agent_cli.workspace.mutations import applied, mutations

CODE = """def share(items, size, limit):  # é
    pages = len(items) // size + 1
    if pages < limit and any(items):
        return divmod(pages, size)
    return items[:limit]
"""
TEST = "python3 -c 'import a; assert (a.f(2), a.f(5)) == (2, 5)'"


@pytest.mark.parametrize(
    ("right", "slip"),
    [
        ("< limit", "<= limit"),
        (" and ", " or "),
        ("any(", "all("),
        ("size + 1", "size + 2"),
        ("size + 1", "size + 1 - 1"),
        ("pages, size", "size, pages"),
        ("size + 1", "size"),
        (":limit", ":size"),
        ("// size", "% size"),
        ("if pages <", "if not pages <"),
    ],
)
def test_a_slip_is_among_the_mutations(right, slip):
    wrong = CODE.replace(right, slip)
    assert CODE in [applied(wrong, edit) for edit in mutations(wrong, 1, 5)]


def test_mutations_parse_and_keep_the_other_lines():
    for text in [applied(CODE, edit) for edit in mutations(CODE, 3, 3)]:
        assert ast.parse(text) and text != CODE
        assert [a == b for a, b in zip(text.split("\n"), CODE.split("\n"), strict=True)].count(False) == 1


@pytest.mark.confined
def test_only_the_fix_that_passes_reaches_the_file_and_the_user(agent, ws):
    (ws / "a.py").write_bytes(b"def f(n):\r\n    open('trace', 'a')\r\n    return n + 1  # why\r\n")
    assert not agent.call("try_small_fixes", command=TEST, places=["a.py:1-3"]).failed
    assert (ws / "a.py").read_bytes().endswith(b"'a')\r\n    return n  # why\r\n")
    assert [path.name for path in ws.iterdir()] == ["a.py"]
    assert len(agent.questions) == 1 and "trying small changes" in agent.questions[0].warnings[0]


@pytest.mark.confined
def test_a_version_that_never_ends_is_passed_over(agent, ws):
    (ws / "a.py").write_text("def f(n):\n    while False:\n        pass\n    return n * 7\n")
    assert not agent.call("try_small_fixes", command=TEST, places=["a.py:1-4"]).failed
    assert (ws / "a.py").read_text().endswith("False:\n        pass\n    return n\n")


@pytest.mark.confined
@pytest.mark.parametrize("command", ["false", "true"])
def test_no_fix_is_claimed_unless_it_turns_a_failure_into_a_pass(agent, ws, command):
    (ws / "a.py").write_text("def f(n):\n    return n + 1\n")
    assert agent.call("try_small_fixes", command=command, places=["a.py:1-2"]).failed and not agent.questions


@pytest.mark.confined
def test_the_trials_reach_no_real_file(agent, ws):
    (ws / "a.py").write_text("def f(n):\n    return n + 1\n")
    (ws / "keep.txt").write_text("mine")
    command = f"echo lost > {ws}/keep.txt; ln -sf {ws}/keep.txt a.py; false"
    assert agent.call("try_small_fixes", command=command, places=["a.py:1-2"]).failed
    assert (ws / "keep.txt").read_text() == "mine"


def test_nothing_runs_unasked_without_a_sandbox(start, ws):
    (ws / "a.py").write_text("x = 1\n")
    result = start(sandbox=False).call("try_small_fixes", command="touch ran", places=["a.py:1"])
    assert "Without a sandbox" in result.text and not (ws / "ran").exists()
