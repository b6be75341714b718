import datetime
import gzip
import json

import openpyxl
import pytest

from agent_cli.core.errors import ToolError
from agent_cli.tools.query import is_table


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)


def test_tables_are_known_by_name():
    tables = ["a.CSV", "x/a.tsv", "a.xlsx", "a.jsonl", "a.log", "a.log.2.gz", "access_log", "syslog.1"]
    assert all(map(is_table, tables))
    assert not any(map(is_table, ["a.py", "catalog", "changelog.md", "a.tar.gz", "a.txt"]))


@pytest.mark.parametrize("label", ["Grand total", "Summe", "合计"])
def test_a_total_row_is_not_added_to_its_own_parts(data, label):
    data.write("t.csv", f"item,amount\na,10\nb,20\n{label},30\n")
    assert data.ask("SELECT SUM(amount), COUNT(*) FROM t") == "30|2"
    assert f"row 4 '{label}' was left out" in data.notes


@pytest.mark.parametrize(
    "text",
    [
        "item,amount\na,120.50\nb,80.25\nJumla,200.75\n",
        "day,who,amount\n2024-01-01,a,10\n2024-01-02,b,20\nJumla,,30\n",
        "id,who,amount\n1,a,10\n2,b,20\n,,30\n",
        "item,amount\nJumla,200.75\na,120.50\nb,80.25\n",
        "who,what,amount\na,x,10\nb,y,20\nTotal,,35\n",
    ],
)
def test_a_total_is_found_by_arithmetic_and_shape(data, text):
    data.write("t.csv", text)
    assert data.ask("SELECT COUNT(*) FROM t") == "2"
    assert "left out as a total" in data.notes


@pytest.mark.parametrize("last", ["", "Zote,46\n"])
def test_subtotals_are_left_out(data, last):
    data.write("t.csv", f"item,n\na,10\nb,20\nJumla,30\nc,5\nd,6\nJumla,11\ne,2\nf,3\nJumla,5\n{last}")
    assert data.ask("SELECT SUM(n), COUNT(*) FROM t") == "46|6"


@pytest.mark.parametrize(
    "text",
    [
        "item,n\napples,10\npears,20\nplums,30\n",
        "id,n\n1,10\n2,20\n3,30\n",
        "day,what,n\n2024-01-01,bill,120.50\n2024-01-02,bill,80.25\n2024-01-09,paid,200.75\n",
        "region,n\nNorth,61\nSouth,70\nNorth,131\n",
        "firm,n\nShell,61\nBP,70\nTotal Energies,95\n",
        "who,note,n\na,x,1\nb,y,1\nc,,2\nd,z,3\ne,z,5\n",
    ],
)
def test_a_real_row_that_happens_to_add_up_is_kept(data, text):
    data.write("t.csv", text)
    assert data.ask("SELECT COUNT(*) FROM t") == str(text.count("\n") - 1)


def test_a_row_that_may_be_a_total_is_named(data):
    data.write("t.csv", "item,n\na,10\nb,20\nJumla,30\n")
    assert data.ask("SELECT SUM(n) FROM t") == "60"
    assert "row 4 'Jumla' may be a total" in data.notes


def test_totals_are_found_in_a_long_table(data):
    group = "".join(f"2024-01-01,c{n},{n % 90}.50\n" for n in range(3000))
    part = sum(n % 90 + 0.5 for n in range(3000))
    data.write("t.csv", "day,who,n\n" + f"{group}Jumla,,{part}\n" * 2 + f",,{2 * part}\n")
    assert data.ask("SELECT COUNT(*), SUM(n) FROM t") == f"6000|{2 * part:.2f}"


@pytest.mark.parametrize("text", ["a,10\nb,20\nc,5\n", "2024-01-01,10\n2024-01-02,20\n2024-01-03,5\n"])
def test_without_headings_the_first_row_is_data(data, text):
    data.write("t.csv", text)
    assert data.ask("SELECT SUM(column2) FROM t") == "35"
    assert "first row counts as data" in data.notes


def test_years_can_be_headings(data):
    data.write("t.csv", "country,2022,2023\nNL,5,6\nBE,7,9\n")
    assert data.ask('SELECT SUM("2023"), SUM(c_2022) FROM t') == "15|12"


