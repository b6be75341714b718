"""What kind of message this is, from its meaning: a linear classifier over the encoder's vectors."""

import json
import math
from functools import cache
from pathlib import Path
from typing import Literal

from agent_cli.workspace.meanings import Meanings, likeness

Kind = Literal[
    "jobs", "stances", "edits", "scopes", "contents", "reaches", "findings", "threads", "shapes", "spans"
]
WEIGHTS = Path(__file__).with_suffix(".json")
"""For each label a bias, then a weight for each dimension. `make learned` writes it."""


@cache
def _weights() -> dict[str, dict[str, list[float]]]:
    return dict(json.loads(WEIGHTS.read_bytes()))


async def odds(meanings: Meanings, kind: Kind, text: str) -> dict[str, float]:
    """Empty without the encoder."""
    if not (vectors := await meanings.of([text])):
        return {}
    scores = {name: math.exp(likeness([1, *vectors[0]], row)) for name, row in _weights()[kind].items()}
    return {name: score / sum(scores.values()) for name, score in scores.items()}
