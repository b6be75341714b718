import asyncio
import json
import shutil
import signal
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from agent_cli.core.events import Waiting
from agent_cli.ui.headless import Patience
from tests.conftest import AGENT
from tests.support.server import Reply, call

EXAMPLE = Path(__file__).parents[2] / "config/examples/triage"


def test_only_the_answer_goes_to_stdout(cli, server, ws):
    (ws / "mine.py").write_text("print('loading')\ndef noisy(): print('noise')\n")
    server.play(Reply("Let me look.", calls=[("noisy", {})]), "The **answer**.")
    done = cli("run", "--tools", "mine.py", "--yes", "describe", stdin="+ a diff")
    assert done.stdout == "The **answer**.\n" and "Let me look." in done.stderr
    assert "```\n+ a diff\n```\n\ndescribe" in server.said()
    cli("run", "--resume", "more")
    assert "The **answer**." in server.said()


def test_what_would_ask_is_denied_unless_yes(cli, server, ws):
    for flags, made in (((), False), (("--yes",), True)):
        server.play(call("write_file", path="a", content="x"), "Ok.")
        cli("run", "go", *flags)
        assert (ws / "a").exists() == made


def test_without_a_sandbox_yes_needs_no_sandbox_too(cli, server, ws, home):
    (home / "sh").symlink_to(shutil.which("sh"))
    for flags, made in (((), False), (("--no-sandbox",), True)):
        server.play(call("run_command", command=": > made"), "Ok.")
        assert "unconfined" in cli("run", "go", "--yes", *flags, PATH=str(home)).stderr
        assert (ws / "made").exists() == made
    assert "not installed" in cli("doctor", PATH=str(home)).stdout


def test_json_events(cli, server):
    server.play(call("write_file", path="a", content="x"), "Ok.")
    events = [json.loads(line) for line in cli("run", "go", "--json", "--yes").stdout.splitlines()]
    assert [e["type"] for e in events] == [
        "waiting",
        "usage",
        "tool_call",
        "question",
        "tool_result",
        "waiting",
        "text",
        "usage",
        "done",
    ]
    assert events[-1] == {
        "type": "done",
        "status": "answered",
        "answer": "Ok.",
        "error": "",
        "changes": [{"path": "a", "kind": "created"}],
    }
    assert json.loads(cli("run", "go", "--json", "-m", "nope", code=1).stdout)["status"] == "failed"


def test_schema_gives_valid_json_or_exit_1(cli, server, ws):
    schema = {
        "type": "object",
        "properties": {"jars": {"type": "integer", "minimum": 1}},
        "required": ["jars"],
    }
    (ws / "s.json").write_text(json.dumps(schema), "utf-8-sig")
    server.play(call("list_files"), "Three.", '{"jars": 0}', '{"jars": 3}')
    assert cli("run", "count", "--schema", "s.json").stdout == '{"jars": 3}\n'
    assert [chat.get("format") for chat in server.chats] == [None, None, schema, schema]
    assert cli("run", "count", "--schema", "s.json", code=1).stdout == ""


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        ([], "Give a prompt"),
        (["hi", "--context", "5"], "context"),
        (["hi", "--workspace", "nope"], "not a folder"),
        (["hi", "--tools", "nope.py"], "no Python file"),
        (["hi", "--schema", "nope.json"], "Cannot use the schema"),
        (["hi", "--session", "zz"], "No session"),
        (["hi", "--resume", "--no-save"], "Drop one"),
    ],
)
def test_usage_errors_exit_2(cli, server, arguments, why):
    assert why in cli("run", *arguments, code=2).stderr


def test_the_home_folder_needs_an_explicit_choice(cli, server, home, monkeypatch):
    monkeypatch.chdir(home)
    assert "--workspace" in cli("run", "hi", code=2).stderr
    cli("run", "hi", "--workspace", ".")


def test_an_interrupt_exits_130(server, ws):
    server.play(Reply("late", wait=30))
    with subprocess.Popen(
        [AGENT, "run", "--json", "hi"], stdin=subprocess.DEVNULL, stdout=subprocess.PIPE
    ) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert b'"interrupted"' in process.stdout.read() and process.wait() == 130


def test_doctor_explains(cli, server):
    server.models["tiny:1b"] = {"size_vram": 6 * 10**8}
    assert "40% of the model spills" in cli("doctor").stdout
    assert "agent models pull" in cli("doctor", "-m", "nope", code=1).stdout
    server.stop()
    assert "does not answer" in cli("doctor", code=1).stdout


@pytest.mark.confined
def test_eval_judges_outcomes_and_keeps_transcripts(cli, server, ws):
    for name in "ab":
        (ws / f"{name}.toml").write_text('prompt = "go"\n[check.files."x"]\nequals = "1"\n')
    server.play(call("write_file", path="x", content="1"))
    output = cli("eval", ".").stdout
    assert "1 of 2 passed" in output and "x is missing" in output and "3 requests" in output
    transcript = Path(output.split("Transcripts: ")[1].split()[0], "a.json")
    assert json.loads(transcript.read_text())["transcript"][-1]["content"] == "Done."


def test_the_triage_example(cli, server, ws):
    server.play(
        call("look_up_customer", number="1002"),
        call("file_request", customer_number=1002, category="billing", summary="Dubbel betaald."),
    )
    cli("run", "--config", EXAMPLE / "config.toml", "--yes", "Klant 1002: dubbel betaald")
    assert [tool["function"]["name"] for tool in server.chats[0]["tools"]] == [
        "look_up_customer",
        "file_request",
    ]
    assert "Molenstraat" in server.results()[0]
    assert json.loads((ws / "triage.jsonl").read_text())["category"] == "billing"


def test_version_and_shell_completion(cli):
    assert cli("--version").stdout.startswith("agent 0.")
    assert cli(_AGENT_COMPLETE="complete_bash", COMP_WORDS="agent ses", COMP_CWORD="1").stdout == "sessions\n"


@pytest.mark.parametrize(("sent", "code", "said"), [(b"", 0, b"going on without"), (b"half", 1, b"stalled")])
def test_an_idle_stdin_does_not_hold_a_run_for_ever(server, ws, monkeypatch, sent, code, said):
    monkeypatch.setenv("AGENT_INPUT_WAIT", "0.2")
    monkeypatch.setenv("AGENT_STALL_TIMEOUT", "2")
    with subprocess.Popen([AGENT, "run", "hi"], stdin=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdin.write(sent)
        process.stdin.flush()
        assert process.wait(30) == code and said in process.stderr.read()


@pytest.mark.parametrize("suffix", ["", "/v1"])
@pytest.mark.parametrize("reply", [Reply("late", wait=20), Reply(["a", "b"], delay=20)])
def test_a_stalled_stream_ends_the_run(cli, server, suffix, reply):
    server.play(reply)
    done = cli("run", "hi", "--host", server.url + suffix, code=1, AGENT_STALL_TIMEOUT="0.5")
    assert "went silent" in done.stderr and "stall_timeout" in done.stderr


def test_a_long_wait_is_named(capsys):
    async def wait():
        with closing(Patience(lambda event: None, every=0.01)) as emit:
            emit(Waiting("waiting for the model"))
            await asyncio.sleep(0.05)

    asyncio.run(wait())
    assert "still waiting for the model" in capsys.readouterr().err
