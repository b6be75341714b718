"""Finds the numbers and quotes of an answer that its evidence does not hold."""

import re
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from unicode_rbnf import RbnfEngine

_LANGUAGES = ("en", "de", "fr", "es", "nl", "it", "pt", "pl", "ru")
_NUMBER = re.compile(r"\d+(?:[.,'’\u202f]\d+)*")
_GROUPED = re.compile(r"(?<![\w,.-])[1-9]\d{0,2}(?:(?:,\d{3})+\.|(?:\.\d{3})+,)\d+\b(?!,\S)")
_LIST_MARK = re.compile(r"(?m)^[\s*#]*\d+[.)] ")
_QUOTE = re.compile(r"[\"“„«]([^\"“”„«»\n]*)[\"”“»]")


def unsupported(answer: str, evidence: str) -> list[str]:
    known = set()
    grouped = {*_GROUPED.findall(evidence)}
    for number in _NUMBER.findall(evidence):
        if number not in grouped:  # so its commas may part the cells of a table
            known |= {*map(_value, number.split(",") if number.count(",") > 1 or "." in number else ())}
        known |= {_value(number), *map(_value, re.findall(r"\d+", number) if number.count(".") != 1 else ())}
    numbers = [
        number for number in _NUMBER.findall(_LIST_MARK.sub("", answer)) if _value(number) not in known
    ]
    numbers = [number for number in numbers if not _is_spelled(number, evidence)]
    said = _letters(evidence)
    quotes = [quote for quote in _QUOTE.findall(answer) if len(quote.split()) > 2]
    return list(dict.fromkeys([*numbers, *(f'"{quote}"' for quote in quotes if _letters(quote) not in said)]))


def _is_spelled(number: str, evidence: str) -> bool:
    """Contracts write "nine days" and "onze ans"."""
    if not number.isdigit() or len(number) > 4:
        return False
    text = " ".join(["", *re.findall(r"\w+", evidence.casefold()), ""])
    return any(f" {words} " in text for words in _spellings(int(number)))


@cache
def _spellings(number: int) -> set[str]:
    spelled = (
        form for engine in _engines() for form in engine.format_number(number).text_by_ruleset.values()
    )
    return {" ".join(re.findall(r"\w+", form.casefold())) for form in spelled}


@cache
def _engines() -> "list[RbnfEngine]":
    from unicode_rbnf import RbnfEngine

    return [RbnfEngine.for_language(language) for language in _LANGUAGES]


def _value(number: str) -> str:
    """The same for 1,200.50, 1.200,5 and 1200.5."""
    whole, fraction = number, ""
    if decimal := re.fullmatch(r"(.*)[.,](\d{1,2}|\d{4,})", number):
        whole, fraction = decimal.groups()
    return f"{re.sub(r'[^0-9]', '', whole).lstrip('0')}.{fraction.rstrip('0')}"


def _letters(text: str) -> str:
    return re.sub(r"\W+", "", text.casefold())
