import csv
import json
import re

import openpyxl
import pytest

from agent_cli.jobs import printed
from agent_cli.workspace.passages import Passage
from tests.support.server import Reply, odds

CONTRACTS = {
    "contracts/a.txt": "Party: Alder\n\nEnd: 30 June 2028\n",
    "contracts/b.txt": "Party: =Birch\n\nEnd: 1 May 2027\n",
    "contracts/c.txt": "Party: Cedar\n",
    "contracts/d.pdf": b"%PDF-1.4 junk",
    "notes/x.txt": "Party: on Friday\n",
    "notes/y.txt": "Buy tea.\n",
}


@pytest.fixture
def copying(server, model):
    """Copies what follows each key, and makes up an end where there is none."""

    def reply(body):
        if "properties" not in body.get("format", {}):
            return model(body)
        text = body["messages"][-1]["content"]
        found = {key: re.search(rf"{key.title()}: (.*)", text) for key in body["format"]["properties"]}
        return Reply(json.dumps({key: match[1] if match else "2030" for key, match in found.items()}))

    server.default = reply


def test_a_sheet_gets_a_row_for_each_file_and_can_be_undone(copying, agent, model, files, ws):
    files(CONTRACTS)
    model.play("create_file", lines=["party, end"])
    model.reach = "each"
    agent.turn("put the party and end of every contract in all.xlsx")
    sheet = openpyxl.load_workbook(ws / "all.xlsx").active
    *rows, broken = sheet.values
    assert rows == [
        ("file", "party", "end", "source", "check"),
        ("contracts/a.txt", "Alder", "30 June 2028", "party: line 1; end: line 3", None),
        ("contracts/b.txt", "=Birch", "1 May 2027", "party: line 1; end: line 3", None),
        ("contracts/c.txt", "Cedar", 2030, "line 1", "Not in the text: end."),
    ]
    assert sheet["B3"].data_type == "s" and "d.pdf is damaged" in broken[-1]
    assert "\ncontracts/a.txt,Alder" in agent.questions[0].preview
    agent.undo()
    assert not (ws / "all.xlsx").exists()


def test_a_csv_holds_no_formula(copying, agent, model, files, ws):
    files(CONTRACTS)
    model.play("create_file", lines=["all.csv", "party"])
    model.reach = "each"
    assert not agent.turn("the party of contracts/*.txt in all.csv").error
    assert [row[1] for row in csv.reader((ws / "all.csv").open())] == ["party", "Alder", "'=Birch", "Cedar"]


def test_a_count_over_documents_is_computed_and_names_its_gaps(copying, agent, model, files):
    files(CONTRACTS)
    model.play("search_documents", "SELECT COUNT(*) FROM t WHERE party LIKE '%e%'", lines=["party"])
    model.reach = "across"
    answer = agent.turn("how many of the contracts have an e in the party?").answer
    assert answer == "2\nThis may be incomplete: check contracts/d.pdf."


def test_a_long_document_is_read_where_each_field_is(copying, agent, model, files):
    long = "Party: Alder\n\n" + f"{'Nothing of note is said here. ' * 9}\n\n" * 300 + "Notice: 60 days\n"
    files({"a.txt": long, "b.txt": long})
    model.play("search_documents", lines=["party, notice"])
    model.reach = "each"
    row = agent.turn("party and notice of each").answer.split("\n")[1]
    assert re.fullmatch(
        r"a.txt \| Alder \| 60 days \| party: line 1; notice: line 603 \| Read \d+ of 81,\d+ characters.", row
    )


def copies(server, model, **values):
    server.default = lambda body: Reply(json.dumps(values)) if "format" in body else model(body)
    model.reach = "each"


@pytest.mark.parametrize(
    ("issuer", "role", "row"),
    [
        ("Alder Ltd, Mill Lane 4, Ulm", "Alder", "Alder Ltd | line 1 | The party may be Birch."),
        ("Alder Ltd", "Birch", "Birch | line 3 | "),
        ("Cedar", "Alder", "Birch | line 3 | "),
    ],
)
def test_a_field_that_means_the_issuer_gets_the_issuer(agent, server, model, files, issuer, role, row):
    files({"a.txt": "Alder Ltd, Mill Lane 4, Ulm\n\nBirch\n" + "\nPaper 4" * 6, "b.txt": ""})
    model.play("search_documents", lines=["party", issuer, "invoice"], picks=[role])
    copies(server, model, party="Birch")
    assert f"a.txt | {row}\n" in agent.turn("the party of each").answer


