"""Follow-ups and new requests in one conversation, and finding one's way in a folder."""

import pytest

from agent_cli.core.events import Sources

SALES = "town,n\nGent,2\nUlm,6\nUlm,1\n" + "Linz,0\n" * 300
ULM = "SELECT n FROM sales WHERE town = 'Ulm'"
CODE = {
    "conf.py": "class Conf:\n    idle_wait: int = 5\n    # how long an idle line stays open\n",
    "line.py": "def arm(conf):\n    return conf.idle_wait\n\n\ndef idle_waiting():\n    pass\n",
    "colour.py": "use_default = 1  # used where the default is used\n",
}


@pytest.fixture
def queried(encoder, agent, model, files):
    files({"sales.csv": SALES})
    encoder.means("from Ulm", "fresh")
    model.play("query_table", ULM)
    agent.turn("the sales from Ulm?")
    return agent


@pytest.mark.parametrize(("label", "builds"), [("leaning", True), ("fresh", False)])
def test_only_a_follow_up_builds_on_the_last_query(queried, encoder, model, label, builds):
    encoder.means("largest", label)
    model.play("query_table", "SELECT MAX(n) FROM sales WHERE town <> 'Linz'")
    assert queried.turn("the largest?").answer == "6" and (ULM in model.drafted[0]) == builds


@pytest.mark.parametrize("slip", [ULM, "SELECT n FROM sales WHERE n > 1"])
def test_a_follow_up_neither_repeats_the_last_query_nor_loses_its_condition(queried, encoder, model, slip):
    encoder.means("big ones", "leaning")
    model.play("query_table", slip, f"{ULM} AND n > 1")
    assert queried.turn("only the big ones").answer == "n: 6"


def test_a_new_value_goes_into_a_query_that_was_only_repeated(queried, encoder, model):
    encoder.means("and in", "leaning")
    model.play("query_table", ULM)
    assert queried.turn("and in gent?").answer == "n: 2" and len(model.drafted) == 1


def test_a_value_in_a_follow_up_must_be_in_its_query(queried, encoder, model):
    encoder.means("and Gent", "leaning")
    model.play("query_table", f"{ULM} LIMIT 1", ULM.replace("Ulm", "Gent"))
    assert queried.turn("and Gent?").answer == "n: 2" and "condition on 'Gent'" in model.drafted[1]


def test_an_undo_that_names_another_file_goes_on_there(agent, model, files, ws):
    files({"a.ini": "wait = 1\n", "b.ini": "wait = 2\n"})
    model.play("edit_text", "wait = 9")
    agent.turn("set the wait to 9 in a.ini")
    model.play("edit_text", "wait = 9", stance="undo")
    model.restated = "set the wait to 9 in b.ini"
    agent.turn("undo that and do it in b.ini")
    assert [(ws / name).read_text() for name in ("a.ini", "b.ini")] == ["wait = 1\n", "wait = 9\n"]


def test_a_follow_up_that_turns_to_another_file_reads_only_that(encoder, agent, model, files):
    files({"alder.txt": "Notice: 6 months.\n", "birch.txt": "Notice: 30 days.\n"})
    encoder.means("and at", "leaning")
    model.play("search_documents", says="It is 6 months.")
    agent.turn("notice in alder.txt?")
    model.play("search_documents", says="It is 30 days.")
    agent.turn("and at Birch?")
    assert "30 days" in model.prompts[-1] and "6 months" not in model.prompts[-1]


def test_a_follow_up_to_a_failure_still_has_its_request(encoder, agent, model, files):
    files({"sales.csv": SALES})
    encoder.means("only", "leaning")
    model.play("query_table", "SELECT nothing FROM sales")
    done = agent.turn("the sum of the sales?")
    assert done.error == 'I could not do that. Referenced column "nothing" not found.'
    model.play("query_table", ULM)
    agent.turn("only Ulm")
    assert "builds on: the sum of the sales?" in model.drafted[0]


def test_the_programs_own_query_is_nothing_to_build_on(agent, model, files):
    files({"app.log": "".join(f"2026-01-0{n} 10:00:00 ERROR disk {n} full\n" for n in range(1, 9))})
    model.play("log_story", says="A disk was full.")
    agent.turn("what went wrong?")
    model.play("query_table", "SELECT COUNT(*) FROM app")
    assert agent.turn("how many errors?").answer == "8" and "REGEXP" not in model.drafted[0]


@pytest.mark.parametrize(("name", "saved"), [("out.csv", "n\n6\n1\n"), ("out.txt", "n\n6\n1\n")])
def test_a_result_is_saved_as_it_is(queried, encoder, model, ws, name, saved):
    encoder.means("save that", "keeping")
    model.play("create_file", "SELECT 0")
    queried.turn(f"save that as {name}")
    assert (ws / name).read_text() == saved and not model.drafted


def test_a_result_that_cannot_be_saved_is_an_error(queried, encoder, model, ws):
    encoder.means("save that", "keeping")
    (ws / "sales.csv").write_text("town,n\nGent,2\n")
    model.play("create_file")
    assert "No row matched" in queried.turn("save that as out.csv").error and not (ws / "out.csv").exists()


