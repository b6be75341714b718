"""Tells the rows that sum up other rows from the rows of data."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

# Arithmetic finds the candidates. But only its label tells `10, 20, Sum 30` from `10, 20, Plums 30`.
_HINT = re.compile(
    r"(?i)\b(?:sub-?|zwischen|gesamt|eind|end)?(?:tota+l\w{0,2}|totaux|su?m(?:me|ma|a)?|som(?:me|ma|a)?)\b"
    r"|gesamt|razem|celkem|toplam|yhteensä|итого|всего|[合总總小][计計]|합계"
)
_SURE = 50


@dataclass(frozen=True)
class Piece:
    """One row that may be a total, or the sums of a run of rows that cannot be."""

    row: int
    length: int
    numbers: Sequence[int | None]
    """In millionths."""
    label: str = ""
    gaps: int = 0
    """Empty cells where nearly every other row has a value."""
    details: int = 0
    """Filled cells that describe one record, beside the label."""
    dated: bool = False


@dataclass
class Verdict:
    totals: list[Piece] = field(default_factory=list)
    doubtful: list[Piece] = field(default_factory=list)
    """Kept, though they equal the sum of the others."""
    wrong: list[Piece] = field(default_factory=list)
    """Totals that do not add up."""


@dataclass
class _Sum:
    numbers: list[int]
    length: int = 0

    def add(self, piece: Piece) -> None:
        self.numbers = [a + (b or 0) for a, b in zip(self.numbers, piece.numbers, strict=True)]
        self.length += piece.length


def find(pieces: Sequence[Piece]) -> Verdict:
    if len(pieces) < 2:
        return Verdict()
    steps = [math.gcd(*(n or 0 for n in column)) for column in zip(*(p.numbers for p in pieces), strict=True)]
    # Weak matches confirm each other when they cut the whole table into groups.
    bold = _scan(pieces, steps, sure=2)
    if len(bold.totals) > 2 and bold.totals[-1] is pieces[-1] and not bold.wrong:
        return bold
    verdict = _scan(pieces, steps, _SURE)
    if not verdict.totals:
        rest = _Sum([0] * len(steps))
        for piece in pieces[1:]:
            rest.add(piece)
        if rest.length > 1 and _odds(pieces[0], rest, steps) >= 4 * _SURE:
            verdict.totals.append(pieces[0])
    return verdict


def _scan(pieces: Sequence[Piece], steps: list[int], sure: float) -> Verdict:
    verdict, zero = Verdict(), [0] * len(steps)
    group, section, whole = _Sum(zero), _Sum(zero), _Sum(zero)
    labels = Counter(piece.label for piece in pieces)
    for index, piece in enumerate(pieces):
        last = index == len(pieces) - 1
        hinted = bool(_HINT.search(piece.label))
        odds = [_odds(piece, above, steps) for above in (group, section, whole)]
        if labels[piece.label] > 1 and sure == _SURE and not (hinted or piece.gaps):
            odds = [0.0]
        # The more rows there are, the likelier it is that one of them matches by chance.
        needed = sure if last or piece.gaps or hinted or sure < _SURE else sure * 10 * len(pieces)
        closing = index >= len(pieces) - 4 and piece.gaps and not (piece.details or piece.dated)
        if max(odds) >= needed or (closing and _is_mean(piece, whole, steps)):
            verdict.totals.append(piece)
            if not group.length:
                section = _Sum(zero)
            group = _Sum(zero)
        elif closing and hinted and whole.length > 1 and any(piece.numbers):
            verdict.totals.append(piece)
            verdict.wrong.append(piece)
        else:
            if last and (max(odds) >= 2 or (hinted and not piece.details and not piece.dated)):
                verdict.doubtful.append(piece)
            for above in (group, section, whole):
                above.add(piece)
    return verdict


def _odds(piece: Piece, above: _Sum, steps: list[int]) -> float:
    """Roughly, against the row matching these sums by chance."""
    if piece.length > 1 or not above.length:
        return 0
    odds, matched, missed = 1.0, 0, 0
    for number, total, step in zip(piece.numbers, above.numbers, steps, strict=True):
        if not number:
            continue
        # A total of rounded amounts may be a few cents off.
        slack = step * min(above.length // 2, 3) if step <= 100_000 and abs(total) > 500 * step else 0
        if abs(number - total) <= slack:
            odds, matched = min(odds * abs(number) / (step + 2 * abs(number - total)), 1e30), matched + 1
        else:
            missed += 1
    if not matched:
        return 0
    hinted = _HINT.search(piece.label)
    if above.length == 1:  # any repeated value matches
        return 2 * _SURE if hinted and not missed and not piece.dated else 0
    if hinted:
        return odds * 100 / (10 if piece.dated else 1)
    if piece.dated or (piece.details and not piece.gaps):
        return min(odds / 1e4, _SURE - 1) if missed else min(odds / 100, _SURE - 1)
    return odds * 20.0 ** min(piece.gaps, 4) / 10.0 ** min(missed + piece.details, 30)


def _is_mean(piece: Piece, whole: _Sum, steps: list[int]) -> bool:
    cells = [
        (n, total, step) for n, total, step in zip(piece.numbers, whole.numbers, steps, strict=True) if n
    ]
    close = (abs(n - total / whole.length) <= min(step, 10_000) / 2 for n, total, step in cells)
    return whole.length > 2 and bool(cells) and bool(piece.label) and piece.gaps > 1 and all(close)
