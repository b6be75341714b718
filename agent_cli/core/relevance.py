"""Which files, and which lines of a long file, a request's words point at."""

import math
import re
from collections.abc import Callable, Iterable

_COMMON_WORDS = """
    the and for are was you your our can could would should will not but with from that this these those
    there what which where when who why how much many does did have has had get got need want please tell
    show give find look check make just any all out into about them they its some more use used using file
    files line lines add change set update remove delete fix write create put take leave other alone end het
    een van voor met dat die dit deze wat welke waar wanneer wie waarom hoe hoeveel zijn heb heeft kan kun
    moet mag wil mijn onze ons ook even eens nog niet aan naar bij als dan per staat staan bestand regel zet
    pas project repo repository codebase code folder explain describe summarise summarize mean thanks thank
    hello okay yes bedankt dank hallo
"""
_COMMON = frozenset(_COMMON_WORDS.split())
_TROUBLE = "error|fatal|critical|panic|exception|traceback|killed|fail|warn"
_WHY = re.compile(r"(?i)\b(why|cause|wrong|crash|problem|waarom|waardoor|oorzaak|mis\b)")
_STEM = 5
_NEAR = 600
_LITTLE = 30_000
_PARAGRAPH = 14


def terms(text: str) -> list[str]:
    """Identifiers and codes whole, and other words by their stem, so that plurals and compounds match."""
    # The number that something must become is not in the file yet.
    text = re.sub(r"\b(?:to|be|naar|op|tot) \d[\d.,:]*", " ", text.lower())
    words = re.findall(r"\w(?:[\w.@-]*\w)?", text)
    return list(
        dict.fromkeys(
            w[:_STEM] if w.isalpha() else w for w in words if (len(w) > 2 or w.isdigit()) and w not in _COMMON
        )
    )[:30]


def _weights(found: list[set[str]]) -> dict[str, float]:
    """A term counts for more the rarer it is, and double when it is an identifier or a code."""
    counts: dict[str, int] = {}
    for term in (term for some in found for term in some):
        counts[term] = counts.get(term, 0) + 1
    return {term: math.log(1 + len(found) / n) * (1 + _is_code(term)) for term, n in counts.items()}


def _finder(wanted: list[str]) -> Callable[[str], set[str]]:
    # A short word is part of too many others.
    bounded = {term: re.compile(rf"(?<![^\W_]){re.escape(term)}") for term in wanted if len(term) < _STEM}
    bounded |= {term: re.compile(rf"(?<![\d.])0*{term}(?!\.?\d)") for term in wanted if term.isdigit()}

    def find(text: str) -> set[str]:
        text = text.lower()
        return {
            term for term in wanted if term in text and (term not in bounded or bounded[term].search(text))
        }

    return find


