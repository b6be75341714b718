"""Logs and configs of a fictional web shop.

All data is model-written; addresses are from documentation ranges.
"""

import os
import random
from pathlib import Path

R = random.Random(7303)


def put(name: str, text: str) -> None:
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
    os.utime(name, (1741824000, 1741824000))


def times(n: int) -> list[str]:
    return [f"{s // 3600:02d}:{s // 60 % 60:02d}:{s % 60:02d}" for s in sorted(R.sample(range(86400), n))]


paths = [
    "/",
    "/products",
    "/products/teapot",
    "/cart",
    "/checkout",
    "/search",
    "/account",
    "/static/site.css",
]
lines = []
for t in times(2400):
    path = R.choice(paths)
    status = R.choices([200, 304, 404, 500], [86, 8, 4, 14 if path == "/checkout" else 1])[0]
    lines.append(
        f"198.51.100.{R.randint(2, 90)} - - [12/Mar/2025:{t} +0000] "
        f'"GET {path} HTTP/1.1" {status} {R.randint(900, 48000)} "-" "Mozilla/5.0"\n'
    )
put("logs/access.log", "".join(lines))

lines = []
for t in times(1500):
    level = R.choices(["INFO", "WARNING", "ERROR"], [90, 7, 3])[0]
    n = R.randint(10000, 99999)
    message = R.choice(
        {
            "INFO": [f"order {n} created", f"receipt sent for order {n}", "catalogue cache refreshed"],
            "WARNING": [f"slow query on order {n}", "mail queue is growing"],
            "ERROR": [f"payment gateway timed out for order {n}", f"label printing failed for order {n}"],
        }[level]
    )
    lines.append(f"2025-03-12 {t} {level} {message}\n")
put("logs/app.log", "".join(lines))

lines = []
for t in times(700):
    head = f"Mar 12 {t} web1 sshd[{R.randint(1000, 9999)}]:"
    if R.random() < 0.6:
        ip = R.choices(
            ["203.0.113.14", "203.0.113.87", "203.0.113.152", "203.0.113.201", "192.0.2.33"], [3, 4, 8, 3, 1]
        )[0]
        lines.append(
            f"{head} Failed password for {R.choice(['root', 'admin', 'deploy'])} "
            f"from {ip} port {R.randint(30000, 60000)} ssh2\n"
        )
    else:
        lines.append(
            f"{head} Accepted publickey for deploy from 192.0.2.10 port {R.randint(30000, 60000)} ssh2\n"
        )
put("logs/auth.log", "".join(lines))

lines = []
for month, days in ((2, 28), (3, 12)):
    for d in range(1, days + 1):
        day = f"2025-{month:02d}-{d:02d}"
        lines.append(
            f"{day} 02:30:00 backup started\n{day} 02:33:{R.randint(10, 59)} database dump written\n"
        )
        if (month, d) == (2, 19):
            lines.append(f"{day} 02:41:07 backup FAILED: disk quota exceeded on vault.example.com\n")
        else:
            lines.append(
                f"{day} 02:4{R.randint(2, 9)}:{R.randint(10, 59)} backup finished OK, "
                f"{R.randint(4100, 4700)} MB\n"
            )
put("logs/backup.log", "".join(lines))

for month in (1, 2):
    for d in range(3, 28, 3):
        put(
            f"logs/old/worker-2025-{month:02d}-{d:02d}.log",
            "".join(f"2025-{month:02d}-{d:02d} {t} INFO job {R.randint(100, 999)} done\n" for t in times(40)),
        )

for env, host, port in (("production", "shop.example.com", 8100), ("staging", "staging.example.com", 8200)):
    put(
        f"config/nginx/{env}.conf",
        f"""server {{
    listen 443 ssl;
    server_name {host};
    ssl_certificate /etc/ssl/{host}.crt;
    client_max_body_size 8m;
    keepalive_timeout 65;

    location / {{
        proxy_pass http://app.example.com:{port};
        proxy_read_timeout 60s;
    }}

    location /static/ {{
        root /srv/shop;
        expires 7d;
    }}
}}
""",
    )
    put(
        f"config/app/{env}.yaml",
        f"""site: {host}
workers: {8 if env == "production" else 2}
log_level: info
database:
  host: db-{env}.example.com
  pool_size: 10
cache:
  ttl_seconds: 300
""",
    )
put(
    "config/crontab",
    """MAILTO=ops@example.com
30 2 * * * /srv/shop/bin/backup.sh
0 6 * * 1 /srv/shop/bin/weekly_report.sh
*/10 * * * * /srv/shop/bin/check_queue.sh
15 0 * * * /srv/shop/bin/rotate_logs.sh
""",
)
put(
    "inventory/servers.csv",
    "host,role,environment,ram_gb,monthly_cost\n"
    + "".join(
        f"{role}{i}.example.com,{role},{'staging' if i == 4 else 'production'},"
        f"{R.choice([4, 8, 16, 32])},{R.randint(18, 140)}.00\n"
        for role in ("web", "db", "cache", "worker")
        for i in range(1, 5)
    ),
)
put(
    "README.md",
    "# Teapotamus shop operations\n\n"
    "Copies of the logs and configs of the Teapotamus web shop. Procedures are in runbooks/.\n",
)
put(
    "runbooks/deploy.md",
    "# Deploying\n\nDeploy to staging first and place a test order. "
    "Production deploys run Monday to Thursday before 15:00.\n",
)
put(
    "runbooks/restore.md",
    "# Restoring\n\nStop the workers, load the newest dump, then start the workers. "
    "Nightly dumps are kept for 35 days.\n",
)
put(
    "runbooks/certificates.md",
    "# Certificates\n\nCertificates renew automatically. Reload nginx after a manual renewal.\n",
)
put(
    "runbooks/incidents.md",
    """# Incidents

## Severity
A severity 1 incident stops customers from ordering. Everything else is severity 2.

## Escalation
Page the on-call engineer first. If there is no response within 25 minutes, \
ring Ingrid Solvane on extension 4471.

## Suppliers
Mateo Quarrie (extension 4420) handles the payment provider and the hosting company.

## Afterwards
Write a review within three working days.
""",
)
for name, size in [
    ("orders_2024_q3", 210),
    ("orders_2024_q4", 340),
    ("product_feed", 1270),
    ("newsletter_clicks", 520),
    ("returns_2024", 60),
]:
    put(
        f"exports/{name}.tsv",
        "id\tvalue\n" + "".join(f"{i:07d}\t{i * 7919 % 9999991:07d}\n" for i in range(size * 64)),
    )
put(
    "scripts/cost_report.py",
    '''"""Print the monthly server cost by role. Usage: python3 scripts/cost_report.py ENVIRONMENT"""
import csv
import sys
from collections import Counter
from pathlib import Path

if len(sys.argv) != 2:
    sys.exit(__doc__)
totals = Counter()
with open(Path(__file__).resolve().parent.parent / "inventory" / "servers.csv") as f:
    for row in csv.DictReader(f):
        if row["environment"] == sys.argv[1]:
            totals[row["role"]] += float(row["monthly_cost"])
print("Server costs:", sys.argv[1])
for role, cost in sorted(totals.items()):
    print(f"{role}: {cost:.2f}")
print(f"TOTAL: {sum(totals.values()):.2f}")
''',
)