@pytest.mark.parametrize(
    ("text", "translations", "number"),
    [
        ("Ref K-77\nOrder no. 4012", ["Reference"], "4012"),
        ("Ref K-77\nOrder no. 40 12 345 28.03.2026", ["Reference"], "40 12 345"),
        ("Kundnr | K-77\nOrdernr | 4012", ["Customer number", "Order number"], "4012"),
        ("Ordernr | K-77\nOrder | 4012", ["Order number"], "K-77"),
        (
            "No. K-77\nPrevious order 4012\nOrder 3 May 2026\nOrder 12.50",
            ["Number", "Previous order"],
            "K-77",
        ),
    ],
)
def test_a_number_is_taken_from_under_its_own_label(agent, server, model, files, text, translations, number):
    files({"a.txt": f"{text}\n", "b.txt": ""})
    model.play("search_documents", lines=["order number", *translations])
    copies(server, model, **{"order number": "K-77"})
    assert f"a.txt | {number} | line" in agent.turn("the order number of each").answer


@pytest.mark.parametrize(
    ("line", "value"),
    [
        ("Order 1234", "1234"),
        ("Bestellung Nr. 1234 vom 3. Mai", "1234"),
        ("#1234", "1234"),
        ("Order 40 (0) 12 AB 345", "40 (0) 12 AB 345"),
        ("Pedido n.º 12 / 2026", "12 / 2026"),
        ("NO 987654321 MVA", "NO 987654321 MVA"),
    ],
)
def test_a_number_loses_its_label(agent, server, model, files, line, value):
    files({"a.txt": f"{line}\n", "b.txt": ""})
    model.play("search_documents", lines=["order number"])
    copies(server, model, **{"order number": line})
    assert f"a.txt | {value} | line 1 |" in agent.turn("the order number of each").answer


@pytest.mark.parametrize(("votes", "party"), [("AB", "Alder"), ("BA", "Birch")])
def test_a_value_that_the_model_hesitates_over_is_asked_again(agent, server, model, files, votes, party):
    files({"a.txt": "Alder\nBirch\n", "b.txt": ""})
    model.play("search_documents", lines=["party", "Alder"], picks=votes)
    model.reach = "each"
    unsure = Reply('{"party": "Birch"}', odds=odds(x=0.5).odds)
    server.default = lambda body: unsure if "format" in body else model(body)
    assert f"a.txt | {party} |" in agent.turn("the party of each").answer


@pytest.mark.parametrize(
    ("said", "spec", "text", "value", "found"),
    [
        ("05/12/25", "date", "Dayton, OH 45414 | 05/12/25", "2025-05-12", True),
        ("05/12/25", "date", "Order PO 45414/2 | 05/12/25", "2025-12-05", True),
        ("2026-01-27T12:41:08", "date", "At 2026-01-27T12:41:08", "2026-01-27", True),
        ("1.234,50 €", "number", "Summe 1.234,50 €", 1234.5, True),
        ("1 650,02 €", "number", "Total 1 650,02 €", 1650.02, True),
        ("1650.02", "number", "Total 1 650,02 €", 1650.02, True),
        ("1.200", "number", "Netto 1.200 und 7,50 Porto", 1200, True),
        ("234.50", "number", "Total £1,234.50", 234.5, False),
        ("(40.00)", "number", "Credit (40.00)", -40, True),
        ("many", "number", "many", None, False),
        ("03/04/2026", "date", "03/04/2026, due 04/30/2026", "2026-03-04", True),
        ("03/04/2026", "date", "03/04/2026, due 30/04/2026, in $", "2026-04-03", True),
        ("03/04/2026", "date", "03/04/2026: $5", "2026-03-04", True),
        ("2026-03-03", "date", "Berlin, den 3. März 2026", "2026-03-03", True),
        ("2026-03-04", "date", "Berlin, den 3. März 2026", "2026-03-04", False),
        ("ACME ltd", "string", "From Acme\nLtd.", "ACME ltd", True),
        ("60 days", "string", "160 days", "60 days", False),
        (["Ulm", "Bonn"], "array", "Ulm and Rome", ["Ulm", "Bonn"], False),
        (None, "string", "x", None, False),
    ],
)
def test_a_printed_value_is_converted_and_looked_up(said, spec, text, value, found):
    spec = {"type": "string", "format": "date"} if spec == "date" else {"type": spec}
    got, where = printed.read(said, spec, [Passage("a.txt", 1, text)])
    assert (got, bool(where)) == (value, found)


def test_a_question_that_only_one_document_speaks_of_reads_no_others(agent, model, files):
    files({"a.txt": f"{'Comb jellies swim. ' * 20}\n\n" * 8, "b.txt": "Primes.\n", "c.txt": "Oil.\n"})
    model.play("search_documents", says="Many.")
    model.reach = "across"
    assert agent.turn("how many comb jellies are there?").answer == "Many."
