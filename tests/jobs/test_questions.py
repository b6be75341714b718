import json

import pytest

from agent_cli.core.events import Text
from agent_cli.core.evidence import unsupported
from agent_cli.core.rows import Rows

CLIENTS = "client_id,name\nC0,Bakker\nC1,Okafor\nC2,Lund\n"
INVOICES = "no,client_id,status,amount\n" + "".join(
    f"{1000 + n},C{n % 3},{['open', 'paid'][n % 2]},{n}.50\n" for n in range(900)
)
CONTRACTS = {
    f"{name}.txt": f"Contract with {name}. Notice is {n} months.\n" for n, name in enumerate("abc", 3)
}


def events(agent, kind):
    return [event for event in agent.events if isinstance(event, kind)]


def test_a_total_is_computed_in_sight_without_asking(agent, model, files):
    files({"invoices.csv": INVOICES})
    model.play({"search_documents": 0.7, "query_table": 0.3}, "SELECT SUM(amount) AS total FROM invoices")
    assert agent.turn("the total of invoices.csv?").answer == "total: 405000.00"
    assert "SUM(amount)" in events(agent, Rows)[0].sql and not agent.questions


def test_a_table_of_names_is_joined_even_if_the_model_does_not(agent, model, files):
    files({"invoices.csv": INVOICES, "clients.csv": CLIENTS})
    model.play("query_table", "SELECT COUNT(*) FROM invoices WHERE name = 'Okafor' AND status = 'open'")
    assert agent.turn("how many open invoices has Okafor?").answer == "150"
    assert "key to JOIN clients" in model.drafted[0] and "JOIN clients" in events(agent, Rows)[0].sql


def test_a_follow_up_builds_on_the_last_query(agent, model, files):
    files({"invoices.csv": INVOICES, "zoo.csv": "a,b\n1,2\n"})
    model.play("query_table", sql := "SELECT COUNT(*) FROM invoices WHERE status = 'open'")
    agent.turn("how many are open in invoices.csv?")
    model.play({"query_table": 0.3, "edit_text": 0.7}, "SELECT SUM(amount) FROM invoices")
    assert not agent.turn("that's wrong, add them all up").changes
    assert sql in model.drafted[0] and not agent.questions


def test_an_error_or_an_empty_result_is_sent_back(agent, model, files):
    files({"invoices.csv": INVOICES})
    counted = "SELECT COUNT(*) FROM invoices WHERE "
    model.play(
        "query_table", counted + "state = 'open'", counted + "status = 'due'", counted + "status = 'open'"
    )
    assert agent.turn("how many are due in invoices.csv?").answer == (
        "450\nNote: No row matched with due, so this is without that."
    )
    assert '"state" not found' in model.drafted[1] and "No row matched" in model.drafted[2]


@pytest.mark.parametrize(
    ("asked", "condition"),
    [("of C7", "client_id = 'C7'"), ("are over 5000", "amount > 5000"), ("of c9", "client_id IN ('C9')")],
)
def test_none_stays_none_where_the_user_gave_the_condition(agent, model, files, ws, asked, condition):
    files({"invoices.csv": INVOICES})
    rest = "FROM invoices WHERE status = 'open'"
    model.play("query_table", f"SELECT COUNT(*) {rest} AND {condition}", f"SELECT COUNT(*) {rest}")
    assert agent.turn(f"how many open ones {asked} in invoices.csv?").answer.split("\n")[0] == "0"
    assert len(events(agent, Rows)) == 1
    model.play("create_file", f"SELECT * {rest} AND {condition}", f"SELECT * {rest}")
    assert "No row matches" in agent.turn(f"put the open ones {asked} in invoices.csv into out.csv").error
    assert not (ws / "out.csv").exists()


def test_a_query_that_found_none_is_not_run_twice(agent, model, files):
    files({"invoices.csv": INVOICES})
    model.play("query_table", "SELECT COUNT(*) FROM invoices WHERE amount > 5000")
    assert agent.turn("any large ones in invoices.csv?").answer == "0" and len(events(agent, Rows)) == 1


def test_a_condition_of_the_models_own_may_go(agent, model, files):
    files({"invoices.csv": INVOICES})
    counted = "SELECT COUNT(*) FROM invoices WHERE status = 'open'"
    model.play("query_table", f"{counted} AND amount > 5000", counted)
    assert agent.turn("how many are open in invoices.csv?").answer.startswith("450\nNote: No row matched")


def test_a_piece_of_a_value_finds_its_rows(agent, model, files):
    files({"t.csv": "name,n\nBakker BV,1\nLund,2\n"})
    model.play("query_table", "SELECT SUM(n) FROM t WHERE name = 'Bakker'")
    assert agent.turn("how many has Bakker in t.csv?").answer == "1" and len(model.drafted) == 1


