"""Keeps each model's reading speed, so that a chat's first wait has an estimate too."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from agent_cli import disk


@contextmanager
def remembered(speeds: dict[str, float], *, keep: bool) -> Iterator[None]:
    file = disk.cache_dir() / "speeds.json"
    with suppress(OSError, ValueError, TypeError):
        speeds |= {name: speed for name, speed in dict(json.loads(file.read_bytes())).items() if speed > 0}
    try:
        yield
    finally:
        if keep and speeds:
            with suppress(OSError):
                disk.private_dir(file.parent)
                disk.write_atomically(file, json.dumps(speeds).encode())
