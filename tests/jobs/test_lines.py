import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

INI = "[db]\nwait = 30  # agreed\nport = 300\n\n[card_reader]\nwait = 30\n\n[cache]\nwait = 30\n"


def ini(db=30, reader=30, cache=30, port=300):
    rest = f"[card_reader]\nwait = {reader}\n\n[cache]\nwait = {cache}\n"
    return f"[db]\nwait = {db}  # agreed\nport = {port}\n\n{rest}"


@pytest.fixture
def alter(encoder, agent, model):
    def run(request, *lines, kind="in_place", draft=""):
        encoder.means(request, "edit_text", kind, "next")
        model.play("edit_text", draft, lines=lines)
        return agent.turn(request)

    return run


@pytest.mark.parametrize(
    ("asked", "lines", "expected"),
    [
        ("give the card reader 90", ["wait = 30", "wait = 90"], ini(reader=90)),
        ("the db should wait 90", ["wait = 30", "wait = 90"], ini(db=90)),
        ("make it wait 90", ["cache.wait = 30", "cache.wait = 90"], ini(cache=90)),
        (
            "db port 5, cache wait 9",
            ["port = 300", "port = 5", "cache: wait = 30", "cache: wait = 9"],
            ini(cache=9, port=5),
        ),
        ("port 7", ["[db]\nport = 300", "[db]\nport = 7"], ini(port=7)),
        ("port 5", ["port = 300", "port = 5", "wait = 30", "wait = 29"], ini(port=5)),
    ],
)
def test_only_the_lines_that_were_asked_for_change(alter, agent, model, files, ws, asked, lines, expected):
    files({"a.ini": INI})
    alter(asked, *lines)
    assert (ws / "a.ini").read_text() == expected and len(agent.questions) == 1 and not model.drafted


def test_of_several_sections_the_model_names_those_that_are_meant(alter, model, files, ws):
    files({"a.ini": INI})
    alter("wait 9 for db and cache", "wait = 30", "wait = 9", "db` and `cache`, not `card_reader`.")
    assert (ws / "a.ini").read_text() == ini(db=9, cache=9)


@pytest.mark.parametrize(
    "lines",
    [["delay = 30", "delay = 9"], ["port = 300", "port = 300 9"], ["port = 30", "port = 9"], ["", ""]],
)
def test_a_line_that_cannot_be_placed_leads_to_a_rewrite(alter, files, ws, lines):
    files({"a.ini": INI})
    alter("port 9", *lines, draft=ini(port=9))
    assert (ws / "a.ini").read_text() == ini(port=9)


def test_a_copy_is_left_and_named(alter, files, ws):
    files({"app.yml": "level: warning\n", "old/2023/app.yml": "level: warning\n"})
    done = alter("level debug", "level: warning", "level: debug")
    assert [change.path for change in done.changes] == ["app.yml"] and "old/2023/app.yml:1" in done.answer


def test_a_value_changes_everywhere_but_not_inside_another(alter, files, ws):
    files({"a.txt": "Office: 960114\nRing 960114 or 9601145.\n", "b.txt": "Office: 960114\n"})
    alter("the office is 960777 in all letters", "Office: 960114", "Office: 960777", kind="everywhere")
    assert (ws / "a.txt").read_text() == "Office: 960777\nRing 960777 or 9601145.\n"
    assert (ws / "b.txt").read_text() == "Office: 960777\n"


def test_one_request_changes_two_files(alter, files):
    files({"a.py": 'VERSION = "1.2"\n', "b.toml": 'version = "1.2"\n'})
    done = alter("version 1.3", 'VERSION = "1.2"', 'VERSION = "1.3"', 'version = "1.2"', 'version = "1.3"')
    assert [change.path for change in done.changes] == ["a.py", "b.toml"]


def test_a_part_of_a_change_is_put_back(alter, agent, encoder, model, files, ws):
    files({"a.ini": INI})
    alter("port 5, cache 9", "port = 300", "port = 5", "cache.wait = 30", "cache.wait = 9")
    encoder.means("the port back", "part_undo")
    model.play(lines=["port = 5", "port = 300"])
    agent.turn("put the port back")
    assert (ws / "a.ini").read_text() == ini(cache=9)


AROUND = st.lists(st.from_regex(r"\A[ \t]{0,2}[a-zé#=. ]{0,9}\Z"), max_size=5)


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(AROUND, AROUND, st.from_regex(r"\A[\\$a-z.1é]{1,5}\Z"), st.sampled_from(["\n", "\r\n"]))
def test_any_new_value_is_put_in_byte_for_byte(alter, files, ws, above, below, value, end):
    old, new = (end.join([*above, f"\tKey: {text}  ", *below, ""]).encode() for text in ("WAS", value))
    files({"a.txt": old})
    alter("change a.txt", "Key: WAS", f"Key: {value}")
    assert (ws / "a.txt").read_bytes() == new


