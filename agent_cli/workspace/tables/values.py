"""Numbers and dates as people type them."""

import datetime
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal

_CODES = """
AED ARS AUD BDT BGN BRL BTC CAD CHF CLP CNY COP CZK DKK EGP EUR GBP GHS HKD HUF IDR ILS INR ISK JPY KES KRW
KWD LKR MAD MXN MYR NGN NOK NZD PEN PHP PKR PLN QAR RMB RON RSD RUB SAR SEK SGD THB TRY TWD UAH USD VND ZAR
"""
_CURRENCIES = frozenset(_CODES.split())
_SIGNS = {"€": "EUR", "£": "GBP", "₹": "INR", "₩": "KRW", "₽": "RUB", "₺": "TRY", "US$": "USD", "R$": "BRL"}
_SIGNS |= {"zł": "PLN", "Kč": "CZK", "円": "JPY", "元": "CNY", "kr": "kr", "Rs": "Rs", "Fr": "CHF"}
_SIGNS |= {"euro": "EUR", "Euro": "EUR"}
_NUMBER = re.compile(
    r"(?P<sign>[-+]?) ?(?P<before>[^\d\s.,()+-]{1,3}\.??)? ?(?P<open>\()?(?P<inner>[-+]?) ?"
    r"(?P<digits>[0-9]+(?:[.,' ][0-9]+)*|\.[0-9]+)(?P<power>[eE][-+]?[0-9]{1,3})?(?:[.,]-|\.)?(?(open)\))"
    r"(?P<minus>-)? ?(?P<after>[^\d\s.,()+:@_-]{1,12})?\.?"
)
_GROUPED = re.compile(r"[1-9]\d{0,2}([.,' ])(?:\d{3}\1)*\d{3}|[1-9]\d?(?:,\d\d)+,\d{3}")
_LOOKALIKES = str.maketrans("−–’\xa0\u202f\u2009０１２３４５６７８９．，－", "--'   0123456789.,-")
# How month names start in English, German, Dutch, French, Spanish, Italian and Portuguese.
_MONTHS = (
    "jan ene gen|feb fev|mar maa mrt mrz|apr avr abr|may mai mei mag|jun juin giu|jul juil lug|aug aou ago"
    "|sep set|oct okt ott out|nov|dec dez dic"
)
_MONTH = {start: n for n, starts in enumerate(_MONTHS.split("|"), 1) for start in starts.split()}
_NAME = r"(?P<name>[^\W\d]{3,10})\.?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|er|\.)?"
_DATES = [
    re.compile(rf"(?:[^\W\d]{{2,10}}\.?,? )??{form}", re.IGNORECASE)  # after a weekday
    for form in (
        r"(?P<year>\d{4})[-/.年] ?(?P<month>\d\d?)[-/.月] ?(?P<day>\d\d?)[日.]?",
        r"(?P<a>\d\d?)(?P<mark>[-/.]) ?(?P<b>\d\d?)(?P=mark) ?(?P<year>\d{4})",
        r"(?P<a>\d\d?)(?P<mark>/)(?P<b>\d\d?)/(?P<year>\d\d)",
        r"(?P<a>\d\d)(?P<mark>[-.])(?P<b>\d\d)(?P=mark)(?P<year>\d\d)",  # 1.2.10 is a version
        rf"{_DAY}[-/ ]?(?:de |of )?{_NAME},?[-/ ]?(?:de )?(?P<year>\d{{4}}|\d\d)",
        rf"{_NAME}[-/ ]{_DAY},?[-/ ](?P<year>\d{{4}})",
        rf"(?P<year>\d{{4}})[-/ ]{_NAME}[-/ ]{_DAY}",
    )
]
CLOCK = r"(?:T|,? +)(\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?) ?([AaPp][Mm])? ?(Z|UTC|GMT|[-+]\d\d:?(?:\d\d)?)?$"
"""The time of day after a date. Both Python and DuckDB read this pattern."""


@dataclass(frozen=True)
class Number:
    value: Decimal
    unit: str = ""
    mark: str = ""
    """The decimal mark that the spelling proves."""
    doubtful: bool = False
    """True for 1.234 and 1,234."""
    scientific: bool = False


def currency(text: str) -> str:
    """Its code where the sign belongs to one currency, and nothing if it is no currency."""
    text = text.rstrip(".")
    if text in _CURRENCIES or text in _SIGNS:
        return _SIGNS.get(text, text)
    return text if 0 < len(text) <= 3 and unicodedata.category(text[-1]) == "Sc" else ""


def number(text: str, decimal: str = ".") -> Number | None:
    """`decimal` is the mark to assume where the spelling allows both."""
    text = text.translate(_LOOKALIKES).strip()
    bracketed = text.startswith("(") and text.endswith(")")
    match = len(text) < 60 and _NUMBER.fullmatch(text[1:-1].strip() if bracketed else text)
    if not match or (match["before"] and not currency(match["before"])):
        return None
    digits = match["digits"]
    marks = re.findall(r"\D", digits)
    last = marks[-1] if marks else ""
    grouped = bool(_GROUPED.fullmatch(digits))
    doubtful = grouped and marks in (["."], [","])
    if not marks or (grouped and not (doubtful and last == decimal)):
        whole, fraction, mark = digits, "", {".": ",", ",": "."}.get(last, "")
    else:
        whole, mark, fraction = digits.rpartition(last)
        if mark not in ".," or mark in whole or (len(marks) > 1 and not _GROUPED.fullmatch(whole)):
            return None
    negative = bracketed or match["open"] or match["minus"] or "-" in match["sign"] + match["inner"]
    whole = re.sub(r"\D", "", whole)
    value = Decimal(f"{'-' if negative else ''}{whole or 0}.{fraction}{match['power'] or ''}")
    after = match["after"] or ""
    unit = currency(after) or currency(match["before"] or "") or after
    return Number(value, unit, "" if doubtful else mark, doubtful, bool(match["power"]))


def month(name: str) -> int:
    """0 if it is none."""
    start = unicodedata.normalize("NFKD", name.lower()).encode("ascii", "ignore").decode()
    return _MONTH.get(start[:4]) or _MONTH.get(start[:3], 0)


def day(text: str, day_first: bool) -> datetime.date | None:
    text = " ".join(text[:60].split())
    for form in _DATES:
        if match := form.fullmatch(text):
            parts = match.groupdict()
            if "a" in parts:
                parts["day"], parts["month"] = (parts["a"], parts["b"])[:: 1 if day_first else -1]
            year = int(parts["year"])
            if len(parts["year"]) == 2:
                year += 2000 if year < 69 else 1900
            with suppress(ValueError):
                return datetime.date(year, int(parts.get("month") or month(parts["name"])), int(parts["day"]))
    return None


def days_in(text: str) -> set[datetime.date]:
    """Each date that some words of it can mean."""
    written = (match[0] for form in _DATES for match in form.finditer(" ".join(text.split())))
    return {found for date in written for first in (True, False) if (found := day(date, first))}


def kind(text: str) -> str:
    """What one cell looks like on its own. Empty for an empty cell."""
    text = text.strip()
    if not text.strip("-–—"):
        return ""
    date = re.sub(CLOCK, "", text[:80])
    if day(date, True) or day(date, False):
        return "date"
    return "number" if number(text) else "text"
