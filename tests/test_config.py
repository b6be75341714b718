import re
import tomllib
from pathlib import Path

import pytest

from agent_cli import config
from agent_cli.core.errors import UsageError

EXAMPLE = Path(__file__).parents[1] / "config" / "config.toml"


@pytest.fixture
def local(ws, monkeypatch):
    monkeypatch.delenv("OLLAMA_HOST")  # it would beat the files
    (ws / ".agent").mkdir()
    return ws / ".agent" / "config.toml"


def test_the_example_has_every_setting_and_true_defaults():
    text = EXAMPLE.read_text()
    assert config.Settings(**tomllib.loads(text)).model_dump() == config.Settings().model_dump()
    everything = config.Settings(**tomllib.loads(re.sub(r"(?m)^#(?=\S)", "", text)))
    assert everything.model_fields_set == set(config.Settings.model_fields)


def test_the_order_of_settings(user_settings, local, monkeypatch):
    user_settings.write_text('model = "user"')
    assert config.load({})[0].model == "user"
    local.write_text('model = "workspace"')
    assert config.load({})[0].model == "workspace"
    monkeypatch.setenv("AGENT_MODEL", "variable")
    assert config.load({})[0].model == "variable"
    assert config.load({"model": "option"})[0].model == "option"


@pytest.mark.parametrize(
    "line",
    [
        'host = "box"',
        "sandbox = false",
        "read_only = false",
        'workspace = [".."]',
        "allow_cloud = true",
        'mcpServers.x.command = "x"',
        'sandbox_write = [".."]',
    ],
)
def test_a_workspace_cannot_widen_rights_until_trusted(user_settings, local, line):
    user_settings.write_text("read_only = true")
    before = config.load({})[0].model_dump()
    local.write_text(line)
    settings, untrusted = config.load({})
    assert settings.model_dump() == before
    untrusted.trust()
    assert config.load({})[0].model_dump() != before
    local.write_text(line + "\n# changed")
    assert config.load({})[0].model_dump() == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_settings_as_windows_saves_them(user_settings, ws, encoding):
    user_settings.write_bytes('system = "crème"\r\n'.encode(encoding))
    assert config.load({})[0].system == "crème"


@pytest.mark.parametrize(
    ("text", "why"),
    [("modle = 1", "modle: no such setting"), ("model = x", "line 1"), ('context = "big"', "integer")],
)
def test_a_bad_setting_names_the_file_and_the_cause(user_settings, ws, text, why):
    user_settings.write_text(text)
    with pytest.raises(UsageError, match=f"config.toml.*{why}"):
        config.load({})
