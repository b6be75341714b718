"""The working folder of a system administrator."""

import json
import os
import random
from datetime import UTC, datetime, timedelta
from pathlib import Path

RANDOM = random.Random(7404)


def put(name: str, text: str, day: str = "2025-01-10") -> None:
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text.rstrip("\n") + "\n", encoding="utf-8")
    stamp = datetime.fromisoformat(day).replace(hour=12, tzinfo=UTC).timestamp()
    os.utime(path, (stamp, stamp))


def moments(day: int, count: int) -> list[datetime]:
    start = datetime(2025, 3, day, tzinfo=UTC)
    return [start + timedelta(seconds=s) for s in sorted(RANDOM.sample(range(86400), count))]


def logs() -> None:
    paths = ["/", "/login", "/api/orders", "/api/stock", "/api/checkout", "/search"]
    for day in (10, 11, 12):
        lines = []
        for at in moments(day, 1100):
            path = RANDOM.choice(paths)
            status = RANDOM.choices([200, 302, 404, 500, 502], [80, 7, 7, 3, 3])[0]
            lines.append(
                f"192.0.2.{RANDOM.randrange(1, 90)} - - [{at:%d/%b/%Y:%H:%M:%S} +0000] "
                f'"GET {path} HTTP/1.1" {status} {RANDOM.randrange(200, 9000)}'
            )
        put(f"logs/web/access-2025-03-{day}.log", "\n".join(lines), f"2025-03-{day}")
    lines = []
    for at in moments(12, 1200):
        if RANDOM.random() < 0.45:
            source = RANDOM.choices(
                ["203.0.113.47", "203.0.113.182", "198.51.100.23", "198.51.100.91"], [24, 33, 25, 18]
            )[0]
            event = f"Failed password for {RANDOM.choice(['root', 'admin', 'deploy'])} from {source}"
        else:
            event = "Accepted publickey for deploy from 192.0.2.10"
        lines.append(
            f"{at:%b %d %H:%M:%S} bastion sshd[{RANDOM.randrange(1000, 9999)}]: {event} port "
            f"{RANDOM.randrange(30000, 60000)} ssh2"
        )
    put("logs/auth.log", "\n".join(lines), "2025-03-12")
    lines = []
    for day in range(1, 13):
        for n, job in enumerate(["mail", "wiki", "crm", "payroll", "fileshare"]):
            stamp = f"2025-03-{day:02} 02:{n * 10:02}"
            lines.append(f"{stamp}:00 INFO job={job} started")
            lines += [
                f"{stamp}:{k * 4:02} INFO job={job} part {k} copied, {RANDOM.randrange(50, 900)} MB"
                for k in range(1, 11)
            ]
            if (day, job) == (9, "payroll"):
                lines.append(f"{stamp}:50 ERROR job={job} aborted: quota exceeded on volume vault-07")
            elif (day, job) == (4, "wiki"):
                lines.append(f"{stamp}:50 ERROR job={job} aborted: connection reset by nas-02")
            else:
                lines.append(f"{stamp}:50 INFO job={job} finished")
    put("logs/backup.log", "\n".join(lines), "2025-03-12")


def configs() -> None:
    for stage, pool in (("production", 40), ("staging", 10), ("dev", 5)):
        put(
            f"config/{stage}.ini",
            (
                "[server]\nport = 8080\ntimeout = 30\nworkers = 4\n\n"
                f"[database]\nhost = db.{stage}.example\npool_size = {pool}\n"
                "timeout = 30\n\n[logging]\nlevel = INFO"
            ),
        )
    put(
        "config/crontab",
        (
            "# m h dom mon dow command\n0 2 * * * /opt/ops/backup.sh\n"
            "15 6 * * 1 /opt/ops/weekly-report.sh\n*/10 * * * * /opt/ops/sync-ldap.sh\n"
            "30 23 * * * /opt/ops/rotate-logs.sh"
        ),
    )
    put(
        "config/monitoring.json",
        json.dumps(
            {
                "interval_seconds": 60,
                "thresholds": {"cpu_percent": 85, "disk_percent": 85, "memory_percent": 90},
                "notify": ["oncall@corp.example", "ops@corp.example"],
            },
            indent=2,
        ),
    )
    for site in ("shop", "wiki", "crm", "status", "intranet"):
        put(
            f"config/sites/{site}.conf",
            (
                "server "
                f"{{\n    listen 443 ssl;\n    server_name {site}.corp.example;\n"
                f"    client_max_body_size 10m;\n    root /srv/{site};\n}}"
            ),
        )


def records() -> None:
    rows = ["asset,type,site,os,ram_gb,warranty_end"]
    for n in range(1000):
        rows.append(
            f"A{10000 + n},{RANDOM.choice(['laptop', 'laptop', 'desktop', 'server'])},"
            f"{RANDOM.choice(['Utrecht', 'Leeds', 'Porto', 'Graz'])},"
            f"{RANDOM.choice(['Windows 10', 'Windows 11', 'Debian 12'])},"
            f"{RANDOM.choice([8, 16, 32, 64])},"
            f"{RANDOM.randrange(2023, 2029)}-{RANDOM.randrange(1, 13):02}-28"
        )
    put("inventory/assets.csv", "\n".join(rows))
    for n in range(37):
        state = RANDOM.choice(["open", "closed", "closed"])
        put(
            f"tickets/T-{700 + n}.txt",
            (
                f"Ticket: T-{700 + n}\nStatus: {state}\nFrom: "
                f"{RANDOM.choice(['Sales', 'Finance', 'Reception'])}\n\n"
                f"{RANDOM.choice(['Printer offline.', 'VPN drops.', 'Mailbox full.', 'New laptop needed.'])}"
            ),
        )
    for folder, name, size in [
        ("crm", "accounts", 2100),
        ("crm", "leads", 900),
        ("wiki", "pages", 1500),
        ("shop", "products", 1200),
        ("shop", "baskets", 3400),
        ("shop", "vouchers", 300),
    ]:
        put(
            f"exports/{folder}/{name}.sql",
            "\n".join(f"INSERT INTO {name} VALUES ({k}, {RANDOM.randrange(10**6)});" for k in range(size)),
        )
    for name in (
        "Switch Ports.TXT",
        "VPN Setup Notes.txt",
        "Printer List.txt",
        "Rack Layout.TXT",
        "wifi-guests.txt",
    ):
        put(f"notes/{name}", f"{name[:-4]}\n\nKept by the service desk. Last checked in February.")
    parts = ["# Operations runbook"]
    for service in ("mail", "wiki", "crm", "payroll", "fileshare", "shop", "vpn", "dns", "ldap", "print"):
        parts += [
            f"## {service}",
            (
                f"The {service} service is watched by the monitoring system, which pages the engineer on "
                "call after three failed checks in a row."
            ),
        ]
        for action in ("Restart", "Upgrade", "Restore"):
            parts.append(
                f"### {action}\n\n1. Announce the work in the operations channel.\n"
                f"2. Put {service} into maintenance mode.\n3. Run `opsctl {action.lower()} "
                f"{service}`.\n4. Wait {RANDOM.randrange(2, 20)} minutes and check the dashboard.\n"
                "5. End maintenance mode and note the result in the ticket."
            )
    put("docs/runbook.md", "\n\n".join(parts))


logs()
configs()
records()