def test_a_true_zero_stands_and_a_failure_is_no_guess(agent, model, files):
    files({"invoices.csv": INVOICES})
    model.play("query_table", "SELECT COUNT(*) FROM invoices WHERE amount > 5000")
    assert agent.turn("how many in invoices.csv are over 5000?").answer == "0"
    model.play({"query_table": 0.5, "reply": 0.5}, "SELECT tax FROM invoices", says="About 12.")
    assert agent.turn("the tax in invoices.csv?").error.startswith("I could not do that")


def test_the_largest_file_and_the_last_author_are_computed(agent, model, files, git):
    files({"old/a.txt": "a", "old/b.txt": "bbb", "c.txt": "cccccc"})
    git("init", "-q")
    git("add", ".")
    git("commit", "-qm", "first")
    model.play("file_stats", "SELECT path FROM old ORDER BY size DESC LIMIT 1")
    assert agent.turn("the largest file in old?").answer == "path: old/b.txt"
    model.play("file_stats", "SELECT author FROM commits WHERE path = 'c.txt' ORDER BY date DESC LIMIT 1")
    assert agent.turn("who changed c.txt last?").answer == "author: test" and not agent.questions


def test_the_rare_entry_of_a_large_log_is_read(agent, model, files):
    fine = "".join(f"2024-03-01 10:00:00 INFO job {n} done\n" for n in range(5000))
    files({"a.log": fine + "2024-03-01 11:22:33 FATAL disk full\n" + fine})
    model.play("log_story", says="The disk was full at 11:22:33.")
    assert agent.turn("why did it stop? see a.log").answer == "The disk was full at 11:22:33."
    assert "FATAL disk full" in model.prompts[-1] and len(model.prompts[-1]) < 500
    assert [(rows.sql, rows.total) for rows in events(agent, Rows)] == [("", 2)]


def test_named_files_are_never_mixed_with_guessed_ones(agent, model, files):
    files(CONTRACTS)
    model.play("search_documents", says="3 and 4 months.")
    agent.turn("compare the notice in a.txt and b.txt")
    assert [quote[:5] for quote in agent.cited[0]] == ["a.txt", "b.txt"] and "with c" not in model.prompts[-1]


def test_an_answer_from_code_names_its_lines(agent, model, files):
    filler = "".join(f"def step_{n}():\n    return 'to the end of it'\n\n\n" for n in range(50))
    files({"_client.py": filler, "_config.py": filler + "DEFAULT_TIMEOUT = Timeout(5.0)\n"})
    model.play("search_documents", says="It is 5.0.")
    assert agent.turn("what is the default timeout, and where is it set?").answer == "It is 5.0."
    assert agent.cited == [["_config.py, line 201: DEFAULT_TIMEOUT = Timeout(5.0)"]]


@pytest.mark.parametrize("wrong", ["Typically 30 months.", 'It says "notice must be in writing".'])
def test_what_the_evidence_lacks_is_sent_back_and_then_marked(agent, model, files, wrong):
    files(CONTRACTS)
    model.play("search_documents", says=[wrong, "3 months."])
    assert agent.turn("the notice in a.txt?").answer == "3 months."
    model.play("search_documents", says=wrong)
    assert "Not in the sources, so do not rely on it" in agent.turn("the notice in b.txt?").answer


@pytest.mark.parametrize(
    ("evidence", "missing"), [("1,200.50", ["200.50"]), ("1.200,50", ["200.50"]), ("a,1234,200.50", [])]
)
def test_a_piece_of_a_number_is_no_evidence_but_a_cell_is(evidence, missing):
    assert unsupported("It is 200.50.", evidence) == missing


def test_an_unsure_choice_is_settled_among_the_real_files(agent, model, files):
    files({"invoices.csv": INVOICES, "terms.md": "Invoices are due in 30 days.\n"})
    unsure = {"search_documents": 0.6, "query_table": 0.2, "reply": 0.2}
    model.play(unsure, "SELECT COUNT(*) FROM invoices", picks=["A"])
    assert agent.turn("how many invoices are there?").answer == "900"
    assert "A) invoices.csv, a table of no, client_id" in model.prompts[1]


def test_a_request_in_another_language_is_searched_in_english_too(agent, model, files):
    files(CONTRACTS | {"pets.txt": "Dogs are welcome.\n"})
    model.play("search_documents", says="Oui.", english="Are dogs welcome?")
    agent.turn("Les chiens sont-ils admis ?")
    assert agent.cited == [["pets.txt, line 1: Dogs are welcome."]]


