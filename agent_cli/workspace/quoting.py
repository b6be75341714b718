"""Finds the words of a file that an answer or a value rests on, and says where they stand."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from agent_cli.core.events import Quote
from agent_cli.core.text import one_line
from agent_cli.workspace.documents.formats import DOCUMENTS, suffix
from agent_cli.workspace.index import Index
from agent_cli.workspace.meanings import Meanings, likeness
from agent_cli.workspace.passages import Passage, is_prose
from agent_cli.workspace.paths import Workspace
from agent_cli.workspace.words import weights, words

_LONGEST = 260
_STEM = 6
_ASKED = 0.3  # what a word counts if the question has it too
_MEANING = 4  # a quarter more likeness counts as much as the best match by words
_COMPARED = 16
# Not after an initial, "Dr." or the number of a clause.
_END = re.compile(
    r"(?:(?<=[^\W\d]{3}[.!?])|(?<=[)\"”%][.!?])|(?<=[.!?][\"”])|(?<= [a-z°][a-zCF]\.)"
    r"|(?<=\d{3}\.)|(?<=[.,]\d\d\.)) +(?=[^a-zà-ÿ\d])|(?<=[。！？])"
)
_WRAPPED = re.compile(r"(?m)^[^|#\n]{50,}[^.!?:\s]\n(?=[ \t]*[^\W\d])")
_LEAF = re.compile(r"(?m)^\[((?:page|slide|cell) \d+|(?:attachment|sheet) [^\]\n]*)")


def sentences(passage: Passage) -> Iterator[Passage]:
    """For code and tables, its lines."""
    text, prose = passage.text, is_prose(passage.file)
    soft = {match.end() for match in _WRAPPED.finditer(text)} if prose else set()
    cuts = {match.end() for match in re.finditer("\n", text)} - soft
    cuts |= {match.end() for match in _END.finditer(text)} if prose else set()
    start, line = 0, passage.first
    for end in sorted({*cuts, len(text)}):
        if (piece := text[start:end]).strip() and not _LEAF.match(piece):
            yield replace(passage, first=line, text=piece.strip())
        start, line = end, line + piece.count("\n")


def stems(text: str) -> set[str]:
    return {word if word.isdigit() else word[:_STEM] for word in words(text)}


async def supporting(
    meanings: Meanings, passages: Sequence[Passage], question: str, answer: str, most: int = 3
) -> list[Passage]:
    """The sentence that is most like the answer, then any that hold much of the rest of it."""
    held = {part: stems(part.text) for passage in passages for part in sentences(passage)}
    common, asked = Counter(stem for own in held.values() for stem in own), stems(question)
    open_ = {
        stem: weight / common[stem] * (_ASKED if stem in asked else 1)
        for line in (question, *answer.split("\n"))
        for word, weight in weights(line).items()
        for stem in stems(word) & common.keys()
    }

    def gain(part: Passage) -> float:
        return sum(open_.get(stem, 0) for stem in held[part])

    if not (ranked := sorted(held, key=gain, reverse=True)[:_COMPARED]):
        return []
    news = {part: sum(open_.get(stem, 0) for stem in held[part] - asked) for part in ranked}
    if (most_news := max(news.values())) >= 1:  # what the answer adds to the question must be in its source
        ranked = [part for part in ranked if news[part] >= most_news / 3]
    # An answer in another language shares few words with its source.
    vectors = await meanings.of([f"{question} {answer}", *(part.text for part in ranked)])
    alike = {part: likeness(vectors[0], vector) for part, vector in zip(ranked, vectors[1:], strict=False)}
    best = max(gain(ranked[0]), 2)
    chosen = [max(ranked, key=lambda part: gain(part) / best + _MEANING * alike.get(part, 0))]
    beside = [part for part in held if not _is_title(part)] or chosen
    while len(chosen) < most:
        open_ = {stem: weight for stem, weight in open_.items() if stem not in held[chosen[-1]] | asked}
        if gain(part := max(beside, key=gain)) < 1:
            break
        chosen.append(part)
    return chosen


def _is_title(part: Passage) -> bool:
    return is_prose(part.file) and (part.text.startswith("#") or part.text.isupper())


def place(index: Index, part: Passage) -> str:
    if suffix(part.file) not in DOCUMENTS:
        return f"line {part.first}"
    # The lines of a document are ours, so a person needs its page or heading.
    leaves = _LEAF.findall("\n".join(index.text(part.file).split("\n", part.first)[: part.first]))
    outer = [leaf for leaf in leaves if leaf.startswith("attachment")][-1:]
    found = [*dict.fromkeys([*outer, *leaves[-1:]])]
    under = f"under {part.under.rpartition(' > ')[2]}, " if part.under else ""
    return ", ".join(found) or f"{under}line {part.first}"


def quote(workspace: Workspace, index: Index, part: Passage, about: str = "") -> Quote:
    """A long sentence is cut to the piece with the most words of `about`."""
    text, wanted = " ".join(part.text.split()), stems(about)
    starts = [0, *(gap.end() for gap in re.finditer(" ", text[: -_LONGEST // 2][:20_000]))][::5]
    start = max(starts, key=lambda at: len(wanted & stems(text[at : at + _LONGEST - 20])))
    shown = text if len(text) <= _LONGEST else ("…" if start else "") + one_line(text[start:], _LONGEST)
    where = place(index, part)
    page = f"#page={where[5:]}" if where.startswith("page ") else ""
    return Quote(part.file, part.first, where, shown, workspace.path(part.file).as_uri() + page)
