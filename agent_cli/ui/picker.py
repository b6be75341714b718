"""A list to choose from by typing and by the arrow keys."""

from collections.abc import Callable
from dataclasses import dataclass

from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent

from agent_cli.core.text import one_line, plain

_SHOWN = 10


@dataclass
class Picker:
    title: str
    labels: dict[str, str]
    width: int
    search: Callable[[str], set[str]] = lambda _: set()
    """The further choices that fit a text, though their labels do not."""

    def __post_init__(self) -> None:
        self.fitting, self._at = [*self.labels], 0

    def typed(self, text: str) -> None:
        words, others = text.casefold().split(), self.search(text)
        fitting = [key for key, label in self.labels.items() if all(w in label.casefold() for w in words)]
        self.fitting, self._at = [*dict.fromkeys([*fitting, *(k for k in self.labels if k in others)])], 0

    @property
    def chosen(self) -> str:
        return self.fitting[self._at] if self.fitting else ""

    def message(self) -> list[tuple[str, str]]:
        first = max(self._at - _SHOWN + 1, 0)
        rows = [("bold", self.title), ("dim", "  ↑↓ Enter Esc\n")]
        for key in self.fitting[first : first + _SHOWN]:
            style, mark = ("bold ansicyan", "›") if key == self.chosen else ("", " ")
            rows.append((style, f"{mark} {one_line(plain(self.labels[key]), self.width - 3)}\n"))
        if (more := len(self.fitting) - first - _SHOWN) > 0 or not self.fitting:
            rows.append(("dim", f"  {more} more\n" if self.fitting else "  Nothing fits.\n"))
        return [*rows, ("bold", "Search: ")]

    def bindings(self) -> KeyBindings:
        keys = KeyBindings()

        @keys.add("up")
        @keys.add("down")
        def _(event: KeyPressEvent) -> None:
            step = 1 if event.key_sequence[0].key == "down" else -1
            self._at = (self._at + step) % max(len(self.fitting), 1)

        return keys
