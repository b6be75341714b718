"""A million rows in each format, through `Querier` in a new process. Imports and loading count."""

import asyncio
import datetime
import random
import resource
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from agent_cli.tools.query import Querier
from agent_cli.workspace.paths import Workspace

ROWS, TARGET = 1_000_000, 5.0
RANKING = "SELECT region, SUM(amount) FROM sales GROUP BY 1 ORDER BY 2 DESC"
# Each: a file's name, its first line, and a row.
FORMATS = {
    "CSV": ("sales.csv", "id,day,customer,region,amount\n", "{0},{1},Firm {2},{3},{4}.{5:02}\n"),
    "CSV with `31.01.2024` and `12,50 €`": (
        "sales.csv",
        "id;day;customer;region;amount\n",
        "{0};{1.day:02}.{1.month:02}.{1.year};Firm {2};{3};{4},{5:02} €\n",
    ),
    "JSON Lines": (
        "sales.jsonl",
        "",
        '{{"id": {0}, "day": "{1}", "customer": "Firm {2}", "region": "{3}", "amount": {4}.{5:02}}}\n',
    ),
    "Log": ("sales.log", "", "{1} 10:00:01 INFO [shop] Sold id={0} region={3} amount={4}.{5:02}\n"),
}


def write(path, first, row):
    """Gives the right total for North, in cents."""
    draw, north = random.Random(1).randrange, 0
    days = [datetime.date(2024, 1, 1) + datetime.timedelta(n) for n in range(366)]
    with path.open("w", encoding="utf-8") as file:
        file.write(first)
        for n in range(ROWS):
            region, cents = ("North", "South", "East", "West")[n % 4], draw(100_000)
            north += cents if region == "North" else 0
            file.write(row.format(n, days[n % 366], n % 5000, region, *divmod(cents, 100)))
    return north


def measure(folder, north):
    querier, seconds = Querier(Workspace([folder], hidden=[]), lambda: 2000), []
    with asyncio.Runner() as runner:
        for _ in range(2):
            began = time.monotonic()
            result = runner.run(querier.run(RANKING))
            seconds.append(time.monotonic() - began)
            assert dict(result.rows)["North"] * 100 == north
    return *seconds, time.process_time(), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def main():
    print("\n| A million rows | File, MB | First query, s | Next, s | CPU, s | Peak MB | Target of 5 s |")
    print("|---|---|---|---|---|---|---|")
    for what, (name, first, row) in FORMATS.items():
        with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(1) as process:
            north = write(path := Path(folder).resolve() / name, first, row)
            cold, warm, cpu, peak = process.submit(measure, path.parent, north).result()
            figures = f"{path.stat().st_size / 1e6:.0f} | {cold:.1f} | {warm:.2f} | {cpu:.1f} | {peak:,.0f}"
            print(f"| {what} | {figures} | {'Met' if cold <= TARGET else '**Missed**'} |", flush=True)


if __name__ == "__main__":
    main()
