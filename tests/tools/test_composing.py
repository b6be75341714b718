import csv
import datetime
import io

import docx
import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from agent_cli.core.sheet import as_text, defused, inert

FORMULAS = ["=1+1", "+cmd|x", "-2+3", "@SUM(A1)", ' =HYPERLINK("a","b")', "{=A1}"]


def test_markdown_becomes_a_word_file(agent, ws):
    text = "# Offer\n\nIt is **firm** & <b>fair</b>.\n\n3. one\n4. two\n   - sub\n\n"
    text += "| a | b |\n|-|-|\n| 1 | 2 |\n"
    agent.call("write_file", path="a.docx", content=text)
    made = docx.Document(ws / "a.docx")
    assert [(p.style.name, p.text) for p in made.paragraphs] == [
        ("Heading 1", "Offer"),
        ("Normal", "It is firm & <b>fair</b>."),
        ("List", "3. one"),
        ("List", "4. two"),
        ("List Bullet 2", "sub"),
    ]
    assert [run.text for run in made.paragraphs[1].runs if run.bold] == ["firm"]
    assert [[cell.text for cell in row.cells] for row in made.tables[0].rows] == [["a", "b"], ["1", "2"]]
    assert "+# Offer" in agent.questions[0].preview
    assert "cannot be written" in agent.call("write_file", path="a.docx", content="x").text


def test_a_workbook_types_only_what_is_plain(agent, ws):
    cells = [
        "12.50",
        "02134",
        "1234567890123456789",
        "2026-03-01",
        "£1,200.50",
        "1.200 €",
        "GBP 2,200",
        "$1,200",
        *FORMULAS,
    ]
    agent.call("write_file", path="a.xlsx", content=as_text([["h"] * len(cells), cells]))
    _, row = openpyxl.load_workbook(ws / "a.xlsx").active.rows
    typed = [
        12.5,
        "02134",
        "1234567890123456789",
        datetime.datetime(2026, 3, 1),
        1200.5,
        "1.200 €",
        2200,
        1200,
    ]
    assert [cell.value for cell in row] == [*typed, *FORMULAS] and "f" not in {c.data_type for c in row}


@pytest.mark.parametrize("name", ["b.csv", "b.tsv", "b.xlsx"])
def test_an_export_holds_no_formula(agent, ws, name):
    (ws / "a.csv").write_text("name,n\n=1+1,-5\n@x,-2.5\n")
    agent.call("export_data", sql="SELECT * FROM a", path=name)
    if name == "b.xlsx":
        sheet = openpyxl.load_workbook(ws / name).active
        assert (sheet["A2"].value, sheet["A2"].data_type, sheet["B2"].value) == ("=1+1", "s", -5)
    else:
        assert (ws / name).read_text().replace("\t", ",") == "name,n\n'=1+1,-5\n'@x,-2.5\n"


def test_an_edit_keeps_the_users_own_formula(agent, ws):
    (ws / "a.csv").write_text("a;b\n1;=A2*2\n")
    agent.call("edit_file", path="a.csv", old_text="", new_text="2;=cmd|x")
    assert (ws / "a.csv").read_text() == "a;b\n1;=A2*2\n2;'=cmd|x\n"


@pytest.mark.parametrize("cell", ["-5", "-1,200.50", "+44 20 7946 0000", "-", "-3 %", "-€4", "-1e-5", "a=b"])
def test_a_number_is_no_formula(cell):
    assert inert(cell) == cell


@given(st.lists(st.lists(st.text('=+-@a1 ",\n', max_size=6), min_size=2, max_size=2), max_size=4))
def test_defusing_marks_each_formula_and_nothing_else(rows):
    _, *read = csv.reader(io.StringIO(defused(as_text([["a", "b"], *rows]), "")))
    assert read == [[*map(inert, row)] for row in rows]


def day(*parts):
    return datetime.datetime(*parts)


@pytest.mark.parametrize(
    ("cells", "typed", "warned"),
    [
        (["1.200 €", "450,50 €"], [1200, 450.5], False),
        (["1.859 €", "1.79 €"], [1.859, 1.79], False),
        (["1.200 €", "450 €"], ["1.200 €", 450], True),
        (["28 February 2027", "", "1. März 2026"], [day(2027, 2, 28), None, day(2026, 3, 1)], False),
        (["03/04/2026", "25/04/2026"], [day(2026, 4, 3), day(2026, 4, 25)], False),
        (["03/04/2026", "05/04/2026"], ["03/04/2026", "05/04/2026"], False),
        (["3 Market 2026", "soon"], ["3 Market 2026", "soon"], False),
    ],
)
def test_a_column_settles_what_one_cell_leaves_open(agent, ws, cells, typed, warned):
    agent.call("write_file", path="a.xlsx", content=as_text([["n", "h"], *enumerate(cells)]))
    assert [cell.value for cell in openpyxl.load_workbook(ws / "a.xlsx").active["B"][1:]] == typed
    assert ("SUM skips" in str(agent.questions[0].warnings)) == warned
