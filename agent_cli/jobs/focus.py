"""An edit of the one line that the request clearly speaks of. The model reads and writes only that."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import takewhile
from os.path import basename

from agent_cli.core.turn import Turn
from agent_cli.jobs.scene import Scene
from agent_cli.workspace import spots
from agent_cli.workspace.passages import Passage, is_prose
from agent_cli.workspace.spots import Spot

_CLEAR, _SECOND_CHANGE = 0.33, 0.25  # of the request's terms that the files hold
_TELLING = 1.7  # two long words, or a short name
_CLOSE, _SPARE = 0.8, 2
_ALIKE, _MORE_TO_DO = 0.5, 0.3
_MOST_TEXT, _LONGEST = 200_000, 200
_ENDING = re.compile(r"""([,;]?)(\s+(?:#|//) (?![^"']*["'][,;)]*$).*)?$""")


def lines(scene: Scene, request: str, shown: Sequence[Passage]) -> list[Passage]:
    """Those to try in turn, from the named file or else from `shown`. In any doubt there are none."""
    names = scene.named or dict.fromkeys(part.file for part in shown)
    texts = {name: scene.index.text(name) for name in names if not (is_prose(name) or scene.is_data(name))}
    if len(scene.named) > 1 or sum(map(len, texts.values())) > _MOST_TEXT:
        return []
    for name in scene.named:
        request = request.replace(name, "").replace(basename(name), "")
    said = spots.terms(request, "\n".join(texts.values()))
    found = [spot for name, text in texts.items() for spot in spots.spots(name, text, said)]
    weight = spots.by_rarity(said, found)
    best = _clearly([s for s in found if not shown or any(part.holds(s.line) for part in shown)], weight)
    if not best or sum(said[term] for term in best[0].shares) < (_TELLING / 3 if scene.named else _TELLING):
        return []
    return [*takewhile(lambda line: _may_stand_alone(line.text, request), (spot.line for spot in best))]


def _may_stand_alone(line: str, request: str) -> bool:
    new_numbers = {*spots.NUMBER.findall(request)} - {*spots.NUMBER.findall(line)}
    return len(line) <= _LONGEST and "`" not in line and len(new_numbers) < 2


def _clearly(found: list[Spot], weight: dict[str, float]) -> list[Spot]:
    if not found:
        return []
    best, *others = sorted(found, key=lambda spot: -spot.score(weight))
    top, total = best.score(weight), sum(weight.values())
    left_over = {term: x for term, x in weight.items() if term not in best.shares}
    rival = any(s.score(weight) == top or s.score(left_over) > _SECOND_CHANGE * total for s in others)
    if rival or top <= _CLEAR * total:
        return []
    return [best, *(spot for spot in others[:_SPARE] if spot.score(weight) > _CLOSE * top)]


async def rewritten(turn: Turn, old: str) -> str:
    """Empty if the model wrote anything but a version of that line, or wants to change more."""
    # It starts as the choice of a job does, which the server then need not read again.
    prompt = f'"{turn.request}"\n\nList each line that must change.'
    opening = f"Old line: `{old}`\nNew line: `"
    # A sign at the start makes one token with the backtick, so the model cannot write it afterwards.
    signs = old[: len(old) - len(old.lstrip("\"'_"))]
    new = signs + await turn.line(prompt, opening + signs, "`")
    if await turn.goes_on(prompt, f"{opening}{new}`\n\n", "Old", _MORE_TO_DO):
        return ""
    (_, mark, remark), (code, own_mark, own_remark) = _parts(old), _parts(new)
    new = code + (own_mark or mark) + (own_remark or remark)  # a model leaves those out
    reshaped = any(old.count(sign) != new.count(sign) and sign not in turn.request for sign in "([{")
    reshaped |= any((old + new).count(sign) % 2 and sign not in turn.request for sign in "'\"")
    alike = SequenceMatcher(None, old, new).ratio() > _ALIKE or new.startswith(old[: len(old) // 3 + 1])
    return new if code and alike and not reshaped else ""


def _parts(line: str) -> tuple[str, str, str]:
    """The code, its last comma or semicolon, and the comment after it."""
    code, mark, remark, *_ = _ENDING.split(line, 1)
    return code, mark, remark or ""
