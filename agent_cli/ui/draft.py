"""What is typed while no prompt is open: messages that wait their turn, and the start of the next."""

from collections.abc import Callable
from dataclasses import dataclass, field

from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

_LONG_PASTE = 2000
_ENTERS = (Keys.ControlM, Keys.ControlJ)


def in_whole_pastes(read: Callable[[], str]) -> Callable[[], str]:
    """prompt_toolkit searches all of a paste again for each kilobyte of it, so it gets each in one piece."""
    held: list[str] = []
    recent = ""

    def gather() -> str:
        nonlocal recent, held
        held.append(data := read())
        recent = recent[-5:] + data
        start, end = recent.rfind("\x1b[200~"), recent.rfind("\x1b[201~")
        if start > end or (len(held) > 1 and end < 0):
            return ""
        whole, held = "".join(held), []
        return whole

    return gather


@dataclass
class Draft:
    text: str = ""
    queued: list[str] = field(default_factory=list)
    _pastes: dict[str, str] = field(default_factory=dict)

    def __str__(self) -> str:
        return "".join([*(f"{text} (queued) " for text in self.queued), self.text]).replace("\n", " ↵ ")

    def take(self, presses: list[KeyPress]) -> None:
        # As at the prompt, Enter sends unless it is part of a paste, or follows Alt or a backslash.
        sends = not any(press.key in (Keys.Escape, *_ENTERS) for press in presses[:-1])
        for press in presses:
            if press.key == Keys.BracketedPaste:
                self.text += self.pasted(press.data)
            elif press.key == Keys.ControlU:
                self.text = ""
            elif press.key == Keys.Backspace:
                self.text = self.text[:-1] if self.text or not self.queued else self.queued.pop()
            elif press.key in _ENTERS and self.text:
                if sends and press is presses[-1] and not self.text.endswith("\\"):
                    self.queued, self.text = [*self.queued, self.text], ""
                else:
                    self.text = self.text.removesuffix("\\") + "\n"
            elif press.key == Keys.Tab or not isinstance(press.key, Keys):
                self.text += press.data

    def unqueue(self) -> None:
        self.text, self.queued = "\n".join([*self.queued, self.text]), []

    def pasted(self, text: str, *, fold: bool = True) -> str:
        """A long paste gets a stand-in, which `unfolded` replaces."""
        text = text.replace("\r\n", "\n").replace("\r", "\n")
        if not fold or len(text) < _LONG_PASTE:
            return text
        placeholder = f"[paste {len(self._pastes) + 1}: {len(text):,} characters]"
        self._pastes[placeholder] = text
        return placeholder

    def unfolded(self, text: str) -> str:
        for placeholder, pasted in self._pastes.items():
            text = text.replace(placeholder, pasted)
        return text
