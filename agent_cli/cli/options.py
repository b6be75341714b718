"""What the command line said. Importing this must stay cheap: it comes before the first prompt."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any


@dataclass
class Options:
    settings: dict[str, Any] = field(default_factory=dict)
    config: Path | None = None
    resume: bool = False
    session: str | None = None
    no_save: bool = False
