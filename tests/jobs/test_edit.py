import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.support.server import Reply

INI = "[db]\ntimeout = 1\n\n[cache]\ntimeout = 1\n"
LOAD = "def load(path):\n    return open(path).read()\n"
SAFE_LOAD = (
    "def load(path):\n    try:\n        return open(path).read()\n    except OSError:\n        return ''\n"
)
BASE = "class Base:\n    def stop(self): ...\n"
STEPS = "".join(f"def step_{n}x():\n    return {n}\n\n\n" for n in range(300))


@pytest.mark.parametrize(
    ("asked", "name", "old", "new"),
    [
        ("update ci.yml to also test on 3.13", "ci.yml", "py:\n  - 3.12\n", "py:\n  - 3.12\n  - 3.13\n"),
        (
            "set debug to false and add a timeout in a.ini",
            "a.ini",
            "debug = true\n",
            "debug = false\nt = 5\n",
        ),
        ("add error handling to load in a.py", "a.py", LOAD, SAFE_LOAD),
        ("set the timeout to 9 for db and cache in a.ini", "a.ini", INI, INI.replace("1", "9")),
        ("add an abstract method run to Base", "a.py", BASE, BASE + "\n    def run(self):\n        ...\n"),
        ("fix the unused import in a.py", "a.py", "import os\n" + LOAD, LOAD),
        ("edit users.txt: bob no longer has access", "users.txt", "ann\nbob\ncy\n", "ann\ncy\n"),
        ("make plum 4 in t.csv", "t.csv", "fruit,n\nplum,3\nfig,1\n", "fruit,n\nplum,4\nfig,1\n"),
    ],
)
def test_a_correct_draft_is_applied_as_written(agent, model, files, ws, asked, name, old, new):
    files({name: old})
    model.play("edit_text", new)
    assert [change.path for change in agent.turn(asked).changes] == [name]
    assert (ws / name).read_text() == new and len(agent.questions) == 1


LINES = st.lists(st.from_regex(r"\A {0,4}[a-zé#=.\t]{1,8}[a-z]\Z") | st.just(""), max_size=6)


@settings(max_examples=30, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    LINES, LINES, LINES, st.sampled_from(["\n", "\r\n"]), st.sampled_from(["utf-8", "utf-8-sig", "utf-16"])
)
def test_any_correct_draft_is_applied_byte_for_byte(agent, model, files, ws, above, added, below, end, codec):
    old, new = (["top", *above, *middle, *below, "end", ""] for middle in (["was"], ["is", *added]))
    files({"a.txt": end.join(old).encode(codec)})
    model.play("edit_text", "\n".join(new))
    agent.turn("change a.txt")
    assert (ws / "a.txt").read_bytes() == end.join(new).encode(codec)


def test_every_line_of_a_long_request_reaches_the_draft(agent, model, files):
    files({"a.ini": INI})
    model.play("edit_text", INI.replace("1", "2"))
    agent.turn(asked := "In a.ini:\nreplace the timeout.\nIt is too short.\nMake it 2.\nThanks")
    assert asked in model.drafted[0]


def test_a_follow_up_goes_to_the_file_just_discussed(agent, model, files, ws):
    files({"app.yml": "retries: 3\n", "step7.py": "print(7)\n"})
    model.play("search_documents", says="3")
    agent.turn("how many retries in app.yml?")
    model.play("edit_text", "retries: 7", lines=["app.yml"])
    assert [change.path for change in agent.turn("make it 7").changes] == ["app.yml"]
    assert (ws / "step7.py").read_text() == "print(7)\n"


def test_inputs_are_shown_and_left_alone(agent, model, files):
    files({"a.txt": "plums 4\n", "b.txt": "figs 5\n", "sum.txt": "total 0\n"})
    model.play("edit_text", "total 9", lines=["sum.txt`"])
    done = agent.turn("put the total of a.txt and b.txt in sum.txt")
    assert [change.path for change in done.changes] == ["sum.txt"]
    assert "plums 4" in model.drafted[0] and "figs 5" in model.drafted[0]


def test_several_named_files_each_get_their_change(agent, model, files):
    files({"a.ini": "x = 1\n", "b.ini": "y = 1\n"})
    model.play("edit_text", "x = 2", "y = 2", lines=["a.ini` and `b.ini`"])
    assert [change.path for change in agent.turn("make it 2 in a.ini and b.ini").changes] == [
        "a.ini",
        "b.ini",
    ]


def test_only_the_fitting_part_of_a_long_file_is_sent(agent, model, files, ws):
    files({"a.py": STEPS})
    model.play("edit_text", "def step_77x():\n    return 0", lines=["    return 77"])
    agent.turn("make step_77x in a.py return 0")
    assert (ws / "a.py").read_text() == STEPS.replace("return 77\n", "return 0\n")
    assert "step_200x" not in "".join(model.prompts)


def test_the_quoted_line_decides_between_like_parts(agent, model, files, ws):
    rooms = "".join(f"[room-{n}]\nseats = 10\nnote = {'quiet ' * 40}\n\n" for n in "abc")
    files({"a.ini": rooms})
    model.play("edit_text", "[room-b]\nseats = 15\nnote = " + "quiet " * 40, lines=["[room-b]\nseats = 10"])
    agent.turn("the second one in a.ini has 15 seats")
    assert (ws / "a.ini").read_text() == rooms.replace("b]\nseats = 10", "b]\nseats = 15")


