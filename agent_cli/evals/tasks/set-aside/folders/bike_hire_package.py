"""Build a small fictional bike-hire Python package with tests and git history."""

import os
import subprocess
from pathlib import Path

PRICING = '''"""Hire prices, in cents."""

import math

UNLOCK_FEE = 100
BLOCK_MINUTES = 15
BLOCK_PRICE = 60
DAILY_CAP = 1500


def ride_price(minutes):
    """Charge the unlock fee and every started block, up to the daily cap."""
    blocks = math.ceil(minutes / BLOCK_MINUTES)
    return min(UNLOCK_FEE + blocks * BLOCK_PRICE, DAILY_CAP)
'''
STATIONS = '''"""Docking stations."""


def free_docks(capacity, bikes):
    return max(capacity - bikes, 0)


def needs_refill(capacity, bikes):
    return bikes < capacity / 4
'''
RECEIPTS = '''"""Receipts."""

from spokehire.pricing import ride_price


def fmt(cents):
    return f"{cents // 100}.{cents % 100:02} EUR"


def receipt(rider, minutes):
    return f"{rider}: {minutes} min, {fmt(ride_price(minutes))}"
'''
DURATIONS = '''"""Durations."""


def minutes_between(start, end):
    """Minutes between two HH:MM times; a ride may run past midnight."""
    h1, m1 = map(int, start.split(":"))
    h2, m2 = map(int, end.split(":"))
    return ((h2 * 60 + m2) - (h1 * 60 + m1)) % 1440
'''
REPORT = '''"""Print the fleet summary."""

import json
from pathlib import Path

stations = [json.loads(p.read_text()) for p in (Path(__file__).parent.parent / "stations").glob("*.json")]
bikes = sum(s["bikes"] for s in stations)
docks = sum(s["capacity"] for s in stations)
print(f"stations: {len(stations)}")
print(f"bikes: {bikes}")
print(f"occupancy: {100 * bikes / docks:.1f}%")
'''
AUTHORS = ["Nuala Pedalworth", "Emeric Sprockley", "Yara Chainholm"]
PLACES = ["abbey", "brewery", "canal", "depot", "ferry", "garden", "library", "market"]


def test(module: str, cases: dict[str, str]) -> dict[str, str]:
    text = f"import unittest\n\nfrom spokehire import {module}\n\n\n"
    text += f"class Test{module.title()}(unittest.TestCase):"
    for name, case in cases.items():
        text += f"\n    def test_{name}(self):\n        self.assertEqual({module}.{case})\n"
    return {f"tests/test_{module}.py": text}


def git(*args: str, author: int = 0, day: int = 1) -> None:
    env = {"PATH": os.environ["PATH"], "GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    for role in ("AUTHOR", "COMMITTER"):
        env[f"GIT_{role}_NAME"] = AUTHORS[author]
        env[f"GIT_{role}_EMAIL"] = AUTHORS[author].split()[0].lower() + "@example.org"
        env[f"GIT_{role}_DATE"] = f"2025-10-{day:02}T10:00:00+00:00"
    subprocess.run(["git", *args], env=env, check=True, capture_output=True)


def commit(message: str, author: int, day: int, files: dict[str, str]) -> None:
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")
    git("add", "-A")
    git("commit", "-m", message, author=author, day=day)


def main() -> None:
    git("init", "-b", "main")
    start = {
        ".gitignore": "__pycache__/\n",
        "README.md": "# spokehire\n\nBilling for a town bike scheme.\n\nTests: `python3 -m unittest`.\n",
        "pyproject.toml": '[project]\nname = "spokehire"\nversion = "0.4.2"\nrequires-python = ">=3.11"\n',
        "spokehire/__init__.py": '__version__ = "0.4.2"\n',
        "spokehire/pricing.py": PRICING.replace("1500", "1200"),
        "tests/__init__.py": "",
    }
    commit("Start the package", 0, 1, start)
    docks = test("stations", {"free": "free_docks(10, 4), 6", "refill": "needs_refill(20, 4), True"})
    commit("Add station helpers", 1, 3, {"spokehire/stations.py": STATIONS, **docks})
    slips = test(
        "receipts", {"format": 'fmt(205), "2.05 EUR"', "line": 'receipt("Al", 15), "Al: 15 min, 1.60 EUR"'}
    )
    commit("Add receipts", 0, 7, {"spokehire/receipts.py": RECEIPTS, **slips})
    commit("Raise the daily cap", 2, 14, {"spokehire/pricing.py": PRICING})
    cases = {"block": "ride_price(15), 160", "part": "ride_price(16), 220", "cap": "ride_price(900), 1500"}
    commit("Test the prices", 1, 16, test("pricing", cases))
    cases = {"day": 'minutes_between("09:10", "10:05"), 55', "night": 'minutes_between("23:50", "00:20"), 30'}
    commit("Add durations", 0, 20, {"spokehire/durations.py": DURATIONS, **test("durations", cases)})
    data = {
        f"stations/{p}.json": f'{{"name": "{p}", "capacity": {14 + n * 3}, "bikes": {3 + n * 7 % 12}}}\n'
        for n, p in enumerate(PLACES)
    }
    commit("Add the fleet report", 1, 24, {"scripts/fleet_report.py": REPORT, **data})


if __name__ == "__main__":
    main()
