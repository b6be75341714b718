import asyncio
import json
import select
import socket
import time

import duckdb
import pytest

from agent_cli.core.errors import ToolError
from agent_cli.core.events import Answer
from agent_cli.workspace.tables import database, queries

SALES = """Date,Region,City,Status,Unit Price,Qty
2024-01-05,North,Leeds,paid,60.00,1
2024-03-31,North,York,open,70.00,2
2024-03-02,South,Leeds,Paid,100.00,7
2024-01-20,East,Hull,,5.50,4
"""
ENDLESS = "SELECT SUM(a.range * b.range % 7) FROM range(9000000) a, range(9000000) b"


@pytest.fixture(autouse=True)
def sales(data):
    data.write("data/sales.csv", SALES)


@pytest.mark.parametrize(
    ("condition", "total"),
    [
        ("status != 'paid'", "75.50"),
        ("status NOT IN ('paid')", "75.50"),
        ("status NOT LIKE 'paid'", "75.50"),
        ("region <> 'North'", "105.50"),
        ("MONTH(date) = 3", "170.00"),
        ("region IN ('north', 'SOUTH')", "230.00"),
        ("city = 'Leeds' AND strftime('%m', date) = '01'", "60.00"),
        ("true", "235.50"),
        ("strftime(date, '%m') = '3'", "170.00"),
        ("DATE_FORMAT(date, '%Y-%m') = '2024-03'", "170.00"),
        ("TO_CHAR(date, 'YYYY-MM') = '2024-03'", "170.00"),
        ("EXTRACT(MONTH FROM date) = 3 AND YEAR(date) = '2024'", "170.00"),
        ("date LIKE '2024-03%'", "170.00"),
        ("SUBSTR(date, 1, 7) = '2024-03'", "170.00"),
        ("date = '2024-03'", "170.00"),
        ("date BETWEEN '2024-02-01' AND '2024-04-31'", "170.00"),
        ("date = '2 March 2024'", "100.00"),
        ("date > date('2024-04-01', '-7 days')", "70.00"),
        ("date < date('now', 'start of year', '+99 years')", "235.50"),
        ("date > DATE_SUB('2024-04-01', INTERVAL 7 DAY)", "70.00"),
        ("julianday('2024-04-01') - julianday(date) < 2", "70.00"),
        ("DATEDIFF('2024-04-01', date) < 2", "70.00"),
        ("STR_TO_DATE(date, '%d/%m/%Y') > '2024-03-30'", "70.00"),
        ('status = "PAID"', "160.00"),
        ('city LIKE "%eed%"', "160.00"),
        ("status = ''", "5.50"),
        ("qty / 2 = 3.5", "100.00"),
        ("qty LIKE '7%'", "100.00"),
        ("`Unit Price` > '€ 99'", "100.00"),
        ("CAST(REPLACE(unitprice, '$', '') AS REAL) > 99", "100.00"),
        ("city REGEXP '^H'", "5.50"),
    ],
)
def test_conditions_mean_what_they_do_elsewhere(data, condition, total):
    assert data.ask(f"SELECT SUM(unit_price) FROM sales WHERE {condition};") == total


