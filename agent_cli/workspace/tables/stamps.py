"""The timestamps that programs put in their logs."""

import datetime
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from agent_cli.workspace.tables import values

_MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)"
_WEEKDAY = "(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? )?"
_CLOCK = r"(?P<clock>\d\d?[:.]\d\d?[:.]\d\d?(?:[.,:]\d{1,9})?(?: ?[AP]M)?)"
_ZONE = r"(?:Z| ?[-+]\d\d:?\d\d\b| (?:UTC|GMT|CES?T|[ECMP][SD]T)\b)?"
_YEAR = r"(?P<year>)"
# The more a form says, the earlier it comes.
_FORMS = [
    rf"(?P<day>\d{{4}}[-/.]\d\d?[-/.]\d\d?)(?:[T_-]|,? +){_CLOCK}{_ZONE}{_YEAR}",
    rf"{_WEEKDAY}(?P<day>\d\d?[-/ ]{_MONTH}[-/ ]\d{{4}})[: ]{_CLOCK}{_ZONE}{_YEAR}",
    rf"{_WEEKDAY}(?P<day>{_MONTH} +\d\d?,? \d{{4}}),? {_CLOCK}{_ZONE}{_YEAR}",
    rf"{_WEEKDAY}(?P<day>{_MONTH} +\d\d?) {_CLOCK}{_ZONE}(?P<year>(?: (?:19|20)\d\d\b)?)",
    rf"(?P<day>\d\d?[-/.]\d\d?[-/.](?:\d{{4}}|\d\d)),? +{_CLOCK}{_ZONE}{_YEAR}",
    rf"(?P<day>\d{{8}})[-T_ ]{_CLOCK}{_ZONE}{_YEAR}",
    rf"(?P<day>\d{{8}}|\d{{6}})[-T_ ](?P<clock>[0-2]\d[0-5]\d[0-5]\d)\b{_YEAR}",
    rf"(?P<day>\d\d[-/.]?\d\d) +{_CLOCK}{_YEAR}",
    rf"(?P<day>\d{{4}}-\d\d-\d\d)[T ](?P<clock>\d\d:\d\d){_YEAR}",
    rf"(?P<day>)(?P<clock>\d\d:\d\d:\d\d(?:[.,]\d+)?){_YEAR}",
    rf"(?P<day>1\d{{9}})(?P<clock>\d{{3}}|\.\d+|)\b{_YEAR}",
    rf"(?P<day>\d{{4}}-\d\d-\d\d)(?P<clock>){_YEAR}",
]
_PATTERNS = [re.compile(rf"(?<![\d.:]){form}") for form in _FORMS]
_REACH = 120
_USUAL_CLOCK = re.compile(r"[0-2]\d:[0-5]\d:[0-5]\d(?:\.\d+)?").fullmatch


def pattern_of(lines: Sequence[str]) -> re.Pattern[str] | None:
    """The form that starts the entries. One entry in many lines is enough if the first line has it."""
    hits = [sum(bool(pattern.search(line, 0, _REACH)) for line in lines) for pattern in _PATTERNS]
    for pattern, found in zip(_PATTERNS, hits, strict=True):
        leads = any(pattern.search(line, 0, 45) for line in lines[:5])
        if found and found >= 0.8 * max(hits) and (2 * found >= len(lines) or leads):
            return pattern
    return None


class Stamps:
    """Turns the parts of a timestamp into ISO form."""

    def __init__(self, days: Sequence[str], modified: datetime.date) -> None:
        self.doubt = ""
        self._modified = modified
        self._order = self._likeliest({day for day in days if re.fullmatch(r"\d\d?\D\d\d?\D\d+", day)})
        self._day = lru_cache(10_000)(self._read_day)

    def iso(self, day: str, clock: str, year: str) -> str:
        if len(day) == 10 and day.isdigit():
            return str(datetime.datetime.fromtimestamp(int(day), datetime.UTC))[:19]
        clock = clock.replace(",", ".")
        return f"{self._day(day, year)} {clock if _USUAL_CLOCK(clock) else _clock(clock)}"

    def _likeliest(self, days: set[str]) -> str:
        """Of the orders that fit every day, the one that keeps the days closest together."""
        spans = {}
        short = all(len(day) == 8 for day in days)
        for order in ("ymd", "dmy", "mdy") if short else ("dmy", "mdy"):
            if days and len(dates := [date for day in days if (date := _date(day, order))]) == len(days):
                spans[order] = (
                    max(dates) > self._modified,
                    max(dates) - min(dates),
                    self._modified - max(dates),
                )
        order = min(spans, key=lambda order: spans[order], default="dmy")
        if len({_date(min(days), other) for other in spans}) > 1:
            self.doubt = (
                f"time: '{min(days)}' was read as {_date(min(days), order)}, but its order is not certain"
            )
        return order

    def _read_day(self, day: str, year: str) -> str:
        if not day:
            self.doubt = "the lines have no date, so time has the day on which the file last changed"
            return str(self._modified)
        if day.isdigit() and len(day) > 4:
            return str(_date(f"{day[:-4]}-{day[-4:-2]}-{day[-2:]}", "ymd") or "")
        if re.fullmatch(r"\d\d?\D\d\d?\D\d+", day):
            return str(_date(day, self._order) or _date(day, "dmy") or _date(day, "mdy") or "")
        if date := values.day(day + year, True):
            return str(date)
        self.doubt = "the lines have no year, so time has the last one that fits the file's own date"
        day = day if day[0].isalpha() else f"{day[:2]}/{day[-2:]}"
        for guess in range(self._modified.year, self._modified.year - 9, -1):
            date = values.day(f"{day}/{guess}", False)
            if date and date <= self._modified + datetime.timedelta(1):
                return str(date)
        return ""


def _date(text: str, order: str) -> datetime.date | None:
    parts = dict(zip(order, map(int, re.findall(r"\d+", text)), strict=True))
    with suppress(ValueError):
        return datetime.date(parts["y"] + (2000 if parts["y"] < 100 else 0), parts["m"], parts["d"])
    return None


def _clock(text: str) -> str:
    parts = re.findall(r"\d+", text)
    if len(parts) == 1:
        parts = re.findall(r"\d\d", text)
    hour, minute, second, fraction = [*parts, "0", "0", "0", "0"][:4]
    if text.endswith("M"):
        hour = str(int(hour) % 12 + (12 if text.endswith("PM") else 0))
    return f"{hour:0>2}:{minute:0>2}:{second:0>2}.{fraction:0>3}"
