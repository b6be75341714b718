"""What came of an undo or a redo."""

from dataclasses import dataclass
from typing import Literal

from agent_cli.core.events import Change
from agent_cli.core.text import some


@dataclass(frozen=True)
class Undone:
    verb: Literal["undo", "redo"]
    status: Literal["done", "declined", "nothing"]
    changes: tuple[Change, ...] = ()
    """What it did to the files."""
    left: tuple[tuple[str, str], ...] = ()
    """What it left as it is, each with the reason."""
    notes: tuple[str, ...] = ()

    @property
    def lines(self) -> list[str]:
        """The outcome, then what the user should know about it."""
        if self.status == "nothing":
            return [f"There is nothing to {self.verb}."]
        done = f"{self.verb.capitalize()}ne"
        names = [change.path for change in self.changes]
        reasons = dict.fromkeys(why for _, why in self.left)
        return [
            f"{done}: {some(names, 10)}" if names else f"Nothing was {done.lower()}.",
            *(f"Left as it is: {some([p for p, w in self.left if w == why], 20)}: {why}." for why in reasons),
            *self.notes,
        ]

    @property
    def text(self) -> str:
        return "\n".join(self.lines)
