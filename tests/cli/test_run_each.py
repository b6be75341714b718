import csv
import json
import re
import subprocess
import threading
from pathlib import Path

import pytest

from tests.conftest import AGENT
from tests.support.server import Reply, call

TRIAGE = Path(__file__).parents[2] / "config/examples/triage/config.toml"
EACH = ("run", "--each", "in/*", "--schema", "s.json")


def total(body):
    return Reply(json.dumps({"total": re.search("Total (.*)", body["messages"][-1]["content"])[1]}))


@pytest.fixture(autouse=True)
def invoices(ws, server):
    (ws / "in").mkdir()
    for n in range(1, 7):
        (ws / f"in/{n}.txt").write_text(f"Invoice\nTotal {n}.000,50 €\n")
    (ws / "s.json").write_text(json.dumps({"type": "object", "properties": {"total": {"type": "number"}}}))
    server.default = total


def killed(server, arguments, when, otherwise):
    """Runs until the request for which `when` holds."""
    reached = threading.Event()
    server.default = lambda body: reached.set() or Reply(wait=3) if when(body) else otherwise(body)
    with subprocess.Popen([AGENT, *arguments], stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as run:
        assert reached.wait(30)
        run.kill()
    server.default = otherwise


def test_a_bad_file_stops_nothing(cli, ws):
    (ws / "in/0.pdf").write_bytes(b"%PDF-1.4 junk")
    (ws / "in/id_rsa").write_text("Total 5\n")
    broken, first, *rest, secret = map(json.loads, cli(*EACH, code=1).stdout.splitlines())
    assert "damaged" in broken["error"] and "secrets" in secret["error"] and len(rest) == 5
    assert (first["file"], first["answer"], first["sources"]) == (
        "in/1.txt",
        {"total": 1000.5},
        {"total": "line 2"},
    )


@pytest.mark.parametrize("out", ["out.csv", "in/out.jsonl"])
def test_it_goes_on_after_a_kill_and_repeats_nothing(cli, server, ws, out):
    (ws / 'in/-a,"é".txt').write_text("Total 7\n")
    killed(server, [*EACH, "--out", out], lambda body: "Total 4" in str(body), total)
    with (ws / out).open("ab") as file:
        file.write('{"file": "in/4é'.encode()[:-1])
    server.chats.clear()
    assert "has 4 files already" in cli(*EACH, "--out", out).stderr and len(server.chats) == 3
    lines = (ws / out).read_text().splitlines()
    rows = [*csv.DictReader(lines)] if out == "out.csv" else [*map(json.loads, lines)]
    assert [row["file"] for row in rows] == ['in/-a,"é".txt', *(f"in/{n}.txt" for n in range(1, 7))]


def test_a_file_of_the_users_or_of_another_task_is_left_alone(cli, ws):
    (ws / "mine.csv").write_text("a,b")
    assert "not from this task" in cli(*EACH, "--out", "mine.csv", code=2).stderr
    cli(*EACH, "--out", "out.csv")
    before = (ws / "out.csv").read_text()
    assert "not from this task" in cli(*EACH, "--out", "out.csv", "net, not gross", code=2).stderr
    assert ((ws / "mine.csv").read_text(), (ws / "out.csv").read_text()) == ("a,b", before)


def test_several_requests_are_open_at_once(cli, server):
    together = threading.Barrier(3, timeout=20)
    server.default = lambda body: (together.wait(), total(body))[1]
    rows = [*map(json.loads, cli(*EACH, "--jobs", 3).stdout.splitlines())]
    assert {row["file"]: row["answer"]["total"] for row in rows} == {
        f"in/{n}.txt": n * 1000 + 0.5 for n in range(1, 7)
    }


def test_a_server_that_goes_away_is_no_fault_of_the_files(cli, server, ws):
    server.play(total, lambda _: server.models.clear() or Reply(status=500, error="gone"))
    cli(*EACH, "--out", "out.csv", code=1)
    assert (ws / "out.csv").read_text() == "file,total,source,check\nin/1.txt,1000.5,line 2,\n"


def test_each_mail_is_triaged_once_in_its_own_conversation(cli, server, ws):
    for n in (1, 2, 3):
        (ws / f"{n}.eml").write_text(f"Subject: help\n\nCustomer 100{n} has a crash.\n")

    def triage(body):
        [number] = {*re.findall(r"Customer (\d+) has", str(body))}
        filing = call("file_request", customer_number=int(number), category="technical", summary="A crash.")
        return Reply("=Filed.") if body["messages"][-1]["role"] == "tool" else filing

    command = ["run", "--config", str(TRIAGE), "--yes", "--each", "*.eml", "--out", "o.csv", "Triage this."]
    killed(server, command, lambda body: "Customer 1002" in str(body) and "Filed under" in str(body), triage)
    cli(*command, code=1)
    assert re.findall(r'"customer": (\d+)', (ws / "triage.jsonl").read_text()) == ["1001", "1002", "1003"]
    rows = [*csv.DictReader((ws / "o.csv").open())]
    assert [row["answer"] for row in rows] == ["'=Filed.", "", "'=Filed."] and "cut off" in rows[1]["check"]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["--each", "*.doc", "x"], "No file in"),
        (["--each", "in/1.txt", "in/2.txt", "summarise"], "Quote it"),
        (["--each", "in/*"], "Give a prompt"),
        (["--each", "in/*", "--out", "a.xlsx", "x"], ".csv or .jsonl"),
        (["--out", "a.csv", "x"], "go with --each"),
    ],
)
def test_wrong_use_names_the_fix(cli, arguments, said):
    assert said in cli("run", *arguments, code=2).stderr