def test_a_question_that_sounds_like_a_chore_is_answered(agent, model, files):
    files(CONTRACTS)
    model.play({"move_files": 0.9, "search_documents": 0.1}, says="3 months.", asks=True)
    assert agent.turn("what notice do I give to move out under a.txt?").answer == "3 months."


def test_a_new_topic_leaves_the_last_file_behind(agent, model, files):
    files(CONTRACTS | {"pets.txt": "Dogs are welcome.\n"})
    model.play("search_documents")
    for asked in ("the notice in a.txt?", "and why?", "tell me please whether my two dogs are welcome here"):
        agent.turn(asked)
    assert [quote.split(",")[0] for [quote] in agent.cited] == ["a.txt", "a.txt", "pets.txt"]


def test_a_secret_file_is_read_only_after_a_yes(agent, model, files):
    files({".env": "PLUM=jam\n", "a.txt": "PLUM is set elsewhere\n"})
    model.play("search_documents")
    agent.turn("what is PLUM?")
    agent.answers = ["no"]
    assert agent.turn("what is PLUM in .env?").answer.startswith("Not done")
    assert "jam" not in "".join(model.prompts)


def test_rows_and_sources_are_events_in_scripts(cli, model, files):
    files({"t.csv": "day,amount\n2024-03-01,1.50\n"})
    model.play("query_table", "SELECT * FROM t")
    printed = [json.loads(line) for line in cli("run", "--json", "show t.csv").stdout.splitlines()]
    by_type = {event["type"]: event for event in printed}
    assert by_type["rows"]["rows"] == [["2024-03-01", 1.5]] and by_type["working"]["job"] == "query_table"


def test_the_logs_of_all_days_count_unless_one_is_named(agent, model, files):
    files({f"app-2024-03-0{day}.log": f"2024-03-0{day} 10:00:00 WARN link lost\n" for day in (1, 2, 3)})
    model.play("query_table", "SELECT COUNT(*) FROM app")
    assert (done := agent.turn("how often was the link lost?")).answer == "3", done
    assert agent.turn("how often in app-2024-03-02.log?").answer == "1"


def test_a_failed_query_does_not_end_in_a_guess_from_a_few_entries(agent, model, files):
    files({"a.log": "2024-03-01 10:00:00 WARN link lost\n"})
    model.play({"query_table": 0.6, "log_story": 0.4}, "SELECT url FROM a", says="Once.")
    assert agent.turn("how often in a.log?").status == "failed"


def test_a_value_that_the_request_spells_out_must_be_in_the_query(agent, model, files):
    files({"t.csv": "item,n\nWindow wall,1\nRoof sheet,2\n"})
    model.play("query_table", "SELECT SUM(n) FROM t", "SELECT SUM(n) FROM t WHERE item = 'Window wall'")
    assert agent.turn("how many window walls in t.csv?").answer == "1"


def test_a_number_of_the_request_must_be_in_the_query(agent, model, files):
    files({"t.csv": "week,n\n8,5\n9,2\n"})
    model.play("query_table", "SELECT SUM(n) FROM t", "SELECT SUM(n) FROM t WHERE week = 8")
    assert agent.turn("the n of week 8 in t.csv?").answer == "5"


def test_files_are_not_counted_for_their_lines(agent, model, files):
    files({"a.txt": "a\nb\nc\n"})
    model.play("file_stats", "SELECT COUNT(*) FROM files", "SELECT SUM(lines) FROM files")
    assert agent.turn("how many lines are there?").answer == "3"


def test_a_log_is_chosen_by_its_messages(agent, model, files):
    start = "2024-03-01 10:00:00 INFO "
    files({"a.log": f"{start}dead link\n", "b.log": f"{start}playing\n" * 9 + f"{start}dead air\n"})
    model.play("query_table", "SELECT COUNT(*) FROM b")
    agent.turn("how often was there dead air?")
    assert model.drafted[0].startswith("b (10 rows)")


def test_groups_are_named_and_added_up(agent, model, files):
    files({"t.csv": "town,n\nUlm,5\nGent,2\nUlm,1\n"})
    model.play("query_table", "SELECT SUM(n) AS s FROM t GROUP BY town ORDER BY s")
    assert (
        agent.turn("per town in t.csv?").answer == "town | s\nGent | 2\nUlm | 6\nNote: together they make 8"
    )


def test_the_row_that_a_request_names_is_shown(agent, model, files):
    files({"t.csv": "club,town\nRovers,Ulm\nUnited,Gent\nAthletic,Gent\n"})
    model.play("query_table", "SELECT 1")
    agent.turn("who else in t.csv is from where United is?")
    assert "One row: United | Gent" in model.drafted[0]


