import json

import pytest

INVOICES = "no,client,amount\n" + "".join(f"{n},C{n % 3},{n}.50\n" for n in range(900))


def changed(done):
    return {change.path: change.kind for change in done.changes}


def test_a_value_from_two_files_goes_into_a_third(agent, model, files):
    files({"a.txt": "plums 4\n", "b.txt": "figs 5\n"})
    model.play({"edit_text": 0.8, "create_file": 0.2}, "9")
    done = agent.turn("put the total of a.txt and b.txt in sum.txt")
    assert changed(done) == {"sum.txt": "created"} and "so check: 9" in done.answer


def test_a_translated_copy_leaves_the_original(agent, model, files, ws):
    files({"note.md": "Good morning\n"})
    model.play({"edit_text": 0.8, "create_file": 0.2}, "Guten Morgen")
    assert changed(agent.turn("translate note.md as note.de.md")) == {"note.de.md": "created"}
    assert "Good morning" in model.drafted[0] and (ws / "note.de.md").read_text() == "Guten Morgen\n"


def test_a_part_of_a_long_file_never_passes_for_its_copy(agent, model, files):
    files({"book.md": "A line of it.\n" * 5000})
    model.play("create_file", "Eine Zeile")
    assert "page setting" in agent.turn("translate book.md as buch.md").error and not model.drafted


def test_a_tool_call_is_not_content(agent, model, ws):
    model.play("create_file", '{"name": "write_file", "arguments": {"path": "a.json"}}', "{}")
    agent.turn("an empty a.json would be nice")
    assert (ws / "a.json").read_text() == "{}\n" and len(agent.questions) == 1


def test_a_name_that_the_model_gives_never_overwrites(agent, model, files):
    files({"poem.txt": "mine\n"})
    model.play("create_file", "roses", lines=["poem.txt"])
    assert "exists already" in agent.turn("save a poem").error and not agent.questions


@pytest.mark.parametrize("name", ["receipts.zip", "receipts"])
def test_an_archive_or_a_folder_is_not_written_as_text(agent, model, name):
    model.play("create_file", "a.txt", lines=[name])
    assert agent.turn("put the receipts together").status == "failed" and not agent.questions


def test_rows_are_filtered_and_converted_by_a_query(agent, model, files, ws):
    files({"invoices.csv": INVOICES})
    model.play(
        "create_file",
        "SELECT * FROM invoices WHERE client = 'C9'",
        "SELECT * FROM invoices WHERE client = 'C1'",
    )
    assert changed(agent.turn("the rows of C1 in invoices.csv as c1.json")) == {"c1.json": "created"}
    rows = json.loads((ws / "c1.json").read_text())
    assert len(rows) == 300 and rows[0] == {"no": 1, "client": "C1", "amount": 1.5}
    (question,) = agent.questions
    assert "300 rows in all, from: SELECT" in question.warnings[0] and len(question.preview) < 1000


def test_whole_rows_are_exported_as_they_were_typed(agent, files, ws):
    rows = [f'{n % 28 + 1}/10/2025,"£1,{n:03}.50",{"ab"[n % 2]}\n' for n in range(900)]
    files({"t.csv": "\ufeffDay,Hire Fee,Kind\n\n" + "".join(rows)})
    agent.call("export_data", sql="SELECT * FROM t WHERE kind = 'b' AND hire_fee > 1800", path="b.csv")
    assert (ws / "b.csv").read_text() == "Day,Hire Fee,Kind\n" + "".join(rows[801::2])


def test_an_export_never_overwrites(agent, files):
    files({"invoices.csv": INVOICES})
    assert (
        "exists already" in agent.call("export_data", sql="FROM invoices LIMIT 1", path="invoices.csv").text
    )


@pytest.mark.confined
def test_a_log_is_filtered_by_a_script_that_is_repaired_after_an_error(agent, model, files, ws):
    files({"app.log": "DEBUG a\nINFO b\n" * 500})
    script = "open('quiet.log', 'w').writelines(l for l in open('app.log') if 'DEBUG' not in l)"
    model.play("create_file", "for (", script.replace("app.log", "apps.log"), script)
    assert changed(agent.turn("app.log without the DEBUG lines, as quiet.log")) == {"quiet.log": "created"}
    assert (ws / "quiet.log").read_text() == "INFO b\n" * 500
    assert "FileNotFoundError" in model.drafted[-1] and len(agent.questions) == 2


@pytest.mark.confined
def test_a_script_that_changes_its_input_is_reported(agent, model, files):
    files({"app.log": "DEBUG a\nINFO b\n" * 500})
    model.play("create_file", "open('app.log', 'w')")
    assert "changed app.log" in agent.turn("app.log without DEBUG, as quiet.log").error


def test_a_letter_gets_the_row_of_its_invoice_and_of_that_client(agent, model, files):
    invoices = "no,client,due\n" + "".join(f"INV-{n},C{n % 7}0,{n}.50\n" for n in range(100, 900))
    files({"invoices.csv": invoices, "clients.csv": "id,name\nC10,Lund\nC20,Okafor\n"})
    model.play("create_file", "Dear Okafor, 100.50 is due.")
    answer = agent.turn("remind them of INV-100, as note.txt").answer
    assert "no,client,due:\n```\nINV-100,C20,100.50" in model.drafted[0] and "C20,Okafor" in model.drafted[0]
    assert answer == "Created note.txt.\nOf your files, I read only: invoices.csv:2, clients.csv:3"


def test_a_table_is_converted_whole_and_into_the_folder_meant(agent, model, files, ws):
    files({"buying/suppliers.json": "[" + ",\n".join(f'{{"name": "S{n}"}}' for n in range(90)) + "]"})
    model.play("create_file", "SELECT * FROM suppliers", lines=["buying/suppliers.csv"], picks=["B"])
    agent.turn("make suppliers.csv from the suppliers JSON, next to it")
    assert (ws / "buying/suppliers.csv").read_text().count("\n") == 91


def test_a_letter_gets_the_template_beside_its_row(agent, model, files):
    files({"invoices.csv": "no,sum\nINV-0357,344\n", "templates/reminder.txt": "Pay within 10 days.\n"})
    model.play("create_file", "Pay 344 within 10 days.")
    agent.turn("write a reminder for INV-0357 from our template, as note.txt")
    assert "INV-0357,344" in model.drafted[0] and "within 10 days" in model.drafted[0]
