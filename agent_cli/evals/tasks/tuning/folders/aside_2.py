"""Fill the current directory with a marina's billing package and its git history."""

import os
import random
import subprocess
from pathlib import Path

RANDOM = random.Random(7202)
SERVICES = [
    "lift_out",
    "relaunch",
    "pressure_wash",
    "mast_step",
    "mast_unstep",
    "cradle_hire",
    "antifoul",
    "tow",
    "pump_out",
    "winterise",
    "shrink_wrap",
    "hull_polish",
    "anode_change",
    "engine_flush",
    "rigging_check",
    "trailer_storage",
    "dinghy_rack",
    "bilge_clean",
    "diver_inspection",
    "teak_scrub",
    "sail_valet",
    "mooring_check",
    "keel_blast",
    "slipway",
]
SERVICE = '''

def {name}(length_m: float, member: bool = False) -> float:
    """Return the charge for one {words} job."""
    if length_m <= 0:
        raise ValueError("length must be positive")
    charge = length_m * {rate}
    if length_m > 12:
        charge *= 1.25
    if member:
        charge *= 0.9
    return round(max(charge, {minimum}), 2)
'''
STAYS = '''"""Visitor stays."""

from datetime import date

NIGHTLY_RATE_PER_METRE = 3.2


def count_nights(arrived: date, left: date) -> int:
    """Return the number of nights between arrival and departure."""
    if left < arrived:
        raise ValueError("left before arriving")
    return (left - arrived).days


def calc_fee(length_m: float, nights: int, hulls: int = 1) -> float:
    """Return the berth fee for a stay."""
    paid_nights = nights - nights // 7
    fee = length_m * NIGHTLY_RATE_PER_METRE * paid_nights
    if hulls > 1:
        fee *= 1.65
    return round(fee, 2)
'''
METERS = '''"""Shore power meters."""

DIAL_SIZE = 10000


def units_used(previous: int, current: int) -> int:
    """Return the kWh between two readings of a four-digit dial."""
    if current < previous:
        current += DIAL_SIZE
    return current - previous


def parse_reading(line: str) -> tuple[str, int]:
    """Split a line such as 'b12: 0450' into berth and reading."""
    berth, reading = line.split(":")
    return berth.strip().upper(), int(reading)
'''
INVOICE = '''"""Invoices for visiting boats."""

from datetime import date

from berthfee.stays import calc_fee, count_nights

VAT = 0.2


def total(length_m: float, arrived: date, left: date, extras: float = 0) -> float:
    """Return the amount due, with VAT."""
    net = calc_fee(length_m, count_nights(arrived, left)) + extras
    return round(net * (1 + VAT), 2)
'''
CLI = '''"""Quote a stay: python -m berthfee LENGTH NIGHTS."""

import argparse

from berthfee import stays

parser = argparse.ArgumentParser(prog="berthfee")
parser.add_argument("length", type=float)
parser.add_argument("nights", type=int)
args = parser.parse_args()
print(f"{stays.calc_fee(args.length, args.nights):.2f}")
'''
CONFIG = """# Read by the office terminal at start-up.
[database]
path = var/berths.db
timeout = 30

[mail]
host = mail.example.com
port = 587
timeout = 30
sender = harbour-office@example.com

[card_reader]
device = /dev/ttyUSB0
timeout = 30
retries = 2
"""
TESTS = {
    "stays": {
        "nights": "stays.count_nights(date(2025, 6, 28), date(2025, 7, 2)), 4",
        "short_stay": "stays.calc_fee(10, 2), 64",
        "full_week": "stays.calc_fee(10, 7), 192",
    },
    "meters": {
        "plain": "meters.units_used(120, 180), 60",
        "rollover": "meters.units_used(9990, 15), 25",
        "parse": 'meters.parse_reading(" b12: 0450"), ("B12", 450)',
    },
    "invoice": {
        "berth_only": "invoice.total(10, date(2025, 5, 1), date(2025, 5, 3)), 76.8",
        "extras": "invoice.total(10, date(2025, 5, 1), date(2025, 5, 3), 20), 100.8",
    },
}


