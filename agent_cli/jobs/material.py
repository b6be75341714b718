"""What a job shows the model of the workspace, in few tokens."""

import os
import re
from collections.abc import Sequence
from itertools import groupby

from agent_cli.core.text import fenced, lines_of
from agent_cli.core.turn import Turn
from agent_cli.jobs.scene import Scene
from agent_cli.tools.query import is_table
from agent_cli.workspace.index import Hit
from agent_cli.workspace.passages import Passage
from agent_cli.workspace.words import stem, weights, words

_IN_FULL = 5
_CODE = re.compile(r"\b(?:[A-Za-z]+-?\d[\d-]*\d|\d{5,})\b")


def leading(hits: Sequence[Hit], room: int, share: float = 0.5, most: int = 4) -> list[Passage]:
    """The best passage, and those near enough to it that fit in `room` characters."""
    chosen: list[Passage] = []
    for hit in hits[:most]:
        if not chosen or (hit.score >= share * hits[0].score and len(hit.passage.text) <= room):
            chosen.append(hit.passage)
            room -= len(hit.passage.text)
    return chosen


def whole(scene: Scene, name: str) -> Passage:
    return Passage(name, 1, scene.index.text(name))


def too_long(turn: Turn) -> str:
    """A copy or a translation of a part would pass for the whole."""
    return f"That takes more text than the {turn.page:,} characters that the page setting allows."


def about(scene: Scene, name: str, room: int) -> list[Passage]:
    """All of a file if it fits, and else what it says on the request."""
    if len(scene.index.text(name)) <= room:
        return [whole(scene, name)]
    return leading(scene.search([name]), room) or scene.index.passages(name)[:1]


def records(scene: Scene) -> list[Passage]:
    """The row of each code that the request names, such as an invoice's, and the rows that it refers to."""
    if not _CODE.search(scene.query):
        return []
    tables = {name: lines_of(scene.index.text(name)) for name in scene.files if is_table(name)}

    def rows(text: str, form: str) -> list[Passage]:
        found = []
        for code in [*dict.fromkeys(_CODE.findall(text))][:5]:
            holds = re.compile(form.format(re.escape(code))).search
            places = [
                (name, n) for name, lines in tables.items() for n, line in enumerate(lines) if holds(line)
            ]
            if len(places) == 1:
                name, n = places[0]
                found.append(Passage(name, n + 1, tables[name][n], tables[name][0].strip()))
        return found

    own = rows(scene.query, r"\b{}\b")[:3]
    return list(dict.fromkeys([*own, *rows("".join(row.text for row in own), r"^\W*{}\b")]))[:6]


def best_line(passage: Passage, request: str) -> str:
    said = weights(request)
    return max(passage.text.split("\n"), key=lambda line: sum(said.get(word, 0) for word in {*words(line)}))


def shown(passages: Sequence[Passage]) -> str:
    ordered = sorted(passages, key=lambda passage: (passage.file, passage.first))
    return "\n\n".join(
        f"{label}:\n" + fenced("\n".join(passage.text for passage in group))
        for label, group in groupby(ordered, key=lambda passage: passage.label)
    )


def extracts(passages: Sequence[Passage]) -> str:
    """Of prose, with each file's name and each heading once."""
    files: dict[str, list[str]] = {}
    for part in sorted(passages, key=lambda passage: (passage.file, passage.first)):
        lines = files.setdefault(part.file, [])
        headings = (f"# {heading}" for heading in part.under.split(" > ") if heading)
        lines += [*(heading for heading in headings if heading not in lines), part.text]
    return "\n\n".join(f"{name}:\n" + fenced("\n".join(lines)) for name, lines in files.items())


def head(scene: Scene, name: str, lines: int = 3) -> str:
    start = lines_of(scene.index.text(name)[:5000])[:lines]
    return f"The start of {name}:\n" + fenced("\n".join(line.rstrip("\n")[:200] for line in start))


def listing(scene: Scene, room: int = 450) -> str:
    """The files that the request may mean. A few stand for many with like names."""
    groups: dict[tuple[str, str], list[str]] = {}
    for name in dict.fromkeys([*scene.named, *scene.files]):
        groups.setdefault((os.path.dirname(name), os.path.splitext(name)[1]), []).append(name)
    said = {stem(word) for word in words(scene.query)}
    matches = {
        name: said & {stem(word) for word in words(name)} for group in groups.values() for name in group
    }
    found = {key: set().union(*(matches[name] for name in group)) for key, group in groups.items()}
    weight = {word: 1 / max(sum(word in shared for shared in found.values()), 1) for word in said}

    def score(key: tuple[str, str]) -> float:
        named = groups[key][0] in scene.named or bool(scene.in_folders(groups[key][:1]))
        return sum(weight[word] for word in found[key] if len(word) > 2) + 9 * named

    lines: list[str] = []
    ranked = sorted(groups, key=lambda key: (-score(key), key[0].count("/"), key))
    for key in ranked:
        group = groups[key]
        shapes = {re.sub(r"\d+", "0", name): name for name in sorted(group, key=lambda n: -len(matches[n]))}
        best = [name for name in group if name in scene.named] or [max(group, key=lambda n: len(matches[n]))]
        alike = [name for name in group if matches[name] == matches[best[0]]]
        samples = sorted({*best, *[*shapes.values()][:2]})
        line = "\n".join(group)
        if len(alike) <= _IN_FULL:  # a model takes a few samples for all there are
            samples = sorted({*samples, *alike})
        if len(group) > _IN_FULL:
            such = ", ".join(map(os.path.basename, samples))
            line = f"{os.path.join(key[0], '*' + key[1])}: {len(group)} files, such as {such}"
        if lines and (len(line) > room or score(key) < score(ranked[0]) / 3):
            break
        lines.append(line)
        room -= len(line)
    return "Some of the files:\n" + "\n".join(lines) if lines else "The folder is empty."