@pytest.mark.parametrize(
    "draft",
    [
        Reply('{"a": 2', end="length"),
        Reply('{"a": 2}', end=None),
        "",
        '{"a": 2,, }',
        '{"name": "edit_file", "arguments": {"path": "a.json"}}',
        json.dumps({"a": "Write the text above again with that change. Keep all else, and add no remarks."}),
        '{"a": 1}',
    ],
)
def test_a_doubtful_draft_is_sent_back_and_never_reaches_the_question(agent, model, files, ws, draft):
    files({"a.json": '{"a": 1}\n'})
    model.play("edit_text", draft)
    done = agent.turn("change a.json")
    assert (done.status, done.changes, agent.questions) == ("failed", [], [])
    assert done.error.startswith("I could not do that") and "An earlier try failed" in model.drafted[1]


def test_a_piece_does_not_replace_the_whole(agent, model, files, ws):
    files({"a.ini": INI})
    model.play("edit_text", "timeout = 9", INI.replace("1", "9"))
    agent.turn("make the timeouts in a.ini 9")
    assert (ws / "a.ini").read_text() == INI.replace("1", "9") and len(agent.questions) == 1


def test_a_guessed_file_that_needs_no_change_gives_way_to_the_next(agent, model, files):
    files(
        {"notes.md": "The pool is small.\n", "db.ini": "pool = 1\n", "x.txt": "a", "y.txt": "b", "z.txt": "c"}
    )
    model.play("edit_text", "The pool is small.", "pool = 9", lines=["notes.md"])
    assert [change.path for change in agent.turn("make the pool 9").changes] == ["db.ini"]


def test_a_rename_changes_the_symbol_alone_and_names_what_it_left(agent, model, files, ws):
    big = (
        "from api import get\n"
        + "# a long remark, which makes this larger than what the index takes\n" * 6000
        + "get()\n"
    )
    files(
        {
            "api.py": "import os\n\ndef get():\n    return os.environ.get('A')\n",
            "README.md": "How to get started: call `get`.\n",
            "big.py": big,
        }
    )
    model.play("global_replace", lines=["get", "fetch"])
    done = agent.turn("rename the function get to fetch")
    assert (ws / "api.py").read_text() == "import os\n\ndef fetch():\n    return os.environ.get('A')\n"
    assert (ws / "README.md").read_text() == "How to get started: call `fetch`.\n"
    assert (ws / "big.py").read_text() == big.replace("get", "fetch") and "api.py:4" in done.answer


def test_a_name_that_several_files_hold_speaks_for_a_rename(agent, model, files):
    files({"a.py": "calc_wt = 1\n", "b.py": "print(calc_wt, calc_wt2)\n", ".env": "calc_wt=1\n"})
    model.play({"edit_text": 0.6, "global_replace": 0.4}, lines=["calc_wt", "weight"])
    assert [change.path for change in agent.turn("call calc_wt weight").changes] == ["a.py", "b.py"]


def test_a_bare_value_is_never_replaced_everywhere(agent, model, files):
    files({"a.ini": "pool = 10\n", "b.ini": "seats = 10\n"})
    model.play("global_replace", lines=["10", "25"])
    assert agent.turn("the pool goes from 10 to 25").changes == []


def test_a_comment_is_not_replaced_by_a_remark_on_the_change(agent, model, files, ws):
    files({"a.yml": "pool: 1  # per worker\n"})
    model.play("edit_text", "pool: 9  # was 1", "pool: 9  # per worker")
    agent.turn("make the pool in a.yml 9")
    assert (ws / "a.yml").read_text() == "pool: 9  # per worker\n"


def test_other_files_with_the_old_text_are_named(agent, model, files):
    files(dict.fromkeys(["a.txt", "b.txt"], "Office: 555 0100\n"))
    model.play("edit_text", "Office: 555 0199", lines=["a.txt"])
    assert "also in b.txt" in agent.turn("the office number is wrong").answer


def test_each_quoted_misspelling_is_put_right(agent, model, files, ws):
    files({"a.md": "A seperate room.\n\nWe recieve seperate sums.\n"})
    model.play({"edit_text": 0.6, "global_replace": 0.4}, lines=["seperate", "separate", "receive"])
    agent.turn('it says "seperate" and "recieve"')
    assert (ws / "a.md").read_text() == "A separate room.\n\nWe receive separate sums.\n"


def test_the_old_name_is_the_one_that_the_files_hold(agent, model, files, ws):
    files({"a.py": "def calc_x(): ...\n"})
    model.play("global_replace", lines=["new_x", "new_x"])
    agent.turn("calc_x is vague, call it new_x")
    assert (ws / "a.py").read_text() == "def new_x(): ...\n"


def test_an_unsure_edit_is_not_pressed_for_a_change(agent, model, files, ws):
    files({"a.txt": "one;\n"})
    model.play({"edit_text": 0.06, "reply": 0.8}, "one;", "one")
    assert not agent.turn("print the last word of a.txt").changes and len(model.drafted) == 1


def test_a_draft_that_loses_another_function_is_sent_back(agent, model, files, ws):
    rest = "\n\ndef overlaps(a, b):\n    return a < b\n"
    files({"a.py": LOAD + rest})
    model.play("edit_text", SAFE_LOAD, SAFE_LOAD + rest)
    agent.turn("add error handling to load in a.py")
    assert (ws / "a.py").read_text() == SAFE_LOAD + rest and "left out overlaps" in model.drafted[1]


def test_a_name_from_inside_a_program_speaks_against_moving_its_file(agent, model, files, ws):
    old = 'def dump_state():\n    return open("a.txt")\n'
    files({"a.py": old})
    model.play({"move_files": 0.7, "edit_text": 0.3}, new := old.replace("a.txt", "b.txt"))
    agent.turn("a.py: dump_state should use b.txt")
    assert (ws / "a.py").read_text() == new
