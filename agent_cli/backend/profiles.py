"""Looks a model up in profiles.toml and in the user's settings."""

import re
import tomllib
from pathlib import Path

from agent_cli.config import Settings
from agent_cli.core.messages import Json
from agent_cli.core.model import Profile


def profile_of(settings: Settings, name: str, parameters: float | None, *aliases: str) -> Profile:
    """`aliases` are what else the server calls the model, since a user can give it any name."""
    # vLLM and LM Studio tell no size, but a model's name nearly always does.
    in_name = re.search(r"(?i)(?<![a-z\d.])(\d+(?:\.\d+)?)b\b", name)
    billions = parameters / 1e9 if parameters else float(in_name[1]) if in_name else 0
    built_in = tomllib.loads(Path(__file__).with_suffix(".toml").read_text())["profile"]
    merged: Json = {"sampling": {}}
    for entry in (*built_in, *settings.profile):
        named = any(re.search(entry.get("names", ""), known, re.IGNORECASE) for known in (name, *aliases))
        if named and billions >= entry.get("from_billions", 0):
            merged |= {**entry, "sampling": merged["sampling"] | entry.get("sampling", {})}
    if settings.guide is not None:
        merged["jobs"] = settings.guide
    return Profile(**merged)
