"""The few sentences that are most like a question. The encoder reads forty times as fast as the model."""

from collections.abc import Sequence
from dataclasses import replace

from agent_cli.workspace import quoting
from agent_cli.workspace.index import Index
from agent_cli.workspace.meanings import Meanings, likeness
from agent_cli.workspace.passages import Passage

_PASSAGES, _SENTENCES = 8, 60
_WORDS = 0.003  # the likeness that a point of BM25 is worth
_OWN = 0.7  # of a sentence's score. The rest is its passage's


async def ranked(
    meanings: Meanings, index: Index, question: str, alike: dict[Passage, float], among: Sequence[str]
) -> list[Passage]:
    """`alike` is the likeness of passages. Empty without the encoder."""
    words, allowed = {hit.passage: hit.score for hit in index.search(question, among)}, {*among}
    scores = {part: x + _WORDS * words.get(part, 0) for part, x in alike.items() if part.file in allowed}
    best = sorted(scores, key=lambda part: -scores[part])[:_PASSAGES]
    pairs = [(one, scores[part]) for part in best for one in _worth_reading(part)][:_SENTENCES]
    if not (vectors := await meanings.of([question, *(one.text for one, _ in pairs)])):
        return []
    own = (_OWN * likeness(vectors[0], vector) for vector in vectors[1:])
    found = {one: x + (1 - _OWN) * around for (one, around), x in zip(pairs, own, strict=True)}
    return sorted(found, key=lambda one: -found[one])


def _worth_reading(passage: Passage) -> list[Passage]:
    """A heading becomes the label of what follows it. A table or a list of fields stays in one piece."""
    found, under = list[Passage](), passage.under
    for one in quoting.sentences(passage):
        if one.text.startswith("#"):
            under = one.text.lstrip("# ")
        elif found and (" | " in one.text or len(found[-1].text) < 40) and found[-1].under == under:
            gap = "\n" * (one.first - found[-1].first - found[-1].text.count("\n")) or " "
            found[-1] = replace(found[-1], text=found[-1].text + gap + one.text)
        else:
            found.append(replace(one, under=under))
    return found
