"""A second look at one value of a document. Asked in another way, a model makes other mistakes."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from agent_cli.core.messages import Json
from agent_cli.core.turn import Turn
from agent_cli.jobs import forms, printed
from agent_cli.workspace.meanings import Meanings
from agent_cli.workspace.passages import Passage
from agent_cli.workspace.words import words

_SPLIT = 0.6  # with a vote under this for each of two values, neither is sure
_CLEARLY = 2  # the odds that a second value needs to replace the first
_MOST_LABELS = 4
# Not the NO that starts a Norwegian tax number.
_NUMBER_SIGN = re.compile(
    r"(?:[^\W\d]+ ){0,3}(?:(?i:n[or]?[.°º:]+) ?|[Nn][or] |# ?)(\S*\d\S*(?: \d+\b| [/-] \S+)*)"
)
_FOR_NUMBER = {"number", "no", "nr", "n", "nº"}
_ABSENT = "The document does not give it"

Settled = tuple[Any, Passage | None, Any]
"""The value, where it stands, and another that is about as likely."""


def described(key: str, spec: Json) -> str:
    return f"{key} ({spec['description']})" if spec.get("description") else key


@dataclass
class Field:
    turn: Turn
    meanings: Meanings
    given: str
    """The document, as the start of a prompt."""
    key: str
    spec: Json
    passages: Sequence[Passage]

    async def settle(self, said: Any, *, unsure: bool) -> Settled:
        value, found = self._read(copied := self._unlabelled(said))
        if not printed.is_copied(self.spec):
            return value, found, None
        if "number" in words(self.key) and (code := await self._by_its_label(str(copied))):
            return *self._read(code), None
        if "number" in words(self.key) and copied and not re.search(r"\d", str(copied)):
            found = None  # it is the label
        if not (unsure or (copied is not None and not found)):
            return value, found, None
        second = await self._again()
        other, there = self._read(second)
        first = _ABSENT if copied is None else str(copied) if found else ""
        if not there or (first and other == value):
            return value, found, None
        votes = await self._votes(second, first) if first else (1, 1)
        if math.prod(votes) > _CLEARLY * math.prod(1 - vote for vote in votes):
            value, found, other = other, there, value
        return value, found, other if min(votes) < _SPLIT and max(votes) > 1 - _SPLIT else None

    def _read(self, said: Any) -> tuple[Any, Passage | None]:
        return printed.read(said, self.spec, self.passages)

    def _question(self) -> str:
        return f"{self.given}What is the {described(self.key, self.spec)}?"

    async def _by_its_label(self, copied: str) -> str:
        """The code under the field's own label. A model may miss a foreign one, yet can translate it."""
        wanted, codes = {*words(self.key)} - _FOR_NUMBER, forms.codes(self.given)
        own = [label for label, code in codes if copied and code in copied and len(code) >= len(copied) - 3]
        if not wanted or any(wanted <= {*words(label)} for label in own):
            return copied if wanted else ""
        like = await self.meanings.like(self.key.replace("_", " "), [label.lower() for label, _ in codes], 60)
        others = sorted(
            (pair for pair in codes if pair[0] not in own), key=lambda p: -like.get(p[0].lower(), 0)
        )
        if own and wanted == await self._in_english(own[0]):
            return copied
        for label, code in others[:_MOST_LABELS]:
            if wanted == {*words(label)} - _FOR_NUMBER or wanted == await self._in_english(label):
                return code if self._read(code)[1] and not copied.startswith(code) else ""
        return ""

    async def _in_english(self, label: str) -> set[str]:
        opening = f'In English, "{label.partition(": ")[0]}" is "'
        said = await self.turn.line(f"{self.given}Translate a label.", opening, '"', 8)
        return {*words(said)} - _FOR_NUMBER

    async def _again(self) -> Any:
        form = ", in digits," if printed.is_number(self.spec) else ""
        opening = f'The {self.key.replace("_", " ")}{form} is "'
        return self._unlabelled(await self.turn.line(f"{self._question()} Copy it exactly.", opening, '"'))

    def _unlabelled(self, said: Any) -> Any:
        """For the field "order number", the value in "Order 1234" or in "Bestellung Nr. 1234 vom 3. Mai"."""
        if not isinstance(said, str):
            return said
        said, label = said.strip(" >|*:,"), "|".join(map(re.escape, words(self.key)))
        if "number" in words(self.key) and (signed := _NUMBER_SIGN.match(said)):
            return signed[1]
        return re.sub(rf"(?i)^(?:(?:{label})\b[.:]?\s+)+(?=\S*\d)", "", said)

    async def _votes(self, one: str, other: str) -> tuple[float, float]:
        """The odds of `one`, asked in both orders, since a model leans to one letter."""
        if _overlap(one, other):
            return 0, 0
        first, _ = await self.turn.choice(self._question(), [one, other], "The answer is option")
        _, second = await self.turn.choice(self._question(), [other, one], "The answer is option")
        return first, second


def _overlap(one: str, other: str) -> bool:
    one, other = (text.lower().rstrip(".") for text in (one, other))
    return one in other or other in one
