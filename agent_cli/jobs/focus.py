"""An edit of the one line that the request clearly speaks of. The model reads and writes only that."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from os.path import basename

from agent_cli.core.turn import Turn
from agent_cli.jobs.scene import Scene
from agent_cli.workspace import spots
from agent_cli.workspace.passages import Passage, is_prose
from agent_cli.workspace.spots import Spot

_CLEAR, _SECOND_CHANGE = 0.33, 0.25  # of the request's terms that the files hold
_TELLING = 1.7  # two long words, or a short name
_TIE = 0.99
_ALIKE, _MORE_TO_DO = 0.5, 0.3
_MOST_TEXT, _LONGEST = 200_000, 200
_ENDING = re.compile(r"""([,;]?)(\s+(?:#|//) (?![^"']*["'][,;)]*$).*)?$""")


def line(scene: Scene, request: str, shown: Sequence[Passage]) -> Passage | None:
    """From the named file, or else from `shown`. In any doubt there is none."""
    names = scene.named or dict.fromkeys(part.file for part in shown)
    texts = {name: scene.index.text(name) for name in names if not (is_prose(name) or scene.is_data(name))}
    if len(scene.named) > 1 or sum(map(len, texts.values())) > _MOST_TEXT:
        return None
    for name in scene.named:
        request = request.replace(name, "").replace(basename(name), "")
    said = spots.terms(request)
    found = [spot for name, text in texts.items() for spot in spots.spots(name, text, said)]
    weight = spots.by_rarity(said, found)
    best = _clearly([s for s in found if not shown or any(part.holds(s.line) for part in shown)], weight)
    if not best or sum(said[term] for term in best.shares) < _TELLING:
        return None
    text = best.line.text
    new_numbers = {*spots.NUMBER.findall(request)} - {*spots.NUMBER.findall(text)}
    return best.line if len(text) <= _LONGEST and "`" not in text and len(new_numbers) < 2 else None


def _clearly(found: list[Spot], weight: dict[str, float]) -> Spot | None:
    if not found:
        return None
    best, *others = sorted(found, key=lambda spot: -spot.score(weight))
    top, total = best.score(weight), sum(weight.values())
    left_over = {term: x for term, x in weight.items() if not best.accounts_for(term)}
    rival = any(s.score(weight) > _TIE * top or s.score(left_over) > _SECOND_CHANGE * total for s in others)
    return best if top > _CLEAR * total and not rival else None


async def rewritten(turn: Turn, old: str) -> str:
    """Empty if the model wrote anything but that line with a change, or wants to change more."""
    # It starts as the choice of a job does, which the server then need not read again.
    prompt, opening = (
        f'"{turn.request}"\n\nList each line that must change.',
        f"Old line: `{old}`\nNew line: `",
    )
    new = await turn.line(prompt, opening, "`")
    if await turn.goes_on(prompt, f"{opening}{new}`\n\n", "Old", _MORE_TO_DO):
        return ""
    (_, mark, remark), (code, own_mark, own_remark) = _parts(old), _parts(new)
    new = code + (own_mark or mark) + (own_remark or remark)  # a model leaves those out
    reshaped = any(old.count(sign) != new.count(sign) and sign not in turn.request for sign in "([{'\"")
    alike = SequenceMatcher(None, old, new).ratio() > _ALIKE or new.startswith(old[: len(old) // 3 + 1])
    return new if code and alike and new != old and not reshaped else ""


def _parts(line: str) -> tuple[str, str, str]:
    """The code, its last comma or semicolon, and the comment after it."""
    code, mark, remark, *_ = _ENDING.split(line, 1)
    return code, mark, remark or ""