@pytest.mark.parametrize(
    ("sql", "rows"),
    [
        ("SELECT region FROM sales GROUP BY region ORDER BY SUM(unit_price) DESC LIMIT 1", "North"),
        ("SELECT city, MAX(qty) FROM sales", "Leeds|7"),
        (
            "SELECT region, city, MAX(qty) AS m FROM sales GROUP BY region ORDER BY m",
            "North|York|2; East|Hull|4; South|Leeds|7",
        ),
        ("SELECT region, SUM(qty) FROM sales ORDER BY 2", "North|3; East|4; South|7"),
        (
            "SELECT region, city, SUM(qty) FROM sales GROUP BY region ORDER BY 3",
            "North||3; East|Hull|4; South|Leeds|7",
        ),
        ("SELECT COUNT(DISTINCT status) FROM sales", "2"),
        ("SELECT TOP 1 city FROM sales ORDER BY qty DESC", "Leeds"),
        ("SELECT qty FROM sales ORDER BY qty LIMIT 1, 2", "2; 4"),
        ("SELECT city, unit_price / (qty - 1) FROM sales WHERE qty = 1", "Leeds|"),
        ("SELECT SUM(qty) AS qty FROM sales s WHERE s.Qty > 2", "11"),
        ("WITH sales AS (SELECT * FROM sales WHERE qty > 4) SELECT city FROM sales", "Leeds"),
        ("SELECT city FROM sales WHERE rowid = (SELECT rowid + 1 FROM sales WHERE city = 'York')", "Leeds"),
        ("```sql\nSELECT COUNT(*) FROM sales -- it's all\n```", "4"),
        ("SELECT YEAR(NOW()) > 2023, NOW() IS NULL FROM sales LIMIT 1", "true|false"),
    ],
)
def test_queries_as_small_models_write_them(data, sql, rows):
    assert data.ask(sql) == rows


@pytest.mark.parametrize(
    "name",
    [
        "sales",
        "Sales",
        "sales.csv",
        "'@data/sales.csv'",
        "'sales.csv'",
        "data/sales.csv",
        '"data/sales.csv"',
        "`sales_csv`",
        "read_csv('data/sales.csv')",
    ],
)
def test_a_table_is_named_after_its_file(data, name):
    assert data.run(f"SELECT * FROM {name}").sources == ("data/sales.csv",)


def test_a_made_up_name_is_the_file_that_fits(data):
    data.write("staff.csv", "city,boss\nLeeds,Ann\nYork,Bo\n")
    among = ["data/sales.csv", "staff.csv"]
    sql = "SELECT people.boss, SUM(o.qty) FROM orders o JOIN people ON people.city = o.city"
    assert data.ask(f"{sql} GROUP BY 1 ORDER BY 1", among) == "Ann|8; Bo|2"
    assert data.run("SELECT boss FROM table", among).sql == "SELECT boss FROM staff"
    with pytest.raises(ToolError, match="could be any of these"):
        data.run("SELECT city FROM things", among)


def test_errors_list_what_there_is(data):
    with pytest.raises(ToolError, match=r"no table things.*'data/sales.csv', files, commits"):
        data.run("SELECT * FROM things")
    with pytest.raises(
        ToolError, match=r"cost.*sales has the columns: date, region, city, status, unit_price"
    ):
        data.run('SELECT SUM("cost") FROM sales')
    with pytest.raises(ToolError, match="syntax error"):
        data.run("SELECT qty FROM sales WHERE (")


def test_a_value_that_no_row_has_is_named(data):
    assert data.ask("SELECT COUNT(*) FROM sales WHERE status = 'unpaid'") == "0"
    assert "no row has status 'unpaid'" in data.notes and "'open'" in data.notes


def test_a_tie_is_not_hidden(data):
    data.write("t.csv", "who,n\nAnn,5\nBo,5\nCy,1\n")
    assert data.ask("SELECT who, MAX(n) FROM t ORDER BY who") == "Ann|5; Bo|5"
    data.run("SELECT who FROM t ORDER BY n DESC LIMIT 1")
    assert "a tie" in data.notes


def test_the_last_day_of_a_range_counts_whole(data):
    data.write("t.csv", "at,n\n2024-03-31 18:00:00,1\n2024-04-01 00:00:01,5\n")
    assert data.ask("SELECT SUM(n) FROM t WHERE \"at\" BETWEEN '2024-03-01' AND '2024-03-31'") == "1"


@pytest.mark.parametrize(
    "sql",
    [
        "DELETE FROM sales",
        "UPDATE sales SET qty = 0",
        "SELECT 1; DROP TABLE sales",
        "SELECT * INTO other FROM sales",
        "COPY sales TO 'out.csv'",
        "ATTACH 'out.db'",
        "SET enable_external_access = true",
        "WITH x AS (DELETE FROM sales RETURNING *) SELECT * FROM x",
    ],
)
def test_nothing_can_be_changed(data, ws, sql):
    with pytest.raises(ToolError, match="nothing was changed"):
        data.run(sql)
    assert data.ask("SELECT SUM(qty) FROM sales") == "14"
    assert [path.name for path in ws.rglob("*")] == ["data", "sales.csv"]


