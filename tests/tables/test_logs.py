import datetime
import gzip
import os

import pytest

# Each: a template for one line, and what the second line must give.
FORMATS = [
    (
        "2024-03-0{n} 10:00:01,250 - shop.db - {level} - Query took {n}0 ms",
        "time=2024-03-02 10:00:01.250|level=ERROR|component=shop.db|duration_ms=20|message=Query took 20 ms",
    ),
    (
        '2024-03-0{n}T10:00:01Z {level} [main] com.shop.Cart: Added sku=A{n} note="a b"',
        "level=ERROR|thread=main|component=com.shop.Cart|sku=A2|note=a b",
    ),
    ("[2024-03-0{n} 10:00:01] production.{level}: Job {n} done", "level=ERROR|message=Job 2 done"),
    ("2024-03-0{n} 10:00:01 {level} {name} Job {n} done", "level=ERROR|component=web|message=Job 2 done"),
    ("2024-03-0{n} 10:00:01 {level} Job {n} done", "level=ERROR|message=Job 2 done"),
    ("2024-03-0{n} 10:00:01 | {level}    | {name} | job {n}", "level=ERROR|component=web|message=job 2"),
    ("2024-03-0{n} 10:00:01 [{name}] {level}: job {n}", "level=ERROR|component=web|message=job 2"),
    ("2024-03-0{n} 10:00:01 {name} {level} job {n}", "level=ERROR|component=web|message=job 2"),
    ("{level} 2024-03-0{n} 10:00:01 {name}: job {n}", "level=ERROR|component=web|message=job 2"),
    ("24/03/0{n} 10:00:01 {level} a.{name}: job {n}", "time=2024-03-02 10:00:01|component=a.web"),
    ("03-0{n} 10:00:01.250  17{n}  20{n} D {name}: job {n}", "pid=172|thread=202|level=D|component=web"),
    (
        "Mar  {n} 10:00:01 box {name}[7{n}]: Failed password for invalid user u{n} from 10.0.0.{n} port 22",
        "time=2024-03-02 10:00:01|host=box|component=web|pid=72|user=u2|ip=10.0.0.2",
    ),
    (
        '10.0.0.{n} - - [0{n}/Mar/2024:10:00:01 +0000] "GET /a/{n}?x=1 HTTP/1.1" 40{n} 51{n} "-" "curl/8"',
        "time=2024-03-02 10:00:01|ip=10.0.0.2|method=GET|path=/a/2|status=402|bytes=512|user_agent=curl/8",
    ),
    (
        "2024/03/0{n} 10:00:01 [error] 3{n}#0: POST /pay 50{n} from 10.0.0.{n}",
        "level=error|pid=32|method=POST|path=/pay|status=502|ip=10.0.0.2",
    ),
    (
        'time="2024-03-0{n}T10:00:01Z" level={level} msg="job {n}" took={n}.5',
        "time=2024-03-02 10:00:01|level=ERROR|message=job 2|took=2.5",
    ),
    ('{{"ts": "2024-03-0{n}T10:00:01Z", "level": "{level}"}}', "ts=2024-03-02 10:00:01|level=ERROR"),
    ("{level}:{name}:job {n}", "level=ERROR|line=2"),
    ("\x1b[32m2024-03-0{n} 10:00:01\x1b[0m {level} job", "level=ERROR|message=job"),
]


def lines(template):
    kinds = [("INFO", "db"), ("ERROR", "web"), ("WARN", "db"), ("INFO", "web")]
    return "".join(template.format(n=n, level=a, name=b) + "\n" for n, (a, b) in enumerate(kinds, 1))


@pytest.mark.parametrize(("template", "expected"), FORMATS, ids=range(len(FORMATS)))
def test_log_lines_get_named_columns(data, ws, template, expected):
    data.write("app.log", lines(template))
    changed = datetime.datetime(2024, 6, 1).timestamp()
    os.utime(ws / "app.log", (changed, changed))
    names, values = zip(*(pair.split("=") for pair in expected.split("|")), strict=True)
    assert data.ask(f"SELECT {', '.join(names)} FROM app LIMIT 1 OFFSET 1") == "|".join(values)
    assert data.ask("SELECT COUNT(*) FROM app") == "4"


def test_a_traceback_belongs_to_its_entry(data):
    trace = 'Traceback (most recent call last):\n  File "a.py", line 1\n'
    trace += "ValueError: ERROR at 2024-01-01 10:00:00\n"
    data.write("app.log", f"2024-03-01 10:00:01 ERROR Failed\n{trace}\n2024-03-01 10:00:02 INFO Fine\n" * 2)
    assert data.ask("SELECT level, COUNT(*) FROM app GROUP BY 1 ORDER BY 1") == "ERROR|2; INFO|2"
    assert data.ask("SELECT line FROM app WHERE raw LIKE '%valueerror%'") == "1; 7"


def test_a_line_of_another_shape_is_still_an_entry(data):
    usual = "2024-03-01 10:00:01 INFO [db] Fine\n"
    data.write("app.log", usual * 3000 + "2024-03-01 10:00:02 ERROR out of memory\n")
    assert data.ask("SELECT line FROM app WHERE level = 'error'") == "3001"


def test_a_missing_year_is_named_and_runs_over_new_year(data, ws):
    data.write("syslog", "Dec 31 23:59:59 box cron[1]: a\nJan  1 00:00:01 box cron[2]: b\n")
    changed = datetime.datetime(2024, 1, 2).timestamp()
    os.utime(ws / "syslog", (changed, changed))
    assert data.ask("SELECT YEAR(time) FROM syslog") == "2023; 2024"
    assert "no year" in data.notes


def test_rotated_and_packed_logs_are_one_table(data):
    text = lines(FORMATS[0][0])
    data.write("app.log", text.replace("\n", "\r\n").encode("utf-16"))
    data.write("app.log.1.gz", gzip.compress(text.encode()))
    assert data.ask("SELECT file FROM 'app.log*' WHERE level = 'ERROR'") == "app.log; app.log.1.gz"


def test_a_text_file_is_read_by_its_shape(data):
    data.write("out.txt", lines(FORMATS[0][0]))
    data.write("list.txt", "day\tn\n2024-03-01 10:00:00\t4\n2024-03-02 10:00:00\t5\n")
    assert data.ask("SELECT COUNT(*) FROM 'out.txt' WHERE level = 'INFO'") == "2"
    assert data.ask("SELECT SUM(n) FROM 'list.txt'") == "9"
