"""Bytes to text and back."""

import codecs
import re
from contextlib import suppress
from dataclasses import dataclass

_BOMS = {
    "\ufeff".encode(name): name for name in ("utf-8", "utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
}
_WESTERN = "cp1252"
_ALPHABETS = re.compile("[a-z][\u0370-\u06ff]")  # from Greek to Arabic, after a Latin letter


@dataclass(frozen=True)
class Decoded:
    text: str
    encoding: str = "utf-8"
    bom: bytes = b""

    def encode(self, text: str) -> bytes:
        return self.bom + text.encode(self.encoding, "surrogateescape")


def decode(data: bytes, likely: str = "", *, exact: bool = False) -> Decoded:
    """A stray byte becomes U+FFFD, or if `exact` a surrogate that encodes back to it."""
    bom = next((bom for bom in _BOMS if data.startswith(bom)), b"")
    encoding = _BOMS[bom] if bom else _encoding(data, likely)
    errors = "surrogateescape" if exact and not encoding.startswith(("utf-16", "utf-32")) else "replace"
    return Decoded(data[len(bom) :].decode(encoding, errors), encoding, bom)


def _encoding(data: bytes, likely: str) -> str:
    if data[:200].count(0) < 3 and not (likely and data.isascii()):
        text = data.decode(errors="ignore")
        # Other encodings hardly ever give valid UTF-8, so the rest are strays.
        whole, strays = len(text.encode()) - len(text), len(data) - len(text.encode())
        if whole >= strays or (whole and strays < 4):
            return "utf-8"
    with suppress(LookupError, ValueError):
        if data.decode(likely) or not data:
            return _WESTERN if codecs.lookup(likely).name == "iso8859-1" else likely
    import chardet  # it takes longer to import than most turns take to start

    telling = (
        data
        if b"\0" in data[:200]
        else b"\n".join(re.findall(rb"[^\n]{0,40}[\x80-\xff][^\n]*", data[:1_000_000]))
    )
    found = chardet.detect_all(
        telling[:20_000], True, encoding_era=chardet.EncodingEra.MODERN_WEB, prefer_superset=True
    )
    odds = {
        codecs.lookup(guess["encoding"] or "utf-8").name: guess["confidence"] for guess in reversed(found)
    }
    if not re.search(rb"[\x80-\xff]{3}", telling):  # no word is written in another alphabet
        odds = {name: x for name, x in odds.items() if not _ALPHABETS.search(telling.decode(name, "ignore"))}
    # A few accented letters fit many encodings, and then this one is by far the likeliest.
    odds |= {_WESTERN: max(2 * odds.get(_WESTERN, 0), 0.02)}
    return max(odds, key=odds.__getitem__).replace("ascii", "utf-8")


def is_binary(text: str) -> bool:
    """A crash can leave a run of NUL bytes in a log."""
    holes = len(re.findall("\0+", head := text[:4096]))
    return holes > 2 or bool(holes and re.search("[\x01-\x06\x0e-\x1a\ufffd]", head))