def best_files(wanted: list[str], files: Iterable[tuple[str, str]]) -> tuple[list[str], str]:
    """Of (name, text) pairs, the names that fit well, best first, and the term that tells most."""
    find = _finder(wanted)

    def together(text: str) -> set[str]:
        # A long file has most words somewhere, so only those that stand near each other count.
        if len(anywhere := find(text)) < 2:
            return anywhere
        return max((find(text[start : start + _NEAR]) for start in range(0, len(text), _NEAR // 2)), key=len)

    found = [(name, find(name), together(text), text.lower()) for name, text in files]
    weights = _weights([in_name | in_text for _, in_name, in_text, _ in found])
    # In a lot of text, a few shared everyday words are a coincidence.
    little = sum(len(text) + 500 for *_, text in found) < _LITTLE
    enough = 0.3 * len(wanted) if little else max(0.6 * len(wanted), 2)
    scores = {}
    for name, in_name, in_text, text in found:
        terms_found = in_name | in_text
        if (
            len(terms_found) >= enough
            or any(map(_is_code, terms_found))
            or (in_name and (little or len(wanted) < 3))
        ):
            uses = sum(map(text.count, in_text))
            defines = any(
                re.search(rf"(?:def|class|function|func|fn) {re.escape(term)}\b", text) for term in in_text
            )
            scores[name] = (sum(weights[t] for t in terms_found) + sum(weights[t] for t in in_name) / 2) * (
                1 + defines / 2
            ) + min(uses, 20) / 100
    best = max(scores.values(), default=0)
    names = sorted(
        (name for name, score in scores.items() if score > 0.5 * best), key=lambda name: -scores[name]
    )
    inside = next((in_text for name, _, in_text, _ in found if [name] == names[:1]), set())
    return names, max(sorted(inside), key=weights.__getitem__, default="")


def _is_code(term: str) -> bool:
    return not (term.isalpha() or term.isdigit())


def best_passages(wanted: list[str], lines: list[str], most: int) -> list[range]:
    """The paragraphs or blocks around the lines that fit best."""
    found = [*map(_finder(wanted), lines)]
    weights = _weights(found)

    def score(index: int) -> float:
        own, near = found[index], set().union(*found[index : index + 4])
        return sum(weights[term] for term in own) + sum(weights[term] for term in near - own) / 2

    ranked = sorted(((score(i), i) for i, some in enumerate(found) if some), key=lambda pair: -pair[0])
    passages: list[range] = []
    for value, index in ranked:
        if len(passages) == most or value < 0.7 * ranked[0][0]:
            break
        if not any(index in passage for passage in passages):
            passages.append(_around(index, lines, found))
    return passages


def _around(index: int, lines: list[str], found: list[set[str]]) -> range:
    start, end = index, index + 1
    while start > max(index - _PARAGRAPH, 0) and lines[start - 1].strip():
        start -= 1
    while end < min(index + _PARAGRAPH, len(lines)) and lines[end].strip():
        end += 1
    if end - start > _PARAGRAPH:  # a table or a list: only as far as the request's other words reach
        start, end, missing = index, index + 1, set().union(*found[index : index + 8]) - found[index]
        while missing:
            missing, end = missing - found[end], end + 1
        if end - start == 1:  # given one line alone, a model makes up its neighbours
            start, end = max(start - 1, 0), min(end + 1, len(lines))
    elif lines[index].startswith("#") and end - start == 1:  # a heading: its first paragraph too
        return range(
            start, _around(min(end + 1, len(lines) - 1), lines, found).stop if end + 1 < len(lines) else end
        )
    while end < min(index + 2 * _PARAGRAPH, len(lines)) and _depth(lines[end]) > _depth(lines[index]):
        end += 1
    while not lines[end - 1].strip() and end > start + 1:
        end -= 1
    return range(start, end)


def log_patterns(request: str, sample: str) -> list[str]:
    """What to search a log for: the request's codes and quotes, else its words that are rare there."""
    marked = re.findall(r"""(?<!\w)["'`]([^"'`]+)["'`]|\b([A-Z]{3,}|[\w./-]*\d[\w-]*\w|\w+_\w+)\b""", request)
    words = [
        quoted or re.sub(r"(?<=\d)s$", "", code)
        for quoted, code in marked
        if not code.isalpha() or code in sample
    ]
    patterns = [re.sub(r"\\([- ])", r"\1", re.escape(word)) for word in words]
    lowered, lines = sample.lower(), sample.count("\n")
    counts = {term: lowered.count(term) for term in terms(request) if term.isalpha() and len(term) > 3}
    patterns = patterns or sorted(
        (term for term, n in counts.items() if 0 < n < lines / 4), key=counts.__getitem__
    )
    return patterns[:2] + [_TROUBLE] * (not patterns or bool(_WHY.search(request)))


def heading(lines: list[str], index: int) -> str:
    """What a line belongs to: its paragraph so far, and the less indented lines that it sits under."""
    depth, found, paragraph = _depth(lines[index]), [lines[index]], True
    for line in reversed(lines[:index]):
        paragraph &= bool(line.strip()) and _depth(line) == _depth(lines[index])
        if paragraph or _depth(line) < depth:
            depth = min(depth, _depth(line))
            found.append(line)
    return "\n".join(found)


def _depth(line: str) -> int:
    return len(line) - len(line.lstrip()) if line.strip() else 999