def test_titles_blank_rows_repeated_headings_and_footnotes_are_not_data(data):
    data.write(
        "t.csv", "Sales,,\nMade,today,\n,,\nwho,what,n\na,x,4\n\nwho,what,n\nb,y,7\n,,\nSource: us,,\n"
    )
    assert data.ask("SELECT * FROM t") == "a|x|4; b|y|7"
    assert "'Sales'" in data.notes and "'Source: us'" in data.notes


def test_two_rows_of_headings_are_joined(data):
    data.write("t.csv", "who,Plan,,Real,\n,min,max,min,max\na,1,2,3,4\nb,5,6,7,9\n")
    assert data.run("SELECT * FROM t").columns == ("who", "plan_min", "plan_max", "real_min", "real_max")


def test_a_row_of_units_is_not_data(data):
    data.write("t.csv", "part,weight\n,kg\na,4\nb,7\n")
    assert data.ask("SELECT COUNT(*), SUM(weight) FROM t") == "2|11"
    assert "'kg'" in data.notes


def test_headings_become_plain_names(data):
    data.write("t.csv", 'Order,"Unit\nPrice (€)",Größe,#,totalCost,x,x,名前\na,1,b,2,3,c,d,e\n')
    names = ("order_", "unit_price", "grosse", "number", "total_cost", "x", "x_2", "名前")
    assert data.run("SELECT * FROM t").columns == names
    assert data.ask('SELECT "Order", `Unit Price (€)`, [Größe], totalCost, 名前 FROM t') == "a|1|b|3|e"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize(("separator", "newline"), [(",", "\r\n"), (";", "\n"), ("\t", "\r"), ("|", "\n")])
def test_a_file_reads_alike_however_it_was_saved(data, encoding, separator, newline):
    text = 'Café~n\n"crème, ""fraîche""\nà €3"~1.5\nthé~2\n'.replace("~", separator).replace("\n", newline)
    data.write("t.csv", text.encode(encoding))
    data.write("z.csv.gz", gzip.compress(text.encode(encoding)))
    expected = 'crème, "fraîche"\nà €3|1.5; thé|2.0'
    assert data.ask("SELECT cafe, n FROM t") == data.ask("SELECT cafe, n FROM z") == expected


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["1.234,50", "€ 12", "(40)", "+10", "", "-"], "1216.50"),
        (["$1,200", "$3.5", "-$0.25"], "1203.25"),
        (["7.5%", "10 %"], "17.5"),
        (["1,200 km", "35 km", "n/a"], "1235"),
        (["1.200", "3,5"], "1203.5"),
        (["0.125", "1.250"], "1.375"),
        (["1 200,5", "1'000", "−3", "4-"], "2193.5"),
        (["1,23,456", "4"], "123460"),
        (["1e3", "2.5E-1", "1"], "1001.25"),
    ],
)
def test_numbers_are_read_as_people_type_them(data, cells, expected):
    data.write("t.csv", "day,n\n" + "".join(f'2024-01-01,"{cell}"\n' for cell in cells))
    assert data.ask("SELECT SUM(n) FROM t") == expected
    assert not data.notes


def test_one_column_of_decimal_commas(data):
    data.write("t.csv", "n\n1,5\n2,25\n")
    assert data.ask("SELECT SUM(n) FROM t") == "3.75"


def test_an_unclear_mark_follows_the_other_columns_or_is_named(data):
    data.write("t.csv", "a;b\n1.200;0,5\n3.400;2\n")
    assert (data.ask("SELECT SUM(a) FROM t"), data.notes) == ("4600", "")
    data.write("u.csv", "a,b\n1.200,x\n3.400,y\n")
    assert data.ask("SELECT SUM(a) FROM u") == "4.600"
    assert "'1.200' was read as 1.200" in data.notes


def test_codes_stay_text(data):
    data.write("t.csv", "zip,phone,card\n01234,+31612345678,12345678901234567890\n98765,+31687654321,1\n")
    assert data.ask("SELECT * FROM t WHERE zip = 1234") == "01234|+31612345678|12345678901234567890"


def test_cells_that_are_no_number_are_named_and_kept(data):
    data.write("t.csv", "pos,who\n1,a\n2,b\n4,c\nRet,d\n")
    assert data.ask("SELECT MAX(pos) FROM t") == "4"
    assert "'Ret'" in data.notes
    assert data.ask("SELECT who FROM t WHERE pos = 'ret'") == "d"


