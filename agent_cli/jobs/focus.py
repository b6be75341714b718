"""The line that sets a number, if a request for one new number clearly speaks of it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from agent_cli.core.text import lines_of
from agent_cli.jobs import material
from agent_cli.jobs.scene import Scene
from agent_cli.workspace.passages import Passage, is_prose, parents
from agent_cli.workspace.words import weights, words

_CLEAR, _LEAD = 1.5, 1.2
_ABOVE, _FROM_ABOVE = 3, 0.6  # a comment or a key may stand some lines above its value
_MOST_TEXT = 200_000
_NUMBER = re.compile(r"(?<!\w)\d+(?:[ .,:/-]\d+)*")
_SETTING = re.compile(r"""\s*+[\w."' -]++[:=]\s*+["']?\d[\w.]*+["']?[,;]?\s*+(?:$|#|//)""")


def lines(scene: Scene, request: str, shown: Sequence[Passage]) -> list[Passage]:
    """From the named file, or else from `shown`, with the lines above it that tell. Empty in any doubt."""
    pool = [material.whole(scene, name) for name in scene.named] or shown
    numbers = {*_NUMBER.findall(request)}
    if len(numbers) != 1 or len(scene.named) > 1 or sum(len(part.text) for part in pool) > _MOST_TEXT:
        return []
    known = {*words(" ".join([*numbers, *scene.named]))}
    said = {word: x for word, x in weights(request).items() if x > 0.25 and word not in known}
    found = [_scored(said, group) for part in pool for group in _settings(scene, part)]
    (best, kept), (second, _), *_ = sorted([*found, (0, []), (0, [])], key=lambda pair: -pair[0])
    # With most of its words left over, the request may ask for a second change.
    return kept if best >= max(_CLEAR, _LEAD * second, sum(said.values()) / 2) else []


def _settings(scene: Scene, part: Passage) -> list[list[Passage]]:
    """Each line that sets a number, then those above it, back to a blank line or another number."""
    if is_prose(part.file):
        return []
    under = parents(part.file, lines_of(scene.index.text(part.file)))
    every = [
        replace(part, first=number, text=text.rstrip(), under=under[number - 1])
        for number, text in enumerate(lines_of(part.text), part.first)
    ]
    return [
        [line, *takewhile(_may_lead, reversed(every[max(place - _ABOVE, 0) : place]))]
        for place, line in enumerate(every)
        if _SETTING.match(line.text)
    ]


def _may_lead(line: Passage) -> bool:
    return bool(line.text) and not _NUMBER.search(line.text)


def _scored(said: dict[str, float], group: Sequence[Passage]) -> tuple[float, list[Passage]]:
    line, *above = group
    own = _shared(said, line.text)
    leads = [one for one in above if _shared(said, one.text).keys() - own.keys()]
    around = _shared(said, " ".join([line.label, *(one.text for one in leads)]))
    score = sum(own.values()) + _FROM_ABOVE * sum(x for word, x in around.items() if word not in own)
    return score if own or leads else 0, [*reversed(leads), line]


def _shared(said: dict[str, float], text: str) -> dict[str, float]:
    """Code shortens words and joins them, as in MAX_LEN and DEBUGLEVEL."""
    starts = tuple(word[:6] for word in words(text) if len(word) > 2)
    return {
        word: weight
        for word, weight in said.items()
        if word.startswith(starts) or (len(word) > 4 and word in text.lower())
    }
