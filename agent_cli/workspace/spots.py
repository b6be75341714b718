"""The few lines of code or settings that a request speaks of, going by the words in and around them."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise, takewhile
from typing import Any

from agent_cli.core.text import lines_of
from agent_cli.workspace.passages import Passage, ancestors
from agent_cli.workspace.words import weights, words

_FROM_HEADINGS, _FROM_NEARBY = 0.8, 0.5
_NEARBY = 3  # a comment or a key may stand some lines from its value
_REMARK, _CODE, _VALUE, _FITTING_VALUE = 0.4, 0.6, 0.75, 1.0
_FOR_A_SETTING = 1.15
_SETTING = re.compile(r"""\s*+[\w."'\[\]| :-]+[:=]\s*+(?:\d[\w.]*|\w+|"[^"]*"|'[^']*')[,;]?\s*+(?:$|#|//)""")
_COMMENT = re.compile(r"\s*(?:#|//|;)")
NUMBER = re.compile(r"(?<!\w)\d+(?:[.,:/-]\d+)*")


@dataclass(frozen=True)
class Spot:
    line: Passage
    shares: dict[str, float]
    """The terms of the request that are in it, and for less, those above and beside it."""
    worth: float

    def score(self, weight: Mapping[str, float]) -> float:
        return self.worth * sum(weight.get(term, 0) * share for term, share in self.shares.items())

    def accounts_for(self, term: str) -> bool:
        return self.shares.get(term, 0) > _FROM_NEARBY


def terms(request: str) -> dict[str, float]:
    """Its words, their pairs, and after a backtick, what is typed as code."""
    single = {word: x / 3 if word.isdigit() else x for word, x in weights(request).items()}
    pairs = {f"{a} {b}": (single.get(a, 0) + single.get(b, 0)) / 2 for a, b in pairwise(words(request))}
    typed = (token.rstrip(".:?") for token in re.findall(r"[^\s`'\"(),]+", request)[: len(single) * 2])
    code = (token for token in typed if len(token) > 1 and not NUMBER.match(token))
    return single | pairs | {f"`{token}": 1.0 for token in code if [token.lower()] != words(token)}


def spots(name: str, text: str, said: Mapping[str, float]) -> list[Spot]:
    lines = [line.rstrip() for line in lines_of(text)]
    above, held = ancestors(name, lines), [_held(said, line) for line in lines]
    found = []
    for place, (line, worth) in enumerate(zip(lines, _worths(name, text, said), strict=False)):
        sides = (range(place + step, place + step * (_NEARBY + 1), step) for step in (-1, 1))
        beside = (n for side in sides for n in takewhile(lambda n: 0 <= n < len(lines) and lines[n], side))
        shares = {term: _FROM_NEARBY for n in beside for term in held[n]}
        comments = takewhile(
            lambda n: _COMMENT.match(lines[n]), range(place - 1, max(place - _NEARBY - 1, -1), -1)
        )
        shares |= {term: _FROM_HEADINGS for n in comments for term in held[n]} | dict.fromkeys(held[place], 1)
        # A function's name leads to the function, and to none of its lines more than to another.
        shares |= dict.fromkeys(_held(said, " ".join(above[place])), _FROM_HEADINGS)
        bonus = _FOR_A_SETTING if worth > _CODE and _SETTING.match(line[:200]) else 1
        found += [Spot(Passage(name, place + 1, line), shares, bonus * worth)] if line else []
    return found


def by_rarity(said: Mapping[str, float], among: list[Spot]) -> dict[str, float]:
    """Without the terms that no line holds, such as the new value."""
    counts = Counter(term for spot in among for term, share in spot.shares.items() if share == 1)
    return {term: said[term] * math.log(1 + len(among) / count) for term, count in counts.items()}


def _held(said: Mapping[str, float], line: str) -> set[str]:
    own = words(line)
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
