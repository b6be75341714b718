"""Changes values or words in place. The model quotes each line and writes it anew, and nothing else."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from agent_cli.core.text import fenced, lines_of, some
from agent_cli.core.threads import in_thread
from agent_cli.core.turn import Turn
from agent_cli.jobs import material, parts
from agent_cli.jobs.scene import Scene
from agent_cli.workspace.index import words
from agent_cli.workspace.passages import Passage, parents

_MOST_LINES = 8
_MOST_PLACES = 6
_TELLING = 5  # characters: a shorter word or number means something else in the next line
_STEM = 5
# Asked to add a line, a model writes it over another. So the odds of more than a value must be under these.
_FOR_WORDS, _FOR_NUMBERS = 0.25, 0.45


@dataclass(frozen=True)
class _Place:
    line: Passage
    old: str
    new: str


async def alter(turn: Turn, scene: Scene, shown: Sequence[Passage], kinds: dict[str, float]) -> str:
    """The report, or nothing if the lines cannot be placed beyond doubt. `shown` has the best first."""
    pairs = await _pairs(turn, shown) if kinds["rewrite"] < _FOR_NUMBERS else []
    numbers = all(re.search(r"\d", part) for pair in pairs for part in _difference(*pair))
    if kinds["rewrite"] > _FOR_WORDS and not numbers:
        return ""
    everywhere = kinds["everywhere"] > kinds["in_place"]
    files = list(dict.fromkeys(part.file for part in shown))
    chosen: list[_Place] = []
    found: list[_Place] = []
    for old, new in pairs:
        if not (places := next(filter(None, ([*_places(scene, files, *p)] for p in _shorter(old, new))), [])):
            return ""
        found += places
        if places := [place for place in places if not any(_same(place, other) for other in chosen)]:
            if not (meant := places if everywhere else await _meant(turn, scene, places, shown, old)):
                return ""
            chosen += meant
    done = [report for name in files if (report := await _apply(turn, scene, name, chosen))]
    left = {p.line.place for p in found if len(_difference(p.old, p.new)[0]) >= _TELLING}
    if done and (left := left - {place.line.place for place in chosen}):
        done.append(turn.tell(f"The old text is also in {some(sorted(left))}, which I left."))
    return "\n".join(done)


async def _pairs(turn: Turn, shown: Sequence[Passage]) -> list[tuple[str, str]]:
    prompt = f"{material.shown(shown)}\n\n{turn.request}\nList each line that must change, and its new text."
    said, pairs = "", list[tuple[str, str]]()
    for _ in range(_MOST_LINES):
        old = await turn.line(prompt, said := f"{said}Old line: `", "`")
        new = await turn.line(prompt, said := f"{said}{old}`\nNew line: `", "`")
        said += f"{new}`\n\n"
        block = zip_longest(*(map(str.strip, text.split("\n")) for text in (old, new)), fillvalue="")
        if len(differing := [pair for pair in block if pair[0] != pair[1]]) == 1:
            old, new = differing[0]  # a whole block may be quoted for one line
        was, now = _difference(old, new)
        # Once the work is done, a model goes on with changes of its own.
        if old == new or (pairs and not _alone(now).search(turn.request)):
            break
        cut_short = any(f"{old}`" in part.text and f"`{old}`" not in part.text for part in shown)
        if not (was and now) or "\n" in old + new or cut_short:
            return []
        pairs.append((old, new))
        if not await turn.goes_on(prompt, said, "Old"):
            break
    return list(dict.fromkeys(pairs))


def _shorter(old: str, new: str) -> Iterator[tuple[str, str]]:
    """The pair, and then without the words before it, where a model puts the section."""
    yield old, new
    while (lead := re.match(r"\w+\W+", old)) and new.startswith(lead[0]):
        old, new = (text[lead.end() :].rstrip(" }") for text in (old, new))
        if _difference(old, new)[0] != old:
            yield old, new


def _places(scene: Scene, files: list[str], old: str, new: str) -> Iterator[_Place]:
    """Where the quoted text is, and in those files, where else the very word is that it replaces."""
    was, now = _difference(old, new)
    for name in files:
        if _alone(old).search(text := scene.index.text(name)):
            lines = lines_of(text)
            for number, (line, under) in enumerate(zip(lines, parents(name, lines), strict=True), 1):
                if _alone(old).search(line):
                    yield _Place(Passage(name, number, line, under), old, new)
                elif len(was) >= _TELLING and _alone(was).search(line):
                    yield _Place(Passage(name, number, line, under), was, now)


def _alone(text: str) -> re.Pattern[str]:
    """Not as a piece of a longer word or number."""
    start, end = (r"(?<!\w)" if text[:1].isalnum() else ""), (r"(?!\w|[.,]\d)" if text[-1:].isalnum() else "")
    return re.compile(start + re.escape(text) + end)


def _difference(old: str, new: str) -> tuple[str, str]:
    was, now = (re.findall(r"\w+(?:[.,:]\d+)*|.", text) for text in (old, new))
    for end in (0, -1):
        while was and now and was[end] == now[end]:
            del was[end], now[end]
    return "".join(was), "".join(now)


def _same(one: _Place, other: _Place) -> bool:
    return one.line == other.line and (one.old in other.old or other.old in one.old)


async def _meant(
    turn: Turn, scene: Scene, places: list[_Place], shown: Sequence[Passage], quote: str
) -> list[_Place]:
    """Which of several places to change. The request's words tell, or else the model names them."""
    places = [place for place in places if place.old in quote and any(p.holds(place.line) for p in shown)]
    places = [place for place in places if len(place.old) == max(len(other.old) for other in places)]
    for text in (quote, scene.query) if len(places) > 1 else ():
        said = {word[:_STEM] for word in words(text) if len(word) > 1}
        marks = [frozenset(said & {word[:_STEM] for word in words(place.line.label)}) for place in places]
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


async def _apply(turn: Turn, scene: Scene, name: str, places: list[_Place]) -> str:
    """All of a file's lines in one edit, so that there is one question."""
    if not (numbers := [place.line.first for place in places if place.line.file == name]):
        return ""
    lines = lines_of(text := scene.index.text(name))
    part = Passage(name, min(numbers), "".join(lines[min(numbers) - 1 : max(numbers)]))
    for place in places:
        if place.line.file == name:
            lines[place.line.first - 1] = place.new.join(_alone(place.old).split(lines[place.line.first - 1]))
    result = await parts.put(turn, text, part, "".join(lines[min(numbers) - 1 : max(numbers)]))
    await in_thread(lambda: scene.index.update([name], named=True))
    title, _, changed = result.text.partition("\n")
    return "" if result.failed else f"{title}\n{fenced(changed, 'diff')}"
