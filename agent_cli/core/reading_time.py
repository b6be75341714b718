"""How long the server will read before it answers, from what it has cached and its measured speed."""

import json
import os
import time
from dataclasses import dataclass, field

from agent_cli.core.model import Request

_TELLING = 150  # characters: a shorter reading is mostly overhead


@dataclass
class ReadingTime:
    speeds: dict[str, float] = field(default_factory=dict)
    """Characters a second, by model."""
    _last: list[str] = field(default_factory=list)
    _model: str = ""
    _busy_until: float = 0
    """The server goes on reading a prompt that was cancelled, or sent ahead."""

    def expect(self, request: Request) -> tuple[float, int]:
        """Seconds, or 0 if there is no measure yet, and the characters for `learn`."""
        name, parts = request.model.name, _parts(request)
        unread = sum(map(len, parts)) - self._known(name, parts)
        # A first request may find an earlier run's text in the cache, so its time tells little.
        telling = self._model == name or name not in self.speeds
        self._last, self._model, now = parts, name, time.monotonic()
        self._busy_until = max(self._busy_until, now) + (
            unread / self.speeds[name] if name in self.speeds else 0
        )
        return self._busy_until - now, unread if telling else 0

    def cached(self, request: Request) -> int:
        """How many characters of its last message the server has read."""
        parts = _parts(request)
        return max(self._known(request.model.name, parts) - sum(map(len, parts[:-1])), 0)

    def _known(self, model: str, parts: list[str]) -> int:
        known = 0
        for old, new in zip(self._last if self._model == model else (), parts, strict=False):
            if old != new:
                return known + len(os.path.commonprefix([old, new]))  # noqa: RUF071
            known += len(old)
        return known

    def learn(self, request: Request, characters: int, seconds: float) -> None:
        name, self._busy_until = request.model.name, 0
        if characters > _TELLING and seconds > 0:
            speed = characters / seconds
            self.speeds[name] = 2 / (1 / speed + 1 / self.speeds.get(name, speed))


def _parts(request: Request) -> list[str]:
    return [request.system, json.dumps(request.tools), *(message.content for message in request.messages)]
