"""The few lines of code or settings that a request speaks of, going by the words in and around them."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import pairwise, takewhile
from typing import Any

from agent_cli.core.text import lines_of
from agent_cli.workspace.passages import Passage, ancestors
from agent_cli.workspace.words import weights, words

_AS_A_KEY, _IN_IT, _FROM_HEADINGS, _FROM_NEARBY = 1.3, 1.0, 0.8, 0.5
_NEARBY = 3  # a comment or a key may stand some lines from its value
_REMARK, _CODE, _VALUE, _FITTING_VALUE = 0.4, 0.6, 0.75, 1.0
_KEY = re.compile(
    r"""(?<![\w-])([\w-]+)["']?(?:: [\w\[\]|,. ]{1,40}?)? *[:=] *"""  # with its type, if any
    r"""(?:[-\d"']|(?i:true|false|none|null)\b|\w+$)"""
)
_DEFINES = re.compile(r"\b(?:class|def|func|fn|function|struct|impl|interface) +(\w+)")
_TYPED = re.compile(r"""(?<!\w)(["'`]).+?\1(?!\w)|\\?[^\W\d]\w+|[<>=!]=|(?<!-)[<>]""")
_COMMENT = re.compile(r"\s*(?:#|//|;)")
_LONGEST = 300
NUMBER = re.compile(r"(?<!\w)\d+(?:[.,:/-]\d+)*")


@dataclass(frozen=True)
class Spot:
    line: Passage
    shares: dict[str, float]
    """The terms of the request that are in it, and for less, those above and beside it."""
    worth: float

    def score(self, weight: Mapping[str, float]) -> float:
        return self.worth * sum(weight.get(term, 0) * share for term, share in self.shares.items())


def terms(request: str, text: str) -> dict[str, float]:
    """Its words and their pairs. A quote or a name is one term, after a backtick, if `text` holds it."""
    whole: dict[str, float] = {}

    def taken(found: re.Match[str]) -> str:
        typed = found[0].strip("\"'`")
        if [typed.lower()] == words(typed):
            return found[0]
        if typed in text:
            whole[f"`{typed}"] = min(len(words(typed)) + 0.5, 3)
        # A quote that the text lacks is the new one, while a name may be misremembered.
        return " " if typed in text or typed != found[0] else typed

    rest = _TYPED.sub(taken, request)
    single = {word: x / 3 if word.isdigit() else x for word, x in weights(rest).items()}
    single = {word: x for word, x in single.items() if len(word) > 2 or x > 0.2}
    pairs = {f"{a} {b}": (single[a] + single[b]) / 2 for a, b in pairwise(words(rest)) if {a, b} <= {*single}}
    return single | pairs | whole


def spots(name: str, text: str, said: Mapping[str, float]) -> list[Spot]:
    lines = [line.rstrip()[:_LONGEST] for line in lines_of(text)]
    above, held = ancestors(name, lines), [_held(said, line) for line in lines]
    found, in_titles = [], cache(lambda titles: _held(said, " ".join(_DEFINES.findall(titles)) or titles))
    for place, (line, worth) in enumerate(zip(lines, _worths(name, text, said), strict=False)):
        if not line:
            continue
        before, after = (_neighbours(lines, place, step) for step in (-1, 1))
        comments = takewhile(lambda n: _COMMENT.match(lines[n]), before)
        decorated = [lines[n] for n in after if line.lstrip()[0] == "@"]
        titles = " ".join([*above[place], *decorated])
        keys = " ".join(_KEY.findall(line)) if worth > _REMARK else ""
        shares = dict.fromkeys([*(term for n in before + after for term in held[n])], _FROM_NEARBY)
        shares |= {term: _FROM_HEADINGS for n in comments for term in held[n]}
        shares |= dict.fromkeys(held[place], _IN_IT)
        # A function's name leads to the function, and to none of its lines more than to another.
        shares |= dict.fromkeys(in_titles(titles), _FROM_HEADINGS)
        shares |= dict.fromkeys(_held(said, keys), _AS_A_KEY)
        found.append(Spot(Passage(name, place + 1, line), shares, worth))
    return found


def _neighbours(lines: list[str], place: int, step: int) -> list[int]:
    """Up to a blank line."""
    near = range(place + step, place + step * (_NEARBY + 1), step)
    return [*takewhile(lambda n: 0 <= n < len(lines) and lines[n], near)]


def by_rarity(said: Mapping[str, float], among: list[Spot]) -> dict[str, float]:
    """Without the terms that no line holds, such as the new value."""
    counts = Counter(term for spot in among for term, share in spot.shares.items() if share >= _IN_IT)
    return {term: said[term] * math.log(1 + len(among) / count) for term, count in counts.items()}


def _held(said: Mapping[str, float], line: str) -> set[str]:
    own = words(_DEFINES.sub(r"\1", line))
    exact = {*own, *map(" ".join, pairwise(own))}
    starts, joined = tuple(word[:6] for word in own if len(word) > 2), " ".join(own)

    def holds(term: str) -> bool:
        if term.isalpha():  # code shortens words and joins them, as in MAX_LEN and DEBUGLEVEL
            return term.startswith(starts) or (len(term) > 4 and term in joined)
        typed = term[0] == "`" and term[1:] in line
        return typed and bool(re.search(rf"(?<!\w){re.escape(term[1:])}(?!\w)", line))

    return {term for term in said if term in exact or holds(term)}


def _worths(name: str, text: str, said: Mapping[str, float]) -> Iterator[float]:
    """For each line, how often one of its kind is what people change."""
    from pygments.lexers import find_lexer_class_for_filename
    from pygments.lexers.special import TextLexer
    from pygments.token import Comment, Keyword, Literal, Operator, String

    lexer = (find_lexer_class_for_filename(name) or TextLexer)(stripnl=False)
    numeric, worth = any(term.isdigit() for term in said), 0.0
    kind: Any
    for kind, value in lexer.get_tokens(text):
        for number, piece in enumerate(value.split("\n")):
            if number:
                yield worth
                worth = 0
            if kind in String.Doc or kind in Comment:
                worth = max(worth, _REMARK)
            elif (
                kind in Literal
                or kind in Keyword.Constant
                or (kind in Operator and re.fullmatch("[<>]|[=!]=", piece))
            ):
                worth = max(worth, _VALUE if numeric and not NUMBER.search(piece) else _FITTING_VALUE)
            elif piece.strip():
                worth = max(worth, _CODE)
