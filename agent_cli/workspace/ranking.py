"""Ranks passages by their words and their meaning together."""

import math
from collections.abc import Mapping, Sequence

from agent_cli.workspace.index import Hit
from agent_cli.workspace.meanings import Meanings
from agent_cli.workspace.passages import Passage

# About a second each, on two cores. What has been compared once costs nothing again.
SECTIONS, _PASSAGES = 60, 20
_NO_WORDS = 0.3  # of the best match by words
_STEP = 0.06  # a passage that is this much less alike scores a third


async def compared(
    meanings: Meanings, request: str, passages: Sequence[Passage], hits: Sequence[Hit]
) -> dict[Passage, float]:
    """How like the request the promising passages are. The start of each section shows which those are."""
    words = _relative(hits)
    passages = sorted((part for part in passages if part.text), key=lambda part: -words.get(part, 0))
    starts: dict[str, str] = {}
    for part in passages:
        starts.setdefault(part.label, f"{part.label}\n{part.text[:60]}")
    if len(passages) > _PASSAGES:
        sections = await meanings.like(request, [*starts.values()], SECTIONS)
        least = min(sections.values(), default=0)
        passages.sort(key=lambda p: -_score(words.get(p, 0), sections.get(starts[p.label], least)))
    texts = {part: f"{part.label}\n{part.text}" for part in passages}
    found = await meanings.like(request, [*texts.values()], _PASSAGES) if texts else {}
    return {part: found[text] for part, text in texts.items() if text in found}


def fused(hits: list[Hit], likeness: Mapping[Passage, float]) -> list[Hit]:
    if not likeness:
        return hits
    words = _relative(hits)
    least = min(likeness.values())
    scored = (
        Hit(part, _score(words.get(part, 0), likeness.get(part, least))) for part in {**words, **likeness}
    )
    return sorted(scored, key=lambda hit: -hit.score)


def _relative(hits: Sequence[Hit]) -> dict[Passage, float]:
    return {hit.passage: hit.score / hits[0].score for hit in hits if hits[0].score}


def _score(words: float, likeness: float) -> float:
    return (_NO_WORDS + words) * math.exp(likeness / _STEP)
