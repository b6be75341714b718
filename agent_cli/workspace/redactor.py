"""Masks a conversation that leaves the program: in an export, a log or a pipe."""

import re

from agent_cli.core.messages import Json
from agent_cli.workspace import secrets

_FILE_TEXT = ("content", "old_text", "new_text")


def names_secret(arguments: Json) -> bool:
    """Whether a call is about a file that is a secret by name, as `cat .env` is."""
    words = re.findall(r"[^\s'\"<>|;&()=]+", str(arguments.get("command", "")))
    paths = [str(arguments.get("path", "")), *(word for word in words if "." in word or "/" in word)]
    return any(map(secrets.is_secret, paths))


class Redactor:
    """Remembers what it hid, since a secret that an answer repeats no longer looks like one."""

    def __init__(self) -> None:
        self._known: set[str] = set()

    def text(self, text: str, *, whole: bool = False) -> str:
        """`whole` is for the text of a file that is a secret by name."""
        values = secrets.found(text) | (secrets.values(text) if whole else set())
        # Hiding every `true` or `localhost` from then on would leave little to read.
        self._known |= {value for value in values if len(value) > 5 and not value.isalpha()}
        return secrets.mask(secrets.mask_values(text) if whole else text, self._known)

    def data(self, arguments: Json) -> Json:
        secret = names_secret(arguments)
        return {
            key: self._value(key, value, secret and key in _FILE_TEXT) for key, value in arguments.items()
        }

    def _value(self, key: str, value: object, whole: bool) -> object:
        if isinstance(value, dict):
            return self.data(value)
        if isinstance(value, list):
            return [self._value(key, item, whole) for item in value]
        if not isinstance(value, str):
            return value
        # As in {"password": "…"}, where only the key gives it away.
        if "\n" not in value and value in secrets.found(f'{key}="{value}"'):
            return secrets.mask(value, [value])
        return self.text(value, whole=whole)
