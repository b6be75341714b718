"""Model-written: fills the working directory with three days of a ticket shop's application log."""

import random
from datetime import datetime, timedelta
from pathlib import Path

SERVICES = ["search", "checkout", "auth", "mailer", "inventory"]
MESSAGES = {
    "DEBUG": ["cache lookup", "pool checked"],
    "INFO": ["request served", "job finished"],
    "WARN": ["retry scheduled", "queue filling up"],
    "ERROR": ["upstream refused", "database locked"],
}

rng = random.Random(6651)
start = datetime(2025, 9, 8)
lines = []
for index, second in enumerate(sorted(rng.sample(range(3 * 86400), 5040))):
    level = rng.choices(list(MESSAGES), [14, 72, 9, 5])[0]
    weights = {"ERROR": [2, 3, 2, 2, 7], "WARN": [2, 2, 2, 6, 3]}.get(level, [7, 4, 4, 2, 2])
    service = rng.choices(SERVICES, weights)[0]
    region = rng.choices(["north", "south", "west"], [5, 3, 2])[0]
    duration = rng.randrange(4, 900) if rng.random() < 0.985 else rng.randrange(2000, 9900)
    lines.append(
        f"{start + timedelta(seconds=second):%Y-%m-%d %H:%M:%S} {level} {rng.choice(MESSAGES[level])} "
        f"service={service} region={region} duration_ms={duration} request_id=r{20000 + index * 7}\n"
    )
Path("app.log").write_text("".join(lines), encoding="utf-8")
