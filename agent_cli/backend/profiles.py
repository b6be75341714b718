"""Looks a model up in profiles.toml."""

import re
import tomllib
from pathlib import Path


def guided(name: str, parameters: float | None, setting: bool | None) -> bool:
    if setting is not None:
        return setting
    # vLLM and LM Studio tell no size, but a model's name nearly always does.
    in_name = re.search(r"(?i)(?<![a-z\d.])(\d+(?:\.\d+)?)b\b", name)
    billions = parameters / 1e9 if parameters else float(in_name[1]) if in_name else 0
    return next(
        bool(profile["jobs"])
        for profile in tomllib.loads(Path(__file__).with_suffix(".toml").read_text())["profile"]
        if re.search(profile.get("names", ""), name, re.IGNORECASE)
        and billions >= profile.get("from_billions", 0)
    )
