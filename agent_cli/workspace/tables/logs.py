"""A log as a grid: one row an entry, with columns named after the shape of what the lines hold."""

import datetime
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice

from agent_cli.workspace.tables import layout, stamps
from agent_cli.workspace.tables.table import Grid, snake, unique

_SAMPLE = 2000
_MAX_KEYS = 20
_ACCESS = re.compile(
    r"(?:\S+ )??(?P<ip>\S+) \S+ (?P<user>\S+) \[(?P<day>[^:\]]+):(?P<clock>[\d:]+)[^\]]*\](?P<year>) "
    r'"(?:(?P<method>[A-Z]+) (?P<path>[^\s"?]*)\??(?P<query>[^\s"]*))?(?:[^"\\]|\\.)*" '
    r"(?P<status>\d{3}) (?P<bytes>\S+)"
    r'(?: "(?P<referrer>(?:[^"\\]|\\.)*)" "(?P<user_agent>(?:[^"\\]|\\.)*)")?(?P<message>.*)'
)
_PAIR = re.compile(r"""(?<![^\s,;(\[{|])([A-Za-z_][\w.-]{0,40})=("(?:[^"\\]|\\.)*"|'[^']*'|[^\s,;)\]}|]*)""")
# What a message may mention, wherever it stands.
_MENTIONS = [
    re.compile(rf"\b(?P<level>{layout.LEVELS})\b"),
    re.compile(r"(?P<ip>\d(?<![\d.]\d)\d{0,2}\.\d{1,3}\.\d{1,3}\.\d{1,3})(?!\.?\d)"),
    re.compile(
        r"(?P<method>GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS) +\"?(?P<path>(?:/|http)[^\s\"?]*)[^\s\"]*"
        r"(?: HTTP/[\d.]+)?\"?(?:(?: ->| -| status:?)? (?P<status>[1-5]\d\d)\b(?! ?ms))?"
    ),
    re.compile(r"(?P<duration_ms>\d(?<![\w.=]\d)\d*(?:\.\d+)?) ?ms\b"),
    re.compile(
        r"(?:\b[Uu]ser:? |\bfor (?=\S+ from ))+ *'?(?!unknown$)(?P<user>[\w.@-]*\w)'?(?= from | by |$)"
    ),
    re.compile(r" (?P<value>\d+(?:\.\d+)?)(?=$|[ ,;%a-zA-Z]{1,3}\b|%)(?![.:/-]\d)"),
]
_ALIASES = {"msg": "message", "lvl": "level", "severity": "level"}


def is_log(text: str) -> bool:
    lines = [line for line in text[:50_000].split("\n")[:100] if line.strip()]
    pattern = stamps.pattern_of(lines)
    return bool(
        pattern and (first := pattern.search(lines[0])) and not re.match(r"[,;\t]\S", lines[0][first.end() :])
    )


def grid(lines: Iterator[str], modified: datetime.date) -> Grid:
    head = list(islice(lines, _SAMPLE))
    sample = [line.rstrip()[:2000] for line in head if line.strip()]
    stamp = stamps.pattern_of(sample[:300])
    if 2 * sum(bool(_ACCESS.match(line)) for line in sample) > len(sample):
        forms = [_ACCESS, re.compile(r"(?P<message>\S.*)")]
    elif stamp:
        forms = layout.forms(sample, stamp)
    else:
        forms = [re.compile(layout.NOT_A_TRACE + "(?P<message>.*)")]
    parsed = [match.groupdict("") for line in sample if (match := _match(forms, line))]
    times = stamps.Stamps([fields.get("day", "") for fields in parsed], modified)
    placed = [name for name in forms[0].groupindex if name not in ("day", "clock", "year", "message")]
    headings = ["line", *(["time"] if "day" in forms[0].groupindex else []), *placed]
    result = Grid((), headings, decimal=".", texts=("message", "raw", "ip", "user", "path", "query"))
    add_details = _details([fields["message"] for fields in parsed], headings)
    headings += [name for name in ("message", "raw") if name not in headings]

    def rows() -> Iterator[list[str]]:
        joined, blanks = 0, [""] * len(headings)
        for number, match, text in _entries(chain(head, lines), forms):
            fields = match.groupdict("") if match else {"message": text[0]}
            if "day" in fields:
                fields["time"] = times.iso(fields["day"], fields["clock"], fields["year"])
            add_details(fields)
            fields["line"], fields["raw"] = str(number), "\n".join(text)
            joined += len(text) - 1
            yield [*map(fields.get, headings, blanks)]
        if times.doubt:
            result.doubts["time"] = times.doubt
        if joined:
            result.notes.append(
                f"lines that continue an entry ({joined:,}) are in its column raw, not rows of their own"
            )

    result.rows = rows()
    return result


def _match(forms: Sequence[re.Pattern[str]], line: str) -> re.Match[str] | None:
    for form in forms:
        if match := form.match(line):
            return match
    return None


def _entries(
    lines: Iterator[str], forms: Sequence[re.Pattern[str]]
) -> Iterator[tuple[int, re.Match[str] | None, list[str]]]:
    """The number of each entry's first line, that line's match, and all its lines."""
    start, first, text = 0, None, list[str]()
    for number, line in enumerate(lines, 1):
        if not (line := line.rstrip()):
            continue
        if (match := _match(forms, line)) or not text:
            if text:
                yield start, first, text
            start, first, text = number, match, [line]
        else:
            text.append(line)
    if text:
        yield start, first, text


def _details(messages: list[str], headings: list[str]) -> Callable[[dict[str, str]], None]:
    """Adds headings for what these messages often hold, and gives the function that fills them in."""
    seen = Counter(key for message in messages for key, value in _PAIR.findall(message) if value)
    often = {key for key, found in seen.most_common(_MAX_KEYS) if 200 * found >= len(messages)}
    keys: dict[str, str] = {}
    for key in filter(often.__contains__, seen):
        name = _ALIASES.get(key.lower(), snake(key))
        keys[key] = unique(name, [*headings, "raw"])
        headings.append(keys[key])
    mentions = []
    for pattern in _MENTIONS:
        found = [match for message in messages if (match := pattern.search(message))]
        rare = (
            len(found) < len(messages) * (0.3 if "level" in pattern.groupindex else 0.01)
            and len(headings) > 2
        )
        if (
            found
            and not rare
            and not all(name in headings and name not in keys.values() for name in pattern.groupindex)
        ):
            mentions.append(pattern)
            headings += [n for n in pattern.groupindex if n not in headings and any(m[n] for m in found)]

    def add(fields: dict[str, str]) -> None:
        message = fields["message"]
        if keys and "=" in message:
            for key, value in _PAIR.findall(message):
                if key in keys:
                    fields[keys[key]] = value.strip("\"'")
        for pattern in mentions:
            if match := pattern.search(message):
                for name, value in match.groupdict("").items():
                    if not fields.get(name):
                        fields[name] = value

    return add
