"""A small Python package that prices parcels, with tests, docs and a git history."""

import os
import random
import subprocess
from pathlib import Path

rng = random.Random(4104)
COUNTRIES = (
    "AT Austria,BE Belgium,BG Bulgaria,CH Switzerland,CY Cyprus,CZ Czechia,DE Germany,DK Denmark,EE Estonia,"
    "ES Spain,FI Finland,FR France,GB Britain,GR Greece,HR Croatia,HU Hungary,IE Ireland,IS Iceland,IT Italy,"
    "LI Liechtenstein,LT Lithuania,LU Luxembourg,LV Latvia,MC Monaco,MD Moldova,ME Montenegro,MT Malta,"
    "NL Netherlands,NO Norway,PL Poland,PT Portugal,RO Romania,RS Serbia,SE Sweden,SI Slovenia,SK Slovakia,"
    "SM San Marino,TR Türkiye,UA Ukraine,XK Kosovo"
)
ZONES_HEAD = '''\
"""Where we deliver, and on what terms."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Destination:
    code: str
    name: str
    base_cents: int
    per_kg_cents: int
    max_kg: int
    transit_days: int
    customs: bool
    express: bool


DESTINATIONS = [
'''
ZONES_TAIL = '''\
]


def find(code):
    """The destination with this country code, in either case."""
    for destination in DESTINATIONS:
        if destination.code == code.strip().upper():
            return destination
    raise ValueError(f"We do not deliver to {code}")
'''
WEIGHT = '''\
"""The weight that a parcel is charged for."""

import math

VOLUME_DIVISOR = 5000


def volume_kg(size_cm):
    length, width, height = size_cm
    return length * width * height / VOLUME_DIVISOR


def calc_wt(kg, size_cm=(0, 0, 0)):
    """The greater of the real and the volume weight, rounded up to half a kilo."""
    if kg <= 0:
        raise ValueError("The weight must be positive")
    return math.ceil(max(kg, volume_kg(size_cm)) * 2) / 2
'''
PRICING = '''\
"""Prices, in cents."""

from parcelrate import zones
from parcelrate.weight import calc_wt

FUEL_PERCENT = 6
CUSTOMS_CENTS = 850


def quote(country, kg, size_cm=(0, 0, 0)):
    destination = zones.find(country)
    charged = calc_wt(kg, size_cm)
    if charged > destination.max_kg:
        raise ValueError(f"Too heavy for {destination.name}")
    carriage = destination.base_cents + destination.per_kg_cents * charged
    total = round(carriage * (100 + FUEL_PERCENT) / 100)
    return total + CUSTOMS_CENTS if destination.customs else total
'''
DELIVERY = '''\
"""Delivery dates. Carriers work from Monday to Friday."""

from datetime import timedelta


def add_working_days(day, count):
    while count > 0:
        day += timedelta(days=1)
        if day.weekday() < 5:
            count -= 1
    return day
'''
DISCOUNTS = '''\
"""Volume discounts. A tier applies from its number of parcels a month."""

TIERS = [(500, 15), (100, 10), (20, 5)]


def percent_off(parcels):
    for least, percent in TIERS:
        if parcels >= least:
            return percent
    return 0


def discounted(cents, parcels):
    return round(cents * (100 - percent_off(parcels)) / 100)
'''
TRACKING = '''\
"""Asking a carrier where a parcel is."""

import time

MAX_ATTEMPTS = 7
PAUSE_SECONDS = 12


class CarrierUnavailable(Exception):
    pass


def status(fetch, number, sleep=time.sleep):
    for attempt in range(1, MAX_ATTEMPTS + 1):
        try:
            return fetch(number)
        except TimeoutError:
            if attempt < MAX_ATTEMPTS:
                sleep(PAUSE_SECONDS)
    raise CarrierUnavailable(number)
'''
LABELS = '''\
"""The text on a shipping label."""

from parcelrate import weight, zones


def label(recipient, country, kg):
    return f"{recipient}\\n{zones.find(country).name.upper()}\\n{weight.calc_wt(kg):.1f} kg"
'''
CLI = '''\
"""The command line."""

import argparse

from parcelrate.pricing import quote


def main(argv=None):
    parser = argparse.ArgumentParser(prog="parcelrate")
    parser.add_argument("country")
    parser.add_argument("kg", type=float)
    args = parser.parse_args(argv)
    cents = quote(args.country, args.kg)
    print(f"{cents / 100:.2f} EUR")
'''
TESTS = {
    "weight": """\
import pytest

from parcelrate.weight import calc_wt


def test_rounds_up_to_half_a_kilo():
    assert calc_wt(1.1) == 1.5


def test_bulky_parcels_pay_for_volume():
    assert calc_wt(1, (50, 40, 30)) == 12


def test_needs_a_weight():
    with pytest.raises(ValueError):
        calc_wt(0)
""",
    "pricing": """\
import pytest

from parcelrate.pricing import quote


def test_heavier_costs_more():
    assert quote("FR", 5) > quote("FR", 1)


def test_lower_case_country():
    assert quote("fr", 1) == quote("FR", 1)


def test_too_heavy():
    with pytest.raises(ValueError):
        quote("FR", 80)
""",
    "delivery": """\
from datetime import date

from parcelrate.delivery import add_working_days


def test_midweek():
    assert add_working_days(date(2024, 6, 3), 2) == date(2024, 6, 5)


def test_sent_on_friday():
    assert add_working_days(date(2024, 6, 7), 1) == date(2024, 6, 10)
""",
    "discounts": """\
from parcelrate.discounts import discounted, percent_off


def test_small_senders_pay_in_full():
    assert discounted(1000, 3) == 1000


def test_large_senders():
    assert discounted(1000, 800) == 850


def test_tier_boundary():
    assert percent_off(100) == 10
""",
    "labels": """\
from parcelrate.labels import label


def test_label():
    assert label("Depot 4", "at", 2.2) == "Depot 4\\nAUSTRIA\\n2.5 kg"
""",
    "tracking": """\
from parcelrate.tracking import status


def test_gives_the_carriers_answer():
    assert status(lambda number: "delivered", "P1") == "delivered"
""",
}