@pytest.mark.parametrize(
    ("cells", "first"),
    [
        (["01/02/2024", "13/02/2024"], "2024-02-01"),
        (["01/02/2024", "01/13/2024"], "2024-01-02"),
        (["01.02.24", "03.04.24"], "2024-02-01"),
        (["22 January 1899", "Mar 5, 2011"], "1899-01-22"),
        (["3. März 2024", "1-Okt-24"], "2024-03-03"),
        (["2024年3月1日", "2024/3/2"], "2024-03-01"),
        (["20240301", "20240302"], "2024-03-01"),
        (["3/14/2024 1:05 PM", "3/15/2024 12:10 AM"], "2024-03-14 13:05:00"),
        (["2024-03-01T10:00:00+01:00", "2024-03-02"], "2024-03-01 10:00:00"),
    ],
)
def test_dates_are_read_as_people_type_them(data, cells, first):
    data.write("t.csv", "who,day\n" + "".join(f'a,"{cell}"\n' for cell in cells))
    assert (data.ask("SELECT day FROM t LIMIT 1"), data.notes) == (first, "")


def test_an_unclear_order_of_day_and_month_is_named_when_it_matters(data):
    data.write("t.csv", "day,n\n01/02/2024,1\n03/02/2024,5\n")
    assert (data.ask("SELECT SUM(n) FROM t"), data.notes) == ("6", "")
    data.run("SELECT MIN(day) FROM t")
    assert "'01/02/2024' was read as 1 February 2024" in data.notes


@pytest.mark.parametrize(
    "text",
    ["who,amount\na,€10\nb,JPY 500\nc,5 EUR\n", "who,amount,currency\na,10,EUR\nb,500,JPY\nc,5,EUR\n"],
)
def test_currencies_are_never_added_together(data, text):
    data.write("t.csv", text)
    assert data.ask("SELECT SUM(amount) FROM t ORDER BY 1") == "15|EUR; 500|JPY"
    assert "amount mixes EUR and JPY" in data.notes
    assert data.ask("SELECT SUM(amount) FROM t WHERE currency = 'EUR'") == "15"


def test_every_sheet_is_a_table(data, ws):
    sales = [["Sales"], [], ["Day", "Who", "Amount"], [datetime.date(2024, 3, 1), 1, 1.234]]
    sales += [[datetime.date(2024, 3, 2), 2, 2.111], ["Total", None, 3.345]]
    workbook(ws / "book.xlsx", Sales=sales, Empty=[], Staff=[["Who", "Name"], [1, "Ann"], [2, "Bo"]])
    assert data.ask("SELECT SUM(amount), MAX(day) FROM 'book.xlsx'") == "3.345|2024-03-02"
    assert data.ask("SELECT name FROM book_sales JOIN 'book.xlsx:Staff' USING (who) WHERE amount > 2") == "Bo"
    assert data.ask("SELECT COUNT(*) FROM staff") == "2"
    with pytest.raises(ToolError, match=r"book\.xlsx:Sales.*book\.xlsx:Staff"):
        data.run("SELECT * FROM 'book.xlsx'")


def test_a_sheet_with_typed_numbers_and_a_total(data, ws):
    cells = ["1.234,50", "€ 12", "(40)", "+10", None, 0.5]
    workbook(ws / "t.xlsx", A=[["who", "n"], *(["a", cell] for cell in cells), ["Summe", 1217]])
    assert data.ask("SELECT SUM(n) FROM t") == "1217.00"


def test_an_unclear_mark_in_a_sheet_is_named_only_for_text(data, ws):
    for cell, named in ((1.234, False), ("1.234", True)):
        workbook(ws / "t.xlsx", A=[["who", "n"], ["a", cell], ["b", 7]])
        data.run("SELECT SUM(n) FROM t")
        assert ("'1.234' is stored as text" in data.notes) == named


def test_a_far_cell_is_refused_but_far_formatting_is_not(data, ws):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["A2"] = "n", 4
    book.active["AZ1048576"].number_format = "0.00"
    book.save(ws / "styled.xlsx")
    book.active["AZ1048576"] = 1
    book.save(ws / "far.xlsx")
    assert data.ask("SELECT n FROM styled") == "4"
    with pytest.raises(ToolError, match="spans over"):
        data.run("FROM far")


