"""Ranks passages by their words and their meaning together."""

import math
from collections.abc import Mapping, Sequence

from agent_cli.core.threads import in_thread
from agent_cli.workspace.index import Hit, Index
from agent_cli.workspace.meanings import Meanings
from agent_cli.workspace.passages import Passage

# Of the passages that have no vector yet. About a second each, on two cores.
SECTIONS, _PASSAGES = 60, 20
_LOOKED_AT = 1000
_NO_WORDS = 0.3  # of the best match by words
_STEP = 0.06  # a passage that is this much less alike scores a third


async def learn(meanings: Meanings, index: Index, passages: Sequence[Passage]) -> bool:
    """Give them their vectors. False if there is no encoder."""
    texts = [f"{part.label}\n{part.text}" for part in passages]
    if len(vectors := await meanings.afresh(texts)) != len(passages):
        return False
    await in_thread(lambda: index.learn([*zip(passages, vectors, strict=True)]))
    return True


def is_far_behind(index: Index, among: Sequence[str]) -> bool:
    """Whether the words will decide which passages are compared."""
    return len({part.label for part in index.without_vector(among, _LOOKED_AT)}) > SECTIONS


async def compared(
    meanings: Meanings, index: Index, request: str, among: Sequence[str], hits: Sequence[Hit]
) -> dict[Passage, float]:
    """How like the request the nearest passages are. Promising ones that have no vector get theirs now."""
    if not (asked := await meanings.of([request])):
        return {}
    words = _relative(hits)
    new = sorted(index.without_vector(among, _LOOKED_AT, [*words]), key=lambda part: -words.get(part, 0))
    if len(new) > _PASSAGES:  # the start of each section shows which are promising
        starts: dict[str, str] = {}
        for part in new:
            starts.setdefault(part.label, f"{part.label}\n{part.text[:60]}")
        sections = await meanings.like(request, [*starts.values()], SECTIONS)
        least = min(sections.values(), default=0)
        new.sort(key=lambda p: -_score(words.get(p, 0), sections.get(starts[p.label], least)))
    await learn(meanings, index, new[:_PASSAGES])
    return index.like(asked[0], among, [*words])


async def found(meanings: Meanings, index: Index, request: str, among: Sequence[str]) -> list[Hit]:
    hits = index.search(request, among)
    return fused(hits, await compared(meanings, index, request, among, hits))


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
