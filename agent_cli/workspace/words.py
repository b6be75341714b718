"""A text's words, in any script, and how much each tells."""

import re

_MOST_WORDS = 64
_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])")
_UNSPACED = re.compile(r"[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+")


def spaced(text: str) -> str:
    """With the words of identifiers apart, and scripts that have no spaces as pairs of characters."""

    def pairs(run: re.Match[str]) -> str:
        return " " + " ".join(run[0][i : i + 2] for i in range(max(len(run[0]) - 1, 1))) + " "

    return _CAMEL.sub(" ", text if text.isascii() else _UNSPACED.sub(pairs, text))


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", spaced(text).lower())


def stem(word: str) -> str:
    """Enough of it to match its other forms, in any language that inflects at the end."""
    return word[:5]


def weights(text: str) -> dict[str, float]:
    """How much each word tells. A small folder cannot show that "the" is common, but its length does."""
    found: dict[str, float] = {}
    for word in re.findall(r"[^\W_]+", spaced(text))[:_MOST_WORDS]:
        marked = not word.isascii() or not word.isalpha() or (len(word) > 1 and word.isupper())
        weight = 1 if marked else min(max(len(word) - 2, 0.5) / 4, 1)
        found[word.lower()] = weight * (1.5 if found and len(word) > 2 and word.istitle() else 1)
    return found