def test_values_that_look_the_same_are_one_group(data):
    data.write("t.csv", "who,n\nCafé Bo,1\nCafe\u0301 Bo,5\nCafé\xa0Bo,3\n")
    assert data.ask("SELECT who, SUM(n) FROM t GROUP BY 1") == "Café Bo|9"


def test_json_lines_may_start_with_a_broken_one(data):
    data.write("t.jsonl", '// exported\n{"n": 1}\n{"n": 2}\n')
    assert data.ask("SELECT SUM(n) FROM t") == "3"
    assert "// exported" in data.notes


def test_json_is_flattened_and_inner_lists_are_tables(data):
    orders = [
        {
            "id": 1,
            "to": {"city": "Leeds"},
            "paid": True,
            "items": [{"id": "a", "n": 2}, {"id": "b", "n": 1.5}],
        },
        {"id": 2, "to": {"city": "York"}, "paid": False, "tags": ["x", "y"], "items": []},
    ]
    data.write("shop.json", json.dumps({"version": 1, "orders": orders}, indent=1))
    assert data.ask("SELECT id, to_city, tags FROM shop WHERE NOT paid") == "2|York|x, y"
    assert data.ask("SELECT to_city, SUM(n) FROM shop GROUP BY 1") == "Leeds|3.5"


def test_json_keyed_by_name(data):
    data.write("t.json", '{"ann": {"age": 30}, "bo": {"age": 41}}')
    assert data.ask("SELECT key FROM t WHERE age > 40") == "bo"


def test_a_broken_json_line_is_named(data):
    data.write("t.jsonl", '{"n": 1}\n\n{"m": "x", "n": 2}\n{"n": 4')
    assert data.ask("SELECT SUM(n), MAX(m) FROM t") == "3|x"
    assert "1 line without valid JSON" in data.notes


def test_like_files_are_one_table(data):
    data.write("m/jan.csv", "day,n\n02/01/2024,10\n03/01/2024,20\nTotal,30\n")
    data.write("m/feb.csv", "n;day\n5;13/02/2024\n")
    data.write("m/empty.csv", "")
    sql = "SELECT file, SUM(n), MIN(day) FROM {} GROUP BY 1 ORDER BY 1"
    for name in ("'m/*.csv'", "m", "m/*.csv"):
        assert data.ask(sql.format(name)) == "m/feb.csv|5|2024-02-13; m/jan.csv|30|2024-01-02"
        assert data.notes == "m/jan.csv: row 4 'Total' was left out as a total of other rows"


def test_a_changed_file_is_read_again(data):
    for n in "12":
        data.write("t.csv", f"n\n{n}\n")
        assert data.ask("SELECT n FROM t") == n


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("t.csv", "", "it is empty"),
        ("t.csv", 'a,b\n1,"x\n2,y\n3,z\n', "line 2 that is never closed"),
        ("t.csv", b"\0\1\2" * 9, "binary"),
        ("t.csv.gz", b"\x1f\x8b nonsense", "cannot be read"),
        ("t.xlsx", "nonsense", "damaged"),
        ("t.json", '[{"a": 1},', "not valid JSON"),
        ("t.csv", ",".join(f"c{n}" for n in range(2001)), "over 2,000 columns"),
    ],
    ids=range(7),
)
def test_a_file_that_cannot_be_read_says_why(data, name, content, message):
    data.write(name, content)
    with pytest.raises(ToolError, match=message):
        data.run(f"SELECT * FROM '{name}'")


def test_sheets_with_the_same_headings_are_also_one_table(data, ws):
    workbook(ws / "year.xlsx", About=[["By Ann"]], Jan=[["who", "n"], ["a", 1]], Feb=[["who", "n"], ["b", 5]])
    assert data.ask("SELECT sheet, n FROM year") == "Jan|1; Feb|5"
    assert "Its parts: jan (1 row), feb (1 row)" in data.describe("year.xlsx")
    assert data.ask("SELECT SUM(n) FROM feb", ["year.xlsx"]) == "5"
    assert data.ask("SELECT SUM(n) FROM made_up", ["year.xlsx"]) == "6"


def test_text_that_starts_with_a_number_ranks_by_it(data):
    data.write("t.csv", "car,speed\na,95 km/h (59 mph)\nb,140 km/h (87 mph)\nc,100 km/h (62 mph)\n")
    assert data.ask("SELECT car FROM t ORDER BY speed DESC") == "b; c; a"
