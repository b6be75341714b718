"""Worked examples that are like the request. A small model adapts one far better than it recalls an idiom."""

import re
import tomllib
from collections import Counter
from collections.abc import Set
from functools import cache
from pathlib import Path
from typing import Literal

from agent_cli.jobs.scene import Scene
from agent_cli.workspace.words import words

Kind = Literal["files", "commits", "log", "bash", "tidy"]
_WORD = 0.05  # the likeness that a word is worth if one example alone shares it with the request
# The encoder would compare these, where what is done with them matters.
_PARTICULARS = {
    r"(?<!\w)(?:\"[^\"]*\"|'[^']*')(?!\w)": '"x"',
    r"[\w./-]*\w\.[a-z]\w{0,4}\b": "a.txt",
    r"\w[\w.-]*/[\w./-]*": "docs",
}


@cache
def bank() -> dict[str, dict[str, str]]:
    """For each kind, requests with their code."""
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))


async def like(
    scene: Scene, *kinds: Kind, most: int = 3, about: str = "", without: Set[str] = frozenset()
) -> str:
    """The likest comes last, next to the request. None has a name in `without`. It takes the encoder."""
    worked = {
        _general(text): f"{text}: `{code}`"
        for kind in kinds
        for text, code in bank()[kind].items()
        if without.isdisjoint(re.findall(r"\w+", code))
    }
    likeness = await scene.meanings.like(request := _general(about or scene.query), [*worked], len(worked))
    said = set(words(request))
    shared = {text: said.intersection(words(text)) for text in likeness}
    common = Counter(word for found in shared.values() for word in found)
    ranked = sorted(likeness, key=lambda t: likeness[t] + sum(_WORD / common[word] for word in shared[t]))
    shown = "\n".join(worked[text] for text in ranked[-most:])
    # A model may copy the example's folder, so it must be one that nobody has.
    return f"Examples from elsewhere:\n{shown.replace('docs', 'xyz')}" if shown else ""


def is_copied(worked: str, sql: str, own: str) -> bool:
    """Whether the query has a value that only the examples give."""
    values = (value.strip("%/") for value in re.findall(r"'([^']+)'", sql) if f"'{value}'" in worked)
    return any(value.lower() not in own.lower() for value in values)


def _general(request: str) -> str:
    for pattern, placeholder in _PARTICULARS.items():
        request = re.sub(pattern, placeholder, request)
    return request
