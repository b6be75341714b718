"""What the manual of 0.1.0 shows still works. Its triage example and stored data have tests of their own."""

import json
import re
import tomllib

import pytest
import typer

from agent_cli import config
from agent_cli.cli.commands import app
from agent_cli.disk import config_dir
from tests.support.server import Reply, call

SERVER = "--host --config --allow-cloud"
TURNS = f"{SERVER} --model -m --context --read-only --tools --system --no-sandbox"
CHAT = f"{TURNS} --workspace -w --resume -r --session --no-save"
OPTIONS = {
    "": "--version --install-completion",
    "chat": CHAT,
    "run": f"{CHAT} --yes -y --json --schema",
    "eval": f"{TURNS} --set-aside --only --timeout --yes -y",
    "doctor": f"{SERVER} --model -m --workspace -w --context",
    "models list": SERVER,
    "models pull": f"{SERVER} --name --yes -y --model -m",
    "sessions search": "--limit",
    "sessions export": "--json",
}
SETTINGS = """
model = "tiny:1b"
host = "gpu-box"
ca_file = "/ca.pem"
allow_cloud = true
context = 16384
think = "hidden"
temperature = 0.3
system = "Be brief."
guide = true
max_steps = 5
page = 9000
workspace = ["/work-a"]
read_only = true
builtin_tools = false
tools = ["/shop.py"]
command_timeout = 60
sandbox = false
sandbox_network = true
sandbox_read = ["/read"]
sandbox_write = ["/write"]
api_keys = { "https://llm.example.com" = "$TEAM_KEY" }

[mcpServers.time]
command = "mcp-server-time"
args = ["--local-timezone", "Europe/Amsterdam"]
env = { A = "b" }
url = "https://wiki.example.com/mcp"
headers = { Authorization = "Bearer $WIKI_TOKEN" }
read_only_tools = ["get_current_time"]
timeout = 30
"""
SHOP = '''
from typing import Literal

def stock(product: str, site: Literal["north", "south"] = "north") -> int:
    """Count a product in a warehouse.

    Args:
        product: Its name, in the singular.
    """
    return {"plum": 12}.get(product, 0)

stock.read_only = True
'''
EVENTS = {
    "waiting": "activity",
    **dict.fromkeys(["text", "thinking", "tool_output", "notice"], "text"),
    "usage": "prompt_tokens prompt_seconds reply_tokens reply_seconds",
    "tool_call": "id name arguments",
    "question": "kind title preview warnings always confined approved",
    "tool_result": "id name content failed",
    "done": "status answer error changes",
}
TASK = r"""
prompt = "Set the port in app.ini to 8080"
setup = ""
[files]
"app.ini" = "port = 80\n"
[check]
command = "grep -q 8080 app.ini"
may_change = []
answer.matches = ["Done"]
answer.lacks = ["sorry"]
[check.files."app.ini"]
matches = ['port = 8080\b']
"""


@pytest.mark.parametrize(("name", "options"), OPTIONS.items())
def test_options(name, options):
    command = typer.main.get_command(app)
    for word in name.split():
        command = command.commands[word]
    assert {*options.split()} <= {option for parameter in command.params for option in parameter.opts}


def test_settings_and_variables(ws, user_settings, monkeypatch):
    monkeypatch.delenv("OLLAMA_HOST")
    user_settings.write_text(SETTINGS)
    assert (
        config.load({})[0].model_dump(mode="json", by_alias=True).items() >= tomllib.loads(SETTINGS).items()
    )
    user_settings.unlink()
    for name, value in {
        "AGENT_SANDBOX_READ": "/a:/b",
        "OLLAMA_CONTEXT_LENGTH": "2048",
        "OLLAMA_HOST": "h",
    }.items():
        monkeypatch.setenv(name, value)
    settings = config.load({})[0]
    assert ([*map(str, settings.sandbox_read)], settings.context, settings.host) == (["/a", "/b"], 2048, "h")


@pytest.mark.confined
def test_a_tools_file_the_events_and_the_session_commands(cli, server, ws):
    (ws / "shop.py").write_text(SHOP)
    server.play(
        call("stock", product="plum"),
        call("run_command", command="echo 1 | tee a"),
        Reply("12", thinking="Hm."),
    )
    printed = cli(
        "run", "--resume", "--tools", "shop.py", "--yes", "--json", "plums?", AGENT_THINK="on"
    ).stdout
    events = {event["type"]: event for event in map(json.loads, printed.splitlines())}
    for kind, fields in EVENTS.items():
        assert {*fields.split()} <= events[kind].keys()
    assert events["done"]["changes"] == [{"path": "a", "kind": "created"}] and server.results()[0] == "12"
    session = re.search(r"\b[0-9a-f]{8}\b", cli("sessions", "list").stdout)[0][:4]
    assert session in cli("sessions", "search", "plums").stdout
    assert "plums?" in cli("sessions", "show", session).stdout
    for name in ("chat.md", "chat.json"):
        cli("sessions", "export", session, name)
        assert "plums?" in (ws / name).read_text()
    cli("sessions", "delete", session)
    assert session not in cli("sessions", "list").stdout


@pytest.mark.confined
def test_a_task_file(cli, server, ws):
    (ws / "port.toml").write_text(TASK)
    server.play(call("edit_file", path="app.ini", old_text="80", new_text="8080"))
    assert re.search(r"\b1 ?(/|of) ?1\b", cli("eval", ".").stdout)


def test_the_chat(chat, server, ws):
    (config_dir() / "commands").mkdir(parents=True)
    (config_dir() / "commands/review.md").write_text("Review @$1 for $ARGUMENTS")
    (ws / "my file.md").write_text("figs")
    (ws / "main.py").write_text("pears = 1")
    terminal = chat()
    terminal.say('see @"my file.md"', "Done.")
    terminal.say("!echo limes$((1 + 1))", "limes2")
    terminal.say("/review main.py", "Done.")
    assert all(text in server.said() for text in ("figs", "limes2", "pears = 1", "for main.py"))
    terminal.say("/help", "/exit")
    listed = "undo diff retry model think tools context compact clear resume export help exit"
    assert all(f"/{name}" in terminal.text for name in listed.split())
