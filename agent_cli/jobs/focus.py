"""The few lines of some passages that a request for one new value speaks of."""

import re
from collections.abc import Sequence
from dataclasses import replace

from agent_cli.core.text import lines_of
from agent_cli.jobs.scene import Scene
from agent_cli.workspace import quoting
from agent_cli.workspace.passages import Passage, is_prose, parents
from agent_cli.workspace.words import weights

_CLEAR, _NEAR = 1.5, 0.6
_WORTH = 0.6  # of the text. With more left, the labels cost what is saved
_VALUE = re.compile(r"\d+(?:[ .,:/-]\d+)*")


def narrowed(scene: Scene, request: str, shown: Sequence[Passage]) -> Sequence[Passage]:
    """All of `shown` unless words leave no doubt. Of two changes, one may share no word with its line."""
    text = "".join(part.text for part in shown)
    values = {*_VALUE.findall(request)}
    if not values or sum(value not in text for value in values) > 1:
        return shown
    said = {stem: weight for word, weight in weights(request).items() for stem in quoting.stems(word)}
    lines = [line for part in shown for line in _lines(scene, part)]
    scores = [_score(said, line) for line in lines]
    if max(scores, default=0) < _CLEAR:
        return shown
    near = {place for place, score in enumerate(scores) if score >= _NEAR * max(scores)}
    told = {stem for place in near for stem in quoting.stems(f"{lines[place].label} {lines[place].text}")}
    rest = {stem for stem, weight in said.items() if weight >= 0.5} - told
    near |= {place for place, line in enumerate(lines) if rest & quoting.stems(line.text)}
    # A comment or a key may stand above its value.
    near |= {place + 1 for place in near if _leads(lines[place : place + 2])}
    kept = [lines[place] for place in sorted(near)]
    return kept if sum(len(line.text) for line in kept) < _WORTH * len(text) else shown


def _lines(scene: Scene, part: Passage) -> list[Passage]:
    found = [*quoting.sentences(part)]
    if is_prose(part.file):
        return found
    under = parents(part.file, lines_of(scene.index.text(part.file)))
    return [replace(line, under=under[line.first - 1]) for line in found]


def _score(said: dict[str, float], line: Passage) -> float:
    own, around = quoting.stems(line.text), quoting.stems(line.label)
    shared = [weight for stem, weight in said.items() if stem in own | around and weight >= 0.25]
    return sum(shared) if len(shared) > 1 and said.keys() & own - around else 0


def _leads(pair: Sequence[Passage]) -> bool:
    return len(pair) == 2 and pair[0].file == pair[1].file and not _VALUE.search(pair[0].text)
