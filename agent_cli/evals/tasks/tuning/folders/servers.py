"""The operations folder of a ticket shop: logs, configuration, scripts, backups and runbooks."""

import os
import random
from datetime import UTC, datetime, timedelta
from pathlib import Path

rng = random.Random(4102)
START = datetime(2025, 3, 10, tzinfo=UTC)
CONFIG = """\
# Ticket shop, {stage}
server:
  port: 8080
  workers: {workers}
  timeout_seconds: 30

database:
  host: db.{stage}.example
  name: tickets
  pool_size: {pool}  # per worker
  timeout_seconds: 5

cache:
  host: cache.{stage}.example
  pool_size: {pool}
  ttl_seconds: 600

logging:
  level: {level}
"""
CRONTAB = """\
# m h dom mon dow command
*/5 * * * * /srv/shop/bin/release-holds
30 2 * * * /srv/shop/bin/backup-db
0 6 * * 1 /srv/shop/bin/weekly-report
30 3 * * 0 /srv/shop/bin/rotate-logs
"""
REPORT = '''\
"""Count one day's requests by path and status."""

import argparse
from collections import Counter
from datetime import date
from pathlib import Path

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--day", required=True, type=date.fromisoformat, help="YYYY-MM-DD")
day = parser.parse_args().day
root = Path(__file__).resolve().parent.parent
lines = (root / "logs/access.log").read_text().splitlines()
hits = [line.split() for line in lines if f"[{day:%d/%b/%Y}:" in line]
counts = Counter((hit[6], hit[8]) for hit in hits)
body = "".join(f"{path} {status} {n}\\n" for (path, status), n in sorted(counts.items()))
target = root / "reports" / f"traffic-{day}.txt"
target.parent.mkdir(exist_ok=True)
target.write_text(f"Traffic on {day}\\n{body}total {len(hits)}\\n")
print("wrote", target.relative_to(root))
'''


def write(name: str, text: str, changed: datetime = START + timedelta(4)) -> None:
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
    os.utime(name, (changed.timestamp(), changed.timestamp()))


def moments(count: int) -> list[datetime]:
    return sorted(START + timedelta(seconds=rng.randrange(4 * 86400)) for _ in range(count))


def access_log() -> None:
    paths = ["/", "/events", "/search", "/basket", "/checkout", "/account", "/static/app.js"]
    lines = []
    for at in moments(4200):
        status = rng.choices([200, 302, 404, 500, 502, 503], [860, 60, 45, 18, 9, 8])[0]
        lines.append(
            f'198.51.100.{rng.randrange(2, 250)} - - [{at:%d/%b/%Y:%H:%M:%S} +0000] "GET {rng.choice(paths)} '
            f'HTTP/1.1" {status} {rng.randrange(180, 9000)} "-" "Mozilla/5.0"\n'
        )
    write("logs/access.log", "".join(lines))


def worker_log() -> None:
    crash, back = (
        START + timedelta(days=2, hours=3, minutes=17, seconds=42),
        START + timedelta(days=2, hours=4),
    )
    usual = ["INFO job {} done", "INFO tickets sent for order {}", "WARNING job {} was slow"]
    usual.append("ERROR mail for order {} bounced, will retry")
    events = [
        (at, rng.choices(usual, [60, 33, 5, 2])[0].format(rng.randrange(10000, 99999)))
        for at in moments(3000)
        if not crash <= at <= back
    ]
    trace = (
        "CRITICAL worker exiting\nTraceback (most recent call last):\n"
        '  File "shop/render.py", line 88, in save_ticket\n    target.write_bytes(pdf)\n'
        "OSError: [Errno 28] No space left on device: '/var/spool/tickets/58113.pdf'"
    )
    events += [(crash, trace), (back, "INFO worker started")]
    write("logs/worker.log", "".join(f"{at:%Y-%m-%d %H:%M:%S} {text}\n" for at, text in sorted(events)))


def auth_log() -> None:
    outside = [f"203.0.113.{n}" for n in (14, 27, 58, 91, 146, 203)]
    lines = []
    for at in moments(2200):
        if rng.random() < 0.4:
            event = "Accepted publickey for deploy from 192.0.2.10"
        else:
            source = rng.choices(outside, [16, 12, 18, 10, 27, 17])[0]
            event = (
                f"Failed password for {rng.choice(['root', 'invalid user admin', 'deploy'])} from {source}"
            )
        process, port = rng.randrange(1000, 30000), rng.randrange(32000, 61000)
        lines.append(f"{at:%b %d %H:%M:%S} web-01 sshd[{process}]: {event} port {port} ssh2\n")
    write("logs/auth.log", "".join(lines))


def stored_files() -> None:
    for week in range(20):
        at = datetime(2024, 10, 20, 12, tzinfo=UTC) + timedelta(weeks=week)
        for name in ("access", "worker"):
            write(f"logs/archive/{name}-{at:%Y-%m-%d}.log", f"{at:%Y-%m-%d} {name} log rotated\n", at)
    write("logs/archive/README.txt", "Logs are rotated into this folder every Sunday.\n")
    for name in ("accounts", "events", "orders", "seats"):
        for month in (1, 2, 3):
            rows = 9400 if (name, month) == ("orders", 2) else rng.randrange(400, 5000)
            dump = "".join(f"INSERT INTO {name} VALUES ({n}, {n * 37 % 991});\n" for n in range(rows))
            write(f"backups/2025-{month:02}/{name}.sql", dump, datetime(2025, month, 1, 12, tzinfo=UTC))
    for number in range(1, 48):
        at = datetime(2024, 3, 1, 12, tzinfo=UTC) + timedelta(rng.randrange(370))
        write(f"uploads/poster-{number:03}.svg", f"<svg><title>Event {number}</title></svg>\n", at)
    for number in range(1, 10):
        write(f"exports/sales-{number:02}.csv", f"batch,tickets\n{number},{rng.randrange(50, 900)}\n")
        if number % 3:
            write(f"exports/sales-{number:02}.tmp", f"batch,tickets\n{number},")


def settings() -> None:
    write("config/production.yaml", CONFIG.format(stage="production", workers=8, pool=10, level="warning"))
    write("config/staging.yaml", CONFIG.format(stage="staging", workers=2, pool=4, level="info"))
    write("config/crontab", CRONTAB)
    hosts = "".join(
        f"{role}-{n:02},{role},{rng.choice(['ams', 'fra', 'lon'])},{rng.choice([2, 4, 8, 16])}\n"
        for role, count in (("web", 14), ("worker", 9), ("db", 4), ("cache", 3))
        for n in range(1, count + 1)
    )
    write("inventory/hosts.csv", "hostname,role,site,cpus\n" + hosts)
    write("scripts/traffic_report.py", REPORT)
    write("runbooks/deploy.md", "# Deploy\n\n1. Deploy to staging.\n2. Buy a test ticket.\n3. Promote.\n")
    write("runbooks/restore.md", "# Restore\n\nStop the workers, load the dumps from backups/, restart.\n")
    write(
        "README.md", "# Ticket shop operations\n\nSettings are in config/, tools in scripts/. Logs use UTC.\n"
    )


access_log()
worker_log()
auth_log()
stored_files()
settings()
