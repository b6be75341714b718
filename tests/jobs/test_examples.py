import subprocess

import pytest

from agent_cli.jobs.examples import bank


def test_every_example_query_runs(agent, files, ws):
    files({"log.log": "2019-05-03 09:10:00 ERROR [web] retry 10.0.0.1 GET /a 500 12 ms\n" * 3})
    for command in ("init -q", "add .", "-c user.name=A -c user.email=a@example.com commit -qm Start"):
        subprocess.run(["git", *command.split()], cwd=ws, check=True)
    queries = [sql for kind in ("files", "commits", "log") for sql in bank()[kind].values()]
    assert [sql for sql in queries if agent.call("query_data", sql=sql).failed] == []


@pytest.mark.parametrize("command", [*bank()["bash"].values(), *bank()["tidy"].values()])
def test_every_example_command_runs(files, ws, command):
    files({"a.txt": "tax 1\n2\n", "a.py": "", "a.sh": "", "docs/2019.pdf": "tax\n", "docs/c.txt": "c\n"})
    files({} if "ln " in command else {"b.txt": "2\n"})
    done = subprocess.run(["bash", "-c", command], cwd=ws, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


def test_the_likest_example_comes_last_before_the_request(encoder, agent, model, files):
    files({"src/a.py": "1\n2\n", "src/b.py": "3\n"})
    encoder.means("Zeilen", "file_stats")
    encoder.means("total lines of all", "file_stats")
    model.play("file_stats", "SELECT SUM(lines) FROM files", picks=["A"])
    assert agent.turn("Wie viele Zeilen?").answer == "3"
    assert model.drafted[0].split("\n\n")[1].split("\n")[-1].startswith("total lines of all")


def test_without_the_encoder_there_are_no_examples(agent, model, files):
    files({"a.csv": "n\n1\n"})
    model.play("query_table", "SELECT SUM(n) FROM a")
    assert agent.turn("total of a.csv?").answer == "1" and "Examples" not in model.drafted[0]


@pytest.mark.confined
def test_a_name_that_was_cut_into_folders_is_asked_for_again(agent, model, files, ws):
    files({"scans/2022-01_x.pdf": "a", "scans/2023-02_b.pdf": "b"})
    lines = ["scans/2022/01/x.pdf", "scans/2022/2022-01_x.pdf"]
    model.play("move_files", "for f in *; do :; done", picks=["A", "move"], lines=lines)
    agent.turn("I want a folder for each year in scans")
    assert (ws / "scans/2023/2023-02_b.pdf").read_text() == "b"


def test_a_log_is_shown_with_the_phrase_that_the_request_quotes(encoder, agent, model, files):
    files({"a.log": "2024-01-01 10:00:00 INFO init() Found child 7\n2024-01-01 10:00:01 INFO init() ok\n"})
    model.play(
        "query_table", "SELECT COUNT(*) FROM a", "SELECT COUNT(*) FROM a WHERE raw LIKE '%Found child%'"
    )
    assert agent.turn("how often is found child in a.log?").answer == "1"
    assert "'%Found child%'" in model.drafted[0] and "FROM log" not in model.drafted[0]


@pytest.mark.parametrize(
    ("shape", "answer"), [("breakdown", "town | n\nUlm | 2\nGent | 1"), ("single", "town: Ulm")]
)
def test_a_breakdown_is_not_cut_to_its_winner(encoder, agent, model, files, shape, answer):
    files({"a.csv": "id,town\n1,Ulm\n2,Gent\n3,Ulm\n"})
    encoder.means("towns", shape)
    model.play("query_table", "SELECT town, COUNT(*) AS n FROM a GROUP BY 1 ORDER BY 2 DESC LIMIT 1")
    assert agent.turn("the towns in a.csv?").answer.startswith(answer)


def test_no_example_has_a_column_that_the_log_lacks(encoder, agent, model, files):
    files({"a.log": "2024-01-01 10:00:00 INFO done ms=7\n2024-01-01 10:00:01 INFO done ms=9\n"})
    model.play("query_table", "SELECT MAX(ms) FROM a")
    assert agent.turn("the slowest request in a.log?").answer == "9"
    assert "Examples" in model.drafted[0] and "duration_ms" not in model.drafted[0]


def test_the_few_rows_without_a_name_do_not_win(agent, model, files):
    files({"a.csv": "id,page,ms\n1,,900\n2,/a,5\n3,/b,70\n4,/b,10\n"})
    model.play("query_table", "SELECT page, AVG(ms) AS ms FROM a GROUP BY 1 ORDER BY 2 DESC LIMIT 1")
    assert agent.turn("slowest page in a.csv?").answer == "page: /b\nms: 40" and len(model.drafted) == 1


def test_a_winner_without_a_name_is_sent_back(agent, model, files):
    files({"a.csv": "id,host,ip\n1,,x\n2,,x\n3,h,y\n"})
    model.play(
        "query_table",
        *(f"SELECT {c}, COUNT(*) FROM a GROUP BY 1 ORDER BY 2 DESC LIMIT 1" for c in ("host", "ip")),
    )
    assert agent.turn("which address comes most in a.csv?").answer == "ip: x\n2"


def test_an_export_that_passes_over_a_named_value_is_sent_back(agent, model, files, ws):
    files({"a.csv": "firm,n\nAcme Ltd,1\nBolt Ltd,2\n"})
    model.play("create_file", "SELECT * FROM a", "SELECT * FROM a WHERE firm = 'Acme Ltd'")
    agent.turn("the rows of Acme Ltd in a.csv, as b.csv")
    assert (ws / "b.csv").read_text() == "firm,n\nAcme Ltd,1\n"


def test_an_empty_file_gets_no_text(encoder, agent, model, files, ws):
    files({"old.txt": "an empty chair\n"})
    encoder.means("empty new.txt", "create_file", "empty")
    model.play("create_file", "an empty chair")
    assert "nothing in it" in agent.turn("make an empty new.txt").answer
    assert (ws / "new.txt").read_bytes() == b""


@pytest.mark.parametrize(
    "names",
    [
        ("2025-12-30", "2026-01-09"),
        ("30.12.2025", "09.01.2026"),
        ("01.03.2026", "02.01.2027"),
        ("02-28-2026", "03-01-2026"),
        ("12-2025", "01-2026"),
        ("9", "10"),
    ],
)
def test_the_newest_of_a_series_is_read(encoder, agent, model, files, names):
    old, new = (f"minutes/team {name}.md" for name in names)
    files({old: "The meeting decided: meeting more.\n", new: "Fees go up.\n"})
    encoder.means("last meeting", "search_documents", "newest")
    model.play("search_documents")
    agent.turn("what was decided at the last meeting?")
    assert "Fees" in model.prompts[-1] and "meeting more" not in model.prompts[-1] and new in agent.notices


def test_a_file_type_that_the_folder_has_is_no_copy_of_an_example(encoder, agent, model, files):
    files({"a.jpg": b"\xff\xd8\0", "b.txt": "b"})
    encoder.means("pictures", "file_stats")
    encoder.means("jpg or png", "file_stats")
    model.play("file_stats", "SELECT COUNT(*) FROM files WHERE extension = 'jpg'")
    assert agent.turn("how many pictures are there?").answer == "1"
    assert len(model.drafted) == 1 and "'jpg'" in model.drafted[0]


def test_a_query_that_copies_an_example_is_written_again_without_them(encoder, agent, model, files):
    files({"a.log": "2024-01-01 09:10:00 INFO up\n2024-01-01 10:00:01 INFO down\n"})
    encoder.means("entries", "query_table")
    copied = "SELECT COUNT(*) FROM a WHERE time::TIME BETWEEN '09:00' AND '09:30'"
    model.play("query_table", copied, "SELECT COUNT(*) FROM a")
    assert agent.turn("how many entries between start and end of a.log?").answer == "2"
    assert "09:30" in model.drafted[0] and "Examples" not in model.drafted[1]