def git(*args: str, handle: str = "pontoon-dev", day: str = "2025-01-06") -> None:
    env = {"PATH": os.environ["PATH"], "GIT_CONFIG_NOSYSTEM": "1"}
    for role in ("AUTHOR", "COMMITTER"):
        env[f"GIT_{role}_NAME"] = handle
        env[f"GIT_{role}_EMAIL"] = f"{handle}@example.com"
        env[f"GIT_{role}_DATE"] = f"{day}T10:00:00+00:00"
    subprocess.run(["git", *args], env=env, check=True, capture_output=True)


def commit(day: str, handle: str, subject: str, files: dict[str, str]) -> None:
    for name, text in files.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")
    git("add", *files)
    git("commit", "-m", subject, handle=handle, day=day)


def with_tests(module: str, source: str) -> dict[str, str]:
    cases = "".join(
        f"\n    def test_{name}(self):\n        self.assertEqual({case})\n"
        for name, case in TESTS[module].items()
    )
    dates = "from datetime import date\n" if "date(" in cases else ""
    head = f"import unittest\n{dates}\nfrom berthfee import {module}\n\n\n"
    tests = f"{head}class {module.title()}Test(unittest.TestCase):{cases}"
    return {f"berthfee/{module}.py": source, f"tests/test_{module}.py": tests}


def main() -> None:
    git("init", "-b", "main")
    start = {
        ".gitignore": "__pycache__/\n.pytest_cache/\nvar/\n",
        "README.md": "# berthfee\n\nBilling for Saltings Marina.\n\n"
        "Quote a stay with `python -m berthfee 10 3`, or call `calc_fee(10, 3)`.\n\n"
        "Run the tests with `python -m unittest`.\n",
        "pyproject.toml": '[project]\nname = "berthfee"\nversion = "1.4.2"\nrequires-python = ">=3.10"\n',
        "berthfee/__init__.py": '"""Marina billing."""\n\n__version__ = "1.4.2"\n',
        "tests/__init__.py": "",
    }
    commit("2025-01-06", "pontoon-dev", "Start the package", start)
    commit("2025-01-20", "pontoon-dev", "Price visitor stays", with_tests("stays", STAYS))
    commit("2025-02-03", "bosun42", "Read power meters", with_tests("meters", METERS))
    invoice = with_tests("invoice", INVOICE)
    commit("2025-02-17", "pontoon-dev", "Add invoices", invoice)
    yard = '"""Boatyard service charges, before VAT."""\n' + "".join(
        SERVICE.format(
            name=name,
            words=name.replace("_", " "),
            rate=RANDOM.randint(6, 44) / 2,
            minimum=RANDOM.randrange(25, 90, 5),
        )
        for name in [*SERVICES, "gas_check", "battery_charge"]
    )
    commit("2025-03-10", "slackwater", "Add yard charges", {"berthfee/yard.py": yard})
    config = {"config/office.ini": CONFIG.replace("587", "25")}
    commit("2025-03-24", "bosun42", "Add office settings", config)
    commit("2025-04-14", "ebbtide-ops", "Follow the new provider", {"config/office.ini": CONFIG})
    commit("2025-05-05", "pontoon-dev", "Quote from the shell", {"berthfee/__main__.py": CLI})
    for month in range(5, 11):
        lines = "".join(f"b{n}: {n * 97 + month * (n + 30):04}\n" for n in range(1, 41))
        readings = {f"readings/2025-{month:02}.txt": lines}
        commit(f"2025-{month:02}-28", "bosun42", "Record meter readings", readings)
    changes = "# Changelog\n\n## 1.4.2\n\n- Quote from the shell.\n\n## 1.4.1\n\n- Yard charges.\n"
    commit("2025-11-03", "slackwater", "Start a changelog", {"CHANGELOG.md": changes})


if __name__ == "__main__":
    main()