def test_a_line_to_add_is_not_written_over_another(alter, files, ws):
    files({"ci.yml": "- 3.12\n"})
    alter("also 3.13", "- 3.12", "- 3.13", kind="rewrite", draft="- 3.12\n- 3.13")
    assert (ws / "ci.yml").read_text() == "- 3.12\n- 3.13\n"


def test_what_was_not_changed_is_named(alter, agent, files, ws):
    files({"a.ini": "port = 1\nlog = on\n", "b.ini": "port = 1\n"})
    (ws / "b.ini").chmod(0o444)
    done = alter("port 2 in all, no log", "port = 1", "port = 2", "log = on", "log = off", kind="everywhere")
    assert "b.ini:1, which I left" in done.answer and "log = off" in agent.notices


def test_lines_that_pass_over_an_address_give_way_to_a_rewrite(alter, files, ws):
    files({"a.ini": "limit = 85\nto = a@example.com\n"})
    both = "limit = 92\nto = a@example.com, b@example.com"
    alter("a.ini: limit 92, and add b@example.com", "limit = 85", "limit = 92", draft=both)
    assert (ws / "a.ini").read_text() == f"{both}\n"


def test_a_file_that_is_named_only_to_be_left_has_its_twin_weighed(alter, files, ws):
    files({"conf/trial.ini": "# trial, trial\nwait = 8\n", "conf/live.ini": "wait = 8\n" + "x = 1\n" * 200})
    done = alter("live needs 32, leave trial", "wait = 8", "wait = 32", "conf/live.ini`")
    assert [change.path for change in done.changes] == ["conf/live.ini"]


def test_a_short_number_with_its_unit_is_found_elsewhere(alter, files, ws):
    files({"a.md": "We pay 42p a mile.\nRoom 42 is free.\nMileage: 42p\n"})
    alter("47p in a.md, all over", "We pay 42p a mile.", "We pay 47p a mile.", kind="everywhere")
    assert (ws / "a.md").read_text() == "We pay 47p a mile.\nRoom 42 is free.\nMileage: 47p\n"


LONG = "".join(f"[part_{n}]\n# About step {n} of the batch\nsize = {n}\n\n" for n in range(9))
LONG += "[upload]\n# The retry limit\ntries = 3\nmode = fast\n"


def test_for_one_value_the_model_reads_only_the_line_spoken_of(alter, model, files, ws):
    files({"a.ini": LONG})
    alter("a.ini: the upload retry limit is 15", "tries = 3", "tries = 15")
    assert (ws / "a.ini").read_text() == LONG.replace("tries = 3", "tries = 15")
    assert "tries = 3" in model.opening and "size =" not in "".join(model.prompts)


CODE = '''MAX_NAME_LENGTH = 64  # of the database column


class Reader:
    """Reads names.

    :param strict: whether the reader refuses a name over the maximum name length. Default False.
    """

    def __init__(
        self,
        strict: bool = False,
        retries: int = 3,
    ):
        self.strict = strict

    def check(self, name):
        if len(name) <= MAX_NAME_LENGTH:
            return
        raise Exception("name too long")


class Writer:
    def __init__(
        self,
        strict: bool = False,
    ):
        self.strict = strict
'''


@pytest.mark.parametrize(
    ("asked", "old", "new", "number", "line"),
    [
        ("the maximum name length is 80", "MAX_NAME", "MAX_NAME_LENGTH = 80", 1, "= 80  # of the database"),
        ("make Reader strict by default", "strict: bool", "strict: bool = True", 12, " strict: bool = True,"),
        (
            "make Writer strict by default",
            "strict: bool",
            "strict: bool = True,",
            26,
            "  strict: bool = True,",
        ),
        ("use < instead of <= in check", "if len", "if len(name) < MAX_NAME_LENGTH:", 18, ") < MAX"),
        ('"name too long" is a ValueError', "raise", 'raise ValueError("name too long")', 20, "ValueError("),
    ],
)
def test_the_line_of_code_is_found_by_its_words_and_keeps_its_ending(
    alter, files, ws, asked, old, new, number, line
):
    files({"a.py": CODE})
    alter(f"a.py: {asked}", old, new)
    pairs = enumerate(zip(CODE.split("\n"), (ws / "a.py").read_text().split("\n"), strict=True), 1)
    changed = {place: now for place, (was, now) in pairs if was != now}
    assert [*changed] == [number] and line in changed[number]