def test_saving_part_of_a_result_builds_on_its_query(queried, encoder, model, ws):
    encoder.means("save only", "leaning")
    model.play("create_file", f"{ULM} AND n > 2")
    queried.turn("save only those over 2 as out.csv")
    assert (ws / "out.csv").read_text() == "n\n6\n" and ULM in model.drafted[0]


def test_an_elliptic_question_is_searched_and_asked_with_the_one_before(encoder, agent, model, files):
    files({"lease.txt": "Lease notice: 6 months.\n", "it.txt": "Helpdesk notice: 30 days.\n"})
    files({"paid.csv": "to,n\nHelpdesk,1\n"})
    encoder.means("and for", "leaning")
    model.play("search_documents", says="It is 6 months.")
    agent.turn("notice for the lease?")
    model.play("search_documents", says="It is 30 days.")
    agent.turn("and for the helpdesk?")
    assert agent.cited[-1] == ["it.txt, line 1: Helpdesk notice: 30 days."]
    assert "question: notice for the lease?" in model.prompts[-1] and "paid.csv" not in model.prompts[-1]


@pytest.fixture
def explained(encoder, agent, model, files):
    files(CODE)
    model.play("search_documents", says="For idle_wait seconds.")
    agent.turn("how long does an idle line stay open?")
    return agent


@pytest.mark.parametrize("asked", ["where is that used?", "where is idle_wait of conf.py used?"])
def test_the_uses_of_a_name_are_listed_by_the_program(explained, encoder, model, asked):
    encoder.means(asked, "leaning", "uses")
    model.play("search_documents", says="Everywhere.")
    assert explained.turn(asked).answer == (
        "`idle_wait` is in 2 lines of 2 files of code:\n"
        "```text\nconf.py:2: idle_wait: int = 5\nline.py:2: return conf.idle_wait\n```"
    )


def test_a_change_goes_to_the_name_that_the_answer_gave(explained, encoder, model, ws):
    encoder.means("make the default", "leaning", "in_place")
    model.play("edit_text", lines=["idle_wait: int = 5", "idle_wait: int = 30"])
    explained.turn("make the default 30")
    assert "= 30\n" in (ws / "conf.py").read_text() and "use_default" not in str(model.prompts)


def test_a_folder_that_cannot_be_listed_is_not_explained(encoder, agent, model, files):
    files(CODE)
    encoder.means("this project", "folder")
    model.play("search_documents")
    next(tool for tool in agent.app.tools if tool.name == "list_files").enabled = False
    assert "list_files is switched off" in agent.turn("what is this project?").error


@pytest.mark.parametrize("readme", ["", "[![ci](x.svg)](y)\n\nJam keeps lines open.\n"])
def test_a_folder_is_explained_from_its_readme_and_names(encoder, agent, model, files, readme):
    files(CODE | ({"README.md": readme, "sub/README.md": "Other.\n"} if readme else {}))
    encoder.means("this project", "folder")
    model.play("search_documents", says="Jam keeps lines open.")
    agent.turn("what is this project?")
    [sources] = (event for event in agent.events if isinstance(event, Sources))
    assert "line.py" in model.prompts[-1] and "svg" not in model.prompts[-1]
    assert agent.cited == [["README.md, line 3: Jam keeps lines open."] if readme else []]
    assert ("README.md" in sources.coverage) == bool(readme)


@pytest.fixture
def office(encoder, model, files):
    files(
        {
            "alder-lease.txt": "Alder lets the shed. The rent is EUR 450 a month.\n",
            "birch-lease.txt": "Free.\n",
        }
    )
    files({"paid.csv": "payee,amount\nAlder Ltd,450.00\nBirch,9.50\nAlder Ltd,475.50\n"})
    encoder.means("as agreed", "both")
    model.play("search_documents", says="Yes, they agree.", picks=["C"])


def test_bills_are_put_beside_their_contract_without_a_verdict(office, agent):
    answer = agent.turn("did Alder bill as agreed, by alder-lease.txt?").answer
    assert answer.startswith("payee | amount\nAlder Ltd | 450.00\nAlder Ltd | 475.50\nHere are the rows")
    assert answer.endswith("not in the document: 475.50.")
    assert agent.cited == [["alder-lease.txt, line 1: The rent is EUR 450 a month."]]


def test_a_table_that_cannot_be_read_is_not_compared(office, agent, files):
    files({"paid.csv": 'to,amount\n"Alder,1\nb,2\nc,3\n'})
    assert "never closed" in agent.turn("did Alder bill as agreed, by alder-lease.txt?").error


def test_an_elliptic_question_is_never_surely_an_edit(encoder, agent, model, files):
    files({"lease.txt": "Lease notice: 6 months.\n", "it.txt": "Helpdesk notice: 30 days.\n"})
    model.play("search_documents", says="It is 6 months.")
    agent.turn("notice in lease.txt?")
    encoder.means("and the", "leaning", "edit_text")
    model.play({"edit_text": 0.95, "search_documents": 0.05}, "Helpdesk: 1 day.", says="30 days.", asks=True)
    assert agent.turn("and the helpdesk's?").answer == "30 days." and not agent.questions
