"""Model-written: fills the working directory with a small Python package for a bike hire firm."""

import random
from pathlib import Path

rng = random.Random(4117)
DOCKS = ["Harbour", "Old Mill", "Market", "University", "Riverside", "Stadium"]

FILES = {
    "README.md": """# spokehire

Back end for the hire bikes of Tarnwick Cycles Ltd.

## Install

Needs Python 3.11 or newer.

    pip install -e .

## Run

    python -m spokehire.cli 45

prints the price of a ride of 45 minutes.

## Support

Report faults to workshop@tarnwick.example. The workshop is closed on Sundays.

## Licence

MPL-2.0
""",
    "pyproject.toml": """[project]
name = "spokehire"
version = "2.7.3"
requires-python = ">=3.11"
""",
    "spokehire/__init__.py": '"""Back end for hire bikes."""\n',
    "spokehire/payments.py": '''"""Client for the card payment provider."""

from urllib.request import urlopen

BASE_URL = "https://pay.quillbank.example/v2"
TIMEOUT_SECONDS = 25
MAX_RETRIES = 4


def charge_card(token, cents):
    for _ in range(MAX_RETRIES + 1):
        try:
            return urlopen(f"{BASE_URL}/charge", f"{token}:{cents}".encode(), TIMEOUT_SECONDS).read()
        except TimeoutError:
            continue
    raise RuntimeError("payment provider did not answer")
''',
    "spokehire/sms.py": '''"""Client for the text message gateway."""

from urllib.request import urlopen

BASE_URL = "https://gate.pipitline.example/v1"
TIMEOUT_SECONDS = 12
MAX_RETRIES = 7


def send_text(number, text):
    for _ in range(MAX_RETRIES + 1):
        try:
            return urlopen(f"{BASE_URL}/send", f"{number}:{text}".encode(), TIMEOUT_SECONDS).read()
        except TimeoutError:
            continue
    raise RuntimeError("gateway did not answer")
''',
    "spokehire/pricing.py": '''"""What a ride costs."""

UNLOCK_FEE_CENTS = 95
CENTS_PER_MINUTE = 18
DAILY_CAP_CENTS = 2200


def ride_price(minutes):
    return min(UNLOCK_FEE_CENTS + minutes * CENTS_PER_MINUTE, DAILY_CAP_CENTS)
''',
    "spokehire/reservations.py": '''"""Holding a bike for a rider."""

HOLD_MINUTES = 15
MAX_OPEN_RESERVATIONS = 2


def has_expired(age_minutes):
    return age_minutes > HOLD_MINUTES


def may_reserve(open_count):
    return open_count < MAX_OPEN_RESERVATIONS
''',
    "spokehire/battery.py": '''"""Charge levels of the electric bikes."""

LOW_BATTERY_PERCENT = 22
KM_PER_PERCENT = 0.6


def needs_charging(percent):
    return percent < LOW_BATTERY_PERCENT


def range_km(percent):
    return percent * KM_PER_PERCENT
''',
    "spokehire/geo.py": '''"""Distances on the town grid."""

import math


def distance_m(a, b):
    return math.hypot(a[0] - b[0], a[1] - b[1])
''',
    "spokehire/docks.py": '"""Where the docks stand."""\n\nfrom .geo import distance_m\n\nDOCKS = {\n'
    + "".join(f'    "{name}": ({rng.randrange(5000)}, {rng.randrange(5000)}),\n' for name in DOCKS)
    + """}


def nearest_dock(point):
    return min(DOCKS, key=lambda name: distance_m(point, DOCKS[name]))
""",
    "spokehire/money.py": '''"""Amounts as text."""


def format_euros(cents):
    return f"{cents / 100:.2f} EUR"
''',
    "spokehire/checkout.py": '''"""Ending a ride."""

from .payments import charge_card
from .pricing import ride_price
from .sms import send_text


def finish_ride(rider, minutes):
    cents = ride_price(minutes)
    charge_card(rider["token"], cents)
    send_text(rider["phone"], "Thanks for riding")
    return cents
''',
    "spokehire/storage.py": '''"""The ride database."""

import sqlite3

DB_FILE = "rides.sqlite3"


def connect():
    return sqlite3.connect(DB_FILE)
''',
    "spokehire/cli.py": '''"""Print the price of a ride."""

import sys

from .money import format_euros
from .pricing import ride_price

if __name__ == "__main__":
    print(format_euros(ride_price(int(sys.argv[1]))))
''',
}

for name, text in FILES.items():
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
