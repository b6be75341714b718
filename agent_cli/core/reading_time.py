"""How long the server will read before it answers, from what it has cached and its measured speed."""

import json
import os
from dataclasses import dataclass, field

from agent_cli.core.model import Request

_TELLING = 150  # characters: a shorter reading is mostly overhead


@dataclass
class ReadingTime:
    speeds: dict[str, float] = field(default_factory=dict)
    """Characters a second, by model."""
    _last: list[str] = field(default_factory=list)
    _model: str = ""
    _new: int = 0

    def expect(self, request: Request) -> float:
        """Seconds, or 0 if there is no measure yet."""
        parts = [request.system, json.dumps(request.tools), *(m.content for m in request.messages)]
        cached = 0
        for old, new in zip(self._last if self._model == request.model.name else (), parts, strict=False):
            cached += len(old) if old == new else len(os.path.commonprefix([old, new]))  # noqa: RUF071
            if old != new:
                break
        new_text = sum(map(len, parts)) - cached
        # A first request may find an earlier run's text in the cache, so its time tells nothing.
        known = self._model == request.model.name or request.model.name not in self.speeds
        self._last, self._model, self._new = parts, request.model.name, new_text if known else 0
        return new_text / self.speeds[self._model] if self._model in self.speeds else 0

    def learn(self, seconds: float) -> None:
        if self._new > _TELLING and seconds > 0:
            speed = self._new / seconds
            self.speeds[self._model] = 2 / (1 / speed + 1 / self.speeds.get(self._model, speed))
