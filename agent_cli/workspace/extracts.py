"""The few sentences that are most like a question. The encoder reads forty times as fast as the model."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, islice, pairwise

from agent_cli.workspace import quoting
from agent_cli.workspace.index import Index
from agent_cli.workspace.meanings import Meanings, likeness
from agent_cli.workspace.passages import Passage
from agent_cli.workspace.words import weights

_PASSAGES, _BY_WORDS, _SENTENCES = 9, 3, 80
# In likeness: a point of BM25 when passages are picked, then when sentences are, and a word of the sentence.
_PICKING, _AROUND, _WORD = 0.003, 0.01, 0.04


async def ranked(
    meanings: Meanings,
    index: Index,
    question: str,
    alike: dict[Passage, float],
    among: Sequence[str],
    gap: float = math.inf,
) -> list[Passage]:
    """Those within `gap` of the best. `alike` is the likeness of passages. Empty without the encoder."""
    words, allowed = {hit.passage: hit.score for hit in index.search(question, among)}, {*among}
    picked = sorted(
        (p for p in alike if p.file in allowed), key=lambda p: -alike[p] - _PICKING * words.get(p, 0)
    )
    picked = [
        *dict.fromkeys([*picked[:1], *[p for p in words if p in alike][:_BY_WORDS], *picked[:_PASSAGES]])
    ]
    homes = dict(islice(((one, part) for part in picked for one in _worth_reading(part)), _SENTENCES))
    if not homes or not (vectors := await meanings.of([question, *(one.text for one in homes)])):
        return []
    held = {one: quoting.stems(one.text) for one in homes}
    common = Counter(stem for stems in held.values() for stem in stems)
    asked = {stem: weight for word, weight in weights(question).items() for stem in quoting.stems(word)}
    scores = {
        one: likeness(vectors[0], vector)
        + alike[part]
        + _AROUND * words.get(part, 0)
        + _WORD * sum(asked.get(stem, 0) / common[stem] ** 0.5 for stem in held[one])
        for (one, part), vector in zip(homes.items(), vectors[1:], strict=True)
    }
    best, *rest = sorted(scores, key=lambda one: -scores[one])
    # "All of this led to…" needs the sentence before it, and "They were…" may follow with the answer.
    pairs = (pair for pair in pairwise(homes) if best in pair and homes[pair[0]] == homes[pair[1]])
    near = [one for one in rest if scores[one] > scores[best] - gap]
    return [*dict.fromkeys([best, *near[:2], *chain(*pairs), *near])]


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
