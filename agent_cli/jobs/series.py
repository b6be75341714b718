"""Like files whose names differ only in dates or numbers, such as minutes. No search can tell the newest."""

import re

from agent_cli.core.events import Notice
from agent_cli.core.turn import Turn
from agent_cli.jobs import learned
from agent_cli.jobs.scene import Scene

_SURE = 0.7
_YEAR_LAST = re.compile(r"(?<!\d)(\d\d?)\D(\d\d?)\D(\d{4})(?!\d)")
_MONTH = re.compile(r"(?<!\d\D)(?<!\d)(\d\d?)\D((?:19|20)\d\d)(?!\d)")


def alike(scene: Scene, name: str) -> list[str]:
    return [other for other in scene.files if _shape(other) == _shape(name)]


def _shape(name: str) -> str:
    return re.sub(r"\d+", "0", name)


async def narrow(turn: Turn, scene: Scene) -> None:
    """Get ready to search the texts. If the request is about the newest of a series, take that as named."""
    await scene.understand(turn, texts := scene.texts())
    groups = (alike(scene, hit.passage.file) for hit in scene.search(texts)[:1])
    if len(group := next(groups, [])) < 2:
        return
    if (await learned.odds(scene.meanings, "scopes", turn.request)).get("newest", 0) > _SURE:
        scene.named = [_newest(group)]
        turn.emit(Notice(f"Taken as the newest of {len(group)}, by its name: {scene.named[0]}"))


def _newest(names: list[str]) -> str:
    days = [found for name in names if (found := _YEAR_LAST.search(name))]
    order = r"\3 \1 \2" if any(int(day[2]) > 12 for day in days) else r"\3 \2 \1"

    def numbers(name: str) -> list[int]:
        dated = _YEAR_LAST.sub(order, name) if days else _MONTH.sub(r"\2 \1", name)
        return [*map(int, re.findall(r"\d+", dated))]

    return max(names, key=numbers)
