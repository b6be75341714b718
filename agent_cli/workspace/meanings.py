"""Texts as vectors that lie close when the texts mean the same, in any language."""

from array import array
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from operator import mul

Vector = Sequence[float]
_LONGEST = 500  # characters: the time goes with the length, and the start of a text tells most


@dataclass
class Meanings:
    embed: Callable[[Sequence[str]], Awaitable[list[list[float]]]]
    """Gives nothing if the server has no encoder."""
    _known: dict[str, Vector] = field(default_factory=dict)

    async def of(self, texts: Sequence[str]) -> list[Vector]:
        """One for each text, or none at all."""
        texts = [text[:_LONGEST] for text in texts]
        if new := [text for text in dict.fromkeys(texts) if text not in self._known]:
            if len(vectors := await self.embed(new)) != len(new):
                return []
            self._known |= {text: array("f", vector) for text, vector in zip(new, vectors, strict=True)}
        return [self._known[text] for text in texts]

    async def afresh(self, texts: Sequence[str]) -> list[list[float]]:
        """For texts whose vectors are kept elsewhere."""
        return await self.embed([text[: 2 * _LONGEST] for text in texts]) if texts else []

    async def like(self, request: str, texts: Sequence[str], most_new: int) -> dict[str, float]:
        """How like the request each text is. Of those not met before, only the first are taken in."""
        new = [text for text in dict.fromkeys(texts) if text[:_LONGEST] not in self._known][:most_new]
        if not (vectors := await self.of([request, *new])):
            return {}
        known = {text: self._known.get(text[:_LONGEST]) for text in texts}
        return {text: likeness(vectors[0], vector) for text, vector in known.items() if vector}


def likeness(a: Vector, b: Vector) -> float:
    return float(sum(map(mul, a, b)))
