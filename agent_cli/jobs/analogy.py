"""Renames a file the way that another was renamed. A model can give one example, but seldom the rule."""

import os
import re
from collections.abc import Callable

_SPELLINGS: list[Callable[[str], str]] = [
    str,
    str.lower,
    str.upper,
    lambda text: text.replace(" ", "_"),
    lambda text: text.replace(" ", "-"),
    lambda text: text.replace(" ", "_").lower(),
    lambda text: text.replace(" ", "-").lower(),
]
_PIECE = re.compile(r"(?s)\d+|[^\W\d_]+|.")


def like(old: str, new: str, other: str) -> str:
    """What becomes of `other` if `old` becomes `new`. Empty if it lacks a piece that the example uses."""
    ours, theirs = _fields(old), _fields(other)
    spelled = [(spell(text), key, spell) for spell in _SPELLINGS for key, text in ours.items() if text]
    ends = {piece.end() for piece in _PIECE.finditer(new)}
    result, place = "", 0
    while piece := _PIECE.match(new, place):
        fitting = [one for one in spelled if new.startswith(one[0], place) and place + len(one[0]) in ends]
        if not fitting:
            result, place = result + piece[0], piece.end()
            continue
        text, key, spell = max(fitting, key=lambda one: len(one[0]))
        if key not in theirs:
            return ""
        result, place = result + spell(theirs[key]), place + len(text)
    return result


def _fields(path: str) -> dict[str, str]:
    folder, name = os.path.split(path)
    stem, extension = os.path.splitext(name)
    fields = {"folder": folder, "name": name, "stem": stem, "extension": extension[1:]}
    for index, number in enumerate(re.findall(r"\d+", stem)):
        fields[f"number {index}"] = number
        if len(number) == 8:  # a date
            fields |= {f"year {index}": number[:4], f"month {index}": number[4:6], f"day {index}": number[6:]}
    for index, gap in enumerate(re.finditer(r"[ _.-]+", stem)):
        fields |= {f"before {index}": stem[: gap.start()], f"after {index}": stem[gap.end() :]}
    return fields | {f"word {index}": word for index, word in enumerate(re.findall(r"[^\W\d_]+", stem))}
