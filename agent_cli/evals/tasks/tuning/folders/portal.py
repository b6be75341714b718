"""What the admin of a customer portal keeps: logs, settings and database dumps."""

import json
import os
import random
import time
from pathlib import Path

rng = random.Random(2963)


def put(name: str, lines: list[str], days: int = 0) -> None:
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join(lines) + "\n")
    os.utime(path, (time.time() - days * 86400,) * 2)


def clock(count: int) -> list[str]:
    return [f"{s // 3600:02}:{s // 60 % 60:02}:{s % 60:02}" for s in sorted(rng.sample(range(86400), count))]


addresses = [f"192.0.2.{n}" for n in range(10, 40)]
pages = ["/", "/login", "/account", "/api/tickets", "/api/export", "/help"]
lines = []
for at in clock(2400):
    page = rng.choice(pages)
    status = rng.choices([200, 302, 404, 500], [85, 8, 4, 18 if page == "/api/export" else 2])[0]
    lines.append(
        f"{rng.choice(addresses)} - - [17/Nov/2026:{at} +0000] "
        f'"GET {page} HTTP/1.1" {status} {rng.randint(600, 9000)}'
    )
put("logs/access.log", lines)
lines = []
for at in clock(900):
    user = rng.choices(["mvance", "tokoro", "lbright", "gsandoval", "hpetrie"], [2, 2, 2, 3, 2])[0]
    result = "failed" if rng.random() < 0.15 else "ok"
    lines.append(f"2026-11-17 {at} login {result} user={user} from={rng.choice(addresses)}")
put("logs/auth.log", lines)
for day in range(4, 18):
    lines = [f"2026-11-{day:02} 02:{n // 6:02}:{n % 6}0 INFO copied chunk {n}" for n in range(240)]
    if day == 12:
        lines[151:] = [
            "2026-11-12 02:25:10 ERROR upload to vault-b refused: TLS certificate has expired",
            "2026-11-12 02:25:11 INFO backup aborted",
        ]
    else:
        lines.append(f"2026-11-{day:02} 02:40:00 INFO backup finished")
    put(f"logs/backup/backup-2026-11-{day:02}.log", lines)
for name, days in {
    "accounts": 3,
    "tickets": 5,
    "audit": 140,
    "billing": 12,
    "surveys": 260,
    "sessions": 1,
}.items():
    put(f"dumps/{name}.sql", [f"INSERT INTO {name} VALUES ({n});" for n in range(200)], days)
for stage in ["staging", "production"]:
    settings = {
        "stage": stage,
        "session": {"timeout_minutes": 20, "secure_cookie": True},
        "uploads": {"max_mb": 10, "types": ["pdf", "png"]},
        "workers": 2 if stage == "staging" else 8,
    }
    put(f"config/{stage}.json", [json.dumps(settings, indent=2)])
put(
    "README.md",
    ["# Customer portal", "", "Settings are in config/, logs in logs/, database dumps in dumps/."],
)