@pytest.mark.parametrize(
    "source",
    [
        "'../out.csv'",
        "read_csv('../out.csv')",
        "read_text('../out.csv')",
        "link",
        "'l*.csv'",
        "glob('../*')",
        "'own/x.csv'",
        "'.env'",
        "'secrets.json'",
        "query('SELECT 1')",
    ],
)
def test_only_the_workspace_is_in_reach_and_not_its_secrets(data, ws, source):
    for name in ("../out.csv", "own/x.csv", ".env", "secrets.json"):
        data.write(name, '{"a": "hunter2"}\n')
    (ws / "link.csv").symlink_to(ws.parent / "out.csv")
    with pytest.raises(ToolError) as refusal:
        data.run(f"SELECT * FROM {source}")
    assert "hunter2" not in str(refusal.value)


def test_the_engine_itself_cannot_open_files_or_be_told_to(ws):
    db = database.Database()
    with pytest.raises(Exception, match="disabled by configuration"):
        db.all(f"FROM read_csv('{ws}/data/sales.csv')")
    with pytest.raises(Exception, match="locked"):
        db.all("SET enable_external_access = true")


def test_the_network_is_out_of_reach(data):
    with socket.create_server(("127.0.0.1", 0)) as server:
        url = f"http://127.0.0.1:{server.getsockname()[1]}/t.csv"
        for sql in (f"FROM '{url}'", f"FROM read_csv('{url}')", f"INSTALL httpfs FROM '{url}'"):
            with pytest.raises(ToolError):
                data.run(sql)
            with pytest.raises(duckdb.Error):
                database.Database().all(sql)
        assert not select.select([server], [], [], 0)[0]


def test_secret_files_are_no_part_of_a_folder_or_a_pattern(data):
    data.write("data/passwords.csv", SALES)
    assert data.run("FROM data").sources == data.run("FROM 'data/*.csv'").sources == ("data/sales.csv",)
    with pytest.raises(ToolError, match="may hold secrets"):
        data.describe("data/passwords.csv")


def test_a_secret_in_a_cell_is_masked_even_where_the_cell_is_cut(data):
    token = "ghp_" + "a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8"
    data.write("t.csv", f"who,note\nann,{'word ' * 796}{token}\n")
    data.write("u.csv", "n,note\n" + "".join(f"{n},the one to use is {token} {n}\n" for n in range(20)))
    with pytest.raises(ToolError) as failure:
        data.run("SELECT note::DATE FROM u")
    assert token[:10] not in data.ask("FROM t") + data.ask("FROM u") + data.describe("u.csv")
    assert token[:10] not in str(failure.value)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("t.csv", "who,password\nann,hunter22\n"),
        ("t.json", '[{"who": "ann", "password": "hunter22"}]'),
        ("t.log", "2024-03-01 10:00:01 INFO Login who=ann password=hunter22\n"),
    ],
)
def test_a_password_is_known_by_its_heading(data, name, text):
    data.write(name, text)
    seen = data.describe(name) + data.ask(
        "SELECT *, password AS p, who || ' ' || password, [password] FROM t"
    )
    assert "hunter22" not in seen and "[secret:" in seen and "ann" in seen
    assert "hunter22" in data.wait(data.querier.export("FROM t", "csv"))


def test_a_query_has_a_memory_cap(data, monkeypatch):
    monkeypatch.setattr(database, "MEMORY", "60MB")
    with pytest.raises(ToolError, match="over 60MB of memory"):
        data.run("SELECT COUNT(DISTINCT range::TEXT) FROM range(90000000)")
    assert data.ask("SELECT 1") == "1"


