"""Build the logs and configs of a fictional theatre's ticket server."""

import random
from pathlib import Path

RNG = random.Random(8404)
PATHS = ["/", "/shows", "/seats", "/basket", "/checkout", "/account"]
TEXTS = {
    "README.md": "# Lanternfish Theatre box office\n\nConfigs are in config/, logs in logs/.\n",
    "config/production.ini": """[web]
port = 8443
timeout = 30
workers = 4

[database]
host = db1.example.org
timeout = 30
pool_size = 10

[payments]
endpoint = https://pay.example.com/v2
timeout = 30
retries = 2
""",
    "config/staging.ini": """[web]
port = 8443
timeout = 30
workers = 2

[database]
host = db-staging.example.org
timeout = 30
pool_size = 10

[payments]
endpoint = https://pay.example.com/v2
timeout = 30
retries = 5
""",
    "config/alerts.yaml": """disk:
  threshold_percent: 85
  notify:
    - ops@example.org
payments:
  threshold_failures: 5
  notify:
    - ops@example.org
    - finance@example.org
""",
    "config/crontab": "30 2 * * * /srv/box/backup.sh\n0 7 * * 1 /srv/box/weekly_sales.sh\n",
    "config/production.ini.bak": "[web]\nport = 8080\n",
    "config/alerts.yaml.bak": "disk:\n  threshold_percent: 90\n",
    "docs/runbook.md": "# Runbook\n\nRestart the web workers first, then check the database pool.\n",
    "docs/runbook.md.bak": "# Runbook\n\nTo be written.\n",
    "docs/backup_policy.md": "# Backups\n\nBackups run nightly and are kept for 21 days.\n",
}


def write(name: str, text: str) -> None:
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")


def clock(second: int) -> str:
    return f"{second // 3600:02}:{second // 60 % 60:02}:{second % 60:02}"


def main() -> None:
    for name, text in TEXTS.items():
        write(name, text)
    for day in range(2, 7):
        lines = []
        for second in sorted(RNG.sample(range(86400), 900)):
            host = 77 if RNG.random() < 0.06 else RNG.randint(10, 60)
            status = RNG.choices([200, 302, 404, 500], [86, 6, 5, 3])[0]
            request = f'"GET {RNG.choice(PATHS)} HTTP/1.1" {status} {RNG.randint(200, 9000)}'
            lines.append(f"203.0.113.{host} - - [{day:02}/Feb/2026:{clock(second)} +0000] {request}\n")
        write(f"logs/access-2026-02-{day:02}.log", "".join(lines))
    lines = []
    for number in range(1200):
        options = [
            "INFO booking confirmed",
            "WARN slow seat lookup",
            "ERROR card declined",
            "ERROR mail bounced",
        ]
        event = RNG.choices(options, [88, 8, 3, 1])[0] + f" order={40000 + number}"
        if number == 803:
            event = "FATAL no space left on device writing /var/spool/tickets, shutting down"
        if number == 804:
            event = "INFO service started"
        lines.append(f"2026-02-06 {clock(number * 70 + RNG.randint(0, 30))} {event}\n")
    write("logs/app.log", "".join(lines))
    lines = []
    for day in range(1, 32):
        result = (
            "FAILED: storage host unreachable" if day in {9, 17, 28} else f"ok, {RNG.randint(800, 990)} MB"
        )
        lines += [
            f"2026-01-{day:02} 02:30:00 backup started\n",
            f"2026-01-{day:02} 02:41:00 backup {result}\n",
        ]
    write("logs/backup.log", "".join(lines))
    for week in range(1, 7):
        write(f"exports/sales_week_{week}.csv", f"show,tickets\nThe Paper Whale,{RNG.randint(200, 700)}\n")


if __name__ == "__main__":
    main()
