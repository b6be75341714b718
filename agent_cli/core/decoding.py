"""Bytes to text and back."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Decoded:
    text: str
    encoding: str = "utf-8"
    bom: bytes = b""

    def encode(self, text: str) -> bytes:
        return self.bom + text.encode(self.encoding)


def decode(data: bytes) -> Decoded:
    if data.isascii():  # the library takes longer to import than most turns take to start
        return Decoded(data.decode())
    from bs4.dammit import UnicodeDammit

    result = UnicodeDammit(data, user_encodings=["utf-8", "cp1252", "latin-1"])
    bom = data[: len(data) - len(result.markup)]
    return Decoded(result.unicode_markup or "", result.original_encoding or "utf-8", bom)
