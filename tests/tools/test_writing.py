import os

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st


def edit(agent, ws, data, old, new, name="a.txt"):
    (ws / name).write_bytes(data)
    result = agent.call("edit_file", path=name, old_text=old, new_text=new)
    return (ws / name).read_bytes(), result.text


@pytest.mark.parametrize(
    ("before", "old", "new", "after"),
    [
        (b"fig\r\nplum\r\npear\n", "fig\nplum", "fig\nlime", b"fig\r\nlime\r\npear\n"),
        (b"a\r\nb\nc\r\nd", "a\nb\nc\nd", "new\na\nb\nc\nD", b"new\r\na\r\nb\nc\r\nD"),
        (b"jars=3\n# cr\xe8me\n", "3", "4", b"jars=4\n# cr\xe8me\n"),
        (
            b"all:\n\techo jam\n",
            "all:\n    echo jam",
            "all:\n    echo fig\n    true",
            b"all:\n\techo fig\n\ttrue\n",
        ),
        (
            b"if a:\n    b()\n    c()\n",
            "b()\nc()",
            "b()\nif d:\n    c()",
            b"if a:\n    b()\n    if d:\n        c()\n",
        ),
        (b"if a:\n    b()\n", "  b()", "  b()\n  c()", b"if a:\n    b()\n    c()\n"),
        (b"a\r\nb\r\n", "", "c", b"a\r\nb\r\nc\r\n"),
        (b"a", "", "b", b"a\nb"),
        (b'x = 1\nprint("a\\n")\n', "1", "2", b'x = 2\nprint("a\\n")\n'),
    ],
)
def test_an_edit_tolerates_slips_and_keeps_the_files_style(agent, ws, before, old, new, after):
    assert edit(agent, ws, before, old, new)[0] == after


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=60)
@given(
    st.lists(st.text("ab é€\t\r\n\f", max_size=30), min_size=2, max_size=2),
    st.sampled_from(
        [
            (b"", "utf-8"),
            (b"\xef\xbb\xbf", "utf-8"),
            (b"", "cp1252"),
            (b"\xff\xfe", "utf-16-le"),
            (b"\xfe\xff", "utf-16-be"),
        ]
    ),
    st.text("xyz 0", max_size=9),
)
def test_an_edit_leaves_all_other_bytes_alone(agent, ws, sides, saved_as, new):
    bom, encoding = saved_as
    before, after = (bom + f"<{middle}>".join(sides).encode(encoding) for middle in ("OLD", new))
    assert edit(agent, ws, before, "<OLD>", f"<{new}>")[0] == after


@pytest.mark.parametrize(
    ("before", "old", "new", "why"),
    [
        (b"x = 1\ny = 1\n", "= 1", "= 2", "matches 2 places"),
        (b"one\ntwo\nthree\njars = 3\n", "jar = 4", "jar = 5", "jars = 3"),
        (b"jars = 3\n", "jars = 4", "jars = 3", "there already"),
        (b"jars\n", "jars", "jars", "change nothing"),
        (b"cr\xe8me 3", "3", "梅", "cp1252"),
        (b"\0\1jar", "jar", "pot", "binary"),
    ],
)
def test_a_bad_edit_fails_before_the_question(agent, ws, before, old, new, why):
    after, text = edit(agent, ws, before, old, new)
    assert after == before and why in text and not agent.questions


@pytest.mark.parametrize(
    ("name", "data"),
    [
        *((name, b'{"a": 1}') for name in ("a.json", "a.geojson", "A.JSON", ".babelrc", "a.jsonl")),
        *((name, b"a = 1") for name in ("a.toml", "Pipfile", "a.py", "a.pyi")),
        ("a.yml", b"a: [1]"),
        ("a.svg", b"<a>1</a>"),
        ("a.csv", b"a,b\nx,1\n"),
    ],
)
def test_a_result_that_no_longer_parses_never_reaches_the_question(agent, ws, name, data):
    assert "would not parse" in edit(agent, ws, data, "1", "<,[", name)[1]
    assert not agent.questions and (ws / name).read_bytes() == data
    assert "\n+" in edit(agent, ws, data, "1", "2", name)[1]


def test_a_file_that_is_broken_already_can_be_edited(agent, ws):
    edit(agent, ws, b'{"a": 1,, "b": 2,}', ",,", ",", "a.json")
    assert (ws / "a.json").read_bytes() == b'{"a": 1, "b": 2,}'


def test_overwriting_needs_a_read_and_keeps_mode_and_style(agent, ws):
    file = ws / "run.sh"
    file.write_bytes(b"\xef\xbb\xbf" + b"old line\r\n" * 1000)
    file.chmod(0o750)
    agent.call("read_file", path="run.sh")
    assert "not read all" in agent.call("write_file", path="run.sh", content="a\nb").text
    agent.call("read_file", path="run.sh", offset=500)
    assert not agent.call("write_file", path="run.sh", content="a\nb").failed
    assert (file.read_bytes(), file.stat().st_mode & 0o777) == (b"\xef\xbb\xbfa\r\nb\r\n", 0o750)
    assert "−1000" in agent.questions[0].title and os.listdir(ws) == ["run.sh"]


@pytest.mark.parametrize(
    "comment",
    [
        "# ... other helpers stay the same",
        "// rest of the file unchanged",
        "<!-- existing code here -->",
        "/* ... existing code ... */",
        "... (rest unchanged)",
    ],
)
def test_a_placeholder_never_wipes_a_file(agent, ws, comment):
    (ws / "a.txt").write_text(before := "".join(f"line {n}\n" for n in range(200)))
    agent.call("read_file", path="a.txt")
    assert agent.call("write_file", path="a.txt", content=f"line 0\n{comment}\n").failed
    assert (ws / "a.txt").read_text() == before


def test_a_code_fence_around_a_source_file_is_dropped(agent, ws):
    for name in ("a.py", "a.md"):
        agent.call("write_file", path=name, content="```python\nx = 1\n```")
    assert [(ws / name).read_text() for name in ("a.py", "a.md")] == ["x = 1\n", "```python\nx = 1\n```"]


def test_literal_backslash_n_is_flagged_and_not_unescaped(agent, ws):
    agent.call("write_file", path="a.txt", content="a\\nb\\nc\\nd")
    assert "literal" in agent.questions[0].warnings[0] and "\\n" in (ws / "a.txt").read_text()


def test_a_file_changed_during_the_question_is_not_overwritten(agent, ws):
    agent.answers = [lambda: (ws / "a.txt").write_text("the user's") and "yes"]
    after, text = edit(agent, ws, b"old", "old", "new")
    assert after == b"the user's" and "changed while" in text


def test_always_covers_that_file_only(agent):
    agent.answers = ["always"]
    for path, text in (("a", "1"), ("a", "2"), ("b", "3")):
        agent.call("write_file", path=path, content=text)
    assert [question.title.split()[1] for question in agent.questions] == ["a", "b"]


def test_a_read_only_file_is_left_alone(agent, ws):
    (ws / "a.txt").write_text("old")
    (ws / "a.txt").chmod(0o444)
    assert "read-only" in agent.call("edit_file", path="a.txt", old_text="old", new_text="new").text
