"""What a file's name says about the table in it."""

import os
import re
from pathlib import Path
from typing import Literal

Format = Literal["delimited", "sheet", "json", "log"]
_FORMATS: dict[Format, re.Pattern[str]] = {
    "delimited": re.compile(r"\.(?:csv|tsv|tab|psv)(?:\.gz)?$"),
    "sheet": re.compile(r"\.(?:xls[xmb]?|ods)$"),
    "json": re.compile(r"\.(?:jsonl?|ndjson)(?:\.gz)?$"),
    "log": re.compile(r"(?:\.log(?:\.txt)?|_log|^syslog|^messages)(?:[.-][\d-]+)?(?:\.gz)?$"),
}


def format_of(path: Path | str) -> Format | None:
    name = os.path.basename(path).lower()
    return next((kind for kind, ending in _FORMATS.items() if ending.search(name)), None)


def is_table(path: Path | str) -> bool:
    return format_of(path) is not None