def zones() -> str:
    text = ZONES_HEAD
    for country in COUNTRIES.split(","):
        code, name = country.split(" ", 1)
        fields = {
            "code": f'"{code}"',
            "name": f'"{name}"',
            "base_cents": rng.randrange(49, 160) * 10,
            "per_kg_cents": rng.randrange(8, 30) * 5,
            "max_kg": 20 if code == "PT" else rng.choice([20, 30]),
            "transit_days": rng.randrange(2, 8),
            "customs": code in {"CH", "GB", "IS", "LI", "MD", "ME", "NO", "RS", "SM", "TR", "UA", "XK"},
            "express": rng.random() < 0.5,
        }
        text += "    Destination(\n" + "".join(f"        {k}={v},\n" for k, v in fields.items()) + "    ),\n"
    return text + ZONES_TAIL


def git(*arguments: str, day: str = "2024-01-08") -> None:
    environment = {"PATH": os.environ["PATH"], "GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    for role in ("AUTHOR", "COMMITTER"):
        environment[f"GIT_{role}_NAME"] = "Shipping team"
        environment[f"GIT_{role}_EMAIL"] = "shipping@parcelrate.example"
        environment[f"GIT_{role}_DATE"] = f"{day}T12:00:00+0000"
    subprocess.run(["git", *arguments], env=environment, check=True, capture_output=True)


def commit(day: str, subject: str, files: dict[str, str]) -> None:
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")
    git("add", *files)
    git("commit", "-m", subject, day=day)


def module(name: str, source: str) -> dict[str, str]:
    return {f"parcelrate/{name}.py": source, f"tests/test_{name}.py": TESTS[name]}


git("init", "-b", "main")
commit(
    "2024-01-08",
    "Start the package",
    {
        ".gitignore": "__pycache__/\n.pytest_cache/\n",
        "README.md": "# parcelrate\n\nPrices parcels across Europe.\n\n"
        "    python -m parcelrate FR 2.5\n    pytest\n",
        "pyproject.toml": '[project]\nname = "parcelrate"\nversion = "0.4.0"\n\n'
        '[tool.pytest.ini_options]\npythonpath = ["."]\n',
        "parcelrate/__init__.py": '"""Parcel prices."""\n',
        "parcelrate/zones.py": zones(),
    },
)
commit("2024-01-22", "Work out the charged weight", module("weight", WEIGHT))
commit("2024-02-13", "Add quotes", module("pricing", PRICING))
commit(
    "2024-03-05",
    "Add a command line",
    {"parcelrate/cli.py": CLI, "parcelrate/__main__.py": "from parcelrate.cli import main\n\nmain()\n"},
)
commit("2024-04-16", "Add delivery dates and labels", module("delivery", DELIVERY) | module("labels", LABELS))
pricing = PRICING.replace("FUEL_PERCENT = 6", "FUEL_PERCENT = 9")
commit("2024-05-27", "Follow the carrier's summer terms", {"parcelrate/pricing.py": pricing})
commit("2024-07-02", "Add volume discounts", module("discounts", DISCOUNTS))
commit("2024-08-19", "Update the customs fee", {"parcelrate/pricing.py": pricing.replace("850", "920")})
commit("2024-09-10", "Add tracking", module("tracking", TRACKING))
commit(
    "2024-10-14",
    "Document the library",
    {
        "docs/library.md": "# Library\n\n- `quote(country, kg, size_cm)` gives the price in cents.\n"
        "- `calc_wt(kg, size_cm)` gives the weight that is charged for.\n"
        "- `status(fetch, number)` asks the carrier where a parcel is.\n"
    },
)
