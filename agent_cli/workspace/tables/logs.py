"""A log as a grid: one row an entry, with columns named after the shape of what the lines hold."""

import datetime
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice
from operator import itemgetter

from agent_cli.workspace.tables import layout, stamps
from agent_cli.workspace.tables.table import Grid, snake, unique

_SAMPLE = 2000
_MAX_KEYS = 20
_MAX_SHAPES = 20_000
_ZEROS = bytes.maketrans(b"123456789", b"000000000")
_NOTHING = slice(0)
_Cutter = Callable[[str], tuple[str, ...]]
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
    timed, raw = "day" in forms[0].groupindex, headings.index("raw")

    def cutter(line: str) -> _Cutter | None:
        if not (match := _match(forms, line)):
            return None
        places = {name: slice(*match.span(name)) for name in match.re.groupindex}
        add_details(line, places)
        places["raw"] = slice(None)
        return itemgetter(*(places.get(name, _NOTHING) for name in (*headings, "day", "clock", "year")))

    def rows() -> Iterator[list[str]]:
        joined = 0
        for number, cut, text in _entries(chain(head, lines), cutter):
            if cut:
                *row, day, clock, year = cut(text[0])
                if timed and (day or clock):
                    row[1] = times.iso(day, clock, year)
            else:
                row = [text[0] if name in ("message", "raw") else "" for name in headings]
            row[0] = str(number)
            if len(text) > 1:
                row[raw], joined = "\n".join(text), joined + len(text) - 1
            yield row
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
    lines: Iterator[str], cutter: Callable[[str], _Cutter | None]
) -> Iterator[tuple[int, _Cutter | None, list[str]]]:
    """The number of each entry's first line, what cuts that line into cells, and all its lines."""
    start, first, text = 0, None, list[str]()
    known: dict[bytes, _Cutter | None] = {}
    for number, line in enumerate(lines, 1):
        if not (line := line.rstrip()):
            continue
        # Lines that differ only in digits are cut in the same places, which saves most of the matching.
        if (shape := line.encode(errors="replace").translate(_ZEROS)) not in known:
            if len(known) > _MAX_SHAPES:
                known.clear()
            known[shape] = cutter(line)
        if (cut := known[shape]) or not text:
            if text:
                yield start, first, text
            start, first, text = number, cut, [line]
        else:
            text.append(line)
    if text:
        yield start, first, text


def _details(messages: list[str], headings: list[str]) -> Callable[[str, dict[str, slice]], None]:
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

    def add(line: str, places: dict[str, slice]) -> None:
        message, start = line[places["message"]], places["message"].start
        for pair in _PAIR.finditer(message) if keys and "=" in message else ():
            if pair[1] in keys:
                value = pair[2].strip("\"'")
                begin = start + pair.start(2) + pair[2].find(value)
                places[keys[pair[1]]] = slice(begin, begin + len(value))
        for pattern in mentions:
            if match := pattern.search(message):
                for name in pattern.groupindex:
                    if match[name] and not line[places.get(name, _NOTHING)]:
                        places[name] = slice(start + match.start(name), start + match.end(name))

    return add
