"""Which tables a request is about."""

import math
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise

from agent_cli.core.errors import NotDone, ToolError
from agent_cli.jobs.scene import Scene
from agent_cli.jobs.series import alike
from agent_cli.tools.query import is_table
from agent_cli.workspace.tables.formats import format_of
from agent_cli.workspace.words import stem, weights, words

_MOST_COMPARED = 200
_QUICK = 5_000_000  # bytes that load in well under a second
_MEANING = 20  # a tenth more likeness counts as much as a word in the headings


def matches(scene: Scene, name: str) -> dict[str, float]:
    """The request's words that a table holds. Passage search undervalues one that is in every row."""
    text = scene.index.text(name)[:300_000].lower()
    heading = "" if format_of(name) == "log" else text[:300].partition("\n")[0]
    heads = [word for word in words(f"{name} {heading}") if len(word) > 3]
    said = weights(scene.query)
    found = {f"{a} {b}": 1.5 for a, b in pairwise(said) if min(len(a), len(b)) > 2 and f"{a} {b}" in text}
    for word, weight in said.items():
        if len(word) > 3 and any(_related(word, head) for head in heads):
            found[word] = (2 if heading else 1) * weight
        elif (len(word) > 3 or (len(word) == 3 and weight >= 1)) and word[:7] in text:
            found[word] = weight
    return found


def fit(scene: Scene, name: str) -> float:
    return sum(matches(scene, name).values())


def _related(a: str, b: str) -> bool:
    """Forms of one word, or a compound and its part."""
    short, long = sorted((a, b), key=len)
    return long.startswith(stem(short)) or (short != stem(short) and short in long)


def ranked(scene: Scene) -> list[str]:
    """The likeliest first."""
    tables = [name for name in scene.files if is_table(name)]
    tables = sorted(scene.in_folders(tables) or tables, key=lambda name: name.count("/"))[:_MOST_COMPARED]
    least = min(scene.table_likeness.values(), default=0)

    def score(name: str) -> float:
        meant = _MEANING * (scene.table_likeness.get(name, least) - least)
        size = math.log10(1 + len(scene.index.text(name))) / 2
        return fit(scene, name) + 2 * (name in scene.recent) + meant + size

    return sorted(tables, key=lambda name: -score(name))


def likely(scene: Scene) -> list[str]:
    """Those that anything speaks for."""
    best: dict[str, str] = {}
    for name in ranked(scene)[:10]:
        best.setdefault(series(scene, name), name)
    first = [*best.values()][:3]
    return [name for name in first if name in scene.recent or matches(scene, name) or scene.table_likeness]


async def columns(scene: Scene, name: str) -> list[str]:
    with suppress(ToolError, OSError):
        if scene.workspace.path(name).stat().st_size <= _QUICK:
            return await scene.querier.columns(name)
    return []


async def with_links(scene: Scene, chosen: Sequence[str]) -> list[str]:
    """Adds a table to join: it shares a key, and holds words of the request that these lack."""
    covered = {word for name in chosen for word in matches(scene, name)}
    for name in [name for name in ranked(scene) if name not in chosen][:3]:
        gain = sum(weight for word, weight in matches(scene, name).items() if word not in covered)
        wanted = gain >= 1 or name in scene.recent
        with suppress(ToolError):
            if wanted and await columns(scene, name) and await scene.querier.linked(chosen[0], name):
                return [*chosen, name]
    return [*chosen]


def series(scene: Scene, name: str) -> str:
    """A glob for a guessed log and those of the other days, since a count of one day would pass for all."""
    if format_of(name) != "log" or name in scene.named:
        return name
    if len(alike(scene, name)) == 1:
        return name
    return re.sub(r"\d(?:[\d_.-]*\d)?", "*", name)


async def schema(scene: Scene, tables: Sequence[str]) -> str:
    try:
        return await scene.querier.describe(tables, scene.query)
    except ToolError as error:
        raise NotDone(str(error)) from error