def test_the_number_in_a_logs_message_is_a_column(agent, model, files):
    files({"a.log": "".join(f"2024-03-01 10:00:0{n} WARN silent for {n}2 s\n" for n in range(5))})
    model.play("query_table", "SELECT MAX(value) FROM a")
    assert agent.turn("the longest silence in a.log?").answer == "42" and "value: the" in model.drafted[0]


def test_the_commit_that_changed_a_value_is_found(agent, model, files, git):
    git("init", "-q")
    for subject, mail, web in [("start", 25, 80), ("tidy up", 587, 80), ("new port", 587, 81)]:
        files(
            {"a.ini": f"[mail]\nport = {mail}\n" + "\n" * 9 + f"[web]\nport = {web}\n", ".env": f"P=jam{web}"}
        )
        git("add", ".")
        git("commit", "-qm", subject)
    model.play("who_changed")
    answer = agent.turn("the mail port was 25. who changed it?").answer
    assert "subject: tidy up" in answer and "-port = 25" in answer and not agent.questions
    assert "jam" not in agent.call("query_data", sql="SELECT diff FROM commits").text
    model.play("who_changed", "SELECT DISTINCT author FROM commits")
    assert agent.turn("who committed?").answer == "author: test" and "no commit whose" in agent.notices


def test_all_clauses_of_the_best_section_are_read(agent, model, files):
    clauses = [
        f"{n}. The hirer keeps a record of any cancellation, as the company asks, number {n}."
        for n in range(7)
    ]
    files(
        {"t.md": "# Food\n\nNone.\n\n# Cancellation\n\n" + "\n\n".join([*clauses, "Late notice costs 55%."])}
    )
    model.play("search_documents")
    agent.turn("what does any cancellation cost the hirer?")
    assert "55%" in model.prompts[-1]


def test_a_file_that_cannot_be_read_is_named_and_never_guessed_at(agent, model, files):
    files({"torn.docx": b"PK\x03\x04", "terms.md": "Notice is 3 months.\n"})
    model.play("search_documents", says="3 months.")
    assert "torn.docx is damaged" in agent.turn("the notice in torn.docx?").error
    assert agent.turn("what is the notice that we have to give them?").answer == "3 months."
    assert "Could not be searched: torn.docx" in agent.notices


def test_a_web_page_is_answered_from_its_text_and_edited_as_markup(agent, model, files, ws):
    files({"a.html": "<p class=x>Open 9&ndash;5</p>\n"})
    model.play("search_documents", says="Until 5.")
    agent.turn("the hours in a.html?")
    assert "Open 9–5" in model.prompts[-1] and "class" not in model.prompts[-1]
    model.play("edit_text", "<p class=x>Open 9&ndash;6</p>")
    agent.turn("in a.html we close at 6")
    assert (ws / "a.html").read_text() == "<p class=x>Open 9&ndash;6</p>\n"


def test_a_report_on_a_log_rests_on_its_entries(agent, model, files):
    fine = "".join(f"2024-03-01 10:00:00 INFO job {n} done\n" for n in range(99))
    files({"a.log": fine + "2024-03-01 11:22:33 FATAL disk full\n"})
    model.play("log_story", says="It broke.")
    agent.turn("what happened?")
    model.play("create_file", "The disk was full after version 7.77.")
    agent.answers = ["no"]
    agent.turn("write it up in report.md")
    assert "FATAL disk full" in model.drafted[0] and "in this draft: 7.77" in str(agent.events)


def test_a_turn_does_not_end_on_a_failed_retry(agent, model, files):
    files({"invoices.csv": INVOICES})
    model.play(
        "query_table", "SELECT no FROM invoices WHERE status = 'overdue'", "SELECT nothing FROM invoices"
    )
    agent.turn("which are late in invoices.csv?")
    assert len(events(agent, Rows)) == 1 and events(agent, Text)[-1].text.startswith("No rows match.")


@pytest.mark.parametrize(
    ("asked", "condition", "answer"),
    [
        ("how often was the disk full", "component = 'disk full'", "1"),
        ("how often did we roll back", "level = 'ERROR' AND raw ILIKE '%rolled%'", "1"),
        ("how many errors tell of rolling back", "level = 'ERROR' AND raw ILIKE '%rolled%'", "0"),
    ],
)
def test_a_logs_text_is_found_beyond_a_field_that_the_model_guessed(
    agent, model, files, asked, condition, answer
):
    entries = ["INFO web: fine"] * 99 + ["ERROR db: disk full", "INFO deploy: rolled back"]
    files({"a.log": "".join(f"2024-03-01 10:00:00 {entry}\n" for entry in entries)})
    model.play("query_table", f"SELECT COUNT(*) FROM a WHERE {condition}")
    assert agent.turn(f"{asked} in a.log?").answer == answer
