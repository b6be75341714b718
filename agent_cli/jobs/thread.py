"""Whether a message leans on the exchanges before it. A small model cannot spell such a message out."""

from dataclasses import dataclass

from agent_cli.core.recap import Exchange
from agent_cli.core.turn import Turn
from agent_cli.jobs import learned
from agent_cli.workspace.meanings import Meanings
from agent_cli.workspace.words import words

# A follow-up that is taken for a new request loses its conditions, which is the worse mistake.
_FRESH, _LEANING, _KEEPING = 0.65, 0.25, 0.6
_SHORT = 8  # words
_LONGEST = 3  # exchanges


@dataclass(frozen=True)
class Thread:
    before: tuple[Exchange, ...] = ()
    """Those that the message leans on, oldest first."""
    fresh: bool = False
    """Whether it surely stands by itself. Without the encoder that is never known."""
    leans: bool = False
    """Whether it surely does not."""
    keeps: bool = False
    """Whether it only asks to save the last result."""

    @property
    def asked(self) -> str:
        return " ".join(exchange.request for exchange in self.before)


async def thread_of(turn: Turn, meanings: Meanings) -> Thread:
    if not (earlier := [exchange for exchange in turn.earlier if exchange.request]) or not turn.recalls:
        return Thread()
    if not (odds := await learned.odds(meanings, "threads", turn.request)):
        return Thread((earlier[-1],) if len(words(turn.request)) <= _SHORT else ())
    if odds["fresh"] > _FRESH:
        return Thread(fresh=True)
    before: list[Exchange] = []
    for exchange in reversed(earlier[-_LONGEST:]):
        before.insert(0, exchange)
        if (await learned.odds(meanings, "threads", exchange.request)).get("fresh", 1) > _FRESH:
            break
    return Thread(tuple(before), leans=odds["fresh"] < _LEANING, keeps=odds["keeping"] > _KEEPING)
