import pytest

from agent_cli.backend.profiles import profile_of
from agent_cli.cli.sessions import export_to
from agent_cli.config import Settings
from agent_cli.core.events import Answer, Working
from agent_cli.core.window import estimate
from tests.support.server import call

INI = "[db]\nport = 1\n\n[cache]\nport = 2\n"
DB, CACHE = INI.replace("1", "9"), INI.replace("2", "9")


@pytest.fixture
def edited(agent, model, files):
    files({"a.ini": INI})
    model.play("edit_text", DB)
    agent.turn("set the port in a.ini to 9")
    return agent


def test_the_other_one_takes_back_the_first(edited, model, ws):
    model.play("edit_text", CACHE, stance="correction")
    edited.turn("no, the other section")
    assert (ws / "a.ini").read_text() == CACHE and "set the port" in model.drafted[0]


def test_what_was_taken_back_is_done_again_and_not_talked_about(edited, model, ws):
    model.play({"search_documents": 0.9, "edit_text": 0.1}, CACHE, stance="correction", asks=True)
    edited.turn("no, the other section?")
    assert (ws / "a.ini").read_text() == CACHE


def test_undo_that_asks_and_undoes(edited, model, ws):
    model.play(stance="undo")
    edited.answers = ["no"]
    assert edited.turn("undo that").status == "answered" and (ws / "a.ini").read_text() == DB
    model.play("edit_text", INI.replace("1", "5"))
    edited.turn("make it 5 in a.ini")
    model.play(stance="undo")
    edited.turn("undo that")
    assert (ws / "a.ini").read_text() == DB


def test_a_next_request_keeps_the_last_change(edited, model, ws):
    model.play("edit_text", DB.replace("2", "8"), stance="edit")
    edited.turn("and 8 for the cache")
    assert (ws / "a.ini").read_text() == DB.replace("2", "8") and len(edited.questions) == 2


def test_a_refusal_with_a_reason_goes_on_and_one_without_ends(agent, model, files, ws):
    files({"a.ini": INI})
    model.play("edit_text", DB, INI.replace("1", "15"))
    agent.answers = [Answer("no", "make it 15 instead")]
    agent.turn("set the db port in a.ini to 9")
    assert "port = 15" in (ws / "a.ini").read_text() and "make it 15 instead" in model.drafted[1]
    model.play("edit_text", CACHE)
    agent.answers = ["no"]
    done = agent.turn("and the cache")
    assert (done.answer, done.changes, len(model.drafted)) == ("Not done.", [], 1)


def test_ok_do_it_takes_up_what_was_refused(agent, model, files, ws):
    files({"a.ini": INI, "do.txt": "ok it\n"})
    model.play("edit_text", DB)
    agent.answers = ["no"]
    agent.turn("set the db port in a.ini to 9")
    model.play("edit_text", DB, picks=["the"])
    agent.turn("ok do it")
    assert (ws / "a.ini").read_text() == DB and "set the db port" in model.drafted[0]


def test_a_job_that_fails_gives_way_to_the_next_in_sight(agent, model, files, ws):
    files({"a.ini": INI})
    model.play({"global_replace": 0.7, "edit_text": 0.3}, DB, lines=["portal", "9"])
    agent.turn("replace the db port by 9. It clashes. Leave the rest.")
    assert [event.job for event in agent.events if isinstance(event, Working)] == [
        "global_replace",
        "edit_text",
    ]
    assert (ws / "a.ini").read_text() == DB


def test_words_about_a_change_are_followed_by_what_changed(agent, model, files):
    model.play({"reply": 0.6, "create_file": 0.4}, says="I saved it.")
    assert agent.turn("save that").changes == []
    model.play("reply", says="Hello.")
    assert agent.turn("hi").changes is None


def test_read_only_names_the_setting(start, model, files):
    files({"a.ini": INI})
    model.play("edit_text", DB)
    assert "read_only" in start(read_only=True).turn("change a.ini").error


def test_a_users_own_tool_is_reached_through_the_loop(start, model, server, tmp_path):
    (tools := tmp_path / "tools.py").write_text('def jars() -> int:\n    """Count jars."""\n    return 3\n')
    model.play("use_tool", says="Three.")
    server.script = [model, call("jars")]
    assert start(tools=[tools]).turn("how many jars?").answer == "Three." and server.results() == ["3"]


