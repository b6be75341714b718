"""Where in the files a line that the model has quoted is, and which of its doubles is meant."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from agent_cli.core.text import lines_of
from agent_cli.core.turn import Turn
from agent_cli.jobs.scene import Scene
from agent_cli.workspace.passages import Passage, parents
from agent_cli.workspace.words import stem, words

_MOST_PLACES = 6


@dataclass(frozen=True)
class Place:
    line: Passage
    old: str
    new: str


def find(scene: Scene, files: list[str], old: str, new: str) -> list[Place]:
    return next(filter(None, ([*_places(scene, files, *pair)] for pair in _shorter(old, new))), [])


def _shorter(old: str, new: str) -> Iterator[tuple[str, str]]:
    """The pair, and then without the words before it, where a model puts the section."""
    yield old, new
    while (lead := re.match(r"\w+\W+", old)) and new.startswith(lead[0]):
        old, new = (text[lead.end() :].rstrip(" }") for text in (old, new))
        if difference(old, new)[0] != old:
            yield old, new


def _places(scene: Scene, files: list[str], old: str, new: str) -> Iterator[Place]:
    """Where the quoted text is, and in those files, where else the very word is that it replaces."""
    was, now = difference(old, new)
    quoted, replaced = alone(old), alone(was)
    for name in files:
        if quoted.search(text := scene.index.text(name)):
            lines = lines_of(text)
            for number, (line, under) in enumerate(zip(lines, parents(name, lines), strict=True), 1):
                if quoted.search(line):
                    yield Place(Passage(name, number, line, under), old, new)
                elif is_telling(was) and replaced.search(line):
                    yield Place(Passage(name, number, line, under), was, now)


def is_telling(text: str) -> bool:
    """A short word or a bare number means something else in the next line. One with its unit does not."""
    return len(text) >= 5 or bool(re.fullmatch(r"\d{2,}[^\W\d]+", text))


def alone(text: str) -> re.Pattern[str]:
    """Not as a piece of a longer word or number."""
    start, end = (r"(?<!\w)" if text[:1].isalnum() else ""), (r"(?!\w|[.,]\d)" if text[-1:].isalnum() else "")
    return re.compile(start + re.escape(text) + end)


def difference(old: str, new: str) -> tuple[str, str]:
    was, now = (re.findall(r"\w+(?:[.,:]\d+)*|.", text) for text in (old, new))
    for end in (0, -1):
        while was and now and was[end] == now[end]:
            del was[end], now[end]
    return "".join(was), "".join(now)


def same(one: Place, other: Place) -> bool:
    return one.line == other.line and (one.old in other.old or other.old in one.old)


async def meant(
    turn: Turn, scene: Scene, places: list[Place], shown: Sequence[Passage], quote: str
) -> list[Place]:
    """Which of several places to change. The request's words tell, or else the model names them."""
    places = [place for place in places if place.old in quote and any(p.holds(place.line) for p in shown)]
    longest = max((len(place.old) for place in places), default=0)
    places = [place for place in places if len(place.old) == longest]
    for text in (quote, scene.query) if len(places) > 1 else ():
        said = {stem(word) for word in words(text) if len(word) > 1}
        marks = [frozenset(said & {stem(word) for word in words(place.line.label)}) for place in places]
        own = {
            place: mark - frozenset.intersection(*marks) for place, mark in zip(places, marks, strict=True)
        }
        if len(kinds := {*filter(None, own.values())}) == 1:
            places = [place for place in places if own[place]]
    # Files that the words do not tell apart are copies, and the search put the likeliest first.
    best = [place for place in places if place.line.file == places[0].line.file]
    if len(places) < 2 or (len(best) == 1 and len(kinds) < 2):
        return best
    labels = list(dict.fromkeys(place.line.label for place in places))
    if not 1 < len(labels) <= _MOST_PLACES:
        return []
    listed = "\n".join(labels)
    asked = f"`{quote}` is in:\n{listed}\n\n{turn.request}\nIn which of those must it be changed?"
    answer = await turn.line(asked, "In `", " must")
    opening = re.sub(r"(?<! )`(?!,? (?:and )?`).*", "", answer)  # the rest may name those to leave alone
    names = {name.strip("[]") for name in re.split(r"`,? (?:and )?`", opening)}
    named = [
        place
        for place in places
        if {place.line.label, place.line.under.rpartition(" > ")[2].strip("[]")} & names
    ]
    named = named or [
        place for place in places if {place.line.file, os.path.basename(place.line.file)} & names
    ]
    return named if len({place.line.label for place in named}) <= len(names) else []
