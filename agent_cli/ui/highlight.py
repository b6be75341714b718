"""Colours code one line at a time, in the terminal's own palette so that it suits any background."""

from contextlib import suppress
from functools import cache
from typing import Any

from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, Keyword, Name, Number, String
from pygments.util import ClassNotFound
from rich.text import Text

_STYLES = (
    (Comment, "dim"),
    (String, "green"),
    (Keyword, "magenta"),
    (Number, "cyan"),
    (Name.Function, "bold"),
    (Name.Class, "bold"),
    (Name.Builtin, "cyan"),
    (Name.Tag, "cyan"),
)
_MAX_LINE = 1000


@cache
def _style(kind: Any) -> str:
    return next((style for family, style in _STYLES if kind in family), "")


class Highlighter:
    def __init__(self, language: str, style: str) -> None:
        self._style, self._lexer = style, None
        self._open = ""  # the line that began a string or comment which is still going on
        with suppress(ClassNotFound):
            self._lexer = get_lexer_by_name(language) if language else None

    def line(self, code: str) -> Text:
        text = Text(code, self._style)
        if self._lexer and len(code) < _MAX_LINE:
            kind: Any = None
            for start, kind, value in self._lexer.get_tokens_unprocessed(f"{self._open}{code}\n"):
                start -= len(self._open)
                if start + len(value) > 0 and (style := _style(kind)):
                    text.stylize(style, max(start, 0), start + len(value))
            self._open = (self._open or f"{code}\n") if kind in String or kind in Comment.Multiline else ""
        return text