def test_a_jobs_requests_share_a_short_prefix_and_show_no_tools(edited, server):
    assert len({chat["messages"][0]["content"] for chat in server.chats}) == 1
    assert estimate(server.chats[0]["messages"][0]["content"]) < 800
    assert not any(chat.get("tools") for chat in server.chats)


@pytest.mark.parametrize("path", ["", "/v1"])
def test_either_kind_of_server_gets_jobs_unless_guide_is_off(start, model, server, files, ws, path):
    files({"a.ini": INI})
    model.play("edit_text", DB)
    start(host=server.url + path).turn("change a.ini")
    assert (ws / "a.ini").read_text() == DB
    start(host=server.url + path, guide=False).turn("change a.ini")
    assert {"query_data", "tidy_files"} < {tool["function"]["name"] for tool in server.chats[-1]["tools"]}


@pytest.mark.parametrize(
    ("name", "parameters", "expected"),
    [
        ("qwen3.5:4b", 4.7e9, True),
        ("qwen3.5:9b", 9.7e9, True),
        ("Qwen/Qwen3-8B", None, True),
        ("local-model", None, True),
        ("Qwen/Qwen3-32B", None, False),
        ("gpt-oss", None, False),
    ],
)
def test_a_profile_says_who_gets_jobs(name, parameters, expected):
    assert profile_of(Settings(), name, parameters).jobs == expected


@pytest.mark.confined
def test_a_command_that_changes_nothing_does_not_make_up_for_a_failed_edit(agent, model, files):
    files({"a.ini": "true\n"})
    model.play({"edit_text": 0.7, "bash": 0.3}, "true")
    assert agent.turn("change a.ini").error.startswith("I could not do that")


@pytest.mark.parametrize(
    ("restated", "taken"),
    [
        ("set the cache port in a.ini to 9", True),
        ("set the cache port to 9", False),
        ("a.ini: 77", False),
        ('set it in a.ini" (as meant)', False),
    ],
)
def test_a_correction_is_restated_unless_that_loses_or_invents_something(edited, model, restated, taken):
    model.play("edit_text", CACHE, stance="correction")
    model.restated = restated
    edited.turn("no, the other section")
    assert (restated in model.drafted[0], restated in edited.notices) == (taken, taken)


def test_a_number_that_comes_up_again_speaks_for_a_correction(edited, model, ws):
    model.play("edit_text", INI.replace("1", "7"), stance={"correction": 0.3, "next": 0.7})
    edited.turn("they say 7, not 9")
    assert "Take back" in edited.questions[1].title


def test_a_message_that_was_taken_for_a_correction_is_not_lost(edited, model, ws):
    model.play("search_documents", says="It is 2.", stance="correction")
    edited.answers = ["no"]
    assert edited.turn("the cache port in a.ini").answer == "It is 2." and (ws / "a.ini").read_text() == DB


def test_a_question_after_a_change_takes_nothing_back(encoder, edited, model):
    encoder.means("cache", "search_documents")
    model.play("search_documents", says="It is 2.", stance="correction")
    assert edited.turn("the cache port in a.ini?").answer == "It is 2." and len(edited.questions) == 1


@pytest.mark.parametrize("label", ["fresh", "search_documents"])
def test_a_new_question_does_not_take_up_what_was_refused(encoder, agent, model, files, ws, label):
    files({"a.ini": INI})
    model.play("edit_text", DB)
    agent.answers = ["no"]
    agent.turn("set the db port in a.ini to 9")
    encoder.means("which", label)
    model.play("search_documents", says="The first.", picks=["the"])
    assert agent.turn("which port does a.ini give?").answer == "The first."


@pytest.mark.parametrize("name", ["chat.md", "chat.html"])
def test_an_export_is_no_source_until_it_is_named(agent, model, files, ws, name):
    files({"terms.txt": "The fee is 12 pounds.\n"})
    model.play("reply", says="The quarterly fee is 99 pounds.")
    agent.turn("guess the quarterly fee")
    export_to(ws / name, agent.app.agent.history.entries, agent.app.store.shown(agent.app.session))
    agent.app.start_session()
    model.play("search_documents", says="It is 12 pounds.")
    agent.turn("what is the quarterly fee?")
    assert "12 pounds" in model.prompts[-1] and "99" not in model.prompts[-1]
    model.play("search_documents")
    agent.turn(f"what is the quarterly fee in {name}?")
    assert "99 pounds" in model.prompts[-1]