@pytest.mark.parametrize("value", ["range(2e5::INT)", "repeat('x', 200000)", "lpad('x', 200000, 'y')"])
def test_a_vast_value_is_not_built(data, value):
    with pytest.raises(ToolError, match="too much memory"):
        data.run(f"SELECT {value}")


@pytest.mark.parametrize("seconds", [0.0001, 0.2], ids=["before it starts", "while it runs"])
def test_a_query_has_a_time_cap(data, monkeypatch, seconds):
    monkeypatch.setattr(queries, "SECONDS", seconds)
    with pytest.raises(ToolError, match=f"stopped after {seconds} s"):
        data.run(ENDLESS)
    monkeypatch.undo()
    assert data.ask("SELECT COUNT(*) FROM sales") == "4"


@pytest.mark.parametrize("seconds", [0.001, 0.3])
def test_a_cancelled_query_stops(data, seconds):
    data.run("SELECT 1")
    with pytest.raises(TimeoutError):
        data.wait(asyncio.wait_for(data.querier.run(ENDLESS), seconds))
    began = time.monotonic()
    assert data.ask("SELECT COUNT(*) FROM sales") == "4"
    assert time.monotonic() - began < 5


def test_the_tool_does_not_ask_and_gives_a_page_with_the_full_count(data):
    action = data.querier.query_data("SELECT range AS n FROM range(5000)")
    text = data.wait(action.apply(Answer("yes"))).text
    assert action.question is None
    assert text.startswith("n\n0\n1\n") and text.endswith("of 5,000 rows.]") and len(text) <= 2000


def test_an_export_has_every_row_under_the_files_own_headings(data):
    sql = "SELECT date, unit_price, status FROM sales WHERE qty = 4"
    assert data.wait(data.querier.export(sql, "csv")) == "Date,Unit Price,Status\n2024-01-20,5.50,\n"
    assert json.loads(data.wait(data.querier.export(sql, "json"))) == [
        {"Date": "2024-01-20", "Unit Price": 5.5, "Status": None}
    ]
    assert len(json.loads(data.wait(data.querier.export("FROM range(12000)", "json")))) == 12000
    assert json.loads(data.wait(data.querier.export(f"{sql} AND false", "json"))) == []


def test_a_description_is_short_and_leads_with_what_was_asked_for(data):
    rows = (f"2024-01-{n % 28 + 1:02},Firm {n % 300},{['open', 'paid'][n % 2]},€{n}\n" for n in range(900))
    data.write(
        "2024 bills.csv", "Date,Customer,Status,Amount\n" + "".join(rows) + "2024-01-01,Ödön & Co,open,€1\n"
    )
    assert data.describe("2024 bills.csv", request="what does ödön owe?") == (
        "t_2024_bills (901 rows)\n"
        "  date: date 2024-01-01 to 2024-01-28\n"
        "  customer: 'Ödön & Co', …\n"
        "  status: 'open', 'paid'\n"
        "  amount: number in EUR"
    )
    assert data.ask("SELECT COUNT(*) FROM t_2024_bills") == "901"


def test_like_files_are_described_once(data):
    data.write("old/sales.csv", SALES)
    among = ["data/sales.csv", "old/sales.csv"]
    text = data.describe(*among)
    assert text.count("region") == 1 and "all_sales (8 rows)" in text and "old_sales_csv (4 rows)" in text
    assert data.ask("SELECT COUNT(*) FROM all_sales", among) == "8"
    assert data.run("SELECT * FROM old_sales_csv", among).sources == ("old/sales.csv",)


def test_a_made_up_name_does_not_lead_to_a_file_that_the_turn_is_not_about(data):
    data.write("orders.csv", "qty\n99\n")
    assert data.ask("SELECT SUM(qty) FROM orders", ["data/sales.csv"]) == "14"


def test_a_description_shows_the_scale_of_percentages(data):
    data.write("votes.csv", "County,Share\nA,61.5%\nB,40%\n")
    assert "share: number in % 40" in data.describe("votes.csv")