@pytest.mark.parametrize("new", ["Reader", "retries: int = 3,", "retries: int = (5),"])
def test_after_a_mangled_line_the_model_reads_more(alter, model, files, new):
    files({"a.py": CODE})
    alter("a.py: Reader gets 5 retries", "retries: int = 3,", new)
    assert any("strict: bool" in prompt for prompt in model.prompts)


def test_a_line_that_has_the_new_value_already_gives_way_to_the_next(alter, model, files, ws):
    first, second = 'raise ValueError("bad or wrong size")', 'raise TypeError("bad size")'
    files({"a.py": f"if size < 0:\n    {first}\nif size is None:\n    {second}\n"})
    alter(
        "a.py: a bad or wrong size should raise ValueError, never TypeError",
        second,
        second.replace("Type", "Value"),
    )
    assert "TypeError" not in (ws / "a.py").read_text() and "size < 0" not in "".join(model.prompts)


def test_a_second_change_is_not_lost_to_the_one_line(alter, files, ws):
    files({"a.ini": LONG})
    alter(
        "a.ini: upload retry limit 15, and go slow", "tries = 3", "tries = 15", "mode = fast", "mode = slow"
    )
    assert (ws / "a.ini").read_text().endswith("tries = 15\nmode = slow\n")


@pytest.mark.parametrize("asked", ["a.ini: the upload retry limit is 15, and 40 for the rest", "a.ini: 15"])
def test_with_two_values_or_no_clear_line_it_reads_more(alter, model, files, asked):
    files({"a.ini": LONG})
    alter(asked, "tries = 3", "tries = 15")
    assert "size =" in model.prompts[-1]


def test_each_of_two_named_files_is_read_for_a_number(alter, model, files):
    files({"a.ini": "upload_retries = 3\n", "b.md": "It tries 3 times.\n"})
    alter("upload retries 5, in a.ini and b.md", "upload_retries = 3", "upload_retries = 5")
    assert "It tries 3 times" in model.prompts[-1]


def test_a_quote_that_ends_with_its_key_is_completed(alter, model, files, ws):
    files({"a.json": '{\n  "workers": 8\n}\n'})
    alter("12 workers", "workers", '"workers": 12')
    assert (ws / "a.json").read_text() == '{\n  "workers": 12\n}\n' and not model.drafted


FEES = {
    "alder-agreement.md": "The monthly fee is £1,200.\n",
    "letter-alder.txt": "We renew at £1,200.\n",
    "letter-birch.txt": "Your deposit was £1,200.\n",
    "memo.txt": "Budget: £1,200.\n",
}


def holding(ws, value):
    return sorted(file.name for file in ws.iterdir() if value in file.read_text())


@pytest.mark.parametrize(("too", "also"), [("letter", ["letter-alder.txt"]), ("", [])])
@pytest.mark.parametrize("kind", ["in_place", "rewrite"])
def test_a_value_goes_into_each_file_that_is_meant(encoder, agent, model, files, ws, kind, too, also):
    files(FEES)
    encoder.means("£1,350", "edit_text", kind)
    lines = ["fee is £1,200", "fee is £1,350"] if kind == "in_place" else []
    model.play("edit_text", "The monthly fee is £1,350.", lines=lines)
    model.too = too
    done = agent.turn("the fee is £1,350 in alder-agreement.md, and think of Alder's letter")
    assert holding(ws, "£1,350") == done.paths("changed") == ["alder-agreement.md", *also]


def test_a_short_value_is_carried_only_into_a_line_on_the_same_thing(encoder, agent, model, files, ws):
    files({"a.ini": "wait = 30\n", "README.md": "We wait 30 s.\nIt has 30 keys.\n"})
    encoder.means("readme", "edit_text", "in_place")
    model.play("edit_text", lines=["wait = 30", "wait = 9"])
    model.too = "README"
    agent.turn("wait 9, in a.ini and the readme")
    assert (ws / "README.md").read_text() == "We wait 9 s.\nIt has 30 keys.\n"


def test_a_follow_up_keeps_to_the_files_just_edited(encoder, agent, model, files, ws):
    files(FEES)
    encoder.means("£1,350", "edit_text", "in_place")
    model.play("edit_text", lines=["fee is £1,200", "fee is £1,350"])
    model.too = "letter"
    agent.turn("the fee is £1,350 in alder-agreement.md and Alder's letter")
    files({"cedar.md": "The monthly fee is £1,350. Make it so in both.\n", "oak.md": "Make it so in both.\n"})
    encoder.means("make it", "edit_text", "in_place", "leaning", "next")
    model.play("edit_text", lines=["fee is £1,350", "fee is £990"])
    model.too = "letter"
    agent.turn("make it £990 in both")
    assert holding(ws, "£990") == ["alder-agreement.md", "letter-alder.txt"]
    assert not any("cedar.md" in prompt for prompt in model.prompts)
