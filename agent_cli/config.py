"""Settings. An option beats a variable, which beats the workspace's file, which beats the user's."""

import hashlib
import os
import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError, field_validator

from agent_cli import disk
from agent_cli.core.errors import UsageError
from agent_cli.core.messages import Json
from agent_cli.core.model import Profile

WORKSPACE_FOLDER = ".agent"
# What a workspace's file may set before the user trusts it: none of these widens the agent's rights.
_HARMLESS = {
    "model",
    "context",
    "think",
    "system",
    "temperature",
    "guide",
    "max_steps",
    "page",
    "builtin_tools",
}
_PATH_LISTS = ("workspace", "tools", "sandbox_read", "sandbox_write")


class McpServer(BaseModel):
    command: str = ""
    args: list[str] = []
    env: dict[str, str] = {}
    url: str = ""
    headers: dict[str, str] = {}
    read_only_tools: list[str] = []
    timeout: float = Field(default=60, gt=0)


class Settings(BaseModel):
    """config/config.toml describes each of these."""

    model_config = ConfigDict(extra="forbid")

    model: str = ""
    host: str = ""
    api_keys: dict[str, str] = {}
    ca_file: Path | None = None
    allow_cloud: bool = False
    context: int | None = Field(default=None, ge=1024)
    think: Literal["on", "off", "hidden"] = "off"
    temperature: float = Field(default=0.1, ge=0)
    system: str = ""
    workspace: list[Path] = []
    read_only: bool = False
    builtin_tools: bool = True
    tools: list[Path] = []
    guide: bool | None = None
    profile: list[Json] = []
    bell: bool = True
    max_steps: int = Field(default=20, ge=1)
    index: bool = True
    page: int = Field(default=6000, ge=500)
    command_timeout: float = Field(default=120, gt=0)
    stall_timeout: float = Field(default=900, gt=0)
    input_wait: float = Field(default=15, gt=0)
    undo_limit_gb: float = Field(default=10, gt=0)
    sandbox: bool = True
    sandbox_network: bool = False
    sandbox_read: list[Path] = []
    sandbox_write: list[Path] = []
    mcp_servers: dict[str, McpServer] = Field(default={}, alias="mcpServers")
    _origins: list[Path] = []

    @field_validator("profile")
    @classmethod
    def _are_profiles(cls, entries: list[Json]) -> list[Json]:
        """They stay as written, since only the keys that an entry gives may override."""
        checked = TypeAdapter(list[Profile]).validate_python(entries)
        return [
            {key: value if key == "names" else getattr(profile, key) for key, value in entry.items()}
            for entry, profile in zip(entries, checked, strict=True)
        ]

    @property
    def origins(self) -> list[Path]:
        """The files that these came from."""
        return self._origins


@dataclass(frozen=True)
class Untrusted:
    """A workspace's settings that wait for the user's word."""

    file: Path
    text: str
    mark: Path

    def trust(self) -> None:
        disk.private_dir(self.mark.parent)
        self.mark.touch()


def load(options: Json, file: Path | None = None) -> tuple[Settings, Untrusted | None]:
    """`file` stands in for the workspace's file, and is trusted because the user named it."""
    given = _checked({k: v for k, v in options.items() if v is not None}, "the options", Path.cwd())
    variables = _checked(_variables(), "the environment", Path.cwd())
    user = _read(user_file := disk.config_dir() / "config.toml")[0]
    if file and not file.is_file():
        raise UsageError(f"There is no settings file {file}.")
    root = ({**user, **variables, **given}.get("workspace") or [Path.cwd()])[0]
    local_file = file or root / WORKSPACE_FOLDER / "config.toml"
    local, text = _read(local_file, None if file else root)
    untrusted = None
    if not file and local.keys() - _HARMLESS - ({"read_only"} if local.get("read_only") else set()):
        content = [
            str(local_file.resolve()),
            text,
            *(t.read_bytes() for t in local.get("tools", []) if t.is_file()),
        ]
        mark = disk.data_dir() / "trusted" / hashlib.sha256(ascii(content).encode()).hexdigest()
        if not mark.exists():
            untrusted = Untrusted(local_file, text, mark)
            local = {k: v for k, v in local.items() if k in _HARMLESS or (k == "read_only" and v)}
    settings = Settings().model_copy(update={**user, **local, **variables, **given})
    settings._origins = [user_file.resolve(), local_file.resolve()]
    return settings, untrusted


def _variables() -> Json:
    found: Json = {"host": os.getenv("OLLAMA_HOST"), "context": os.getenv("OLLAMA_CONTEXT_LENGTH")}
    for name in Settings.model_fields.keys() - {"api_keys", "mcp_servers", "profile"}:
        if value := os.getenv(f"AGENT_{name.upper()}"):
            found[name] = value.split(os.pathsep) if name in _PATH_LISTS else value
    return {name: value for name, value in found.items() if value and (name, value) != ("context", "0")}


def _read(file: Path, base: Path | None = None) -> tuple[Json, str]:
    if not file.is_file():
        return {}, ""
    from agent_cli.core.decoding import decode

    try:
        text = re.sub(r"\r\n?", "\n", decode(file.read_bytes()).text)
        values = tomllib.loads(text)
    except (OSError, ValueError) as error:
        raise UsageError(f"Cannot read the settings in {file}: {error}") from error
    return _checked(values, str(file), (base or file.parent).resolve()), text


def _checked(values: Json, origin: str, base: Path) -> dict[str, Any]:
    """Only the settings that `values` holds, validated, with paths made absolute."""
    try:
        settings = Settings.model_validate(values)
    except ValidationError as error:
        first = error.errors()[0]
        known = ", ".join(field.alias or name for name, field in Settings.model_fields.items())
        why = (
            f"no such setting. The settings are: {known}"
            if first["type"] == "extra_forbidden"
            else first["msg"].replace("Unexpected keyword argument", "no such key")
        )
        raise UsageError(f"In {origin}, {'.'.join(map(str, first['loc']))}: {why}.") from error
    found = {name: getattr(settings, name) for name in settings.model_fields_set}
    for name in found.keys() & _PATH_LISTS:
        found[name] = [(base / path.expanduser()).resolve() for path in found[name]]
    if found.get("ca_file"):
        found["ca_file"] = base / found["ca_file"].expanduser()
    return found
