"""Learns from a log's first lines which fields stand around the timestamp, before the message."""

import re
from collections.abc import Sequence

from agent_cli.workspace.tables.table import unique

LEVELS = (
    "TRACE|DEBUG|INFO|NOTICE|WARN|WARNING|ERROR|ERR|SEVERE|CRIT|CRITICAL|FATAL|ALERT|EMERG|PANIC|FINE|VERBOSE"
)
_GAP = r"(?:[ \t]*\|[ \t]*|[,:]?[ \t]+(?:-+[ \t]+|:[ \t]+)*|:|$|(?=\[)|(?<=\]))"
_BRACKETED = r"\[(?P<@>(?:[^\[\]]|\[[^\[\]]*\])*)\]"
# Each shape of field, with the names that it takes in turn. The first that fits most lines wins.
_FIELDS = [
    (rf"[\[<(]? ?(?:\w+[:.])?(?P<@>(?i:{LEVELS})|[VDIWEF](?=[ /])) *[\]>)]?/?", ("level",)),
    (r"(?P<@>[^\s\[\]:|]+(?: [^\s\[\]:|]+){0,2}?)\[(?P<pid>\d+)\](?: \([^)]*\))?", ("component",)),
    (r"\[?(?:pid )?(?P<@>\d+)(?:[#:](?:tid )?\d+)?\]?", ("pid", "thread", "number")),
    (r"(?P<@>\d{1,3}(?:\.\d{1,3}){3})(?::\d+)?", ("ip",)),
    (_BRACKETED, ("component", "context")),
    (r"(?P<@>[^\s\[\]|=]+?)(?:\[(?P<pid>\d+)\])?(?=: |:$| +- | *\||  )", ("component", "source")),
    (r"(?P<@>[A-Za-z][\w$-]*(?:[._/][\w$-]+)+)(?= )", ("component", "source")),
]
_WORD = r"(?P<@>[^\s|=]+)"
_MOST = 0.9
NOT_A_TRACE = r"(?!Traceback \(|Caused by: |[\w.]+(?:Error|Exception)(?::|$))(?=\S)"
"""Lines of a stack trace continue an entry, even where they quote a time."""


def forms(lines: Sequence[str], stamp: re.Pattern[str]) -> list[re.Pattern[str]]:
    """Patterns for the first line of an entry, from the usual one to one that asks only for its time."""
    starts = filter(re.compile(NOT_A_TRACE).match, lines)
    found = [(line, match) for line in starts if (match := stamp.search(line, 0, 160))]
    before = [line[: match.start()].rstrip("[") for line, match in found]
    after = [line[match.end() :].removeprefix("]") for line, match in found]
    time = rf"\[?{stamp.pattern}\]?"
    leading = sum(not text for text in before) >= _MOST * len(before)
    if not leading and sum(text.endswith(("=", '="')) for text in before) >= _MOST * len(before):
        return [
            re.compile(rf"(?=\S.{{0,160}}?{stamp.pattern})\w+=\"?(?:{_unnamed(time)}\"? )?(?P<message>.*)")
        ]
    names: list[str] = []
    start = "" if leading else _fields(before, names, whole=True) + r".{0,160}?"
    rest = _fields([re.sub(f"^{_GAP}", "", text) for text in after], names, whole=False)
    level = "level" in names
    loose = rf"(?:(?=.{{0,80}}?\b(?P<level>{LEVELS})\b))?" if level else ""
    anywhere = "" if leading else NOT_A_TRACE + ".{0,160}?"
    usual = _rename(f"(?=\\S){start}{time}{_GAP}?{rest}(?P<message>.*)", names)
    return [re.compile(usual), re.compile(f"{loose}{anywhere}{time}{_GAP}?(?P<message>.*)")]


def _unnamed(pattern: str) -> str:
    return re.sub(r"\(\?P<\w+>", "(?:", pattern)


def _rename(pattern: str, names: list[str]) -> str:
    """Where a bracketed field comes before a named one, the first is the thread."""
    thread = "(?P<component>" + _BRACKETED.partition("@>")[2]
    if "source" in names and thread in pattern and "thread" not in names:
        return pattern.replace("(?P<component>", "(?P<thread>").replace("(?P<source>", "(?P<component>")
    return pattern


def _fields(texts: list[str], names: list[str], whole: bool) -> str:
    """A pattern for the fields that start these texts. If `whole`, no message follows them."""
    pattern = ""
    for _ in range(8):
        if not any(texts):
            break
        shape, choices = _shape(texts, names) or _word(texts, names, whole)
        if not shape:
            break
        name = unique(next((name for name in choices if name not in names), choices[-1]), names)
        if "(?P<pid>" in shape:
            if "pid" in names or not any(re.match(r"[^:]*\[\d+\]", text) for text in texts):
                shape = shape.replace("(?P<pid>", "(?:")
            else:
                names.append("pid")
        names.append(name)
        field = shape.replace("@", name, 1) + _GAP
        pattern += field
        matches = [match for text in texts if (match := re.match(field, text))]
        texts = [match.string[match.end() :] for match in matches]
        closed = sum(match[0].rstrip().endswith(":") for match in matches) >= _MOST * len(matches)
        if closed and name in ("component", "source") and not _fits(_FIELDS[0][0], texts):
            break
    return pattern


def _fits(shape: str, texts: list[str]) -> bool:
    match = re.compile(shape.replace("@", "field", 1) + _GAP).match
    return bool(texts) and sum(bool(match(text)) for text in texts) >= _MOST * len(texts)


def _shape(texts: list[str], names: list[str]) -> tuple[str, Sequence[str]] | None:
    for shape, choices in _FIELDS:
        if choices == ("level",) and "level" in names:
            continue
        if "{0,2}" in shape:  # a program's name may hold spaces, but the host before it is not part of it
            if "host" not in names:
                continue
            shape = r"(?P<@>[^\s\[\]:|]+(?: [^\s\[\]:|]+){0,2}?)(?:\[(?P<pid>\d+)\](?: \([^)]*\))?|(?=: ))"
        if _fits(shape, texts):
            return shape, choices
    return None


def _word(texts: list[str], names: list[str], whole: bool) -> tuple[str, Sequence[str]]:
    """A bare word is a field only if a field of a clearer shape follows it."""
    if not _fits(_WORD, texts):
        return "", ()
    rests = [re.sub(rf"^[^\s|]+{_GAP}", "", text) for text in texts]
    program = r"(?P<@>[^\s\[\]:|]+(?: [^\s\[\]:|]+){0,2}?)(?:\[\d+\](?: \([^)]*\))?|(?=: ))"
    if not whole and not {"level", "component", "host"} & {*names} and _fits(program, rests):
        return _WORD, ("host",)
    seconds = [re.sub(rf"^[^\s|]+{_GAP}", "", text) for text in rests]
    if "level" not in names and _fits(_FIELDS[0][0], rests):
        return _WORD, ("component", "source")
    if whole or ("level" not in names and _fits(_FIELDS[0][0], seconds)):
        return _WORD, ("source",)
    # As the name after the level in `INFO worker Job done`: few different words, each before various others.
    firsts = [text.split()[0] for text in texts if text.strip()]
    named = sum(bool(re.fullmatch(r"[a-z][\w-]*", word)) for word in firsts) >= _MOST * len(firsts)
    sentences = sum(text[:1].isupper() or "=" in text.partition(" ")[0] for text in rests) >= _MOST * len(
        rests
    )
    if "component" not in names and named and sentences and 1 < len(set(firsts)) <= 30:
        return _WORD, ("component",)
    return "", ()
